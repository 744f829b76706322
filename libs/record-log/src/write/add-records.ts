import { type Entry, issueOfRef, type MemoryRecord, sameContent } from '@issueops/records';
import type { Log, Workspace } from '@issueops/workspace';
import { syncCiDrafts } from '../ci-drafts';
import { whyRepositoryIsInDoubt } from '../deliver/assumed-repository';
import { deliver } from '../deliver/deliver';
import { whileWriting } from '../deliver/locks';
import { isOwnPost } from '../deliver/shared-comment';
import { tryRefresh } from '../fetch/refresh-issue';
import { issueRecords } from '../indexes/log-index';
import { cachedIssues, targetsOf } from '../read/record-log';
import { slugTaken } from '../slugs';
import { type Masked, maskedRemark } from './masked';
import { type PendingWrite, planRecords, type Step } from './plan-records';
import { rivalRemark } from './rivals';

/** Each comparison is a search, so a write of more records than this is not compared. */
const MAX_COMPARED = 50;

export interface Outcome {
  outcome: Step['outcome'];
  record: MemoryRecord;
  /** Why it was skipped or refused, or why it is not on GitHub. */
  message: string | null;
  /** Absent if nothing was. `message` says it too. */
  masked?: Masked[];
}

export interface AddOptions {
  dryRun?: boolean;
  /** Entries that are saved and sent in the same run without being planned: a handoff or an amendment. */
  alongside?: Entry[];
  /** Nobody approved these. */
  unapproved?: boolean;
}

export interface Added {
  outcomes: Outcome[];
  /** Afterwards, the records of the issues that were written to or linked to. Empty on a dry run. */
  records: MemoryRecord[];
}

/** Adds to the outcome of a write what was masked in it. A skipped record stays as it was posted, masked or not. */
export function withMasked(outcome: Outcome, masked: Masked[] = [], fix?: string): Outcome {
  if (!masked.length || outcome.outcome !== 'recorded') return outcome;
  const message = [outcome.message, maskedRemark(outcome.record.ref, masked, fix)].filter(Boolean).join(' ');
  return { ...outcome, masked, message };
}

/** A record posted with a bot's token is on GitHub but not in the log, unless that bot is trusted. */
function untrustedBotPost(workspace: Pick<Workspace, 'cache'>, planned: MemoryRecord): Entry | undefined {
  return (planned.issue === null ? [] : cachedIssues(workspace, planned.issue))
    .flatMap(({ posts }) => posts.filter(isOwnPost(workspace.cache)).flatMap(({ entries }) => entries))
    .find((entry) => entry.slug === planned.slug && sameContent(entry, planned) && entry.author?.endsWith('[bot]'));
}

/** A step's final outcome, after delivery. `records` has each record under its ref, and under `id <id>`. */
function outcomeOf(workspace: Log, step: Step, records: Map<string, MemoryRecord>): Outcome {
  const { outcome, record: planned, save, message, write } = step;
  const record = records.get(`id ${planned.id}`);
  const winner = records.get(planned.ref) ?? planned;
  const botPost = record || winner !== planned ? undefined : untrustedBotPost(workspace, planned);
  if (botPost) {
    const { author, url, commentId } = botPost;
    return {
      outcome,
      record: { ...planned, delivery: 'published', author, url, commentId },
      message: `Records by ${author} do not count, so no briefing shows this one. To trust them, add ${author} to issueops.trust.authors.`,
    };
  }
  if (outcome === 'recorded' && !record)
    return { outcome: 'skipped', record: winner, message: `${winner.ref} is already recorded.` };
  if (save && record?.conflictsWith && record.delivery !== 'published') {
    // Someone else took the slug first. Undo the save, since a fresher cache would have refused it.
    if (write.from) workspace.outbox.save({ entry: write.from }, save);
    else workspace.outbox.remove(save);
    return { outcome: 'refused', record: winner, message: slugTaken(winner.ref) };
  }
  const onBranch =
    save?.issue === null && `It stays with branch ${save.branch} until that has an issue or a pull request.`;
  const problem = outcome === 'refused' ? null : (workspace.outbox.find(save ?? planned)?.problem ?? onBranch);
  return { outcome, record: record ?? planned, message: [message, problem].filter(Boolean).join(' ') || null };
}

/** Without paths or forbidden text, a successor is not brought up, or checked for, where its predecessor was. */
function notInheritedRemark(record: MemoryRecord, old: MemoryRecord): string | null {
  const flags = [
    old.paths.length > 0 && !record.paths.length && '--path',
    old.forbid?.length && !record.forbid?.length && '--forbid',
  ].filter(Boolean);
  if (!flags.length) return null;
  return `${old.ref} had ${flags.join(' and ')}, which its successor does not inherit. Add what still applies with \`issueops edit ${record.ref}\`.`;
}

/** Adds to each new record's message what it does not inherit, and the record that it seems to reverse or repeat. */
function withAdvice(workspace: Workspace, steps: Step[], outcomes: Outcome[]): Outcome[] {
  if (outcomes.length > MAX_COMPARED) return outcomes;
  return outcomes.map((each, at) => {
    if (each.outcome !== 'recorded') return each;
    const notInherited = steps[at]?.write.replaces?.map((old) => notInheritedRemark(each.record, old)) ?? [];
    const remarks = [each.message, ...notInherited, rivalRemark(workspace, each.record)];
    return { ...each, message: remarks.filter(Boolean).join(' ') || null };
  });
}

/** Every record enters the log through here: it is saved to the outbox first, then sent to GitHub. */
export async function addRecords(
  workspace: Workspace,
  writes: PendingWrite[],
  options: AddOptions = {},
): Promise<Added> {
  const { dryRun, alongside = [], unapproved } = options;
  const { outbox } = workspace;
  const plan = (): Step[] => planRecords(workspace, writes, (issue) => issueRecords(workspace, issue));

  // A record that blocks a write may have been edited or deleted on GitHub since it was cached.
  const toRefresh = plan().flatMap(({ outcome, record }) =>
    dryRun || (outcome !== 'recorded' && record.delivery === 'published') ? record.issue : [],
  );
  await tryRefresh(workspace, toRefresh);
  if (dryRun) {
    const planned = plan();
    const wouldPost = planned.some(({ save }) => save?.delivery === 'queued');
    const doubt = wouldPost && (await whyRepositoryIsInDoubt(workspace).catch(() => null));
    if (doubt) workspace.state.problems.add(doubt);
    const outcomes = planned.map(({ outcome, record, message, write }) =>
      withMasked({ outcome, record, message }, write.masked, 'before you record it'),
    );
    return { outcomes: withAdvice(workspace, planned, outcomes), records: [] };
  }

  const steps = await whileWriting(workspace, () => {
    const planned = plan();
    for (const { save, outcome, write } of planned) {
      if (save) outbox.save({ entry: save, unapproved, attempted: outbox.find(save)?.attempted }, write.from);
      else if (outcome === 'skipped' && write.from) outbox.remove(write.from);
    }
    for (const entry of alongside) outbox.save({ entry, unapproved });
    return planned;
  });
  const written = [...steps.map(({ save, record }) => save ?? record), ...alongside];
  const issues = written.map(({ issue }) => issue);
  await deliver(workspace, issues, written);

  const near = new Set([...issues, ...written.flatMap(targetsOf).map(({ ref }) => issueOfRef(ref))]);
  const read = (): MemoryRecord[] => [...near].flatMap((issue) => issueRecords(workspace, issue));
  const records = read();
  syncCiDrafts(outbox, records);
  const byName = new Map(
    records.flatMap((record) => [[record.ref, record] as const, [`id ${record.id}`, record] as const]),
  );
  const outcomes = steps.map((step) => withMasked(outcomeOf(workspace, step, byName), step.write.masked));
  const withdrew = outcomes.some(({ outcome }, at) => outcome === 'refused' && steps[at]?.save);
  return {
    outcomes: unapproved ? outcomes : withAdvice(workspace, steps, outcomes),
    records: withdrew ? read() : records,
  };
}
