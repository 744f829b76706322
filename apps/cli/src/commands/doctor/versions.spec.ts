import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE_BINARY, type Checkout } from '@issueops/rig';
import { closeScenes, startScene } from '@issueops/scene';
import { diagnose } from './diagnose';
import { nodeVerdict } from './versions';

afterEach(closeScenes);

const claudeIn = (repo: Checkout): string => join(repo.env.PATH!, 'claude');

async function aboutClient(repo: Checkout): Promise<string> {
  const { status, detail } = (await diagnose(repo.path, repo.env)).findLast(({ check }) => check === 'versions')!;
  return `${status}: ${detail}`;
}

describe('doctor', () => {
  it('gives the least version of the client, with or without one on the PATH', async () => {
    const { repo } = await startScene();
    expect(await aboutClient(repo)).toMatch(/^ok: No claude .* 2\.1\.169 or later/);
    symlinkSync(CLAUDE_BINARY, claudeIn(repo));
    expect(await aboutClient(repo)).toMatch(/^ok: Claude Code \d+\.\d+\.\d+\. .* 2\.1\.169 or later/);
  });

  it.each([
    ['2.1.99', /^warning: .* for the hooks.*claude update/],
    ['2.1.168', /^warning: .* for the claude back end/],
    ['2.1.169', /^ok/],
    ['2.10.0', /^ok/],
  ])('says what a client of version %s lacks', async (version, expected) => {
    const { repo } = await startScene();
    chmodSync(repo.write(claudeIn(repo), `#!/bin/sh\necho '${version} (Claude Code)'\n`), 0o755);
    expect(await aboutClient(repo)).toMatch(expected);
  });

  it('fails a Node that cannot load our packages', () => {
    const versions = ['18.20.8', '20.9.0', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
    expect(versions.filter((each) => nodeVerdict(each).status === 'ok')).toEqual(['20.19.0', '22.12.0', '24.0.0']);
  });
});
