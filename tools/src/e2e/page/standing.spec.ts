import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Entry } from '@issueops/records';
import type { Checkout } from '@issueops/rig';
import { findProject, openWorkspace } from '@issueops/workspace';
import { decision, describeInBrowser, exportPage, link, run } from './scene';

const adr = (title: string, facts: string) => `# ${title}\n\n${facts}\n\n## Decision\n\nDo it.\n`;
const pending = (slug: string, saved_at?: string) => ({ saved_at, decisions: [{ slug, what: slug }] });

describeInBrowser('what the page says of a record', (scene) => {
  let repo: Checkout;
  let address: string;
  const badges = (slug: string) => scene.card(slug).locator('.badge').allTextContents();
  const dateOf = (slug: string) => scene.card(slug).locator('.byline > *').first().textContent();
  const open = async (hash = '') => {
    await scene.page.goto(`${address}${hash}`);
    await scene.page.evaluate('dispatchEvent(new Event("beforeprint"))');
  };

  beforeAll(async () => {
    scene.github.addIssue({ number: 7, state: 'closed', abandoned: true });
    scene.github.addIssue({ number: 8, state: 'closed' });
    repo = await scene.clone([
      decision('old'),
      decision('new', { links: [link('supersedes', 'old')], tags: ['proposed'], sessionId: 'private-session' }),
      decision('todo', { kind: 'task', text: 'Add the route.' }),
      decision('stuck', { kind: 'blocker', text: 'No key.' }),
    ]);
    repo.write('adr/1.md', adr('Dated', 'Status: accepted\nDate: 2019-03-04'));
    repo.write('adr/2.md', adr('Idea', 'Status: proposed\nDate: 2020-05-06'));
    repo.write('adr/3.md', adr('No date', 'Status: accepted'));
    await run(repo, 'decide dropped --issue 7 --what Dropped. --why Gone.', 'note task Late --issue 8');
    await run(repo, `import ${join(repo.path, 'adr')}`, 'sync --all');
    const entry = decision('guess', {
      ...{ confirmed: false, delivery: 'local', links: [link('supersedes', 'new')], sessionId: 'private-session' },
      evidence: { sessionId: 'private-session', uuid: 'u', quote: 'private quote', by: 'user' },
    });
    openWorkspace(findProject(repo.path, repo.env)!).outbox.save({ entry: entry as Entry });
    address = await exportPage(repo);
  });

  it('names each standing, in the words of the header', async () => {
    await open();
    const expected = {
      ...{ new: ['In force'], old: ['Replaced'], idea: ['Proposed'], guess: ['Unconfirmed'] },
      ...{ dropped: ['In force', 'Stale'], todo: ['Open'], late: ['Issue closed'] },
    };
    for (const [slug, names] of Object.entries(expected)) expect([slug, await badges(slug)]).toEqual([slug, names]);
    expect(await scene.card('dropped').textContent()).toContain('its issue was closed as not planned');
    expect(await scene.card('new').textContent()).toContain('May be replaced byChoose guess.');
  });

  it.each([
    ['Decisions in force', ['dated', 'dropped', 'new', 'no-date']],
    ['Proposed', ['idea']],
    ['Unconfirmed', ['guess']],
    ['Stale', ['dropped']],
    ['Replaced', ['old']],
    ['Open tasks and blockers', ['stuck', 'todo']],
  ])('lists what the header counts as "%s"', async (label, slugs) => {
    await open();
    await scene.page.getByRole('link', { name: `${label}: ${slugs.length}` }).click();
    expect((await scene.slugs()).sort()).toEqual(slugs);
    const chosen = await scene.page.getByLabel('Status').locator(':checked').textContent();
    expect(label.toLowerCase()).toContain(chosen!.toLowerCase());
  });

  it.each([
    ['#status=active&kind=task', ['late', 'todo']],
    ['#q=choose&status=superseded&kind=decision&category=general', ['old']],
  ])('keeps the meaning of the address %s', async (hash, slugs) => {
    await open(hash);
    expect((await scene.slugs()).sort()).toEqual(slugs);
  });

  it('holds no evidence, session id or absolute path', () => {
    const source = readFileSync(join(repo.path, 'page.html'), 'utf8');
    for (const secret of ['private-session', 'private quote', repo.path]) expect(source).not.toContain(secret);
  });

  it('does not give the day of an import as the date of a decision, whatever the format', async () => {
    const precise = '2021-02-03T04:05:06.789Z';
    const other = await scene.clone([decision('own', { createdAt: precise })]);
    const files = {
      'adr/1.md': adr('Adr dated', 'Date: 2021-02-03'),
      'adr/2.md': adr('Adr undated', 'Date: 04/07/2019'),
      'a.json': JSON.stringify({ decisions: [{ title: 'Json dated', timestamp: precise }, { title: 'Json undated' }] }),
      'b.json': JSON.stringify({
        schema_version: 1,
        entries: [pending('pending-dated', precise), pending('pending-undated')],
      }),
    };
    for (const [name, text] of Object.entries(files)) other.write(name, text);
    await run(other, 'import adr', 'import a.json', 'import b.json');
    await scene.page.goto(await exportPage(other));
    await scene.page.evaluate('dispatchEvent(new Event("beforeprint"))');
    for (const format of ['adr', 'json', 'pending']) {
      expect(await dateOf(`${format}-dated`)).toBe('2021-02-03');
      // The ADR is also read in place, where no import dates it.
      expect(await dateOf(`${format}-undated`)).toMatch(format === 'adr' ? /^Undated$/ : /^Undated, imported \d{4}-/);
    }
    const inRepository = (await scene.slugs()).filter((slug) => slug.endsWith('dated'));
    expect(inRepository.map((slug) => slug.endsWith('undated'))).toEqual([false, false, false, true, true, true]);
  });

  it("knows a teammate's undated import, and keeps the date of our own ADRs", async () => {
    const first = await scene.clone([decision('own', { createdAt: '2021-02-03T04:05:06.789Z' })]);
    first.write('a.json', JSON.stringify({ decisions: [{ title: 'Shared' }] }));
    await run(first, 'import a.json --publish --issue 132', 'export --format adr --output adr');
    const second = await scene.clone([]);
    await run(second, `import ${join(first.path, 'adr')}`);
    await scene.page.goto(await exportPage(second));
    expect(await dateOf('shared')).toMatch(/^Undated/);
    expect(await dateOf('own')).toBe('2021-02-03');
  });
});
