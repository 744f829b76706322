import type { Result } from './run-case';

const COLUMNS: { [heading: string]: (result: Result) => string } = {
  Case: ({ name }) => name,
  CPU: ({ cpuMs }) => `${Math.round(cpuMs)} ms`,
  Baseline: ({ baseline, baselineMs }) => `${Math.round(baselineMs)} ms, ${baseline}`,
  Ratio: ({ ratio }) => ratio.toFixed(2),
  'Middle half': ({ quartiles }) => quartiles.map((ratio) => ratio.toFixed(2)).join(' to '),
  'Peak memory': ({ peakMb }) => `${peakMb} MB`,
  Budget: ({ target }) => [target.ratio, target.peakMb && `${target.peakMb} MB`].filter(Boolean).join(', ') || 'none',
  Met: ({ met }) => (met === null ? '' : met ? 'yes' : 'NO'),
};

/** Markdown that also reads well in a terminal, with the cases' remarks below it. */
export function table(results: Result[]): string {
  const columns = Object.entries(COLUMNS).map(([heading, cell]) => {
    const cells = results.map(cell);
    const width = Math.max(...[heading, ...cells].map(({ length }) => length));
    return [heading, '-'.repeat(width), ...cells].map((text) => text.padEnd(width));
  });
  const rows = Array.from({ length: results.length + 2 }, (_, at) => `| ${columns.map((c) => c[at]).join(' | ')} |`);
  const remarks = new Set(results.flatMap(({ remark }) => remark ?? []));
  return [rows.join('\n'), ...remarks].join('\n\n');
}
