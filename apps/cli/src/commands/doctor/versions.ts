import { claudeVersion } from '@issueops/extractor';
import type { Workspace } from '@issueops/workspace';
import { type Check, failed, ok, type Verdict, warning } from './check';

/** The first that has `--safe-mode`, which the claude back end needs. */
const MIN_CLIENT = '2.1.169';
/** The first that passes a hook its `args`. */
const MIN_CLIENT_FOR_HOOKS = '2.1.139';
const NODE_NEEDED = 'Node.js 20.19, or 22.12 or later';

const isBefore = (version: string, least: string): boolean => version.localeCompare(least, 'en', { numeric: true }) < 0;

/** The others cannot `require` an ES module, and several of our packages are one. */
export function nodeVerdict(version: string): Verdict {
  return isBefore(version, version.startsWith('20.') ? '20.19' : '22.12')
    ? failed(`Node.js ${version} is too old. Install ${NODE_NEEDED}.`)
    : ok(`Node.js ${version}. issueops needs ${NODE_NEEDED}.`);
}

async function clientVerdict({ env }: Workspace): Promise<Verdict> {
  const version = await claudeVersion(env);
  const needs = `The plugin needs Claude Code ${MIN_CLIENT} or later.`;
  // The CLI works alone, and the desktop app and the editor extensions bring a client of their own.
  if (!version) return ok(`No claude on the PATH gave its version. ${needs}`);
  if (!isBefore(version, MIN_CLIENT)) return ok(`Claude Code ${version}. ${needs}`);
  const lost = isBefore(version, MIN_CLIENT_FOR_HOOKS) ? 'the hooks' : 'the claude back end';
  return warning(`Claude Code ${version} is too old for ${lost}. ${needs} Run \`claude update\`.`);
}

export const versions: Check = async (workspace) => [
  nodeVerdict(process.versions.node),
  await clientVerdict(workspace),
];
