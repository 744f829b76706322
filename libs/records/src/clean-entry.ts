import type { Entry } from './entry';
import { isRule } from './predicates';
import { redact } from './redaction/redact';
import { oneLine, plainCharacters } from './text';
import { NOT_RECORDED } from './vocabulary';

/** Cleans every entry that is stored. Invisible characters are removed first, or one could hide a secret from redaction. */
export function cleanEntry<T extends Entry>(entry: T, knownSecrets?: readonly string[]): T {
  const text = (value: string) => redact(plainCharacters(value).trim(), knownSecrets);
  // Redacted twice: some secrets match only with their line breaks, and others only once the lines are joined.
  const line = (value: string) => redact(oneLine(text(value)), knownSecrets);
  const list = (values: string[]) => values.map(line).filter(Boolean);

  const clean: Entry = { ...entry, tags: list(entry.tags), paths: list(entry.paths) };
  clean.forbid = isRule(clean) ? [...new Set(list(entry.forbid ?? []))] : [];
  if (!clean.forbid.length) delete clean.forbid;
  if (clean.source !== undefined) clean.source = text(clean.source);
  if (clean.evidence) clean.evidence = { ...clean.evidence, quote: text(clean.evidence.quote) };

  switch (clean.kind) {
    case 'decision':
      clean.what = text(clean.what) || NOT_RECORDED;
      clean.why = text(clean.why) || NOT_RECORDED;
      clean.alternatives = list(clean.alternatives);
      clean.consequences = text(clean.consequences) || NOT_RECORDED;
      break;
    case 'handoff':
      clean.summary = text(clean.summary);
      clean.branch = line(clean.branch ?? '') || null;
      for (const key of ['done', 'next', 'deadEnds', 'files', 'decisions'] as const) clean[key] = list(clean[key]);
      if (clean.proposals) clean.proposals = list(clean.proposals);
      clean.commits = clean.commits
        .map(({ sha, subject }) => ({ sha: line(sha), subject: line(subject) }))
        .filter(({ sha }) => sha);
      clean.checks = clean.checks
        .map(({ command, passed }) => ({ command: line(command), passed }))
        .filter(({ command }) => command);
      break;
    case 'amendment':
      clean.reason = text(clean.reason);
      break;
    default:
      clean.text = text(clean.text);
      clean.error = text(clean.error ?? '');
      if (!clean.error) delete clean.error;
  }
  return clean as T;
}

/** Whether a text is short, and is stored exactly as it is. */
export const isForbiddable = (text: string): boolean => text.length <= 200 && oneLine(plainCharacters(text)) === text;
