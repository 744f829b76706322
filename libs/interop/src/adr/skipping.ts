import { folderOf } from './layout';
import type { AdrFile, PlacedAdr } from './read-file';

const isCertain = ({ kind, key }: PlacedAdr): boolean => kind === 'record' || key !== undefined;

/** Says why a file that was only found in a folder is not a record, if it is not. That depends on the files near it. */
export function skipperOf(files: AdrFile[]): (file: AdrFile) => string | undefined {
  const firsts = files.flatMap(({ adrs }) => adrs.slice(0, 1));
  // If a folder holds only free-form notes, all of them count as records.
  const isAmongAdrs = firsts.some(isCertain);
  const withAdrsBelow = new Set<string>();
  for (const { name, kind, looksLikeAdr } of firsts) {
    if (kind !== 'record' && (kind !== 'other' || !looksLikeAdr)) continue;
    for (let folder = folderOf(name); !withAdrsBelow.has(folder); folder = folderOf(folder)) withAdrsBelow.add(folder);
  }
  return ({ adrs }) => {
    const [first] = adrs;
    if (!first || first.kind === 'record') return undefined;
    if (first.kind === 'other')
      return isCertain(first) || first.looksLikeAdr || !isAmongAdrs ? undefined : 'not a decision';
    // A README with no ADR near it can be a decision, or a log of them.
    const hasStatus = adrs.some(({ status }) => status.verdict && status.verdict !== 'unknown' && !status.remark);
    return hasStatus && !withAdrsBelow.has(folderOf(first.name)) ? undefined : first.kind;
  };
}
