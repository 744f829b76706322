import { card, issueLabel } from './card';
import { html } from './dom';
import type { Block } from './lazy-list';
import type { Query } from './query';
import type { Match } from './search';
import { standingOf } from './standing';

export const CARDS_PER_BLOCK = 10;
const CARD_HEIGHT = 260;
const SECTIONS = { ranked: 'Best matches', replaced: 'Replaced records', partial: 'Other matches' };

/** Search results are grouped by how they matched, and the timeline by issue. */
const sectionOf = (match?: Match): unknown => match?.by ?? match?.item.issue;
const heading = ({ by, item }: Match): HTMLElement => html('h2', {}, ...(by ? [SECTIONS[by]] : issueLabel(item)));

export function timeline(matches: Match[], query: Query): Block[] {
  return Array.from({ length: Math.ceil(matches.length / CARDS_PER_BLOCK) }, (_, block) => {
    const start = block * CARDS_PER_BLOCK;
    const own = matches.slice(start, start + CARDS_PER_BLOCK);
    return {
      estimate: own.length * CARD_HEIGHT,
      render: () =>
        own.flatMap((match, at) => [
          ...(sectionOf(matches[start + at - 1]) === sectionOf(match) ? [] : [heading(match)]),
          html('div', { class: `stop ${standingOf(match.item.record)}` }, card(match, query)),
        ]),
    };
  });
}
