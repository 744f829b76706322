import { LINK } from './markdown';
import { folded, PARTLY, STATUS_WORD, SUPERSEDED_BY, SUPERSEDES, WORD_END, WORD_START } from './vocabulary';

/** How a text names another ADR. */
export interface Reference {
  /** For messages. */
  text: string;
  /** A link's address, or a file's name. */
  address?: string;
  /** As `adr` in `ADR-0007`. */
  prefix?: string;
  number?: number;
}

export interface Mention {
  relation: 'supersedes' | 'supersededBy' | 'amendedBy';
  reference: Reference;
  /** Only a part is replaced, so the older ADR stays in force. */
  isPartial: boolean;
  /** Words right after the reference, which are either its title or a part of it. */
  tail?: string;
  /** Words in brackets after it, which may also be a reason. */
  bracket?: string;
}

/** Stands for a reference, in text that has had them taken out. */
export const MARK = '\uFFFC';

const FILE = String.raw`[\w./-]{1,200}\.(?:mdx?|markdown|rst|adoc)\b|(?:[\w./-]{0,200}/\d|\d\d)\d{0,12}-[a-z][\w-]*`;
const NUMBERED = String.raw`(?:adr|rfc|kep|pep|decision|record)s?[-_ #:]{0,3}\d+|[a-z]{1,8}-\d+|d\d+`;
/** "3 cron jobs" and the parts of a date or version are not ADRs. */
const BARE = String.raw`#?0\d{2,5}|(?<![\d,] )(?<!#)(?!(?:19|20)\d\d\b)\d{1,5}(?= ?(?:$|[,.;:()&]|and\b))|(?<=\d, )\d{1,3}(?= ?(?:$|[,.;)]|and\b))`;
const REFERENCE = new RegExp(
  String.raw`${LINK.source}|\[\[([^[\]|]+)[^[\]]*\]\]|(?<![\w./-])(?:(${FILE})|(?:${NUMBERED}|${BARE})(?![-/.]?\d))`,
  'g',
);

/** The id at the start of a title or file name, as in `ADR-0007: Use tabs` or `7. Use tabs`. */
export function numberIn(text: string): Pick<Reference, 'prefix' | 'number'> {
  const [, prefix, digits] = /^[[(#]?(?:([a-z]{1,8})[-_ #:]{0,3})?(\d{1,8})(?![-/.]?\d)/i.exec(text) ?? [];
  return digits ? { prefix: prefix?.toLowerCase(), number: Number(digits) } : {};
}

/** The text, folded and with a mark in place of each reference. */
export function markReferences(statement: string): { text: string; references: Reference[] } {
  const references: Reference[] = [];
  const text = folded(statement.replaceAll(MARK, '')).replace(REFERENCE, (all, ...groups: (string | undefined)[]) => {
    const [label, link, wiki, file] = groups;
    const name = (label ?? wiki ?? all).trim();
    const address = link ?? wiki ?? file;
    references.push({ text: address ? name || address : name.toUpperCase(), address, ...numberIn(name) });
    return MARK;
  });
  return { text, references };
}

/** Words that may come before a status or a verb, when the ADR is speaking of itself. */
export const FILLER =
  '(?:(?:this|the|adr|decision|record|rfc|proposal|document|one|it|is|has|been|now|later|then|since|and|but|also|' +
  'currently|fully|formally|completely|hereby|subsequently|effectively|marked|as) )*';

const SOME = new RegExp(`${WORD_START}(?:${PARTLY}|except|apart from)${WORD_END}`);
const SCOPE = new RegExp(
  `(?<![a-z-])only(?= ?(?:$|[),${MARK}]|(?:for|in|on|the|its|as|by|with|where|section|super\\w+|replace\\w)\\b))|` +
    `\\b(?:regarding|concerning|with (?:respect|regard) to|as regards|insofar|nur|seulement|solo|apenas)\\b|のみ|` +
    `${MARK}[ (]*(?:for|on the|about|where|as (?:far as|to)|in (?:the|its|respect))\\b(?! \\d| the reason| ${MARK})`,
);
const PIECE = /\b(?:sections?|parts?|portions?|clauses?|paragraphs?|points?|items?|aspects?|chapters?)\b|§|\uFFFC['’]s/;
const REST_HOLDS =
  /\b(?:rest|remainder|otherwise|everything else|other \w+)\b.{0,60}\b(?:still|remains?|stands?|stays?|holds?|unchanged|appl(?:y|ies))\b/;
const ASIDE = /\b(?:because|since|which|kept|retained|preserved|for (?:histor|reference|the record|posterity))/;

/** Whether a sentence, with its references marked, limits what it ends. `byScope` also counts "for mobile only". */
export function isLimited(sentence: string, byScope: boolean): boolean {
  const [main = ''] = sentence.split(ASIDE);
  return SOME.test(main) || (byScope && SCOPE.test(main));
}

export const sentencesOf = (text: string): string[] => text.split(/[.!;](?: |$)|。/);

const VERB = new RegExp(
  `${WORD_START}(?:${PARTLY} ?)?(?:(${SUPERSEDED_BY}|super[sc]e+ded ${PARTLY} by)|(amended by)|(${SUPERSEDES})|amends|extends)${WORD_END}`,
  'g',
);
const OWN_SUBJECT = new RegExp(`(?:^|[,(:–—→]| -| and|${STATUS_WORD})[^\\p{L}${MARK}]*${FILLER}$`, 'u');
const LEAD_IN =
  /^[\s:,("“[]*(?:(?:the|both|our|earlier|previous|original|old|decisions?|adrs?|made|recorded|in|of|from)\s+)*$/;
const JOINER = /^(?:\s*\([^()]*\)|\s*[:.–—"“-][^()]*?)?[\s,]*(?:,|&|\/|\b(?:and|und|et|y|e|en)\b|、|と|\s)\s*$/;
const TAIL =
  /^ (?!(?:and|as|because|since|which|that|entirely|completely|fully|altogether|in|on|for|from|after|following|due|with|by|per|to|effective|see|und|et|y|e|en)\b)([a-z][a-z ]{2,60})/;

/** Languages that put the verb last, and "ADR 9 supersedes this one", in the order that the rest expects. */
const inEnglishOrder = (text: string): string =>
  text
    .replace(/\uFFFC ?[をの](一部を?)?(?:置き換え|置換)/g, (_, part) => `, ${part ? 'partly ' : ''}supersedes ${MARK}`)
    .replace(/\uFFFC (?:supersedes|replaces) this(?: adr| decision| one)?$/, `superseded by ${MARK}`);

/** The ADRs that a statement says this one replaces, or is replaced by. */
export function mentionsIn(statement: string): Mention[] {
  const { text, references } = markReferences(statement);
  const marksIn = (part: string) => part.split(MARK).length - 1;
  const mentions: Mention[] = [];
  const restHolds = REST_HOLDS.test(text);
  let passed = 0;
  for (const sentence of sentencesOf(text).map(inEnglishOrder)) {
    const verbs = [...sentence.matchAll(VERB)];
    for (const [at, { 0: verb, 1: by, 2: amended, 3: supersedes, index }] of verbs.entries()) {
      const before = sentence.slice(0, index);
      const isOwn = OWN_SUBJECT.test(before.slice(-100)) && (at > 0 || !before.includes(MARK));
      const relation = by ? 'supersededBy' : amended ? 'amendedBy' : supersedes && 'supersedes';
      if (!relation || !isOwn || /\b(?:if|once|when)\b/.test(before)) continue;
      const span = sentence.slice(index, verbs[at + 1]?.index);
      const [lead = '', ...gaps] = span.slice(verb.length).split(MARK);
      const last = gaps.findIndex((gap) => !JOINER.test(gap.slice(0, 200)));
      const first = passed + marksIn(before);
      const isPiece = restHolds || PIECE.test(span.split(ASIDE)[0] ?? '') || !LEAD_IN.test(lead);
      const isPartial = isLimited(at ? span : before + span, true) || (relation === 'supersedes' && isPiece);
      const named = references.slice(first, first + (last < 0 ? gaps.length : last + 1));
      // With no number or link, it may be a title.
      const title = !gaps.length && /^[\s:]*["“](.+)["”]/.exec(lead)?.[1];
      if (title) mentions.push({ relation, reference: { text: title }, isPartial: isLimited(span, false) });
      mentions.push(
        ...named.map((reference, gap): Mention => ({
          relation,
          reference,
          isPartial,
          tail: TAIL.exec(gaps[gap] ?? '')?.[1],
          bracket: /^ ?\(([a-z][a-z -]{2,60})\)/.exec(gaps[gap] ?? '')?.[1],
        })),
      );
    }
    passed += marksIn(sentence);
  }
  return mentions;
}
