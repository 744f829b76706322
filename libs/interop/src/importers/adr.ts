import { clip, type Decision, derivedId, type Entry, refOf, slugify } from '@issueops/records';
import { datingOf } from '../adr/dating';
import { withoutLinks } from '../adr/markdown';
import type { AdrFile, PlacedAdr } from '../adr/read-file';
import { successionOf } from '../adr/succession';
import { baseOf, endingOf } from '../foreign-entry';
import type { ParsedFile, SourceFile } from './importer';

const NO_STATUS = 'No status was found, so it counts as in force. If it is not, add "Status: rejected" or the like.';
const NUMBER = /^(?:adr\W{0,3}\d+\W*|\d+(?:[.:]| -)\s+|0\d+\s+)(?=\S)/i;
const ID_OR_DATE = /^\W{0,3}(?:[a-z]{1,8}-?\d+|\d{4}-\d\d-\d\d)\W+(?=\S)/i;

function decisionOf(adr: PlacedAdr, path: string, createdAt: string): Decision {
  const { name, key, title, why, alternatives, consequences } = adr;
  const isProposed = adr.status.verdict === 'proposed';
  const id = key === undefined ? derivedId('adr', name) : derivedId('adr', name, key);
  const words = title.replace(NUMBER, '');
  return {
    ...baseOf(id, slugify(key === undefined ? words : words.replace(ID_OR_DATE, '')), createdAt),
    kind: 'decision',
    why,
    alternatives,
    consequences,
    // A line break in a file's name would start a line of its own wherever the record is listed.
    source: path.replace(/[\t-\r]/g, ' '),
    what: `${title}${isProposed ? ' (proposed)' : ''}\n\n${adr.decision}`.trim(),
    tags: [...adr.tags.filter((tag) => tag !== 'proposed'), ...(isProposed ? ['proposed'] : [])],
  };
}

/** The file's name does not say which entry of a log is meant. */
const about = ({ key, title }: PlacedAdr, remark?: string): string | undefined =>
  remark && key !== undefined ? `"${clip(title, 40)}": ${remark}` : remark;

/** Turns ADRs into entries. It takes them all at once, since one can end another or settle how its date is read. */
export function adrReadings(files: Map<SourceFile, AdrFile>, now: string): Map<SourceFile, ParsedFile> {
  const all = [...files.values()].flatMap(({ adrs }) => adrs);
  const dating = datingOf(all);
  const { replaces, archived, remarks: onSuccession } = successionOf(all);
  const replaced = new Set([...replaces.values()].flatMap((older) => [...older]));
  const decisions = new Map<PlacedAdr, Decision>();
  const remarks = new Map<PlacedAdr, (string | undefined)[]>();
  for (const [{ path }, { adrs }] of files) {
    const slugs = new Set<string>();
    for (const adr of adrs) {
      const { date = now, remark } = dating(adr);
      const decision = decisionOf(adr, path, date);
      if (slugs.has(decision.slug)) decision.slug += `-${derivedId(decision.id).slice(0, 8)}`;
      slugs.add(decision.slug);
      decisions.set(adr, decision);
      // In a log it is usual to mark only the entries that have ended.
      const isUnstated = !adr.status.verdict && adr.key === undefined && !replaced.has(adr);
      remarks.set(adr, [isUnstated ? NO_STATUS : about(adr, adr.status.remark), remark]);
    }
  }
  for (const { adr, message } of onSuccession) remarks.get(adr)?.push(about(adr, message));

  const entriesOf = (adr: PlacedAdr): Entry[] => {
    const decision = decisions.get(adr);
    if (!decision) return [];
    for (const older of [...(replaces.get(adr) ?? [])].flatMap((each) => decisions.get(each) ?? []))
      decision.links.push({ relation: 'supersedes', id: older.id, ref: refOf(older) });
    return archived.has(adr) ? [decision, endingOf(decision, 'archived', withoutLinks(adr.status.text))] : [decision];
  };
  return new Map(
    [...files].map(([file, { adrs, remarks: onFile }]) => {
      const said = new Set([...onFile, ...adrs.flatMap((adr) => remarks.get(adr) ?? [])]);
      const formerId = adrs[0]?.key === undefined ? undefined : derivedId('adr', file.name);
      return [
        file,
        { entries: adrs.flatMap(entriesOf), remarks: [...said].filter((each) => each !== undefined), formerId },
      ];
    }),
  );
}
