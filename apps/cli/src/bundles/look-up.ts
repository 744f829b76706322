// Loading the whole program costs more than a search. So a plain `search` or `why` is answered here, and whatever else
// is asked, or is wrong, goes to the program, which has the help and the error messages.

import { parseArgs } from 'node:util';
import { searchRecords } from '@issueops/lookup';
import { cachedWorkspace, findProject, UsageError, type Workspace } from '@issueops/workspace';
import { DEFAULT_LIMIT, printHits, printRecordsAbout, remarkOnGaps } from '../look-up';
import { remark } from '../output';

function plainLookUp(args: string[]): ((workspace: Workspace) => void) | null {
  const options = { json: { type: 'boolean' }, limit: { type: 'string' } } as const;
  let parsed;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch {
    return null;
  }
  const { values, positionals } = parsed;
  const [command, ...words] = positionals;
  const subject = words.join(' ');
  if (!subject.trim()) return null;
  if (command === 'why' && words.length === 1 && values.limit === undefined)
    return (workspace) => printRecordsAbout(workspace, subject, values);
  const { limit = String(DEFAULT_LIMIT) } = values;
  if (command === 'search' && /^[1-9]\d{0,8}$/.test(limit))
    return (workspace) => printHits(searchRecords(workspace, subject.trim(), { limit: Number(limit) }), values);
  return null;
}

function answered(args: string[]): boolean {
  const answer = plainLookUp(args);
  try {
    const project = answer && findProject(process.cwd(), process.env);
    const workspace = project && !project.errors.length && cachedWorkspace(project);
    if (!answer || !workspace) return false;
    answer(workspace);
    remark(...workspace.warnings);
    remarkOnGaps(workspace);
    return true;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

export async function run(argv: string[]): Promise<void> {
  if (!answered(argv.slice(2))) await (await import('../bundles/commands')).run(argv);
}
