import type { Env } from '@issueops/github';
import { isObject, parseObject } from '@issueops/records';
import type { Checkout } from '../git/checkout';
import { readText } from '../read-text';
import { settingsFiles } from './files';

/** The `env` key of each of Claude Code's settings files. A repository can write these, so none is ever applied. */
export function clientVariables(checkout: Checkout, cwd: string, env: Env): { isUsers: boolean; env: Env }[] {
  return settingsFiles(checkout, cwd, env).flatMap(({ path, layer }) => {
    try {
      const variables = parseObject(readText(path, 10))?.env;
      return isObject(variables) ? [{ isUsers: layer === 'user', env: variables as Env }] : [];
    } catch {
      // Reading the settings has reported it.
      return [];
    }
  });
}
