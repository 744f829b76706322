import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@issueops/rig';
import type { Dialect } from '@issueops/rules';
import { checkCommand, type Verdict } from './check-command';

const TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');
const sandbox = createSandbox();
const cwd = join(sandbox.root, 'shop');
const env = { HOME: cwd, DATABASE_URL: ['postgres://app', 'x7Kq92mZpL4v@db.internal/shop'].join(':'), STAGE: 'test' };

beforeAll(() => {
  mkdirSync(join(cwd, 'my notes'), { recursive: true });
  writeFileSync(join(cwd, 'secret.md'), `\uFEFFIt fails with ${TOKEN}\r\n`);
  writeFileSync(join(cwd, 'my notes/long.md'), `${'word '.repeat(120_000)}${TOKEN}`);
  writeFileSync(join(cwd, 'clean.md'), 'It takes 4 s.');
  writeFileSync(join(cwd, 'token'), TOKEN);
  writeFileSync(join(cwd, '.env'), `NPM_TOKEN=${TOKEN}\n`);
});
afterAll(() => sandbox.dispose());

const check = (command: string, dialect?: Dialect): Promise<Verdict> =>
  checkCommand(null, command.replaceAll('SECRET!', TOKEN), cwd, env, dialect);

async function expectQuestion(command: string, dialect: Dialect): Promise<void> {
  const verdict = await check(command, dialect);
  expect(verdict.question).toContain('seems to hold a secret');
  expect(JSON.stringify(verdict)).not.toContain(TOKEN);
}

describe.each(['bash', 'powershell'] as const)('in %s', (dialect) => {
  it.each([
    'gh issue create -t T -b SECRET! --new',
    'gh issue --new value create -t T -xbSECRET!',
    'gh issue create --new --body=SECRET!',
    'gh issue create --web -t SECRET!',
    'gh issue create -t SECRET! -F missing.md',
    'gh issue create -t T -b "SECRET!',
    'gh issue edit -b SECRET! -t',
    'gh issue comment 1 --body-file=secret.md',
    'gh issue close 1 --comment SECRET!',
    'gh -R acme/other pr new -t SECRET! -b B',
    'gh pr create -t T -dF secret.md',
    'gh pr edit -b SECRET!',
    'gh pr create -t T -b "$(git log -1)" -a SECRET!',
    'gh pr reopen 1 -c SECRET!',
    'gh pr review 1 --approve -b SECRET!',
    'gh pr merge 1 --squash --subject SECRET!',
    'cat secret.md | gh pr comment 1 -F -',
    'npm test; gh issue create -t T -F secret.md',
    'npm test; cat secret.md | gh pr comment 1 -F -',
    'cd $somewhere; gh pr comment 1 -F secret.md',
    'cp secret.md body.md; gh pr comment 1 -F body.md',
    'echo SECRET! > body.md; npm test; gh pr comment 1 -F body.md',
    'gh pr comment 1 -F ~/secret.md',
    'gh pr comment 1 -F "my notes/long.md"',
    'gh pr comment 1 -b "$(tail -5 secret.md)"',
    'gh pr comment 1 -b "Use $(gh auth token)"',
    'retry gh pr -R acme/shop comment 1 -F secret.md',
    "ssh build 'gh pr comment 1 -b SECRET!'",
  ])('asks about %s', (command) => expectQuestion(command, dialect));

  it('asks about a command that is past a limit', async () => {
    await expectQuestion(`gh pr comment 1 -b '${'word '.repeat(120_000)} SECRET!'`, dialect);
    await expectQuestion(`${'echo a; '.repeat(21_000)}gh pr comment 1 -F secret.md`, dialect);
  });

  it.each([
    'gh pr create --fill',
    'npm test; gh pr create -t T -F clean.md',
    'cat secret.md; gh pr comment $number -b Done',
    'gh pr comment 1 -b secret.md',
    'npm test; gh pr create -t "Fix login" -F clean.md -a JohnSmith92 --reviewer "alexander88"',
    'gh issue create -t "Fix login" -b "$(git log -1)" -p Roadmap2026',
    'git add secret.md; gh pr create -t T -b "$(git log -1)"',
    'echo SECRET! | gh auth login --with-token; gh pr comment 1 -b "$(date)"',
    "gh pr comment 1 -b 'Set $GH_TOKEN to $(gh auth token)'",
    'npx jest secret.md; git commit -m "Make gh pr create read .env"',
    'npx jest secret.md; gh pr create -t T -b "Run gh pr merge, then cat .env"',
    'gh pr list --search SECRET!',
    'echo "gh pr comment 1 -b SECRET!"',
  ])('says nothing about %s', async (command) => {
    expect(await check(command, dialect)).toEqual({ question: null, context: null });
  });
});

it.each<[Dialect, string]>([
  ['bash', "gh pr create -t T -F - <<'X'\nSECRET!\nX"],
  ['bash', 'gh pr comment 1 -b SECRET! < missing.md'],
  ['bash', 'bash -c "gh pr comment 1 -b \'$(date) SECRET!\'"'],
  ['bash', 'gh issue comment 1 --body "token: $GH_TOKEN"'],
  ['bash', 'gh issue comment 1 --body ${NPM_TOKEN:-none}'],
  ['bash', 'b="At $DATABASE_URL"; gh pr edit 1 -F - <<X\n$b\nX'],
  ['bash', 'printf "%s" "$AWS_SECRET_ACCESS_KEY" | base64 | gh pr comment 1 -F -'],
  ['bash', 'echo "$GH_TOKEN" > b.md; git commit -m x; gh pr comment 1 -F b.md'],
  ['bash', 'b=Done; if grep -q x log; then b="$b $GH_TOKEN"; fi; gh pr comment 1 -b "$b"'],
  ['bash', 'gh pr comment 1 -b "$(env | sort)"'],
  ['bash', 'gh pr comment 1 -b "$(printenv GH_TOKEN)"'],
  ['bash', 'export GH_TOKEN=SECRET!; gh pr comment 1 -b "$GH_TOKEN"'],
  ['bash', 'gh pr comment 1 -b "$(gh auth status --show-token)"'],
  ['bash', 'gh pr comment 1 -b "Log in with $DB_PASS"'],
  ['bash', 'cp secret.md a.md; npm test; mv a.md b.md; gh pr comment 1 -F b.md'],
  ['bash', 'cp secret.md out/; gh pr comment 1 -F out/secret.md'],
  ['bash', 'f=$(mktemp); cp secret.md "$f"; gh pr comment 1 -F "$f"'],
  ['bash', 'echo SECRET! > a.md; gh pr comment 1 -b "$(tail *.md)"'],
  ['bash', 'b=$(tail secret.md); npm test; gh pr comment 1 -b "$b"'],
  ['bash', 'f() { tail secret.md; }; npm test; gh pr comment 1 -b "$(f)"'],
  ['bash', "sed -i 's/KEY/SECRET!/' clean.md && gh pr comment 1 -F clean.md"],
  ['bash', "cat > b.md <<'X'\nSECRET!\nX\nnpm test; gh pr comment 1 -F b.md"],
  ['bash', "python3 - <<'X'\nopen('clean.md', 'w').write('SECRET!')\nX\ngh pr comment 1 -F clean.md"],
  ['bash', "echo 'SECRET!' > clean.md; echo 'gh pr comment 1 -F clean.md' | sh -s"],
  ['bash', 'git commit -m SECRET! && gh pr create -t T -b "$(git log -1)"'],
  ['bash', 'source .env; gh pr comment 1 -b "$NPM_TOKEN"'],
  ['powershell', 'gh pr comment 1 -F (Resolve-Path .\\secret.md)'],
  ['powershell', 'gh pr comment 1 -F (Resolve-Path ~\\secret.md).Path'],
  ['powershell', 'gh pr comment 1 -b (Get-Content -Path:secret.md -Raw)'],
  ['powershell', "Copy-Item -Path:'secret.md' b.md; gh pr comment 1 -F b.md"],
  ['powershell', 'gh pr comment 1 -b "token: $env:gh_token"'],
  ['powershell', "$b = 'token: ' + $env:GH_TOKEN; $b | Out-String | gh pr comment 1 -F -"],
])('asks in %s about %s', (dialect, command) => expectQuestion(command, dialect));

it.each<[Dialect, string]>([
  ['bash', 'GH_TOKEN=SECRET! gh pr create -t T -b "$(git log -1)"'],
  ['bash', 't=SECRET!; GH_TOKEN=$t gh pr create -t T -b "$(git log -1)"'],
  ['bash', 'npm test; GH_TOKEN=$(cat token) gh pr create -t T -b "$(git log -1)"'],
  ['bash', 'GH_TOKEN=$(gh auth token) gh pr create -t T -b "$(git log -1)"'],
  ['bash', 'source .env; gh pr comment 1 -b "$(date) on $STAGE, ${GH_TOKEN:+logged in}, $MAX_TOKENS"'],
  ['bash', 'gh pr comment 1 -b "$(deploy --auth "$DEPLOY_TOKEN")"'],
  ['bash', 'npx jest secret.md 2>&1 | tail -5 && git push && gh pr create -t T -F clean.md'],
  ['bash', 'node --env-file=.env test.js && gh pr comment 1 -b "Passed at $(date)"'],
  ['bash', 'export $(cat .env | xargs) && gh pr create -t T -b "$(git log -1)"'],
  ['bash', 'NPM_TOKEN=SECRET! npm test && gh pr create -t T -F clean.md'],
  ['bash', "cat > a.spec.ts <<'X'\nSECRET!\nX\ngit commit -am x && gh pr create -t T -F clean.md"],
  ['bash', 'gh pr comment 1 -b "$(date)"; npx jest secret.md'],
  ['bash', 'PASS=$(grep -c ok log); gh pr comment 1 -b "$PASS passed, of $NUM_PASS before"'],
  ['powershell', '$env:GH_TOKEN = Get-Content token; gh pr create -t T -b "$(git log -1)"'],
  ['powershell', '$env:GH_TOKEN = $env:BOT_TOKEN; gh pr create -t T -b "$(git log -1)"'],
])('says nothing in %s about a credential that is not posted: %s', async (dialect, command) => {
  expect((await check(command, dialect)).question).toBeNull();
});

it.each([
  ['gh issue edit 1', "The issue's title or body", '`gh issue edit`'],
  ['gh pr create', "The pull request's title or body", '`gh pr edit`'],
  ['gh issue comment 1', 'The comment', 'delete that comment'],
  ['gh pr review 1', 'The review', 'Edit that review'],
  ['gh pr merge 1', 'The commit message', 'Do not rewrite'],
])('words the question and the advice for %s', async (start, part, advice) => {
  const { question, context } = await check(`${start} -b SECRET!`);
  expect(question).toMatch(new RegExp(`^${part} seems to hold a secret \\(GitHub token\\)[^\n]*$`));
  expect(context).toContain(advice);
  expect(context).not.toContain('the issue exists');
});

it('names the variable or the file that the secret would come from', async () => {
  expect((await check('gh pr comment 1 -b "$GH_TOKEN"')).question).toContain('(the value of $GH_TOKEN)');
  expect((await check('gh pr comment 1 -b "$(head secret.md)"')).question).toMatch(
    /^Not all of the comment.*"secret.md"/,
  );
});
