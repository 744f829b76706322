import { Command, CommanderError } from 'commander';
import { explain, UsageError } from '@issueops/workspace';
import { remark } from './output';

declare const ISSUEOPS_VERSION: string;

/** Adds one command to the program. */
export type Definition = (program: Command) => Command;

export const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

const withHint = (error: string): string =>
  /too many arguments.*Expected [1-9]/.test(error) ? `${error}Put quotes around any text that has spaces.\n` : error;

/** The one place where errors become exit codes. */
function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  remark(`issueops: ${explain(error)}`);
  return error instanceof UsageError ? 2 : 1;
}

export async function runProgram(groups: Record<string, Definition[]>, argv: string[]): Promise<void> {
  // Commander would take the start of a text such as "-Verbose is the default" for -V, and record nothing.
  const versionFlags = argv.some((word) => /^-V./.test(word)) ? '--version' : '-V, --version';
  const program = new Command('issueops')
    .description("Makes the GitHub issue Claude Code's memory.")
    .version(ISSUEOPS_VERSION, versionFlags)
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(withHint(text)) })
    .showHelpAfterError('Add --help for the options and examples.')
    .addHelpText('after', '\nExit codes: 0 done or queued, 1 failed, 2 wrong usage or configuration.')
    .hook('preAction', (root, command) => void command.setOptionValue('json', root.opts().json))
    .exitOverride();
  for (const [heading, definitions] of Object.entries(groups)) {
    program.commandsGroup(`${heading}:`);
    for (const define of definitions) define(program);
  }
  program.helpCommand('help [command]', "show a command's options and examples");
  try {
    await program.parseAsync(argv);
  } catch (error) {
    process.exitCode = exitCodeOf(error);
  }
}
