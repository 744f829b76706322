import { oneLine } from '@issueops/records';
import { dateTextIn } from '../dates';
import { alternativesOf } from './alternatives';
import type { Document } from './document';
import { fieldsOf } from './fields';
import { plainText, withoutLinks } from './markdown';
import { markReferences, type Mention, mentionsIn } from './mentions';
import { bodyOf, rawOf } from './outline';
import { statementsOf } from './statements';
import { marksInName, marksInTitle, type Status, statusOf } from './status';
import { folded, hasEnded, nameOf, verdictNamed } from './vocabulary';

/** What one ADR says, before it is compared with the others of its folder. */
export interface Adr {
  title: string;
  /** Without the title. */
  decision: string;
  why: string;
  alternatives: string[];
  consequences: string;
  tags: string[];
  status: Status;
  mentions: Mention[];
  /** Where its date may be, best first. Of each list, the earliest counts. */
  dates: string[][];
  /** It has a status, a date or a section that ADRs have. */
  looksLikeAdr: boolean;
}

/** Front matter keys that are only for a site generator. */
const LAYOUT_KEYS = ['title', 'parent', 'nav_order', 'layout', 'weight', 'sidebar_position'];
const DEADLINE = /\b(?:review (?:date|by)|next review|revisit|due|deadline|expir\w+|until|target)\b/i;
const STRUCK_STATUS = /status\W{0,12}(?:~~|<(?:s|del|strike)>)/i;

const join = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');

/** Some templates have a field for the title, below a heading that is only a number. */
function titleOf({ title, head, sections }: Document, inFrontMatter: unknown): string | undefined {
  const heading = title && nameOf(title.label) !== 'title' ? title.heading : '';
  if (!/^(?:adr|rfc|architecture decision record|)$/.test(nameOf(heading))) return heading;
  const section = [...head, ...sections].find(({ label }) => nameOf(label) === 'title');
  const field = section
    ? bodyOf(section).split('\n', 1)[0]
    : /^\W{0,4}title\W{0,2}:\W{0,3}(\w.*)/im.exec(head.map(rawOf).join(''))?.[1];
  const stated = typeof inFrontMatter === 'string' ? inFrontMatter : field;
  return [heading, stated].filter(Boolean).join(': ');
}

/** What the place and the look of an ADR say, where its words do not end it. */
function impliedStatus(status: Status, { title, head, sections }: Document, group: string): Status {
  if (hasEnded(status.verdict)) return status;
  const parts = [
    ...head.map(rawOf),
    ...sections.flatMap((each) => (each.role === 'status' ? `status ${rawOf(each)}` : [])),
  ];
  const isStruck =
    /^(?:\S+ ){0,2}~~[^~]+~~$/.test(title?.heading ?? '') ||
    (!status.verdict && parts.some((text) => STRUCK_STATUS.test(text)));
  if (isStruck)
    return { verdict: 'deprecated', text: 'Struck out', remark: 'It is struck out, so it was read as deprecated.' };
  const word = folded(group)
    .replace(/ (?:decisions|adrs)$/, '')
    .replace(/^archive$/, 'archived')
    .replace(/^drafts$/, 'draft');
  const verdict = /^(?:rfc|proposal|new|open|review)$/.test(word) ? undefined : verdictNamed(word);
  // An archive may hold decisions that are only old.
  const counts = status.verdict ? hasEnded(verdict) && word !== 'archived' : verdict && verdict !== 'accepted';
  return counts
    ? { verdict, text: group, remark: `It is filed under "${group}", so it was read as ${verdict}.` }
    : status;
}

/** `stem` is the file's name without its ending, and `group` the folder or heading that the ADR is filed under. */
export function readAdr(document: Document, stem: string, group: string): Adr {
  const frontMatter = Object.fromEntries(
    Object.entries(document.frontMatter).map(([key, value]) => [key.toLowerCase(), value]),
  );
  const title = oneLine(titleOf(document, frontMatter.title) || stem.replace(/[-_]/g, ' '));
  const statements = statementsOf(document);
  const marks = marksInTitle(plainText(title));
  const status = impliedStatus(statusOf(statements, [...marks, ...marksInName(stem)]), document, group);
  const statusLines = statements.statuses.flat();
  // A text that calls itself a proposal and gives no status is not known to have replaced anything.
  const notices = statements.notices.filter((line) => status.verdict || !/^this proposal\b/i.test(line));
  const mentions = [statusLines.join('. '), ...notices, ...statements.related, ...marks].flatMap(mentionsIn);
  // As in "Superseded, see ADR 9".
  if (status.verdict === 'superseded' && !mentions.some(({ relation }) => relation === 'supersededBy')) {
    const [reference, another] = markReferences(status.text).references.filter(
      ({ text, address, prefix, number = 0 }) =>
        (address ?? prefix ?? number < 1900) && !mentions.some((each) => each.reference.text === text),
    );
    if (reference && !another) mentions.push({ relation: 'supersededBy', reference, isPartial: false });
  }

  const { what, why, consequences, aside } = fieldsOf(document);
  const facts = Object.entries(frontMatter).flatMap(([key, value]) =>
    value === '' || document.unparsed || (LAYOUT_KEYS.includes(key) && (key !== 'title' || value === title))
      ? []
      : `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const dated = (lines: string[]) => lines.flatMap((line) => dateTextIn(withoutLinks(line)) ?? []);
  const opening = (text: string) => (/^\W?\d/.test(text) ? [text.slice(0, 20)] : []);
  return {
    title,
    decision: join(...what),
    why: join(...why, ...aside, facts.join('\n'), document.unparsed),
    alternatives: alternativesOf(document.sections, title, join(...what)),
    consequences: join(...consequences),
    tags: Array.isArray(frontMatter.tags) ? frontMatter.tags.filter((tag) => typeof tag === 'string') : [],
    status,
    mentions,
    dates: [
      ...statements.dates.map((line) => [withoutLinks(line)]),
      dated(opening(stem)),
      dated([...opening(document.title?.label ?? ''), ...marks]),
      dated([...statusLines, ...statements.history]),
      dated(statements.notices.filter((line) => line.length < 40 && !DEADLINE.test(line))),
      dated([...(stem ? [] : [title]), ...opening(group)]),
    ],
    looksLikeAdr:
      Boolean(statements.statuses.length || statements.dates.length || mentions.length) ||
      document.sections.some(({ role }) => /^(?:what|options|consequences)$/.test(role ?? '')) ||
      /\bwe (?:have )?decided\b/i.test(what.join(' ')),
  };
}
