import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { projectFolder } from '@issueops/escalation';
import { describeTranscript } from '@issueops/extractor';
import {
  errorMessage,
  findCheckout,
  git,
  type GitContext,
  isInside,
  realPath,
  type Workspace,
} from '@issueops/workspace';

/** Every work tree of this repository, removed ones too while git remembers them. */
export function workTrees({ checkout, env }: GitContext): string[] {
  const listed = git(checkout.root, env, ['worktree', 'list', '--porcelain'])?.match(/(?<=^worktree ).+/gm) ?? [];
  return [...new Set([checkout.root, checkout.mainRoot, ...listed])];
}

/** Returns a test of whether a session that ran in a folder was working on this repository. */
export function repositoryMatcher(workspace: Workspace, roots: string[]): (cwd: string | null) => boolean {
  const remembered = workspace.settings.stateDir ? [] : workspace.sessions.all().flatMap(({ cwd }) => cwd ?? []);
  return (cwd) => {
    if (!cwd) return false;
    if (existsSync(cwd)) return findCheckout(cwd, workspace.env)?.commonDir === workspace.checkout.commonDir;
    return [...roots, ...remembered].some((root) => isInside(root, cwd));
  };
}

const isTranscriptName = (name: string): boolean => /\.jsonl$/i.test(name) || /execution.*\.json$/i.test(name);

/** Subagents talk to Claude and not to the user, so their folders are skipped. */
function transcriptsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory())
      return ['subagents', 'node_modules', '.git'].includes(entry.name) ? [] : transcriptsUnder(path);
    return isTranscriptName(entry.name) ? path : [];
  });
}

/** Claude Code names a transcript folder after the session's path, lossily, so each transcript's cwd is checked too. */
function ownTranscripts(workspace: Workspace, roots: string[]): string[] {
  const isOurs = repositoryMatcher(workspace, roots);
  const folders = roots.map((root) => projectFolder(root, workspace.env));
  const projects = dirname(folders[0] ?? '');
  // On Windows and macOS the path is spelled as it was typed, such as `c:` for `C:`.
  const keys = folders.map((folder) => basename(folder).slice(0, 200).toLowerCase());
  const filed = (existsSync(projects) ? readdirSync(projects, { withFileTypes: true }) : [])
    .filter((entry) => entry.isDirectory() && keys.some((key) => entry.name.toLowerCase().startsWith(key)))
    .flatMap(({ name }) => transcriptsUnder(join(projects, name)));
  const seen = workspace.sessions.all().flatMap(({ transcript_path: path }) => (path && existsSync(path) ? path : []));
  return [...filed, ...seen].filter((path) => {
    try {
      return isOurs(describeTranscript(path).cwd);
    } catch {
      // Mining it will fail too, and say why.
      return true;
    }
  });
}

/** The files to mine, oldest first, so that a later reversal can name what it reverses. */
export function findTranscripts(
  workspace: Workspace,
  paths: string[],
  roots: string[],
  since?: string,
): { files: string[]; problems: string[] } {
  const problems: string[] = [];
  const named = paths.flatMap((typed) => {
    const path = resolve(workspace.cwd, typed);
    const skip = (why: string): string[] => {
      problems.push(`${typed} ${why}`);
      return [];
    };
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats) return skip('does not exist. Check the path.');
      if (stats.isFile()) return [path];
      if (!stats.isDirectory()) return skip('is a pipe or a device. Save the transcript to a file, and name that.');
      const found = transcriptsUnder(path);
      return found.length ? found : skip('holds no .jsonl transcript.');
    } catch (error) {
      return skip(`could not be read: ${errorMessage(error)}`);
    }
  });
  const files = [...new Set((paths.length ? named : ownTranscripts(workspace, roots)).map(realPath))]
    .map((path) => ({ path, changed: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now() }))
    .filter(({ changed }) => !since || changed >= Date.parse(since))
    .sort((a, b) => a.changed - b.changed);
  return { files: files.map(({ path }) => path), problems };
}
