import type { PageData, PageIssue, PageRecord } from '@issueops/interop';
import type { Relation } from '@issueops/records';
import { type UrlState, FILTERS } from './url-state';

export interface Edge {
  from: Item;
  relation: Relation;
  to: Item;
}

/** A record, joined to its issue and to the links at either end of it. */
export interface Item {
  record: PageRecord;
  issue: PageIssue | undefined;
  edges: Edge[];
  searchText: string;
}

const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();

export function catalogue({ records, issues }: PageData): Item[] {
  const items = records.map((record): Item => {
    const issue = issues[record.issue];
    const { ref, title, author, tags, fields } = record;
    const words = [ref, title, author, tags, issue?.name, issue?.title, fields.flatMap((field) => field.items)];
    return { record, issue, edges: [], searchText: folded(words.flat().join('\n')) };
  });
  for (const from of items)
    for (const link of from.record.links) {
      const to = items[link.to ?? -1];
      if (!to || to === from) continue;
      const edge = { from, relation: link.relation, to };
      from.edges.push(edge);
      to.edges.push(edge);
    }
  return items;
}

export function matching(items: Item[], state: UrlState): Item[] {
  const words = folded(state.q).split(/\s+/);
  const filters = FILTERS.filter((name) => state[name]);
  return items.filter(
    ({ record, searchText }) =>
      filters.every((name) => record[name] === state[name]) && words.every((word) => searchText.includes(word)),
  );
}
