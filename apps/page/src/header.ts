import type { PageData } from '@issueops/interop';
import { html } from './dom';
import { pluralise } from './labels';

export function pageHeader({ repository, records, issues }: PageData): HTMLElement {
  const decisions = records.filter(({ kind }) => kind === 'decision');
  const days = records.map(({ day }) => day).sort();
  const figures = {
    'Decisions in force': decisions.filter(({ status }) => status === 'active').length,
    Replaced: decisions.filter(({ status }) => status === 'superseded').length,
    'Open tasks and blockers': records.filter(
      ({ kind, status }) => status === 'active' && ['task', 'blocker'].includes(kind),
    ).length,
    Issues: issues.filter(({ name }) => name.startsWith('#')).length,
  };
  const span = html('p', {}, pluralise(records.length, 'record'), days[0] && `, ${days[0]} to ${days.at(-1)}`);
  const counts = Object.entries(figures)
    .filter(([, count]) => count > 0)
    .map(([label, count]) => html('div', {}, html('dt', {}, label), html('dd', {}, count.toLocaleString('en'))));
  return html('header', {}, html('div', {}, html('h1', {}, repository), span), html('dl', {}, ...counts));
}
