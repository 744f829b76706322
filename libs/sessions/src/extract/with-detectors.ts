import { basename } from 'node:path';
import { detect } from '@issueops/extractor';
import { Mining } from '@issueops/store';
import { Bookmark } from './bookmark';
import { draftAll, readFrom, report, type Run } from './run';

export async function mineWithDetectors(run: Run): Promise<void> {
  const { workspace, files, since, dryRun } = run;
  const mining = new Mining(workspace.state);
  for (const [at, path] of files.entries()) {
    run.onProgress?.(at, files.length, basename(path));
    try {
      const bookmark = new Bookmark(mining, path, 'detectors');
      const { proposals, end } = readFrom(run, path, bookmark.cursor, (options) => detect(path, options));
      await draftAll(run, path, proposals);
      if (!dryRun && !since) bookmark.moveTo(end);
    } catch (error) {
      report(run, path, error);
    }
  }
}
