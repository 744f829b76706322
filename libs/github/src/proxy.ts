import { firstVariable, type Env } from './environment';
import { GitHubError } from './error';

/** The proxy for a URL, by the rules of Go's HTTP client, which gh uses. */
export function proxyFor(url: URL, env: Env): URL | null {
  const variable = url.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const value = firstVariable(env, variable, variable.toLowerCase());
  if (!value || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)) return null;
  const exceptions = firstVariable(env, 'NO_PROXY', 'no_proxy')?.toLowerCase().split(/[\s,]/) ?? [];
  if (exceptions.some((exception) => exception && covers(exception, url))) return null;

  const address = value.includes('://') ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  // The value is left out because it may hold a password.
  throw new GitHubError(
    'offline',
    `${variable} is not the address of an HTTP proxy. Set it like http://proxy.example:8080, or add ${url.hostname} to NO_PROXY.`,
  );
}

function covers(exception: string, url: URL): boolean {
  if (exception === '*' || `[${exception}]` === url.hostname) return true;
  if (exception.includes('/')) return inNetwork(url.hostname, exception);
  const [, name = '', port] = /^(?:\*(?=\.))?(.*?)(?::(\d+))?$/.exec(exception) ?? [];
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  return url.hostname === name || url.hostname.endsWith(name.startsWith('.') ? name : `.${name}`);
}

function inNetwork(host: string, cidr: string): boolean {
  const [network = '', prefix] = cidr.split('/');
  const block = (address: string) =>
    Math.floor(address.split('.').reduce((sum, byte) => sum * 256 + Number(byte), 0) / 2 ** (32 - Number(prefix)));
  // Anything but an IPv4 address gives NaN, which equals nothing.
  return block(host) === block(network);
}
