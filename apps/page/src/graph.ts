import { hashOf } from './url-state';
import type { Edge, Item } from './catalogue';
import { html, svg } from './dom';
import { type Cell, components, layOut } from './graph-layout';
import type { Block } from './lazy-list';
import { Highlighter } from './highlight';
import { dayOf, RELATION_LABELS } from './labels';
import { plain } from './prose';
import type { Query } from './query';
import type { Match } from './search';
import { badgesOf, standingOf, STANDINGS } from './standing';

const NODE = { width: 232, height: 74 };
const GAP = { x: 104, y: 16 };
const MARGIN = 4;

const left = ({ column }: Cell): number => MARGIN + column * (NODE.width + GAP.x);
const top = ({ row }: Cell): number => MARGIN + row * (NODE.height + GAP.y);
const middle = (cell: Cell): number => top(cell) + NODE.height / 2;

function node(item: Item, cell: Cell, match: Match | undefined, query: Query): SVGElement {
  const { record } = item;
  const { ref } = record;
  const title = plain(item.title);
  const status = badgesOf(record)
    .map((badge) => STANDINGS[badge])
    .join(', ');
  const label = html('span', {}, title);
  if (match) new Highlighter(query, match.by === 'partial').mark(label);
  const box = { x: left(cell), y: top(cell), ...NODE };
  const classes = `node ${standingOf(record)}${match ? '' : ' dim'}`;
  return svg(
    'a',
    { href: hashOf({ record: ref }), class: classes, 'aria-label': `${title} (${status.toLowerCase()})` },
    svg('title', {}, `${ref}: ${title}`),
    svg('rect', { ...box, rx: 8 }),
    // SVG text does not wrap, and the browser knows best where any script breaks.
    svg('foreignObject', box, html('small', {}, `${status} · ${record.undated ? 'Undated' : dayOf(record)}`), label),
  );
}

/** Routes run left to right, so an edge that closes a cycle has its head on the left. */
function arrow({ relation }: Edge, route: Cell[], isBackward: boolean): SVGElement[] {
  const lift = isBackward ? 22 : 0;
  const hops = route.flatMap((to, at) => {
    const from = route[at - 1];
    return from ? { x1: left(from) + NODE.width, y1: middle(from) + lift, x2: left(to), y2: middle(to) + lift } : [];
  });
  const [first, last] = [hops[0], hops.at(-1)];
  if (!first || !last) return [];
  const bend = GAP.x / 2;
  const line = hops.map(
    ({ x1, y1, x2, y2 }, at) => `${at ? 'L' : 'M'}${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}`,
  );
  const head = isBackward ? `M${first.x1} ${first.y1}l8 -4v8z` : `M${last.x2} ${last.y2}l-8 -4v8z`;
  return [
    svg(
      'g',
      { class: `edge ${relation}` },
      svg('path', { d: line.join(''), class: 'line' }),
      svg('path', { d: head }),
      svg('text', { x: (first.x1 + first.x2) / 2, y: (first.y1 + first.y2) / 2 - 6 }, RELATION_LABELS[relation][0]),
    ),
  ];
}

function drawing(group: Item[], matches: Map<Item, Match>, query: Query): HTMLElement {
  const { nodes, routes, columns, rows } = layOut(group);
  const corner = { column: columns, row: rows };
  const [width, height] = [left(corner) - GAP.x + MARGIN, top(corner) - GAP.y + MARGIN];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const parts = [
    ...[...routes].flatMap(([edge, route]) => arrow(edge, route, route[0] !== nodes.get(edge.from))),
    ...[...nodes].map(([item, cell]) => node(item, cell, matches.get(item), query)),
  ];
  return html(
    'figure',
    {},
    svg('svg', { ...size, role: 'group', 'aria-label': `${group.length} linked records` }, ...parts),
  );
}

/** One drawing for each group of linked records that holds a match: the best match first, or else the largest. */
export function graph(matches: Match[], query: Query): Block[] {
  const byItem = new Map(matches.map((match) => [match.item, match]));
  const groups = components([...byItem.keys()]);
  if (query.fragments.length === 0) groups.sort((a, b) => b.length - a.length);
  return groups.map((group) => ({
    estimate: group.length * NODE.height,
    render: () => [drawing(group, byItem, query)],
  }));
}
