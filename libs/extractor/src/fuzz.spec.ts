import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { detect, readDigest, readLeftOff, readSnapshot, readWork } from '.';

const FIXTURES = join(__dirname, '../fixtures');
const said = (type: string, text: string): string =>
  JSON.stringify({
    type,
    uuid: type + text.length,
    sessionId: 's',
    cwd: '/shop',
    message: { role: type, content: [{ type: 'text', text }] },
  });

let folder: string;
beforeAll(() => (folder = mkdtempSync(join(tmpdir(), 'issueops-fuzz-'))));
afterAll(() => rmSync(folder, { recursive: true }));

/** Every reader must get to the end, and so to the directive that stands there. */
function expectReadThrough(lines: string[]): void {
  const path = join(folder, 'session.jsonl');
  const text = `${[...lines, said('user', 'Never use floats for money.')].join('\n')}\n`;
  writeFileSync(path, text);
  const options = { from: 0, roots: ['/shop'] };
  const offsets = [detect(path).end.offset, readDigest(path).end.offset, readWork(path, options).offset];
  expect(offsets).toEqual(offsets.map(() => Buffer.byteLength(text)));
  expect(JSON.stringify(readSnapshot(path, options))).toContain('floats');
  expect(JSON.stringify(readLeftOff(path, { ...options, secrets: [] }))).toContain('floats');
}

it('a transcript is read to its end, whichever values are replaced and lines are cut', () => {
  const sessions = readdirSync(FIXTURES)
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => readFileSync(join(FIXTURES, name), 'utf8').trim().split('\n'));
  const odd = fc.oneof(
    fc.constantFrom<unknown>(null, undefined, [null], {}, '', -1, 'constructor', { toString: 1 }),
    fc.jsonValue({ maxDepth: 1 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...sessions),
      fc.integer({ min: 5, max: 60 }),
      fc.nat(60),
      odd,
      (lines, every, first, value) => {
        let seen = first;
        const change = (key: string, old: unknown): unknown => (key && ++seen % every === 0 ? value : old);
        const changed = lines.map((line) => JSON.stringify(JSON.parse(line, change)));
        expectReadThrough(changed.map((line, at) => (at === first ? line.slice(0, every * 4) : line)));
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

// `npm run growth` measures what floods cost.
it.each([' ', '\n', '`', '<', '<system-reminder>', '<private ', '[', 'never use ', '1. ', '| ', '"', 'a'])(
  'a flood of %j is read to its end',
  (unit) => {
    const flood = `x${unit.repeat(200_000 / unit.length)}x`;
    expectReadThrough([
      said('user', flood),
      said('assistant', flood),
      said('user', `Implement the following plan:\n\n# ${flood}`),
    ]);
  },
);
