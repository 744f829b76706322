import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { firstVariable, type Env } from './environment';
import { GitHubError } from './error';
import { ghLogins } from './gh-logins';
import { hostIn, isCloudHost } from './hosts';
import { programOutput } from './program-output';
import { normalizeHost, parseAddress, parseRepository, sameRepository, type Repository } from './repository';

export interface Remotes {
  /** The repository that gh would act on. */
  base: Repository | null;
  /** The repository of every GitHub remote, in gh's order. */
  all: Repository[];
  /** The remote that `base` comes from, if nobody chose it and it is not `origin`'s repository. */
  assumedFrom?: string;
}

interface Remote {
  name: string;
  repository: Repository;
  /** What `gh repo set-default` wrote: `base` for this remote, or `owner/name`. */
  resolved: string | undefined;
}

interface ConfigEntry {
  subject: string;
  key: string;
  value: string;
}

const PREFERRED_REMOTES = ['upstream', 'github', 'origin'];
const CONFIG_KEYS = '^(remote\\..*\\.(url|gh-resolved)|url\\..*\\.insteadof)$';
/** The git proxy of a Claude Code cloud session. It serves only git, so its address is never taken for the API's. */
const CLOUD_PROXY = /^http:\/\/local_proxy(?::[^@/]*)?@127\.0\.0\.1:\d+\/git\/([^/]+\/[^/]+)\/?$/;

/** Throws an `invalid` GitHubError if GH_REPO is set and names no repository. */
export function findRemotes({ cwd, env }: { cwd: string; env: Env }): Remotes {
  const chosenHost = hostIn(env, 'GH_HOST');
  const runnerHost = hostIn(env, 'GITHUB_SERVER_URL');
  const logins = [...ghLogins(env).keys()];
  const known = [chosenHost, runnerHost, ...logins].filter((host) => host !== null);
  const defaultHost = chosenHost ?? runnerHost ?? (logins.length === 1 ? logins[0] : null) ?? 'github.com';

  const remotes = gitHubRemotes(readConfig(cwd, env), (url) => locate(url, known, env));
  const onChosenHost = remotes.filter(({ repository }) => repository.host === chosenHost);
  const candidates = onChosenHost.length > 0 ? onChosenHost : remotes;
  const named = namedInEnvironment(env, defaultHost);
  return {
    base: named ?? baseOf(candidates),
    assumedFrom: named ? undefined : assumedRemote(candidates),
    all: remotes
      .map(({ repository }) => repository)
      .filter((repository, index, all) => all.findIndex((other) => sameRepository(other, repository)) === index),
  };
}

function namedInEnvironment(env: Env, defaultHost: string): Repository | null {
  const text = firstVariable(env, 'GH_REPO');
  if (!text) return null;
  const repository = parseRepository(text, defaultHost);
  if (repository) return repository;
  // Falling back to the remotes could post to a repository that the user meant to avoid.
  throw new GitHubError('invalid', 'GH_REPO does not name a repository. Set it to [host/]owner/name, or unset it.');
}

function baseOf(remotes: Remote[]): Repository | null {
  const remote = remotes.find(({ resolved }) => resolved) ?? remotes[0];
  if (!remote) return null;
  const { host } = remote.repository;
  const named = parseRepository(remote.resolved ?? '', host);
  return named ? { ...named, host } : remote.repository;
}

function assumedRemote(remotes: Remote[]): string | undefined {
  const [first] = remotes;
  if (!first || remotes.some(({ resolved }) => resolved)) return undefined;
  const isOrigins = remotes.some(
    ({ name, repository }) => name === 'origin' && sameRepository(repository, first.repository),
  );
  return isOrigins ? undefined : first.name;
}

function readConfig(cwd: string, env: Env): ConfigEntry[] {
  const output = programOutput('git', ['-C', cwd, 'config', '--null', '--get-regexp', CONFIG_KEYS], {
    env,
    timeout: 5000,
  });
  return (output ?? '').split('\0').flatMap((entry) => {
    const [, subject, key, value] = /^\w+\.(.*)\.([\w-]+)\n(.*)/.exec(entry) ?? [];
    return subject && key && value ? [{ subject, key, value }] : [];
  });
}

function gitHubRemotes(config: ConfigEntry[], locateUrl: (url: string) => Repository | null): Remote[] {
  const entries = (wanted: string) => config.filter(({ key }) => key === wanted);
  const rank = (name: string) => [...PREFERRED_REMOTES, name].indexOf(name);
  const rewrites = entries('insteadof').sort((a, b) => b.value.length - a.value.length);
  return (
    entries('url')
      // Git fetches from a remote's first URL.
      .filter((entry, index, all) => all.findIndex(({ subject }) => subject === entry.subject) === index)
      .sort((a, b) => rank(a.subject) - rank(b.subject) || (a.subject < b.subject ? -1 : 1))
      .flatMap(({ subject: name, value: url }) => {
        const rewrite = rewrites.find(({ value }) => url.startsWith(value));
        // If insteadOf points to a mirror or a local path, the issues are still at the original URL.
        const repository = (rewrite && locateUrl(rewrite.subject + url.slice(rewrite.value.length))) ?? locateUrl(url);
        const resolved = entries('gh-resolved').findLast(({ subject }) => subject === name)?.value;
        return repository ? [{ name, repository, resolved }] : [];
      })
  );
}

function locate(url: string, known: string[], env: Env): Repository | null {
  const proxied = CLOUD_PROXY.exec(url)?.[1];
  if (proxied) return parseRepository(proxied, hostIn(env, 'GH_HOST') ?? 'github.com');
  const address = parseAddress(url);
  if (!address) return null;
  const { repository, ssh } = address;
  const host = gitHubHost(repository.host, known) ?? (ssh ? gitHubHost(sshHost(repository.host, env), known) : null);
  return host ? { ...repository, host } : null;
}

function gitHubHost(host: string, known: string[]): string | null {
  if (isCloudHost(host) || known.includes(host)) return host;
  return known.find((other) => other.split(':')[0] === host.split(':')[0]) ?? null;
}

/** The host behind an alias in the user's ssh configuration. `-G` prints settings and connects to nothing. */
function sshHost(alias: string, env: Env): string {
  const home = firstVariable(env, 'HOME', 'USERPROFILE');
  const config = home && join(home, '.ssh', 'config');
  if (!config || !existsSync(config)) return alias;
  const settings = programOutput('ssh', ['-G', '-F', config, alias], { env, timeout: 1000 });
  return normalizeHost(/^hostname (\S+)/m.exec(settings ?? '')?.[1] ?? alias);
}
