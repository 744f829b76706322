import { adrFiles, areAdrsIndexed, unsavedAdrIndexes } from '@issueops/record-log';
import { type Call, orReport, startBackground, workspaceFor } from './call';

/** About a second's work. */
const MAX_BYTES = 1.5 * 2 ** 20;

/** Has the ADRs read again if they have changed: at once, or in the background if the user would wait too long. */
export async function refreshAdrs(call: Call): Promise<void> {
  await orReport(call, async () => {
    if (areAdrsIndexed(call.project)) return;
    if (adrFiles(call.project).bytes > MAX_BYTES) startBackground(call, 'adrs');
    else await (await import('./work')).indexAdrs(workspaceFor(call), unsavedAdrIndexes);
  });
}
