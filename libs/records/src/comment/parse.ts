import { cleanEntry } from '../clean-entry';
import type { Entry, EntryBase, IssueKey, Target } from '../entry';
import { derivedId, isId } from '../identity';
import { textOf, visibleLines, type Line } from '../markdown/visible-text';
import { redact } from '../redaction/redact';
import { NOT_RECORDED } from '../vocabulary';
import { DECISION_LABELS, findBlocks, type Block } from './blocks';
import { readItems, readListed } from './checklist';
import { applyContextLine, readNames, targetNamed } from './context-line';
import { readEndings } from './ending';
import { readList, splitFields } from './fields';
import { readHandoffBody } from './handoff-body';
import { parseMetadata } from './metadata';
import { whyNotDecision } from './near-miss';

/** What GitHub says about a comment, which no text inside it can override. */
export type Origin = Pick<EntryBase, 'author' | 'createdAt' | 'url'> & { issue: IssueKey; commentId: number };

export interface ParsedComment {
  entries: Entry[];
  /** The visible text outside every record. */
  prose: string;
  /** The ids of all records that its checklist has held, if it has had one. */
  listed?: string[];
  /** Why a part of the prose that looks like a Decision was not read as one. */
  nearMiss?: string;
}

/** GitHub hides what follows a fence's language, so prose drops it. A record keeps it, to read back as it was written. */
const AFTER_LANGUAGE = /^([ \t>]*(?:`{3,}(?!`)|~{3,}(?!~)) ?[\w+#.-]{0,24})[^`\n]*$/gm;

export function parseComment(body: string, origin: Origin, knownSecrets?: readonly string[]): ParsedComment {
  const all = visibleLines(body).lines;
  const items = readItems(all, origin);
  const endings = readEndings(all, origin);
  const taken = new Set([...items.map(({ line }) => line), ...endings.map(({ lines }) => lines[1])]);
  const lines = all.filter((line) => !taken.has(line));
  const entries: Entry[] = [];
  const between: Line[][] = [];
  let from = 0;
  for (const block of findBlocks(lines)) {
    const entry = readBlock(block, origin);
    if (entry) entries.push(cleanEntry(entry, knownSecrets));
    between.push(lines.slice(from, block.from));
    from = block.to;
  }
  between.push(lines.slice(from));
  const nearMiss = between.map(whyNotDecision).find(Boolean);
  const prose = between.map(textOf).filter((text) => !/^[-*_]*$/.test(text));
  const listed = readListed(lines).ids;
  return {
    entries: [...entries, ...[...items, ...endings].map(({ entry }) => cleanEntry(entry, knownSecrets))],
    prose: redact(prose.join('\n\n').replace(AFTER_LANGUAGE, '$1'), knownSecrets),
    ...(listed.length > 0 && { listed }),
    ...(nearMiss && { nearMiss }),
  };
}

export function readBlock(block: Block, origin: Origin): Entry | null {
  const { target, by, confirmed, writtenAt, ...metadata } = parseMetadata(block.metadata);
  const { issue, commentId, author, url } = origin;
  const base: EntryBase = {
    id: derivedId(issue, block.slug),
    createdAt: origin.createdAt,
    ...metadata,
    ...applyContextLine(block.context.map((line) => textOf([line]).replace(/^>\s*/, '')).join(' · '), metadata, issue),
    slug: block.slug,
    issue,
    commentId,
    author,
    url,
    delivery: 'published',
  };
  switch (block.kind) {
    case 'unknown':
      return null;
    case 'decision':
      return readDecision(block, base);
    case 'amendment':
      return readAmendment(block, base, target, issue);
    case 'handoff': {
      const session = /:summary:(\S+) -->/.exec(block.marker ?? '')?.[1];
      const id = metadata.id ?? derivedId(issue, 'handoff', commentId, session ?? '');
      const content = readHandoffBody(block.body);
      return {
        ...(isId(session) && session !== id && { sessionId: session }),
        ...base,
        ...content,
        ...(confirmed === false && { confirmed }),
        ...(writtenAt && { writtenAt }),
        kind: 'handoff',
        id,
        slug: metadata.slug ?? `session-${derivedId(id).slice(0, 8)}`,
        automatic:
          content.automatic || (block.marker?.startsWith('<!-- claude-issueops:session-end-fallback') ?? false),
      };
    }
    default: {
      const fields = splitFields(block.body, ['error', 'priority']);
      const priority = parseFloat(textIn(fields, 'priority'));
      return {
        ...base,
        kind: block.kind,
        text: textIn(fields, ''),
        error: textIn(fields, 'error'),
        ...(Number.isFinite(priority) && { priority }),
      };
    }
  }
}

function textIn(fields: Map<string, Line[]>, label: string): string {
  return textOf(fields.get(label) ?? []);
}

function readDecision(block: Block, base: EntryBase): Entry {
  const fields = splitFields(block.body, DECISION_LABELS);
  const alternatives = fields.get('alternatives considered') ?? [];
  return {
    ...base,
    kind: 'decision',
    what: textIn(fields, 'what'),
    why: textIn(fields, 'why'),
    alternatives: textOf(alternatives) === NOT_RECORDED ? [] : readList(alternatives),
    consequences: textIn(fields, 'consequences'),
  };
}

function readAmendment(block: Block, base: EntryBase, stored: Target | undefined, issue: IssueKey): Entry | null {
  const actions = ['archives', 'resolves', 'links'];
  const fields = splitFields(block.body, [...actions, 'reason']);
  const action = actions.find((label) => fields.has(label));
  const name = action && readNames(textIn(fields, action)).names[0];
  const target = name && targetNamed(name, stored, issue);
  if (!target) return null;
  return {
    ...base,
    kind: 'amendment',
    target,
    reason: textIn(fields, 'reason'),
    ...(action !== 'links' && { status: action === 'archives' ? 'archived' : 'resolved' }),
  };
}
