import type { PageField } from '@issueops/interop';
import { hashOf } from './url-state';
import type { Item } from './catalogue';
import { type Child, html, webLink } from './dom';
import { inline, prose } from './prose';
import { nameOf, RELATION_LABELS } from './labels';

const FOLD_CHARACTERS = 520;
const FOLD_LINES = 9;

/** Cards are rebuilt as they scroll into view, so what the reader unfolded is kept apart from them. */
const unfolded = new Set<PageField>();

function option(text: string): HTMLElement {
  const [name = '', ...reason] = text.split(' -> ');
  return html('li', {}, html('b', {}, ...inline(name)), reason.length > 0 && ' — ', ...inline(reason.join(' → ')));
}

function bodyOf({ style, items }: PageField): Child[] {
  if (style === 'prose') return items.flatMap(prose);
  if (style === 'code') return items.flatMap((item) => [html('code', {}, item), ' ']);
  const entries = items.map((item) => (style === 'options' ? option(item) : html('li', {}, ...inline(item))));
  return [html('ul', { class: style }, ...entries)];
}

function valueOf(field: PageField): HTMLElement {
  const body = html('div', {}, ...bodyOf(field));
  const text = field.items.join('\n');
  if (text.length <= FOLD_CHARACTERS && text.split('\n').length <= FOLD_LINES) return html('dd', {}, body);
  const button = html('button', { type: 'button', class: 'more' });
  const show = (isOpen: boolean): void => {
    unfolded[isOpen ? 'add' : 'delete'](field);
    body.classList.toggle('folded', !isOpen);
    button.textContent = isOpen ? 'Show less' : 'Show all';
    button.setAttribute('aria-expanded', String(isOpen));
  };
  show(unfolded.has(field));
  button.addEventListener('click', () => show(!unfolded.has(field)));
  body.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) show(true);
  });
  return html('dd', {}, body, button);
}

const row = (label: string, value: HTMLElement): Child[] => [html('dt', {}, nameOf(label)), value];

function linkRows(item: Item): Child[] {
  const present = item.edges.flatMap(({ from, relation, to }) => {
    const { ref, title } = (from === item ? to : from).record;
    const link = html('a', { href: hashOf({ record: ref }) }, title.replaceAll('`', ''));
    return row(RELATION_LABELS[relation][from === item ? 0 : 1], html('dd', {}, link));
  });
  const absent = item.record.links
    .filter(({ to }) => to === null)
    .flatMap(({ relation, ref }) =>
      row(RELATION_LABELS[relation][0], html('dd', {}, html('code', {}, ref), ' (not on this page)')),
    );
  return [...present, ...absent];
}

export function card(item: Item): HTMLElement {
  const { ref, title, kind, status, category, day, author, tags, url, fields } = item.record;
  const byline = (...children: Child[]): HTMLElement => html('p', { class: 'byline' }, ...children);
  const about = [nameOf(kind), category !== 'general' && nameOf(category), author].filter(Boolean).join(' · ');
  const permalink = html('a', { href: hashOf({ record: ref }), class: 'ref', title: 'Link to this record' }, ref);
  return html(
    'article',
    { class: status, 'data-ref': ref, tabindex: -1 },
    byline(html('time', {}, day), html('span', { class: 'badge' }, nameOf(status)), html('span', {}, about)),
    html('h3', {}, ...inline(title)),
    html('dl', {}, ...fields.flatMap((field) => row(field.label, valueOf(field))), ...linkRows(item)),
    byline(permalink, ...tags.map((tag) => html('span', { class: 'tag' }, tag)), webLink(url, 'Open the comment')),
  );
}
