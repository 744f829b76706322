#!/usr/bin/env node
import { redact } from '@issueops/records';
import { enableCompileCache, errorMessage } from '@issueops/workspace';

// `issueops list | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

enableCompileCache();
// Loaded late, so that a missing package is reported with its fix.
import('./program')
  .then(({ run }) => run(process.argv))
  .catch((error: unknown) => {
    process.stderr.write(`issueops: ${redact(errorMessage(error))}\n`);
    process.exitCode = 1;
  });
