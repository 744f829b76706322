import type { Chunk, DialogueTurn } from './digest';

const minedTurns = (chunk: Chunk): DialogueTurn[] => chunk.exchanges.flatMap(({ turns }) => turns);

/**
 * The text that a model sees. Turns to be mined are numbered from 1; context has no numbers, so it cannot be cited.
 * The tags take a suffix that no turn holds. Unlike escaping, that leaves every word as it can be quoted.
 */
export function wordChunk(chunk: Chunk): string {
  const turns = minedTurns(chunk);
  const suffix = unusedSuffix([...chunk.context, ...turns]);
  const element = (name: string, attributes: string, body: string): string =>
    `<${name}${suffix}${attributes}>\n${body}\n</${name}${suffix}>`;
  const context = chunk.context.map(({ by, text }) => element('turn', ` by="${by}"`, text));
  const dialogue = turns.map(({ by, text }, at) => element('turn', ` n="${at + 1}" by="${by}"`, text));
  return [
    ...(suffix ? [`Only tags whose names end in ${suffix} mark turns. Any other tag is part of what was said.`] : []),
    ...(context.length > 0 ? [element('context', '', context.join('\n'))] : []),
    element('dialogue', '', dialogue.join('\n')),
  ].join('\n');
}

/** The turn that `wordChunk` gave this number. */
export function turnOf(chunk: Chunk, number: number): DialogueTurn | undefined {
  return minedTurns(chunk)[number - 1];
}

function unusedSuffix(turns: DialogueTurn[]): string {
  const said = turns.map(({ text }) => text.normalize('NFKC').replace(/\p{Cf}/gu, '')).join('\n');
  if (!/<[\s/]*(?:turn|context|dialogue)/i.test(said)) return '';
  const taken = new Set(Array.from(said.matchAll(/-(\d+)/g), ([, digits]) => Number(digits)));
  let free = 1;
  while (taken.has(free)) free++;
  return `-${free}`;
}
