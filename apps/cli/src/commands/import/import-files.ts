import { type ImportStep, planImport, readSources } from '@issueops/interop';
import {
  allRecords,
  confirmedEntries,
  deliver,
  type Masked,
  maskedIn,
  maskedRemark,
  updateMemory,
  whileWriting,
} from '@issueops/record-log';
import {
  COMMENT_LIMIT,
  type Entry,
  fold,
  type IssueKey,
  type MemoryRecord,
  redact,
  refOf,
  renderComment,
} from '@issueops/records';
import { addressOf, keyOf, UsageError, type Workspace } from '@issueops/workspace';
import { keptLines, leftOverLines, remarkLines, skippedLines } from './messages';
import { type Failure, gatherSources } from './source-files';

export interface ImportOptions {
  /** For records that name no issue. */
  issue?: IssueKey;
  publish?: boolean;
  dryRun?: boolean;
}

export interface Imported extends Record<ImportStep['outcome'], number> {
  /** The records that the files hold, as they stand afterwards. */
  records: (MemoryRecord & { masked?: Masked[] })[];
  failures: Failure[];
  messages: string[];
}

/** Queues the local entries that fit in a comment. An amendment stays local if its record does. */
function queue(steps: ImportStep[], messages: string[]): ImportStep[] {
  const tooLong = new Set<string>();
  for (const { entry } of steps) {
    if (entry.delivery !== 'local' || renderComment([entry]).length <= COMMENT_LIMIT) continue;
    tooLong.add(entry.id);
    messages.push(`${refOf(entry)} is too long for a GitHub comment, so it stays local. Shorten it to publish it.`);
  }
  const stays = (entry: Entry): boolean =>
    entry.delivery !== 'local' ||
    entry.issue === null ||
    tooLong.has(entry.kind === 'amendment' ? entry.target.id : entry.id);
  return steps.map((step) => (stays(step.entry) ? step : { ...step, entry: { ...step.entry, delivery: 'queued' } }));
}

/** Brings other tools' files, or an export, into the log. */
export async function importFiles(workspace: Workspace, paths: string[], options: ImportOptions): Promise<Imported> {
  const { outbox, secrets, settings, checkout } = workspace;
  const { publish, dryRun } = options;
  if (publish) addressOf(workspace.repository);
  if (publish && settings.publish === 'never')
    throw new UsageError('issueops.publish is "never", so records stay on this machine. Leave out --publish.');

  const now = new Date().toISOString();
  const { files, failures, skipped } = gatherSources(paths, checkout.root);
  const { readings, remarks, failures: unread, skipped: notRecords } = await readSources(files, now);
  skipped.push(...notRecords);
  for (const { file, message, isUnknown } of unread)
    if (!isUnknown || file.isNamed) failures.push({ path: file.path, message });
    else skipped.push({ path: file.path, reason: 'not a decision' });
  if (!readings.length && !failures.length)
    failures.push({ path: paths.join(', '), message: 'No ADR or file of decisions is there. Check the path.' });

  const messages = [...skippedLines(skipped), ...remarkLines(remarks)].map((line) => redact(line, secrets));
  const write = (): { steps: ImportStep[]; preview: MemoryRecord[] | null } => {
    const log = confirmedEntries(workspace);
    const plan = planImport(readings, { log, now, secrets, issue: keyOf(workspace.cache, options.issue ?? 'repo') });
    const steps = publish ? queue(plan.steps, messages) : plan.steps;
    const changed = steps
      .filter((step, at) => step !== plan.steps[at] || step.outcome === 'added' || step.outcome === 'updated')
      .map(({ entry }) => entry);
    if (dryRun) {
      const replaced = new Set([...changed, ...plan.stale].map(({ id }) => id));
      return { steps, preview: fold([...log.filter(({ id }) => !replaced.has(id)), ...changed]) };
    }
    outbox.saveAll(changed);
    for (const entry of plan.stale) outbox.remove(entry);
    return { steps, preview: null };
  };
  const { steps, preview } = dryRun ? write() : await whileWriting(workspace, write);
  const issues = steps.map(({ entry }) => entry.issue);
  if (publish && !dryRun) messages.push(...(await deliver(workspace, issues)).problems);
  const records = preview ?? allRecords(workspace);
  if (publish && !dryRun) updateMemory(workspace);

  const counts = { added: 0, updated: 0, unchanged: 0, kept: 0 };
  const recordSteps = steps.filter(({ entry }) => entry.kind !== 'amendment');
  for (const { outcome } of recordSteps) counts[outcome]++;
  messages.push(
    ...keptLines(recordSteps.flatMap(({ outcome, entry }) => (outcome === 'kept' ? refOf(entry) : []))),
    ...leftOverLines(records, notRecords),
  );
  const ids = new Set(steps.map(({ entry }) => entry.id));
  const written = new Set(
    steps.flatMap(({ outcome, entry }) => (outcome === 'added' || outcome === 'updated' ? entry.id : [])),
  );
  const read = new Map(readings.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry] as const)));
  const imported = records
    .filter(({ id }) => ids.has(id))
    .map((record) => {
      const masked = written.has(record.id) ? maskedIn(read.get(record.id) ?? {}, secrets) : [];
      if (masked.length) messages.push(maskedRemark(record.ref, masked));
      return masked.length ? { ...record, masked } : record;
    });
  return { ...counts, records: imported, failures, messages };
}
