import type { Edge, Item } from './catalogue';

export interface Cell {
  column: number;
  row: number;
}

export interface Layout {
  nodes: Map<Item, Cell>;
  /** An edge that skips columns has a cell of its own in each, so that it passes behind no node. */
  routes: Map<Edge, Cell[]>;
  columns: number;
  rows: number;
}

/** Longer edges are drawn direct, or a long chain would take a cell for every pair of its records. */
const MAX_DETOUR = 12;

/** The groups of linked records that hold any of `items`, each in breadth-first order from that item. */
export function components(items: Item[]): Item[][] {
  const seen = new Set<Item>();
  return items.flatMap((item) => {
    if (seen.has(item) || item.edges.length === 0) return [];
    const group = new Set([item]);
    for (const member of group) {
      seen.add(member);
      for (const { from, to } of member.edges) group.add(from).add(to);
    }
    return [[...group]];
  });
}

/** A topological order: every record after those that point at it. A cycle is broken at the first of its records. */
function sourcesFirst(group: Item[]): Set<Item> {
  const waiting = new Map(group.map((item) => [item, item.edges.filter(({ to }) => to === item).length]));
  const order = new Set<Item>();
  for (const start of [...group.filter((item) => waiting.get(item) === 0), ...group]) {
    const ready = [start];
    for (const item of ready) {
      if (order.has(item)) continue;
      order.add(item);
      for (const { from, to } of item.edges) {
        if (from !== item) continue;
        waiting.set(to, (waiting.get(to) ?? 0) - 1);
        if (waiting.get(to) === 0) ready.push(to);
      }
    }
  }
  return order;
}

/** Columns from left to right along the arrows, each record as level as it can be with one that points at it. */
export function layOut(group: Item[]): Layout {
  const heights: number[] = [];
  const claim = (column: number, wanted: number): Cell => {
    const row = Math.max(wanted, heights[column] ?? 0);
    heights[column] = row + 1;
    return { column, row };
  };
  const nodes = new Map<Item, Cell>();
  const routes = new Map<Edge, Cell[]>();
  for (const item of sourcesFirst(group)) {
    const placed = item.edges.flatMap((edge) => {
      const cell = nodes.get(edge.from === item ? edge.to : edge.from);
      return cell ? { edge, cell } : [];
    });
    const column = Math.max(0, ...placed.map(({ cell }) => cell.column + 1));
    const own = claim(column, placed.length ? Math.min(...placed.map(({ cell }) => cell.row)) : 0);
    nodes.set(item, own);
    for (const { edge, cell } of placed) {
      const skipped = column - cell.column - 1;
      const detour = Array.from({ length: skipped > MAX_DETOUR ? 0 : skipped }, (_, at) =>
        claim(cell.column + at + 1, cell.row),
      );
      routes.set(edge, [cell, ...detour, own]);
    }
  }
  return { nodes, routes, columns: heights.length, rows: Math.max(...heights) };
}
