import { posix } from 'node:path';
import { covers } from '@issueops/records';
import type { Project } from '../facts/project';

const WILDCARD = /[*?{]/;

export interface KnownFiles {
  /** The repository's files, if they were listed. */
  files: readonly string[] | undefined;
  /** Those that the conversation shows edited, which may be too new for that list. */
  edited: string[];
}

/** Resolves a path that a model gave to one from the repository's root. Null if it matches nothing, or is ambiguous. */
export function repositoryPath(given: string, project: Project, { files, edited }: KnownFiles): string | null {
  const path = projectPath(given, project);
  if (path === null) return null;
  const isCovered = (file: string): boolean => covers(path, file);
  if (edited.some(isCovered) || files?.some(isCovered)) return path;
  const amongEdited = completions(path, edited);
  const found = amongEdited.length > 0 ? amongEdited : completions(path, files ?? []);
  if (found.length === 1) return found[0] ?? null;
  return files === undefined && found.length === 0 ? path : null;
}

/** Each way of putting folders before `path` so that it covers one of the files. */
function completions(path: string, files: readonly string[]): string[] {
  const [first = ''] = path.split('/');
  if (WILDCARD.test(first)) return [];
  const found = new Set<string>();
  for (const file of files) {
    for (let at = file.indexOf(`/${first}`); at !== -1; at = file.indexOf(`/${first}`, at + 1)) {
      if (covers(path, file.slice(at + 1))) found.add(file.slice(0, at + 1) + path);
    }
  }
  return [...found];
}

/** The transcript may come from another system, so both Windows and POSIX paths are accepted everywhere. */
function projectPath(path: string, project: Project): string | null {
  const whole = posix.normalize(path.replaceAll('\\', '/').replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, ''));
  const inside = project.locate(whole)?.relative;
  const relative = inside ? inside + (whole.endsWith('/') ? '/' : '') : whole;
  return /^(?:$|\.\/?$|[/~]|\.\.(?:\/|$)|[a-z]+:)/i.test(relative) ? null : relative;
}
