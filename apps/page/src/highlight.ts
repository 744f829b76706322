import { termsOfWord, wordsOf } from '@issueops/recall';
import { type Child, html } from './dom';
import { type Query, simplified } from './query';

type Span = [start: number, end: number];

const LETTERS = /[\p{L}\p{N}\p{M}_]+/gu;
const EXCERPT = { before: 60, length: 240 };

function placesOf(part: string, text: string, offset = 0): Span[] {
  const spans: Span[] = [];
  for (let at = text.indexOf(part); part && at >= 0; at = text.indexOf(part, at + part.length))
    spans.push([offset + at, offset + at + part.length]);
  return spans;
}

/** The words that the ranking counts as the query's, in whatever form they are. */
function termSpans(text: string, { terms }: Query): Span[] {
  return [...text.matchAll(LETTERS)].flatMap(({ 0: run, index }) =>
    wordsOf(run).flatMap((word): Span[] => {
      const matched = termsOfWord(word).filter((term) => terms.has(term));
      if (matched.length === 0) return [];
      // In scripts without spaces, which have no case either, a word is a whole phrase.
      const parts = word.toLowerCase() === word.toUpperCase() ? matched : [word];
      const spans = parts.flatMap((part) => placesOf(part, run, index));
      return spans.length ? spans : [[index, index + run.length]];
    }),
  );
}

function fragmentSpans(text: string, { fragments }: Query): Span[] {
  // Letter by letter, so that the positions stay those of the text.
  const simple = text.replace(/[^ -@[-~]/g, (letter) => simplified(letter).charAt(0) || letter);
  return fragments.flatMap((fragment) => placesOf(fragment, simple));
}

/** Marks the words of a query in what the page shows. */
export class Highlighter {
  /** `isPartial`: the record was found by parts of words, so these count inside a word too. */
  constructor(
    private readonly query: Query,
    private readonly isPartial: boolean,
  ) {}

  mark<E extends Element>(element: E): E {
    if (this.query.fragments.length === 0) return element;
    element.normalize();
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes) {
      const spans = this.spansIn(node.data);
      if (spans.length === 0) continue;
      const marked = new DocumentFragment();
      let done = 0;
      for (const [start, end] of spans) {
        marked.append(node.data.slice(done, start), html('mark', {}, node.data.slice(start, end)));
        done = end;
      }
      marked.append(node.data.slice(done));
      node.replaceWith(marked);
    }
    return element;
  }

  /** The few lines of a long text that hold most of the query's words. Null if it has none. */
  excerpt(element: Element): Child {
    if (this.query.fragments.length === 0) return null;
    const copy = element.cloneNode(true) as Element;
    for (const block of copy.querySelectorAll('p, h4, li, ul, ol, pre, th, td, br')) block.before(' ');
    const text = (copy.textContent ?? '').replace(/\s+/g, ' ').trim();
    const spans = this.spansIn(text);
    let best = { at: -1, words: 0 };
    for (const [first, [at]] of spans.entries()) {
      const near = spans.slice(first, first + 20).filter(([, end]) => end <= at + EXCERPT.length - EXCERPT.before);
      const words = Math.max(1, new Set(near.map((span) => simplified(text.slice(...span)))).size);
      if (words > best.words) best = { at, words };
    }
    if (best.at < 0) return null;
    const atSpace = (at: number): number => at + text.slice(at, at + 20).indexOf(' ') + 1;
    const start = best.at > EXCERPT.before ? atSpace(best.at - EXCERPT.before) : 0;
    const end = atSpace(start + EXCERPT.length);
    const shown = `${start > 0 ? '… ' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
    return this.mark(html('p', { class: 'excerpt' }, shown));
  }

  /** In order, and with no overlap. */
  private spansIn(text: string): Span[] {
    const startsWord = ([start]: Span): boolean => !/[\p{L}\p{N}]/u.test(text.charAt(start - 1));
    const fragments = fragmentSpans(text, this.query).filter((span) => this.isPartial || startsWord(span));
    const merged: Span[] = [];
    for (const span of [...termSpans(text, this.query), ...fragments].sort(([a], [b]) => a - b)) {
      const last = merged.at(-1);
      if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
      else merged.push(span);
    }
    return merged;
  }
}
