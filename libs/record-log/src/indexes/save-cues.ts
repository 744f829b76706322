import { cueLine, signatureOf } from '@issueops/recall';
import { fixedPart, type MemoryRecord } from '@issueops/records';
import type { Cue } from '@issueops/store';
import { defaultStateDir, type Project } from '@issueops/workspace';
import { isInForce } from '../read/record-log';
import { cueTableOf, FIXES_KEY } from './cue-table';

/** Every file hook under a folder reads its cues, so only the newest are kept. `why` shows them all. */
const MAX_PER_FOLDER = 30;

/** Indexes the records that can come up unasked: by the folder or file that they cover, or by the error that they cure. */
export function saveCues(project: Project, records: MemoryRecord[]): void {
  const byKey = new Map<string, Cue[]>();
  const add = (key: string, record: MemoryRecord, when: string[], most = Infinity): void => {
    const cues = byKey.get(key) ?? [];
    if (!when.length || cues.length >= most) return;
    cues.push({ id: record.id, when, line: cueLine(record) });
    byKey.set(key, cues);
  };
  for (const record of records.filter(isInForce).reverse()) {
    if (record.kind === 'fix') add(FIXES_KEY, record, signatureOf(record.error ?? ''));
    if (record.kind !== 'decision' && record.kind !== 'directive') continue;
    for (const key of new Set(record.paths.map(fixedPart))) {
      const globs = record.paths.filter((glob) => fixedPart(glob) === key);
      add(key, record, globs, MAX_PER_FOLDER);
    }
  }
  // A table left in the default folder would answer for this one.
  if (project.state.path !== defaultStateDir(project.checkout)) cueTableOf(project.checkout).remove();
  cueTableOf(project.checkout, project.state).save(byKey);
}
