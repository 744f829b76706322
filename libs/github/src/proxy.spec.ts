import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { connect as connectSocket, type AddressInfo, type Socket } from 'node:net';
import { startGitHub, type FakeGitHub } from '@issueops/rig';
import { connect } from './index';
import { proxyFor } from './proxy';

describe('choosing a proxy', () => {
  const proxied = (url: string, env: object) =>
    proxyFor(new URL(url), { https_proxy: 'proxy.example:3128', ...env })?.href;

  it.each([
    ['https://api.github.com', '', true],
    ['https://api.github.com', '*', false],
    ['https://api.github.com', 'other.example, GitHub.com', false],
    ['https://api.github.com', '*.github.com', false],
    ['https://github.com', '.github.com', true],
    ['https://api.github.com', 'hub.com', true],
    ['https://api.github.com', 'github.com:443', false],
    ['https://api.github.com', 'github.com:8443', true],
    ['https://api.github.com', '10.0.0.0/8', true],
    ['https://10.1.2.3', '10.0.0.0/8', false],
    ['https://11.1.2.3', '10.0.0.0/8', true],
    ['https://127.0.0.1', '', false],
    ['http://ghe.example', '', false],
  ])('for %s with NO_PROXY "%s" is %s', (url, NO_PROXY, expected) => {
    expect(proxied(url, { NO_PROXY })).toBe(expected ? 'http://proxy.example:3128/' : undefined);
  });

  it('names the variable when it cannot be used', () => {
    expect(() => proxied('https://github.com', { HTTPS_PROXY: 'socks5://proxy.example' })).toThrow(
      /HTTPS_PROXY is not/,
    );
  });
});

describe('through a proxy', () => {
  let fake: FakeGitHub;
  let proxy: Server;
  let tunnels: IncomingMessage[];
  let behave: (client: Socket) => void;

  // As in gh, 127.0.0.1 is never proxied, so the fake goes by another loopback name.
  const target = () => `github.localhost:${new URL(fake.url).port}`;
  function client(scheme: 'http' | 'https', timeoutMs?: number) {
    const address = `http://me:${'pass' + 'word'}@127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    const env = { GITHUB_API_URL: `${scheme}://${target()}`, [`${scheme.toUpperCase()}_PROXY`]: address };
    const repository = { host: 'github.com', owner: 'acme', name: 'shop' };
    return connect({ repository, token: fake.token('bob'), env, timeoutMs });
  }

  beforeEach(async () => {
    fake = await startGitHub();
    tunnels = [];
    proxy = createServer().on('connect', (request: IncomingMessage, socket: Socket) => {
      tunnels.push(request);
      behave(socket.on('error', () => socket.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
  });
  afterEach(async () => {
    for (const { socket } of tunnels) socket.destroy();
    proxy.close();
    await fake.close();
  });

  it("tunnels a request, showing the proxy its own password and not GitHub's token", async () => {
    behave = (socket) => {
      const upstream = connectSocket(Number(new URL(fake.url).port), '127.0.0.1').on('error', () => socket.destroy());
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(upstream).pipe(socket);
    };
    expect(await (await client('http')).viewer()).toBe('bob');
    expect(tunnels.map(({ url }) => url)).toEqual([target()]);
    expect(tunnels[0]?.headers['proxy-authorization']).toBe(`Basic ${btoa('me:' + 'password')}`);
    expect(tunnels[0]?.headers.authorization).toBeUndefined();
  });

  it("reports a refusal as the proxy's, without its password", async () => {
    behave = (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const error = await (await client('https')).viewer().catch((thrown) => thrown);
    expect(error).toMatchObject({ reason: 'offline', message: expect.stringContaining('the proxy answered 403') });
    expect(error.message).not.toContain('password');
  });

  it('hangs up on a proxy that never answers', async () => {
    const hungUp = new Promise((resolve) => (behave = (socket) => socket.resume().on('end', resolve)));
    await expect((await client('https', 1000)).viewer()).rejects.toMatchObject({ reason: 'timeout' });
    await hungUp;
  });
});
