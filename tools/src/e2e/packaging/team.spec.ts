import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { type Checkout, runClaude, WORKSPACE_ROOT } from '../../rig';
import { DECISION, DECISION_COMMENT, useStage, visit } from '../client/stage';
import { serveGit } from './git-server';

const PUBLISHED = [
  'action.yml',
  '.claude-plugin',
  'apps/plugin/.claude-plugin',
  'apps/plugin/hooks',
  'apps/plugin/dist',
];

const stage = useStage();
let server: Server;
let commit: string;

beforeEach(async () => {
  const source = stage.sandbox.repo({ name: 'memory.git', remote: null });
  for (const path of PUBLISHED) cpSync(join(WORKSPACE_ROOT, path), join(source.path, path), { recursive: true });
  commit = source.commit('Publish');
  // With no lockfile the client installs no packages, and Node finds these.
  symlinkSync(join(WORKSPACE_ROOT, 'node_modules'), join(stage.sandbox.root, 'node_modules'));
  server = createServer(serveGit(dirname(source.path), source.env)).listen(0, '127.0.0.1');
  await once(server, 'listening');
});

afterEach(() => server.close().closeAllConnections());

/** Git takes github.com/tools to the local server. */
async function claude(repo: Checkout, ...args: string[]): Promise<void> {
  const { port } = server.address() as AddressInfo;
  repo.git('config', '--global', `url.http://127.0.0.1:${port}/.insteadOf`, 'https://github.com/tools/');
  expect(await runClaude(repo, stage.model, ['plugin', ...args], { pluginDir: null })).toMatchObject({ code: 0 });
}

function installedCli(repo: Checkout, ...args: string[]) {
  const versions = join(repo.home, '.claude/plugins/cache/issueops/issueops');
  return repo.run('node', [join(versions, readdirSync(versions)[0]!, 'dist/cli.js'), ...args]);
}

it("fills in both addresses from the real client's install, and writes the settings that the client itself would", async () => {
  const { github, model, repo } = stage;
  const settings = (of: Checkout): unknown => JSON.parse(readFileSync(join(of.path, '.claude/settings.json'), 'utf8'));
  await claude(repo, 'install', 'issueops', '--marketplace', 'tools/memory');

  expect(await installedCli(repo, 'init', '--team', '--dry-run')).toMatchObject({ code: 0 });
  expect(repo.git('status', '--short')).toBe('');
  expect(await installedCli(repo, 'init', '--team')).toMatchObject({ stdout: 'Wrote .claude/settings.json\n' });
  expect(await installedCli(repo, 'init', '--team', '--workflows', 'pr')).toMatchObject({ code: 0 });
  const workflow = readFileSync(join(repo.path, '.github/workflows/decisions.yml'), 'utf8');
  expect(workflow).toContain(`uses: tools/memory@${commit}\n`);
  repo.commit('Enable issueops');

  const teammate = repo.clone();
  rmSync(join(teammate.path, '.claude'), { recursive: true });
  await claude(teammate, 'marketplace', 'add', 'tools/memory', '--scope', 'project');
  await claude(teammate, 'install', 'issueops@issueops', '--scope', 'project');
  expect(settings(teammate)).toEqual(settings(repo));

  teammate.git('restore', '.');
  github.addComment(132, DECISION_COMMENT);
  expect((await visit(teammate, model, { pluginDir: null })).first.text).toContain(DECISION.why);
});

it('leaves nothing in the next session once the steps that uninstall names are taken', async () => {
  const { model, repo } = stage;
  const directive = 'Never log a session cookie.';
  await claude(repo, 'install', 'issueops', '--marketplace', 'tools/memory');
  await installedCli(repo, 'note', 'directive', directive, '--scope', 'cross-issue');
  expect((await visit(repo, model, { pluginDir: null })).first.text).toContain(directive);

  const { stdout } = await installedCli(repo, 'uninstall', '--yes');
  const step = /Run `claude plugin (.*?)`/.exec(stdout)?.[1] ?? '';
  await claude(repo, ...step.split(' '));

  expect((await visit(repo, model, { pluginDir: null })).first.text).not.toContain(directive);
  expect(existsSync(join(repo.path, '.git/issueops'))).toBe(false);
  expect(existsSync(join(repo.home, '.local/state/issueops'))).toBe(false);
});
