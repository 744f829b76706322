// The one rule for how near a value stands to the name of a secret, judged by the gap between them.

import { type Distance, type Mention, namesOtherThing, PASSWORD, TOKEN } from './names';

/** Counted in words, so that masking one value never brings the next one within reach. */
const MAX_WORDS_AFTER = 12;
const MAX_WORDS_BEFORE = 5;
const MAX_LINES_BETWEEN = 3;

const WORD = /[\w'.@/\u0400-\u04ff-]{2,}|[\u2e80-\ud7ff]{1,3}/g;
const SENTENCE_END = /[.!?](?:\s+(?:[A-Z]|$)|\s*\n)|。/;
/** Quotes, emphasis and brackets that open just before a value. */
const DECORATION = /[\s"'`*«“「\\([{]+$/;
/** Between two XML elements: `<key>name</key><string>X` and `<name><value>X`. */
const TAGS = /(?:<\/\w+)?>\s*<(?:string|value)>/i;

// How a gap ends.

/** "Is", a colon or the like: the value comes next. */
const LINK =
  /(?:[:=：|>→—–]|\s-|\|\||\?\?|[はがを是为為는은]|(?:^|\s)(?:is|was|are|be|to|now|still|just|use|try|it's|c'est|ist|lautet|auf|es|est|é|è|är|er|to je|это))$/i;
/** With its quote: `is "X"`, `for the zip was "X"`. */
const QUOTED_STATEMENT = /^ (?:(?:for|of|on|to) [\w ]+ )?(?:is|was|to) ["'`]$/;
/** The second of a pair, or what is typed into a field: `ops / X`, `ops:X`, `("ops", "X"`, `).fill("X"`. */
const PAIR = /(?:\w \/ |\w:|[\w"')], ?["']|\)\.\w+\(["'])$/;
/** Less than a link, and enough to show that the value is meant: "log in with X". */
const INTRODUCTION = /(?:[/,:]|\s(?:with|and|using|\S*[\\_]\w+)) ?["'`]?$|["'`]$/;
/** What follows is a place or an owner: "the password for deploy01". */
const PREPOSITION = /(?:^|\s)(?:in|at|on|by|of|for|under|see)$/;
const LAST_LABEL = /(?<label>[\w-]{1,40})[\s"'`*]{0,3}(?<sign>[:=]|\sis|\swas)?$/;
/** These belong to the name before them, even on a later line: `default = X`. */
const VALUE_LABEL = /^(?:-*value|default|fallback|confirm|str|string|old|new)$/i;

// What follows a name.

/** In English a noun after the name takes its place: "the password field is" says nothing of the password. */
const NO_NOUN =
  /^\W*(?:$|(?:is|was|has|will|should|got|for|of|on|to|in|at|and|but|if|when|now|instead|i|we|you|here|from|back|still|that|which|\w+ed|set|str|string|value|default)\b)|^\s*[^a-z\s]/i;
const isSubject = ({ isLast, isEnglish }: Mention, after: string): boolean =>
  isLast && (!isEnglish || NO_NOUN.test(after));

const wordsIn = (text: string): number => text.match(WORD)?.length ?? 0;

/** Whether the value has a name of its own, as in "commit X" or `token=… host=X`. */
function isLabelledOtherwise(gap: string, label: string, sign: string | undefined): boolean {
  const followsAnotherSetting = /:(?!\/)|[=,\n{]/.test(gap.slice(0, -1));
  if (sign === '=' || (sign === ':' && followsAnotherSetting)) return true;
  // In "the password for that host is X" the label only says which password, and a test's `.type(X)` is a verb.
  const isAside = (sign !== undefined && /\s(?:for|of)\s/.test(gap)) || gap.endsWith(').type');
  return namesOtherThing(label) && !isAside;
}

/** Nothing but a log's prefix, a code fence or quotes. */
const BLANK_LINE = /^(?:\S+ +\||```\w*)?[\s>"'`*|]*$/;
const ANNOUNCEMENT = /(?:[:：=>|]|\sis)\s*$|^\W*$/;

/** On a later line than its name, a value must stand alone. */
function distanceBelow([first = '', ...rest]: string[]): Distance | undefined {
  if (rest.length > MAX_LINES_BETWEEN || !rest.every((line) => BLANK_LINE.test(line))) return undefined;
  return ANNOUNCEMENT.test(first) ? 'stated' : 'near';
}

/** For a value that follows the name. Undefined if it has nothing to do with it. */
export function distanceAfter(mention: Mention, text: string): Distance | undefined {
  const between = text.replace(TAGS, ':');
  const gap = between.replace(DECORATION, '');
  if (wordsIn(gap) > MAX_WORDS_AFTER || PREPOSITION.test(gap)) return undefined;
  const { label, sign } = LAST_LABEL.exec(gap)?.groups ?? {};
  if (label && !VALUE_LABEL.test(label) && isLabelledOtherwise(gap, label, sign)) return undefined;
  if (between.includes('\n') && !VALUE_LABEL.test(label ?? ''))
    return mention.isLast ? distanceBelow(between.split('\n')) : undefined;

  const isLinked = LINK.test(gap) || (wordsIn(gap) === 0 && !/[,;.)]/.test(gap));
  if (SENTENCE_END.test(gap)) return isLinked ? 'near' : undefined;
  if (isLinked && isSubject(mention, gap)) return QUOTED_STATEMENT.test(between) ? 'assigned' : 'stated';
  if (PAIR.test(between)) return 'paired';
  const isClear = mention.name === TOKEN || (mention.name === PASSWORD && isSubject(mention, gap));
  return isClear || isLinked || INTRODUCTION.test(between) ? 'near' : undefined;
}

/** "X is the password", "X <- that's the key", "use X as my token". */
const LINK_BACK = /^(?:\s(?:is|was|as|ist|es|est)|\W*(?:that's|that is))\s(?:the|my|our|your|its|das|la|le)\s|^\W*が/;
/** "Use X for sudo", "paste X into the key field". */
const PURPOSE = /^(?:,|\s(?:into|for|as|\|)\s)/;

/** For a value that comes first. `after` follows the name. */
export function distanceBefore(mention: Mention, text: string, after: string): Distance | undefined {
  const gap = text.replace(/^["'`*]+/, '');
  if (!mention.isLast || gap.includes('\n') || SENTENCE_END.test(gap) || wordsIn(gap) > MAX_WORDS_BEFORE)
    return undefined;
  if (isSubject(mention, after) && LINK_BACK.test(gap)) return /^["'`] is the $/.test(text) ? 'assigned' : 'stated';
  const isMeant = PURPOSE.test(gap) && (mention.name === TOKEN || isSubject(mention, after));
  return isMeant || mention.name === PASSWORD ? 'near' : undefined;
}
