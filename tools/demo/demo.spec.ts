import { readdirSync } from 'node:fs';
import { createSandbox, startGitHub, WORKSPACE_ROOT } from '@issueops/rig';

test("npm start prints the next session's briefing and mined drafts, uses nothing of the caller's and leaves nothing behind", async () => {
  const sandbox = createSandbox();
  const github = await startGitHub();
  try {
    const caller = sandbox.repo({ env: { ...github.env(), GH_REPO: 'acme/shop', ISSUEOPS_DISABLE: '1' } });
    // --ignore-scripts skips `prestart`, which must not reinstall packages under the other tests.
    const { code, stdout, stderr } = await caller.run('npm', ['start', '--silent', '--ignore-scripts'], {
      cwd: WORKSPACE_ROOT,
      env: { NODE_DISABLE_COMPILE_CACHE: '1' },
    });
    await sandbox.settled();

    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    const briefing = [...stdout.matchAll(/^ {2}│ (.*)$/gm)].map(([, line]) => line).join('\n');
    expect(briefing).toContain('Keep logins in server-side sessions.');
    expect(briefing).toContain('Support must be able to revoke a login at once.');
    expect(briefing).toContain('cannot be revoked before it expires');
    expect(briefing).toContain('Add the logout route.');
    const mined = stdout.slice(stdout.indexOf('$ issueops extract'));
    expect(mined).toContain('Keep a hash of each reset token in the database');
    expect(mined).toContain('Never write a token to the log.');
    expect(mined).not.toContain('two-factor');
    expect(github.requests).toEqual([]);
    expect(readdirSync(sandbox.env.TMPDIR!)).toEqual([]);
    expect(readdirSync(sandbox.home)).not.toContain('.claude');
  } finally {
    await github.close();
    await sandbox.dispose();
  }
});
