import { proseOf } from '@issueops/records';
import { parseRepository, sameRepository, type Repository } from './repository';

const NAMED =
  /(?<![\w/&#.-])(?:([\w.-]+\/[\w.-]+)?#|https?:\/\/([\w.:-]+\/[\w.-]+\/[\w.-]+)\/(?:issues|pull)\/)([1-9]\d{0,8})(?!\w)/g;

/** A cheap check to run first, since most prompts name no issue. */
export const mayNameIssue = (text: string): boolean => /(?:#|\/issues\/|\/pull\/)\d/.test(text);

/** The issues of `repository` that a text mentions outside code, as `#140`, `owner/name#140` or a URL, in order. */
export function namedIssues(text: string, repository: Repository | null): number[] {
  const name = repository && `${repository.owner}/${repository.name}`.toLowerCase();
  // A stack trace numbers its frames from #0.
  const withoutFrames = /^[ \t]*#0\s/m.test(text) ? text.replace(/^[ \t]*#\d+\s.*/gm, '') : text;
  const numbers = [...proseOf(withoutFrames).matchAll(NAMED)].flatMap(([, short, url, number]) => {
    const isHere = url ? url.toLowerCase() === `${repository?.host}/${name}` : (short?.toLowerCase() ?? name) === name;
    return isHere ? Number(number) : [];
  });
  return [...new Set(numbers)];
}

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
