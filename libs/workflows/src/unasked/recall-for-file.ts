import { relative, resolve } from 'node:path';
import { covers } from '@issueops/records';
import { isInside, realPath } from '../place/checkout';
import type { Project } from '../place/project';
import { cueTableOf } from './cue-table';
import { type Listener, mention } from './mention';

/** The decisions and directives that cover a file, the most specific first. */
export function recallForFile(project: Project, listener: Listener, file: string): string | null {
  const { root } = project.checkout;
  const given = resolve(project.cwd, file);
  const full = given.startsWith(root) ? given : realPath(given);
  if (!isInside(root, full)) return null;
  const path = relative(root, full).replaceAll('\\', '/');
  const keys = [path];
  for (let end = path.length; end > 0;) keys.push(path.slice(0, (end = Math.max(0, path.lastIndexOf('/', end - 1)))));
  const cues = cueTableOf(project)
    .find(keys)
    .filter(({ when }) => when.some((glob) => covers(glob, path)));
  return cues.length ? mention(project, listener, 'Recorded for this file:', cues, 3) : null;
}
