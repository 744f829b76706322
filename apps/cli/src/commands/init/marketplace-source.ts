import { parseAddress, type Repository } from '@issueops/github';

/** Where a marketplace comes from, as Claude Code's settings write it. */
export type MarketplaceSource = ({ source: 'github'; repo: string } | { source: 'git'; url: string }) & {
  ref?: string;
  /** Of the marketplace's manifest, if that is not in the usual place. */
  path?: string;
};

const REF = /^\w[\w./-]*$/;
const OWNER_AND_NAME = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;
/** Its host has a domain name: `localhost` and ssh aliases such as `github.com-work` mean something on one machine only. */
const SHARED_URL =
  /^(?:https?:\/\/|ssh:\/\/(?:[\w.-]+@)?|[\w.-]+@(?=[^/]+:))(?:[a-z0-9-]+\.)+(?!localhost\b)[a-z]+[:/][\w.~/-]+$/i;

/** Whether a teammate could use it: no path, credentials or query, and no host that only this machine knows. */
export function isShareable(source: MarketplaceSource): boolean {
  const isAddress = source.source === 'github' ? OWNER_AND_NAME.test(source.repo) : SHARED_URL.test(source.url);
  const isRelative = source.path === undefined || /^[\w.][\w./-]*$/.test(source.path);
  return isAddress && isRelative && (source.ref === undefined || REF.test(source.ref));
}

/** The repository, if its address has the form that GitHub's have. */
export function repositoryOf(source: MarketplaceSource): Repository | null {
  const url = source.source === 'github' ? `https://github.com/${source.repo}` : source.url;
  const repository = parseAddress(url)?.repository;
  const path = url.replace(/(?:\.git)?\/?$/i, '');
  return repository && path.endsWith(`${repository.owner}/${repository.name}`) ? repository : null;
}

/** Reads `owner/repo` or a git URL, with an optional `#ref`, as `claude plugin marketplace add` does. */
export function parseSource(text: string): MarketplaceSource | null {
  const [address = '', ref, ...rest] = text.trim().split(text.includes(':') ? '#' : /[#@]/);
  const source: MarketplaceSource = address.includes(':')
    ? { source: 'git', url: address.replace(/^git\+/, '') }
    : { source: 'github', repo: address };
  const pinned = ref === undefined ? {} : { ref };
  if (rest.length || !isShareable({ ...source, ...pinned })) return null;
  // The short form lets each teammate's client choose between ssh and https.
  const repository = repositoryOf(source);
  // The address of a page, such as …/tree/main, cannot be cloned.
  if (!repository && /^https?:\/\/(?:www\.)?github\.com\//i.test(address)) return null;
  if (repository?.host !== 'github.com') return { ...source, ...pinned };
  return { source: 'github', repo: `${repository.owner}/${repository.name}`, ...pinned };
}
