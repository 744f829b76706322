import { action } from '../commands/action';
import { brief } from '../commands/brief';
import { capture } from '../commands/capture';
import { decide } from '../commands/decide';
import { doctor } from '../commands/doctor';
import { exportCommand } from '../commands/export';
import { extract } from '../commands/extract';
import { importCommand } from '../commands/import';
import { init } from '../commands/init';
import { lint } from '../commands/lint';
import { link } from '../commands/link';
import { list } from '../commands/list';
import { mcp } from '../commands/mcp';
import { note } from '../commands/note';
import { publish } from '../commands/publish';
import { retire } from '../commands/retire';
import { review } from '../commands/review';
import { search } from '../commands/search';
import { show } from '../commands/show';
import { sync } from '../commands/sync';
import { use } from '../commands/use';
import { why } from '../commands/why';
import { runProgram } from '../program';

export function run(argv: string[]): Promise<void> {
  return runProgram(
    {
      'Read records': [brief, list, show, search, why],
      'Write records': [decide, note, retire, link, capture],
      'Find and approve drafts': [extract, review, publish],
      'Exchange records': [sync, importCommand, exportCommand, mcp],
      'Set up and check': [use, init, lint, doctor, action],
    },
    argv,
  );
}
