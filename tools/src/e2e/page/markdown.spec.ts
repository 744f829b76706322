import { decision, describeInBrowser, exportPage } from './scene';

const AS_TYPED = [
  '2**10 and 3**4',
  'x**2 + y**2, 2*3*4 and (a+b)*c*d',
  'src/**/*.ts and lib/**/*.js',
  '**/*.ts, **/test/*.ts and **/node_modules/**',
  '*.ts and *.js, *args and **kwargs',
  'test_*.py and spec_*.rb, src/*_test.go and lib/*_test.go',
  '__init__.py and max_retry_count',
  '~5 ms to 9~ms',
  'List<String>, <b>bold</b> and <!-- a comment -->',
  'AT&T, &notes; and a[0][1]',
];
const FORMATTED = [
  ['a &mdash; b &#8594; &#x41; &amp;lt; &lt;b&gt;', '<p>a — b → A &amp;lt; &lt;b&gt;</p>'],
  ['`&mdash;` ``a`b`` \\*c\\*', '<p><code>&amp;mdash;</code> <code>a`b</code> *c*</p>'],
  ['**a *b*** _c_ ~~d~~ **.env**.', '<p><strong>a <em>b</em></strong> <em>c</em> <s>d</s> <strong>.env</strong>.</p>'],
  ['**yes**/**no** *Or so.*', '<p><strong>yes</strong>/<strong>no</strong> <em>Or so.</em></p>'],
  ['これは**重要**です', '<p>これは<strong>重要</strong>です</p>'],
  ['2. a\n   - b', '<ol start="2"><li>a<ul><li>b</li></ul></li></ol>'],
  ['> a', '<blockquote><p>a</p></blockquote>'],
  ['| a |\n| - |\n| b |', '<div class="table"><table><tr><th>a</th></tr><tr><td>b</td></tr></table></div>'],
];
const LINKS = [
  ['<https://example.invalid/a_b?c=1&d=2>', 'https://example.invalid/a_b?c=1&d=2'],
  ['See https://example.invalid/a.', 'https://example.invalid/a'],
  ['[a](https://example.invalid/A_(b) "title")', 'https://example.invalid/A_(b)'],
  ['[![badge](https://example.invalid/a.png)](https://example.invalid/ci)', 'https://example.invalid/ci'],
  ['![](https://example.invalid/a.png)', 'https://example.invalid/a.png'],
  ['[defined in another field][docs]', 'https://example.invalid/docs'],
];
const NOT_LINKS =
  '<javascript:void0> [a](&#106;avascript:void0) [b](data:text/html,b) [c](../c.md) <me@example.invalid>';
const FLOODS = ['> '.repeat(10_000), '*a '.repeat(10_000), '[a]('.repeat(10_000), '- '.repeat(10_000)];
const TEXTS = [...AS_TYPED, ...[...FORMATTED, ...LINKS].map(([text]) => text!), NOT_LINKS, ...FLOODS];

describeInBrowser('Markdown on the page', (scene) => {
  let address: string;

  beforeAll(async () => {
    const consequences = '[docs]: https://example.invalid/docs';
    const records = TEXTS.map((text, at) => {
      const [slug, tags] = [`n${at}`, FLOODS.includes(text) ? ['flood'] : ['sample']];
      return decision(slug, { what: AS_TYPED.includes(text) ? text : slug, why: text, consequences, tags });
    });
    address = await exportPage(await scene.clone(records));
  });
  async function show(query: string): Promise<void> {
    await scene.page.goto(`${address}#q=${query}`);
    await scene.page.evaluate('dispatchEvent(new Event("beforeprint"))');
  }
  const cardWith = (text: string) => scene.card(`n${TEXTS.indexOf(text)}`);
  const shown = (text: string) => cardWith(text).locator('dd > div').first();

  it('shows arithmetic, globs, names and HTML as they were typed', async () => {
    await show('sample');
    for (const text of AS_TYPED) {
      expect(await shown(text).textContent()).toBe(text);
      expect(await cardWith(text).locator('h3').textContent()).toBe(text);
    }
  });

  it('formats entities, code, emphasis, lists, quotes and tables', async () => {
    await show('sample');
    for (const [text, markup] of FORMATTED) expect(await shown(text!).innerHTML()).toBe(markup);
  });

  it('links to the web in each way that Markdown can, and to nothing else', async () => {
    await show('sample');
    for (const [text, url] of LINKS) expect(await shown(text!).locator('a').getAttribute('href')).toBe(url);
    expect(await shown(NOT_LINKS).locator('a').count()).toBe(0);
  });

  it('shows floods of syntax', async () => {
    await show('flood');
    expect(await scene.slugs()).toHaveLength(FLOODS.length);
  });
});
