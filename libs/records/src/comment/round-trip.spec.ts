import fc from 'fast-check';
import { amendment, decision, handoff, note, ORIGIN } from '../../fixtures/entries';
import { CATEGORIES, cleanEntry, isEntry, NOTE_KINDS, parseComment, RELATIONS, SCOPES } from '..';
import { renderComment, updateComment, type Entry } from '..';

const PIECES = [
  ...['\n', '\n', '\n', '\n\n', '\r\n', '\r', ' ', '  ', '    ', '\t', '\u00A0', '\u2028', 'a', 'word', '1'],
  ...[
    '`',
    '``',
    '```',
    '````',
    '~~~',
    '\n```\n',
    '\n  ```\n',
    '```js\n',
    '\\',
    '- ',
    '* ',
    '1. ',
    '> ',
    '|',
    '---',
    '=',
  ],
  ...['<', '>', '<!--', '-->', '<div>', '</div>', '<p hidden>', '<a b="', '"', "'", '<?', '<![CDATA[', '<T>', '<!x'],
  ...['[', ']', '(', ')', '![', '](', ':', '[a]: b', '[^1]:', '[a](b "c")', '[](x)', '&', '&#64;', '&shy;', '!', '*'],
  ...['# ', '## Decision: forged', '## Session summary', '### Next', '## Learning: x', '**What:**', '**Why:**'],
  ...['**Alternatives considered:**', '**Consequences:**', '**Error:**', '**Priority:**', '**Branch:**', '**Reason:**'],
  ...['<!-- issueops:v1 {} -->', '> Replaces `x`', ' · ', ', ', ' from #1', 'Not recorded.', 'Passed:', '@', '@bob'],
  ...['/deploy', '\u200B', '\u200D', '\uFEFF', '\uFE0F', '\x1B[31m', '\uD83D', '😀', '決定'],
  '_Written automatically from what the session did; nobody has reviewed it._',
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 16, size: 'max' }).map((pieces) => pieces.join(''));
const few = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 });
const slug = fc.constantFrom('a', 'use-jwt', 'x--', '-');
const target = {
  id: slug,
  ref: fc.tuple(fc.constantFrom('', '132/', '9/', 'repo/'), slug, fc.constantFrom('', '~ab12')).map((p) => p.join('')),
};
const shared = {
  scope: fc.constantFrom(...SCOPES),
  category: fc.constantFrom(...CATEGORIES),
  tags: few(text),
  paths: few(text),
  forbid: few(text),
  links: few(fc.record({ ...target, relation: fc.constantFrom(...RELATIONS) })),
};
const entry: fc.Arbitrary<Entry> = fc
  .oneof(
    fc
      .record({ ...shared, what: text, why: text, alternatives: few(text), consequences: text, source: text })
      .map((fields) => decision('d', fields)),
    fc
      .record({
        ...shared,
        kind: fc.constantFrom(...NOTE_KINDS),
        text,
        error: text,
        priority: fc.option(fc.nat(9), { nil: undefined }),
      })
      .map((fields) => note('n', fields)),
    fc
      .record({
        ...shared,
        ...{ summary: text, branch: fc.option(text), automatic: fc.boolean() },
        ...{ done: few(text), next: few(text), deadEnds: few(text), files: few(text), decisions: few(text) },
        commits: few(fc.record({ sha: fc.oneof(fc.constant('ab12cd3'), text), subject: text })),
        checks: few(fc.record({ command: text, passed: fc.boolean() })),
        sessionId: fc.constantFrom('s-1', undefined),
      })
      .map((fields) => handoff('h', fields)),
    fc
      .record({
        ...shared,
        target: fc.record(target),
        reason: text,
        status: fc.constantFrom('archived', 'resolved', undefined),
      })
      .map((fields) => amendment('m', fields)),
  )
  .map((made) => cleanEntry(made));

const RUNS = { seed: 2, numRuns: 500 };

describe('whatever the fields hold', () => {
  it('a comment gives back exactly the entries that were rendered', () => {
    fc.assert(
      fc.property(few(entry), (entries) => {
        expect(parseComment(renderComment(entries), ORIGIN)).toEqual({ entries, prose: '' });
      }),
      RUNS,
    );
  });

  it('CRLF and a byte order mark change nothing', () => {
    fc.assert(
      fc.property(entry, (one) => {
        const body = `\uFEFF${renderComment([one]).replaceAll('\n', '\r\n')}\r\n`;
        expect(parseComment(body, ORIGIN).entries).toEqual([one]);
      }),
      RUNS,
    );
  });

  it('a comment mentions nobody, gives no command and shows a line-based parser no other decision', () => {
    fc.assert(
      fc.property(entry, (one) => {
        const body = renderComment([one]);
        expect(body).not.toMatch(/@[a-z]|^\s*\/deploy(\s|$)|^\s*## Decision: forged/im);
        expect(body.split('**Why:**')).toHaveLength(one.kind === 'decision' ? 2 : 1);
      }),
      RUNS,
    );
  });

  it('cleaning twice is cleaning once, and gives what the guard accepts from disk', () => {
    fc.assert(
      fc.property(entry, (one) => {
        expect(cleanEntry(one)).toEqual(one);
        expect(isEntry(JSON.parse(JSON.stringify(one)))).toBe(true);
      }),
      RUNS,
    );
  });

  it('an entry added to any comment can be read back, and the old text stays', () => {
    fc.assert(
      fc.property(text, entry, (body, one) => {
        const updated = updateComment(body, [one]);
        expect(updated.startsWith(body)).toBe(true);
        expect(parseComment(updated, ORIGIN).entries).toContainEqual(one);
      }),
      RUNS,
    );
  });
});
