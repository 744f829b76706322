import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { createSandbox, type Sandbox, startGitHub } from '@issueops/rig';

const executablePath =
  process.env.ISSUEOPS_TEST_BROWSER ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
if (!executablePath)
  process.stderr.write('Skipping the tests of the exported page: install chromium, or set ISSUEOPS_TEST_BROWSER.\n');

const MARKUP = '</script><!-- <img src=x onerror="document.title=1"> <script>document.title=1</script>';
const link = (relation: string, slug: string) => ({ relation, id: slug, ref: `132/${slug}` });
const decision = (slug: string, fields: object = {}) => ({
  ...{ id: slug, slug, kind: 'decision', issue: 132, author: 'alice', createdAt: '2026-01-05T09:00:00.000Z' },
  ...{ scope: 'issue', category: 'general', tags: [], paths: [], links: [], url: null },
  ...{ what: `Choose ${slug}.`, why: 'It is simple.', alternatives: [], consequences: 'Not recorded.' },
  ...fields,
});

(executablePath ? describe : describe.skip)('the exported page', () => {
  let sandbox: Sandbox;
  let browser: Browser;
  let page: Page;
  let small: string;
  let complaints: string[];

  async function exported(records: object[]): Promise<string> {
    const github = await startGitHub();
    try {
      github.addIssue({ number: 132, title: 'Login' });
      const repo = sandbox.repo({ env: github.env() });
      repo.write('records.json', JSON.stringify({ format: 'issueops', version: 1, records }));
      for (const command of [
        'decide posted --issue 132 --what Posted. --why Shared.',
        'import records.json',
        'sync --all',
        'export --format html --output page.html',
      ])
        expect(await repo.cli(command.split(' '))).toMatchObject({ code: 0 });
      return pathToFileURL(join(repo.path, 'page.html')).href;
    } finally {
      await github.close();
    }
  }
  const cardOf = (slug: string) => page.locator(`article[data-ref$="/${slug}"]`);
  const titles = () => page.locator('h3').allTextContents();

  beforeAll(async () => {
    sandbox = createSandbox();
    browser = await chromium.launch({
      executablePath,
      chromiumSandbox: process.getuid?.() !== 0,
      env: { HOME: sandbox.home, PATH: process.env.PATH ?? '' },
      args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
    });
    small = await exported([
      decision('jwt'),
      decision('sessions', {
        category: 'api',
        why: 'The café needs `revoke`:\n\n- at once\n- by support',
        alternatives: ['JWT -> cannot be revoked'],
        links: [link('supersedes', 'jwt'), link('depends_on', 'redis')],
      }),
      decision('redis', { why: `${'A long story. '.repeat(80)}The end.`, links: [link('related_to', 'sessions')] }),
      decision('markup', {
        what: MARKUP,
        why: '[run](javascript:void0) ![picture](https://example.invalid/a.png)',
        url: 'javascript:void0',
      }),
    ]);
  });
  afterAll(async () => {
    await browser?.close();
    await sandbox.dispose();
  });
  beforeEach(async () => {
    complaints = [];
    page = await browser.newPage({ offline: true });
    page.on('request', (request) => void (request.isNavigationRequest() || complaints.push(request.url())));
    page.on('console', (message) => complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    await page.goto(small);
  });
  afterEach(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });

  it('shows the repository, the issue, the reasons and a link to the comment', async () => {
    expect(await page.locator('h1, h2').allTextContents()).toEqual(['acme/shop', '#132 Login']);
    expect(await cardOf('sessions').locator('li').allTextContents()).toEqual([
      'at once',
      'by support',
      'JWT — cannot be revoked',
    ]);
    expect(await cardOf('posted').getByText('Open the comment').getAttribute('href')).toContain(
      '/issues/132#issuecomment-',
    );
  });

  it('keeps markup as text, and links only to the web', async () => {
    expect(await cardOf('markup').locator('h3').textContent()).toBe(MARKUP);
    expect(await page.locator('img, main script, a:not([href^="#"], [href^="https://"])').count()).toBe(0);
    expect(await page.title()).toBe('Decisions · acme/shop');
  });

  it('searches from the keyboard, whatever the case and accents, and keeps the search in the address', async () => {
    await page.keyboard.type('/CAFE revoked');
    expect(await titles()).toEqual(['Choose sessions.']);
    await page.reload();
    expect(await titles()).toEqual(['Choose sessions.']);
  });

  it('combines filters', async () => {
    await page.getByLabel('Status').selectOption('superseded');
    await page.getByLabel('Kind').selectOption('decision');
    expect(await titles()).toEqual(['Choose jwt.']);
    await page.getByLabel('Category').selectOption('api');
    expect(await page.getByRole('status').textContent()).toContain('No record matches');
  });

  it('folds long text, and fits a phone', async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    const folded = (await cardOf('redis').boundingBox())!.height;
    await cardOf('redis').getByRole('button', { name: 'Show all' }).click();
    expect((await cardOf('redis').boundingBox())!.height).toBeGreaterThan(folded);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it('draws linked records, a cycle included, and leads from a node to its record and back', async () => {
    await page.getByRole('button', { name: 'Graph' }).click();
    expect((await page.locator('.edge').allTextContents()).sort()).toEqual(['depends on', 'related to', 'replaces']);
    await page.getByRole('link', { name: 'Choose jwt. (superseded)' }).press('Enter');
    expect(await page.locator('article:focus').textContent()).toContain('Replaced byChoose sessions.');
    await page.goBack();
    await page.locator('figure').waitFor();
    expect(await page.locator('.node').count()).toBe(3);
  });

  it('keeps the document small with 5,000 records, and still reaches and prints any of them', async () => {
    const large = await exported(Array.from({ length: 4999 }, (_, at) => decision(`n${at}`)));
    await page.goto(`${large}#record=132/n2500`);
    expect((await cardOf('n2500').boundingBox())!.y).toBeLessThan(300);
    await page.keyboard.type('/choose');
    expect(await page.getByRole('status').textContent()).toBe('4,999 of 5,000 records');
    expect(await page.locator('*').count()).toBeLessThan(2000);
    await page.evaluate('scrollTo(0, document.body.scrollHeight)');
    await page.locator('main > div > div:last-child article').first().waitFor();
    await page.locator('main > div > div:first-child:empty').waitFor();
    await page.getByLabel('Search').fill('choose 132/n12');
    await page.evaluate('dispatchEvent(new Event("beforeprint"))');
    expect(await page.locator('article').count()).toBe(111);
  });
});
