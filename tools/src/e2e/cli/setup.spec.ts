import type { Checkout } from '@issueops/rig';
import { startScene, writesTo } from '@issueops/scene';
import { closeExtractions, QUOTE, startExtraction, TALK } from '@issueops/sessions/testing';
import { adr, withAdrs } from '../hooks/adrs';

afterEach(closeExtractions);

type Source = { source: string; count: number | null; detail: string; command: string | null; dollars: number };

async function survey(repo: Checkout): Promise<Record<string, Source>> {
  const result = await repo.cli(['setup', '--json']);
  expect(result.code).toBe(0);
  return Object.fromEntries(result.json<Source[]>().map((each) => [each.source, each]));
}

it('says what a repository has and what mining costs, and spends, posts and writes nothing', async () => {
  const { repo, github, model, write } = await startExtraction();
  withAdrs(repo).write('.github/ISSUE_TEMPLATE/bug.md', '## Steps\n');
  repo.write('.github/ISSUE_TEMPLATE/config.yml', 'blank_issues_enabled: false\n');
  repo.commit('Add files');
  write(TALK);
  github.addComment(120, QUOTE);

  const sources = await survey(repo);
  expect(sources).toMatchObject({
    adrs: { count: 3, command: null },
    transcripts: { count: 1, command: 'extract' },
    threads: { count: 2, command: 'extract --from github' },
    forms: { count: 1, command: 'init --workflows none' },
  });
  expect([model.requests, writesTo(github), repo.git('status', '--short')]).toEqual([[], [], '']);
  const estimated = await repo.cli(['extract', '--from', 'github', '--dry-run', '--json']);
  expect(sources.threads?.dollars).toBe(estimated.json<{ estimate: Source }>().estimate.dollars);
  expect((await repo.cli(['doctor'])).stdout).toMatch(/`issueops setup`.*1 transcript, .*threads, 1 issue form/);

  for (const name of ['transcripts', 'threads', 'forms']) await repo.cli(sources[name]!.command!.split(' '));
  expect(await survey(repo)).toMatchObject({
    transcripts: { command: null, dollars: 0 },
    threads: { command: null, dollars: 0 },
    drafts: { command: 'review' },
    forms: { command: null },
  });
});

it('gives the setting that reads folders which look like ADRs', async () => {
  const { repo } = await startScene({ repo: { remote: null } });
  withAdrs(repo).write('services/api/docs/adr/0001-rest.md', adr('1. Use REST', 'Accepted', 'We use REST.'));
  repo.write('vendor/lib/docs/adr/0001-soap.md', adr('1. Use SOAP', 'Accepted', 'We use SOAP.'));
  repo.commit('Add ADRs');
  const setting = /\{.*\}/.exec((await survey(repo))['other-adrs']!.detail)![0];
  repo.write('.claude/settings.json', setting);
  const after = await survey(repo);
  expect([after.adrs?.count, after['other-adrs']]).toEqual([4, undefined]);
});

it('offers to enable the plugin for the team only if that would work', async () => {
  const { repo } = await startScene();
  const declare = (source: object) =>
    repo.write('.claude/settings.json', JSON.stringify({ extraKnownMarketplaces: { issueops: { source } } }));
  declare({ source: 'directory', path: repo.home });
  expect((await survey(repo)).team).toMatchObject({ command: null, detail: expect.stringContaining('--marketplace') });

  declare({ source: 'github', repo: 'acme/issueops' });
  expect((await survey(repo)).team?.command).toBe('init --team');
  expect((await repo.cli(['init', '--team'])).code).toBe(0);
  expect((await survey(repo)).team).toMatchObject({ command: null, detail: expect.stringContaining('enables the') });
});

it('says why threads were not counted, and still lists the rest', async () => {
  const { repo } = await startScene();
  expect((await survey(repo)).threads).toMatchObject({ count: null, detail: expect.stringContaining('needs a model') });

  const withModel = await startExtraction();
  withModel.github.onRequest = () => 503;
  expect(await survey(withModel.repo)).toMatchObject({ threads: { count: null, command: null }, adrs: { count: 0 } });
});
