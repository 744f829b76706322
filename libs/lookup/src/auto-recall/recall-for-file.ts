import { resolve, sep } from 'node:path';
import { cueTableOf } from '@issueops/record-log';
import { covers } from '@issueops/records';
import type { Cue, CueTable } from '@issueops/store';
import { type Checkout, type Env, findCheckout, findProject, realPath } from '@issueops/workspace';
import { type Listener, mention } from './mention';

/** The most specific first. */
function cuesFor(table: CueTable, { root }: Checkout, file: string): Cue[] {
  const full = file.startsWith(root + sep) ? file : realPath(file);
  if (!full.startsWith(root + sep)) return [];
  const path = full.slice(root.length + 1).replaceAll(sep, '/');
  const keys = [path];
  for (let end = path.length; end > 0;) keys.push(path.slice(0, (end = Math.max(0, path.lastIndexOf('/', end - 1)))));
  return table.find(keys).filter(({ when }) => when.some((glob) => covers(glob, path)));
}

/**
 * The decisions and directives that cover a file. This runs after every read and edit, and settings are half of its
 * cost, so they are read only if the table in the default folder has something to say, or is not there.
 */
export function recallForFile(cwd: string, env: Env, listener: Listener, file: string): string | null {
  const checkout = findCheckout(cwd, env);
  if (!checkout) return null;
  const usual = cueTableOf(checkout);
  if (usual.exists() && !cuesFor(usual, checkout, resolve(cwd, file)).length) return null;
  const project = findProject(cwd, env);
  if (!project?.settings.enabled) return null;
  const cues = cuesFor(cueTableOf(checkout, project.state), checkout, resolve(cwd, file));
  return mention(project, listener, 'Recorded for this file:', cues, 3);
}
