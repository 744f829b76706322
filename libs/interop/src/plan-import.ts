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
import type { Reading } from './importers/importer';
import { withFirstIds } from './respelled';

export interface ImportStep {
  /** `kept`: the file differs from a record that an import may not change. */
  outcome: 'added' | 'updated' | 'unchanged' | 'kept';
  entry: Entry;
}

export interface ImportPlan {
  steps: ImportStep[];
  /** Endings from an earlier import, which the files no longer state. */
  stale: Entry[];
}

interface Circumstances {
  /** The approved entries that the repository holds. */
  log: Entry[];
  /** For records that name no issue. */
  issue: IssueKey;
  /** The time that undated records were given. */
  now: string;
  secrets?: readonly string[];
}

const keyOf = ({ issue, id }: Entry): string => `${issue} ${id}`;
/** Knows a file again after its folder moved. */
const originOf = (entry: Entry): string => `${entry.source?.split(/[\\/]/).at(-1)} ${headline(entry)}`;
const momentOf = (entry: Entry): string => `${Date.parse(entry.createdAt)} ${headline(entry)}`;
const isFlatCopy = (held: Entry, read: Entry): boolean =>
  held.kind === 'decision' &&
  read.kind === 'decision' &&
  held.what === read.what &&
  (held.why === NOT_RECORDED || read.why.startsWith(held.why));
const facetsOf = ({ tags, category, links, createdAt }: Entry): string =>
  JSON.stringify([tags, category, links, createdAt]);

/** Gives each record its issue and a free slug, or finds the one that it already is. */
function placer({
  log,
  issue,
  secrets,
}: Circumstances): (entry: Entry, reading: Reading, siblings: Set<string>) => { entry: Entry; held?: Entry } {
  const byKey = new Map(log.map((entry) => [keyOf(entry), entry]));
  const byId = new Map(log.map((entry) => [entry.id, entry]));
  const byOrigin = new Map(log.flatMap((entry) => (entry.source ? [[originOf(entry), entry] as const] : [])));
  const byMoment = new Map(
    log.flatMap((entry) => (entry.kind === 'decision' ? [[momentOf(entry), entry] as const] : [])),
  );
  const heldRefs = new Map(log.map((entry) => [refOf(entry), entry]));
  const newRefs = new Map<string, { entry: Entry; isCopy: boolean }>();
  return (raw, { isCopy = false, isFlat }, siblings) => {
    const entry = cleanEntry({ ...raw, issue: isCopy ? raw.issue : (raw.issue ?? issue) }, secrets);
    const known = byKey.get(keyOf(entry)) ?? (raw.issue === null ? byId.get(entry.id) : undefined);
    if (known) return { entry: { ...entry, issue: known.issue, slug: known.slug }, held: known };
    if (entry.kind === 'amendment') return { entry };
    const original = isFlat ? byMoment.get(momentOf(entry)) : undefined;
    if (original && isFlatCopy(original, entry)) return { entry: original, held: original };
    const moved = entry.source ? byOrigin.get(originOf(entry)) : undefined;
    // A file that still holds that record says the same twice, as when a decision is gone back to.
    if (moved?.issue === entry.issue && !isCopy && !siblings.has(moved.id) && sameContent(moved, entry))
      return { entry: moved, held: moved };
    const earlier = newRefs.get(refOf(entry));
    const rival = heldRefs.get(refOf(entry)) ?? earlier?.entry;
    // Within a copy, the fold settles a shared slug as it did in the original.
    if (rival && !(isCopy && earlier?.isCopy)) {
      if (!earlier && (isCopy || !rival.source) && sameContent(rival, entry)) return { entry: rival, held: rival };
      entry.slug = `${entry.slug}-${derivedId(entry.id).slice(0, 8)}`;
    }
    newRefs.set(refOf(entry), { entry, isCopy });
    return { entry };
  };
}

/** What importing would change. It is one pass, however many records there are. */
export function planImport(readings: Reading[], circumstances: Circumstances): ImportPlan {
  const { log, now, secrets } = circumstances;
  const place = placer(circumstances);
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
  for (const { raw, isCopy, held, entry: found } of placed) {
    const entry: Entry = { ...found, links: found.links.map(follow) };
    if (entry.kind === 'amendment' && raw.kind === 'amendment') {
      entry.target = follow(entry.target);
      if (!isCopy) entry.issue = moved.get(`${raw.target.id} ${raw.target.ref}`)?.issue ?? entry.issue;
      if (!held && entry.id === endingId(raw.target.id) && ended.has(entry.target.id)) continue;
    }
    if (steps.has(keyOf(entry))) continue;
    steps.set(keyOf(entry), held ? revise(held, entry, isCopy, now) : { outcome: 'added', entry });
  }
  const reread = new Set(placed.flatMap(({ raw, isCopy }) => (isCopy ? [] : endingId(raw.id))));
  const stale = log.filter((entry) => entry.delivery === 'local' && reread.has(entry.id) && !steps.has(keyOf(entry)));
  return { steps: [...steps.values()], stale };
}

function revise(held: Entry, read: Entry, isCopy: boolean, now: string): ImportStep {
  const isSame = sameContent(held, read);
  if (isCopy || held.delivery !== 'local') return { outcome: isSame ? 'unchanged' : 'kept', entry: held };
  const entry = {
    ...read,
    createdAt: read.createdAt === now ? held.createdAt : read.createdAt,
    // A link can come from another file, which this run may not have read.
    links: [...held.links, ...read.links.filter(({ id }) => !held.links.some((link) => link.id === id))],
  };
  return isSame && facetsOf(held) === facetsOf(entry)
    ? { outcome: 'unchanged', entry: held }
    : { outcome: 'updated', entry };
}
