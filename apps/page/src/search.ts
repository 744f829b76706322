import type { PageRecord } from '@issueops/interop';
import type { Item } from './catalogue';
import { type Query, simplified } from './query';
import { Ranking } from './ranking';

export interface Match {
  item: Item;
  /** The replaced record whose words led to this one. */
  via?: Item;
  /** `ranked` is what `issueops search` finds. It does not list a `replaced` record, nor one that is only `partial`. */
  by?: 'ranked' | 'replaced' | 'partial';
}

export class Search {
  private readonly byRef: Map<string | undefined, Item>;
  private readonly all: Ranking;
  /** Among all records, a replaced one leads to its replacement. Among these alone, it stands for itself. */
  private readonly replaced: Ranking;
  private readonly texts = new Map<Item, string>();

  constructor(
    records: PageRecord[],
    private readonly items: Item[],
  ) {
    this.byRef = new Map(items.map((item) => [item.record.ref, item]));
    this.all = new Ranking(records);
    this.replaced = new Ranking(records.filter(({ status }) => status === 'superseded'));
  }

  /** Each matching record once, best first. With no words, every record in reading order. */
  matches({ text, fragments }: Query): Match[] {
    if (fragments.length === 0) return this.items.map((item) => ({ item }));
    const matches = new Map<Item, Match>();
    const add = (item: Item | undefined, by: Match['by'], via?: Item): void => {
      if (item && !matches.has(item)) matches.set(item, { item, by, via });
    };
    for (const { ref, via } of this.all.hits(text)) add(this.byRef.get(ref), 'ranked', this.byRef.get(via));
    for (const { ref } of this.replaced.hits(text)) add(this.byRef.get(ref), 'replaced');

    const holdsAll = (within: string): boolean => fragments.every((fragment) => within.includes(fragment));
    const partial = this.items.filter((item) => !matches.has(item) && holdsAll(this.textOf(item)));
    for (const item of partial) if (holdsAll(simplified(`${item.record.ref} ${item.title}`))) add(item, 'partial');
    for (const item of partial) add(item, 'partial');
    return [...matches.values()];
  }

  private textOf(item: Item): string {
    let text = this.texts.get(item);
    if (text === undefined) {
      const { record, title, issue, fields } = item;
      const parts = [record.ref, title, record.author, record.tags, issue.name, issue.title];
      this.texts.set(item, (text = simplified([...parts, ...fields.map(({ items }) => items)].flat().join('\n'))));
    }
    return text;
  }
}
