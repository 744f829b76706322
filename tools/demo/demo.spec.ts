import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, startGitHub, startModel, WORKSPACE_ROOT } from '@issueops/rig';

const undated = (text: string): string => text.replace(/\d{4}-\d\d-\d\d/g, 'DATE');

/** The blocks of output that the demo sets off with a bar. */
const quotedIn = (stdout: string): string[] =>
  (stdout.match(/(?:^ {2}│ .*\n)+/gm) ?? []).map((block) => block.replace(/^ {2}│ /gm, '').trimEnd());

test("npm start shows what follows a plain exit as the READMEs do, uses nothing of the caller's and leaves nothing behind", async () => {
  const sandbox = createSandbox();
  const [github, model] = await Promise.all([startGitHub(), startModel()]);
  try {
    const env = { ...github.env(), ...model.env, GH_REPO: 'acme/shop', ISSUEOPS_DISABLE: '1' };
    // --ignore-scripts skips `prestart`, which must not reinstall packages under the other tests.
    const { code, stdout, stderr } = await sandbox.repo({ env }).run('npm', ['start', '--silent', '--ignore-scripts'], {
      cwd: WORKSPACE_ROOT,
      env: { NODE_DISABLE_COMPILE_CACHE: '1' },
    });
    await sandbox.settled();

    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const [line, briefing, localLine = '', localBriefing = ''] = quotedIn(stdout);
    expect(line).toMatch(/^issueops: ana\/fix-login\. Last request: Fix the login\..*$/);
    expect(briefing).toMatch(/Add the logout route\.[^]*→ Server-side sessions[^]*The logout route is left\./);
    expect(briefing).not.toContain('unconfirmed');

    expect(stdout).toContain('No model runs in this demo');
    expect(localLine).toMatch(/^issueops: .* Next: add the logout route\.$/);
    expect(localBriefing).toContain('use-sessions (unconfirmed): “Logins are kept in server-side sessions.”');
    for (const name of ['README.md', 'README.ja.md']) {
      const readme = undated(readFileSync(join(WORKSPACE_ROOT, name), 'utf8'));
      for (const sample of [localLine, localBriefing]) expect(readme).toContain(`\n${undated(sample)}\n`);
    }

    expect([github.requests, model.requests]).toEqual([[], []]);
    expect(readdirSync(sandbox.env.TMPDIR!)).toEqual([]);
    expect(readdirSync(sandbox.home)).not.toContain('.claude');
  } finally {
    await Promise.all([github.close(), model.close()]);
    await sandbox.dispose();
  }
});
