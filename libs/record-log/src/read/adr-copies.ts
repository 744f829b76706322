import type { Decision, MemoryRecord } from '@issueops/records';

// An ADR that is read in place may also have been imported. The two are shown as one record.

export type Adr = MemoryRecord & Decision;

/** Finds the record that shares one of this record's `adrKeys`. */
export type TwinFinder = (record: Pick<MemoryRecord, 'id'> & Partial<MemoryRecord>) => Adr | undefined;

/** What an ADR and its import share: the id, which comes from the path, or after a move the file's name and the slug. */
export const adrKeys = ({ id, source, slug }: Parameters<TwinFinder>[0]): string[] =>
  source ? [id, `${source.split(/[\\/]/).at(-1)} ${slug}`] : [id];

/**
 * The copy keeps its ref, and whatever was added to it. The file gives the text and the status, since it is the one
 * that people update. The copy keeps its status only if it was ended in the log.
 */
export function mergeCopy(copy: MemoryRecord, adr: Adr, inPlace: TwinFinder): MemoryRecord {
  const { what, why, alternatives, consequences, source, createdAt, undated } = adr;
  const hasEndedHere = copy.supersededBy ? !inPlace(copy.supersededBy) : copy.status !== 'active';
  const hasSameSuccessor = adr.supersededBy && adr.supersededBy.id === copy.supersededBy?.id;
  const { status, supersededBy, retiredBecause } = hasSameSuccessor || (hasEndedHere && !adr.supersededBy) ? copy : adr;
  const tags = [...new Set([...copy.tags.filter((tag) => tag !== 'proposed'), ...adr.tags])];
  return {
    ...copy,
    kind: 'decision',
    what,
    why,
    alternatives,
    consequences,
    source,
    createdAt,
    undated,
    tags,
    status,
    supersededBy,
    retiredBecause,
  };
}

/** The record as its file has it now, if it was imported from an ADR that is read in place. */
export function asInFile(record: MemoryRecord, inPlace: TwinFinder): MemoryRecord {
  const adr = record.source ? inPlace(record) : undefined;
  return adr ? mergeCopy(record, adr, inPlace) : record;
}

export const copyAmong = (log: MemoryRecord[], adr: MemoryRecord): MemoryRecord | undefined =>
  log.find((record) => record.source && adrKeys(record).some((key) => adrKeys(adr).includes(key)));
