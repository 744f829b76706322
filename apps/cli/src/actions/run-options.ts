import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RunOptions } from '@issueops/ci';
import { input } from './step';

/** The runner empties its temporary folder when the job ends. */
export const runOptions = (): RunOptions => ({
  env: process.env,
  token: input('token'),
  issue: input('issue'),
  scratch: mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'issueops-')),
});
