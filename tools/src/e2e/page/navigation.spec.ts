import type { Locator } from 'playwright-core';
import { eventually } from '@issueops/rig';
import { decision, describeInBrowser, exportPage, link } from './scene';

const LONG = 'A paragraph of the story.\n\n'.repeat(120);

describeInBrowser('moving about the page', (scene) => {
  let address: string;
  const toFar = () => scene.card('n150').getByRole('link', { name: 'Choose n20.' });
  const expectAt = (element: Locator, top: number) =>
    eventually(async () => expect(Math.abs((await scene.topOf(element)) - top)).toBeLessThan(2));

  beforeAll(async () => {
    const records = Array.from({ length: 200 }, (_, at) =>
      decision(`n${at}`, {
        createdAt: new Date(Date.UTC(2025, 0, 1 + at)).toISOString(),
        why: at === 151 ? LONG : 'It is simple. '.repeat(1 + (at % 30)),
        links: at === 150 ? [link('depends_on', 'n20')] : at % 2 ? [link('extends', `n${at - 1}`)] : [],
      }),
    );
    address = await exportPage(await scene.clone(records));
  });

  it('goes back and forward through searches, filters and views, a whole search at a time', async () => {
    const { page } = scene;
    await page.goto(address);
    await page.keyboard.type('/simple\n');
    await scene.search('choose');
    await page.getByLabel('Kind').selectOption('decision');
    await page.getByRole('button', { name: 'Graph' }).dblclick();
    for (const expected of ['#q=choose&kind=decision', '#q=choose', '#q=simple', '']) {
      await page.goBack();
      await eventually(() => expect(page.url()).toBe(address + expected));
    }
    expect(await page.getByRole('searchbox').inputValue()).toBe('');
    await page.goForward();
    await eventually(async () => expect(await page.getByRole('searchbox').inputValue()).toBe('simple'));
  });

  it.each<[string, () => Promise<unknown>]>([
    ['a link', () => toFar().click()],
    ['a search', () => scene.page.keyboard.type('/n7')],
    ['a filter', () => scene.page.getByLabel('Kind').selectOption('decision')],
    ['the graph', () => scene.page.getByRole('button', { name: 'Graph' }).click()],
    ['a typed address', () => scene.page.goto(`${address}#record=132/n3`)],
    ['another page', () => scene.page.goto('about:blank')],
    [
      'a link and a reload',
      () =>
        toFar()
          .click()
          .then(() => scene.page.reload()),
    ],
  ])("returns to the reader's place, with what was unfolded, after %s", async (_, leave) => {
    await scene.page.goto(`${address}#record=132/n151`);
    await scene.card('n151').getByRole('button', { name: 'Show all' }).click();
    await scene.page.evaluate(`scrollBy(0, ${(await scene.topOf(toFar())) - 333})`);
    await leave();
    await scene.page.goBack();
    await expectAt(toFar(), 333);
    expect(await scene.card('n151').getByRole('button').textContent()).toBe('Show less');
  });

  it('returns to the same node of the graph, with the focus on it', async () => {
    await scene.page.goto(`${address}#view=graph`);
    await scene.page.evaluate('scrollTo(0, 5000)');
    const name = await scene.page.locator('main > div > div:nth-child(40) .node').first().getAttribute('aria-label');
    const node = scene.page.getByRole('link', { name: name! });
    await node.focus();
    const top = await scene.topOf(node);
    await node.press('Enter');
    await scene.page.goBack();
    await expectAt(node, top);
    expect(await scene.page.locator(':focus').getAttribute('aria-label')).toBe(name);
  });

  it('follows a link as often as it is clicked', async () => {
    await scene.page.goto(`${address}#record=132/n21`);
    const link = scene.card('n21').getByRole('link', { name: 'Choose n20.' });
    await link.click();
    const top = await scene.topOf(scene.card('n20'));
    await scene.page.evaluate('scrollBy(0, -400)');
    await link.click();
    await expectAt(scene.card('n20'), top);
    await scene.page.goBack();
    await expectAt(scene.card('n20'), top + 400);
  });

  it.each([1280, 360])('keeps "Show less" under the pointer at a width of %d', async (width) => {
    await scene.page.setViewportSize({ width, height: 700 });
    await scene.page.goto(`${address}#record=132/n151`);
    const button = scene.card('n151').getByRole('button');
    await button.click();
    await button.scrollIntoViewIfNeeded();
    const top = await scene.topOf(button);
    await button.click();
    await expectAt(button, top);
  });
});
