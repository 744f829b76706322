import { type Entry, isEntry } from '@issueops/records';

export const JSON_VERSION = 1;

const SHARED = 'id slug kind issue author createdAt scope category tags paths links url commentId sessionId source';
const CONTENT: Partial<Record<Entry['kind'], string>> = {
  decision: 'what why alternatives consequences',
  handoff: 'summary done next deadEnds branch decisions automatic files commits checks',
  amendment: 'target status reason',
};

/** The fields that travel between repositories: no evidence, no standing, and nothing unknown. */
export function portable(value: unknown): Entry | null {
  if (typeof value !== 'object' || value === null) return null;
  const fields = value as Record<string, unknown> & Pick<Entry, 'kind'>;
  const entry: Record<string, unknown> = {};
  for (const key of `${SHARED} ${CONTENT[fields.kind] ?? 'text priority error'}`.split(' '))
    if (fields[key] !== undefined) entry[key] = fields[key];
  entry.delivery = 'local';
  return isEntry(entry) ? entry : null;
}

/** Markdown that shows the text as written, whatever it holds. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>#&~|@]/g, '\\$&').replace(/^([ \t]*)([-=+])/gm, '$1\\$2');

export const unescapeMarkdown = (text: string): string => text.replace(/\\([\\`*_[\]<>#&~|@=+-])/g, '$1');
