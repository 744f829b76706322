import { card } from './card';
import type { Item } from './catalogue';
import { html, webLink } from './dom';
import type { Block } from './lazy-list';

export const CARDS_PER_BLOCK = 10;
const CARD_HEIGHT = 260;

const heading = ({ issue }: Item): HTMLElement =>
  html('h2', {}, issue && (webLink(issue.url, issue.name) ?? issue.name), issue?.title && ` ${issue.title}`);

export function timeline(items: Item[]): Block[] {
  return Array.from({ length: Math.ceil(items.length / CARDS_PER_BLOCK) }, (_, block) => {
    const start = block * CARDS_PER_BLOCK;
    const own = items.slice(start, start + CARDS_PER_BLOCK);
    return {
      estimate: own.length * CARD_HEIGHT,
      render: () =>
        own.flatMap((item, at) => [
          ...(items[start + at - 1]?.issue === item.issue ? [] : [heading(item)]),
          html('div', { class: `stop ${item.record.status}` }, card(item)),
        ]),
    };
  });
}
