import {
  isExportedAdr,
  renderAdrs,
  renderAgentsBlock,
  renderDecisionsJson,
  renderJson,
  renderMarkdown,
  renderMermaid,
  withAgentsBlock,
} from '@issueops/interop';
import { confirmedEntries, withCodeMarks } from '@issueops/record-log';
import { type Entry, fold, type IssueKey, type MemoryRecord } from '@issueops/records';
import { isInside, keyOf, readText, realPath, UsageError, type Workspace } from '@issueops/workspace';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { renderPage } from './render-page';
import { type ExportedFile, statOf, writeIfChanged } from './write-file';

export const EXPORT_FORMATS = ['json', 'adr', 'decisions-json', 'markdown', 'mermaid', 'html', 'agents-md'] as const;

export interface ExportOptions {
  format: (typeof EXPORT_FORMATS)[number];
  output?: string;
  issue?: IssueKey;
  dryRun?: boolean;
}

export type Exported = { text: string } | { files: ExportedFile[] };

const isLink = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** A symlink in the repository can point anywhere, so a default path must resolve to somewhere inside it. */
function pathInRepository(root: string, name: string): string {
  const path = join(root, name);
  if (isInside(root, realPath(path)) && (existsSync(path) || !isLink(path))) return path;
  throw new UsageError(
    `${name} is a link that is broken or leads out of the repository. Name the place with --output.`,
  );
}

function exportAdrs(root: string, records: MemoryRecord[], options: ExportOptions): ExportedFile[] {
  const folder = options.output ? resolve(options.output) : pathInRepository(root, 'docs/adr');
  return renderAdrs(records).map(({ name, text }) => {
    const path = join(folder, name);
    const there = lstatSync(path, { throwIfNoEntry: false });
    const isOurs = !there || (there.isFile() && isExportedAdr(readText(path)));
    return isOurs ? writeIfChanged(path, Buffer.from(text), options) : { path, outcome: 'refused' };
  });
}

function exportAgentsBlock(root: string, records: MemoryRecord[], options: ExportOptions): ExportedFile {
  const read = (path: string): string => (existsSync(path) ? readFileSync(path, 'latin1') : '');
  const present = ['CLAUDE.md', 'AGENTS.md'].filter((name) => existsSync(join(root, name)));
  const marked = (name: string): boolean => read(pathInRepository(root, name)).includes('<!-- issueops:begin -->');
  const path = options.output
    ? resolve(options.output)
    : pathInRepository(root, present.find(marked) ?? present[0] ?? 'AGENTS.md');
  let text: string;
  try {
    text = withAgentsBlock(read(path), Buffer.from(renderAgentsBlock(records)).toString('latin1'));
  } catch (cause) {
    throw new Error(`${path} was not changed. ${(cause as Error).message}`, { cause });
  }
  return writeIfChanged(path, Buffer.from(text, 'latin1'), options);
}

function checkOutput({ format, output }: ExportOptions): void {
  if (output === '-' && format === 'adr')
    throw new UsageError('ADRs are one file each, so they cannot be printed. Name a folder.');
  if (!output || output === '-') return;
  const isFolder = statOf(resolve(output))?.isDirectory();
  if (format === 'adr' && isFolder === false) throw new UsageError(`${output} is a file. Give --output a folder.`);
  if (format !== 'adr' && isFolder) throw new UsageError(`${output} is a folder. Give --output a file.`);
}

/** Writes out the records that this machine holds. It makes no request. */
export function exportRecords(workspace: Workspace, options: ExportOptions): Exported {
  checkOutput(options);
  const { format, output } = options;
  const { root } = workspace.checkout;
  const issue = options.issue && keyOf(workspace.cache, options.issue);
  const log = (): Entry[] => confirmedEntries(workspace);
  const records = (): MemoryRecord[] => fold(log()).filter((record) => !issue || record.issue === issue);
  // Formats for people to read show current paths. Formats that can be imported keep the paths as recorded.
  const marked = (): MemoryRecord[] => withCodeMarks(workspace, records());
  if (format === 'adr') return { files: exportAdrs(root, records(), options) };
  if (format === 'agents-md' && output === '-') return { text: renderAgentsBlock(marked()) };
  if (format === 'agents-md') return { files: [exportAgentsBlock(root, marked(), options)] };
  const text = {
    json: () => renderJson(log(), issue),
    'decisions-json': () => renderDecisionsJson(records()),
    markdown: () => renderMarkdown(marked()),
    mermaid: () => renderMermaid(marked()),
    html: () => renderPage(workspace, issue),
  }[format]();
  if (!output || output === '-') return { text };
  return { files: [writeIfChanged(resolve(output), Buffer.from(`${text}\n`), options)] };
}
