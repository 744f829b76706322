import { CLAUDE_BINARY, type Model, startModel } from '@issueops/rig';
import { CENTS, closeExtractions, startExtraction, TALK } from '@issueops/sessions/testing';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { join } from 'node:path';

const closers: (() => unknown)[] = [];
afterEach(() => Promise.all([closeExtractions(), ...closers.splice(0).map((close) => close())]));

/** Leads every tunnel to the scripted model, whatever host it asks for, or else refuses it. */
async function startProxy(model: Model | null) {
  const tunnels: IncomingMessage[] = [];
  const server = createServer().on('connect', (request: IncomingMessage, client: Socket) => {
    tunnels.push(request);
    client.on('error', () => client.destroy());
    if (!model) return void client.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    const upstream = connect(Number(new URL(model.url).port), '127.0.0.1').on('error', () => client.destroy());
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close().closeAllConnections());
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  // Loopback by number is never proxied, so the model goes by another loopback name.
  const target = `model.localhost:${model ? new URL(model.url).port : host.split(':')[1]}`;
  const env = { HTTP_PROXY: `http://me:${'hunter' + '2'}@${host}`, ANTHROPIC_BASE_URL: `http://${target}` };
  return { tunnels, host, target, env };
}

describe('behind a proxy', () => {
  it.each(['api', 'batch'])('the %s back end goes through it', async (backend) => {
    const { repo, model, write } = await startExtraction();
    write(TALK);
    const { tunnels, target, env } = await startProxy(model);
    expect((await repo.cli(['extract', '--backend', backend], { env })).stderr).toContain('1 new draft');
    expect(tunnels[0]).toMatchObject({
      url: target,
      headers: { 'proxy-authorization': `Basic ${btoa('me:hunter2')}` },
    });
  });

  it('so does search --deep', async () => {
    const { repo, model } = await startExtraction(() => ({ value: { keywords: ['money'] } }));
    const { tunnels, env } = await startProxy(model);
    await repo.cli(['search', '--deep', 'money'], { env });
    expect([tunnels.length, model.requests.length]).toEqual([1, 1]);
  });

  it('a refusal names the proxy and its answer, and not its password', async () => {
    const { repo, write } = await startExtraction();
    write(TALK);
    const { host, env } = await startProxy(null);
    const { code, stderr } = await repo.cli(['extract'], { env });
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`through the proxy ${host} .*407`));
    expect(stderr).not.toContain('hunter2');
  });
});

describe('with another provider and a leftover ANTHROPIC_API_KEY', () => {
  const PROPOSAL = { ...CENTS, alternatives: [], consequences: '', scope: 'issue', category: 'general', error: '' };

  /** Foundry speaks the Messages API, so a second scripted model can stand in for it. */
  async function start({ hasClient = true } = {}) {
    const scene = await startExtraction();
    const whole = { ...PROPOSAL, tags: [], paths: [], forbid: [], supersedes: '' };
    const handoff = { summary: '', done: [], next: [], deadEnds: [] };
    const provider = await startModel({ answer: () => ({ value: { proposals: [whole], handoff } }) });
    closers.push(() => provider.close());
    if (hasClient) symlinkSync(CLAUDE_BINARY, join(scene.sandbox.root, 'bin/claude'));
    scene.write(TALK);
    const variables = {
      CLAUDE_CODE_USE_FOUNDRY: '1',
      ANTHROPIC_FOUNDRY_BASE_URL: provider.url,
      ANTHROPIC_FOUNDRY_API_KEY: 'scripted',
      ANTHROPIC_DEFAULT_HAIKU_MODEL: 'our-haiku',
    };
    return { ...scene, provider, variables };
  }

  it.each(['the environment', "the user's settings"])("auto asks the user's own model, chosen in %s", async (where) => {
    const { repo, model, provider, variables } = await start();
    const inSettings = where !== 'the environment';
    if (inSettings) repo.write(join(repo.home, '.claude/settings.json'), JSON.stringify({ env: variables }));
    const { stderr } = await repo.cli(['extract'], { env: inSettings ? {} : variables });
    expect(stderr).toMatch(/Back end: claude \(Claude Code uses foundry\)[^]*1 new draft/);
    expect([model.requests, provider.requests.map(({ body }) => body.model)]).toEqual([[], ['our-haiku']]);
  });

  it("sends nothing from a terminal when only the project's settings choose it", async () => {
    const { repo, model, provider, variables } = await start();
    repo.write('.claude/settings.json', JSON.stringify({ env: variables }));
    expect((await repo.cli(['extract'])).stderr).toContain('Back end: offline (Claude Code is set to use foundry');
    expect(await repo.cli(['extract', '--backend', 'claude'])).toMatchObject({ code: 2 });
    expect([model.requests, provider.requests]).toEqual([[], []]);
  });

  it.each(['BEDROCK', 'VERTEX', 'FOUNDRY'])('sends nothing for %s when there is no client', async (name) => {
    const { repo, model } = await start({ hasClient: false });
    const env = { [`CLAUDE_CODE_USE_${name}`]: 'True' };
    expect((await repo.cli(['extract'], { env })).stderr).toContain(`set to use ${name.toLowerCase()}`);
    expect((await repo.cli(['search', '--deep', 'money'], { env })).stderr).toContain('--deep did not work');
    expect(model.requests).toEqual([]);
    await repo.cli(['extract'], { env: { [`CLAUDE_CODE_USE_${name}`]: '0' } });
    expect(model.requests).toHaveLength(1);
  });
});
