import { headline, type Kind, type MemoryRecord, type Snapshot } from '@issueops/records';
import type { Item, Section } from './budget';
import { contradictionsOf } from './contradictions';
import type { IssueView } from './issue-view';
import { leftOffSection } from './left-off';
import { activeOf, currentHandoff, handoffsOf, staleness, tasksByPriority } from './next-steps';
import { count, quote, some } from './quote';
import { handoffItem, label, pathList, recordItem } from './record-items';

const RECENT_SESSIONS = 3;
const RECENT_COMMENTS = 3;
const MAX_NAMED = 3;
const PARTIAL_HISTORY =
  'Other issues are not all read yet, so a record may be missing or replaced (`issueops sync --all`).';

const line = (text: string): Item => ({ full: () => text });
const shrinkable = (format: (max: number) => string, long: number, short: number): Item => ({
  full: () => format(long),
  short: () => format(short),
});

export function recordItems(view: IssueView, records: MemoryRecord[]): Item[] {
  const replaced = new Map<string, MemoryRecord[]>();
  for (const old of [...view.records, ...view.neighbours, ...(view.parent?.records ?? [])]) {
    if (!old.supersededBy) continue;
    const siblings = replaced.get(old.supersededBy.id) ?? [];
    if (!siblings.some(({ id }) => id === old.id)) replaced.set(old.supersededBy.id, [...siblings, old]);
  }
  return records.map((record) => recordItem(record, replaced.get(record.id)));
}

function nextSteps(view: IssueView): Section {
  const handoff = currentHandoff(view);
  const staleNote = (record: MemoryRecord): string => {
    const age = staleness(view, record);
    return age && `${age}, so it may be done`;
  };
  const marks = handoff?.next.length ? [!handoff.confirmed && 'unconfirmed', staleNote(handoff)].filter(Boolean) : [];
  const lead = marks.length ? `Next (${marks.join('; ')})` : 'Next';
  const steps = (handoff?.next ?? []).map((step) => shrinkable((max) => `- ${lead}: ${quote(step, max)}`, 400, 120));
  const tasks = tasksByPriority(activeOf(view.records, 'task')).map((task): Item => {
    const { full, short = full } = recordItem(task);
    const remark = (): string => staleNote(task).replace(/.+/, '\n  This is $&.');
    return { full: () => full() + remark(), short: () => short() + remark() };
  });
  const items = [...steps, ...recordItems(view, activeOf(view.records, 'blocker')), ...tasks];
  return { title: 'Next steps and blockers', noun: 'next step', items, share: 15 };
}

function conflicts(view: IssueView): Section {
  const summary = (record: MemoryRecord, max: number): string => `${record.ref} ${quote(headline(record), max)}`;
  const contradictions = contradictionsOf(view).map(([from, to]) =>
    shrinkable((max) => `- ${summary(from, max)} contradicts ${summary(to, max)}, and both are active.`, 200, 60),
  );
  const races = view.records.flatMap((record) =>
    record.conflictsWith
      ? line(
          `- ${record.ref} lost a race for its slug to ${record.conflictsWith.ref}, and says: ${quote(headline(record), 200)}`,
        )
      : [],
  );
  const items = [...contradictions, ...races];
  return { title: 'Conflicts that nobody has settled', noun: 'conflict', items, share: 10 };
}

function decisions(view: IssueView): Section {
  const here = new Set(view.records.map(({ id }) => id));
  const reversedElsewhere = view.records.flatMap(({ supersededBy, ...record }) => {
    if (!supersededBy || here.has(supersededBy.id) || record.kind !== 'decision') return [];
    const replacement = view.neighbours.find(({ id, status }) => id === supersededBy.id && status === 'active');
    const instead = replacement ? `: ${quote(headline(replacement), 200)}` : '';
    return line(
      `- Rejected: ${quote(record.what, 160)} (was ${record.ref}), in favour of ${supersededBy.ref}${instead}`,
    );
  });
  const items = [...recordItems(view, activeOf(view.records, 'decision')), ...reversedElsewhere];
  return { title: 'Decisions in force, newest first', noun: 'decision', items, share: 40 };
}

function nearMisses({ nearMisses: comments = [] }: IssueView): Section {
  const items = comments
    .toReversed()
    .map(({ author, createdAt, text, cause }) =>
      shrinkable(
        (max) =>
          `- ${author}, ${createdAt.slice(0, 10)}: ${quote(text, max)}\n  Not read as a record, because ${cause}. Correct the comment, or hide it.`,
        700,
        200,
      ),
    );
  return { title: 'What looks like a decision, but is not a record', noun: 'comment', items, share: 10 };
}

function directives(view: IssueView): Section {
  const items = recordItems(view, activeOf(view.records, 'directive'));
  return { title: 'Directives', noun: 'directive', items, share: 20 };
}

function inherited(view: IssueView): Section[] {
  const { parent, shared } = view;
  const fromParent = activeOf(parent?.records ?? [], 'decision', 'directive');
  const title = `From the parent issue, #${parent?.number}${parent?.title ? ` ${quote(parent.title, 80)}` : ''}`;
  const rules = shared.records.filter(({ kind }) => kind === 'directive');
  const open = shared.records.filter(({ kind }) => kind === 'blocker' || kind === 'task');
  const adrs = shared.records.filter(({ delivery }) => delivery === 'file');
  const bearing = shared.records.filter((record) => ![rules, open, adrs].some((group) => group.includes(record)));
  const ofRepository = { noun: 'repository record', listedBy: '--all' };
  return [
    {
      title,
      noun: 'parent record',
      items: recordItems(view, fromParent),
      share: 8,
      listedBy: `--issue ${parent?.number}`,
    },
    { ...ofRepository, title: 'Directives across the repository', items: recordItems(view, rules), share: 15 },
    {
      ...ofRepository,
      title: 'From other issues, and bearing on this work',
      items: recordItems(view, bearing),
      share: 15,
    },
    { ...ofRepository, title: 'ADRs that bear on this work', items: recordItems(view, adrs), share: 12 },
    { ...ofRepository, title: 'Open across the repository', items: recordItems(view, tasksByPriority(open)), share: 5 },
  ];
}

/** The repository-wide records that seem not to bear on this work. A few are named, since that takes little more room. */
function notShown({ shared: { unlisted, others = [] } }: IssueView): string {
  const names = unlisted <= MAX_NAMED && others.length === unlisted ? `: ${others.map(label).join(', ')}` : '';
  return `${count(unlisted, 'other record')} for the whole repository not shown${names} (\`issueops list --shared\`).`;
}

function adrsNote({ places, inForce }: NonNullable<IssueView['adrs']>): string {
  const where = pathList(places, 3);
  const stated =
    inForce === null ? `ADRs in ${where} are being indexed` : `${count(inForce, 'ADR')} in force in ${where}`;
  return `${stated}. Those that bear on a prompt come with it; \`issueops search <words>\` finds any.`;
}

/** A section for each issue that a prompt named: its next steps, then its active records. */
export function namedSections(view: IssueView): Section[] {
  return view.named.map(({ number, title, records }) => {
    const other = { ...view, records, leftOff: null, commitTimes: () => [] };
    const kinds: Kind[][] = [['decision'], ['directive'], ['learning', 'pattern', 'observation', 'fix']];
    const inForce = kinds.flatMap((group) => recordItems(other, activeOf(records, ...group)));
    const heading = `From #${number}${title ? ` ${quote(title, 80)}` : ''}, which a prompt named`;
    return {
      title: heading,
      noun: 'record',
      items: [...nextSteps(other).items, ...inForce],
      share: 10,
      listedBy: `--issue ${number}`,
    };
  });
}

function sessions(view: IssueView): Section {
  const all = handoffsOf(view);
  const last = currentHandoff(view);
  const recent = all.filter((handoff, at) => at < RECENT_SESSIONS || handoff === last);
  const items = recent.map((handoff) => handoffItem(handoff, handoff !== last));
  const unlisted = all.length - recent.length;
  return { title: 'Last sessions, newest first', noun: 'session', items, unlisted, share: 15 };
}

function notes(view: IssueView): Section {
  const items = recordItems(view, activeOf(view.records, 'learning', 'pattern', 'observation', 'fix'));
  return { title: 'Notes', noun: 'note', items, share: 6 };
}

function discussion({ issue, comments }: IssueView): Section {
  const body = issue?.body?.text ? issue.body : null;
  const by = body?.trusted ? body.author : `${body?.author ?? 'someone'}, who is outside the project`;
  const recent = comments.slice(-RECENT_COMMENTS).reverse();
  const items = [
    ...(body ? [shrinkable((max) => `- Body, by ${by}: ${quote(body.text, max)}`, 700, 200)] : []),
    ...recent.map(({ author, createdAt, text }) => line(`- ${author}, ${createdAt.slice(0, 10)}: ${quote(text, 300)}`)),
  ];
  const unlisted = comments.length - recent.length;
  return { title: 'The issue and its latest comments', noun: 'comment', items, unlisted, share: 10 };
}

function remarks(view: IssueView): Section {
  const { inProgress, waiting, outsideComments, repository, isHistoryPartial } = view;
  const others = inProgress.map(({ number, title }) => `#${number} ${quote(title, 60)}`);
  const lines = [
    isHistoryPartial && PARTIAL_HISTORY,
    view.adrs && adrsNote(view.adrs),
    view.shared.unlisted && notShown(view),
    others.length && `Other issues in progress: ${some(others, 5)}.`,
    outsideComments && `${count(outsideComments, 'comment')} from outside not shown.`,
    waiting.draft && `${count(waiting.draft, 'draft')} not yet approved (\`issueops review\`).`,
    waiting.queued && `${count(waiting.queued, 'record')} queued for GitHub (\`issueops sync\` sends them).`,
    repository &&
      waiting.local &&
      `${count(waiting.local, 'record')} kept on this machine only (\`issueops list --all --delivery local\`).`,
  ];
  return { title: 'Also', noun: 'remark', items: lines.flatMap((text) => (text ? line(`- ${text}`) : [])), share: 8 };
}

function beforeCompaction(snapshot: Snapshot | null): Section {
  const { request = null, turns = [], files = [] } = snapshot ?? {};
  const items = [
    ...(request ? [shrinkable((max) => `- The request in hand: ${quote(request, max)}`, 800, 200)] : []),
    ...(files.length ? [line(`- Files edited: ${pathList(files, 12)}`)] : []),
    ...turns
      .toReversed()
      .map(({ by, text }) => line(`- ${by === 'user' ? 'The user' : 'Claude'}: ${quote(text, 400)}`)),
  ];
  return { title: 'Before the compaction, latest turn first', noun: 'earlier turn', items, share: 25 };
}

export function briefingSections(view: IssueView, snapshot: Snapshot | null): Section[] {
  return [
    nextSteps(view),
    decisions(view),
    conflicts(view),
    directives(view),
    nearMisses(view),
    leftOffSection(view),
    beforeCompaction(snapshot),
    ...namedSections(view),
    ...inherited(view),
    sessions(view),
    notes(view),
    discussion(view),
    remarks(view),
  ];
}
