import { join } from 'node:path';
import { z } from 'zod';
import { claudeFolder } from '@issueops/escalation';
import type { Env } from '@issueops/github';
import { readText } from '@issueops/workspace';
import type { MarketplaceSource } from './marketplace-source';

/** The name of the plugin, and of the marketplace in its own repository. */
export const PLUGIN = 'issueops';

export interface PluginInstall {
  marketplace: string;
  scope: string;
  /** For the scopes `project` and `local`. */
  projectPath?: string;
}

/** The marketplace in an id such as `issueops@acme`. Null for another plugin's id. */
export const marketplaceIn = (id: string): string | null => /^issueops@(\w[\w.-]*)$/.exec(id)?.[1] ?? null;

export const pluginsFolder = (env: Env): string =>
  env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(claudeFolder(env), 'plugins');

/** Reads a file in which another program records what it installed. Null if it is missing or has another shape. */
export function readInstallRecord<T>(path: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(readText(path, 50)));
  } catch {
    return null;
  }
}

/** Each place where Claude Code has the plugin installed. */
export function pluginInstalls(folder: string): PluginInstall[] {
  const installs = z.array(z.object({ scope: z.string(), projectPath: z.string().optional() })).catch([]);
  const schema = z.object({ plugins: z.record(z.string(), installs) });
  const plugins = readInstallRecord(join(folder, 'installed_plugins.json'), schema)?.plugins ?? {};
  return Object.entries(plugins).flatMap(([id, places]) => {
    const marketplace = marketplaceIn(id);
    return marketplace ? places.map((place) => ({ ...place, marketplace })) : [];
  });
}

/** A marketplace as Claude Code recorded it. `source` is null for a local folder and other kinds that are not git. */
export function knownMarketplace(
  folder: string,
  name: string,
): { source: MarketplaceSource | null; installLocation: string } | null {
  const place = { ref: z.string().optional(), path: z.string().optional() };
  const source = z.union([
    z.object({ source: z.literal('github'), repo: z.string(), ...place }),
    z.object({ source: z.literal('git'), url: z.string(), ...place }),
  ]);
  const schema = z.object({ [name]: z.object({ source: source.nullable().catch(null), installLocation: z.string() }) });
  return readInstallRecord(join(folder, 'known_marketplaces.json'), schema)?.[name] ?? null;
}
