// Finds each phrase such as "a follow-up issue", and asks whether the verb before it files or edits. It compares words,
// since one pattern for all of this takes longer to compile than a whole hook may run.

const isIn = (list: string, word: string | undefined): boolean => list.includes(` ${word} `);

const NOUNS = ' issue issues sub-issue sub-issues subissue subissues ticket tickets bug bugs ';
const DEFINITE = ' the this that these those my our your its their ';
const COUNTS = ' a an another one two three four five six some several separate new follow-up followup github gh ';
const LINKS = ' for to of in into on as via with and or about from has have is are which same ';
/** What can follow the noun. Any other word makes it another thing: "a ticket model", "an issue template". */
const FOLLOWERS =
  ' for about on in at to with w that which and or so if from under per each against as via here there now then too ' +
  'first instead later please pls out upstream like where over by asap today tomorrow just while since it when once ' +
  'after before but because re of we i you ';
const CLAUSE_STARTS = " please pls and then to you u i we me also just now let's lets should go i'll we'll ";

/** These file something only if it is new: "open an issue", but not "open the issue". */
const FILES_NEW =
  ' file open raise log submit post add make cut write report start open-up draw-up spin-off spin-out put-in put-together ';
const CREATES = ' create creating filing opening draft generate write-up set-up ';
/** These are nouns too, so they count only at the start of a clause. */
const COMMANDS = ' file submit edit update rewrite reword retitle rename relabel label triage ';
const FILES_BUGS = ' file open raise log create as ';
const RECORDS =
  ' file raise log report submit post open add write track record capture document put throw save note park create ';
const SPLITS = ' split break turn convert divide slice decompose make put ';
const PARTS = ' title body description label labels milestone assignee assignees ';
const CHANGES = ' edit update rewrite reword add set remove change ';

const isWord = (word = ''): boolean => /^\w/.test(word);
const startsClause = (words: string[], at: number): boolean =>
  !isWord(words[at - 1]) || isIn(CLAUSE_STARTS, words[at - 1]);

const endsPhrase = (next = ''): boolean =>
  !isWord(next) ||
  isIn(FOLLOWERS, next) ||
  (/^\d|ing$|ed$/.test(next) && !isIn(' tracking parsing booking pricing listing ', next));

/** A refusal, or trouble that something causes: "don't open an issue", "that could create issues". */
function isAsked(words: string[], verb: number): boolean {
  const [third, second, last = ''] = [words[verb - 3], words[verb - 2], words[verb - 1]];
  if (isIn(' could would will might may can ', last)) return isIn(' i we you ', second);
  if (isIn(' it this that ', last) && isIn(' could would will might can does ', second)) return false;
  if (last === 'to') return !(second === 'need' && third === 'no');
  return second === 'why' || !(last.endsWith("n't") || isIn(" not dont never without it's that's is ", last));
}

/** Whether one of `verbs` is asked for earlier in the sentence. */
function follows(words: string[], at: number, verbs: string, reach = 15): boolean {
  for (let back = at - 1; back >= Math.max(0, at - reach) && !isIn(' . ? ! \n ', words[back]); back--)
    if (isIn(verbs, words[back])) return isAsked(words, back);
  return false;
}

/** The phrase runs from `first` to `noun`, and has no "the" of its own. */
function isFiled(words: string[], first: number, noun: number): boolean {
  const isDefinite = isIn(DEFINITE, words[first - 1]);
  const isCounted = !isDefinite && (isIn(COUNTS, words[first]) || /^\d/.test(words[first] ?? ''));
  let at = first - (isDefinite ? 2 : 1);
  if (isIn(' me us all ', words[at])) at--;
  const phrasal = `${words[at - 1]}-${words[at]}`;
  const verb = isIn(FILES_NEW + CREATES, phrasal) ? (at--, phrasal) : words[at];
  const next = words[noun + 1];

  if (words[noun]?.startsWith('bug') && (isDefinite || !isIn(FILES_BUGS, verb))) return false;
  if (isDefinite && words[first] === 'own') return true;
  if (isIn(' of on to from ', verb) && isIn(PARTS, words[at - 1])) return follows(words, at, CHANGES);
  if (isIn(CREATES, verb) || (isIn(COMMANDS, verb) && startsClause(words, at))) return isAsked(words, at);
  if (isDefinite) return false;
  if (isIn(FILES_NEW, verb)) {
    const isOrder = noun - first < 2 && startsClause(words, at) && isIn(' for about from per against ', next);
    return (isCounted || isOrder) && isAsked(words, at);
  }
  if (isIn(' need needs want ', verb)) return isIn(' for about per on in ', next) && isAsked(words, at);
  if (verb === 'get') return isIn(' filed opened created raised ', next);
  if (verb === 'as' || (isCounted && isIn(' in via ', verb))) return follows(words, at, RECORDS);
  if (verb === 'into') return follows(words, at, SPLITS);
  if (verb === 'to') return follows(words, at, ' convert ');
  if (verb === 'and') return follows(words, at, ' create ', 4);
  return words[first] === 'new' && (verb ?? '\n') === '\n';
}

/** "File it", "report this bug on GitHub" and "gh issue create" have no such phrase. */
function isShortOrder(words: string[], at: number): boolean {
  const [verb, second, third] = words.slice(at, at + 3);
  if (verb === 'gh') return second === 'issue' && isIn(' create new edit ', third);
  if (!isIn(' file report ', verb) || !isIn(' it them this that these those ', second)) return false;
  const isFileIt = verb === 'file' && (!isWord(third) || isIn(' all please now on under with and ', third));
  return (isFileIt || words.slice(at, at + 5).includes('github')) && startsClause(words, at) && isAsked(words, at);
}

/** `text` is in lower case. */
export function isEnglishRequest(text: string): boolean {
  const plain = text.replaceAll('’', "'").replace(/\b(?:bug report|feature request)/g, 'ticket');
  const words = plain.match(/\w+(?:['-]\w+)*|[.,:;!?\n#(/-]/g) ?? [];
  return words.some((word, at) => {
    if (!isIn(NOUNS, word)) return isShortOrder(words, at);
    if (!endsPhrase(words[at + 1])) return false;
    for (let first = at; first >= Math.max(0, at - 5); first--) {
      if (isFiled(words, first, at)) return true;
      const before = words[first - 1];
      if ((!isWord(before) && before !== ',') || isIn(LINKS + DEFINITE, before)) break;
    }
    return false;
  });
}
