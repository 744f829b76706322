import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Env } from './environment';
import type { Sandbox } from './sandbox';

const found =
  process.env.ISSUEOPS_TEST_PWSH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'pwsh'))
    .find((path) => existsSync(path));

/** Tests that need PowerShell. The rig is also loaded outside Jest, so the caller passes its `describe`. */
export function describeWithPowerShell<Describe>(describe: Describe & { skip: Describe }): Describe {
  if (!found) process.stderr.write('Skipping the tests in PowerShell: install pwsh, or set ISSUEOPS_TEST_PWSH.\n');
  return found ? describe : describe.skip;
}

/** Puts `pwsh` on the sandbox's PATH, and returns the variables that turn on the client's PowerShell tool. */
export function installPowerShell({ root }: Sandbox): Env {
  // Not a link, since some builds start from a script that looks beside itself.
  const script = `#!/bin/sh\nPOWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off exec '${found}' "$@"\n`;
  writeFileSync(join(root, 'bin/pwsh'), script, { mode: 0o755 });
  return { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' };
}
