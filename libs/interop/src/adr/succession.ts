import { clip, groupBy } from '@issueops/records';
import { folderOf, stemOf } from './layout';
import { type Mention, numberIn, type Reference } from './mentions';
import type { PlacedAdr } from './read-file';
import { folded, hasEnded, nameOf, verdictNamed } from './vocabulary';

export interface Succession {
  /** The ADRs that each one replaces whole. */
  replaces: Map<PlacedAdr, Set<PlacedAdr>>;
  /** Ended by their own status, with no successor to link to. */
  archived: Set<PlacedAdr>;
  remarks: { adr: PlacedAdr; message: string }[];
}

const GENERAL_PREFIX = /^(?:adr|decision|record)s?$/;

/** Undefined unless exactly one ADR fits. */
function finder(adrs: PlacedAdr[]): (from: PlacedAdr, reference: Reference) => PlacedAdr | undefined {
  const byStem = groupBy(adrs, ({ stem }) => folded(stem));
  const byNumber = groupBy(adrs, ({ series, number }) => `${series} ${number}`);
  const byTitle = groupBy(adrs, ({ series, title }) => `${series} ${nameOf(title)}`);
  const only = (...attempts: PlacedAdr[][]) => attempts.find((found) => found.length === 1)?.[0];

  const numbered = (from: PlacedAdr, { prefix, number }: Partial<Reference>, inFile?: string) => {
    const found = (number === undefined ? [] : (byNumber.get(`${from.series} ${number}`) ?? [])).filter(
      (adr) =>
        !prefix ||
        prefix === adr.prefix ||
        GENERAL_PREFIX.test(prefix) ||
        (!adr.prefix && adr.series.toLowerCase().includes(prefix)),
    );
    const exact = found.filter((adr) => adr.prefix === (prefix ?? from.prefix));
    return only(
      ...[exact, found].map((each) => each.filter(({ name }) => name === (inFile ?? from.name))),
      exact,
      found,
    );
  };

  return (from, reference) => {
    const titled = () =>
      only(nameOf(reference.text) ? (byTitle.get(`${from.series} ${nameOf(reference.text)}`) ?? []) : []);
    if (!reference.address) return reference.number === undefined ? titled() : numbered(from, reference);
    const [address = '', anchor = ''] = reference.address.replaceAll('%20', ' ').split('#');
    const path = address.replace(/\.html$|\/(?:(?:readme|index)\.\w+)?$/, '');
    const named = byStem.get(stemOf(path)) ?? [];
    const [first] = named;
    const isElsewhere = path.replace(/^\.\//, '').includes('/');
    if (first && first.key === undefined) {
      const parent = stemOf(folderOf(path));
      const near = named.filter(({ series }) => series === from.series);
      return only(
        named.filter(({ group }) => folded(group) === parent),
        near,
        isElsewhere ? named : [],
      );
    }
    // The file may have been renamed. An ADR of another folder or repository only shares its number with ours.
    if (isElsewhere && !first) return undefined;
    const ids = [reference, numberIn(anchor), numberIn(stemOf(path))];
    return ids.map((id) => numbered(from, id, first?.name)).find(Boolean) ?? titled();
  };
}

const wasNeverInForce = ({ status }: PlacedAdr): boolean =>
  status.verdict === 'proposed' || status.verdict === 'rejected';

/** As in "ADR 3 retry policy", or a link to one section. Only the ADR's title tells these from its name. */
function namesPartOf({ key, title }: PlacedAdr, { reference: { text, address = '' }, tail }: Mention): boolean {
  if (tail && !nameOf(title).includes(tail.split(' ', 2).join(' ').trim())) return true;
  const anchor = nameOf(address.split('#')[1] ?? '');
  return (
    /\bsections? \d|§/.test(text) || (key === undefined && !['', 'status', 'decision', nameOf(title)].includes(anchor))
  );
}

/** Works out which ADRs have ended, from what each says of itself and of the others. */
export function successionOf(adrs: PlacedAdr[]): Succession {
  const find = finder(adrs);
  const found: Succession = { replaces: new Map(), archived: new Set(), remarks: [] };
  const remark = (adr: PlacedAdr, message: string) => found.remarks.push({ adr, message });
  const resolved = new Map(
    adrs.map((adr) => [adr, adr.mentions.map((mention) => ({ ...mention, other: find(adr, mention.reference) }))]),
  );
  const replaced = new Set<PlacedAdr>();
  const link = (newer: PlacedAdr, older: PlacedAdr): void => {
    // Of two that claim to replace each other, one must be left.
    if (newer === older || found.replaces.get(older)?.has(newer)) return;
    found.replaces.set(newer, (found.replaces.get(newer) ?? new Set<PlacedAdr>()).add(older));
    replaced.add(older);
  };

  const waiting = new Set<PlacedAdr>();
  for (const [adr, mentions] of resolved) {
    if (!hasEnded(adr.status.verdict)) continue;
    const successors = mentions.filter(({ relation, isPartial }) => relation === 'supersededBy' && !isPartial);
    for (const { other } of successors) if (other && !wasNeverInForce(other)) link(other, adr);
    const [first] = successors;
    if (!first || replaced.has(adr)) continue;
    const name = `"${clip(first.reference.text, 40)}"`;
    if (!first.other) remark(adr, `Its successor ${name} was not found, so it is archived with no link.`);
    else if (wasNeverInForce(first.other)) {
      if (adr.status.wasAccepted && adr.status.verdict === 'superseded') waiting.add(adr);
      const outcome = waiting.has(adr) ? 'it stays in force' : 'neither is in force';
      remark(adr, `Its successor ${name} is ${first.other.status.verdict}, so ${outcome}.`);
    }
  }

  for (const [adr, mentions] of resolved) {
    if (wasNeverInForce(adr)) continue;
    const claims = mentions.filter(({ relation }) => relation === 'supersedes');
    for (const { other, reference, bracket } of claims) {
      const name = `"${clip(reference.text, 40)}"`;
      if (!other) {
        remark(adr, `It supersedes ${name}, which was not found.`);
        continue;
      }
      const isPartial =
        other.status.isPartial ||
        claims.some((each) => each.other === other && (each.isPartial || namesPartOf(other, each))) ||
        resolved.get(other)?.some((each) => each.other === adr && (each.relation === 'amendedBy' || each.isPartial));
      if (hasEnded(other.status.verdict)) {
        if (!isPartial) link(adr, other);
      } else if (isPartial) remark(adr, `It replaces only a part of ${name}, which stays in force.`);
      else if (adr.status.verdict === 'unknown') remark(adr, `Its status is not known, so ${name} stays in force.`);
      else {
        link(adr, other);
        if (bracket && !verdictNamed(bracket) && !nameOf(other.title).includes(nameOf(bracket)))
          remark(adr, `It was read as replacing all of ${name}. If "${bracket}" is only a part, write "in part".`);
      }
    }
  }
  for (const adr of adrs)
    if (hasEnded(adr.status.verdict) && !replaced.has(adr) && !waiting.has(adr)) found.archived.add(adr);
  return found;
}
