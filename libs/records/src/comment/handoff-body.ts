import type { Check, Commit, EntryBase, Handoff } from '../entry';
import { codeSpan, leadingCode } from '../markdown/code-span';
import { BREAK, escapeText, escapeCheckboxes } from '../markdown/escape';
import { textOf, type Line } from '../markdown/visible-text';
import { labelOf, paragraphs, readList, renderField, renderList } from './fields';

const AUTOMATIC = '_Written automatically from what the session did; nobody has reviewed it._';
const SECTION =
  /^### (next|done|dead ends|files|commits|checks|captured decisions|unconfirmed proposals)(?: \(\d+\))?\s*$/i;

export function renderHandoffBody(handoff: Handoff): string {
  const section = (title: string, items: string[]) =>
    items.length > 0 ? paragraphs(`### ${title}`, renderList(items)) : '';
  const body = paragraphs(
    handoff.automatic ? AUTOMATIC : '',
    escapeText(handoff.summary).replaceAll(AUTOMATIC, BREAK + AUTOMATIC),
    handoff.branch ? renderField('Branch', codeSpan(handoff.branch)) : '',
    section('Next', handoff.next),
    section('Done', handoff.done),
    section('Unconfirmed proposals', handoff.proposals ?? []),
    section('Dead ends', handoff.deadEnds),
    section('Files', handoff.files.map(codeSpan)),
    section('Commits', handoff.commits.map(renderCommit)),
    section(
      'Checks',
      handoff.checks.map(({ command, passed }) => `${passed ? 'Passed' : 'Failed'}: ${codeSpan(command)}`),
    ),
    section(`Captured decisions (${handoff.decisions.length})`, handoff.decisions.map(codeSpan)),
  );
  return handoff.confirmed === false ? escapeCheckboxes(body) : body;
}

/** A section that we do not know stays in the summary, so that nothing a person added is lost. */
export function readHandoffBody(body: readonly Line[]): Omit<Handoff, Exclude<keyof EntryBase, 'branch'> | 'kind'> {
  const summary: Line[] = [];
  const sections = new Map<string, Line[]>();
  let current = summary;
  let branch: string | null = null;
  let automatic = false;
  for (const line of body) {
    const title = line.literal ? undefined : SECTION.exec(line.raw)?.[1]?.toLowerCase();
    if (title) sections.set(title, (current = sections.get(title) ?? []));
    else if (!line.literal && line.raw.trimEnd() === AUTOMATIC) automatic = true;
    else if (branch === null && labelOf(line) === 'branch') branch = codeIn(textOf([line]).slice('**Branch:**'.length));
    else {
      if (!line.literal && line.raw.startsWith('### ')) current = summary;
      current.push(line);
    }
  }
  const items = (title: string) => readList(sections.get(title) ?? []);
  return {
    summary: textOf(summary),
    branch,
    automatic,
    next: items('next'),
    done: items('done'),
    ...(sections.has('unconfirmed proposals') && { proposals: items('unconfirmed proposals') }),
    deadEnds: items('dead ends'),
    files: items('files').map(codeIn),
    commits: items('commits').map(readCommit),
    checks: items('checks').flatMap(readCheck),
    decisions: items('captured decisions').flatMap(
      (item) => leadingCode(item)?.code ?? /^[*[]*([a-z0-9-]+)/.exec(item)?.[1] ?? [],
    ),
  };
}

function codeIn(text: string): string {
  return leadingCode(text.trim())?.code ?? text;
}

/** GitHub links a bare hash to its commit. */
function renderCommit({ sha, subject }: Commit): string {
  return `${/^[0-9a-f]+$/.test(sha) ? sha : codeSpan(sha)} ${subject}`.trimEnd();
}

function readCommit(item: string): Commit {
  const span = leadingCode(item);
  const sha = span?.code ?? item.split(' ', 1)[0] ?? '';
  return { sha, subject: span?.rest ?? item.slice(sha.length) };
}

function readCheck(item: string): Check[] {
  const [prefix, result] = /^(passed|failed):/i.exec(item) ?? [];
  return prefix ? [{ command: codeIn(item.slice(prefix.length)), passed: result?.toLowerCase() === 'passed' }] : [];
}
