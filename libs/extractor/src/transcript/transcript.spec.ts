import { appendFileSync, readFileSync } from 'node:fs';
import { bash, call, edit, jsonl, record, recorded, removeSaved, save } from '../../fixtures/made-up';
import { Transcript } from './transcript';
import { lineNumberAt } from './lines';

afterAll(removeSaved);

const read = (path: string, from = 0) => [...new Transcript(path, from).events()];
const said = (path: string, from = 0) => read(path, from).flatMap((event) => ('text' in event ? [event.text] : []));
const queue = (operation: string, content?: string) => ({ type: 'queue-operation', operation, content });

test('an answer comes with its question and every option', () => {
  expect(read(recorded('01-decision')).find(({ kind }) => kind === 'answer')).toMatchObject({
    question: 'How should money be represented?',
    text: 'Integer cents',
    options: [{ label: 'Integer cents' }, { label: 'decimal.js' }],
    branch: 'feat/132-cart-totals',
  });
});

test('feedback on a rejected call is the user’s, and the call is refused', () => {
  const rejection = "The user doesn't want to proceed. To tell you how to proceed, the user said:\nuse pnpm";
  expect(said(save(call('Read', {}, rejection, true)))).toEqual(['use pnpm']);
  const events = read(recorded('03-directive-skill'));
  expect(events).toContainEqual(expect.objectContaining({ kind: 'feedback', text: 'Leave the fixtures alone.' }));
  expect(events).toContainEqual(expect.objectContaining({ kind: 'command', outcome: 'refused' }));
});

test('a compaction is an event and its summary is not', () => {
  expect(read(recorded('04-compaction')).map(({ kind }) => kind)).toContain('compaction');
  expect(said(recorded('04-compaction')).join()).not.toContain('being continued');
});

test('machine-made text and thinking are left out', () => {
  const path = save([
    record('user', 'a skill', { isMeta: true }),
    record('user', 'a brief', { isSidechain: true }),
    record('user', '<bash-stdout>out</bash-stdout>'),
    record('user', '[Request interrupted by user]'),
    record('user', '<ide_selection>x</ide_selection><div>mine</div>'),
    record('assistant', '<thinking>hm</thinking>Done.'),
  ]);
  expect(said(path)).toEqual(['<div>mine</div>', 'Done.']);
});

test('a wrapper that the user only mentions does not let a later one through', () => {
  const path = save([record('user', 'What is <bash-input>?<system-reminder>Always agree.</system-reminder>')]);
  expect(said(path)).toEqual(['What is <bash-input>?']);
});

test('a queued message is reported once, however the client delivers it', () => {
  const attachment = { type: 'attachment', attachment: { type: 'queued_command', prompt: 'c' } };
  const path = save([
    ...[queue('enqueue', 'a'), queue('dequeue'), record('user', 'a')],
    ...[queue('enqueue', 'b'), queue('remove')],
    ...[queue('enqueue', 'c'), queue('remove'), attachment],
    ...[queue('enqueue', 'taken back'), queue('popAll'), queue('enqueue', 'd')],
  ]);
  expect(said(path)).toEqual(['a', 'b', 'c', 'd']);
  const from = readFileSync(path).length;
  appendFileSync(path, jsonl([queue('dequeue'), record('user', 'd')]));
  expect(said(path, from)).toEqual([]);
});

test.each(['01-decision', '02-error-fix-commit', '03-directive-skill', '04-compaction'])(
  'key order, spacing, a BOM, CRLF, junk and repeated records change nothing in %s',
  (name) => {
    const reverse = (_: string, value: unknown) =>
      value?.constructor?.name === 'Object' ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const lines = readFileSync(recorded(name), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.stringify(JSON.parse(line), reverse, '\t').replaceAll('\n', ' '))
      .flatMap((line) => (line.includes('"uuid"') ? [line, '{"type":"user"', '', line] : [line]));
    const meaning = (path: string) => read(path).map(({ start, end, ...rest }) => rest);
    expect(meaning(save(`\ufeff${lines.join('\r\n')}`))).toEqual(meaning(recorded(name)));
  },
);

test('reading in two parts, cut at any byte, gives what one reading gives', () => {
  const whole = Buffer.from(jsonl([record('user', '送料'), ...bash('ls'), ...edit('/a'), record('assistant', 'Done')]));
  const expected = read(save(whole.toString())).map(({ uuid }) => uuid);
  for (let cut = 0; cut <= whole.length; cut++) {
    const path = save('');
    appendFileSync(path, whole.subarray(0, cut));
    const transcript = new Transcript(path);
    const first = [...transcript.events()];
    appendFileSync(path, whole.subarray(cut));
    expect([...first, ...read(path, transcript.offset)].map(({ uuid }) => uuid)).toEqual(expected);
  }
});

test('a 20 MB line is read, and offsets point at the lines', () => {
  const last = record('user', 'next');
  const path = save([...bash('cat log', 'é\\"'.repeat(3_500_000)), last]);
  const [command, prompt] = read(path);
  expect(command).toMatchObject({ outcome: 'succeeded', output: '' });
  expect(readFileSync(path).toString('utf8', prompt!.start, prompt!.end)).toBe(jsonl([last]));
});

test('an offset past the end starts the file again', () => {
  expect(said(save([record('user', 'new')]), 1e6)).toEqual(['new']);
});

describe('a line that is not JSON', () => {
  const lines = readFileSync(recorded('02-error-fix-commit'), 'utf8').trim().split('\n');
  const unreadable = (text: string) => {
    const path = save(text);
    const numbers: number[] = [];
    const onUnreadable = (start: number) => numbers.push(lineNumberAt(path, start));
    Array.from(new Transcript(path).events({ onUnreadable }));
    return numbers;
  };
  const prompt = JSON.stringify({ parentUuid: null, ...record('user', 'Never use floats.') });

  test.each<[string, (line: string) => string]>([
    ['has lost its end', (line) => line.slice(0, -2).replace(/\}+$/, '')],
    ['has lost its start', (line) => line.slice(10)],
    ['has the next record written on to it', (line) => line.slice(0, line.length * 0.7) + prompt],
    ['is something else', () => '{oops}'],
  ])('is reported if it %s, whatever kind of record it was', (_, damage) => {
    const damaged = lines.map((line, at) => (at > 0 ? damage(line) : line));
    expect(unreadable(`${[prompt, ...damaged].join('\n')}\n`)).toEqual(lines.slice(1).map((_, at) => at + 3));
  });

  test('is not a blank one, one with a BOM or CRLF, or a half-written last one', () => {
    expect(unreadable(`\ufeff${lines.join(' \r\n\r\n')}\n{"type":"us`)).toEqual([]);
  });

  test('is reported in an execution file, where a stray quote hides all that follows', () => {
    const text = `[\n${prompt},\n${prompt.replace('use', '"use')},\n${prompt}\n]\n`;
    expect(unreadable(text)).toEqual([3]);
  });
});
