import { cleanEntry } from '../clean-entry';
import { withEdit } from '../content';
import type { Amendment, Decision, Entry, IssueKey, Note } from '../entry';
import { isOneOf } from '../guards';
import { derivedId } from '../identity';
import { isBlank } from '../markdown/scanner';
import { type Line, visibleLines, visibleText } from '../markdown/visible-text';
import { isChecklistEntry, isEdit, isEnding } from '../predicates';
import { NOTE_KINDS } from '../vocabulary';
import { type Block, DECISION_LABELS, findBlocks } from './blocks';
import {
  CHECKLIST_HEADING,
  CHECKLIST_INTRODUCTION,
  CHECKLIST_METADATA,
  type Item,
  readItems,
  readListed,
  renderItem,
  renderListed,
} from './checklist';
import { readEndings } from './ending';
import { paragraphs, splitFields } from './fields';
import { OPENINGS, parseMetadata } from './metadata';
import { readBlock } from './parse';
import { renderBlock } from './render';

/**
 * Replaces the blocks that have these entries' ids and adds the other entries. In the checklist, a ticked line becomes
 * a block, and the lines of `ended` records go. An ending goes above its target, and an edit rewrites its target. Every
 * other byte stays.
 */
export function updateComment(body: string, entries: Entry[], ended: readonly string[] = []): string {
  const issue = entries[0]?.issue ?? 'repo';
  const ticked = itemsIn(body, issue).flatMap(({ entry }) => (entry.confirmed === false ? [] : cleanEntry(entry)));
  const blocks = [...ticked, ...entries.filter((entry) => !isChecklistEntry(entry))];
  const listed = entries.filter(isChecklistEntry);
  const discarded = listed.flatMap((entry) => (entry.kind === 'amendment' ? entry.target.id : []));
  const shorter = withoutItems(body, issue, [...blocks.map(({ id }) => id), ...discarded, ...ended]);
  const updated = listed
    .filter((entry): entry is Decision | Note => entry.kind !== 'amendment')
    .reduce(withItem, blocks.reduce(withBlock, shorter));
  return body && !visibleText(updated) ? appended(updated, sectionOf(NONE_LEFT)) : updated;
}

/** A new comment of these entries, each as a block or as a line of the checklist. */
export const commentWith = (entries: Entry[]): string => updateComment('', entries);

const NONE_LEFT = '_None are left._';

const sectionOf = (...paragraphs: string[]): string =>
  [CHECKLIST_METADATA, CHECKLIST_HEADING, ...paragraphs].join('\n\n');

function itemsIn(body: string, issue: IssueKey): Item[] {
  return readItems(visibleLines(body).lines, { issue, author: null, createdAt: new Date().toISOString(), url: null });
}

const isChecklist = ({ metadata }: Block): boolean => metadata?.trimEnd() === CHECKLIST_METADATA;

function replaced(body: string, first: Line | undefined, last: Line | undefined, text: string): string {
  return body.slice(0, first?.start) + text + body.slice(last?.end);
}

function appended(body: string, text: string): string {
  const { closer } = visibleLines(body);
  // A fence or HTML comment that someone left open would swallow the new text.
  const closed = closer ? `${body}\n${closer}` : body;
  const gap = closed === '' || closed.endsWith('\n\n') ? '' : closed.endsWith('\n') ? '\n' : '\n\n';
  return closed + gap + text;
}

const blockWithId = (blocks: Block[], issue: IssueKey | null, id: string): Block | undefined =>
  blocks.find(({ metadata, slug }) => (parseMetadata(metadata).id ?? derivedId(issue ?? '', slug)) === id);

function withEnding(body: string, ending: Amendment): string {
  const { lines } = visibleLines(body);
  const place = { issue: ending.issue ?? 'repo', author: null, createdAt: ending.createdAt, url: null };
  if (readEndings(lines, place).some(({ entry }) => entry.id === ending.id)) return body;
  const target = blockWithId(findBlocks(lines), ending.issue, ending.target.id);
  const at = lines[target?.from ?? 0]?.start;
  return body.slice(0, at) + paragraphs(renderBlock(ending), body.slice(at));
}

/** A decision's head and its four fields, each as the lines that hold it. Any other block is one part. */
function partsOf(lines: Line[], block: Block): Line[][] {
  if (block.kind !== 'decision') return [lines.slice(block.from, block.to)];
  const fields = splitFields(block.body, DECISION_LABELS);
  const trimmed = (part: Line[] = []): Line[] => part.slice(0, part.findLastIndex(({ raw }) => !isBlank(raw)) + 1);
  return [
    lines.slice(block.from, block.to - block.body.length),
    ...DECISION_LABELS.map((label) => trimmed(fields.get(label))),
  ];
}

function renderedParts(entry: Entry): string[] {
  const text = renderBlock(entry);
  const { lines } = visibleLines(text);
  return findBlocks(lines).flatMap((block) =>
    partsOf(lines, block).map((part) => text.slice(part[0]?.start, part.at(-1)?.end)),
  );
}

/** It rewrites only the parts that change, so the rest stays as someone typed it or has since corrected it. */
function withEditedBlock(body: string, edit: Amendment): string {
  const { lines } = visibleLines(body);
  const block = blockWithId(findBlocks(lines), edit.issue, edit.target.id);
  const createdAt = edit.changes?.createdAt ?? edit.createdAt;
  const record =
    block && readBlock(block, { issue: edit.issue ?? 'repo', commentId: 0, author: null, createdAt, url: null });
  if (!record) return body;
  const [before, after] = [renderedParts(cleanEntry(record)), renderedParts(withEdit(record, edit))];
  return partsOf(lines, block)
    .flatMap((part, at) => (before[at] === after[at] ? [] : { part, text: after[at] ?? '' }))
    .sort((a, b) => (b.part[0]?.start ?? 0) - (a.part[0]?.start ?? 0))
    .reduce((text, change) => replaced(text, change.part[0], change.part.at(-1), change.text), body);
}

function withBlock(body: string, entry: Entry): string {
  if (isEnding(entry)) return withEnding(body, entry);
  if (isEdit(entry)) return withEditedBlock(body, entry);
  const { lines } = visibleLines(body);
  const blocks = findBlocks(lines);
  const text = renderBlock(entry);
  const own = blockWithId(blocks, entry.issue, entry.id);
  if (own) return replaced(body, lines[own.from], lines[own.to - 1], text);

  const next = blocks.find(
    (block) => isChecklist(block) || (entry.kind === 'handoff' && isOneOf(NOTE_KINDS, block.kind)),
  );
  // A record's ending is two lines and a blank one above it, and stays with it.
  const hasEnding = next && lines[next.from - 3]?.raw.startsWith(OPENINGS.ending);
  const at = next && lines[next.from - (hasEnding ? 3 : 0)]?.start;
  return at === undefined ? appended(body, text) : `${body.slice(0, at)}${text}\n\n${body.slice(at)}`;
}

/** Removing the checklist's last line also removes its heading, unless someone has written under it. */
function withoutItems(body: string, issue: IssueKey, ids: string[]): string {
  const shorter = itemsIn(body, issue)
    .filter(({ entry }) => ids.includes(entry.id))
    .reduceRight((text, { line }) => text.slice(0, line.start) + text.slice(line.end).replace(/^\r?\n/, ''), body);
  const { lines } = visibleLines(shorter);
  const checklist = findBlocks(lines).find(isChecklist);
  if (!checklist?.body.every(({ raw }) => isBlank(raw) || [CHECKLIST_INTRODUCTION, NONE_LEFT].includes(raw.trim())))
    return shorter;
  return shorter.slice(0, lines[checklist.from]?.start) + shorter.slice(lines[checklist.to - 1]?.end).trimStart();
}

function withItem(body: string, entry: Decision | Note): string {
  const { lines } = visibleLines(body);
  const { line, ids } = readListed(lines);
  if (ids.includes(entry.id)) return body;

  // The hidden line moves to the end, so that it stays below the checklist.
  const rest = line ? body.slice(0, line.start) + body.slice(line.end).trimStart() : body;
  const last = itemsIn(rest, entry.issue ?? 'repo').at(-1)?.line;
  const longer = last
    ? `${rest.slice(0, last.end)}\n${renderItem(entry)}${rest.slice(last.end)}`
    : appended(rest, sectionOf(CHECKLIST_INTRODUCTION, renderItem(entry)));
  return appended(longer, renderListed([...ids, entry.id]));
}
