import { proseOf } from '@issueops/records';
import { parseRepository, sameRepository, type Repository } from './repository';

const CLOSING =
  /(?<![\w-])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?::[ \t]*|[ \t]+)(?:([\w.-]+\/[\w.-]+)?#|<?(https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+)\/issues\/)([1-9]\d{0,9})\b/gi;

/** The issues of `repository` that a pull request's text closes by keyword, in order of mention. */
export function closedIssues(text: string, repository: Repository): number[] {
  const numbers = [...proseOf(text).matchAll(CLOSING)].flatMap(([, name, url, number]) => {
    const named = name ?? url;
    const target = named ? parseRepository(named, repository.host) : repository;
    return target && sameRepository(target, repository) ? [Number(number)] : [];
  });
  return [...new Set(numbers)];
}
