import { isObject, oneLine } from '@issueops/records';
import type { Links, MarkedToken, Tokens } from 'marked';
import type { Document } from './document';
import type { FrontMatter } from './front-matter';
import { LINK, MAX_INLINE_CHARS, plainText } from './markdown';
import { rawOf, type Section, sectionsBelow } from './outline';
import {
  folded,
  isContent,
  isFact,
  nameOf,
  type Role,
  roleOf,
  STATUS_WORD,
  SUPERSEDED_BY,
  SUPERSEDES,
  verdictNamed,
} from './vocabulary';

/** What an ADR says about itself, in plain text, whichever markup it was in. */
export interface Statements {
  /** One list for each place that gives a status. */
  statuses: string[][];
  dates: string[];
  /** A changelog, or the date of the last update. */
  history: string[];
  /** Other lines at the top, such as a banner or `Supersedes: 3`. */
  notices: string[];
  /** The lines of sections such as "Links", which are mostly about other things. */
  related: string[];
}

const MAX_STATEMENTS = 200;
const LABELLED = /^[^\p{L}\d⟦]*([^:：|⟦.\d]{1,40}?) ?(?:[:：|]|\s[-–—=]\s)[\s:|]*(.*)$/u;
const OPENING = new RegExp(`^[^\\p{L}⟦]*(?:${STATUS_WORD}|${SUPERSEDES}|amends)`, 'u');
const RELATION = new RegExp(`^(?:${SUPERSEDED_BY}|${SUPERSEDES}) |^${STATUS_WORD}$`);
const ADMONITION =
  /^(?:\[!\w+\]|(?:!!!|\?\?\?|:::+) ?\w*|(?:note|warning|important|caution|updated?|edit|notice)(?: [(\d][^:]{3,20})?:(?! ?\d))\s*/i;
const NOTHING =
  /^[^\p{L}\d⟦]*(?:$|(?:no|false)\W*$|(?:none|n\/?a|not (?:applicable|yet)|nothing|null|nil|tbd|なし|无|(?:adr.?)?[xn]{3,})(?![a-z]))/iu;
const STARTS_WITH_REFERENCE = /^(?:⟦|\[\[|(?:[a-z]{1,8}[- ]?)?\d)/i;
/** As in `Proposed | **Accepted** | Rejected`. */
const BOLD_CHOICE = /\bproposed(?: [|/] [a-z]+){0,5} [|/] \*\*([a-z]+)\*\*(?: [|/] [a-z]+)*$/gim;
/** The body counts only where the ADR is the subject. */
const ABOUT_ITSELF =
  /\bthis (?:super[sc]e+des|(?:adr|decision|record|rfc)\b[^.\n]{0,30}\b(?:super[sc]e+de[sd]|replaces|replaced by))\b/i;

function labelled(line: string): { role?: Role; label: string; value: string } {
  const [, label = '', value = ''] = LABELLED.exec(line) ?? /^(date|status) ([\dA-Z].*)/i.exec(line) ?? [];
  if (label) return { role: roleOf(label), label, value };
  const role = line.length < 20 && !/[\d⟦]/.test(line) && !verdictNamed(nameOf(line)) ? roleOf(line) : undefined;
  return isFact(role) ? { role, label: line, value } : { label, value };
}

/** Joins wrapped lines, and separates facts that share a line. */
function paragraphLines(markdown: string, links: Links): string[] {
  const source = markdown
    .slice(0, MAX_INLINE_CHARS)
    .replace(BOLD_CHOICE, '$1')
    .replace(/(?<!\S)(\*\*?|__)([^*_\n]{1,30})\1/g, (bold, _, label: string) =>
      isFact(roleOf(label)) && /^\P{Ll}/u.test(label) && !/\d/.test(label)
        ? `\n${label.replace(/[.:：]$/, '')}:`
        : bold,
    );
  // In `[Superseded by ADR 5](5.md)` the status is part of the link.
  const text = plainText(source, links).replace(LINK, (link, label: string, address: string) => {
    const lead = RELATION.exec(folded(label))?.[0];
    return lead ? `${label.slice(0, lead.length)} ⟦${label.slice(lead.length)}⟧⟨${address}⟩` : link;
  });
  const lines: string[] = [];
  for (const part of text.split(/\n|(?:\s[|·•—–]|[,;.])\s(?=\p{Lu}[\p{L} ]{1,20}[:：])/u)) {
    const line = oneLine(part)
      .replace(ADMONITION, '')
      .replace(/^["[](.*)["\]]$|^: /, '$1')
      .replace(/ ?\|$/, '');
    const isNew =
      labelled(line).label ||
      /^\d{4}-/.test(line) ||
      ((/^\P{Ll}/u.test(line) || verdictNamed(nameOf(lines.at(-1)?.replace(/.*:/, '') ?? ''))) &&
        OPENING.test(folded(line)));
    if (line) lines.push(isNew || !lines.length ? line : `${lines.pop()} ${line}`);
  }
  return lines;
}

function tableLines({ header, rows }: Tokens.Table, links: Links): string[] {
  const table = [header, ...rows.slice(0, MAX_STATEMENTS)];
  const [names = [], ...values] = table.map((row) => row.map(({ text }) => oneLine(plainText(text, links))));
  const isAcross =
    names.length > 2 || names.every((name) => roleOf(name)) || !values.some(([name = '']) => roleOf(name));
  if (!isAcross || verdictNamed(folded(names[1] ?? ''))) return [names, ...values].map((row) => row.join(': '));
  // An index of other ADRs has their titles, or links to their files.
  if (values.some((row) => row.slice(0, 2).some((cell) => /^⟦.*\.\w{2,8}⟩$/.test(cell)))) return [];
  if (values.length > 1 && names.some((name) => nameOf(name) === 'title')) return [];
  if (values.length === 1) return names.map((name, at) => `${name}: ${values[0]?.[at]}`);
  // Several rows with a status and a date each are a history.
  const [status, date] = ['status', 'date'].map((role) => names.findIndex((name) => roleOf(name) === role));
  const isHistory = status !== -1 && date !== -1;
  return values.map((row) => (isHistory ? `Status: ${row[status ?? 0]} ${row[date ?? 0]}` : row.join(': ')));
}

function linesOf(blocks: MarkedToken[], links: Links, withCode: boolean): string[] {
  return blocks.slice(0, MAX_STATEMENTS).flatMap((block): string[] => {
    switch (block.type) {
      case 'list':
        return linesOf(block.items, links, withCode);
      case 'list_item':
        return block.task && !block.checked ? [] : linesOf(block.tokens as MarkedToken[], links, withCode);
      case 'blockquote':
        return linesOf(block.tokens as MarkedToken[], links, withCode);
      case 'table':
        return tableLines(block, links);
      case 'html':
        return paragraphLines(block.text.replace(/(?<=<\/t[dh]>)\s+/gi, ''), links);
      // An RFC's preamble is a block of code, and the text of an admonition is indented like one.
      case 'code':
        return withCode && /^(?:text|none|)$/.test(block.lang ?? '') ? paragraphLines(block.text, links) : [];
      default:
        return 'text' in block ? paragraphLines(block.text, links) : [];
    }
  });
}

const valuesOf = (value: unknown): string[] =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(valuesOf) : [String(value)];

function frontMatterLines(fields: FrontMatter, isNested = false): string[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    // A KEP has both, and its stage is that of the feature.
    const label = (key === 'stage' && !fields.status ? 'status' : key).replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ');
    const role = roleOf(label);
    if (!role && isObject(value) && !isNested) return frontMatterLines(value, true);
    const text = (each: unknown, joiner: string) => oneLine(plainText(valuesOf(each).join(joiner)));
    if (role === 'status' && Array.isArray(value)) return value.map((each) => `${label}: ${text(each, ' ')}`);
    if (value === 'true' && verdictNamed(folded(label))) return label;
    return isFact(role) || role === 'history' ? `${label}: ${text(value, ', ')}` : [];
  });
}

/** Files each line by its label. `rest` takes those that have none of ours. */
function sort(lines: string[], into: Statements, rest: string[]): void {
  const status = into.statuses.includes(rest) ? rest : [];
  const queue = lines.slice(0, MAX_STATEMENTS);
  for (let line = queue.shift(); line !== undefined; line = queue.shift()) {
    const { role, label, value: beside } = labelled(line);
    const values = beside ? [beside] : [];
    // The value can be on the next line, or be a list.
    if (role === 'succession' && !beside)
      while (STARTS_WITH_REFERENCE.test(queue[0] ?? '')) values.push(queue.shift() ?? '');
    else if (isFact(role) && !beside && !labelled(queue[0] ?? '').role) values.push(...queue.splice(0, 1));
    const value = values.join(', ');
    if (role === 'status') status.push(value);
    else if (role === 'date') into.dates.push(value);
    else if (role === 'history' && rest !== status) into.history.push(value);
    else if (!label || (rest === status && !role && !rest.length) || !NOTHING.test(value))
      rest.push(role && !beside ? `${label}: ${value}` : line);
  }
  if (status.length && status !== rest) into.statuses.push(status);
}

export function statementsOf({ frontMatter, head, sections, links }: Document): Statements {
  const found: Statements = { statuses: [], dates: [], history: [], notices: [], related: [] };
  const read = (parts: Section[], withCode = true) => parts.flatMap(({ blocks }) => linesOf(blocks, links, withCode));
  sort(frontMatterLines(frontMatter), found, found.notices);
  sort(read(head), found, found.notices);
  const strays: string[] = [];
  let parent: Section | undefined;
  for (const [at, section] of sections.entries()) {
    const { role, label, heading } = section;
    // Below an option or a part of the decision, a status is that part's.
    const isInside = parent && section.level > parent.level;
    if (!isInside) parent = isContent(role) ? section : undefined;
    if (isInside && role === 'status' && parent?.role === 'what' && sections[at - 1] === parent)
      strays.push(
        ...read([section])
          .slice(0, 1)
          .map((line) => `Status: ${line}`),
      );
    if (isInside) continue;
    const { role: inHeading, value } = labelled(label);
    if (value && isFact(inHeading)) sort([...paragraphLines(heading, links), ...read([section])], found, found.notices);
    else if (role === 'status') {
      const status: string[] = [];
      found.statuses.push(status);
      const below = sectionsBelow(sections, at).filter((each) => OPENING.test(folded(each.label)));
      sort([...read([section]), ...below.map((each) => each.label)], found, status);
      if (!status.length && /~~|<(?:s|del|strike)>/.test(rawOf(section))) status.push('');
    } else if (role === 'date') found.dates.push(...read([section]));
    else if (role === 'history') found.history.push(...read([section]));
    else if (role === 'succession') sort([`${label}:`, ...read([section])], found, found.notices);
    else if (role === 'metadata') sort(read([section]), found, found.notices);
    else if (role === 'links') sort(read([section], false), { ...found, statuses: [], dates: [] }, found.related);
    else {
      const blocks = section.blocks.filter(({ type }) => type === 'paragraph' || type === 'blockquote');
      const having = (pattern: RegExp) =>
        read([{ ...section, blocks: blocks.filter(({ raw }) => pattern.test(raw)) }], false);
      const sentences = having(ABOUT_ITSELF).map((line) => line.slice(Math.max(line.search(/(?<=^|\. )This /), 0)));
      found.notices.push(...sentences.filter((line) => line.startsWith('This ')));
      strays.push(...having(/^[*_]{0,2}status[*_]{0,2}:/im).filter((line) => labelled(line).role === 'status'));
    }
  }
  // A status may be anywhere, such as in a footer, if it is the only one.
  if (!found.statuses.length && strays.length === 1) sort(strays, found, found.notices);
  return found;
}
