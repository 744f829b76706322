import { readFileSync } from 'node:fs';
import { detect, readDigest, readLeftOff, readWork } from '..';
import { jsonl, recorded, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { Transcript } from './transcript';

afterAll(removeSaved);

const eventsIn = (text: string) => [...new Transcript(save(text)).events()].map(({ start, end, ...rest }) => rest);
const reverseKeys = (_: string, value: unknown) =>
  value?.constructor?.name === 'Object' ? Object.fromEntries(Object.entries(value).reverse()) : value;
/** The same records with every object's keys reversed, and spaces around every token. */
const reformatted = (text: string) =>
  text
    .split('\n')
    .map((line) => line && ` ${JSON.stringify(JSON.parse(line), reverseKeys, 1).replaceAll('\n', ' ')}`)
    .join('\n');

test.each(['01-decision', '02-error-fix-commit', '03-directive-skill', '04-compaction'])(
  'no reader depends on key order or spacing in %s',
  (name) => {
    const options = { roots: [ROOT], secrets: [] };
    const results = (path: string) => [
      detect(path, options).candidates,
      readDigest(path, options).chunks.map(({ exchanges }) => exchanges.map(({ turns }) => turns)),
      readWork(path, options).work,
      readLeftOff(path, options),
    ];
    expect(results(save(reformatted(readFileSync(recorded(name), 'utf8'))))).toEqual(results(recorded(name)));
  },
);

test.each(['first', 'last'])('the filter drops no event of awkward calls, with the folder written %s', (where) => {
  const place = { userType: 'external', cwd: '/home/dev/店', sessionId: 's', gitBranch: 'feat/1-é' };
  let count = 0;
  const line = (role: string, content: object[], toolUseResult?: object) => ({
    parentUuid: null,
    isSidechain: false,
    ...(where === 'first' && place),
    type: role,
    message: { role, content },
    uuid: `u${++count}`,
    timestamp: '2026-01-01T00:00:00.000Z',
    toolUseResult,
    ...place,
  });
  const call = (name: string, input: object, result: object, details?: object, ...more: object[]) => {
    const id = `call${count}`;
    const block = { tool_use_id: id, type: 'tool_result', content: '', ...result };
    return [line('assistant', [{ type: 'tool_use', id, name, input }]), line('user', [block, ...more], details)];
  };
  const plain = { stdout: '', interrupted: false };
  const text = jsonl([
    ...call('Edit', { file_path: '/a.ts' }, {}),
    ...call('Write', { file_path: 'C:\\店\\"b".ts' }, {}),
    ...call('Bash', { command: 'echo [{}]' }, { content: '}]},"uuid":"x"', is_error: false }, plain),
    ...call('Bash', { command: 'cat' }, { content: 'x'.repeat(20_000_000) }, plain),
    ...call('Bash', { command: 'a' }, { content: 'Exit code 1', is_error: true }),
    ...call('Bash', { command: 'b' }, {}, { interrupted: true }),
    ...call('Bash', { command: 'c' }, {}, { ...plain, backgroundTaskId: 't' }),
    ...call('Bash', { command: 'd' }, {}, { ...plain, gitOperation: { commit: { sha: 'abc' } } }),
    ...call('Read', {}, {}, undefined, { type: 'text', text: 'And stop.' }),
    line('assistant', [
      { type: 'thinking', thinking: 'Hm.' },
      { type: 'text', text: 'Stopped.' },
    ]),
  ]);
  expect(eventsIn(text)).toHaveLength(10);
  expect(eventsIn(text)).toEqual(eventsIn(reformatted(text)));
});
