import type { Amendment, Decision, Entry, Note } from '../entry';
import { isOneOf } from '../guards';
import { isId } from '../identity';
import { escapeText } from '../markdown/escape';
import { isEnding } from '../predicates';
import { NOT_RECORDED, NOTE_KINDS } from '../vocabulary';
import { nameOf, renderContextLine } from './context-line';
import { renderEnding } from './ending';
import { paragraphs, renderField, renderList } from './fields';
import { renderHandoffBody } from './handoff-body';
import { renderMetadata } from './metadata';

/** The most UTF-16 units that a comment or an issue body may hold. */
export const COMMENT_LIMIT = 65_535;

/** A block for each entry, which must have passed `cleanEntry`. Nothing is cut, so the caller checks `COMMENT_LIMIT`. */
export function renderComment(entries: Entry[]): string {
  return entries.map(renderBlock).join('\n\n');
}

export function renderBlock(entry: Entry): string {
  if (isEnding(entry)) return renderEnding(entry);
  const form = hasPlainHeading(entry) ? 'note' : 'block';
  const head = [markerOf(entry), renderMetadata(entry, form), renderContextLine(entry)].filter(Boolean).join('\n');
  if (entry.kind === 'handoff') return paragraphs(head, '## Session summary', renderHandoffBody(entry));
  const heading = `## ${titleOfKind(entry)}${form === 'note' ? '' : `: ${entry.slug}`}`;
  if (entry.kind === 'decision') return paragraphs(head, heading, decisionBody(entry));
  return paragraphs(head, heading, entry.kind === 'amendment' ? amendmentBody(entry) : noteBody(entry));
}

export const titleOfKind = ({ kind }: Entry): string => kind.charAt(0).toUpperCase() + kind.slice(1);

/** Version 0.7.0 reads a note only if its heading has a slug, so a note that supersedes a record keeps the slug there. */
function hasPlainHeading({ kind, links }: Entry): boolean {
  return isOneOf(NOTE_KINDS, kind) && !links.some(({ relation }) => relation === 'supersedes');
}

function markerOf(entry: Entry): string {
  if (entry.kind === 'decision') return `<!-- claude-issueops:decision:${entry.slug} -->`;
  if (entry.kind !== 'handoff') return '';
  return `<!-- claude-issueops:session-closer:summary:${isId(entry.sessionId) ? entry.sessionId : entry.id} -->`;
}

function decisionBody({ what, why, alternatives, consequences }: Decision): string {
  return paragraphs(
    renderField('What', what),
    renderField('Why', why),
    `**Alternatives considered:**${alternatives.length > 0 ? `\n${renderList(alternatives)}` : ` ${NOT_RECORDED}`}`,
    renderField('Consequences', consequences),
  );
}

function noteBody({ text, error, priority }: Note): string {
  return paragraphs(
    escapeText(text),
    error ? renderField('Error', error) : '',
    priority === undefined ? '' : `**Priority:** ${priority}`,
  );
}

function amendmentBody({ status, target, issue, reason }: Amendment): string {
  const label = status === 'archived' ? 'Archives' : status === 'resolved' ? 'Resolves' : 'Links';
  return paragraphs(renderField(label, nameOf(target, issue)), reason && renderField('Reason', reason));
}
