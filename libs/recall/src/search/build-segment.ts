import { KINDS } from '@issueops/records';
import { type Document, fieldsOf, placeTerms } from './documents';
import { capitalisedTerms, rejectedTerms } from './ruled-out';
import { DAY_MS, IMPACT, PROMINENCE, ROW } from './segment';
import { termsOfWord, wordsOf } from './terms';

/**
 * BM25F, in the order of `fieldsOf`: a term's counts are weighted and normalised by field, summed, and only then
 * saturated. A field's `usual` length in terms is fixed, so a record scores the same in any segment. A term is wholly
 * central to a field of up to `short` terms.
 */
const FIELDS = [
  { weight: 3, usual: 10, short: 2 },
  { weight: 1.5, usual: 60, short: 4 },
  { weight: 1, usual: 240, short: 4 },
  { weight: 3, usual: 5, short: Infinity },
  { weight: 3, usual: 60, short: 0 },
];
const K1 = 1.5;
const B = 0.75;
/** Most records are far shorter than usual, and a short reason must not outweigh their statement. */
const MIN_NORM = 0.4;

/** One term's postings. The latest stays out of the list while it grows, as millions of words pass through here. */
class Postings {
  private readonly earlier: number[] = [];
  private document = -1;
  private frequency = 0;
  private prominence = 0;

  add(document: number, frequency = 0, prominence = 0): void {
    if (document !== this.document) {
      if (this.document >= 0) this.earlier.push(this.latest());
      this.document = document;
      this.frequency = this.prominence = 0;
    }
    this.frequency += frequency;
    this.prominence = Math.max(this.prominence, prominence);
  }

  all(): Uint32Array {
    return new Uint32Array(this.earlier.concat(this.latest()));
  }

  private latest(): number {
    const impact = Math.ceil((IMPACT.max * this.frequency) / (this.frequency + K1));
    return (this.prominence << PROMINENCE.shift) | (impact << IMPACT.shift) | this.document;
  }
}

class Lexicon {
  readonly byTerm = new Map<string, Postings>();
  /** Leads from a word straight to its terms' postings, so that it is stemmed once and then costs one look-up. */
  private readonly byWord = new Map<string, Postings[]>();

  postingsOf(term: string): Postings {
    let postings = this.byTerm.get(term);
    if (!postings) this.byTerm.set(term, (postings = new Postings()));
    return postings;
  }

  addText(text: string, document: number, { weight, usual, short }: (typeof FIELDS)[number]): void {
    const all: Postings[] = [];
    for (const word of wordsOf(text)) {
      let terms = this.byWord.get(word);
      if (!terms) this.byWord.set(word, (terms = termsOfWord(word).map((term) => this.postingsOf(term))));
      for (const postings of terms) all.push(postings);
    }
    const frequency = weight / Math.max(MIN_NORM, 1 - B + (B * all.length) / usual);
    const prominence = Math.round(PROMINENCE.max * Math.sqrt(Math.min(1, short / all.length)));
    for (const postings of all) postings.add(document, frequency, prominence);
  }
}

const bytesOf = (numbers: Uint32Array): Uint8Array => new Uint8Array(numbers.buffer);

/**
 * The keys and values of a segment, one at a time, so that a large one is never held whole. It yields null after each
 * document that it has read, so that a page can pause there.
 */
export function* buildSegment(documents: Document[]): Generator<[string, Uint8Array] | null> {
  const table = new Uint32Array(documents.length);
  const lexicon = new Lexicon();
  for (const [document, { source }] of documents.entries()) {
    const texts = fieldsOf(source);
    for (const [at, field] of FIELDS.entries()) lexicon.addText(texts[at] ?? '', document, field);
    for (const term of capitalisedTerms(source)) lexicon.postingsOf(term).add(document, 0, PROMINENCE.capitalised);
    for (const term of rejectedTerms(source)) lexicon.postingsOf(term).add(document, 0, PROMINENCE.rejected);
    for (const term of placeTerms(source)) lexicon.postingsOf(term).add(document);
    const day = Math.max(0, Date.parse(source.createdAt) / DAY_MS);
    table[document] = (day << ROW.dayShift) | (source.status === 'active' ? 0 : ROW.ended) | KINDS.indexOf(source.kind);
    yield null;
  }
  yield ['table', bytesOf(table)];
  for (const [term, postings] of lexicon.byTerm) yield [`term ${term}`, bytesOf(postings.all())];
}
