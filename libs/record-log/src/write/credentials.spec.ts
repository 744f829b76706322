import { at, closeScenes, SESSIONS, startScene } from '@issueops/scene';
import { record } from './record';

afterEach(closeScenes);

/** It has no known shape, so only the variable that holds it tells that it is a secret. */
const IN_USE = 'plum-' + 'orchard-lantern';

it.each(['GH_ENTERPRISE_TOKEN', 'GITHUB_TOKEN', 'ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'])(
  'the value of %s is masked in a record that is posted',
  async (variable) => {
    const { github, repo } = await startScene();
    await record(at(repo, { [variable]: IN_USE }), { ...SESSIONS, why: `It worked with ${IN_USE} today.` }, {});
    expect(github.comments()).toMatchObject([{ body: expect.stringContaining('It worked with') }]);
    expect(JSON.stringify(github.requests)).not.toContain(IN_USE);
  },
);
