import { formatBriefing } from '@issueops/recall';
import { memoryFolder, record, retire, sync } from '@issueops/record-log';
import { decide, refs } from '@issueops/record-log/testing';
import type { Checkout } from '@issueops/rig';
import { at, BRANCH, closeScenes, marker, startScene } from '@issueops/scene';
import { newSession } from '@issueops/store';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brief } from './brief';
import { sessionBriefing, sessionUpdates } from './session-context';

afterEach(closeScenes);

const scope = 'cross-issue';
const briefing = async (repo: Checkout, maxChars = 6000) => formatBriefing(await brief(at(repo), {}), maxChars);

it('among 70 newer decisions, gives the directive and what the issue is about, and counts the rest', async () => {
  const { github, repo } = await startScene();
  github.editIssue(132, { title: 'Retry failed webhooks', body: 'Partners miss events when their server is down.' });
  await record(at(repo), { kind: 'directive', text: 'Never log card numbers.', scope }, { issue: 120 });
  await decide(repo, { slug: 'backoff', what: 'Webhooks are retried with exponential backoff.', scope }, 120);
  const createdAt = new Date(Date.now() + 5000).toISOString();
  for (let serial = 1; serial <= 70; serial++)
    github.addComment(120, {
      body: `<!-- issueops:v1 {"scope":"cross-issue"} -->\n\n${marker(`colour-${serial}`)}`,
      createdAt,
    });
  await sync(at(repo));

  const text = await briefing(repo);
  expect(text).toMatch(/Never log card numbers[^]*exponential backoff[^]*70 other records .*`issueops list --shared`/);
  expect(text).not.toContain('colour');
  expect(await refs(repo, { shared: true })).toHaveLength(72);
  expect(readFileSync(join(memoryFolder(at(repo)), 'MEMORY.md'), 'utf8')).toMatch(
    /^- .*Never log card numbers[^]*12 more/,
  );
});

it("gives what covers the branch's own files, committed or not, and not the default branch's", async () => {
  const { repo } = await startScene({ repo: { branch: 'main' } });
  for (const name of ['trunk', 'committed', 'edited'])
    await decide(repo, { slug: `in-${name}`, what: `Keep ${name} tidy.`, why: 'So.', paths: [name] }, 120);
  repo.write('trunk/a.ts', 'a');
  repo.commit('On main');
  repo.git('switch', '-qc', BRANCH);
  repo.write('committed/a.ts', 'a');
  repo.commit('On the branch');
  repo.write('edited/new/a.ts', 'a');
  expect((await briefing(repo)).match(/120\/in-\w+/g)?.sort()).toEqual(['120/in-committed', '120/in-edited']);
});

it('tells a running session of a new record that bears on its work, and not of others', async () => {
  const { repo } = await startScene();
  await brief(at(repo), {});
  const session = { ...newSession('s'), ...sessionBriefing(at(repo), newSession('s')).change };
  await decide(repo, { slug: 'use-pnpm', what: 'Install with pnpm.', why: 'Faster.', scope }, 120);
  expect(sessionUpdates(at(repo), session).context).toBeNull();
  expect(await briefing(repo)).toContain('1 other record for the whole repository not shown: 120/use-pnpm');
  await decide(repo, { slug: 'lockout', what: 'Lock a login after five tries.', tags: ['auth'] }, 120);
  expect(sessionUpdates(at(repo), session).context).toContain('120/lockout');
  await retire(at(repo), '120/lockout', {});
  expect(await briefing(repo)).not.toContain('lockout');
});

it("names a command that shows other issues' records when those are left out for space", async () => {
  const { repo } = await startScene();
  for (const word of 'abcdefgh')
    await record(at(repo), { kind: 'directive', text: `Never ${word.repeat(150)}.`, scope }, { issue: 120 });
  expect(await briefing(repo, 1000)).toMatch(/Left out for space: .*`issueops list --all` shows/);
});
