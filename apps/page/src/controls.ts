import type { Item } from './catalogue';
import { type UrlState, FILTERS } from './url-state';
import { html } from './dom';
import { nameOf } from './labels';
import type { Navigation } from './navigation';
import { groupName, type Standing, STANDINGS } from './standing';

export interface Controls {
  element: HTMLElement;
  update(state: UrlState): void;
}

const EVERY = { status: 'Any status', kind: 'Any kind', category: 'Any category' };
const VIEWS = { Timeline: '', Graph: 'graph' };

/** How much of the viewport's top the controls hide, once they stick to it. */
export const coveredHeight = (): number => document.querySelector<HTMLElement>('[role=search]')?.offsetHeight ?? 0;

function optionsOf(name: (typeof FILTERS)[number], items: Item[]): HTMLElement[] {
  const used = new Set(items.flatMap(({ listedUnder }) => listedUnder[name]));
  if (name !== 'status') return [...used].sort().map((value) => html('option', { value }, nameOf(value)));
  const standings = (Object.keys(STANDINGS) as Standing[]).filter((value) => used.has(value));
  return standings.map((value) => html('option', { value }, groupName(value)));
}

export function controls(items: Item[], navigation: Pick<Navigation<unknown>, 'change' | 'endTyping'>): Controls {
  const search = html('input', {
    type: 'search',
    'aria-label': 'Search',
    'aria-keyshortcuts': '/',
    placeholder: 'Search (press /)',
  });
  search.addEventListener('input', () => navigation.change({ q: search.value }));
  search.addEventListener('change', () => navigation.endTyping());
  addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search.focus();
    search.select();
  });

  const filters = FILTERS.map((name) => {
    const any = html('option', { value: '' }, EVERY[name]);
    const select = html('select', { 'aria-label': nameOf(name) }, any, ...optionsOf(name, items));
    select.addEventListener('change', () => navigation.change({ [name]: select.value }));
    return { name, select };
  });

  const views = Object.entries(VIEWS).map(([label, view]) => {
    const button = html('button', { type: 'button' }, label);
    button.addEventListener('click', () => navigation.change({ view }));
    return { view, button };
  });

  const switcher = html('div', { role: 'group', 'aria-label': 'View' }, ...views.map(({ button }) => button));
  return {
    element: html(
      'div',
      { role: 'search' },
      search,
      switcher,
      html('div', { class: 'filters' }, ...filters.map(({ select }) => select)),
    ),
    update(state) {
      if (search.value !== state.q) search.value = state.q;
      for (const { name, select } of filters) select.value = state[name];
      for (const { view, button } of views) button.setAttribute('aria-pressed', String(view === state.view));
    },
  };
}
