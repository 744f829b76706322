import type { Chunk, DialogueTurn } from './digest';

const MAX_FILES = 20;

export const minedTurns = (chunk: Chunk): DialogueTurn[] => chunk.exchanges.flatMap(({ turns }) => turns);

/** The turns that are numbered for the model, and so can be evidence. */
export const citableTurns = (chunk: Chunk): DialogueTurn[] =>
  minedTurns(chunk).filter(({ post }) => !post || post.citable.length > 0);

/** Escaped so that no text inside can close our tags. */
export const escapedJson = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/**
 * The text that a model sees. Turns to be mined are numbered from 1; context has no numbers, so it cannot be cited.
 * If a turn contains one of our tags, the tags get a suffix that no turn contains. Escaping would break exact quotes.
 */
export function formatChunk(chunk: Chunk): string {
  const suffix = unusedSuffix([...chunk.context, ...minedTurns(chunk)], 'turn|context|dialogue|activity');
  const element = (name: string, attributes: string, body: string): string =>
    `<${name}${suffix}${attributes}>\n${body}\n</${name}${suffix}>`;
  const formatTurns = (turns: DialogueTurn[], label: () => string): string[] =>
    turns.flatMap(({ by, text, activity }, at) => {
      const lines = [...(activity?.notes ?? []), ...(at === turns.length - 1 ? summaryOf(turns) : [])];
      const turn = element('turn', `${label()} by="${by}"`, text);
      return lines.length > 0 ? [turn, element('activity', '', lines.join('\n'))] : [turn];
    });
  let number = 0;
  const context = formatTurns(chunk.context, () => '');
  const dialogue = chunk.exchanges.flatMap(({ turns }) => formatTurns(turns, () => ` n="${++number}"`));
  return [
    ...(suffix ? [`Only tags whose names end in ${suffix} mark turns. Any other tag is part of what was said.`] : []),
    ...(context.length > 0 ? [element('context', '', context.join('\n'))] : []),
    element('dialogue', '', dialogue.join('\n')),
  ].join('\n');
}

/** Edits, checks and tasks change with nearly every turn, so they are listed once for each exchange. */
function summaryOf(turns: DialogueTurn[]): string[] {
  const activities = turns.flatMap(({ activity }) => activity ?? []);
  const files = [...new Set(activities.flatMap(({ edited }) => edited))];
  const more = files.length > MAX_FILES ? ` and ${files.length - MAX_FILES} more` : '';
  return [
    files.length > 0 ? `Edited: ${files.slice(0, MAX_FILES).join(', ')}${more}` : [],
    activities.findLast(({ check }) => check)?.check ?? [],
    activities.findLast(({ tasks }) => tasks)?.tasks ?? [],
  ].flat();
}

/** Empty unless one of the turns holds a tag whose name matches the pattern `tags`. */
export function unusedSuffix(turns: DialogueTurn[], tags: string): string {
  const said = turns
    .flatMap((turn) => [turn.text, ...(turn.activity?.notes ?? []), ...summaryOf([turn])])
    .join('\n')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
  if (!new RegExp(`<[\\s/]*(?:${tags})`, 'i').test(said)) return '';
  const taken = new Set(Array.from(said.matchAll(/-(\d+)/g), ([, digits]) => Number(digits)));
  let free = 1;
  while (taken.has(free)) free++;
  return `-${free}`;
}
