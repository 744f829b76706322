import { appendFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bash, createSandbox, runClaude, startModel } from '@issueops/rig';
import { call, jsonl, record, recorded, removeSaved, ROOT, save } from '../../fixtures/made-up';
import { describeTranscript } from './describe-transcript';
import { Transcript } from './transcript';

afterAll(removeSaved);

const read = (path: string) => [...new Transcript(path).events()];

test('the real client’s stream reads the same as lines, as an execution file, and cut short', async () => {
  const [sandbox, model] = [createSandbox(), await startModel()];
  try {
    const repo = sandbox.repo();
    model.push([bash('echo hi')], 'Prices are in "cents" }.');
    const args = ['-p', 'Go', '--verbose', '--output-format', 'stream-json', '--allowedTools', 'Bash(echo:*)'];
    const { stdout } = await runClaude(repo, model, args, { pluginDir: null });
    const messages = JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`) as { session_id: string }[];
    const pretty = JSON.stringify(messages, null, 2);
    const place = { cwd: repo.path, sessionId: messages[0]!.session_id };
    for (const text of [stdout, JSON.stringify(messages), `\ufeff${pretty}`, pretty.slice(0, -30)]) {
      expect(describeTranscript(save(text))).toEqual(place);
      expect(read(save(text))).toMatchObject([
        { kind: 'command', command: 'echo hi', outcome: 'succeeded', ...place },
        { kind: 'prose', text: 'Prices are in "cents" }.', ...place },
      ]);
    }
  } finally {
    await model.close();
    await sandbox.dispose();
  }
}, 60_000);

test('a session file is described by its first folder', () => {
  expect(describeTranscript(recorded('01-decision'))).toEqual({ cwd: ROOT, sessionId: expect.any(String) });
  expect(describeTranscript(save(''))).toEqual({ cwd: null, sessionId: null });
});

test.each(['# Notes\n', 'words', '{"type":"module"}', '[{"a":1}]', '{\n  "a": 1\n}\n'])(
  '%j is no transcript',
  (text) => {
    const path = save(text);
    expect(() => read(path)).toThrow(`${path} is not a Claude Code transcript`);
  },
);

const said = 'Never use floats for money.';
const gemini = { sessionId: 's', projectHash: 'f00d' };

test.each([
  ['Codex', jsonl([{ type: 'session_meta', payload: { id: 's' } }])],
  ['Gemini CLI', jsonl([gemini, { type: 'user', content: [{ text: said }] }])],
  ['Gemini CLI', JSON.stringify({ ...gemini, messages: [{ type: 'user', content: said }] })],
  ['Gemini CLI', JSON.stringify([{ sessionId: 's', messageId: 0, type: 'user', message: said }], null, 2)],
  [
    'Qwen Code',
    jsonl([
      { sessionId: 's', type: 'user', message: { role: 'user', parts: [{ text: said }] } },
      { sessionId: 's', type: 'system', subtype: 'ui_telemetry' },
    ]),
  ],
  ['Cursor', jsonl([{ role: 'user', message: { content: [{ type: 'text', text: said }] } }])],
  ['Aider', `\n# aider chat started at 2026-01-05 09:00:00\n\n#### ${said}\n`],
  ['GitHub Copilot', jsonl([{ type: 'session.start', data: { sessionId: 's' } }])],
  ['OpenCode', JSON.stringify({ info: { id: 'ses_1' }, messages: [] }, null, 2)],
  ['ChatGPT', JSON.stringify([{ title: 'Money', create_time: 1, mapping: {} }])],
])('a transcript from %s is refused by name', (agent, text) => {
  for (const variant of [text, `\ufeff\r\n${text.replaceAll('\n', '\r\n')}`])
    expect(() => read(save(variant))).toThrow(`is not a Claude Code transcript: it looks like one from ${agent},`);
});

test.each([
  { type: 'user', text: said },
  { type: 'system', content: said },
  { type: 'click', sessionId: 's' },
  { session_id: 's', type: 'message', role: 'user', content: said },
])('%j only resembles a record of Claude Code', (line) => {
  expect(() => read(save([line]))).toThrow("no line of it is one of Claude Code's records");
});

test.each([
  '',
  '\n',
  '{"parentUuid":null,"type":"us',
  jsonl([{ type: 'permission-mode', permissionMode: 'default', sessionId: 's' }]),
  jsonl([{ type: 'file-history-snapshot', messageId: 'm', snapshot: {} }]),
  jsonl([{ type: 'summary', summary: 'Cart totals', leafUuid: 'u' }]),
  jsonl([{ type: 'system', subtype: 'init', session_id: 's', model: 'gemini-behind-a-gateway' }]),
  jsonl([{ type: 'not-invented-yet', sessionId: 'just-started' }]),
])('a session that holds only %j has no events yet', (text) => {
  expect(read(save(text, join(dirname(save('')), 'just-started.jsonl')))).toEqual([]);
});

test('UTF-16 and an oversize array are refused with the fix', () => {
  const path = save('');
  writeFileSync(path, `\ufeff${readFileSync(recorded('01-decision'), 'utf8')}`, 'utf16le');
  expect(() => read(path)).toThrow('Save it as UTF-8');
  writeFileSync(path, '[{');
  truncateSync(path, 101 * 2 ** 20);
  expect(() => read(path)).toThrow('over 100 MB');
});

test.each([1, 5000])('lines that end in CR alone are refused with the fix, if the first has %i words', (words) => {
  const text = jsonl([record('user', 'One '.repeat(words)), record('user', 'Two.')]).replaceAll('\n', '\r');
  expect(() => read(save(text))).toThrow('Save it with LF');
});

test('a 600 MB line is refused at the limit', () => {
  const path = save([record('user', 'First.')]);
  truncateSync(path, 600 * 2 ** 20);
  expect(() => read(path)).toThrow(/has a line of over 100 MB, at byte \d+/);
});

test('a 600 MB file, which no string could hold, is read to its last whole line', () => {
  const path = save([record('user', 'First.')]);
  const output = Buffer.from(jsonl(call('Read', {}, 'x'.repeat(20_000_000))));
  for (let written = 0; written < 600_000_000; written += output.length) appendFileSync(path, output);
  appendFileSync(path, `${jsonl([record('user', 'Last.')])}{"type":"user","mess`);
  expect(read(path)).toMatchObject([{ text: 'First.' }, { text: 'Last.' }]);
});
