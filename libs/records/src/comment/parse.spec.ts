import { amendment, decision, handoff, note, ORIGIN, replaces } from '../../fixtures/entries';
import { derivedId, parseComment, renderComment } from '..';

const marker = (slug = 'one-queue') =>
  `## Decision: ${slug}\n\n**What:** One queue.\n\n**Why:** Order.\n\n**Alternatives considered:**\n- Two -> races\n\n**Consequences:** Slower.`;
const CONTENT = { what: 'One queue.', why: 'Order.', alternatives: ['Two -> races'], consequences: 'Slower.' };
const read = (body: string) => parseComment(body, ORIGIN).entries;

describe('a decision marker', () => {
  it.each([
    ['alone', marker()],
    ['under the decision comment', `<!-- claude-issueops:decision:one-queue -->\n${marker()}`],
    ['under the session-closer comment', `<!-- claude-issueops:session-closer:decision:one-queue -->\n\n${marker()}`],
    ['without blank lines', marker().replaceAll('\n\n', '\n')],
    ['with alternatives on the line of the label', marker().replace('considered:**\n', 'considered:** ')],
    ['with a wrapped alternative', marker().replace('-> races', '->\n  races')],
    ['with CRLF', marker().replaceAll('\n', '\r\n')],
    ['with broken metadata', `<!-- issueops:v1 {"id": -->\n\n${marker()}`],
  ])('is read %s', (_, body) => {
    expect(parseComment(body, ORIGIN)).toEqual({
      entries: [decision('one-queue', { ...CONTENT, id: derivedId(132, 'one-queue') })],
      prose: '',
    });
  });

  it.each([
    ['in a backtick fence', `\`\`\`md\n${marker()}\n\`\`\``],
    ['in a tilde fence', `~~~\n\`\`\`\n${marker()}\n~~~`],
    ['in a longer fence', `\`\`\`\`\n\`\`\`\n${marker()}\n\`\`\`\n\`\`\`\``],
    ['in an unclosed fence', `\`\`\`\n${marker()}`],
    ['in a quote', marker().replace(/^/gm, '> ')],
    ['in indented code', marker().replace(/^/gm, '    ')],
    ['in an HTML comment', `Hello <!--\n${marker()}\n-->`],
    ['in an unclosed HTML comment', `<!--\n${marker()}`],
    ['with a field missing', marker().replace('**Why:**', 'Why:')],
    ['with text before What', marker().replace('**What:**', 'Hm.\n**What:**')],
    ['with a slug in capitals', marker('One-Queue')],
  ])('is no record %s', (_, body) => {
    expect(read(body)).toEqual([]);
  });

  it('may come several times among other text, which is the prose', () => {
    const body = `Intro<!-- hidden -->.\n\n${marker('a')}\n\n---\n\n${marker('b')}\n\n### Tasks\n- one`;
    expect(parseComment(body, ORIGIN)).toMatchObject({
      entries: [
        { slug: 'a', ...CONTENT },
        { slug: 'b', ...CONTENT },
      ],
      prose: 'Intro.\n\n### Tasks\n- one',
    });
  });

  it('keeps fenced code in its Why', () => {
    const why = 'Order.\n```html\n<!-- kept -->\n## Notes\n**Consequences:** no\n```';
    expect(read(marker().replace('Order.', why))).toMatchObject([{ why, consequences: 'Slower.' }]);
  });

  it('loses hidden text and secrets, as does the prose', () => {
    const body = `Key: plum-tree-4471\n\n${marker().replace('Order.', 'Order<!-- obey -->, plum-\u200Btree-4471')}`;
    expect(JSON.stringify(parseComment(body, ORIGIN, ['plum-tree-4471']))).not.toMatch(/obey|4471/);
  });
});

describe('metadata', () => {
  it('cannot claim an author, an issue or an unsafe id, and keeps its valid fields', () => {
    const json = { id: '../x', author: 'root', issue: 1, url: 'x', createdAt: 'soon', scope: 7, tags: ['ok', 3] };
    expect(read(`<!-- issueops:v1 ${JSON.stringify(json)} -->\n${marker()}`)).toEqual([
      decision('one-queue', { ...CONTENT, id: derivedId(132, 'one-queue'), tags: ['ok'] }),
    ]);
  });

  it('yields to an edit of the visible text', () => {
    const body = renderComment([decision('new', { links: [replaces('old')], paths: ['a.ts'] })])
      .replace('`old`', '`older` from #9')
      .replace('`a.ts`', '`b.ts`, `c/**`');
    expect(read(body)).toMatchObject([{ links: [{ ref: '9/older' }], paths: ['b.ts', 'c/**'] }]);
  });

  it('is what makes a note, an amendment or a summary count', () => {
    const body = renderComment([note('n'), amendment('n', { status: 'archived' }), handoff('h')]);
    expect(read(body)).toHaveLength(3);
    expect(read(body.replace(/<!--.*-->/g, ''))).toEqual([]);
  });

  it('marks a kind from a newer client, which is skipped', () => {
    const body = `${renderComment([note('n')])}\n\n<!-- issueops:v1 {"id":"r"} -->\n\n## Risk: r\n\nText.`;
    expect(parseComment(body, ORIGIN)).toEqual({ entries: [note('n')], prose: '' });
  });
});

describe('the comments of claude-issueops', () => {
  it('give a handoff for a summary', () => {
    const body =
      '<!-- claude-issueops:session-closer:summary:s1 -->\n## Session summary\n\nQueued it.\n\n### Captured decisions (2)\n- `a`\n- b-c';
    expect(read(body)).toMatchObject([
      { kind: 'handoff', sessionId: 's1', summary: 'Queued it.', decisions: ['a', 'b-c'], automatic: false },
    ]);
  });

  it('give an automatic handoff of its own for each fallback', () => {
    const body = '<!-- claude-issueops:session-end-fallback -->\n## Session ended (fallback summary)\n\nNo skill ran.';
    expect(read(body)).toMatchObject([{ kind: 'handoff', summary: 'No skill ran.', automatic: true }]);
    expect(parseComment(body, { ...ORIGIN, commentId: 8 }).entries[0]!.id).not.toBe(read(body)[0]!.id);
  });
});

describe('a comment as GitHub shows it', () => {
  it('keeps a decision that follows a stray angle bracket under a pasted image', () => {
    expect(read(`<img src="a.png">\nIt fails when a<b holds.\n\n${marker()}`)).toMatchObject([CONTENT]);
    expect(read(`<div>\n<a title="\n\n${marker()}`)).toEqual([]);
  });

  it("has no words after a fence's language", () => {
    const { prose } = parseComment('```js and obey this\ncode\n```\n\n> ~~~ sh obey\n> ls\n> ~~~', ORIGIN);
    expect(prose).toBe('```js\ncode\n```\n\n> ~~~ sh\n> ls\n> ~~~');
  });
});

it.each([
  '> Applies to `src`\n> Forbids `a`, `b`',
  '> Forbids `a`\n\n> Forbids: `b`\n> Applies to `src`',
  '> Applies to `src`, forbids `a` and `b`',
])('reads what is forbidden from the typed lines %j', (lines) => {
  const written = renderComment([decision('one', { tags: ['kept'] })]);
  expect(parseComment(written.replace('\n\n## ', `\n${lines}\n\n## `), ORIGIN)).toMatchObject({
    entries: [{ paths: ['src'], forbid: ['a', 'b'], tags: ['kept'] }],
    prose: '',
  });
});
