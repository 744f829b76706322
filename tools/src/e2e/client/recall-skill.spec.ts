import { bash, openSession, type Turn } from '../../rig';
import { DECISION, DECISION_COMMENT, useStage } from './stage';

const stage = useStage();

/** Runs a command as the skill's text in the request spells it. */
const follow =
  (command: string, words: string): Turn =>
  ({ text }) =>
    bash(`${new RegExp(`^node .*cli\\.js" ${command}`, 'm').exec(text)![0]} ${words}`);

test('/issueops:recall finds a decision of a closed issue and its link, with no permission prompt', async () => {
  const { repo, github, model } = stage;
  github.addIssue({ number: 7, title: 'Logins', state: 'closed' });
  github.addComment(7, { body: DECISION_COMMENT, author: 'alice' });
  expect((await repo.cli(['search', 'revoke'])).stderr).toContain('issueops sync');
  await repo.cli(['sync']);

  model.push(follow('search', "'revoke login'"), follow('show', `7/${DECISION.slug}`));
  const session = openSession(repo, model, {
    args: ['--permission-mode', 'default'],
    onPermission: () => ({ behavior: 'deny', message: 'The skill raised a permission prompt.' }),
  });
  await session.send('/issueops:recall how do we throw someone out?');
  await session.end();

  const [, found, shown] = model.requests.filter(({ kind }) => kind === 'main').map(({ toolResult }) => toolResult);
  expect(session.permissionRequests).toEqual([]);
  expect(found).toContain(`7/${DECISION.slug}`);
  expect(shown).toContain(DECISION.why);
  expect(shown).toContain('/issues/7#issuecomment-');
});
