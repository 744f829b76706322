import { fixedPart, type MemoryRecord, NOT_RECORDED } from '@issueops/records';
import { queryTerms, wordsOf } from './terms';

/** What a match shows. A match on a superseded record shows its replacement, `via` the ref of the one that matched. */
export interface Found {
  record: MemoryRecord;
  via?: string;
}

/** One record's text, and where it leads. */
export interface Document {
  source: MemoryRecord;
  found: Found;
}

function replacementOf(record: MemoryRecord, byRef: Map<string, MemoryRecord>): MemoryRecord | undefined {
  const passed = new Set<MemoryRecord>();
  let at: MemoryRecord | undefined = record;
  while (at?.status === 'superseded' && !passed.has(at)) {
    passed.add(at);
    at = at.supersededBy && byRef.get(at.supersededBy.ref);
  }
  // Every record on the way ends at the same place, so a long chain is walked once.
  if (at) for (const each of passed) if (each !== record) byRef.set(each.ref, at);
  return at?.status === 'active' ? at : undefined;
}

export function documentsOf(records: MemoryRecord[]): Document[] {
  const approved = records.filter(({ delivery }) => delivery !== 'draft');
  const byRef = new Map(approved.map((record) => [record.ref, record]));
  return approved.map((source) => {
    const replacement = source.status === 'superseded' && replacementOf(source, byRef);
    return { source, found: replacement ? { record: replacement, via: source.ref } : { record: source } };
  });
}

function contentOf(record: MemoryRecord): [statement: string, ...rest: (string | undefined)[]] {
  if (record.kind === 'decision') return [record.what, record.why, ...record.alternatives, record.consequences];
  if (record.kind !== 'handoff') return [record.text, record.error];
  const { summary, done, next, deadEnds, files, commits } = record;
  return [summary, ...done, ...next, ...deadEnds, ...files, ...commits.map(({ subject }) => subject)];
}

/** The options that a decision turned down, without the reasons. */
const rejectedOptions = (record: MemoryRecord): string[] =>
  record.kind === 'decision' ? record.alternatives.map((option) => option.split(/->|→|: | [-–—] /, 1)[0] ?? '') : [];

/** The words that are spelled like names, such as `JWT`, `Auth0`, or `Redis` after the first word. */
const namesIn = (option: string): string[] => option.match(/(?<=.)\b[A-Z]\w+|\b[A-Za-z]{1,40}[A-Z\d]\w*/g) ?? [];

/** What a record rules out, by name. An option of a word or two is its own name. */
const ruledOut = (record: MemoryRecord): string[] => [
  ...(record.forbid ?? []),
  ...rejectedOptions(record).flatMap((option) => [
    ...(queryTerms(option).length <= 2 ? [option] : []),
    ...namesIn(option),
  ]),
];

/** A record's text in four fields: what it is called, what it states, the rest, and the words that should bring it up. */
export function fieldsOf(record: MemoryRecord): [name: string, statement: string, rest: string, cues: string] {
  const [statement, ...rest] = contentOf(record);
  // A statement of several lines, as from an ADR, starts with its title.
  const cut = Math.max(0, statement.indexOf('\n'));
  return [
    // A handoff's slug is made up, and says nothing.
    [record.kind === 'handoff' ? '' : record.slug, statement.slice(0, cut)].join('\n'),
    [statement.slice(cut), ...record.paths].join('\n'),
    [...rest, record.retiredBecause].filter((text) => text && text !== NOT_RECORDED).join('\n'),
    [...record.tags, ...ruledOut(record)].join('\n'),
  ];
}

/** A term for each thing that a record rules out and that has a one-word name. */
export const rejectedTerms = (record: MemoryRecord): string[] =>
  ruledOut(record).flatMap((name) => (wordsOf(name).length === 1 ? queryTerms(name).slice(0, 1) : []));

/** `a/b` gives the root, `a` and `a/b`. */
export function ancestry(path: string): string[] {
  const segments = path.split('/').filter(Boolean);
  return ['', ...segments.map((_, at) => segments.slice(0, at + 1).join('/'))];
}

/** Terms that no word can be, by which `why` finds a record from a path. */
export function placeTerms(record: MemoryRecord): string[] {
  const places = [...record.paths, ...(record.kind === 'handoff' ? record.files : [])].map(fixedPart);
  return places.flatMap((place) => [`at ${place}`, ...ancestry(place).map((folder) => `under ${folder}`)]);
}
