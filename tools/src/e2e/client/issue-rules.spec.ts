import { chmodSync, readFileSync } from 'node:fs';
import { bash, openSession, runClaude } from '../../rig';
import { useStage } from './stage';

const stage = useStage();
const BAD = 'gh issue create --title "Cart is slow" --body "It takes 4 s."';

/** A stand-in for gh, which notes what it was asked to do. */
function arrange() {
  const { repo } = stage;
  repo.write(
    '.claude-issueops/issue-rules.yaml',
    'version: 1\nrules:\n  - id: triage\n    require: { labels: { allOf: [needs triage] } }\n',
  );
  const log = repo.write('../gh.log', '');
  repo.write('../bin/gh', `#!/bin/sh\n[ "$1" = auth ] || echo "$*" >> '${log}'\n`);
  chmodSync(`${repo.path}/../bin/gh`, 0o755);
  return { env: { PATH: `${repo.path}/../bin:${repo.env.PATH}` }, ran: () => readFileSync(log, 'utf8') };
}

it('a bad command raises our question, and a good one and an unrelated one raise none', async () => {
  const { env, ran } = arrange();
  stage.model.push(bash(BAD), bash(`${BAD} --label 'needs triage'`), bash('gh pr list'), 'Done.');
  const session = openSession(stage.repo, stage.model, {
    env,
    args: ['--allowedTools', 'Bash(gh *)'],
    onPermission: () => ({ behavior: 'allow' }),
  });
  await session.send('File it.');
  await session.end();

  expect(session.permissionRequests).toMatchObject([
    {
      input: { command: BAD },
      decision_reason: expect.stringMatching(/triage[^]*Corrected command:\ngh issue create .*--label 'needs triage'/),
    },
  ]);
  expect(ran().trim().split('\n')).toHaveLength(3);
  expect(stage.model.requests[1]!.text).toContain('never create it again');
});

it('headless, the refusal gives the model a corrected command, which then runs', async () => {
  const { env, ran } = arrange();
  stage.model.push(bash(BAD), ({ toolResult }) => bash(/Corrected command:\n(.*)/.exec(toolResult)![1]!), 'Done.');
  await runClaude(stage.repo, stage.model, ['-p', 'File it.', '--allowedTools', 'Bash(gh *)'], { env });
  expect(ran()).toMatch(/^issue create .*needs triage.*\n$/);
});
