const CJK_RUN = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
const NEGATION =
  /\b(?:never|not|no|nor|without|avoid|stop|drop|remove)\b|n['’]t\b|ない|ません|禁止|やめ|않|말[고아라자]|마세요|금지/i;
const CONTRAST = /\b(?:over|instead|than|from|replaces?|not)\b|ではなく|じゃなく|대신|말고/i;
/** Words that differ between two phrasings of one decision without changing it. */
const FILLER = new Set(
  (
    'a an the and or of to in on at for with by as is are be been was were it its this that these those we our us i you ' +
    'will would should must shall do does all always please ok okay let lets s t don never not no go going went use uses used ' +
    'using keep keeps kept store stores stored choose chose chosen pick picked decide decided adopt adopted'
  ).split(' '),
);

/** A text's words, ready to be compared many times. */
export interface Gist {
  words: Set<string>;
  negative: boolean;
  /** It contrasts two things ("X instead of Y"), so the order of its words matters. */
  contrasts: boolean;
}

export function gistOf(text: string): Gist {
  const lower = text.normalize('NFKC').toLowerCase();
  const pairs = (lower.match(CJK_RUN) ?? []).flatMap((run) =>
    Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2)),
  );
  const words = (lower.replace(CJK_RUN, ' ').match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLER.has(word));
  const stems = words.map((word) =>
    word.length > 4 ? word.replace(/(?:ing|ed|es|s|e)$/, '') : word.replace(/(?<=\D{2})s$/, ''),
  );
  return { words: new Set([...stems, ...pairs]), negative: NEGATION.test(lower), contrasts: CONTRAST.test(lower) };
}

const sharedWords = (a: Gist, b: Gist): string[] => [...a.words].filter((word) => b.words.has(word));

/** The share of the shorter text's words that the other has too. Zero if they say opposite things. */
export function overlap(a: Gist, b: Gist): number {
  const shared = a.negative === b.negative ? sharedWords(a, b) : [];
  if (!shared.length || (a.contrasts && b.contrasts && shared.join() !== sharedWords(b, a).join())) return 0;
  return shared.length / Math.min(a.words.size, b.words.size);
}

/**
 * Whether one text has all the words of the other, and is at most twice as long. If each has a word that the other
 * lacks, they differ, since that word may be the choice itself. Japanese and Korean particles and endings may differ.
 */
export function isSameGist(a: Gist, b: Gist): boolean {
  const [min, max] = [Math.min(a.words.size, b.words.size), Math.max(a.words.size, b.words.size)];
  if (min * 2 < max || overlap(a, b) < 0.8) return false;
  const [shorter, longer] = a.words.size <= b.words.size ? [a, b] : [b, a];
  return [...shorter.words].every(
    (word) => longer.words.has(word) || /^[\u3040-\u309f\uac00-\ud7af]|[\u3040-\u309f]$/.test(word),
  );
}
