import {
  cleanEntry,
  derivedId,
  type Entry,
  fold,
  headline,
  type IssueKey,
  NOT_RECORDED,
  refOf,
  sameContent,
  type Target,
} from '@issueops/records';
import { endingId } from './foreign-entry';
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
  const ended = new Set(fold(log).flatMap(({ id, status }) => (status === 'active' ? [] : id)));
  const steps = new Map<string, ImportStep>();
  for (const { raw, isCopy, existing, entry: found } of placed) {
    const entry: Entry = { ...found, links: found.links.map(follow) };
    if (entry.kind === 'amendment' && raw.kind === 'amendment') {
      entry.target = follow(entry.target);
      if (!isCopy) entry.issue = moved.get(`${raw.target.id} ${raw.target.ref}`)?.issue ?? entry.issue;
      if (!existing && entry.id === endingId(raw.target.id) && ended.has(entry.target.id)) continue;
    }
    if (steps.has(keyOf(entry))) continue;
    steps.set(keyOf(entry), existing ? revise(existing, entry, isCopy, now) : { outcome: 'added', entry });
  }
  const reread = new Set(placed.flatMap(({ raw, isCopy }) => (isCopy ? [] : endingId(raw.id))));
  const stale = log.filter((entry) => entry.delivery === 'local' && reread.has(entry.id) && !steps.has(keyOf(entry)));
  return { steps: [...steps.values()], stale };
}

function revise(existing: Entry, read: Entry, isCopy: boolean, now: string): ImportStep {
  const isSame = sameContent(existing, read);
  if (isCopy || existing.delivery !== 'local') return { outcome: isSame ? 'unchanged' : 'kept', entry: existing };
  const entry = {
    ...read,
    createdAt: read.createdAt === now ? existing.createdAt : read.createdAt,
    // A link can come from another file, which this run may not have read.
    links: [...existing.links, ...read.links.filter(({ id }) => !existing.links.some((link) => link.id === id))],
  };
  return isSame && metadataKeyOf(existing) === metadataKeyOf(entry)
    ? { outcome: 'unchanged', entry: existing }
    : { outcome: 'updated', entry };
}
