import { groupBy, oneLine } from '@issueops/records';
import type { MarkedToken, Tokens } from 'marked';
import { dateTextIn } from '../dates';
import { type Document, documentOf } from './document';
import { blocksOf } from './markdown';
import { numberIn } from './mentions';
import { type Outline, type Section, sectionOf } from './outline';
import { statementsOf } from './statements';
import { nameOf, roleOf } from './vocabulary';

interface LogEntry {
  document: Document;
  /** The heading that it is filed under, which may be a status or a date. */
  group: string;
}

export interface Log {
  entries: LogEntry[];
  /** The headings beside the entries that are not decisions. */
  leftOut: string[];
}

const MAX_ENTRIES = 5000;
const LOG_NAME =
  /^(?!(?:record|use|document|log)\w* )(?:\S+ ){0,2}(?:decisions|decisions? (?:log|records|register|journal)|decisionlog|adrs|adr log|entscheidungen|decisiones)$|決定(?:記録|ログ)/;
const ABOUT_THE_LOG =
  /^(?:index|(?:table of )?contents|introduction|overview|purpose|format|conventions|legend|process|(?:\w+ )?template)$|^(?:about|how to (?:use|add|read|write|record)|open questions|option|alternative)\b/;
const NOT_AN_ID = /^(?:option|step|phase|part|stage|section|appendix|goal|story|q|v)$/;
const FILE_LINK = /\]\((?!https?:)[^()\s]{1,300}\.(?:mdx?|markdown|rst|adoc)\)/;

export const isLogName = (name: string): boolean => LOG_NAME.test(nameOf(name));

const hasId = (label: string): boolean => {
  const { prefix, number } = numberIn(label);
  // "Use 2 spaces" has no id.
  const isId =
    /^\W?(?:[A-Z]+[- #]{0,2}\d|[a-z]+-\d|(?:adr|decision) #?\d|\d)/i.test(label) &&
    !/^(?!Decision|Adr)[A-Z][a-z]+ /.test(label);
  return number !== undefined && isId && !NOT_AN_ID.test(prefix ?? '');
};
const isMarked = (label: string): boolean => hasId(label) || Boolean(dateTextIn(label));

/** A section of an entry. "Background jobs" only starts like one. */
function isPart({ role, label }: Section): boolean {
  if (/^(?:status|date)\s?:/i.test(label)) return true;
  const isTopic = /^(?:background|context|problem) (?!and|statement)/.test(nameOf(label));
  return Boolean(role) && !isTopic && !numberIn(label).prefix && !dateTextIn(label);
}

function entryOf(outline: Outline, sections: Section[], group: string): LogEntry {
  const own = { frontMatter: {}, unparsed: '', links: outline.links, sections: [sectionOf(0, ''), ...sections] };
  return { document: documentOf(own, true), group };
}

/** What the entries would be, if they were the headings of one level. `outside` is every other section. */
function splitAt(outline: Outline, level: number): { entries: LogEntry[]; outside: Section[] } {
  const spans: { sections: Section[]; group: string }[] = [];
  const outside: Section[] = [];
  let open: Section[] | undefined;
  let group = '';
  for (const section of outline.sections.slice(1)) {
    if (section.level < level) [open, group] = [undefined, section.label];
    else if (section.level === level && !isPart(section)) spans.push({ sections: (open = []), group });
    (open ?? outside).push(section);
  }
  return { entries: spans.map((span) => entryOf(outline, span.sections, span.group)), outside };
}

const labelOf = ({ document }: LogEntry): string => document.title?.label ?? '';
/** It has a status or a decision of its own, and not only by way of the entries below it. */
function isComplete({ document }: LogEntry): boolean {
  const [first] = document.sections;
  if (first && !isPart(first) && isMarked(first.label)) return false;
  return document.sections.some(({ role }) => role === 'what') || statementsOf(document).statuses.length > 0;
}

function headedLog(outline: Outline, isNumbered: boolean, isNamedLog: boolean): Log | undefined {
  const levels = [...new Set(outline.sections.slice(1).map(({ level }) => level))].sort();
  const hasOwnStatus =
    statementsOf({ ...documentOf(outline), sections: [] }).statuses.length > 0 &&
    !hasId(outline.sections[1]?.label ?? '');
  const logs = levels.flatMap((level) => {
    const { entries: all, outside } = splitAt(outline, level);
    const isTitleOnly = all.length === 1 && all[0]?.document.title === outline.sections[1];
    const isIndex = all.every(({ document }) => FILE_LINK.test(document.title?.heading ?? ''));
    if (isIndex || isTitleOnly) return [];
    const candidates = all.filter(
      (entry) => !ABOUT_THE_LOG.test(nameOf(labelOf(entry))) && !/^\W*\w+-[XN]{3}/.test(labelOf(entry)),
    );
    const complete = new Set(candidates.filter(isComplete));
    const marked = candidates.filter((entry) => isMarked(labelOf(entry)));
    const seriesOf = (entry: LogEntry) =>
      dateTextIn(labelOf(entry)) && !hasId(labelOf(entry)) ? 'dated' : numberIn(labelOf(entry)).prefix;
    const series = groupBy(marked.filter(seriesOf), seriesOf);
    const [identified = []] = [...series.values()].sort((a, b) => b.length - a.length);
    // One ADR may have several numbered parts, each with a status. Its own sections are then beside or above them.
    const isOneAdr =
      hasOwnStatus ||
      outside.some(({ role }) => /^(?:status|why|consequences|options)$/.test(role ?? '')) ||
      (complete.size < 2 && outline.sections.some((each) => each.level === level && each.role === 'what'));
    const isSeries = identified.filter((entry) => complete.has(entry)).length > 1;
    const byName = isOneAdr ? marked.length > 1 : complete.size > 0 || identified.length > 0 || candidates.length > 1;
    const byContent = isOneAdr ? isSeries && series.has('adr') : complete.size > 1 || identified.length > 1;
    const isLog = isNumbered ? isSeries && !outside.length : byContent || (isNamedLog && byName);
    if (!isLog) return [];
    const entries =
      marked.length > 1 || identified.length
        ? candidates.filter((each) => complete.has(each) || isMarked(labelOf(each)))
        : candidates;
    const kept = new Set(entries);
    const leftOut = all.filter((entry) => !kept.has(entry)).map(labelOf);
    return { entries, leftOut, weight: 2 * complete.size + identified.length + marked.length };
  });
  return logs.sort((a, b) => b.weight - a.weight)[0];
}

/** Some logs start each entry with a bold id, as in `**D-4: Use tabs**`, in place of a heading. */
function withBoldHeadings(outline: Outline): Outline {
  const sections = outline.sections.flatMap((section) => {
    let current: Section = { ...section, blocks: [] };
    const parts = [current];
    for (const block of section.blocks) {
      const [lead = '', label = ''] =
        (block.type === 'paragraph' && /^\*\*([^*\n]{1,200})\*\*.*/.exec(block.raw)) || [];
      const isHeading = hasId(label) || /^\d{4}-\d\d-\d\d/.test(label);
      if (isHeading)
        parts.push((current = sectionOf(7, lead.replaceAll('**', ''), blocksOf(block.raw.slice(lead.length)).blocks)));
      else current.blocks.push(block);
    }
    return parts;
  });
  return { ...outline, sections };
}

function rowsOf({ header, rows }: Tokens.Table): Section[] {
  const names = header.map(({ text }) => text);
  const titleAt = [/^title$/, /^(?:summary|description|topic)$/].map((name) =>
    names.findIndex((each) => name.test(nameOf(each))),
  );
  const at = [titleAt[0], names.findIndex((name) => roleOf(name) === 'what'), titleAt[1]].find((index) => index !== -1);
  if (at === undefined) return [];
  const idAt = names.findIndex((name) => /^(?:id|no|nr|number|adr|ref|)$/.test(nameOf(name)));
  return rows.flatMap((row) => {
    const [id, title] = [row[idAt]?.text, row[at]?.text];
    const facts = row.flatMap(({ text }, column) =>
      text && column !== at && column !== idAt ? `${names[column]}: ${text}` : [],
    );
    return title ? sectionOf(1, id ? `${id}: ${title}` : title, blocksOf(facts.join('\n\n')).blocks) : [];
  });
}

function itemsOf(block: MarkedToken): Section[] {
  if (block.type === 'table') return rowsOf(block);
  if (block.type !== 'list') return [];
  return block.items.map(({ tokens: [first, ...rest] }) => {
    const [title = '', ...lines] = (first?.raw ?? '').split(/\n(?=\W{0,2}[\w ]{1,20}\W{0,2}:)/);
    return sectionOf(1, oneLine(title), blocksOf([...lines, ...rest.map(({ raw }) => raw)].join('\n')).blocks);
  });
}

/** A log with one table row or list item for each decision. One that links to their files is an index. */
function listedLog(outline: Outline): Log | undefined {
  const entries = outline.sections.flatMap(({ blocks, label, role }) =>
    (role && role !== 'what' && role !== 'rejected') || ABOUT_THE_LOG.test(nameOf(label))
      ? []
      : blocks
          .filter(({ raw }) => !FILE_LINK.test(raw))
          .flatMap(itemsOf)
          .filter((item) => !/^(?:status|date):/i.test(item.label))
          .map((item) => entryOf(outline, [item], label)),
  );
  return entries.length > 1 ? { entries, leftOut: [] } : undefined;
}

/** The decisions of a file that holds many, or undefined for one ADR. `stem` is the file's name without its ending. */
export function logOf(outline: Outline, stem: string): Log | undefined {
  const isNumbered = hasId(stem);
  const { sections } = outline;
  // Most files are one numbered ADR, and need no closer look.
  if (isNumbered && sections.filter(({ label }) => numberIn(label).prefix && hasId(label)).length < 2) return undefined;
  const isNamedLog =
    !isNumbered && (isLogName(stem) || (isLogName(sections[1]?.label ?? '') && !/^(?:readme|_?index)$/i.test(stem)));
  const headed = headedLog(isNamedLog ? withBoldHeadings(outline) : outline, isNumbered, isNamedLog);
  const isOneAdr = sections.some(({ role }) => role === 'status' || role === 'why');
  const listed = isNamedLog && !isOneAdr && !headed?.entries.some(isComplete) ? listedLog(outline) : undefined;
  // Headings such as "Accepted" or "2024" only group the rows below them.
  const isGrouped = headed?.entries.every(
    (entry) =>
      !/\p{L}/u.test(labelOf(entry)) ||
      (!isMarked(labelOf(entry)) &&
        /^(?!use )\S+(?: \S+)?$/i.test(labelOf(entry)) &&
        entry.document.head.every(({ blocks }) => blocks.every(({ type }) => type !== 'paragraph'))),
  );
  const log = listed && (!headed || isGrouped) ? listed : headed;
  if (log && log.entries.length > MAX_ENTRIES)
    throw new Error('It has over 5,000 decisions, the limit for one file. Split it.');
  return log;
}
