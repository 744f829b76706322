import { type Command, InvalidArgumentError, Option } from 'commander';
import { CATEGORIES, type Category, type IssueKey, type Scope, SCOPES } from '@issueops/records';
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

export const issueOption = (): Option =>
  new Option('--issue <number>', 'an issue, or "repo" for the whole repository (default: the current issue)').argParser(
    parseIssue,
  );

export const dryRunOption = (): Option => new Option('--dry-run', 'say what would happen, and change nothing');

export interface Writing extends Printing {
  dryRun?: boolean;
}

export interface RecordOptions extends Writing {
  issue?: IssueKey;
  scope?: Scope;
  category?: Category;
  path?: string[];
  tag?: string[];
  supersedes?: string[];
}

/** The flags that `decide` and `note` share. */
export function withRecordOptions(command: Command): Command {
  return command
    .addOption(issueOption())
    .addOption(
      new Option('--scope <scope>', "cross-issue also reaches other issues and Claude's memory").choices(SCOPES),
    )
    .option('--path <glob>', 'a file or glob that it applies to (repeatable)', collect)
    .option('--tag <tag>', 'a keyword to find it by (repeatable)', collect)
    .addOption(new Option('--category <category>', 'what it is about').choices(CATEGORIES))
    .option('--supersedes <ref>', 'the record that it reverses (repeatable)', collect)
    .addOption(dryRunOption());
}
