import { type Entry, type MemoryRecord, refOf } from '@issueops/records';
import { z } from 'zod';
import { endingOf } from '../foreign-entry';
import { JSON_VERSION, portable, wrongField } from '../own-format';
import { checked, type JsonImporter } from './importer';

const items = z.array(z.record(z.string(), z.unknown()));
const schema = z.object({ version: z.int().positive(), records: items, amendments: items.default([]) });

function entryAt(list: string, value: Record<string, unknown>, at: number): Entry {
  const entry = portable(value);
  if (entry) return entry;
  throw new Error(`${list}.${at}.${wrongField(value)} is missing or wrong. Fix it, or export the file again.`);
}

/** What `export --format json` writes. */
export const readOwnJson: JsonImporter = (json) => {
  if (json.format !== 'issueops') return null;
  if (typeof json.version === 'number' && json.version > JSON_VERSION)
    throw new Error('A newer issueops wrote it. Update this one to read it.');
  const file = checked(schema, json, 'an issueops export');
  const records = file.records.map((value, at) => entryAt('records', value, at));
  const amendments = file.amendments.map((value, at) => entryAt('amendments', value, at));
  const present = new Set(records.map(refOf));
  // In an export of one issue, the record that superseded another may be missing. The old one must not become active again.
  const endings = records.flatMap((entry, at) => {
    const { status, supersededBy } = file.records[at] as Partial<MemoryRecord>;
    const successor = status === 'superseded' && supersededBy?.ref;
    return successor && !present.has(successor) ? endingOf(entry, 'archived', `Superseded by ${successor}`) : [];
  });
  return { entries: [...records, ...amendments, ...endings], isCopy: true };
};
