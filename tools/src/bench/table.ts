import type { Result } from './run-case';
import type { ScenarioResult } from './scenarios';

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

const SCENARIO_COLUMNS: { [heading: string]: (result: ScenarioResult) => string } = {
  Case: ({ name }) => name,
  Measured: ({ figure }) => figure,
  Budget: ({ budget }) => budget,
  Met: ({ met }) => (met ? 'yes' : 'NO'),
};

function table<T>(headings: { [heading: string]: (result: T) => string }, results: T[]): string[] {
  const columns = Object.entries(headings).map(([heading, cell]) => {
    const cells = results.map(cell);
    const width = Math.max(...[heading, ...cells].map(({ length }) => length));
    return [heading, '-'.repeat(width), ...cells].map((text) => text.padEnd(width));
  });
  const rows = Array.from({ length: results.length + 2 }, (_, at) => `| ${columns.map((c) => c[at]).join(' | ')} |`);
  return results.length ? [rows.join('\n')] : [];
}

/** Markdown that also reads well in a terminal, with the cases' remarks below it. */
export function tables(results: Result[], scenarios: ScenarioResult[]): string {
  const remarks = new Set(results.flatMap(({ remark }) => remark ?? []));
  return [...table(COLUMNS, results), ...table(SCENARIO_COLUMNS, scenarios), ...remarks].join('\n\n');
}
