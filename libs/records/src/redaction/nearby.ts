// Values that stand near the name of a secret, in a sentence, a prompt's echo or a call.

import {
  anyName,
  type Distance,
  type Finding,
  inLowerCase,
  type Mention,
  mentionsIn,
  OTHER_THING,
  PASSWORD,
  TOKEN,
} from './names';
import {
  isPlainlyPassword,
  looksLikeId,
  looksLikeVariable,
  PHRASE,
  RANDOM,
  strengthOf,
  STRONG,
  WORD,
} from './strength';
import { withoutClosers } from './value';

/** Counted in words, so that masking one value never brings the next one within reach. */
const MAX_WORDS = 12;
const MAX_CHARS = 200;

/** A quoted phrase, four groups of four letters, a word with odd characters after "is", or any other word. */
const CANDIDATE =
  /(?<=(?:^|[\s(=:])(["'`]))[A-Za-z][A-Za-z -]{3,80}(?=\1(?!\w))|(?<=: |is )(?:(?:[a-z]{4} ){3}[a-z]{4}(?![\w ])|(?=\S{0,40}[!@#$%^*])\w[^\s"'`\\]{0,40}[(){}[\]<>,;|][^\s"'`\\]{0,40}[\w!](?=[.,]?(?:\s|$)))|(?:\\[nrt])?(?<run>(?:[\w!@#$%^*+~./\u00c0-\u024f-]|[&?](?!\w{1,30}=)){6,4096}={0,2})/g;
/** Ends the words between a name and its value. */
const LINK =
  /(?:[:=：|>→—–]|\s-|\|\||\?\?|[はが是为為는은]|(?:^|\s)(?:is|was|are|be|to|now|still|just|use|try|it's|ist|lautet|auf|es|est|é|è|är|er|to je|это))$/i;
/** Shows that the name is what the sentence is about: "the password for X is", but not "the password field is". */
const HEAD =
  /^(?:\W|\s)*(?:$|(?:is|was|has|will|should|got|for|of|on|to|in|at|i|we|you|here|from|back|changed|set|str|string|value|default|für|zum|des|de|del|do|da|du|di|pour|para|voor|ist|lautet|es|est)\b)|^\s*[^\w\s]|^\s*\d/i;
/** The first half of "admin / X". */
const ACCOUNT = /(?:\b(?:admin|root)|@[\w.-]+\.[a-z]+) \/ $/;
const SENTENCE_END = /[.!?](?:\s+[A-Z]|\s*\n)|。/;
const DECORATION = /[\s"'`*«“「\\([]+$/;

const wordsIn = (text: string): number => text.match(/[\w'.@/\u0400-\u04ff-]{2,}|[\u2e80-\ud7ff]{1,3}/g)?.length ?? 0;

/** How closely the text between a name and the value after it ties them together. */
function distanceAfter({ isLast, name }: Mention, between: string): Distance | undefined {
  const gap = between.replace(/<\/\w+>\s*<\w+>/, ':').replace(DECORATION, '');
  const [, label = '', sign] = /([\w-]{1,40})[\s"'`*]{0,3}([:=]|\sis|\swas)?$/.exec(gap) ?? [];
  const isValueLabel = /^(?:value|default|fallback|confirm|str|string)$/i.test(label);
  // It has a name of its own, as in "commit X" or `token=… host=X`.
  if (
    OTHER_THING.test(inLowerCase(label)) &&
    !/\.(?:type|fill)\(.$/.test(between) &&
    !(/\s(?:for|of)\s/.test(gap) && sign)
  )
    return undefined;
  const isSetting = sign === '=' || (sign === ':' && /:(?!\/)|[=,\n{]/.test(gap.slice(0, -1)));
  if (label && isSetting && !isValueLabel) return undefined;
  if (wordsIn(gap) > MAX_WORDS || /(?:^|\s)(?:in|at|on|by|of|for|under|see)$/.test(gap)) return undefined;

  const lines = (between.includes('</') ? gap : between).split('\n');
  if (lines.length > 1 && !isValueLabel) {
    // On a later line, it must stand alone.
    const isAnnounced = /[:：=>|]\s*$|\sis\s*$|^\W*$/.test(lines[0] ?? '');
    const isAlone = lines.slice(1).every((line) => /^(?:\S+ +\||```\w*)?[\s>"'`*|]*$/.test(line));
    if (!isAlone || !isLast || lines.length > 4) return undefined;
    return isAnnounced ? 'stated' : 'near';
  }
  if (SENTENCE_END.test(gap)) return LINK.test(gap) ? 'near' : undefined;
  const isLinked = LINK.test(gap) || (wordsIn(gap) === 0 && !/[,;.)]/.test(gap));
  if (isLinked && isLast && HEAD.test(gap)) return 'stated';
  // "Log in" is followed by a password only as in "with X", "as ops / X" or `login("ops", "X")`.
  const isOffered = isLinked || /(?:[/,:]|\s(?:with|and|using)|\\\w+)$/.test(gap) || /["'`]$/.test(between);
  return name === PASSWORD || name === TOKEN || isOffered ? 'near' : undefined;
}

/** The same for a name that follows its value: "X is the password". */
function distanceBefore({ isLast, name }: Mention, gap: string, after: string): Distance | undefined {
  if (!isLast || gap.includes('\n') || SENTENCE_END.test(gap) || wordsIn(gap) > 5) return undefined;
  const isHead = /^(?:\s*$|\s*[^\w\s]|\s(?:for|of|on|to|and|but|if|when|now|instead|here|i|we)\b)/i.test(after);
  if (isHead && /^["'`*]*\s(?:is|was|as|ist|es|est)\s(?:the|my|our|your|its|das|la|le)\s|^\W*が/.test(gap))
    return 'stated';
  return name === PASSWORD ||
    (name === TOKEN && /^["'`]? (?:into|as|for) /.test(gap)) ||
    (isHead && /^["'`]?(?:,|\s(?:for|as|\|)\s)/.test(gap))
    ? 'near'
    : undefined;
}

function kindOf(value: string, isQuoted: boolean, before: string, after: string): string | undefined {
  const strength = strengthOf(value);
  if (strength < (isQuoted ? WORD : PHRASE)) return undefined;
  if (!isQuoted && looksLikeVariable(value)) return undefined;
  // Such as `reset-password-v2`, or a quoted message.
  if (
    strength < STRONG &&
    /[\s_.-]/.test(value) &&
    mentionsIn(value).some(({ name }) => name === PASSWORD || name === TOKEN)
  )
    return undefined;

  const isEnough = ({ name }: Mention, distance: Distance | undefined, gap: string): boolean => {
    if (!distance) return false;
    if (looksLikeId(value)) {
      const isCommitOrUuid = /^(?:[\da-f]{7,12}|[\da-f]{40}|[\da-f-]{36})$/.test(value);
      if (distance === 'near') return name === TOKEN && /^[\da-f]{32}$/.test(value);
      const isOutright = value.length > 12 && (name === PASSWORD || /api|secret/i.test(before.slice(-40)));
      if (
        isCommitOrUuid
          ? !isOutright && (value.length !== 40 || name !== TOKEN)
          : strength < RANDOM || /-[\da-f]{8,}$/.test(value)
      )
        return false;
    }
    if (strength >= name[distance]) return !/^\d+$/.test(value) || !/^ [a-z]+s\b/.test(after);
    // Quotes make a value of plain words, and so does the slash in "log in as ops / X".
    const isSaid =
      distance === 'stated' && /^\s(?:[\w ]+ )?(?:is|was|to) (?:the |my )?["'`]?$|^["'`] is the $/.test(gap);
    if (name === PASSWORD)
      return isQuoted && isSaid && !/^(?:too|not|in|un|req|opt|emp|miss|null|none)|ed$/i.test(value);
    if (name === TOKEN) return isQuoted && strength === STRONG && /^[.(].*, ["']$/.test(gap);
    return name.kind === PASSWORD.kind && strength > PHRASE && /\w(?: \/ |:)$/.test(gap);
  };
  const earlier = mentionsIn(before).findLast((each) => {
    const gap = before.slice(each.end);
    return isEnough(each, distanceAfter(each, gap), gap);
  });
  if (earlier) return earlier.name.kind;
  if (OTHER_THING.test(inLowerCase(before.slice(-30).replace(/\W+$/, '')))) return undefined;
  return mentionsIn(after).find((each) => {
    const gap = after.slice(0, each.start);
    return isEnough(each, distanceBefore(each, gap, after.slice(each.end)), gap);
  })?.name.kind;
}

let clue: RegExp | undefined;

export function* findNearNames(text: string): Generator<Finding> {
  for (const { 0: match, index, groups: { run } = {} } of text.matchAll(CANDIDATE)) {
    // Most words stop here.
    if (run && run.length < 18 && !/\d|.[!@#$%^&*].|[-.].+[-.]./.test(run)) continue;
    const word = run ?? match;
    const lead = /^(?:\*\*|[.-]+)?/.exec(word)?.[0].length ?? 0;
    const start = index + match.length - word.length + lead;
    const value = withoutClosers(word.slice(lead, 4096).replace(/\*\*\.?$|\?$/, ''));
    const end = start + value.length;
    const [before, after] = [text.slice(Math.max(0, start - MAX_CHARS), start), text.slice(end, end + 80)];
    const isInPair = before.endsWith(' / ') && ACCOUNT.test(before) && /\d/.test(value) && strengthOf(value) >= PHRASE;
    if (isInPair || isPlainlyPassword(value)) yield { kind: PASSWORD.kind, start, end };
    clue ??= new RegExp(anyName(), 'i');
    if (!clue.test(before) && !clue.test(after)) continue;
    // A call, the name in a setting, or a part of an address.
    if (
      /^(?:[([]|:\/\/)/.test(after) ||
      /^\/\//.test(value) ||
      (value.endsWith('=') && /^[^\s,.;)"'`<]/.test(after) && value.length < 22)
    )
      continue;
    const kind = kindOf(value, /["'`]$/.test(before) && after.startsWith(before.slice(-1)), before, after);
    if (kind) yield { kind, start, end };
  }
}
