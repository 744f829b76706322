import type { PageRecord } from '@issueops/interop';
import { type UrlState, FILTERS } from './url-state';
import { html } from './dom';
import { nameOf } from './labels';

export interface Controls {
  element: HTMLElement;
  update(state: UrlState): void;
}

const EVERY = { status: 'Any status', kind: 'Any kind', category: 'Any category' };
const VIEWS = { Timeline: '', Graph: 'graph' };

export function controls(records: PageRecord[], change: (part: Partial<UrlState>) => void): Controls {
  const search = html('input', {
    type: 'search',
    'aria-label': 'Search',
    'aria-keyshortcuts': '/',
    placeholder: 'Search (press /)',
  });
  search.addEventListener('input', () => change({ q: search.value }));
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
    search.select();
  });

  const filters = FILTERS.map((name) => {
    const values = [...new Set(records.map((record) => record[name]))].sort();
    const options = values.map((value) => html('option', { value }, nameOf(value)));
    const any = html('option', { value: '' }, EVERY[name]);
    const select = html('select', { 'aria-label': nameOf(name) }, any, ...options);
    select.addEventListener('change', () => change({ [name]: select.value }));
    return { name, select };
  });

  const views = Object.entries(VIEWS).map(([label, view]) => {
    const button = html('button', { type: 'button' }, label);
    button.addEventListener('click', () => change({ view }));
    return { view, button };
  });

  const switcher = html('div', { role: 'group', 'aria-label': 'View' }, ...views.map(({ button }) => button));
  return {
    element: html('div', { role: 'search' }, search, ...filters.map(({ select }) => select), switcher),
    update(state) {
      if (search.value !== state.q) search.value = state.q;
      for (const { name, select } of filters) select.value = state[name];
      for (const { view, button } of views) button.setAttribute('aria-pressed', String(view === state.view));
    },
  };
}
