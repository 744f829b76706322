import { clip, headline, type MemoryRecord } from '@issueops/records';

/** Mermaid's entity codes, for all that could end a label or be taken for markup. */
const label = (text: string): string => text.replace(/["#%&<>`\\[\]{}|;$*_]/g, (sign) => `#${sign.charCodeAt(0)};`);

/** A graph of the decisions, and of whatever a link touches. */
export function renderMermaid(records: MemoryRecord[]): string {
  const byId = new Map(records.map((record) => [record.id, record]));
  const byRef = new Map(records.map((record) => [record.ref, record]));
  const edges = records.flatMap((from) =>
    from.links.flatMap(({ id, ref, relation }) => {
      const to = byId.get(id) ?? byRef.get(ref);
      return to ? { from, relation, to } : [];
    }),
  );
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const shown = records.filter((record) => record.kind === 'decision' || linked.has(record));
  const nodes = new Map(shown.map((record, at) => [record, `r${at + 1}`]));
  return [
    'flowchart LR',
    ...[...nodes].map(
      ([record, node]) =>
        `${node}["${label(`${record.ref}: ${clip(headline(record), 80)}`)}"]${record.status === 'active' ? '' : ':::ended'}`,
    ),
    ...edges.map(({ from, relation, to }) => `${nodes.get(from)} -->|${relation}| ${nodes.get(to)}`),
    'classDef ended stroke-dasharray:4,opacity:0.6',
  ].join('\n  ');
}
