import { basename } from 'node:path';
import { detect } from '@issueops/extractor';
import { Mining } from '@issueops/store';
import { draftAll, report, type Run } from './run';

export async function mineWithDetectors(run: Run): Promise<void> {
  const { workspace, files, roots, since, dryRun } = run;
  const mining = new Mining(workspace.state);
  for (const [at, path] of files.entries()) {
    run.onProgress?.(at, files.length, basename(path));
    try {
      const cursor = mining.progress(path).detectors;
      const { proposals, end } = detect(path, { cursor, since, roots, secrets: workspace.secrets });
      await draftAll(run, proposals);
      if (!dryRun && !since && end.offset !== cursor?.offset) mining.updateProgress(path, () => ({ detectors: end }));
    } catch (error) {
      report(run, path, error);
    }
  }
}
