import {
  type Amendment,
  cleanEntry,
  derivedId,
  type Entry,
  fold,
  headline,
  type IssueKey,
  type Link,
  NOT_RECORDED,
  refOf,
  sameContent,
  type Target,
} from '@issueops/records';
import { endingId, endingOf } from './foreign-entry';
import type { ParsedFile } from './importers/importer';
import { withFirstIds } from './stable-ids';

export interface ImportStep {
  /** `kept`: the file differs from a record that an import may not change. */
  outcome: 'added' | 'updated' | 'unchanged' | 'kept';
  entry: Entry;
}

export interface ImportPlan {
  steps: ImportStep[];
  /** Amendments from an earlier import that ended a record which the files now show as active. */
  stale: Entry[];
}

interface ImportContext {
  /** The approved entries that the repository holds. */
  log: Entry[];
  /** For records that name no issue. */
  issue: IssueKey;
  /** The time that undated records were given. */
  now: string;
  secrets?: readonly string[];
}

const keyOf = ({ issue, id }: Entry): string => `${issue} ${id}`;
/** Recognises a file after its folder has moved. */
const fileKeyOf = (entry: Entry): string => `${entry.source?.split(/[\\/]/).at(-1)} ${headline(entry)}`;
const timeKeyOf = (entry: Entry): string => `${Date.parse(entry.createdAt)} ${headline(entry)}`;
const isFlatCopy = (existing: Entry, read: Entry): boolean =>
  existing.kind === 'decision' &&
  read.kind === 'decision' &&
  existing.what === read.what &&
  (existing.why === NOT_RECORDED || read.why.startsWith(existing.why));
const metadataKeyOf = ({ tags, category, links, createdAt }: Entry): string =>
  JSON.stringify([tags, category, links, createdAt]);

type Placer = (entry: Entry, reading: ParsedFile, siblings: Set<string>) => { entry: Entry; existing?: Entry };

/** Gives each record its issue and a free slug, or finds the existing record that it matches. */
function placer({ log, issue, secrets }: ImportContext): Placer {
  const byKey = new Map(log.map((entry) => [keyOf(entry), entry]));
  const byId = new Map(log.map((entry) => [entry.id, entry]));
  const byOrigin = new Map(log.flatMap((entry) => (entry.source ? [[fileKeyOf(entry), entry] as const] : [])));
  const byMoment = new Map(
    log.flatMap((entry) => (entry.kind === 'decision' ? [[timeKeyOf(entry), entry] as const] : [])),
  );
  const existingRefs = new Map(log.map((entry) => [refOf(entry), entry]));
  const newRefs = new Map<string, { entry: Entry; isCopy: boolean }>();
  return (raw, { isCopy = false, isFlat }, siblings) => {
    const entry = cleanEntry({ ...raw, issue: isCopy ? raw.issue : (raw.issue ?? issue) }, secrets);
    const known = byKey.get(keyOf(entry)) ?? (raw.issue === null ? byId.get(entry.id) : undefined);
    if (known) return { entry: { ...entry, issue: known.issue, slug: known.slug }, existing: known };
    if (entry.kind === 'amendment') return { entry };
    const original = isFlat ? byMoment.get(timeKeyOf(entry)) : undefined;
    if (original && isFlatCopy(original, entry)) return { entry: original, existing: original };
    const moved = entry.source ? byOrigin.get(fileKeyOf(entry)) : undefined;
    // If the file also has that record, this is a second one with the same content, such as a decision that was restored.
    if (moved?.issue === entry.issue && !isCopy && !siblings.has(moved.id) && sameContent(moved, entry))
      return { entry: moved, existing: moved };
    const earlier = newRefs.get(refOf(entry));
    const sameRef = existingRefs.get(refOf(entry)) ?? earlier?.entry;
    // In our own export, duplicate slugs are left for the fold to resolve, as it did in the original repository.
    if (sameRef && !(isCopy && earlier?.isCopy)) {
      if (!earlier && (isCopy || !sameRef.source) && sameContent(sameRef, entry))
        return { entry: sameRef, existing: sameRef };
      entry.slug = `${entry.slug}-${derivedId(entry.id).slice(0, 8)}`;
    }
    newRefs.set(refOf(entry), { entry, isCopy });
    return { entry };
  };
}

/** What importing would change. It is one pass, however many records there are. */
export function planImport(readings: ParsedFile[], context: ImportContext): ImportPlan {
  const { log, now, secrets } = context;
  const place = placer(context);
  const placed = withFirstIds(readings, log, now, secrets).flatMap((reading) => {
    const siblings = new Set(reading.entries.map(({ id }) => id));
    return reading.entries.map((raw) => ({ raw, isCopy: reading.isCopy ?? false, ...place(raw, reading, siblings) }));
  });
  const moved = new Map(placed.map(({ raw, entry }) => [`${raw.id} ${refOf(raw)}`, entry]));
  const follow = <T extends Target>(target: T): T => {
    const entry = moved.get(`${target.id} ${target.ref}`);
    return entry ? { ...target, id: entry.id, ref: refOf(entry) } : target;
  };
  const reread = new Set(placed.flatMap(({ isCopy, entry }) => (isCopy ? [] : entry.id)));
  const steps = new Map<string, ImportStep>();
  const endings: Amendment[] = [];
  const unlinked: [older: string, newer: Entry][] = [];
  for (const { raw, isCopy, existing, entry: found } of placed) {
    const entry: Entry = { ...found, links: found.links.map(follow) };
    if (entry.kind === 'amendment' && raw.kind === 'amendment') {
      entry.target = follow(entry.target);
      if (!isCopy) entry.issue = moved.get(`${raw.target.id} ${raw.target.ref}`)?.issue ?? entry.issue;
      if (!existing && entry.id === endingId(raw.target.id)) {
        endings.push(entry);
        continue;
      }
    }
    if (steps.has(keyOf(entry))) continue;
    const step: ImportStep = existing ? revise(existing, entry, isCopy, reread, now) : { outcome: 'added', entry };
    steps.set(keyOf(entry), step);
    if (!isCopy) unlinked.push(...linksMissing(entry, step.entry).map(({ id }): [string, Entry] => [id, entry]));
  }

  // A published record cannot be given a link, so what it replaces is archived.
  const byId = new Map(placed.map(({ entry }) => [entry.id, entry]));
  const formerIds = new Set(readings.map(({ formerId }) => formerId));
  const archive = (record: Entry, reason: string) =>
    endings.push(
      endingOf({ ...record, delivery: 'local', author: null, url: null, commentId: undefined }, 'archived', reason),
    );
  for (const [id, newer] of unlinked) {
    const older = byId.get(id);
    if (older) archive(older, `Superseded by ${refOf(newer)}`);
  }
  for (const whole of log) if (formerIds.has(whole.id)) archive(whole, 'Its file holds several decisions.');

  const ownEndings = new Set(placed.flatMap(({ raw, isCopy }) => (isCopy ? [] : endingId(raw.id))));
  const isWanted = new Set(endings.map(keyOf));
  const stale = log.filter(
    (entry) =>
      entry.delivery === 'local' && ownEndings.has(entry.id) && !steps.has(keyOf(entry)) && !isWanted.has(keyOf(entry)),
  );
  // A link that this import corrects may be all that had ended a record.
  const dropped = new Set(stale);
  const corrected = log.flatMap((entry) => (dropped.has(entry) ? [] : (steps.get(keyOf(entry))?.entry ?? entry)));
  const ended = new Set(fold(corrected).flatMap(({ id, status }) => (status === 'active' ? [] : id)));
  for (const entry of endings)
    if (!ended.has(entry.target.id) && !steps.has(keyOf(entry))) steps.set(keyOf(entry), { outcome: 'added', entry });
  return { steps: [...steps.values()], stale };
}

const linksMissing = (from: Entry, to: Entry): Link[] =>
  from.links.filter(({ id }) => !to.links.some((link) => link.id === id));

function revise(existing: Entry, read: Entry, isCopy: boolean, reread: Set<string>, now: string): ImportStep {
  // A link can come from the file at either end, so it is known to be wrong only if this run has read both.
  const wrong = linksMissing(existing, read).filter(({ relation, id }) => relation === 'supersedes' && reread.has(id));
  const isSame = sameContent(existing, read);
  if (isCopy) return { outcome: isSame ? 'unchanged' : 'kept', entry: existing };
  if (existing.delivery !== 'local')
    return { outcome: isSame && !wrong.length ? 'unchanged' : 'kept', entry: existing };
  const entry = {
    ...read,
    createdAt: read.createdAt === now ? existing.createdAt : read.createdAt,
    links: [...existing.links.filter((link) => !wrong.includes(link)), ...linksMissing(read, existing)],
  };
  return isSame && metadataKeyOf(existing) === metadataKeyOf(entry)
    ? { outcome: 'unchanged', entry: existing }
    : { outcome: 'updated', entry };
}
