import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from '../../rig';
import { DECISION, DECISION_COMMENT, useStage, visit } from '../client/stage';
import { useMarketplace } from './marketplace';

const stage = useStage();
const { claude, commit } = useMarketplace(stage);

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
  expect(workflow).toContain(`uses: tools/memory@${commit()}\n`);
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
