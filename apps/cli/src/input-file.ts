// A skill has Claude write its JSON to a file, since every shell quotes differently and the client asks the user about
// a long command. The skills' `allowed-tools` grant writing to a file of this name.
import { mkdtempSync, realpathSync, rmdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const OURS = /[\\/]issueops-input-\w{6}[\\/]issueops-input\.json$/;

/** A path in a new private folder, spelled so that bash, PowerShell and JSON all take it. Null if none can be made. */
export function newInputFile(): string | null {
  try {
    // The client asks about a path with a short Windows name, such as RUNNER~1.
    const path = join(realpathSync.native(mkdtempSync(join(tmpdir(), 'issueops-input-'))), 'issueops-input.json');
    return process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
  } catch {
    return null;
  }
}

/** Removes a file that `newInputFile` named, since nothing in it is masked. Any other file is the user's. */
export function removeInputFile(path = ''): void {
  if (!OURS.test(path)) return;
  try {
    rmSync(path);
    rmdirSync(dirname(path));
  } catch {
    // It is in the temporary folder, which the system clears.
  }
}
