// Runs before every test file, so that code under test never sees the developer's home folder or credentials.
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const KEPT = new Set([
  'PATH',
  'TMPDIR',
  'SystemRoot',
  'JEST_WORKER_ID',
  'NODE_ENV',
  'ISSUEOPS_TEST_BROWSER',
  'ISSUEOPS_TEST_PWSH',
]);

for (const name of Object.keys(process.env)) if (!KEPT.has(name)) Reflect.deleteProperty(process.env, name);
process.env.HOME = join(tmpdir(), `issueops-no-home-${process.pid}`);
