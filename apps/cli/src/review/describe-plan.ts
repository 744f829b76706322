import { concernsEveryone, type Outcome } from '@issueops/record-log';
import { count } from '@issueops/recall';
import { clip, groupBy, headline, isRepositoryWide, type MemoryRecord } from '@issueops/records';
import { groupOf } from '@issueops/sessions';
import type { LocalState } from '@issueops/workspace';
import { nameGroup } from '../describe-record';

const recordedIn = (outcomes: Outcome[]): MemoryRecord[] =>
  outcomes.flatMap(({ outcome, record }) => (outcome === 'recorded' ? record : []));

const isPosted = ({ delivery }: MemoryRecord): boolean => delivery === 'queued';

function bullet(record: MemoryRecord): string {
  const replaced = record.links.flatMap(({ relation, ref }) => (relation === 'supersedes' ? ` (replaces ${ref})` : []));
  return `  - ${isRepositoryWide(record) ? '(everyone) ' : ''}${clip(headline(record), 200)}${replaced.join('')}`;
}

/** What a dry run's outcomes would do beyond adding a comment to each record's issue. */
export function widerEffects({ cache, repository }: LocalState, outcomes: Outcome[]): string[] {
  const records = recordedIn(outcomes);
  const wide = records.filter((record) => isRepositoryWide(record) && record.kind !== 'handoff');
  const whose = wide.some(isPosted) ? "everyone's briefing" : 'your briefing';
  const always = wide.filter(concernsEveryone).length;
  const needsStateIssue = records.some((record) => record.issue === 'repo' && isPosted(record));
  return [
    needsStateIssue &&
      !cache.facts().stateIssues.length &&
      `This creates a new issue in ${repository}, the state issue, unless a teammate already has.`,
    always > 0 && `${count(always, 'record')} will be in ${whose}, on every issue.`,
    wide.length > always && `${count(wide.length - always, 'record')} can reach ${whose}, on any issue.`,
  ].filter((line) => line !== false);
}

/** What will go where, with the most far-reaching effects first. `outcomes` are those of a dry run. */
export function describePlan(workspace: LocalState, outcomes: Outcome[], discarded: MemoryRecord[]): string {
  const records = recordedIn(outcomes);
  const posted = records.filter(isPosted).length;
  const shared = discarded.filter(({ delivery }) => delivery === 'published').length;
  const summary = [
    posted ? `Post ${count(posted, 'comment')} in ${workspace.repository}.` : 'No comment will be posted.',
    records.length > posted && `Keep ${count(records.length - posted, 'record')} on this machine.`,
    discarded.length > 0 && `Discard ${count(discarded.length, 'draft')}.`,
    shared > 0 && `That deletes ${count(shared, 'line')} from checklists on GitHub.`,
  ];
  const notes = outcomes.flatMap(({ outcome, record, message }) => {
    if (!message) return [];
    return outcome === 'refused'
      ? `A draft stays unapproved, since ${record.ref} is taken. To approve it, edit its slug.`
      : `${outcome === 'skipped' ? 'Skipped' : record.ref}: ${message}`;
  });
  const destinations = [...groupBy(records, groupOf).values()].map((group) => [
    `${isPosted(group[0]) ? 'Post to' : 'Keep on this machine, under'} ${nameGroup(workspace, group[0])}:`,
    ...group.map(bullet),
  ]);
  return [
    [summary.filter(Boolean).join(' '), ...widerEffects(workspace, outcomes).map((effect) => `! ${effect}`)],
    notes,
    ...destinations,
    discarded.length ? ['Discard:', ...discarded.map((draft) => `  - ${clip(headline(draft), 200)}`)] : [],
  ]
    .flatMap((section) => section.join('\n') || [])
    .join('\n\n');
}
