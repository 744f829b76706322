import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  type Checkout,
  createSandbox,
  PLUGIN_DIR,
  runClaude,
  type Sandbox,
  startModel,
  WORKSPACE_ROOT,
} from '../../rig';
import { CHOICE, SESSIONS, usualAnswer } from '../capture/scene';
import { DECISION, DECISION_COMMENT, useStage, visit } from '../client/stage';
import { serveGit } from './git-server';
import { packRegistry } from './package-registry';

const stage = useStage();
const servers: Server[] = [];
let publisher: Sandbox;
/** What a commit of the working tree would publish. */
let source: Checkout;
let gitUrl: string;
let registryUrl: string;

async function listen(listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

beforeAll(async () => {
  publisher = createSandbox();
  source = publisher.repo({ name: 'issueops.git', remote: null });
  const listing = ['-c', 'safe.directory=*', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = execFileSync('git', listing, { cwd: WORKSPACE_ROOT, env: publisher.env, encoding: 'utf8' });
  for (const file of files.split('\0').filter((name) => name && existsSync(join(WORKSPACE_ROOT, name)))) {
    cpSync(join(WORKSPACE_ROOT, file), join(source.path, file));
  }
  const registry = packRegistry(publisher.env);
  source.write('apps/plugin/package-lock.json', registry.lockfile);
  source.commit('Publish');
  registryUrl = await listen(registry.serve);
  gitUrl = `${await listen(serveGit(dirname(source.path), publisher.env))}/issueops.git`;
});

beforeEach(() => {
  stage.repo.write(join(stage.repo.home, '.npmrc'), `registry=${registryUrl}\naudit=false\nfund=false\n`);
});

afterAll(async () => {
  for (const server of servers) server.close().closeAllConnections();
  await publisher.dispose();
});

const claude = (...args: string[]) => runClaude(stage.repo, stage.model, args, { pluginDir: null });

describe('the plugin', () => {
  it.each([
    ['its own manifest', PLUGIN_DIR],
    ['the marketplace', WORKSPACE_ROOT],
  ])('passes strict validation of %s', async (_, folder) => {
    expect(await claude('plugin', 'validate', '--strict', folder)).toMatchObject({ code: 0 });
  });

  it('takes autoCapture from its one install command, and then shares what a session decided', async () => {
    const { github, repo } = stage;
    github.settings.private = true;
    const install = ['plugin', 'install', 'issueops', '--marketplace', gitUrl, '--config', 'autoCapture=team'];
    expect(await claude(...install)).toMatchObject({ code: 0 });
    const model = await startModel({ answer: usualAnswer });
    await visit(repo, model, { pluginDir: null, prompt: CHOICE }).finally(() => model.close());
    expect(github.comments(132)).toMatchObject([{ body: expect.stringContaining(`- [ ] **Decision:** ${SESSIONS}`) }]);
  });

  it('briefs a session once installed from a git URL, and names the command that restores lost packages', async () => {
    const { github, model, repo } = stage;
    github.addComment(132, DECISION_COMMENT);

    expect(await claude('plugin', 'marketplace', 'add', gitUrl)).toMatchObject({ code: 0 });
    expect(await claude('plugin', 'install', 'issueops@issueops')).toMatchObject({ code: 0 });
    const briefed = await visit(repo, model, { pluginDir: null });

    expect(briefed.told).toMatch(/^issueops: #132, 1 decision\.\nissueops: .*autoCapture.*$/);
    expect(briefed.first.text).toContain(DECISION.why);

    const versions = join(repo.home, '.claude/plugins/cache/issueops/issueops');
    const installed = join(versions, readdirSync(versions)[0]!);
    const start = async (session_id: string) => {
      const input = JSON.stringify({ hook_event_name: 'SessionStart', source: 'startup', session_id, cwd: repo.path });
      const outcome = await repo.run('node', [join(installed, 'dist/hook.js')], { input });
      await repo.settled();
      expect(outcome).toMatchObject({ code: 0, stderr: '' });
      return JSON.parse(outcome.stdout) as { systemMessage?: string };
    };
    rmSync(join(installed, 'node_modules'), { recursive: true });
    const broken = await start('broken');
    const fix = /run: (npm .*)/.exec(broken.systemMessage ?? '')?.[1];

    expect(JSON.stringify(broken)).toContain(DECISION.why);
    expect(fix).toContain(installed);
    expect(await repo.run('bash', ['-c', fix!])).toMatchObject({ code: 0 });
    expect((await start('fixed')).systemMessage).toMatch(/^issueops: #132, 1 decision\.(?:\n.*autoCapture.*)?$/);
  });
});

describe('the CLI, installed outside the checkout', () => {
  async function packed(): Promise<string> {
    const { repo, sandbox } = stage;
    const { stdout } = await repo.run('npm', ['pack', '--pack-destination', sandbox.root], { cwd: source.path });
    return join(sandbox.root, stdout.trim());
  }

  it.each([
    ['npm pack', packed],
    ['a git URL', async () => `git+${pathToFileURL(source.path).href}`],
  ])('posts a decision when it came from %s', async (_, origin) => {
    const { github, repo, sandbox } = stage;
    const prefix = join(sandbox.root, 'global');

    const installing = await repo.run('npm', ['install', '--global', '--prefix', prefix, await origin()]);
    expect(installing).toMatchObject({ code: 0 });
    const args = ['decide', DECISION.slug, '--what', DECISION.what, '--why', DECISION.why, '--scope', 'cross-issue'];
    const deciding = await repo.run(join(prefix, 'bin/issueops'), args);

    expect(deciding).toMatchObject({ code: 0 });
    expect(github.comments(132).map(({ body }) => body)).toEqual([expect.stringContaining(DECISION.why)]);
  });
});
