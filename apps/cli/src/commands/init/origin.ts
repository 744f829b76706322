import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { parseRepository, sameRepository } from '@issueops/github';
import { findCheckout, git, realPath, type Workspace } from '@issueops/workspace';
import { knownMarketplace, PLUGIN, pluginInstalls, pluginsFolder, readInstallRecord } from './client-plugins';
import { isShareable, type MarketplaceSource, parseSource, repositoryOf } from './marketplace-source';

/** Where this copy of issueops came from. Each part is null unless it is certain and would work for a teammate. */
export interface Origin {
  marketplace: { name: string; source: MarketplaceSource } | null;
  /** As `owner/repo@ref`. */
  action: string | null;
}

interface Found {
  name: string;
  source: MarketplaceSource;
  /** A ref at which that repository is known to hold the Action. */
  actionRef: string | null;
}

/** Where the bundles are, in the repository and in the package. */
const DIST = 'apps/plugin/dist';

/** Another marketplace may list the plugin too, and its repository has no Action or a different one. */
const holdsAction = (root: string, commit: string, { env }: Workspace): boolean =>
  /issueops/i.test(git(root, env, ['show', `${commit}:action.yml`]) ?? '') &&
  git(root, env, ['cat-file', '-e', `${commit}:${DIST}/cli.js`]) !== null;

/** The newest commit of this checkout that its remote has too. */
function pushedCommit(root: string, remote: string, { env }: Workspace): string | null {
  const tips = git(root, env, ['for-each-ref', '--count=500', '--format=%(objectname)', `refs/remotes/${remote}/`]);
  return (tips && git(root, env, ['merge-base', 'HEAD', ...tips.trim().split('\n')])?.trim()) || null;
}

/** Git would also answer for a folder that is merely inside a repository, such as the user's own. */
function isSeparateClone(root: string, { env, checkout }: Workspace): boolean {
  const clone = findCheckout(root, env);
  return clone?.root === realPath(root) && clone.commonDir !== checkout.commonDir;
}

function fromClone(root: string, workspace: Workspace): Found | null {
  if (!isSeparateClone(root, workspace)) return null;
  const remotes = git(root, workspace.env, ['remote'])?.trim().split('\n') ?? [];
  const remote = remotes.length === 1 ? (remotes[0] ?? '') : 'origin';
  const url = git(root, workspace.env, ['config', '--get', `remote.${remote}.url`]);
  // Without a colon it is a path, even if it looks like owner/repo.
  const source = url?.includes(':') ? parseSource(url) : null;
  const commit = source && pushedCommit(root, remote, workspace);
  return commit && holdsAction(root, commit, workspace) ? { name: PLUGIN, source, actionRef: commit } : null;
}

function fromMarketplace(folder: string, name: string, workspace: Workspace): Found | null {
  const known = knownMarketplace(folder, name);
  if (!known) return null;
  const { source, installLocation: root } = known;
  if (!source) return fromClone(root, workspace);
  if (!isShareable(source)) return null;
  const isOurs = isSeparateClone(root, workspace) && holdsAction(root, 'HEAD', workspace);
  return { name, source, actionRef: isOurs ? (source.ref ?? pushedCommit(root, 'origin', workspace)) : null };
}

/** npm records the address of a project's packages and of those that npx runs, but not of global ones. */
function fromPackage(root: string): Found | null {
  const schema = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });
  const lockfile = readInstallRecord(join(root, '../.package-lock.json'), schema);
  const resolved = lockfile?.packages[`node_modules/${basename(root)}`]?.resolved ?? '';
  const [, url = '', actionRef = null] = /^(git\+.+)#([0-9a-f]{40})$/.exec(resolved) ?? [];
  const source = parseSource(url);
  return source && { name: PLUGIN, source, actionRef };
}

function locate(dist: string, workspace: Workspace): Found | null {
  const path = dist.replaceAll('\\', '/');
  const [, plugins, marketplace] = /^(.+)\/cache\/([^/]+)\/issueops\/[^/]+\/dist$/.exec(path) ?? [];
  if (plugins && marketplace) return fromMarketplace(plugins, marketplace, workspace);
  const root = resolve(dist, '../../..');
  const own = path.endsWith(`/${DIST}`) ? (fromClone(root, workspace) ?? fromPackage(root)) : null;
  if (own) return own;
  const folder = pluginsFolder(workspace.env);
  const [only, ...others] = new Set(pluginInstalls(folder).map((install) => install.marketplace));
  return only && !others.length ? fromMarketplace(folder, only, workspace) : null;
}

function actionOf({ source, actionRef }: Found, { remotes }: Workspace): string | null {
  const repository = repositoryOf(source);
  const own = remotes.base === null ? null : parseRepository(remotes.base, 'github.com');
  // An Action's address has no host: it means the one that runs the workflow.
  if (!actionRef || repository?.host !== (own?.host ?? 'github.com')) return null;
  return own && sameRepository(own, repository) ? null : `${repository.owner}/${repository.name}@${actionRef}`;
}

/** Asks the running copy first: the plugin's marketplace, a clone or a package. Failing that, the installed plugin. */
export function findOrigin(workspace: Workspace, dist: string = __dirname): Origin {
  const found = locate(dist, workspace);
  return {
    marketplace: found && { name: found.name, source: found.source },
    action: found && actionOf(found, workspace),
  };
}
