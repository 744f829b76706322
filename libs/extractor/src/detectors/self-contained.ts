import { type Sentence, sentenceOf } from './sentences';

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

const PREPOSITIONS = wordSet('about as at by for from in into like of on over than to via with without');
/** Grammar, and the words with which any choice is talked about. None of them says what was chosen. */
const EMPTY_WORDS = wordSet(
  "a an the some any all both each either neither no not yes ok okay and or but so if then also just only too very really please instead rather again now always never ever i i'd i'll i'm me my we we'd we'll we're we've us our you you'd your let let's " +
    "am is are was were be been do does don't did have has can could should shouldn't would will shall must what what's which who when where how why here here's there " +
    'go going want need think prefer choose chose pick take use using make keep try sound sounds seem seems feel feels look looks work works fit fits see proceed handle implement pursue recommend suggest ' +
    'approach approaches option options way ways one ones two three four few several thing things stuff idea ideas choice choices alternatives solution solutions direction question questions preference possible main best better right good most more',
);
const PRONOUN = /^(?:it|its|they|them|their)(?:'\w+)?$/;
/** Han is not spaced, and most of its words have two characters. Hiragana is nearly all grammar. */
const WORD = /[一-鿿]{1,2}|[ァ-ー]+|[가-힣]+|[\wÀ-῿]+(?:['./-][\wÀ-῿]+)*|[,;:.?!—–(]/g;
const PUNCTUATION = /^[,;:.?!—–(]$/;
const OPENS_CLAUSE = wordSet('because since so and but unless before after when if');

/** An item of a list that the reader has not seen. */
const LIST_ITEM =
  /\b(?:option|approach|alternative|plan|solution|step|phase|point|item|task|case|question)s? [#(]?(?:\d{1,2}|[b-e]|a(?! \w))\b(?! \w+s\b)|\b(?:option|approach) [#(]?[a-e\d]\b|(?:^| )\((?:\d|[a-e])\)|(?:^| )#\d\b|\bthe (?:former|latter|above|(?:first|second|third|last|other|previous|same|old|new) (?:one|option|approach|way|solution|thing)s?)\b|案[a-e\d]|[a-e\d]案|上記|前者|後者|[a-e\d]안|\d번|위의/;
/** Something that was said or shown in the conversation. */
const SAID_BEFORE =
  /\b(?:this|these|those)\b(?! (?:repo|repository|project|codebase|monorepo|team|app)\b)|\b(?:here|above|below)\b(?! \d|'s| are| is)|\b(?:in|from|over) there\b|(?<!\b(?:is|are) )\bthere\W*$|\byour (?:\w+ )?(?:propos|suggest|recommend|idea|plan|approach|version|solution)|\b(?:you|we|i) (?:just )?(?:said|suggested|proposed|mentioned|described|discussed|did)\b|\bas (?:discussed|before|planned|is|proposed|suggested)\b|\bthe (?:plan|rest|others|following)\b|\[image|[こそあ]れ(?!から|ぞれ)|[こそ]の(?!リポジトリ|プロジェクト|ため)|[こそ](?:っち|ちら)|さっき|[이그저](?:거|것|걸|렇게|대로)|(?:^| )[이그] (?!저장소|프로젝트)|아까/;

/** It names a thing only by comparison with another that was under discussion. */
const RELATIVE =
  /\bthe (?:same|existing|current|old|new|other|original|previous|last|next|recommended|proposed|suggested|\w+(?:er|est) (?:version|approach|option|solution|one|way))\b|\b(?:a different|another)\b/;

/** With a name after it, as in "the existing REST API", such a phrase needs no other. */
const BEFORE_NAME = /\b[Tt]he (?:existing|current|old|new) (?=[A-Z`])/g;
/** "Never use any" names TypeScript's type. */
const ANY_AS_NAME = /(?<=\bus(?:e|ing) )any(?=\W*$|[,;]| because\b)/g;
/** In "because that hides bugs" it stands for the sentence's own first half. */
const SUBJECT_OF_REASON =
  /(?<=\b(?:because|since) )(?:this|that)(?= (?:is|would|will|can|\w+[^su\W]s(?! (?:is|are|was|has)\b))\b)/g;

const wordsOf = (bare: string): string[] => bare.replace(ANY_AS_NAME, '_').match(WORD) ?? [];

const isTopical = (word: string): boolean =>
  !(EMPTY_WORDS.has(word) || PREPOSITIONS.has(word) || OPENS_CLAUSE.has(word)) &&
  !(PUNCTUATION.test(word) || PRONOUN.test(word) || /^(?:that|this|these|those)\b/.test(word));

/** The words that say what it is about. */
export const topicalWords = ({ bare }: Sentence): string[] => wordsOf(bare).filter(isTopical);

export const isRelative = ({ text }: Sentence): boolean =>
  RELATIVE.test(sentenceOf(text.replace(BEFORE_NAME, '')).bare);

export const namesListItem = ({ bare }: Sentence): boolean => LIST_ITEM.test(bare);

/** "Code that lacks tests" and "so that", as opposed to "do that" and "mock that service". */
function joinsClauses(before: string, after: string, named: number): boolean {
  if (PUNCTUATION.test(after) || PREPOSITIONS.has(after) || /^(?:one|way|again|instead)$/.test(after)) return false;
  return /^(?:so|such|sure|ensure|check|verify|think|decided|agreed)$/.test(before) || (isTopical(before) && named > 1);
}

/**
 * Whether it points at something outside itself. "It" and "they" do unless an earlier clause names something, or
 * `hasSubject` says that the text before it does.
 */
export function pointsOutside(sentence: Sentence, hasSubject = false): boolean {
  const bare = sentence.bare.replace(SUBJECT_OF_REASON, 'it');
  if (namesListItem(sentence) || SAID_BEFORE.test(bare)) return true;
  const words = wordsOf(bare);
  let named = hasSubject ? 1 : 0;
  let hasAntecedent = hasSubject;
  return words.some((word, at) => {
    if (PRONOUN.test(word)) return !hasAntecedent;
    if (word === "that's") return !hasAntecedent;
    if (word === 'that') return !joinsClauses(words[at - 1] ?? '', words[at + 1] ?? '.', named);
    if (isTopical(word)) named++;
    else if (OPENS_CLAUSE.has(word) || PUNCTUATION.test(word)) hasAntecedent ||= named > 0;
    return false;
  });
}

/** A longer sentence is someone thinking aloud. */
const MAX_CHARS = 300;

/** Whether someone who never saw the conversation could follow it. */
export const isSelfContained = (sentence: Sentence, minTopicalWords = 2): boolean =>
  sentence.text.length <= MAX_CHARS &&
  !/(?:[:：]|\.\.\.|…)\W*$/.test(sentence.bare) &&
  topicalWords(sentence).length >= minTopicalWords &&
  !pointsOutside(sentence);
