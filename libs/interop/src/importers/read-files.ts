import { describeJsonError, plainCharacters } from '@issueops/records';
import { type Place, placesOf } from '../adr/layout';
import { asMarkdown } from '../adr/other-markup';
import { outlineOf } from '../adr/outline';
import { type AdrFile, readAdrFile } from '../adr/read-file';
import { isSidecar, mayHoldAdr } from '../adr/file-names';
import { skipperOf } from '../adr/skipping';
import { adrReadings } from './adr';
import { readDecisionsJson } from './decisions-json';
import type { JsonImporter, ParsedFile, SourceFile } from './importer';
import { readOwnAdr } from './own-adr';
import { readOwnJson } from './own-json';
import { readPendingDecisions } from './pending-decisions';

const JSON_IMPORTERS: JsonImporter[] = [readOwnJson, readPendingDecisions, readDecisionsJson];
const MAX_ADR_CHARS = 1_000_000;
const FORMATS = 'an ADR, a decisions.json, a pending-decisions file or an issueops export';

const NOT_UTF8 = 'Some of it is not UTF-8 and was read as \uFFFD. Save it as UTF-8 and import it again.';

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

function readFile(file: SourceFile, place: Place, sidecar: string | undefined, now: string): ParsedFile | AdrFile {
  const text = file.text.trim();
  if (!text) throw new Error('It is empty.');
  if (text.includes('\0')) throw new Error('It is not text. Save it as UTF-8.');
  if (/^\{\s*["}]/.test(text) || (/\.json$/i.test(file.name) && !text.startsWith('#'))) return readJson(file, now);
  if (isSidecar(file.name) || (!mayHoldAdr(file.name) && !/^(?:#{1,2} \S|={3,}\s*$)/m.test(text)))
    throw new UnknownFormat(`It is not ${FORMATS}.`);
  if (text.length > MAX_ADR_CHARS) throw new Error('It is over 1,000,000 characters, the limit for one ADR. Split it.');
  // Pasted text has no-break spaces where Markdown needs real ones. Our own export is kept to the letter.
  const plain = /^issueops:/m.test(text) ? text : plainCharacters(text).replaceAll('\u00A0', ' ');
  const outline = outlineOf(asMarkdown(file.name, plain));
  if (outline.frontMatter.issueops) return readOwnAdr(outline, file.path);
  return readAdrFile(file.name, outline, place, sidecar);
}

/** Reads each file, detecting the format from its content. A bad file does not stop the rest. */
export function readFiles(files: SourceFile[], now: string): FilesRead {
  const result: FilesRead = { readings: [], failures: [], remarks: [], skipped: [] };
  const names = files.map(({ name }) => name).filter(mayHoldAdr);
  const placeOf = placesOf(names);
  const texts = new Map(files.map(({ name, text }) => [name, text]));
  const sidecars = new Set(names.map((name) => placeOf(name).sidecar));
  const readings = new Map<SourceFile, ParsedFile>();
  const adrFiles = new Map<SourceFile, AdrFile>();
  const skip = ({ path }: SourceFile, reason: string) => result.skipped.push({ path, reason });

  for (const file of files.filter(({ name }) => !sidecars.has(name))) {
    const place = placeOf(file.name);
    const isOptional = file.isNamed === false && mayHoldAdr(file.name);
    if (isOptional && (place.kind === 'a template' || place.kind === 'not a decision' || isSidecar(file.name))) {
      skip(file, isSidecar(file.name) ? 'not a decision' : place.kind);
      continue;
    }
    try {
      const read = readFile(file, place, texts.get(place.sidecar ?? ''), now);
      if ('adrs' in read) adrFiles.set(file, read);
      else readings.set(file, read);
    } catch (error) {
      if (isOptional && place.kind !== 'record' && place.kind !== 'other') skip(file, place.kind);
      else result.failures.push({ file, message: (error as Error).message, isUnknown: error instanceof UnknownFormat });
    }
  }

  const reasonToSkip = skipperOf([...adrFiles.values()]);
  for (const [file, read] of adrFiles) {
    const reason = file.isNamed === false && reasonToSkip(read);
    if (!reason) continue;
    skip(file, reason);
    adrFiles.delete(file);
  }

  const adrs = adrReadings(adrFiles, now);
  for (const file of files) {
    const reading = readings.get(file) ?? adrs.get(file);
    if (!reading) continue;
    result.readings.push(reading);
    const garbled = !reading.isCopy && file.text.includes('\uFFFD') ? [NOT_UTF8] : [];
    for (const message of [...(reading.remarks ?? []), ...garbled]) result.remarks.push({ path: file.path, message });
  }
  return result;
}
