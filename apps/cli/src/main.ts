#!/usr/bin/env node
import { redact } from '@issueops/records';
import { explain } from '@issueops/workspace';

// `issueops list | head` closes the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

// Loaded late, so that a missing package is reported with its mend. Looking up has a small bundle, to start fast.
const isLookUp = ['search', 'why'].includes(process.argv.slice(2).find((word) => word !== '--json') ?? '');
(isLookUp ? import('./bundles/look-up') : import('./bundles/commands'))
  .then(({ run }) => run(process.argv))
  .catch((error: unknown) => {
    process.stderr.write(`issueops: ${redact(explain(error))}\n`);
    process.exitCode = 1;
  });
