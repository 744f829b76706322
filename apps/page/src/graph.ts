import { hashOf } from './url-state';
import type { Edge, Item } from './catalogue';
import { html, svg } from './dom';
import { type Cell, components, layOut } from './graph-layout';
import type { Block } from './lazy-list';
import { nameOf, RELATION_LABELS } from './labels';

const NODE = { width: 232, height: 74 };
const GAP = { x: 104, y: 16 };
const MARGIN = 4;

const left = ({ column }: Cell): number => MARGIN + column * (NODE.width + GAP.x);
const top = ({ row }: Cell): number => MARGIN + row * (NODE.height + GAP.y);
const middle = (cell: Cell): number => top(cell) + NODE.height / 2;

function node({ record }: Item, cell: Cell, isMatch: boolean): SVGElement {
  const { ref, status, day } = record;
  const title = record.title.replaceAll('`', '');
  const box = { x: left(cell), y: top(cell), ...NODE };
  const classes = `node ${status}${isMatch ? '' : ' dim'}`;
  return svg(
    'a',
    { href: hashOf({ record: ref }), class: classes, 'aria-label': `${title} (${status})` },
    svg('title', {}, `${ref}: ${title}`),
    svg('rect', { ...box, rx: 8 }),
    // SVG text does not wrap, and the browser knows best where any script breaks.
    svg('foreignObject', box, html('small', {}, `${nameOf(status)} · ${day}`), html('span', {}, title)),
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

function drawing(group: Item[], matches: Set<Item>): HTMLElement {
  const { nodes, routes, columns, rows } = layOut(group);
  const corner = { column: columns, row: rows };
  const [width, height] = [left(corner) - GAP.x + MARGIN, top(corner) - GAP.y + MARGIN];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const parts = [
    ...[...routes].flatMap(([edge, route]) => arrow(edge, route, route[0] !== nodes.get(edge.from))),
    ...[...nodes].map(([item, cell]) => node(item, cell, matches.has(item))),
  ];
  return html(
    'figure',
    {},
    svg('svg', { ...size, role: 'group', 'aria-label': `${group.length} linked records` }, ...parts),
  );
}

/** One drawing for each group of linked records that holds a match, the largest first. */
export function graph(items: Item[]): Block[] {
  const matches = new Set(items);
  return components(items)
    .sort((a, b) => b.length - a.length)
    .map((group) => ({ estimate: group.length * NODE.height, render: () => [drawing(group, matches)] }));
}
