// The quoted line above a heading, which shows readers what the metadata holds.

import type { EntryBase, IssueKey, Link, Target } from '../entry';
import { derivedId, isRef, issueOfRef, refOf, slugOfRef } from '../identity';
import { codeSpan, leadingCode } from '../markdown/code-span';
import { escapeText } from '../markdown/escape';
import { RELATIONS, type Relation } from '../vocabulary';

const PHRASES: Record<Relation, string> = {
  supersedes: 'replaces',
  related_to: 'related to',
  causes: 'causes',
  solves: 'solves',
  depends_on: 'depends on',
  contradicts: 'contradicts',
  extends: 'extends',
  example_of: 'example of',
};

const THREAD_URL = /^https?:\/\/[\w.:/-]+\/(?:issues|pull)\/\d+(?:#[\w-]+)?$/;
const BY_CLAUDE = 'Recorded by Claude, and not confirmed by a person';

/** Matches a context line even when there is no metadata above it. */
export const CONTEXT_LINE = /^> ?(?:replaces|applies to|forbids:?) `/i;

/** A record as the text names it; `issue` is null where the text names none. */
export interface Named {
  slug: string;
  issue: IssueKey | null;
}

export function renderContextLine(entry: EntryBase): string {
  const text = contextOf(entry);
  return text && `> ${escapeText(text)}`;
}

/** The line's text, not yet escaped. */
export function contextOf(entry: EntryBase): string {
  const clause = (phrase: string, items: string[]) => (items.length > 0 ? [`${phrase} ${items.join(', ')}`] : []);
  const line = [
    ...(entry.recordedBy ? [BY_CLAUDE] : []),
    ...RELATIONS.flatMap((relation) =>
      clause(
        PHRASES[relation],
        entry.links.filter((link) => link.relation === relation).map((link) => nameOf(link, entry.issue)),
      ),
    ),
    ...clause('applies to', entry.paths.map(codeSpan)),
    ...clause('forbids', (entry.forbid ?? []).map(codeSpan)),
    ...(entry.scope === 'cross-issue' ? ['holds across issues'] : []),
    ...(THREAD_URL.test(entry.source ?? '') ? [`settled on ${entry.createdAt.slice(0, 10)} in ${entry.source}`] : []),
  ].join(' · ');
  return line.charAt(0).toUpperCase() + line.slice(1);
}

export function nameOf({ ref }: Target, here: IssueKey | null): string {
  const issue = issueOfRef(ref);
  const name = codeSpan(slugOfRef(ref));
  if (issue === null || issue === here) return name;
  return `${name} from ${issue === 'repo' ? 'the repository' : `#${issue}`}`;
}

/** The metadata's links and paths, corrected by the line. What is forbidden is only in the line, where people see it. */
export function applyContextLine(
  text: string,
  stored: Pick<EntryBase, 'links' | 'paths'>,
  here: IssueKey,
): Pick<EntryBase, 'links' | 'paths' | 'forbid' | 'recordedBy'> {
  let { links, paths } = stored;
  let replaced: Named[] | undefined;
  let forbid: string[] | undefined;
  for (let rest = text; rest;) {
    const phrase = /^[^`·]*/.exec(rest)?.[0] ?? '';
    const list = readNames(rest.slice(phrase.length));
    if (list.names.length > 0 && /^replaces $/i.test(phrase)) replaced = list.names;
    if (list.names.length > 0 && /^applies to $/i.test(phrase)) paths = list.names.map(({ slug }) => slug);
    if (list.names.length > 0 && /^forbids:? $/i.test(phrase))
      forbid = [...(forbid ?? []), ...list.names.map(({ slug }) => slug)];
    rest = list.names.length > 0 && /^forbids:? `/i.test(list.rest) ? list.rest : list.rest.replace(/^[^·]*·?\s*/, '');
  }
  if (replaced) links = withReplaced(links, replaced, here);
  return {
    links,
    paths,
    ...(forbid && { forbid }),
    ...(text.split(' · ', 2).includes(BY_CLAUDE) && { recordedBy: 'claude' }),
  };
}

/** Reads a list of code spans, each perhaps with the issue that it is from. */
export function readNames(text: string): { names: Named[]; rest: string } {
  const names: Named[] = [];
  let rest = text;
  for (let span = leadingCode(rest); span; span = leadingCode(rest)) {
    const [tail = '', number, repo] =
      /^(?: from (?:#(\d{1,15})|(the repository)))?(?:,? and |, ?)?/.exec(span.rest) ?? [];
    names.push({ slug: span.code, issue: number ? Number(number) : repo ? 'repo' : null });
    rest = span.rest.slice(tail.length);
  }
  return { names, rest };
}

/** Resolves a name. If it matches the stored target, that one is used, because only it has the real id. */
export function targetNamed(name: Named, stored: Target | undefined, here: IssueKey): Target | null {
  const ref = refNamed(name, here);
  if (stored && fullRef(stored, here) === ref) return stored;
  return isRef(ref) ? { id: derivedId(issueOfRef(ref) ?? here, slugOfRef(ref)), ref } : null;
}

function withReplaced(links: Link[], names: Named[], here: IssueKey): Link[] {
  const shown = new Set(names.map((name) => refNamed(name, here)));
  const kept = links.filter((link) => link.relation !== 'supersedes' || shown.has(fullRef(link, here)));
  const known = new Set(kept.filter((link) => link.relation === 'supersedes').map((link) => fullRef(link, here)));
  const added = names
    .filter((name) => !known.has(refNamed(name, here)))
    .flatMap((name) => targetNamed(name, undefined, here) ?? [])
    .map((target): Link => ({ relation: 'supersedes', ...target }));
  return [...kept, ...added];
}

function refNamed({ slug, issue }: Named, here: IssueKey): string {
  return issueOfRef(slug) === null ? refOf({ issue: issue ?? here, slug }) : slug;
}

function fullRef({ ref }: Target, here: IssueKey): string {
  return refNamed({ slug: ref, issue: null }, here);
}
