import { hashOf, parseHash, type UrlState } from './url-state';

/** `Place` is where the reader is in a view. It is kept in the browser's history, so it must be plain data. */
interface View<Place> {
  show(state: UrlState, place?: Place): void;
  place(): Place;
}

interface HistoryEntry<Place> {
  key: number;
  place?: Place;
}

/** Browsers limit how often a page may write to its history. */
const SAVE_AFTER_MS = 300;

/** Gives each step of the reader an entry in the browser's history, and returns to the place where each was left. */
export class Navigation<Place> {
  /** `popstate` fires after an entry is left, too late to write to it. So places are kept here too. */
  private readonly places = new Map<number, Place>();
  private key = 0;
  private isTyping = false;
  private timer = 0;

  constructor(private readonly view: View<Place>) {}

  start(): void {
    // Heights above the viewport are estimates, so an offset that the browser remembers would lead somewhere else.
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => {
      this.places.set(this.key, this.view.place());
      this.arrive();
    });
    addEventListener('click', (event) => this.follow(event));
    addEventListener('scroll', () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.save(), SAVE_AFTER_MS);
    });
    addEventListener('beforeunload', () => this.save());
    this.arrive();
  }

  /** The keys of one search make one step, which lasts until `endTyping` or any other step. */
  change(part: Partial<UrlState>): void {
    const current = parseHash(location.hash);
    const state = { ...current, ...part };
    if (hashOf(state) === hashOf(current)) return;
    const isTyping = 'q' in part;
    this.go({ ...state, record: '' }, !(isTyping && this.isTyping));
    this.isTyping = isTyping;
  }

  endTyping(): void {
    this.isTyping = false;
  }

  /** The browser would ignore a link to the address that it already has. */
  private follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const href = link.getAttribute('href') ?? '';
    if (!href.startsWith('#')) return this.save();
    event.preventDefault();
    const state = parseHash(href);
    const isThere = hashOf(state) === hashOf(parseHash(location.hash));
    // A link from another card takes the reader away from it, even to the same address.
    const isOnOtherCard = (link.closest('article')?.dataset.ref ?? state.record) !== state.record;
    this.go(state, !isThere || isOnOtherCard);
    this.endTyping();
  }

  private go(state: UrlState, isNewStep: boolean): void {
    if (isNewStep) {
      this.save();
      this.key = Math.random();
    }
    this.view.show(state);
    history[isNewStep ? 'pushState' : 'replaceState']({ key: this.key }, '', hashOf(state));
  }

  private arrive(): void {
    const entry = history.state as HistoryEntry<Place> | null;
    this.key = entry?.key ?? Math.random();
    this.endTyping();
    this.view.show(parseHash(location.hash), this.places.get(this.key) ?? entry?.place);
    if (!entry) this.save();
  }

  private save(): void {
    clearTimeout(this.timer);
    const place = this.view.place();
    this.places.set(this.key, place);
    history.replaceState({ key: this.key, place } satisfies HistoryEntry<Place>, '');
  }
}
