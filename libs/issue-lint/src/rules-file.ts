import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';
import { compileRules, type RuleSet } from '@issueops/rules';
import type { Json, StateFolder } from '@issueops/store';
import { readText } from '@issueops/workspace';

export const RULES_FILE = '.claude-issueops/issue-rules.yaml';
export const TEMPLATES = '.github/ISSUE_TEMPLATE';
const MAX_MEGABYTES = 1;
/** Raise it when the compiled form changes, since a release can be installed over another. */
const COMPILED_FORMAT = 2;

export type LoadedRules = { rules: RuleSet } | { errors: string[] };

const isCached = (value: Json): value is Json & { cacheKey: string; rules: RuleSet } =>
  value.checksum === derivedId(JSON.stringify(value.rules));

/** Null for anything but an ordinary file of a sane size: reading a pipe or a device could hang. */
export function readSmallFile(path: string): string | null {
  try {
    return readText(path, MAX_MEGABYTES);
  } catch {
    return null;
  }
}

export function readTemplates(root: string): { name: string; text: string }[] {
  const folder = join(root, TEMPLATES);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];
  return names.flatMap((name) => {
    const text = /\.(md|ya?ml)$/i.test(name) ? readSmallFile(join(folder, name)) : null;
    return text === null ? [] : { name, text };
  });
}

/** The rules file that the repository has, ending in .yaml or .yml. */
export const findRulesFile = (root: string): string | undefined =>
  [RULES_FILE, RULES_FILE.replace(/yaml$/, 'yml')].find((name) => existsSync(join(root, name)));

/** Null if there is no rules file. With `state`, the compiled rules are cached, since compiling loads two packages. */
export async function loadRules(root: string, state?: StateFolder): Promise<LoadedRules | null> {
  const file = findRulesFile(root);
  if (!file) return null;
  const text = readSmallFile(join(root, file));
  if (text === null)
    return { errors: [`${file}:1:1: It cannot be read, or is over 1 MB. Make it an ordinary, smaller file.`] };
  const templates = readTemplates(root);
  const cacheFile = `cache/rules-${derivedId(root)}.json`;
  // The folder changes with each installed version, whose compiler may differ.
  const cacheKey = JSON.stringify([COMPILED_FORMAT, __dirname, text, templates]);
  const cached = state?.readCache(cacheFile, isCached);
  if (cached?.cacheKey === cacheKey) return { rules: cached.rules };

  const template = (wanted: string): string | null =>
    templates.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.text ?? null;
  const names = templates.map(({ name }) => name);
  const compiled = await compileRules(text, template, names);
  if ('mistakes' in compiled)
    return { errors: compiled.mistakes.map(({ line, column, message }) => `${file}:${line}:${column}: ${message}`) };
  state?.writeCache(cacheFile, { cacheKey, ...compiled, checksum: derivedId(JSON.stringify(compiled.rules)) });
  return compiled;
}
