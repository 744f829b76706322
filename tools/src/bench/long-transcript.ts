import { randomUUID } from 'node:crypto';
import { closeSync, openSync, writeSync } from 'node:fs';

export const LAST_DIRECTIVE = 'From now on, never store prices as floats.';

const USAGE = {
  input_tokens: 3,
  cache_creation_input_tokens: 1840,
  cache_read_input_tokens: 64210,
  cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 1840 },
  output_tokens: 212,
  service_tier: 'standard',
};

const code = (lines: number): string =>
  Array.from(
    { length: lines },
    (_, n) => `  const row${n} = format({ id: "sku-${n}", unit: 'cent' }); // → total\n`,
  ).join('');
const [SNIPPET, FILE] = [code(6), code(55)];
const LOG = ' PASS  src/cart/totals.spec.ts\n    ✓ adds the "tax" line to the total (3 ms)\n'.repeat(12);

/**
 * Writes a generated session of at least `bytes`, in the client's format and with about the mix of real ones: lines of
 * about 2.5 KB on average, prose under 2%, tool results half, and the rest calls, thinking and bookkeeping.
 */
export function writeLongTranscript(path: string, cwd: string, gitBranch: string, bytes: number): void {
  const place = {
    userType: 'external',
    entrypoint: 'cli',
    cwd,
    sessionId: randomUUID(),
    version: '2.1.358',
    gitBranch,
  };
  let parentUuid: string | null = null;
  let clock = Date.UTC(2026, 0, 1);
  const line = (body: object, after: object = {}): object => {
    const stamp = { uuid: randomUUID(), timestamp: new Date((clock += 1000)).toISOString() };
    const record = { parentUuid, isSidechain: false, ...body, ...stamp, ...after, ...place };
    parentUuid = stamp.uuid;
    return record;
  };
  const user = (content: unknown, after?: object) => line({ type: 'user', message: { role: 'user', content } }, after);
  const assistant = (block: object): object => {
    const message = { model: 'claude', id: `msg_${clock}`, type: 'message', role: 'assistant', content: [block] };
    return line({
      message: { ...message, stop_reason: null, usage: USAGE },
      requestId: `req_${clock}`,
      type: 'assistant',
    });
  };
  const call = (name: string, input: object, content: string, toolUseResult: object): object[] => {
    const id = `toolu_${clock}`;
    const hook = { type: 'hook_progress', hookEvent: 'PostToolUse', hookName: `PostToolUse:${name}`, command: 'lint' };
    return [
      assistant({ type: 'tool_use', id, name, input }),
      line({ type: 'progress', data: hook, toolUseID: id }),
      user([{ tool_use_id: id, type: 'tool_result', content }], { toolUseResult }),
    ];
  };
  const exchange = (n: number): object[] => {
    const filePath = `${cwd}/src/cart/part-${n % 200}.ts`;
    const read = () => call('Read', { file_path: filePath }, FILE, { type: 'text', file: { filePath, content: FILE } });
    const run = (command: string) => call('Bash', { command }, LOG, { stdout: LOG, stderr: '', interrupted: false });
    const think = () => assistant({ type: 'thinking', thinking: SNIPPET, signature: 'c2ln'.repeat(400) });
    const change = { file_path: filePath, old_string: SNIPPET, new_string: `${SNIPPET}// ${n}` };
    return [
      user(`The total of order ${n} looks wrong on the receipt. Can you take a look?`),
      { type: 'file-history-snapshot', messageId: parentUuid, snapshot: { trackedFileBackups: { [filePath]: LOG } } },
      think(),
      ...read(),
      ...read(),
      ...run(`git log --oneline -${n % 50}`),
      think(),
      ...read(),
      ...call('Edit', change, `Updated ${filePath}.`, { filePath, oldString: SNIPPET, originalFile: FILE }),
      ...run('npm test'),
      { type: 'api-request', sessionId: place.sessionId, id: randomUUID(), params: { system: FILE } },
      assistant({
        type: 'text',
        text: `Order ${n} adds up. ${'The tax line was rounded twice in the cart. '.repeat(18)}`,
      }),
    ];
  };
  const file = openSync(path, 'w');
  const write = (records: object[]) => writeSync(file, records.map((item) => `${JSON.stringify(item)}\n`).join(''));
  try {
    for (let n = 0, written = 0; written < bytes; n++) written += write(exchange(n));
    write([user(LAST_DIRECTIVE)]);
  } finally {
    closeSync(file);
  }
}
