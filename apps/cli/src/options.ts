import { InvalidArgumentError } from 'commander';
import type { Category, IssueKey, Scope } from '@issueops/records';
import type { Printing } from './output';

export function parseIssue(text: string): IssueKey {
  const number = /^#?([1-9]\d{0,8})$/.exec(text.trim())?.[1];
  if (number) return Number(number);
  if (text.trim().toLowerCase() === 'repo') return 'repo';
  throw new InvalidArgumentError('Expected an issue number, such as 132, or "repo".');
}

export function parsePositive(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a whole number from 1 up.');
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export interface Writing extends Printing {
  dryRun?: boolean;
}

export interface RecordOptions extends Writing {
  issue?: IssueKey;
  scope?: Scope;
  category?: Category;
  path?: string[];
  forbid?: string[];
  tag?: string[];
  supersedes?: string[];
}
