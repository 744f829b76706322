import type { ChangedFile } from '@issueops/github';
import { covers, type Decision, fixedPart, isInForce, type MemoryRecord } from '@issueops/records';

export interface Relevant {
  decision: Decision & MemoryRecord;
  /** Whether it is on an issue that the pull request is for. */
  linked: boolean;
  /** The changed files that its paths cover. */
  files: ChangedFile[];
}

/** There can be thousands of files and of globs, so results are cached and a glob's fixed prefix is checked first. */
function matcherOf(files: ChangedFile[]): (glob: string) => ChangedFile[] {
  const known = new Map<string, ChangedFile[]>();
  return (glob) => {
    const start = fixedPart(glob);
    const isCovered = (path: string | null): boolean => path !== null && path.startsWith(start) && covers(glob, path);
    const found = known.get(glob) ?? files.filter(({ path, renamedFrom }) => isCovered(path) || isCovered(renamedFrom));
    known.set(glob, found);
    return found;
  };
}

/** The linked issues' active decisions, led by those that cover a changed file; then others that do, newest first. */
export function relevantDecisions(records: MemoryRecord[], issues: number[], files: ChangedFile[]): Relevant[] {
  const covered = matcherOf(files);
  const all = records
    .flatMap((record) => (record.kind === 'decision' && isInForce(record) && record.confirmed ? [record] : []))
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt))
    .map((decision) => ({
      decision,
      linked: issues.some((issue) => issue === decision.issue),
      files: [...new Set(decision.paths.flatMap(covered))],
    }));
  const touched = all.filter((each) => each.files.length);
  return [
    ...touched.filter(({ linked }) => linked),
    ...all.filter((each) => each.linked && !each.files.length),
    ...touched.filter(({ linked }) => !linked).reverse(),
  ];
}
