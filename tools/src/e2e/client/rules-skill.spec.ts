import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { bash, openSession, type Turn } from '../../rig';
import { exampleInput, prepare, submit } from './skill-reader';
import { useStage } from './stage';

const stage = useStage();

/** Runs the whole shell block of the skill's text that holds these words. */
const follow =
  (words: string): Turn =>
  ({ text }) =>
    bash([...text.matchAll(/^```sh\n(.*?)\n```$/gms)].find(([block]) => block.includes(words))![1]!);

test('/issueops:rules drafts rules and tries them, with no permission prompt', async () => {
  const { repo, github, model } = stage;
  github.labels.push('bug', 'enhancement');

  model.push(
    follow(' init'),
    prepare,
    (request) => submit(request, exampleInput(request)),
    follow('lint --all'),
    follow('lint 132'),
  );
  const session = openSession(repo, model, {
    args: ['--permission-mode', 'default'],
    onPermission: () => ({ behavior: 'deny', message: 'The skill raised a permission prompt.' }),
  });
  await session.send('/issueops:rules every issue says what kind it is');
  await session.end();

  const [, drafted, , tried, all, one] = model.requests
    .filter(({ kind }) => kind === 'main')
    .map(({ toolResult }) => toolResult);
  expect(session.permissionRequests).toEqual([]);
  expect(drafted).toContain('Wrote .claude-issueops/issue-rules.yaml');
  expect(existsSync(join(repo.path, '.github/workflows'))).toBe(false);
  expect(tried).toContain('Checked 2 issues: 0 errors, 1 warning.');
  for (const found of [all, one]) expect(found).toMatch(/#132 .*\n +warning kind-label/);
});
