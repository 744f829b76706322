import type { PageData, PageIssue, PageRecord } from '@issueops/interop';
import { groupBy, type Link } from '@issueops/records';
import { type Field, titleAndFields } from './fields';
import type { RELATION_LABELS } from './labels';
import { standingsOf } from './standing';
import { FILTERS, type UrlState } from './url-state';

export interface Edge {
  from: Item;
  relation: keyof typeof RELATION_LABELS;
  to: Item;
}

/** A record, joined to its issue and to the links at either end of it. */
export interface Item {
  record: PageRecord;
  title: string;
  fields: Field[];
  issue: PageIssue & { name: string };
  edges: Edge[];
  /** Its links to records that the page lacks. */
  looseLinks: Link[];
  /** The values of each filter that list it. */
  listedUnder: Record<(typeof FILTERS)[number], string[]>;
}

function joinLinks(items: Item[]): void {
  const byId = new Map(items.map((item) => [item.record.id, item]));
  const byRef = new Map(items.map((item) => [item.record.ref, item]));
  for (const from of items)
    for (const link of from.record.links) {
      const to = byId.get(link.id) ?? byRef.get(link.ref);
      if (!to) from.looseLinks.push(link);
      if (!to || to === from) continue;
      // An unconfirmed record never ends a confirmed one.
      const isInDoubt = link.relation === 'supersedes' && !from.record.confirmed && to.record.confirmed;
      const edge: Edge = { from, relation: isInDoubt ? 'may_supersede' : link.relation, to };
      from.edges.push(edge);
      to.edges.push(edge);
    }
}

/** In reading order: by issue, the latest first, and those with no date last. */
export function catalogue({ records, issues }: PageData): Item[] {
  const timeOf = ({ undated, createdAt }: PageRecord): number => (undated ? 0 : Date.parse(createdAt));
  const newestFirst = records.toReversed().sort((a, b) => timeOf(b) - timeOf(a));
  const items = [...groupBy(newestFirst, ({ issue }) => issue)].flatMap(([key, group]) => {
    const name = typeof key === 'number' ? `#${key}` : key ? 'Whole repository' : 'No issue';
    const issue = { name, title: null, url: null, ...issues[String(key)] };
    return group.map((record): Item => {
      const listedUnder = { status: standingsOf(record), kind: [record.kind], category: [record.category] };
      return { record, ...titleAndFields(record), issue, edges: [], looseLinks: [], listedUnder };
    });
  });
  joinLinks(items);
  return items;
}

export const passes = ({ listedUnder }: Item, filters: Partial<UrlState>): boolean =>
  FILTERS.every((name) => !filters[name] || listedUnder[name].includes(filters[name]));
