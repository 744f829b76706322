import { type Candidate, type Gist, gistOf, isSameGist, overlap } from '@issueops/extractor';
import {
  allRecords,
  checked,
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
  type Note,
  oneLine,
  slugify,
} from '@issueops/records';
import { Mining, type Outbox } from '@issueops/store';
import type { Workspace } from '@issueops/workspace';
import { isAt, type Place } from './filing';

export type Draft = Decision | Note;

interface Known {
  entry: Draft;
  /** A waiting draft that nobody has edited, which a better telling may replace. */
  open: boolean;
  gist?: Gist;
}

const isDraftable = (entry: Entry): entry is Draft => entry.kind !== 'handoff' && entry.kind !== 'amendment';
const holdsEverywhere = ({ issue, scope, branch }: Draft): boolean =>
  (issue === null && branch === undefined) || issue === 'repo' || scope === 'cross-issue';
/** Whether a rule was decided or directed is a matter of telling. */
const family = ({ kind }: Draft): string => (kind === 'directive' ? 'decision' : kind);
const union = <T>(a: T[], b: T[]): T[] => [...new Set([...a, ...b])];

/** What was turned down. A shared record is kept among these too, and counts once its line is gone. */
export function discardedBeside(outbox: Outbox, records: MemoryRecord[]): Entry[] {
  const ids = new Set(records.map(({ id }) => id));
  return outbox.drafts({ discarded: true }).flatMap(({ entry }) => (ids.has(entry.id) ? [] : entry));
}

function isSameMoment({ evidence: a }: Draft, { evidence: b }: Draft): boolean {
  if (!a || !b || a.uuid !== b.uuid) return false;
  return a.quote.includes(b.quote) || b.quote.includes(a.quote) || overlap(gistOf(a.quote), gistOf(b.quote)) > 0.6;
}

/** Turns candidates into drafts or unconfirmed records, merging those that a record, a draft or a discarded one tells. */
export class Drafting {
  /** The drafts that this run made or improved, by id. */
  readonly drafts = new Map<string, Draft>();
  /** The ids of those that it worded itself, and did not just add to. */
  readonly worded = new Set<string>();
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
    const twin = this.twinOf(draft, place, candidate.slug !== null);
    if (place.unconfirmedOn) return this.addUnconfirmed(draft, twin);
    if (!twin) {
      const entry = this.withFreeSlug(draft);
      this.known.push({ entry, open: true });
      this.worded.add(entry.id);
      return this.save(entry);
    }
    this.duplicates++;
    if (!twin.open || twin.entry.id === draft.id || this.wasReviewed(twin.entry)) return;
    // A model's telling of the same words is better than a detector's bare quote.
    const retold = this.options.byModel && !this.drafts.has(twin.entry.id) && isSameMoment(draft, twin.entry);
    if (retold) this.worded.add(twin.entry.id);
    const filed = twin.entry.issue ?? issue;
    const kept = retold ? this.withFreeSlug({ ...draft, id: twin.entry.id, issue: filed }) : twin.entry;
    const merged = {
      ...kept,
      issue: filed,
      tags: union(kept.tags, draft.tags),
      paths: union(kept.paths, draft.paths),
    };
    if (JSON.stringify(merged) === JSON.stringify(twin.entry)) return;
    Object.assign(twin, { entry: merged, gist: undefined });
    this.save(merged);
  }

  /** Reads the log again on next need, so that a later candidate can name an earlier one by its ref. */
  reload(): void {
    this.loaded = undefined;
  }

  /** It takes the place of a mined draft that tells the same, which is often the user's own words. */
  private addUnconfirmed(draft: Draft, twin: Known | undefined): void {
    const replaced = twin?.open && twin.entry.evidence && !this.wasReviewed(twin.entry) ? twin : undefined;
    if (twin && !replaced) {
      this.duplicates++;
      // The session went back to a record in force, so its own reversal of that record is void.
      const isInForce = 'status' in twin.entry && twin.entry.status === 'active';
      for (const record of isInForce ? this.reversedBy(draft) : []) withdrawOwnUnconfirmed(this.workspace, record);
      return;
    }
    if (replaced) this.known.splice(this.known.indexOf(replaced), 1);
    // If this reverses a reversal, what that one cast doubt on is still in doubt.
    const inherited = this.reversedBy(draft).flatMap((record) => (isUnconfirmed(record) ? record.links : []));
    const entry = this.withFreeSlug({
      ...draft,
      links: [...draft.links, ...inherited],
      confirmed: false,
      delivery: unconfirmedDelivery(this.workspace, draft.issue),
    });
    this.known.push({ entry, open: false });
    this.save(entry, replaced?.entry);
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
    const load = (): Known[] => {
      const { outbox } = this.workspace;
      const edited = this.mining.editedIds();
      const waiting = outbox.drafts().map(({ entry }) => entry);
      const records = allRecords(this.workspace).filter(({ delivery }) => delivery !== 'draft');
      const settled = [...records, ...discardedBeside(this.workspace.outbox, records)];
      const withEvidence = (entry: Draft): Draft =>
        entry.delivery === 'published' ? { ...entry, evidence: this.mining.evidenceOf(entry.id) } : entry;
      return [
        ...settled.filter(isDraftable).map((entry) => ({ entry: withEvidence(entry), open: false })),
        ...waiting.filter(isDraftable).map((entry) => ({ entry, open: !edited.has(entry.id) })),
      ];
    };
    return (this.loaded ??= load());
  }

  private draftOf({ content, slug, supersedes, evidence, time, ...fields }: Candidate, place: Place): Draft {
    const { issue, unconfirmedOn } = place;
    const origin = { issue, ...(unconfirmedOn && { branch: unconfirmedOn.branch, sessionId: evidence.sessionId }) };
    const base = entryBase(this.workspace, slug ?? content.kind, origin, fields);
    const reversed = this.known.find(({ entry }) => 'ref' in entry && entry.ref === supersedes)?.entry;
    const draft = checked(this.workspace.secrets, {
      ...base,
      ...content,
      createdAt: new Date(Date.parse(time ?? '') || Date.now()).toISOString(),
      links: reversed && supersedes ? [{ relation: 'supersedes', id: reversed.id, ref: supersedes }] : [],
      delivery: 'draft',
      evidence,
    } as Draft);
    // From the words alone, so that a copy of the conversation gives the same id, even after the record is edited.
    const id = derivedId('mined', oneLine(draft.evidence?.quote ?? ''), headline(draft));
    return { ...draft, id, slug: slug ?? slugify(headline(draft)) };
  }

  private twinOf(draft: Draft, place: Place, isNamed: boolean): Known | undefined {
    const gist = gistOf(headline(draft));
    return this.known.find((known) => {
      const { entry } = known;
      if (entry.id === draft.id) return true;
      if (family(entry) !== family(draft)) return false;
      // One reply can settle two things, and a run that tells them apart is believed.
      if (isSameMoment(entry, draft) && !this.drafts.has(entry.id)) return true;
      if (!isAt(place, entry) && !holdsEverywhere(entry) && !holdsEverywhere(draft)) return false;
      // Going back to what was once reversed is a new decision.
      const isOver = 'status' in entry && entry.status !== 'active';
      if (draft.links.some(({ id }) => isOver || id === entry.id)) return false;
      if (
        entry.kind === 'fix' &&
        draft.kind === 'fix' &&
        overlap(gistOf(entry.error ?? ''), gistOf(draft.error ?? '')) < 0.8
      )
        return false;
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
