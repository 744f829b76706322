import { isUtf8 } from 'node:buffer';
import { existsSync, fchmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describeJsonError, isObject, parseObject } from '@issueops/records';
import { type Json, replaceFile } from '@issueops/store';
import { git, readText, UsageError, type Workspace } from '@issueops/workspace';
import { marketplaceIn, PLUGIN } from './client-plugins';
import type { Initialized } from './init-rules';
import { type MarketplaceSource, parseSource } from './marketplace-source';
import { findOrigin } from './origin';
import { pathToWrite } from './path-to-write';
import { setJson } from './set-json';

const SETTINGS = '.claude/settings.json';
const HOW_TO_NAME = 'Give --marketplace as owner/repo or a git URL, with #ref to pin a branch or tag.';

export interface TeamPlan {
  file: Initialized['files'][number];
  remarks: string[];
  save(): void;
}

/** The marketplace from which these settings enable the plugin. */
function enabledFrom({ enabledPlugins }: Json): string | undefined {
  const entries = Object.entries(isObject(enabledPlugins) ? enabledPlugins : {});
  return entries.flatMap(([id, isEnabled]) => (isEnabled === true && marketplaceIn(id)) || [])[0];
}

/** Whether the project's shared Claude Code settings enable the plugin. False if they cannot be read. */
export function isEnabledForTeam(root: string): boolean {
  try {
    return enabledFrom(parseObject(readText(join(root, SETTINGS), 10)) ?? {}) !== undefined;
  } catch {
    return false;
  }
}

function readSettingsText(path: string): { text: string; settings: Json } {
  const refuse = (fault: string): UsageError => new UsageError(`${SETTINGS} was left as it is: ${fault}`);
  const bytes = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  if (!isUtf8(bytes)) throw refuse('it is not UTF-8. Save it as UTF-8.');
  const text = bytes.toString();
  let settings: unknown;
  try {
    settings = JSON.parse(text.trim() || '{}');
  } catch (error) {
    throw refuse(`${describeJsonError(text, error)}. Fix the file.`);
  }
  if (!isObject(settings)) throw refuse('it holds no object. Fix the file.');
  for (const key of ['extraKnownMarketplaces', 'enabledPlugins'])
    if (!isObject(settings[key] ?? {})) throw refuse(`"${key}" must be an object. Fix the file.`);
  return { text, settings };
}

function namedSource(text: string): MarketplaceSource {
  const source = parseSource(text);
  if (source) return source;
  // The text is not repeated, because it may hold a password.
  throw new UsageError(
    `--marketplace must name a repository that teammates can clone: not a web page, a local folder or host, or a URL with credentials. ${HOW_TO_NAME}`,
  );
}

/** A relative path is inside the repository, so teammates have it too. */
function isOnThisMachine(marketplace: unknown): boolean {
  const { source, path } = isObject(marketplace) && isObject(marketplace.source) ? marketplace.source : ({} as Json);
  return (source === 'directory' || source === 'file') && typeof path === 'string' && isAbsolute(path);
}

function save(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path)) return writeFileSync(path, text, { flag: 'wx' });
  replaceFile(path, (file) => {
    writeFileSync(file, text);
    fchmodSync(file, statSync(path).mode);
  });
}

/** Plans to add the marketplace and the plugin. A marketplace that the file declares stays, unless one is `named`. */
export function planTeamSettings(workspace: Workspace, named?: string): TeamPlan {
  const path = pathToWrite(workspace.checkout, SETTINGS);
  const { text, settings } = readSettingsText(path);
  const chosen = named === undefined ? findOrigin(workspace).marketplace : { name: PLUGIN, source: namedSource(named) };
  const marketplaces = (settings.extraKnownMarketplaces ?? {}) as Json;
  // Enabled from two marketplaces, the plugin would run every hook twice.
  const name = enabledFrom(settings) ?? (Object.hasOwn(marketplaces, PLUGIN) ? PLUGIN : (chosen?.name ?? PLUGIN));
  const declared = marketplaces[name];
  const id = `${PLUGIN}@${name}`;

  let changed = text;
  if (named !== undefined || !isObject(declared)) {
    if (!chosen || (named === undefined && chosen.name !== name)) {
      const problem = `This installation gives no address for the marketplace "${name}" that teammates could use`;
      throw new UsageError(`${problem}, so nothing was written. ${HOW_TO_NAME}`);
    }
    if (!isObject(declared) || !isDeepStrictEqual(declared.source, chosen.source))
      changed = setJson(changed, ['extraKnownMarketplaces', name, 'source'], chosen.source);
  }
  if (named === undefined && isOnThisMachine(declared))
    throw new UsageError(
      `${SETTINGS} takes the marketplace "${name}" from a folder that teammates do not have, so nothing was written. ${HOW_TO_NAME}`,
    );
  if (!enabledFrom(settings)) changed = setJson(changed, ['enabledPlugins', id], true);

  const isIgnored = git(workspace.checkout.root, workspace.env, ['check-ignore', SETTINGS]);
  return {
    file: { path: SETTINGS, outcome: changed === text ? 'unchanged' : 'written' },
    remarks: [
      isIgnored ? `Git ignores ${SETTINGS}. Commit it with \`git add -f\`.` : `Commit ${SETTINGS}.`,
      `Each teammate then starts Claude Code here, trusts the folder, and runs: claude plugin install ${id} --scope project`,
    ],
    save: () => (changed === text ? undefined : save(path, changed)),
  };
}
