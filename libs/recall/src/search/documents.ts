import { fixedPart, type MemoryRecord, NOT_RECORDED } from '@issueops/records';
import { ruledOut } from './ruled-out';

const MAX_TITLE_CHARS = 200;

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

/** People call an ADR by the number in its file's name, with or without the zeros. */
const numbersOf = ({ source }: MemoryRecord): string[] =>
  /(?:^|\/)(?:[a-z]+[-_]?)?(0*(\d{1,4}))(?![-_]?\d)[^/]*$/i.exec(source ?? '')?.slice(1) ?? [];

/**
 * A record's text by field: what it is called, what it states, the rest, the words that should bring it up, and once more
 * a statement that is short enough to be its title.
 */
export function fieldsOf(
  record: MemoryRecord,
): [name: string, statement: string, rest: string, cues: string, title: string] {
  const [statement, ...rest] = contentOf(record);
  // A statement of several lines, as from an ADR, starts with its title.
  const cut = Math.max(0, statement.indexOf('\n'));
  return [
    // A handoff's slug is made up, and says nothing.
    [record.kind === 'handoff' ? '' : record.slug, statement.slice(0, cut), ...numbersOf(record)].join('\n'),
    [statement.slice(cut), ...record.paths].join('\n'),
    [...rest, record.retiredBecause].filter((text) => text && text !== NOT_RECORDED).join('\n'),
    [...record.tags, ...ruledOut(record)].join('\n'),
    cut || record.kind === 'handoff' || statement.length > MAX_TITLE_CHARS ? '' : statement,
  ];
}

/** `a/b` gives the root, `a` and `a/b`. */
export function ancestry(path: string): string[] {
  const segments = path.split('/').filter(Boolean);
  return ['', ...segments.map((_, at) => segments.slice(0, at + 1).join('/'))];
}

/** The terms by which `why` finds a record from a path. Each has a space, so no word of a query can match one. */
export function placeTerms(record: MemoryRecord): string[] {
  const places = [...record.paths, ...(record.kind === 'handoff' ? record.files : [])].map(fixedPart);
  return places.flatMap((place) => [`at ${place}`, ...ancestry(place).map((folder) => `under ${folder}`)]);
}
