import type { Env } from '@issueops/github';
import { isObject, parseObject } from '@issueops/records';
import type { Checkout } from '../git/checkout';
import { readText } from '../read-text';
import { settingsFiles } from './files';

/** The `env` key of each of Claude Code's settings files. A repository can write these, so none is ever applied. */
export function clientVariables({ checkout, cwd, env }: { checkout: Checkout; cwd: string; env: Env }): Env[] {
  return settingsFiles(checkout, cwd, env).flatMap(({ path }) => {
    try {
      const variables = parseObject(readText(path, 10))?.env;
      return isObject(variables) ? [variables as Env] : [];
    } catch {
      // Reading the settings has reported it.
      return [];
    }
  });
}
