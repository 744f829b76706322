export interface Repository {
  host: string;
  owner: string;
  name: string;
}

const HOST = /^[a-z0-9][\w.-]*(:\d+)?$/i;
const OWNER = /^\w[\w.-]*$/;
const NAME = /^(?!\.\.?$)[\w.-]+$/;
const SCHEME = /^[a-z][a-z+]*:\/\//i;
/** Git's short form for ssh, `[user@]host:path`. `host:8443/owner/name` is a port instead. */
const SCP = /^(?:[^@/:]+@)?([^@/:]{2,}):(?!\d+\/[^/]+\/[^/])(.+)$/;

/** Reads `[host/]owner/name`, a clone URL, or the address of any page of a repository. */
export function parseRepository(text: string, defaultHost: string): Repository | null {
  const trimmed = text.trim();
  const address = parseAddress(trimmed);
  if (address) return address.repository;
  const parts = trimmed.replace(/\/$/, '').split('/');
  if (parts.length === 2) return validRepository([defaultHost, ...parts]);
  return parts.length === 3 ? validRepository(parts) : null;
}

/** Reads a URL in any form that git takes. A path on disk gives null. */
export function parseAddress(text: string): { repository: Repository; ssh: boolean } | null {
  const href = SCHEME.test(text) ? text : SCP.test(text) ? text.replace(SCP, 'ssh://$1/$2') : '';
  if (!URL.canParse(href)) return null;
  const url = new URL(href);
  if (!/^(git\+)?(https?|ssh|git):$/.test(url.protocol)) return null;
  // Keep the port only for HTTP, since an ssh or git port is not the API's.
  const host = url.protocol.includes('http') ? url.host : url.hostname;
  const repository = validRepository([host, ...url.pathname.split('/').filter(Boolean)]);
  return repository && { repository, ssh: url.protocol.includes('ssh') };
}

function validRepository([host = '', owner = '', last = '']: string[]): Repository | null {
  const name = last.replace(/\.git$/i, '');
  return HOST.test(host) && OWNER.test(owner) && NAME.test(name) ? { host: normalizeHost(host), owner, name } : null;
}

/** The canonical host name: `ssh.github.com` and `www.github.com` are github.com. */
export function normalizeHost(host: string): string {
  const lower = host.toLowerCase();
  return lower.endsWith('.github.com') ? 'github.com' : lower;
}

export function repositoryName({ host, owner, name }: Repository): string {
  return host === 'github.com' ? `${owner}/${name}` : `${host}/${owner}/${name}`;
}

export function sameRepository(a: Repository, b: Repository): boolean {
  return repositoryName(a).toLowerCase() === repositoryName(b).toLowerCase();
}
