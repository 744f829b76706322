import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RULES_FILE } from '@issueops/issue-lint';
import { readText } from '@issueops/workspace';
import { WORKFLOWS } from '../init/workflow-files';

function mentions(path: string, pattern: RegExp): boolean {
  try {
    return pattern.test(readText(path, 10));
  } catch {
    return false;
  }
}

/** The files of a work tree that set issueops up or hold its text. They are the team's, so they are only named. */
export function workTreeFiles(root: string): string[] {
  const holding = (names: string[], pattern: RegExp): string[] =>
    names.map((name) => join(root, name)).filter((path) => mentions(path, pattern));
  const rules = join(root, dirname(RULES_FILE));
  const folder = dirname(WORKFLOWS.lint.path);
  const hasWorkflows = existsSync(join(root, folder)) && statSync(join(root, folder)).isDirectory();
  const workflows = hasWorkflows ? readdirSync(join(root, folder)).map((name) => join(folder, name)) : [];
  // A fork of the Action can have any name, so the files that `init` writes are also known by their modes.
  const written = Object.values(WORKFLOWS).map(({ path }) => path);
  const files = new Set([
    ...(existsSync(rules) ? [rules] : []),
    ...holding(['.claude/settings.json', '.claude/settings.local.json'], /"issueops["@.]/i),
    ...holding(workflows, /uses:.*issueops/i),
    ...holding(written, /^\s*mode: (?:lint|pr|brief|capture)\s*$/m),
    ...holding(['CLAUDE.md', 'AGENTS.md'], /<!-- issueops:begin -->/),
  ]);
  return [...files];
}
