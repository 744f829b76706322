import { errorMessage, UsageError } from '@issueops/workspace';
import { CommanderError } from 'commander';
import { CliCommand, type Definition } from './command';
import { actionCommand } from './commands/action';
import { briefCommand } from './commands/brief';
import { captureCommand } from './commands/capture';
import { checkCommand } from './commands/check';
import { decideCommand } from './commands/decide';
import { doctorCommand } from './commands/doctor/doctor';
import { editCommand } from './commands/edit';
import { exportCommand } from './commands/export/export';
import { extractCommand } from './commands/extract';
import { importCommand } from './commands/import/import';
import { initCommand } from './commands/init/init';
import { linkCommand } from './commands/link';
import { lintCommand } from './commands/lint';
import { listCommand } from './commands/list';
import { mcpCommand } from './commands/mcp';
import { noteCommand } from './commands/note';
import { publishCommand } from './commands/publish';
import { retireCommand } from './commands/retire';
import { reviewCommand } from './commands/review';
import { searchCommand } from './commands/search';
import { setupCommand } from './commands/setup/setup';
import { showCommand } from './commands/show';
import { syncCommand } from './commands/sync';
import { uninstallCommand } from './commands/uninstall/uninstall';
import { useCommand } from './commands/use';
import { whyCommand } from './commands/why';
import { remark } from './output';

declare const ISSUEOPS_VERSION: string;

const GROUPS: Record<string, Definition[]> = {
  'Read records': [briefCommand, listCommand, showCommand, searchCommand, whyCommand],
  'Write records': [decideCommand, noteCommand, editCommand, retireCommand, linkCommand, captureCommand],
  'Find and approve drafts': [extractCommand, reviewCommand, publishCommand],
  'Exchange records': [syncCommand, importCommand, exportCommand, mcpCommand],
  'Set up and check': [
    setupCommand,
    useCommand,
    initCommand,
    checkCommand,
    lintCommand,
    doctorCommand,
    uninstallCommand,
    actionCommand,
  ],
};

const withHint = (error: string): string =>
  /too many arguments.*Expected [1-9]/.test(error) ? `${error}Put quotes around any text that has spaces.\n` : error;

/** The one place where errors become exit codes. */
function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  remark(`issueops: ${errorMessage(error)}`);
  return error instanceof UsageError ? 2 : 1;
}

export async function run(argv: string[]): Promise<void> {
  // Commander would take the start of a text such as "-Verbose is the default" for -V, and record nothing.
  const versionFlags = argv.some((word) => /^-V./.test(word)) ? '--version' : '-V, --version';
  const program = new CliCommand('issueops')
    .description("Makes the GitHub issue Claude Code's memory.")
    .version(ISSUEOPS_VERSION, versionFlags)
    .option('--json', 'print JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(withHint(text)) })
    .showHelpAfterError('Add --help for the options and examples.')
    .addHelpText('after', '\nExit codes: 0 done or queued, 1 failed, 2 wrong usage or configuration.')
    .hook('preAction', (root, command) => void command.setOptionValue('json', root.opts().json))
    .exitOverride();
  for (const [heading, definitions] of Object.entries(GROUPS)) {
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
