import { type Entry, describeJsonError, refOf } from '@issueops/records';
import { readAdr } from './adr';
import { readDecisionsJson } from './decisions-json';
import type { JsonImporter, ParsedFile, SourceFile } from './importer';
import { readOwnJson } from './own-json';
import { readPendingDecisions } from './pending-decisions';

const JSON_IMPORTERS: JsonImporter[] = [readOwnJson, readPendingDecisions, readDecisionsJson];
const MAX_ADR_CHARS = 1_000_000;
const FORMATS = 'a Markdown ADR, a decisions.json, a pending-decisions file or an issueops export';

const NOT_UTF8 = 'Some of it is not UTF-8 and was read as \uFFFD. Save it as UTF-8 and import it again.';

const NOT_A_RECORD = /(?:^|\/)_?(?:readme|index|toc|summary|changelog|contributing|license)(?:\.[\w-]+)?\.\w+$|\.ya?ml$/i;
const TEMPLATE = /(?:^|\/)_?(?:(?:m?adr|decision|record|n+|x+)[-_.])*template(?:[-_](?:bare|minimal|short|long|full))*\.\w+$/i;

class UnknownFormat extends Error {}

export interface FilesRead {
  readings: ParsedFile[];
  remarks: { path: string; message: string }[];
  failures: { file: SourceFile; message: string; isUnknown: boolean }[];
  /** Files that were only found in a folder and hold no decision. `reason` is a noun phrase, such as "a template". */
  skipped: { path: string; reason: string }[];
}

function readJson(file: SourceFile, now: string): ParsedFile {
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(file.text.trim()) as typeof json;
  } catch (cause) {
    throw new Error(`It is not valid JSON (${describeJsonError(file.text, cause)}). Fix it and import it again.`, {
      cause,
    });
  }
  for (const importer of JSON_IMPORTERS) {
    const reading = typeof json === 'object' && json && importer(json, file, now);
    if (reading) return reading;
  }
  throw new UnknownFormat(`It is not ${FORMATS}.`);
}

function readFile(file: SourceFile, now: string): ParsedFile {
  const text = file.text.trim();
  if (!text) throw new Error('It is empty.');
  if (text.includes('\0')) throw new Error('It is not text. Save it as UTF-8.');
  if (/^\{\s*["}]/.test(text) || (/\.json$/i.test(file.name) && !text.startsWith('#'))) return readJson(file, now);
  if (!/\.(?:md|markdown|mdx)$/i.test(file.name) && !/^(?:#{1,2} \S|={3,}\s*$)/m.test(text))
    throw new UnknownFormat(`It is not ${FORMATS}.`);
  if (text.length > MAX_ADR_CHARS) throw new Error('It is over 1,000,000 characters, the limit for one ADR. Split it.');
  return readAdr(file, now);
}

/** Turns "superseded by" and "supersedes" into links between ADRs of one folder, named by file or by number. */
function linkSuccessors(read: { name: string; reading: ParsedFile }[]): void {
  const byName = new Map<string, ParsedFile | null>();
  const folderOf = (name: string) => name.slice(0, name.lastIndexOf('/') + 1);
  for (const { name, reading } of read) {
    const base = name.slice(folderOf(name).length).toLowerCase();
    const number = /^(?:adr\W?)?(\d+)/.exec(base)?.[1];
    for (const key of [base, ...(number ? [Number(number)] : [])].map((each) => folderOf(name) + each))
      byName.set(key, byName.has(key) ? null : reading);
  }
  const link = (newer?: ParsedFile | null, older?: ParsedFile | null): void => {
    const [from, to] = [newer, older].map((each): Entry | undefined => each?.entries[0]);
    if (!older || !from || !to || from === to) return;
    if (!from.links.some(({ id }) => id === to.id))
      from.links.push({ relation: 'supersedes', id: to.id, ref: refOf(to) });
    // The link ends it, so it need not be archived.
    older.entries = [to];
  };
  for (const { name, reading } of read) {
    for (const key of reading.succession?.supersedes ?? []) link(reading, byName.get(folderOf(name) + key));
    for (const key of reading.succession?.supersededBy ?? []) link(byName.get(folderOf(name) + key), reading);
  }
}

/** Reads each file, detecting the format from its content. A bad file does not stop the rest. */
export function readFiles(files: SourceFile[], now: string): FilesRead {
  const failures: FilesRead['failures'] = [];
  const remarks: FilesRead['remarks'] = [];
  const skipped: FilesRead['skipped'] = [];
  const read = files.flatMap((file) => {
    if (file.isNamed === false && (NOT_A_RECORD.test(file.name) || TEMPLATE.test(file.name))) {
      skipped.push({ path: file.path, reason: 'a README or template' });
      return [];
    }
    try {
      const reading = readFile(file, now);
      const garbled = !reading.isCopy && file.text.includes('\uFFFD') ? [NOT_UTF8] : [];
      for (const message of [...(reading.remarks ?? []), ...garbled]) remarks.push({ path: file.path, message });
      return { name: file.name, reading };
    } catch (error) {
      failures.push({ file, message: (error as Error).message, isUnknown: error instanceof UnknownFormat });
      return [];
    }
  });
  linkSuccessors(read.filter(({ reading }) => reading.succession));
  return { readings: read.map(({ reading }) => reading), failures, remarks, skipped };
}
