import { join } from 'node:path';
import { planImport, readSources, type SourceFile } from '@issueops/interop';
import { count } from '@issueops/recall';
import { fold, isProposed, type MemoryRecord, plainCharacters, redact, type Target } from '@issueops/records';
import { writeIndexFile } from '@issueops/store';
import { errorMessage, readText, type Workspace } from '@issueops/workspace';
import { type AdrContext, adrFiles, type AdrFiles } from '../read/adr-files';
import { adrIndexName, type AdrSummary, areAdrsIndexed, unsavedAdrIndexes } from './adr-index';
import { encode } from './saved-index';
import { SEARCH_INDEX } from './search-index';

type Context = AdrContext & Pick<Workspace, 'secrets'>;

const NO_DATE = new Date(0).toISOString();
const MAX_MEGABYTES = { file: 4, all: 50 };

/** `adr/` keeps these refs apart from those of the state issue, which can be written to. */
const adrRef = (ref: string): string => ref.replace(/^repo\//, 'adr/');
const inPlace = <T extends Target>(target: T): T => ({ ...target, ref: adrRef(target.ref) });

const asAdr = (record: MemoryRecord): MemoryRecord => ({
  ...inPlace(record),
  delivery: 'file',
  status: record.status === 'active' && isProposed(record) ? 'proposed' : record.status,
  links: record.links.map(inPlace),
  supersededBy: record.supersededBy && inPlace(record.supersededBy),
  ...(record.createdAt === NO_DATE && { undated: true }),
});

function readFiles(root: string, { places, files, bytes }: AdrFiles, failures: string[]): SourceFile[] {
  if (bytes > MAX_MEGABYTES.all * 2 ** 20) {
    failures.push(`The ADRs are over ${MAX_MEGABYTES.all} MB, so none is read. Name fewer in issueops.adr.paths.`);
    return [];
  }
  return files.toSorted().flatMap((path) => {
    try {
      const text = readText(join(root, path), MAX_MEGABYTES.file);
      return { path, name: path.normalize('NFC'), text, isNamed: places.includes(path) };
    } catch (error) {
      failures.push(`${path}: ${errorMessage(error)}`);
      return [];
    }
  });
}

async function readAdrs(context: Context, found: AdrFiles): Promise<{ records: MemoryRecord[]; summary: AdrSummary }> {
  const { checkout, secrets } = context;
  const failures = [...found.problems];
  const read = await readSources(readFiles(checkout.root, found, failures), NO_DATE);
  // What `export --format adr` wrote is in the log already.
  const readings = read.readings.filter(({ isCopy }) => !isCopy);
  const { steps } = planImport(readings, { log: [], issue: 'repo', now: NO_DATE, secrets });
  const records = fold(steps.map(({ entry }) => entry)).flatMap((each) =>
    each.kind === 'decision' ? asAdr(each) : [],
  );
  const summary = {
    total: records.length,
    inForce: records.filter(({ status }) => status === 'active').length,
    failures: [...failures, ...read.failures.map(({ file, message }) => `${file.path}: ${redact(message, secrets)}`)],
    remarks: read.remarks.map(({ path, message }) => ({ path, message: redact(message, secrets) })),
    skipped: read.skipped,
  };
  return { records, summary };
}

/**
 * Reads the ADRs again if any has changed. All are read, since one can end another. It loads the Markdown parser.
 * Each bundle has its own `unsavedAdrIndexes`, so a caller in another bundle passes its own.
 */
export async function indexAdrs(context: Context, unsaved = unsavedAdrIndexes): Promise<void> {
  const found = adrFiles(context, { again: true });
  if (areAdrsIndexed(context)) return;
  const { records, summary } = await readAdrs(context, found);
  const content = new Map([
    ['stamp', encode(found.stamp)],
    ['summary', encode(summary)],
    ['records', encode(records)],
    ...SEARCH_INDEX.build(records),
  ]);
  const { state } = context;
  try {
    writeIndexFile(state, adrIndexName(context), content);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    unsaved.set(found.stamp, content);
  }
  const [first, ...others] = summary.failures;
  const more = others.length
    ? ` \`issueops doctor\` names ${count(others.length, 'other problem')} with the ADRs.`
    : '';
  if (first) state.problems.add(plainCharacters(first + more));
}
