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

const HOURS = { h: 1, d: 24, w: 168 };

export function parseSince(text: string): string {
  const [, amount, unit] = /^(\d{1,4}) ?([hdw])$/i.exec(text.trim()) ?? [];
  const hours = unit ? Number(amount) * HOURS[unit.toLowerCase() as keyof typeof HOURS] : null;
  if (hours !== null) return new Date(Date.now() - hours * 3600_000).toISOString();
  // Date would read February 30 as a day in March.
  const day = text.slice(0, 10);
  if (new Date(day).toJSON()?.slice(0, 10) === day && !Number.isNaN(Date.parse(text)))
    return new Date(text).toISOString();
  throw new InvalidArgumentError('Expected a date such as 2026-03-01, or an age such as 12h, 7d or 4w.');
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
