import { decision, describeInBrowser, exportPage, link, run } from './scene';

const MARKUP = '</script><!-- <img src=x onerror="document.title=1"> <script>document.title=1</script>';

/** As WCAG defines it, between two `rgb(…)` colors. */
function contrast(...colors: string[]): number {
  const luminances = colors.map((color) => {
    const [red, green, blue] = color.match(/\d+/g)!.map((value) => ((Number(value) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

describeInBrowser('the exported page', (scene) => {
  let small: string;

  beforeAll(async () => {
    const repo = await scene.clone([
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
    await run(repo, 'decide posted --issue 132 --what Posted. --why Shared.');
    small = await exportPage(repo);
  });
  beforeEach(() => scene.page.goto(small));

  it('shows the repository, the issue, the reasons and a link to the comment', async () => {
    expect(await scene.page.locator('h1, h2').allTextContents()).toEqual(['acme/shop', '#132 Login']);
    expect(await scene.card('sessions').locator('li').allTextContents()).toEqual([
      'at once',
      'by support',
      'JWT — cannot be revoked',
    ]);
    expect(await scene.card('posted').getByText('Open the comment').getAttribute('href')).toContain(
      '/issues/132#issuecomment-',
    );
  });

  it('keeps markup as text, and links only to the web', async () => {
    expect(await scene.card('markup').locator('h3').textContent()).toBe(MARKUP);
    expect(await scene.page.locator('img, main script, a:not([href^="#"], [href^="https://"])').count()).toBe(0);
    expect(await scene.page.title()).toBe('Decisions · acme/shop');
  });

  it('searches from the keyboard, whatever the case and accents, and keeps the search in the address', async () => {
    await scene.page.keyboard.type('/CAFE revoked');
    expect(await scene.titles()).toEqual(['Choose sessions.']);
    await scene.page.reload();
    expect(await scene.titles()).toEqual(['Choose sessions.']);
  });

  it('combines filters', async () => {
    await scene.page.getByLabel('Status').selectOption('superseded');
    await scene.page.getByLabel('Kind').selectOption('decision');
    expect(await scene.titles()).toEqual(['Choose jwt.']);
    await scene.page.getByLabel('Category').selectOption('api');
    expect(await scene.page.getByRole('status').textContent()).toContain('No record matches');
  });

  it('folds long text, and fits a phone', async () => {
    await scene.page.setViewportSize({ width: 360, height: 700 });
    const folded = (await scene.card('redis').boundingBox())!.height;
    await scene.card('redis').getByRole('button', { name: 'Show all' }).click();
    expect((await scene.card('redis').boundingBox())!.height).toBeGreaterThan(folded);
    expect(await scene.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it('draws linked records, a cycle included, and leads from a node to its record and back', async () => {
    await scene.page.getByRole('button', { name: 'Graph' }).click();
    expect((await scene.page.locator('.edge').allTextContents()).sort()).toEqual([
      'depends on',
      'related to',
      'replaces',
    ]);
    await scene.page.getByRole('link', { name: 'Choose jwt. (replaced)' }).press('Enter');
    expect(await scene.page.locator('article:focus').textContent()).toContain('Replaced byChoose sessions.');
    await scene.page.goBack();
    await scene.page.locator('figure').waitFor();
    expect(await scene.page.locator('.node').count()).toBe(3);
  });

  it('keeps the search box in view on a phone, and a linked record below it', async () => {
    await scene.page.setViewportSize({ width: 360, height: 400 });
    await scene.page.evaluate('scrollTo(0, document.body.scrollHeight)');
    expect(await scene.topOf(scene.page.getByRole('searchbox'))).toBeGreaterThanOrEqual(0);
    const bar = (await scene.page.getByRole('search').boundingBox())!;
    expect(bar.y + bar.height).toBeLessThan(100);
    await scene.card('jwt').getByRole('link', { name: 'Choose sessions.' }).click();
    expect(await scene.topOf(scene.card('sessions'))).toBeGreaterThan(bar.height);
  });

  it.each(['light', 'dark'] as const)('keeps dimmed nodes readable in %s colors', async (colorScheme) => {
    await scene.page.emulateMedia({ colorScheme });
    await scene.page.goto(`${small}#view=graph&status=superseded`);
    const dimmed = scene.page.locator('.dim').first();
    await dimmed.waitFor();
    const style = (selector: string, name: string): Promise<string> =>
      scene.page.evaluate(`getComputedStyle(document.querySelector('${selector}')).${name}`);
    for (const text of ['.dim span', '.dim small'])
      expect(contrast(await style(text, 'color'), await style('.dim rect', 'fill'))).toBeGreaterThan(4.5);
    expect(await style('.dim', 'opacity')).toBe('1');
    expect(await style('.dim span', 'color')).not.toBe(await style('.node:not(.dim) span', 'color'));
  });

  it('holds the licences of the packages in its script, and each text once', async () => {
    const source = await scene.page.content();
    expect(source).toMatch(/\/\*! marked\n[^]*Permission is hereby granted[^]*\/\*! porter2\n/);
    expect((await scene.page.locator('#data').textContent())!.split('The café needs')).toHaveLength(2);
  });

  it('keeps the document small with 10,000 records, and still reaches and prints any of them', async () => {
    const large = await exportPage(await scene.clone(Array.from({ length: 9999 }, (_, at) => decision(`n${at}`))));
    await scene.page.goto(`${large}#record=132/n2500`);
    expect((await scene.card('n2500').boundingBox())!.y).toBeLessThan(300);
    await scene.page.keyboard.type('/choose');
    expect(await scene.page.getByRole('status').textContent()).toBe('9,999 of 10,000 records');
    expect(await scene.page.locator('*').count()).toBeLessThan(2000);
    await scene.page.evaluate('scrollTo(0, document.body.scrollHeight)');
    await scene.page.locator('main > div > div:last-child article').first().waitFor();
    await scene.page.locator('main > div > div:first-child:empty').waitFor();
    await scene.page.getByLabel('Search').fill('2/n12');
    await scene.page.evaluate('dispatchEvent(new Event("beforeprint"))');
    expect(await scene.page.locator('article').count()).toBe(111);
  });
});
