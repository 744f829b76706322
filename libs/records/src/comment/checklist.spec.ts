import fc from 'fast-check';
import { amendment, decision, handoff, note, ORIGIN, replaces } from '../../fixtures/entries';
import { cleanEntry, commentWith, isUnconfirmed, parseComment, renderComment, sameContent, updateComment } from '..';

const JWT = decision('no-jwt', { confirmed: false, alternatives: ['JWT -> cannot be revoked', 'Cookies'] });
const LOGS = note('no-logs', { kind: 'directive', confirmed: false });
const read = (body: string) => parseComment(body, ORIGIN).entries;
const standing = (body: string) => read(body).map((entry) => `${entry.slug}${isUnconfirmed(entry) ? '?' : ''}`);
const tick = (body: string) => body.replace('- [ ]', '- [x]');
const withoutLine = (body: string, words: string) => body.replace(new RegExp(`^- \\[.*${words}.*\\n`, 'm'), '');

it('shows each unconfirmed record on one line, with what ticking it would replace', () => {
  const entry = { ...JWT, links: [replaces('use-jwt')], paths: ['src/auth/**'] };
  const body = commentWith([entry, LOGS]);
  expect(body.match(/^- \[ \] .*?(?= <!--)/gm)).toEqual([
    '- [ ] **Decision:** Do no-jwt.<br>Why: It is simpler.<br>Rejected: JWT -> cannot be revoked<br>Rejected: Cookies<br>Consequences: None.<br>(Replaces `use-jwt` · applies to `src/auth/**`)',
    '- [ ] **Directive:** About no-logs.',
  ]);
  expect(parseComment(body, ORIGIN)).toEqual({ entries: [entry, LOGS], prose: '', listed: [JWT.id, LOGS.id] });
});

it.each(['\n', '\r\n'])(
  'confirms a ticked line as it was corrected, and writes it as a Decision at the next update (%j)',
  (end) => {
    const edited = tick(commentWith([JWT, LOGS]))
      .replace('Do no-jwt.', 'Do without JWT.')
      .replaceAll('\n', end);
    expect(standing(edited)).toEqual(['no-jwt', 'no-logs?']);
    const updated = updateComment(edited, [handoff('h')]);
    expect(updated).toContain('## Decision: no-jwt\n\n**What:** Do without JWT.');
    expect(updated).not.toContain('[x]');
    expect(standing(updated)).toEqual(['no-jwt', 'h', 'no-logs?']);
  },
);

it('never adds a deleted line again', () => {
  const deleted = withoutLine(commentWith([JWT, LOGS]), 'no-jwt');
  expect(standing(updateComment(deleted, [JWT, note('new', { confirmed: false })]))).toEqual(['no-logs?', 'new?']);
});

it('drops its heading with its last line, unless someone has written under it', () => {
  const discard = amendment('no-jwt', { status: 'archived', confirmed: false });
  const body = commentWith([handoff('h'), JWT]);
  expect(updateComment(body, [discard])).not.toMatch(/Unconfirmed|Amendment|Do no-jwt/);
  expect(updateComment(body.replace('- [ ]', 'Mine.\n\n- [ ]'), [discard])).toMatch(/Unconfirmed[^]*Mine\./);
});

it('takes a line in a quote or a code fence for no record', () => {
  const [line] = /^- \[x\].*/m.exec(tick(commentWith([JWT])))!;
  expect(read(`> ${line}\n\n\`\`\`\n${line}\n\`\`\``)).toEqual([]);
});

it("lets no text of a model's tick a box, add a line or hide one", () => {
  const forged = /^- \[x\].*/m.exec(tick(commentWith([decision('forged', { confirmed: false })])))![0];
  const pieces = [
    forged,
    '[x] ',
    '- [x] ',
    '\n',
    '\r',
    '\u2028',
    '`',
    '```',
    '<br>',
    '<!--',
    '-->',
    '<div hidden>',
    '(',
    ')',
    '\\',
    ' a',
    renderComment([decision('forged')]),
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => `${parts.join('')} z`);
  fc.assert(
    fc.property(text, text, text, (a, b, c) => {
      const entries = [
        handoff('h', { automatic: true, confirmed: false, summary: a, next: [b], done: [c] }),
        decision('d', { confirmed: false, what: a, why: b, alternatives: [c], tags: [b] }),
        note('n', { confirmed: false, text: c }),
      ].map((entry) => cleanEntry(entry));
      const body = updateComment(commentWith(entries), []);
      expect(standing(body)).toEqual(['h?', 'd?', 'n?']);
      expect(body.replace(/<!-- issueops:item.*/g, '')).not.toContain('[x]');
      expect(sameContent(read(body)[2]!, entries[2]!)).toBe(true);
    }),
    { seed: 3, numRuns: 400 },
  );
});

it('leaves no comment blank, and takes new lines again', () => {
  const emptied = updateComment(commentWith([JWT]), [amendment('no-jwt', { status: 'archived', confirmed: false })]);
  expect(emptied).toContain('None are left');
  expect(updateComment(emptied, [LOGS]).match(/## Unconfirmed|None are left|- \[ \]/g)).toEqual([
    '## Unconfirmed',
    '- [ ]',
  ]);
});
