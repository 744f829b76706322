import { join, resolve } from 'node:path';
import type { Env } from '@issueops/github';
import { isObject } from '@issueops/records';
import { type Json, StateFolder } from '@issueops/store';
import { errorMessage, isMissingPackage } from '../errors';
import { type Checkout, isInside, realPath } from '../git/checkout';
import { homeOf, type SettingsFile, settingsFiles } from './files';
import { KEYS, nearestSetting, SETTING_NAMES, settingCalled, type SettingName, type Settings } from './keys';
import { readSettingsFile } from './read-file';

export interface Configuration {
  settings: Settings;
  /** Settings that were ignored. */
  warnings: string[];
  /** Unreadable files and values. Any of them turns off publishing and spending, which it might have forbidden. */
  errors: string[];
  /** The repository's own files have an `issueops` key. */
  configured: boolean;
  /** `autoCapture` was set in this clone's local settings. Sharing in a public repository requires that. */
  captureChosenHere: boolean;
  /** Claude Code's own settings for its memory. */
  autoMemory: { enabled: boolean; directory?: string };
}

const shown = (value: unknown): string => JSON.stringify(value).slice(0, 60);

function* leaves(object: Json, prefix = ''): Generator<[string, unknown]> {
  for (const [key, value] of Object.entries(object)) {
    const name = prefix + key;
    if (isObject(value) && !settingCalled(name) && !prefix) yield* leaves(value, `${name}.`);
    else yield [name, value];
  }
}

/** `${CLAUDE_PROJECT_DIR}` is the main checkout's root, so that hooks, terminals and worktrees agree on one folder. */
function expand(path: string, { mainRoot }: Checkout, env: Env): string {
  const expanded = path
    .replace(/\$\{CLAUDE_PROJECT_DIR\}|\$CLAUDE_PROJECT_DIR\b/g, () => mainRoot)
    .replaceAll('\\', '/');
  return realPath(expanded.startsWith('~/') ? join(homeOf(env), expanded.slice(2)) : resolve(mainRoot, expanded));
}

/** Whether a value could spend, publish or redirect, which a cloned repository must not be able to do. */
function isPrivileged(name: SettingName, value: unknown, settings: Settings, checkout: Checkout): boolean {
  if (name === 'publish') return value === 'auto' || (value === 'ask' && settings.publish === 'never');
  if (name === 'fallbackSummary') return value === true && !settings.fallbackSummary;
  if (name === 'repo') return String(value).split('/').length > 2;
  if (name === 'stateDir')
    return ![checkout.mainRoot, checkout.commonDir].some((folder) => isInside(folder, String(value)));
  return name === 'autoCapture' || name.startsWith('extract.');
}

/** The state folder gets a .gitignore of `*`, which in someone else's folder would hide their files from git. */
function isTaken(folder: string, { mainRoot, commonDir }: Checkout): boolean {
  return (isInside(mainRoot, folder) || isInside(commonDir, folder)) && new StateFolder(folder).isSomeoneElses();
}

function applyFile(configuration: Configuration, ours: Json, file: SettingsFile, checkout: Checkout, env: Env): void {
  const { settings, warnings, errors } = configuration;
  for (const [typed, raw] of leaves(ours)) {
    const name = settingCalled(typed);
    if (!name) {
      const nearest = `issueops.${nearestSetting(typed)}`;
      warnings.push(`${file.path}: ${shown(`issueops.${typed}`)} is not a setting. Did you mean ${nearest}?`);
      continue;
    }
    const read = raw === null ? KEYS[name].fallback : KEYS[name].read(raw);
    const value = name === 'stateDir' && typeof read === 'string' ? expand(read, checkout, env) : read;
    if (value === undefined) {
      errors.push(`${file.path}: issueops.${name} must be ${KEYS[name].expected}, not ${shown(raw)}.`);
    } else if (value !== null && isPrivileged(name, value, settings, checkout) && !file.isOwn()) {
      warnings.push(
        `${file.path}: issueops.${name} ${shown(raw)} is ignored, because a repository's own files may not set that. ` +
          'Put it in your user settings or in an untracked .claude/settings.local.json.',
      );
    } else if (name === 'stateDir' && typeof value === 'string' && isTaken(value, checkout)) {
      errors.push(`${file.path}: issueops.stateDir ${shown(raw)} holds other files. Choose a folder of its own.`);
    } else {
      Object.assign(settings, { [name]: value });
      if (name === 'autoCapture') configuration.captureChosenHere = file.layer === 'local';
    }
  }
}

/** What a file holds under `issueops`, and under top-level keys such as "issueops.publish", as the docs write them. */
function ourPart(all: Json): Json | undefined {
  let ours: Json | undefined;
  for (const [key, value] of Object.entries(all)) {
    const name = key.toLowerCase();
    if (name.startsWith('issueops.')) ours = { ...ours, [key.slice('issueops.'.length)]: value };
    if (name !== 'issueops') continue;
    if (!isObject(value)) throw new Error('"issueops" must be an object, such as {"publish": "never"}');
    ours = { ...ours, ...value };
  }
  return ours;
}

export function readSettings(checkout: Checkout, cwd: string, env: Env): Configuration {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, KEYS[name].fallback])) as Settings;
  const configuration: Configuration = {
    settings,
    warnings: [],
    errors: [],
    configured: false,
    captureChosenHere: false,
    autoMemory: { enabled: true },
  };
  for (const file of settingsFiles(checkout, cwd, env)) {
    try {
      const all = readSettingsFile(file.path, env);
      if (typeof all.autoMemoryEnabled === 'boolean') configuration.autoMemory.enabled = all.autoMemoryEnabled;
      if (typeof all.autoMemoryDirectory === 'string') configuration.autoMemory.directory = all.autoMemoryDirectory;
      // The user's file is read first, so every `issueops` key wins over the option.
      if (file.layer === 'user' && isObject(all.option)) applyFile(configuration, all.option, file, checkout, env);
      const ours = ourPart(all);
      if (!ours) continue;
      const isIgnored = Object.keys(ours).join().toLowerCase() === 'autocapture' && !file.isOwn();
      configuration.configured ||= file.layer !== 'user' && !isIgnored;
      applyFile(configuration, ours, file, checkout, env);
    } catch (error) {
      const fix = isMissingPackage(error) ? '' : '. Fix the file.';
      configuration.errors.push(`${file.path} cannot be read as JSON settings: ${errorMessage(error)}${fix}`);
    }
  }
  if (configuration.errors.length) settings.publish = 'never';
  // A CI run may be repeating text from an untrusted author, so it makes no unconfirmed records.
  if (configuration.errors.length || env.GITHUB_ACTIONS === 'true') settings.autoCapture = 'off';
  return configuration;
}
