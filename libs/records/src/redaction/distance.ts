// The one rule for how near a value stands to the name of a secret, judged by the words between them.

import { type Distance, inLowerCase, type Mention, OTHER_THING, PASSWORD, TOKEN } from './names';

/** Counted in words, so that masking one value never brings the next one within reach. */
const MAX_WORDS_AFTER = 12;
const MAX_WORDS_BEFORE = 5;

/** Ends the words between a name and its value. */
const LINK =
  /(?:[:=：|>→—–]|\s-|\|\||\?\?|[はが是为為는은]|(?:^|\s)(?:is|was|are|be|to|now|still|just|use|try|it's|ist|lautet|auf|es|est|é|è|är|er|to je|это))$/i;
/** Shows that the name is what the sentence is about: "the password for X is", but not "the password field is". */
const HEAD =
  /^\W*(?:$|(?:is|was|has|will|should|got|for|of|on|to|in|at|i|we|you|here|from|back|changed|set|str|string|value|default|für|zum|des|de|del|do|da|du|di|pour|para|voor|ist|lautet|es|est)\b)|^\s*[^\w\s]|^\s*\d/i;
/** What follows one of these is a place or an owner: "the password for deploy01". */
const PREPOSITION = /(?:^|\s)(?:in|at|on|by|of|for|under|see)$/;
const VALUE_LABEL = /^(?:value|default|fallback|confirm|str|string)$/i;
const SENTENCE_END = /[.!?](?:\s+[A-Z]|\s*\n)|。/;
const DECORATION = /[\s"'`*«“「\\([]+$/;

const wordsIn = (text: string): number => text.match(/[\w'.@/\u0400-\u04ff-]{2,}|[\u2e80-\ud7ff]{1,3}/g)?.length ?? 0;

/** Whether the value has a name of its own, as in "commit X" or `token=… host=X`. */
function isLabelledOtherwise(gap: string, label: string, sign: string | undefined): boolean {
  if (!label) return false;
  const isSetting = sign === '=' || (sign === ':' && /:(?!\/)|[=,\n{]/.test(gap.slice(0, -1)));
  // In "the password for that host is X" the label only says which password, and a test's `.type(X)` is a verb.
  const isAside = (sign !== undefined && /\s(?:for|of)\s/.test(gap)) || gap.endsWith(').type');
  return isSetting || (OTHER_THING.test(inLowerCase(label)) && !isAside);
}

/** On a later line than its name, a value must stand alone. */
function distanceBelow([first = '', ...rest]: string[]): Distance | undefined {
  if (rest.length > 3 || !rest.every((line) => /^(?:\S+ +\||```\w*)?[\s>"'`*|]*$/.test(line))) return undefined;
  return /(?:[:：=>|]|\sis)\s*$|^\W*$/.test(first) ? 'stated' : 'near';
}

/** For a value that follows the name. Undefined if it has nothing to do with it. */
export function distanceAfter({ isLast, name }: Mention, text: string): Distance | undefined {
  const between = text.replace(/<\/\w+>\s*<\w+>/, ':');
  const gap = between.replace(DECORATION, '');
  const [, label = '', sign] = /([\w-]{1,40})[\s"'`*]{0,3}([:=]|\sis|\swas)?$/.exec(gap) ?? [];
  if (wordsIn(gap) > MAX_WORDS_AFTER || PREPOSITION.test(gap)) return undefined;
  if (!VALUE_LABEL.test(label)) {
    if (isLabelledOtherwise(gap, label, sign)) return undefined;
    if (between.includes('\n')) return isLast ? distanceBelow(between.split('\n')) : undefined;
  }
  if (SENTENCE_END.test(gap)) return LINK.test(gap) ? 'near' : undefined;
  const isLinked = LINK.test(gap) || (wordsIn(gap) === 0 && !/[,;.)]/.test(gap));
  if (isLinked && isLast && HEAD.test(gap)) return 'stated';
  // A vaguer name, such as "log in", is followed by a secret only as in "with X", "as ops / X" or `login("ops", "X")`.
  const isOffered = isLinked || /(?:[/,:]|\s(?:with|and|using)|\\\w+)$/.test(gap) || /["'`]$/.test(between);
  return name === PASSWORD || name === TOKEN || isOffered ? 'near' : undefined;
}

/** For a value that comes first: "X is the password". `after` follows the name. */
export function distanceBefore({ isLast, name }: Mention, text: string, after: string): Distance | undefined {
  const gap = text.replace(/^["'`*]+/, '');
  if (!isLast || gap.includes('\n') || SENTENCE_END.test(gap) || wordsIn(gap) > MAX_WORDS_BEFORE) return undefined;
  const isHead = /^(?: *(?:$|[^\w ])|\s(?:for|of|on|to|and|but|if|when|now|instead|here|i|we)\b)/i.test(after);
  if (isHead && /^\s(?:is|was|as|ist|es|est)\s(?:the|my|our|your|its|das|la|le)\s|^\W*が/.test(gap)) return 'stated';
  const isOffered = (isHead || name === TOKEN) && /^(?:,|\s(?:into|for|as|\|)\s)/.test(gap);
  return name === PASSWORD || isOffered ? 'near' : undefined;
}
