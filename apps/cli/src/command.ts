import { Command, Option } from 'commander';
import { CATEGORIES, SCOPES } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import { collect, parseIssue } from './options';
import { inWorkspace } from './workspace';

/** Commander's `Command`, with the parts that many of ours share. */
export class CliCommand extends Command {
  override createCommand(name?: string): CliCommand {
    return new CliCommand(name);
  }

  examples(...lines: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`);
  }

  choiceOption(flags: string, description: string, choices: readonly string[], fallback?: string): this {
    return this.addOption(new Option(flags, description).choices(choices).default(fallback));
  }

  /** `others` are the options that it cannot be combined with. */
  exclusiveOption(flags: string, description: string, others: string[]): this {
    return this.addOption(new Option(flags, description).conflicts(others));
  }

  issueOption(): this {
    const description = 'an issue, or "repo" for the whole repository (default: the current issue)';
    return this.option('--issue <number>', description, parseIssue);
  }

  dryRunOption(): this {
    return this.option('--dry-run', 'say what would happen, and change nothing');
  }

  /** The flags of `decide` and `note`. */
  recordOptions(): this {
    return this.issueOption()
      .choiceOption('--scope <scope>', "cross-issue also reaches other issues and Claude's memory", SCOPES)
      .option('--path <glob>', 'a file or glob that it applies to (repeatable)', collect)
      .option('--forbid <text>', 'text that must not be added under its paths, or anywhere (repeatable)', collect)
      .option('--tag <tag>', 'a word that a task would use when this should come up (repeatable)', collect)
      .choiceOption('--category <category>', 'what it is about', CATEGORIES)
      .option('--supersedes <ref>', 'the record that it reverses (repeatable)', collect)
      .dryRunOption();
  }

  /** `work` gets the current repository, then the arguments and options. */
  actionInWorkspace<Args extends unknown[]>(work: (workspace: Workspace, ...args: Args) => Promise<void>): this {
    return this.action((...args) => inWorkspace((workspace) => work(workspace, ...(args as Args))));
  }
}

/** Adds one command to the program. */
export type Definition = (program: CliCommand) => Command;
