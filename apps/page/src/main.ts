import type { PageData } from '@issueops/interop';
import { catalogue, passes } from './catalogue';
import { controls, coveredHeight } from './controls';
import { html } from './dom';
import { unfolded } from './folding';
import { graph } from './graph';
import { pageHeader } from './header';
import { pluralise } from './labels';
import { LazyList, type Position } from './lazy-list';
import { Navigation } from './navigation';
import { parseQuery } from './query';
import { Search } from './search';
import { CARDS_PER_BLOCK, timeline } from './timeline';
import type { UrlState } from './url-state';

interface Place {
  position: Position | null;
  unfolded: string[];
}

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as PageData;
const items = catalogue(data);
const search = new Search(data.records, items);
const navigation = new Navigation<Place>({
  show,
  place: () => ({ position: list.position(), unfolded: [...unfolded] }),
});
const header = pageHeader(data, items);
const bar = controls(items, navigation);
const summary = html('p', { role: 'status' });
const results = html('div');
const list = new LazyList(results);

function summaryOf(state: UrlState, found: { matches: number; blocks: number; hasRecord: boolean }): string {
  if (items.length === 0) return 'No records yet. Run “issueops sync --all”, then export again.';
  if (found.matches === 0) return 'No record matches. Try other words or fewer filters.';
  if (state.view === 'graph')
    return `${pluralise(found.blocks, 'group')} of linked records. Records without links are only in the timeline.`;
  if (state.record && !found.hasRecord) return `${state.record} is not on this page.`;
  return `${found.matches.toLocaleString('en')} of ${pluralise(items.length, 'record')}`;
}

/** With a place, the reader is returning to it. Otherwise the view starts at its record, or at its top. */
function show(state: UrlState, place?: Place): void {
  const query = parseQuery(state.q);
  const matches = search.matches(query).filter(({ item }) => passes(item, state));
  const isGraph = state.view === 'graph';
  const blocks = isGraph ? graph(matches, query) : timeline(matches, query);
  const wanted = isGraph ? -1 : matches.findIndex(({ item }) => item.record.ref === state.record);
  const top = place ? 0 : Math.min(scrollY, header.offsetHeight);
  if (place) unfolded.clear();
  for (const key of place?.unfolded ?? []) unfolded.add(key);

  bar.update(state);
  summary.textContent = summaryOf(state, { matches: matches.length, blocks: blocks.length, hasRecord: wanted >= 0 });
  list.show(blocks, Math.floor(Math.max(0, wanted) / CARDS_PER_BLOCK));
  const card = results.querySelector<HTMLElement>(`[data-ref="${CSS.escape(state.record)}"]`);
  card?.classList.add('chosen');
  if (place?.position) return list.returnTo(place.position);
  if (!card) return scrollTo(0, top);
  list.scrollTo(card, coveredHeight() + 48);
  card.focus({ preventScroll: true });
}

document.title = `Decisions · ${data.repository}`;
document.body.append(header, bar.element, html('main', {}, summary, results));
addEventListener('beforeprint', () => list.fillAll());
addEventListener('afterprint', () => list.watch());
navigation.start();
