import type { PageData } from '@issueops/interop';
import { type UrlState, hashOf, parseHash } from './url-state';
import { catalogue, matching } from './catalogue';
import { controls } from './controls';
import { html } from './dom';
import { graph } from './graph';
import { LazyList } from './lazy-list';
import { pageHeader } from './header';
import { CARDS_PER_BLOCK, timeline } from './timeline';
import { pluralise } from './labels';

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData;
const items = catalogue(data);
const header = pageHeader(data);
const bar = controls(data.records, change);
const summary = html('p', { role: 'status' });
const results = html('div');
const list = new LazyList(results);

function render(state: UrlState): void {
  const matches = matching(items, state);
  const isGraph = state.view === 'graph';
  const blocks = isGraph ? graph(matches) : timeline(matches);
  const wanted = isGraph ? -1 : matches.findIndex(({ record }) => record.ref === state.record);
  bar.update(state);
  list.show(blocks, Math.floor(Math.max(0, wanted) / CARDS_PER_BLOCK));

  if (items.length === 0) summary.textContent = 'No records yet. Run “issueops sync --all”, then export again.';
  else if (matches.length === 0) summary.textContent = 'No record matches. Try fewer words or filters.';
  else if (isGraph)
    summary.textContent = `${pluralise(blocks.length, 'group')} of linked records. Records without links are only in the timeline.`;
  else if (state.record && wanted < 0) summary.textContent = `${state.record} is not on this page.`;
  else summary.textContent = `${matches.length.toLocaleString('en')} of ${pluralise(items.length, 'record')}`;

  const card = results.querySelector<HTMLElement>(`[data-ref="${CSS.escape(state.record)}"]`);
  if (!card) return scrollTo(0, Math.min(scrollY, header.offsetHeight));
  card.classList.add('chosen');
  card.scrollIntoView();
  card.focus({ preventScroll: true });
}

function change(part: Partial<UrlState>): void {
  const state = { ...parseHash(location.hash), record: '', ...part };
  render(state);
  history.replaceState(null, '', hashOf(state));
}

document.title = `Decisions · ${data.repository}`;
document.body.append(header, bar.element, html('main', {}, summary, results));
// Heights above the viewport are estimates, so an offset that the browser remembers would lead somewhere else.
history.scrollRestoration = 'manual';
addEventListener('hashchange', () => render(parseHash(location.hash)));
addEventListener('beforeprint', () => list.fillAll());
addEventListener('afterprint', () => list.watch());
render(parseHash(location.hash));
