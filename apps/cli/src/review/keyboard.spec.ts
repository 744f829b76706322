import { PassThrough } from 'node:stream';
import { listenForKeys } from './keyboard';

beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] }));
afterEach(() => jest.useRealTimers());

/** The keys that count as typed, when the chunks arrive `gap` milliseconds apart. */
async function typedIn(chunks: string[], gap: number): Promise<string[]> {
  const input = new PassThrough();
  const typed: string[] = [];
  const stop = listenForKeys(input, ({ name, how }) => how === 'typed' && typed.push(name));
  for (const chunk of chunks) {
    input.write(chunk);
    await new Promise(setImmediate);
    jest.advanceTimersByTime(gap);
  }
  jest.runAllTimers();
  stop();
  return typed;
}

it('names the keys that are typed one by one', async () => {
  const names = await typedIn(['a', '*', ' ', '\r', '\n', '\x1b[A', '\x03', '金'], 80);
  expect(names).toEqual(['a', '*', 'space', 'return', 'return', 'up', 'ctrl-c', '金']);
});

it.each([
  ['marked by the terminal', ['\x1b[200~y\x1b[201~'], 0],
  ['marked, on a slow line', ['\x1b[200~', 'a', 'p', 'y', '\x1b[201~'], 500],
  ['not marked', ['*apy\r'], 0],
  ['not marked, and sent a character at a time', [...'*apy\r'], 5],
  ['holding the mark for its end', ['\x1b[200~\x1b[201~y\x1b[201~'], 0],
])('takes no key from a paste that is %s', async (_, chunks, gap) => {
  expect(await typedIn(chunks, gap)).toEqual([]);
});

it('hears Ctrl-C in a paste that never ends', async () => {
  expect(await typedIn(['\x1b[200~text', '\x03'], 500)).toEqual(['ctrl-c']);
});
