import type { PageRecord } from '@issueops/interop';
import type { Links } from 'marked';
import type { Item } from './catalogue';
import { type Child, html, webLink } from './dom';
import type { Field } from './fields';
import { foldable } from './folding';
import { Highlighter } from './highlight';
import { dayOf, nameOf, RELATION_LABELS } from './labels';
import { definitionsIn, inline, plain, prose } from './prose';
import type { Query } from './query';
import type { Match } from './search';
import { badgesOf, standingOf, STANDINGS } from './standing';
import { hashOf } from './url-state';

const FOLD_CHARACTERS = 520;
const FOLD_LINES = 9;

function option(text: string, links: Links): HTMLElement {
  const [name = '', ...reason] = text.split(' -> ');
  const why = inline(reason.join(' → '), links);
  return html('li', {}, html('b', {}, ...inline(name, links)), reason.length > 0 && ' — ', ...why);
}

function bodyOf({ style, items }: Field, links: Links): Child[] {
  if (style === 'prose') return items.flatMap((item) => prose(item, links));
  if (style === 'code') return items.flatMap((item) => [html('code', {}, item), ' ']);
  const entries = items.map((item) =>
    style === 'options' ? option(item, links) : html('li', {}, ...inline(item, links)),
  );
  return [html('ul', { class: style }, ...entries)];
}

const row = (label: string, value: HTMLElement): Child[] => [html('dt', {}, nameOf(label)), value];

function fieldRows({ record, fields }: Item, highlighter: Highlighter): Child[] {
  const links = definitionsIn(fields.flatMap(({ items }) => items).join('\n'));
  return fields.flatMap((field) => {
    const body = highlighter.mark(html('div', {}, ...bodyOf(field, links)));
    const text = field.items.join('\n');
    const isShort = text.length <= FOLD_CHARACTERS && text.split('\n').length <= FOLD_LINES;
    const key = `${record.ref} ${field.label}`;
    return row(field.label, isShort ? html('dd', {}, body) : foldable(key, body, highlighter.excerpt(body)));
  });
}

const linkTo = ({ record, title }: Item): HTMLElement =>
  html('a', { href: hashOf({ record: record.ref }) }, plain(title));

function linkRows(item: Item): Child[] {
  const present = item.edges.flatMap(({ from, relation, to }) =>
    row(RELATION_LABELS[relation][from === item ? 0 : 1], html('dd', {}, linkTo(from === item ? to : from))),
  );
  const absent = item.looseLinks.flatMap(({ relation, ref }) =>
    row(RELATION_LABELS[relation][0], html('dd', {}, html('code', {}, ref), ' (not on this page)')),
  );
  return [...present, ...absent];
}

export const issueLabel = ({ issue }: Item): Child[] => [
  webLink(issue.url, issue.name) ?? issue.name,
  issue.title && ` ${issue.title}`,
];

/** An import gives an undated ADR its own time. One that is read in place has none. */
const undatedLabel = (record: PageRecord): string =>
  Date.parse(record.createdAt) ? `Undated, imported ${dayOf(record)}` : 'Undated';

export function card({ item, via, by }: Match, query: Query): HTMLElement {
  const { record, title } = item;
  const { ref, kind, category, author, tags, url, undated } = record;
  const highlighter = new Highlighter(query, by === 'partial');
  const marked = (...parts: Parameters<typeof html>): HTMLElement => highlighter.mark(html(...parts));
  const byline = (...children: Child[]): HTMLElement => html('p', { class: 'byline' }, ...children);
  const about = [nameOf(kind), category !== 'general' && nameOf(category)].filter(Boolean).join(' · ');
  return html(
    'article',
    { class: standingOf(record), 'data-ref': ref, tabindex: -1 },
    byline(
      undated ? html('span', {}, undatedLabel(record)) : html('time', {}, dayOf(record)),
      ...badgesOf(record).map((badge) => html('span', { class: `badge ${badge}` }, STANDINGS[badge])),
      html('span', {}, about, author && marked('span', {}, ` · ${author}`)),
      // Search results are not grouped under their issues.
      by && marked('span', {}, ...issueLabel(item)),
    ),
    marked('h3', {}, ...inline(title)),
    html(
      'dl',
      {},
      ...(via ? row('Found through', html('dd', {}, highlighter.mark(linkTo(via)), ' (replaced)')) : []),
      ...fieldRows(item, highlighter),
      ...linkRows(item),
    ),
    byline(
      marked('a', { href: hashOf({ record: ref }), class: 'ref', title: 'Link to this record' }, ref),
      ...tags.map((tag) => marked('span', { class: 'tag' }, tag)),
      webLink(url, 'Open the comment'),
    ),
  );
}
