import { CENTS, proposing, QUOTE } from '@issueops/sessions/testing';
import { answerQuestions, bash, type ModelRequest, openSession, startModel, type Turn } from '../../rig';
import { ask } from '../client/skill-reader';
import { useStage, visit } from '../client/stage';
import { POSTGRES, WHY_POSTGRES, withAdrs } from '../hooks/adrs';
import { useMarketplace } from './marketplace';

const stage = useStage();
const { claude } = useMarketplace(stage);

beforeEach(() => claude(stage.repo, 'install', 'issueops', '--marketplace', 'tools/memory'));

it("answers out of the repository's ADRs in the first session after the install, with no command run", async () => {
  const { repo, model, github } = stage;
  withAdrs(repo).commit('Add ADRs');
  const prompt = 'Why did we choose Postgres for the ledger?';
  const { first, told } = await visit(repo, model, { pluginDir: null, prompt });
  expect(first.text).toContain(WHY_POSTGRES);
  expect(first.text).toContain(POSTGRES);
  expect(told).toMatch(/3 ADRs in docs\/adr.*\/issueops:setup/);
  expect(github.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

/** Takes the command from the skill's text, and its arguments from what earlier commands printed. */
const follow =
  (command: string, fill: (request: ModelRequest) => string = () => command): Turn =>
  (request) => {
    const [, program] = new RegExp(`^(node .*cli\\.js") ${command}$`, 'm').exec(request.text)!;
    return bash(`${program} ${fill(request)}`);
  };

it("goes through /issueops:setup to an approved record from a closed issue's thread", async () => {
  const { repo, github } = stage;
  github.addIssue({ number: 7, title: 'Totals are off by a cent', state: 'closed' });
  github.addComment(7, { author: 'bob', body: QUOTE, createdAt: '2021-03-04T10:00:00Z' });
  const model = await startModel({ answer: () => proposing(CENTS) });
  model.push(
    follow('setup --json'),
    ask('What should be mined?', ['Threads', 'Nothing']),
    follow('<command>', ({ text }) => `${/"source": "threads"[^}]*"command": "(.*)"/.exec(text)![1]} --yes`),
    follow('review'),
    ask('Which drafts do you approve?', [CENTS.statement, 'None']),
    follow('publish <id> <id>', ({ text }) => `publish ${/, id (\S+)\)/.exec(text)![1]}`),
  );
  const answers = ['Threads', CENTS.statement];
  const session = openSession(repo, model, {
    pluginDir: null,
    args: ['--permission-mode', 'default'],
    onPermission(request) {
      if (request.tool_name !== 'AskUserQuestion') return { behavior: 'deny', message: 'A permission prompt.' };
      expect(github.comments(7)).toHaveLength(1);
      return answerQuestions(request, answers.shift()!);
    },
  });
  await session.send('/issueops:setup');
  await session.end();
  await repo.settled();
  await model.close();

  expect(session.permissionRequests.map(({ tool_name }) => tool_name)).toEqual(['AskUserQuestion', 'AskUserQuestion']);
  expect(github.comments(7)[1]?.body).toContain(CENTS.statement);
  const teammate = repo.clone();
  await teammate.cli(['sync']);
  expect((await teammate.cli(['search', 'money'])).stdout).toContain('7/integer-cents');
});
