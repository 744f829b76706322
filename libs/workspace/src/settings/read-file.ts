import { statSync } from 'node:fs';
import type { Env } from '@issueops/github';
import { derivedId, describeJsonError, isObject } from '@issueops/records';
import { errorCode, type Json } from '@issueops/store';
import { readText } from '../read-text';
import { userState } from '../user-state';

const MAX_MEGABYTES = 10;
/** The other keys are Claude Code's own, and may hold secrets. */
const KEYS_READ = /^(?:issueops(?:\..*)?|autoMemoryEnabled|autoMemoryDirectory)$/i;

const isCached = (value: Json): value is Json & { cacheKey: string; settings: Json } => isObject(value.settings);

function parse(text: string): Json {
  let all: unknown;
  try {
    all = JSON.parse(text.trim() || '{}');
  } catch (error) {
    // eslint-disable-next-line preserve-caught-error -- it can quote a secret
    throw new Error(`${describeJsonError(text, error)}. JSON allows no comments or trailing commas`);
  }
  if (!isObject(all)) throw new Error('it holds no object');
  return {
    ...Object.fromEntries(Object.entries(all).filter(([key]) => KEYS_READ.test(key))),
    option: pluginOption(all),
  };
}

/** The option chosen at install. Hooks also get it as an environment variable, but a repository could set that. */
function pluginOption({ pluginConfigs }: Json): Json | undefined {
  const configs = Object.entries(isObject(pluginConfigs) ? pluginConfigs : {});
  const [autoCapture] = configs.flatMap(([plugin, config]) =>
    /^issueops(?:@|$)/.test(plugin) && isObject(config) && isObject(config.options)
      ? [config.options.autoCapture].filter(Boolean)
      : [],
  );
  return autoCapture === undefined ? undefined : { autoCapture };
}

/** The keys are cached outside the repository, because loading the text decoder takes longer than an idle hook may. */
function readCached(path: string, env: Env): Json {
  const cache = userState(env);
  const name = `settings/${derivedId(path)}.json`;
  const { ino, size, ctimeMs } = statSync(path);
  const cacheKey = [KEYS_READ, ino, size, ctimeMs].join();
  try {
    const cached = cache?.readCache(name, isCached);
    if (cached?.cacheKey === cacheKey) return cached.settings;
  } catch {
    // The copy may belong to another user, after a run under sudo.
  }
  const settings = parse(readText(path, MAX_MEGABYTES));
  cache?.writeCache(name, { cacheKey, settings });
  return settings;
}

/** The keys of a settings file that issueops reads, and the plugin's own `option`. */
export function readSettingsFile(path: string, env: Env): Json {
  try {
    return readCached(path, env);
  } catch (error) {
    // While a sandboxed command runs, a missing file exists outside as an empty one, and can go at any moment.
    if (errorCode(error) === 'ENOENT') return {};
    throw error;
  }
}
