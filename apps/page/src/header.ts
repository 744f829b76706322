import type { PageData } from '@issueops/interop';
import { type Item, passes } from './catalogue';
import { html } from './dom';
import { dayOf, pluralise } from './labels';
import { groupName, type Standing } from './standing';
import { hashOf, type UrlState } from './url-state';

const COUNTED: Standing[] = ['proposed', 'unconfirmed', 'stale', 'superseded', 'open'];

function figure(label: string, count: number, href?: string): HTMLElement | null {
  const number = count.toLocaleString('en');
  const value = href ? html('a', { href, 'aria-label': `${label}: ${number}` }, number) : number;
  return count > 0 ? html('div', {}, html('dt', {}, label), html('dd', {}, value)) : null;
}

export function pageHeader({ repository, records, issues }: PageData, items: Item[]): HTMLElement {
  const days = records.flatMap((record) => (record.undated ? [] : dayOf(record))).sort();
  const span = html('p', {}, pluralise(records.length, 'record'), days[0] && `, ${days[0]} to ${days.at(-1)}`);
  // A figure counts what its link lists.
  const listing = (label: string, filters: Partial<UrlState>): HTMLElement | null =>
    figure(label, items.filter((item) => passes(item, filters)).length, hashOf(filters));
  const figures = [
    listing('Decisions in force', { status: 'active', kind: 'decision' }),
    ...COUNTED.map((status) => listing(groupName(status), { status })),
    figure('Issues', Object.keys(issues).length),
  ];
  return html('header', {}, html('div', {}, html('h1', {}, repository), span), html('dl', {}, ...figures));
}
