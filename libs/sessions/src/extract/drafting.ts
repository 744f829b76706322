import { type Candidate, type Gist, gistOf, isSameGist, overlap } from '@issueops/extractor';
import {
  allRecords,
  cleanAndValidate,
  entryBase,
  freeSlug,
  unconfirmedDelivery,
  withdrawOwnUnconfirmed,
} from '@issueops/record-log';
import {
  type Decision,
  derivedId,
  type Entry,
  headline,
  isUnconfirmed,
  type MemoryRecord,
  NOT_PLANNED_TAG,
  type Note,
  oneLine,
  refOf,
  slugify,
} from '@issueops/records';
import { Mining, type Outbox } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { isAt, type Place } from './filing';

export type Draft = Decision | Note;

interface Known {
  entry: Draft;
  /** A waiting draft that nobody has edited, so a better version may replace it. */
  replaceable: boolean;
  gist?: Gist;
}

const isDraftable = (entry: Entry): entry is Draft => entry.kind !== 'handoff' && entry.kind !== 'amendment';
const holdsEverywhere = ({ issue, scope, branch }: Draft): boolean =>
  (issue === null && branch === undefined) || issue === 'repo' || scope === 'cross-issue';
/** The same rule can be extracted as a decision or as a directive, so the two are compared as one kind. */
const family = ({ kind }: Draft): string => (kind === 'directive' ? 'decision' : kind);
const union = <T>(a: T[], b: T[]): T[] => [...new Set([...a, ...b])];

/** The discarded entries. A shared record is also stored with these, and counts once it is no longer in `records`. */
export function discardedEntries(outbox: Outbox, records: MemoryRecord[]): Entry[] {
  const ids = new Set(records.map(({ id }) => id));
  return outbox.drafts({ discarded: true }).flatMap(({ entry }) => (ids.has(entry.id) ? [] : entry));
}

const fixDifferentErrors = (a: Draft, b: Draft): boolean =>
  a.kind === 'fix' && b.kind === 'fix' && overlap(gistOf(a.error ?? ''), gistOf(b.error ?? '')) < 0.8;

function hasSameEvidence({ evidence: a }: Draft, { evidence: b }: Draft): boolean {
  if (!a || !b || a.uuid !== b.uuid) return false;
  return a.quote.includes(b.quote) || b.quote.includes(a.quote) || overlap(gistOf(a.quote), gistOf(b.quote)) > 0.6;
}

/** On a record with a source, two tags have a meaning, so the model must not choose them. */
const threadTags = (tags: string[], { abandoned }: Place): string[] => [
  ...tags.filter((tag) => tag !== 'proposed' && tag !== NOT_PLANNED_TAG),
  ...(abandoned ? [NOT_PLANNED_TAG] : []),
];

/** Turns candidates into drafts or unconfirmed records, merging duplicates of existing or discarded ones. */
export class Drafting {
  /** The drafts that this run made or improved, by id. */
  readonly drafts = new Map<string, Draft>();
  /** The ids of the drafts whose text this run wrote, as opposed to those that only gained tags or paths. */
  readonly authored = new Set<string>();
  duplicates = 0;
  private readonly mining: Mining;
  private loaded?: Known[];

  constructor(
    private readonly workspace: Workspace,
    private readonly options: { byModel: boolean; dryRun?: boolean },
  ) {
    this.mining = new Mining(workspace.state);
  }

  add(candidate: Candidate, place: Place): void {
    const { issue } = place;
    const draft = this.draftOf(candidate, place);
    const outdated = this.outdatedBy(draft, candidate.supersedes);
    if (outdated) this.withdraw(outdated, draft);
    const duplicate = this.duplicateOf(draft, place, candidate.slug !== null);
    if (place.unconfirmedOn) return this.addUnconfirmed(draft, duplicate);
    if (!duplicate) {
      const entry = this.withFreeSlug(draft);
      this.known.push({ entry, replaceable: true });
      this.authored.add(entry.id);
      return this.save(entry);
    }
    this.duplicates++;
    const { entry: old, replaceable } = duplicate;
    if (!replaceable || old.id === draft.id || this.wasReviewed(old)) return;
    // For the same quote, a model's summary is better than a detector's verbatim copy.
    const isRewritten = this.options.byModel && !this.drafts.has(old.id) && hasSameEvidence(draft, old);
    if (isRewritten) this.authored.add(old.id);
    const filed = old.issue ?? issue;
    const kept = isRewritten ? this.withFreeSlug({ ...draft, id: old.id, issue: filed }) : old;
    const [tags, paths] = [union(kept.tags, draft.tags), union(kept.paths, draft.paths)];
    const forbid = union(kept.forbid ?? [], draft.forbid ?? []);
    const merged = { ...kept, issue: filed, tags, paths, ...(forbid.length && { forbid }) };
    if (JSON.stringify(merged) === JSON.stringify(old)) return;
    Object.assign(duplicate, { entry: merged, gist: undefined });
    this.save(merged);
  }

  /** Reads the log again on next need, so that a later candidate can name an earlier one by its ref. */
  reload(): void {
    this.loaded = undefined;
  }

  /** An unconfirmed record replaces a mined draft that duplicates it, which is often just a quote of the user. */
  private addUnconfirmed(draft: Draft, duplicate: Known | undefined): void {
    const replaced =
      duplicate?.replaceable && duplicate.entry.evidence && !this.wasReviewed(duplicate.entry) ? duplicate : undefined;
    if (duplicate && !replaced) {
      this.duplicates++;
      // The session returned to an active record, so its earlier reversal of that record is withdrawn.
      const isInForce = 'status' in duplicate.entry && duplicate.entry.status === 'active';
      for (const record of isInForce ? this.reversedBy(draft) : []) withdrawOwnUnconfirmed(this.workspace, record);
      return;
    }
    if (replaced) this.known.splice(this.known.indexOf(replaced), 1);
    // If this supersedes an unconfirmed record, it inherits that record's links, so their targets stay in doubt.
    const inherited = this.reversedBy(draft).flatMap((record) => (isUnconfirmed(record) ? record.links : []));
    const entry = this.withFreeSlug({
      ...draft,
      links: [...draft.links, ...inherited],
      confirmed: false,
      delivery: unconfirmedDelivery(this.workspace, draft.issue),
    });
    this.known.push({ entry, replaceable: false });
    this.save(entry, replaced?.entry);
  }

  /** The waiting draft that an earlier post of the same thread gave, and that this one reverses. */
  private outdatedBy({ id, source, issue, createdAt }: Draft, supersedes: string | null): Known | undefined {
    if (!source || !supersedes) return undefined;
    const known = this.known.find(({ entry, replaceable }) => replaceable && refOf(entry) === supersedes);
    const isEarlier = known?.entry.source && known.entry.issue === issue && known.entry.createdAt <= createdAt;
    return isEarlier && known.entry.id !== id && !this.wasReviewed(known.entry) ? known : undefined;
  }

  /** Removes an outdated draft, and gives its links to its successor. */
  private withdraw(known: Known, successor: Draft): void {
    successor.links.push(...known.entry.links);
    this.known.splice(this.known.indexOf(known), 1);
    this.drafts.delete(known.entry.id);
    this.workspace.outbox.remove(known.entry);
  }

  private reversedBy({ links }: Draft): MemoryRecord[] {
    return this.known.flatMap(({ entry }) =>
      'ref' in entry && links.some(({ id }) => id === entry.id) ? (entry as MemoryRecord) : [],
    );
  }

  private withFreeSlug(draft: Draft): Draft {
    const neighbours = this.known.flatMap(({ entry }) =>
      entry.issue === draft.issue && entry.id !== draft.id ? entry : [],
    );
    return { ...draft, slug: freeSlug(draft.slug, neighbours) };
  }

  /** A model can take minutes, in which a person may have approved, discarded or edited the draft. */
  private wasReviewed(draft: Draft): boolean {
    if (this.options.dryRun) return false;
    const saved = this.workspace.outbox.find(draft);
    return !saved || saved.discarded === true || this.mining.editedIds().has(draft.id);
  }

  private get known(): Known[] {
    if (this.loaded) return this.loaded;
    const { outbox } = this.workspace;
    const edited = this.mining.editedIds();
    const waiting = outbox.drafts().map(({ entry }) => entry);
    const records = allRecords(this.workspace).filter(({ delivery }) => delivery !== 'draft');
    const settled = [...records, ...discardedEntries(outbox, records)];
    const withEvidence = (entry: Draft): Draft =>
      entry.delivery === 'published' ? { ...entry, evidence: this.mining.evidenceOf(entry.id) } : entry;
    return (this.loaded = [
      ...settled.filter(isDraftable).map((entry) => ({ entry: withEvidence(entry), replaceable: false })),
      ...waiting.filter(isDraftable).map((entry) => ({ entry, replaceable: !edited.has(entry.id) })),
    ]);
  }

  private draftOf({ content, slug, supersedes, evidence, time, ...fields }: Candidate, place: Place): Draft {
    const { issue, unconfirmedOn } = place;
    const origin = { issue, ...(unconfirmedOn && { branch: unconfirmedOn.branch, sessionId: evidence.sessionId }) };
    const base = entryBase(this.workspace, slug ?? content.kind, origin, fields);
    const createdAt = new Date(Date.parse(time ?? '') || Date.now()).toISOString();
    const named = this.known.find(({ entry }) => 'ref' in entry && entry.ref === supersedes)?.entry;
    // An old thread cannot reverse what was recorded after it.
    const reversed =
      evidence.url && Date.parse(named?.createdAt ?? '') > Date.parse(createdAt) + 1000 ? undefined : named;
    const draft = cleanAndValidate(this.workspace.secrets, {
      ...base,
      ...content,
      createdAt,
      ...(evidence.url && { source: evidence.url, tags: threadTags(base.tags, place) }),
      links: reversed && supersedes ? [{ relation: 'supersedes', id: reversed.id, ref: supersedes }] : [],
      delivery: 'draft',
      evidence,
    } as Draft);
    // The id depends only on the text, so a copy of the conversation gives the same id even after the record is edited.
    const id = derivedId('mined', oneLine(draft.evidence?.quote ?? ''), headline(draft));
    return { ...draft, id, slug: slug ?? slugify(headline(draft)) };
  }

  private duplicateOf(draft: Draft, place: Place, isNamed: boolean): Known | undefined {
    const gist = gistOf(headline(draft));
    return this.known.find((known) => {
      const { entry } = known;
      if (entry.id === draft.id) return true;
      if (family(entry) !== family(draft)) return false;
      // The same quote means a duplicate, unless this run made both: one reply can settle two things.
      if (hasSameEvidence(entry, draft) && !this.drafts.has(entry.id)) return true;
      // A teammate has mined this post, and has approved what they wanted of it.
      if (draft.source && entry.source === draft.source && !entry.evidence) return true;
      if (!isAt(place, entry) && !holdsEverywhere(entry) && !holdsEverywhere(draft)) return false;
      // Returning to a decision that was once reversed is a new decision.
      const isInactive = 'status' in entry && entry.status !== 'active';
      if (draft.links.some(({ id }) => isInactive || id === entry.id)) return false;
      if (fixDifferentErrors(entry, draft)) return false;
      const other = (known.gist ??= gistOf(headline(entry)));
      return isSameGist(gist, other) || (isNamed && entry.slug === draft.slug && overlap(gist, other) >= 0.5);
    });
  }

  private save(entry: Draft, replaces?: Draft): void {
    this.drafts.set(entry.id, entry);
    if (this.options.dryRun) return;
    if (entry.evidence) this.mining.keepEvidence(entry.id, entry.evidence);
    this.workspace.outbox.save({ entry, ...(isUnconfirmed(entry) && { unapproved: true }) }, replaces);
  }
}
