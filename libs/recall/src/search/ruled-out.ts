// What a record rules out, by name, so that a prompt which asks for it finds the record.
import type { MemoryRecord } from '@issueops/records';
import { isFiller, isGeneral, isStopWord } from './common-words';
import { queryTerms, wordsOf } from './terms';

/** The options that a decision turned down, without the reasons. */
function optionsOf(record: MemoryRecord): string[] {
  const withoutReason = (text: string): string =>
    text.split(/->|→|[(,;:] ?| (?:[-–—]|because|since|was|is|would) /, 1)[0] ?? '';
  return record.kind === 'decision' ? record.alternatives.flatMap((text) => withoutReason(text).split(/ or |\//)) : [];
}

/** Words that are names wherever they stand, such as `JWT` and `Auth0`. */
const namesIn = (option: string): string[] => option.match(/\b[A-Za-z]{1,40}[A-Z\d]\w*/g) ?? [];

/** The forbidden texts, the options of a word or two, and the names in longer ones. */
export const ruledOut = (record: MemoryRecord): string[] => [
  ...(record.forbid ?? []),
  ...optionsOf(record).flatMap((option) => (queryTerms(option).length <= 2 ? option : namesIn(option))),
];

/** The terms that are enough to name one of those: `axios`, `next` of `Next.js`, and `poll` of `long polling`. */
export function rejectedTerms(record: MemoryRecord): string[] {
  return [...ruledOut(record), ...optionsOf(record).flatMap(namesIn)].flatMap((name) => {
    const words = wordsOf(name.replace(/\.js\b/i, '')).filter((word) => !isStopWord(word));
    const [word = '', other] = words.length > 1 ? words.filter((each) => !isFiller(each) && !isGeneral(each)) : words;
    return other ? [] : queryTerms(word).slice(0, 1);
  });
}

/** The terms of an option's capitalised words. `Redis` in `Redis as the queue` is a name, but `Round` in `Round once` is not. */
export const capitalisedTerms = (record: MemoryRecord): string[] =>
  optionsOf(record).flatMap((option) => queryTerms(option.match(/\b[A-Z]\w+/g)?.join(' ') ?? ''));
