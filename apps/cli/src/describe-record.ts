import { type Shown, titleOf } from '@issueops/record-log';
import {
  clip,
  dayOf,
  headline,
  type IssueKey,
  isRepositoryWide,
  isUnconfirmed,
  marksOf,
  type MemoryRecord,
  NOT_RECORDED,
  oneLine,
  plainCharacters,
  SEEMS_REVERSED,
} from '@issueops/records';
import type { LocalState, Workspace } from '@issueops/workspace';
import { recordTable } from './format-records';

type Fields = Record<string, string | string[] | null | undefined>;

function contentOf(record: MemoryRecord): Fields {
  if (record.kind === 'decision')
    return { What: record.what, Why: record.why, Rejected: record.alternatives, Consequences: record.consequences };
  if (record.kind !== 'handoff')
    return { Says: record.text, Cures: record.error, Priority: record.priority?.toString() };
  return {
    Summary: record.summary,
    Branch: record.branch,
    Next: record.next,
    Done: record.done,
    'Dead ends': record.deadEnds,
    Decisions: record.decisions,
    Commits: record.commits.map(({ sha, subject }) => `${sha} ${subject}`),
    Files: record.files,
    Checks: record.checks.map(({ command, passed }) => `${passed ? 'passed' : 'failed'}: ${command}`),
  };
}

function linesOf(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([label, value]) => {
    if (!value?.length) return [];
    return Array.isArray(value) ? [`${label}:`, ...value.map((item) => `  - ${item}`)] : `${label}: ${value}`;
  });
}

function evidenceOf({ evidence }: MemoryRecord): Fields {
  if (!evidence) return {};
  const { author, by, quote, url } = evidence;
  const speaker = author ? `@${author}` : url ? 'someone' : by === 'user' ? 'you' : 'Claude';
  return { Evidence: `${speaker} said “${oneLine(quote)}”`, 'Said at': url };
}

function linkOf({ relation, direction, record: other }: Shown['neighbours'][number]): string {
  const link = direction === 'out' ? `this ${relation} ${other.ref}` : `${other.ref} ${relation} this`;
  return `${link}: ${clip(oneLine(headline(other)), 120)}${other.status === 'active' ? '' : ` [${other.status}]`}`;
}

export function describeShown({ record, history, neighbours, problem }: Shown): string {
  const fields: Fields = {
    ...contentOf(record),
    'Applies to': record.paths.join(', '),
    Forbids: record.forbid,
    Tags: record.tags.join(', '),
    ...evidenceOf(record),
    Source: record.source === record.evidence?.url ? null : record.source,
    'Superseded by': record.supersededBy?.ref,
    'In doubt': record.maybeReversedBy && `${SEEMS_REVERSED} (${record.maybeReversedBy.ref}, unconfirmed)`,
    'Recorded by': record.recordedBy && 'Claude, with no person confirming',
    'Retired because': record.retiredBecause,
    'Lost its slug to': record.conflictsWith?.ref,
    History: history.length ? recordTable(history).split('\n') : [],
    Links: neighbours.map(linkOf),
    'Not sent because': problem,
  };
  const { ref, kind, status, delivery, scope, category, author, url } = record;
  const heading = `${ref} (${[kind, status, ...(isUnconfirmed(record) ? ['unconfirmed'] : []), ...marksOf(record), delivery, scope, category].join(', ')})`;
  const byline = [dayOf(record), author, url].filter(Boolean).join('  ');
  return plainCharacters([heading, byline, '', ...linesOf(fields)].join('\n'));
}

export function nameIssue(workspace: Pick<Workspace, 'cache'>, issue: IssueKey): string {
  return issue === 'repo'
    ? 'The repository as a whole (the state issue)'
    : `#${issue} ${titleOf(workspace, issue) ?? ''}`.trim();
}

/** The heading of the group that a draft is in. */
export function nameGroup(workspace: Pick<Workspace, 'cache'>, { issue, branch }: MemoryRecord): string {
  const name = issue !== null ? nameIssue(workspace, issue) : branch ? `Branch ${branch}` : 'No issue yet';
  return oneLine(plainCharacters(name));
}

/** A draft with its evidence and where approval would put it. */
export function describeDraft(workspace: LocalState, draft: MemoryRecord): string {
  const { repository, settings } = workspace;
  const home = repository && settings.publish !== 'never' ? `in ${repository}` : 'on this machine';
  const unfiled = draft.branch ? `branch ${draft.branch}, on this machine` : 'no issue yet';
  const fields: Fields = {
    ...Object.fromEntries(Object.entries(contentOf(draft)).filter(([, value]) => value !== NOT_RECORDED)),
    ...evidenceOf(draft),
    'Applies to': draft.paths.join(', '),
    Forbids: draft.forbid,
    Tags: draft.tags.join(', '),
    Replaces: draft.links.flatMap(({ relation, ref }) => (relation === 'supersedes' ? ref : [])).join(', '),
    Holds: isRepositoryWide(draft) ? 'across issues' : 'for its issue only',
    'Goes to': draft.issue === null ? unfiled : `${nameIssue(workspace, draft.issue)}, ${home}`,
  };
  const kind = `${isUnconfirmed(draft) ? 'unconfirmed ' : ''}${draft.kind}`;
  const lines = [`${draft.ref} (${kind}, ${draft.createdAt.slice(0, 10)}, id ${draft.id})`, ...linesOf(fields)];
  // A value's later lines are indented, so that its text cannot pass for another field.
  return lines.map((line) => plainCharacters(line).replace(/\n(?=.)/g, '\n    ')).join('\n');
}
