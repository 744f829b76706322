import { clip } from '@issueops/records';
import { dateIn } from '../dates';
import { withoutLinks } from './markdown';
import { FILLER, isLimited, MARK, markReferences, sentencesOf } from './mentions';
import type { Statements } from './statements';
import {
  BY,
  folded,
  hasEnded,
  nameOf,
  PARTLY,
  STATUS_WORD,
  SUPERSEDED_BY,
  SUPERSEDES,
  type Verdict,
  verdictNamed,
  WORD_END,
  WORD_START,
} from './vocabulary';

export interface Status {
  /** Undefined if the ADR gives none. */
  verdict?: Verdict | 'unknown';
  /** The words that settled it. */
  text: string;
  /** It also says that it is accepted, as when a successor is noted before that one is agreed. */
  wasAccepted?: boolean;
  /** It says that a part of it has ended. */
  isPartial?: boolean;
  /** What was guessed. */
  remark?: string;
}

interface Claim extends Status {
  verdict: Verdict;
  date?: string | null;
  /** It overrules what came before, as after an arrow. */
  isTurn?: boolean;
}

const LEADING = new RegExp(`^[^\\p{L}${MARK}]*${FILLER}(?:was )?(?:${PARTLY} ?)?(${STATUS_WORD})(.*)`, 'u');
const ANYWHERE = new RegExp(`${WORD_START}${STATUS_WORD}`, 'g');
/** "Deprecated in 2021" is a status, and "Deprecated APIs are removed" is not. */
const STANDS_ALONE = new RegExp(
  `^(?:[^\\p{L}${MARK}]*$|\\s*[:\\d]|済|\\s(?:${BY}|${PARTLY}|again|on|in|at|as|since|after|because|due|see|am|le|el|em)${WORD_END})`,
  'u',
);
const UNSURE =
  /\b(?:not|never|no|will|would|may (?:be|have)|might|should|could|to be|if|once|until|unless|nicht|pas|non|nao)\b|n't|ない|未|予定|不/;
const ARROW = /→|[-=]+>|⇒|➡|\bthen\b/;
const CLAUSE_END = /,(?! \d{4}\b)|[()、]| [-–—|/]+ | (?:and|but) /;
const OWN_SUCCESSOR = new RegExp(`${SUPERSEDES} [^(]*(?:,| and) ${FILLER}(${SUPERSEDED_BY} .*)`);
const REPLACES = new RegExp(`^\\P{L}*${SUPERSEDES}:? ?${MARK}`, 'u');
const ONLY_A_LINK = /^\W*(?:super[sc]edes|replaces|amends|extends)\b/;
const LIST_OF_CHOICES = new RegExp(`(?:${STATUS_WORD}[^|/]{0,20} ?[|/] ?){2}`);
/** As in "Accepted (one of proposed, accepted or deprecated)". */
const LEGEND = new RegExp(`(?:\\(|: |\\bof )(?:${STATUS_WORD}(?:,? or |, | ?[|/] ?)){2,9}${STATUS_WORD}`, 'u');
const HAS_VERB = /\b(?:is|are|was|were)\b/;
const OWN_VERB = new RegExp(`^\\P{L}*${FILLER}(?:is|was|${STATUS_WORD})`, 'u');
const ENDED_BY_US = /\bwe (?:have |since |now |later )*([a-z]+ed) this (?:decision|adr)\b/;
const BANNER = new RegExp(`^\\P{L}*(?:${PARTLY} )?(?:super[sc]e+ded|deprecated|obsolete|no longer)`, 'u');
const RANK: Verdict[] = ['superseded', 'rejected', 'deprecated', 'accepted', 'proposed'];

const quoted = (text: string): string => `"${clip(withoutLinks(text), 40)}"`;

/** In running text, "It was deprecated in 2020" and "Dropped because it is slow" are about something else. */
function isBanner(clause: string, isOpening: boolean): boolean {
  if (/^\P{L}*this (?:adr|decision|record|rfc|proposal|document)\b/u.test(clause)) return true;
  if (clause.includes(MARK)) return true;
  return (
    isOpening &&
    (BANNER.test(clause) || (!/^\W*(?:it|this|the)\b/.test(clause) && nameOf(clause).split(' ').length < 3))
  );
}

/** The first words of a status are taken at face value. Any others must be clearly about the ADR itself. */
function claimsIn(statement: string, place: 'first' | 'later' | 'notice'): Claim[] {
  const claims: Claim[] = [];
  const steps = markReferences(statement.replace(/:[a-z_]+:/g, ''))
    .text.replace(ENDED_BY_US, 'this decision is $1')
    .split(ARROW);
  const sentences = steps.flatMap((step, turn) => sentencesOf(step).map((text, at) => ({ text, at, turn })));
  for (const { text: sentence, at: position, turn } of sentences) {
    const all = sentence.split(CLAUSE_END).filter((clause) => clause.includes(MARK) || /\p{L}/u.test(clause));
    // What follows the name of another ADR is about that one.
    const named = all.findIndex(
      (clause) => clause.includes(MARK) && (/\p{L}/u.test(clause) || !/\d/.test(statement[0] ?? '')),
    );
    const clauses = all.slice(0, place === 'notice' ? 1 : named < 0 ? undefined : named + 1);
    const successor = OWN_SUCCESSOR.exec(sentence)?.[1];
    for (const [at, clause] of [...clauses, ...(successor ? [successor] : [])].entries()) {
      const [, word = '', rest = ''] = LEADING.exec(clause.trim()) ?? [];
      const verdict = verdictNamed(word);
      const isOpening = !at && !position;
      const isFirst = isOpening && (place === 'first' || turn > 0) && place !== 'notice';
      if (!verdict || (!isFirst && REPLACES.test(clause))) continue;
      // In "Kafka was tried and rejected", the last word is still about Kafka.
      const subject = clauses.slice(0, at).findLast((each) => HAS_VERB.test(each));
      if (subject && !OWN_VERB.test(subject) && !/^\s*(?:this|it)\b/.test(clause) && !clause.includes(MARK)) continue;
      if (place === 'notice' && !isBanner(clause, isOpening)) continue;
      const isNamingSuccessor = isOpening && place === 'later' && verdict === 'superseded' && rest.trim() === MARK;
      if (!isFirst && !isNamingSuccessor && (!STANDS_ALONE.test(rest) || UNSURE.test(rest))) continue;
      if (hasEnded(verdict) && /\b(?:if|once)\b|予定/.test(rest)) continue;
      // "Rejected: Kafka" is about an option, and "superseded by none" says that it is not.
      if (!isFirst && (verdict === 'rejected' ? /^:\s*\p{L}/u : /^ by:? (?:none|nothing|n\/a)/).test(rest)) continue;
      // "Proposed (approved by Ana)" is not accepted yet, and "Accepted (was rejected)" has not ended.
      if (!isOpening && ((verdict === 'accepted' && /^\s*by\b/.test(rest)) || /^\W*was /.test(clause))) continue;
      const isPartial = hasEnded(verdict) && isLimited(sentence, verdict === 'superseded');
      const isTurn = (isFirst && turn > 0) || /^re(?:instated|-?accepted|stored)/.test(word);
      claims.push({
        verdict: isPartial ? 'accepted' : verdict,
        text: statement,
        date: dateIn(clause),
        isPartial,
        isTurn,
      });
    }
  }
  if (claims[0] && claims.length === 1) claims[0].date = dateIn(statement);
  return claims;
}

/** In a dated history the latest entry holds. Otherwise an ending outranks acceptance, and that a proposal. */
function settle(all: Claim[]): Claim | undefined {
  const claims = all.slice(Math.max(all.map(({ isTurn }) => isTurn).lastIndexOf(true), 0));
  const latest =
    claims.every(({ date }) => date) &&
    claims
      .map(({ date }) => date)
      .sort()
      .at(-1);
  // "Updated" after an ending does not bring an ADR back.
  const last = claims.filter(({ date, text }) => date === latest && !/\b(?:updated|amended|revised)\b/i.test(text));
  const [claim] = [...(last.length ? last : claims)].sort((a, b) => RANK.indexOf(a.verdict) - RANK.indexOf(b.verdict));
  const wasAccepted = all.some(({ verdict }) => verdict === 'accepted');
  return claim && { ...claim, wasAccepted, isPartial: all.some(({ isPartial }) => isPartial) };
}

/** A status in a sentence, such as "The board rejected this", or in a language that puts it last. */
function guess(text: string): Status {
  const [sentence = ''] = sentencesOf(markReferences(text).text);
  const verdicts = new Set([...sentence.matchAll(ANYWHERE)].map(([word]) => verdictNamed(word)));
  const [verdict] = verdicts;
  if (verdict && verdicts.size === 1 && !UNSURE.test(sentence)) {
    const isPartial = hasEnded(verdict) && (isLimited(sentence, true) || /\b(?:section|part)s?\b/.test(sentence));
    const read = isPartial ? 'accepted' : verdict;
    return { verdict: read, text, isPartial, remark: `The status ${quoted(text)} was read as ${read}.` };
  }
  const fix = 'Write accepted, proposed, rejected, deprecated or superseded.';
  return {
    verdict: 'unknown',
    text,
    remark: `The status ${quoted(text)} is not known, so it counts as in force. ${fix}`,
  };
}

/** A template's list of the possible statuses is often left beside the real one, which it then repeats. */
function withoutLegend(lines: string[]): string[] {
  const [first = '', ...later] = lines;
  const own = LEADING.exec(folded(first))?.[1];
  if (!own) return lines;
  const termOf = (line: string) => nameOf(line.split(/:| [-–—] /)[0] ?? '');
  const terms = later.filter((line) => !/\d/.test(line) && verdictNamed(termOf(line)));
  const isLegend = terms.length > 2 && terms.some((line) => termOf(line) === own);
  return [first, ...later.filter((line) => !isLegend || !terms.includes(line))].map((line) => {
    const at = folded(line).search(LEGEND);
    return at < 0 ? line : line.slice(0, at);
  });
}

function statedIn(all: string[]): Status | undefined {
  const lines = withoutLegend(all);
  const first = lines.find((line) => /\p{L}/u.test(line) && !ONLY_A_LINK.test(folded(line)));
  const later = lines.flatMap((line) => (line === first ? [] : claimsIn(line, 'later')));
  if (!first) return settle(later);
  if (LIST_OF_CHOICES.test(folded(first)) && !/\d{4}-\d/.test(first))
    return {
      verdict: 'proposed',
      text: first,
      remark: "The status is still the template's, so it was read as proposed.",
    };
  return settle([...claimsIn(first, 'first'), ...later]) ?? guess(first);
}

/** A mark in a title, as in `[Deprecated] Use tabs` or `Use tabs (superseded by ADR 9)`. */
export function marksInTitle(title: string): string[] {
  const marks = title.matchAll(
    /[[(（【]([^()[\]（）【】]+)[\])）】]|(?:^|[:.] )([A-Z]{5,}):|\s[-–—]\s([^-–—]+|super.*)$/gi,
  );
  return [...marks].map(([, ...groups]) => groups.find(Boolean) ?? '');
}

/** A mark in a file's name, as in `0004-REJECTED-tabs` or `0004-tabs.superseded`. */
export const marksInName = (stem: string): string[] =>
  /[a-z]/.test(stem) ? (stem.match(/(?<=\.)[a-z]{5,}$|(?<=^|[-_ ])[A-Z]{5,}(?=$|[-_ ])/g) ?? []) : [];

/** `hints` are the marks in the title and the file's name, which count like a banner. */
export function statusOf({ statuses, notices, related, history }: Statements, hints: string[]): Status {
  const stated = statuses.flatMap((lines) => statedIn(lines) ?? []);
  const successors = [...related, ...history].filter((line) =>
    /^[\W\d]*(?:this \w+ (?:is|was) )?(?:super[sc]e+ded|replaced) by/i.test(line),
  );
  const noticed = [...hints, ...notices, ...successors].flatMap((line) =>
    claimsIn(line, 'notice').filter(
      // "Proposed by: Ana" and "Approved by Ben" are not statuses.
      ({ verdict, isPartial, date }) =>
        isPartial || verdict === 'superseded' || verdict === 'deprecated' || date || !/:| by /.test(line),
    ),
  );
  const all = [...stated, ...noticed];
  const known = stated.filter(({ verdict }) => verdict !== 'unknown');
  const status = all.find(({ verdict }) => hasEnded(verdict)) ?? known[0] ?? stated[0] ?? settle(noticed);
  if (!status) return { text: '' };
  const other = known.find(
    ({ verdict }) =>
      hasEnded(verdict) !== hasEnded(status.verdict) || (!hasEnded(verdict) && verdict !== status.verdict),
  );
  const conflict =
    other && status.verdict !== 'superseded' && `It gives two statuses, and ${quoted(status.text)} was taken.`;
  return {
    ...status,
    wasAccepted: all.some(({ verdict, wasAccepted }) => wasAccepted || verdict === 'accepted'),
    isPartial: all.some(({ isPartial }) => isPartial),
    remark: conflict || status.remark,
  };
}
