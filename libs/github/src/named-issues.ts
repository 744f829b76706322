import type { Repository } from './repository';

const NAMED =
  /(?<![\w/&#.-])(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/([\w.:-]+\/[\w.-]+\/[\w.-]+)\/(?:issues|pull)\/)([1-9]\d{0,8})(?!\w)/g;

/** A test that costs next to nothing, for text that seldom names an issue. */
export const mayNameIssue = (text: string): boolean => /(?:#|\/issues\/|\/pull\/)\d/.test(text);

/** The numbers that a text names as `#140`, `owner/name#140` or by address, in order. Another repository's are left out. */
export function namedIssues(text: string, repository: Repository | null): number[] {
  const name = repository && `${repository.owner}/${repository.name}`.toLowerCase();
  const numbers = [...text.matchAll(NAMED)].flatMap(([, short, address, number]) => {
    const isHere = address
      ? address.toLowerCase() === `${repository?.host}/${name}`
      : (short?.toLowerCase() ?? name) === name;
    return isHere ? Number(number) : [];
  });
  return [...new Set(numbers)];
}
