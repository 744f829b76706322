import type { Entry, EntryBase, IssueKey, Target } from '../entry';
import { isLink, isOneOf, isString, isTarget, isTimestamp, itemsOf, parseObject } from '../guards';
import { isId, isRef, isSlug } from '../identity';
import { CATEGORIES, SCOPES } from '../vocabulary';

/** The fields of an entry that come from its comment on GitHub, and not from its metadata. */
export type Place = Pick<EntryBase, 'commentId' | 'author' | 'createdAt' | 'url'> & { issue: IssueKey };

type RequiredMetadata = Pick<EntryBase, 'scope' | 'category' | 'tags' | 'paths' | 'links'>;

export type Metadata = RequiredMetadata &
  Partial<Pick<EntryBase, 'id' | 'slug' | 'createdAt' | 'sessionId' | 'source'>> & {
    target?: Target;
    by?: Target;
    /** These two are read only on a handoff. */
    confirmed?: false;
    writtenAt?: string;
  };

/** The metadata of an entry that was given none. */
export const defaultMetadata = (): RequiredMetadata => ({
  scope: 'issue',
  category: 'general',
  tags: [],
  paths: [],
  links: [],
});

/**
 * How each kind of metadata opens. Version 0.7.0 knows only `block`. It ends a record at a `note` or `ending` line
 * and reads what follows as an ordinary comment, and it skips the whole section that holds `item` lines.
 */
export const OPENINGS = {
  block: '<!-- issueops:v1',
  note: '<!-- claude-issueops:note',
  item: '<!-- issueops:item',
  ending: '<!-- claude-issueops:ending',
} as const;

export const METADATA_LINE = /^<!-- (?:issueops:v\d+\b|claude-issueops:note )/;

export function renderMetadata(entry: Entry, form: keyof typeof OPENINGS = 'block'): string {
  const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined);
  const json = JSON.stringify({
    id: entry.id,
    slug: entry.kind === 'handoff' || form === 'note' || form === 'item' ? entry.slug : undefined,
    createdAt: entry.createdAt,
    scope: form === 'ending' ? undefined : entry.scope,
    category: entry.category === 'general' ? undefined : entry.category,
    tags: unlessEmpty(entry.tags),
    paths: unlessEmpty(entry.paths),
    links: unlessEmpty(entry.links.map(({ relation, id, ref }) => ({ relation, id, ref }))),
    target: entry.kind === 'amendment' ? { id: entry.target.id, ref: entry.target.ref } : undefined,
    by: entry.kind === 'amendment' && entry.by ? { id: entry.by.id, ref: entry.by.ref } : undefined,
    sessionId: entry.sessionId,
    source: entry.source,
    ...(entry.kind === 'handoff' && { confirmed: entry.confirmed && undefined, writtenAt: entry.writtenAt }),
  });
  // Nothing in a string may mention anyone, end the HTML comment, open a code span or pass for a field label.
  const escaped = json.replace(
    /[@<>`]|(?<=-)-|(?<=:)\*/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${OPENINGS[form]} ${escaped} -->`;
}

/** Keeps each valid field, even if others are invalid. */
export function parseMetadata(line: string | undefined): Metadata {
  const { id, slug, createdAt, scope, category, tags, paths, links, target, ...rest } = jsonIn(line ?? '');
  const { by, sessionId, source, confirmed, writtenAt } = rest;
  return {
    scope: isOneOf(SCOPES, scope) ? scope : 'issue',
    category: isOneOf(CATEGORIES, category) ? category : 'general',
    tags: itemsOf(tags).filter(isString),
    paths: itemsOf(paths).filter(isString),
    links: itemsOf(links)
      .filter(isLink)
      .filter(({ ref }) => isRef(ref))
      .map(({ relation, id, ref }) => ({ relation, id, ref })),
    ...(isId(id) && { id }),
    ...(isString(slug) && isSlug(slug) && { slug }),
    ...(isTimestamp(createdAt) && { createdAt }),
    ...(isTarget(target) && isRef(target.ref) && { target: { id: target.id, ref: target.ref } }),
    ...(isTarget(by) && isRef(by.ref) && { by: { id: by.id, ref: by.ref } }),
    ...(isId(sessionId) && { sessionId }),
    ...(isString(source) && { source }),
    ...(confirmed === false && { confirmed }),
    ...(isTimestamp(writtenAt) && { writtenAt }),
  };
}

function jsonIn(line: string): Record<string, unknown> {
  if (!Object.values(OPENINGS).some((opening) => line.startsWith(opening))) return {};
  return parseObject(line.slice(line.indexOf('{'), line.lastIndexOf('}') + 1)) ?? {};
}
