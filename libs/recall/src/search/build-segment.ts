import { KINDS } from '@issueops/records';
import { type Document, fieldsOf, placeTerms, rejectionTerms } from './documents';
import { DAY_MS, FIELDS, ROW, STANDING } from './segment';
import { termsOfWord, wordsOf } from './terms';

interface Field {
  shift: number;
  max: number;
}

/** Files a document under a term without counting it. */
const UNCOUNTED: Field = { shift: 0, max: 0 };

/** One term's postings. The latest stays out of the list while it grows, as millions of words pass through here. */
class Postings {
  private readonly earlier: number[] = [];
  private document = -1;
  private counts = 0;

  add(document: number, { shift, max }: Field): void {
    if (document !== this.document) {
      if (this.document >= 0) this.earlier.push(this.counts | this.document);
      this.document = document;
      this.counts = 0;
    }
    if (((this.counts >>> shift) & max) < max) this.counts = (this.counts + (1 << shift)) | 0;
  }

  all(): Uint32Array {
    return new Uint32Array(this.earlier.concat(this.counts | this.document));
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

  /** Returns the field's length, in terms. */
  addText(text: string, document: number, field: Field): number {
    let length = 0;
    for (const word of wordsOf(text)) {
      let terms = this.byWord.get(word);
      if (!terms) this.byWord.set(word, (terms = termsOfWord(word).map((term) => this.postingsOf(term))));
      for (const postings of terms) postings.add(document, field);
      length += terms.length;
    }
    return length;
  }
}

const bytesOf = (numbers: Uint32Array): Uint8Array => new Uint8Array(numbers.buffer);

/** For each field, its length in all documents together and the number that have it. */
function totalsOf(table: Uint32Array): Uint32Array {
  const totals = FIELDS.flatMap((_, field) => {
    const lengths = table.filter((length, at) => at % ROW.width === field && length > 0);
    return [lengths.reduce((sum, length) => sum + length, 0), lengths.length];
  });
  return new Uint32Array(totals);
}

/** The keys and values of a segment, one at a time, so that a large one is never held whole. */
export function* buildSegment(documents: Document[]): Generator<[string, Uint8Array]> {
  const table = new Uint32Array(documents.length * ROW.width);
  const lexicon = new Lexicon();
  for (const [document, { source, found }] of documents.entries()) {
    const texts = fieldsOf(source);
    const lengths = FIELDS.map((field, at) => lexicon.addText(texts[at] ?? '', document, field));
    for (const term of [...placeTerms(source), ...rejectionTerms(source)])
      lexicon.postingsOf(term).add(document, UNCOUNTED);
    const standing = found.via ? 'replaced' : source.status === 'active' ? 'active' : 'retired';
    const day = Math.max(0, Date.parse(source.createdAt) / DAY_MS);
    table.set([...lengths, day, KINDS.indexOf(source.kind), STANDING[standing]], document * ROW.width);
  }
  yield ['totals', bytesOf(totalsOf(table))];
  yield ['table', bytesOf(table)];
  for (const [term, postings] of lexicon.byTerm) yield [`term ${term}`, bytesOf(postings.all())];
}
