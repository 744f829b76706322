import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE_BINARY } from '@issueops/rig';
import { at, closeScenes, startScene } from '@issueops/scene';
import { chooseModel } from './choose-model';

afterEach(closeScenes);

const GATEWAY = 'http://127.0.0.1:9';

it.each([
  ["the user's settings", true, undefined, 'claude'],
  ["the user's settings", false, undefined, 'offline'],
  ["the project's settings", true, undefined, 'offline'],
  ["the project's settings", true, GATEWAY, 'api'],
])(
  'with a key, a gateway in %s, a client (%s) and the address %s, auto takes %s',
  async (where, hasClient, url, name) => {
    const { repo } = await startScene();
    if (hasClient) symlinkSync(CLAUDE_BINARY, join(repo.env.PATH!, 'claude'));
    const folder = where.includes('user') ? repo.home : repo.path;
    repo.write(join(folder, '.claude/settings.json'), JSON.stringify({ env: { ANTHROPIC_BASE_URL: GATEWAY } }));
    const workspace = at(repo, { ANTHROPIC_API_KEY: 'scripted', ANTHROPIC_BASE_URL: url });
    expect((await chooseModel(workspace)).name).toBe(name);
  },
);
