import { actionCommand } from './commands/action';
import { briefCommand } from './commands/brief';
import { captureCommand } from './commands/capture';
import { decideCommand } from './commands/decide';
import { doctorCommand } from './commands/doctor/doctor';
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
import { showCommand } from './commands/show';
import { syncCommand } from './commands/sync';
import { useCommand } from './commands/use';
import { whyCommand } from './commands/why';
import { runProgram } from './program';

export function run(argv: string[]): Promise<void> {
  return runProgram(
    {
      'Read records': [briefCommand, listCommand, showCommand, searchCommand, whyCommand],
      'Write records': [decideCommand, noteCommand, retireCommand, linkCommand, captureCommand],
      'Find and approve drafts': [extractCommand, reviewCommand, publishCommand],
      'Exchange records': [syncCommand, importCommand, exportCommand, mcpCommand],
      'Set up and check': [useCommand, initCommand, lintCommand, doctorCommand, actionCommand],
    },
    argv,
  );
}
