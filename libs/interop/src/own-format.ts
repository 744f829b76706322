import { type Entry, isEntry, isObject } from '@issueops/records';
import { baseOf } from './foreign-entry';

export const JSON_VERSION = 1;

const SHARED =
  'id slug kind issue author createdAt scope category tags paths forbid links url commentId sessionId source recordedBy';
const CONTENT = new Map<unknown, string>([
  ['decision', 'what why alternatives consequences'],
  ['handoff', 'summary done next deadEnds branch decisions proposals automatic writtenAt files commits checks'],
  ['amendment', 'target status reason ending by'],
]);

const keysOf = ({ kind }: Record<string, unknown>): string[] =>
  `${SHARED} ${CONTENT.get(kind) ?? 'text priority error'}`.split(' ');

/** The fields that are exported and imported: no evidence, no computed status and no unknown keys. Null if invalid. */
export function portable(fields: unknown): Entry | null {
  if (!isObject(fields)) return null;
  const entry: Record<string, unknown> = {};
  for (const key of keysOf(fields)) if (fields[key] !== undefined) entry[key] = fields[key];
  entry.delivery = 'local';
  return isEntry(entry) ? entry : null;
}

const VALID_ENTRY: Record<string, unknown> = {
  ...baseOf('a', 'a', '2026-01-01'),
  kind: 'task',
  text: '',
  what: '',
  why: '',
  alternatives: [],
  consequences: '',
  reason: '',
  summary: '',
  done: [],
  next: [],
  deadEnds: [],
  branch: null,
  decisions: [],
  automatic: false,
  files: [],
  commits: [],
  checks: [],
  target: { id: 'a', ref: 'a' },
};

/** The first invalid field, found by trying each one in an otherwise valid entry of the same kind. */
export const wrongField = (fields: Record<string, unknown>): string | undefined =>
  ['kind', ...keysOf(fields)].find((key) => !portable({ ...VALID_ENTRY, kind: fields.kind, [key]: fields[key] }));

/** Markdown that shows the text as written, whatever it holds. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>#&~|@]/g, '\\$&').replace(/^([ \t]*)([-=+])/gm, '$1\\$2');

export const unescapeMarkdown = (text: string): string => text.replace(/\\([\\`*_[\]<>#&~|@=+-])/g, '$1');
