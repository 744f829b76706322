import { decision, handoff, note } from '../../fixtures/entries';
import { renderComment, updateComment } from '..';

describe('renderComment', () => {
  it('leaves ordinary text and fenced code byte for byte', () => {
    const why =
      'See [docs](https://x.dev/a_(b)), `List<T>` & a < b:\n\n```sh\n# build\n/usr/bin/make <in\n---\n```\n- one';
    expect(renderComment([decision('d', { why })])).toContain(`**Why:** ${why}\n`);
  });

  it('notifies and triggers nobody, from text, code or metadata', () => {
    const body = renderComment([
      decision('d', { why: 'Ask @bob.\n/deploy now\n```\n@claude\n```', paths: ['@types/node'], tags: ['@bob'] }),
    ]);
    expect(body).not.toMatch(/@\w|^\/deploy/m);
    expect(body.replaceAll('\u200B', '')).toContain('Ask @bob.\n/deploy now');
  });

  it('never shows evidence', () => {
    const evidence = { sessionId: 's', uuid: 'u', quote: 'said in private', by: 'user' } as const;
    expect(renderComment([decision('d', { evidence })])).toBe(renderComment([decision('d')]));
  });
});

describe('updateComment', () => {
  it('replaces a block and keeps every other byte', () => {
    const around = (text: string) =>
      `Hi \r\n\r\n${renderComment([note('n', { text })])}\r\n\r\n<!-- issueops:v1 {"id":"r"} -->\r\n## Risk: r\r\nNew. `;
    expect(updateComment(around('old'), [note('n', { text: 'costs $& more' })])).toBe(around('costs $& more'));
  });

  it('puts a handoff before the notes and a note at the end', () => {
    expect(updateComment(renderComment([note('a')]), [note('b'), handoff('h')])).toBe(
      renderComment([handoff('h'), note('a'), note('b')]),
    );
  });

  it('keeps the handoff of another session', () => {
    expect(updateComment(renderComment([handoff('a')]), [handoff('b')])).toBe(
      renderComment([handoff('a'), handoff('b')]),
    );
  });
});
