import { proseParagraphs } from './prose';
import { parseRepository, sameRepository, type Repository } from './repository';

const CLOSING =
  /(?<![\w-])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?::[ \t]*|[ \t]+)(?:([\w.-]+\/[\w.-]+)?#|<?(https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+)\/issues\/)([1-9]\d{0,9})\b/gi;

/** The issues of `repository` that a pull request's text closes by keyword, in order of mention. */
export function closedIssues(text: string, repository: Repository): number[] {
  const numbers = proseParagraphs(text)
    .flatMap((paragraph) => [...paragraph.matchAll(CLOSING)])
    .flatMap(([, name, url, number]) => {
      const named = name ?? url;
      const target = named ? parseRepository(named, repository.host) : repository;
      return target && sameRepository(target, repository) ? [Number(number)] : [];
    });
  return [...new Set(numbers)];
}
