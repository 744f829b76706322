import { proseParagraphs } from './prose';
import type { Repository } from './repository';

const NAMED =
  /(?<![\w/&#.-])(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/([\w.:-]+\/[\w.-]+\/[\w.-]+)\/(?:issues|pull)\/)([1-9]\d{0,8})(?!\w)/g;

/** A test that costs next to nothing, for text that seldom names an issue. */
export const mayNameIssue = (text: string): boolean => /(?:#|\/issues\/|\/pull\/)\d/.test(text);

/** The numbers that a text names as `#140`, `owner/name#140` or by address, in order. Code and other repositories are left out. */
export function namedIssues(text: string, repository: Repository | null): number[] {
  const name = repository && `${repository.owner}/${repository.name}`.toLowerCase();
  // A stack trace numbers its frames from #0.
  const spoken = /^[ \t]*#0\s/m.test(text) ? text.replace(/^[ \t]*#\d+\s.*/gm, '') : text;
  const numbers = [...proseParagraphs(spoken).join('\n').matchAll(NAMED)].flatMap(([, short, address, number]) => {
    const isHere = address
      ? address.toLowerCase() === `${repository?.host}/${name}`
      : (short?.toLowerCase() ?? name) === name;
    return isHere ? Number(number) : [];
  });
  return [...new Set(numbers)];
}
