import { covers, fixedPart, type MemoryRecord } from '@issueops/records';
import { ancestry, fieldsOf, type Found } from './documents';
import { DOCUMENT_MASK, postingsOf, type SearchIndex, type Segment } from './segment';
import { queryTerms } from './terms';

/** A path relative to the repository's root. The root is the empty path. */
export interface Target {
  path: string;
  isFolder: boolean;
}

export function globApplies(glob: string, { path, isFolder }: Target): boolean {
  if (covers(glob, path) || ancestry(fixedPart(glob)).includes(path)) return true;
  // `src/*/index.ts` says something about the folder `src/auth`.
  return isFolder && ancestry(glob).some((start) => /[*?{]/.test(start) && start !== glob && covers(start, path));
}

/** How text can mention the path. A top-level folder needs a slash, as in `docs/`; a file's base name is enough. */
function namesOf({ path, isFolder }: Target): string[] {
  if (isFolder) return path ? [path.includes('/') ? path : `${path}/`] : [];
  return [path, path.slice(path.lastIndexOf('/') + 1)];
}

function mentions(record: MemoryRecord, names: string[]): boolean {
  const text = fieldsOf({ ...record, paths: [] }).join('\n');
  return names.some((name) => {
    const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return new RegExp(`(?<![\\w./-])(?:\\./)?${literal}${name.endsWith('/') ? '' : '(?![\\w-]|\\.\\w)'}`).test(text);
  });
}

function candidates(segment: Segment, { path }: Target): Set<number> {
  const documentsWith = (term: string): number[] =>
    Array.from(postingsOf(segment, term), (each) => each & DOCUMENT_MASK);
  const [first = [], ...others] = queryTerms(path.slice(path.lastIndexOf('/') + 1)).map(documentsWith);
  const sets = others.map((list) => new Set(list));
  return new Set([
    ...[`under ${path}`, ...ancestry(path).map((folder) => `at ${folder}`)].flatMap(documentsWith),
    ...first.filter((document) => sets.every((set) => set.has(document))),
  ]);
}

/** Active records about a path: those whose globs apply, those that mention it, then handoffs. Decisions come first. */
export function aboutPath({ parts }: SearchIndex, target: Target): MemoryRecord[] {
  const names = namesOf(target);
  const tierOf = ({ record }: Found): number | null => {
    const touched = record.kind === 'handoff' && record.files.some((file) => ancestry(file).includes(target.path));
    const applies = record.paths.some((glob) => globApplies(glob, target));
    if (record.status !== 'active' || !(touched || applies || mentions(record, names))) return null;
    return record.kind === 'handoff' ? 4 : (applies ? 0 : 2) + (record.kind === 'decision' ? 0 : 1);
  };
  const tiers = new Map<string, { record: MemoryRecord; tier: number }>();
  for (const { segment, outdated, foundAt } of parts) {
    for (const document of candidates(segment, target)) {
      if (outdated.has(document)) continue;
      const found = foundAt(document);
      const tier = tierOf(found);
      if (tier !== null) tiers.set(found.record.ref, { record: found.record, tier });
    }
  }
  return [...tiers.values()]
    .sort((a, b) => a.tier - b.tier || Date.parse(b.record.createdAt) - Date.parse(a.record.createdAt))
    .map(({ record }) => record);
}
