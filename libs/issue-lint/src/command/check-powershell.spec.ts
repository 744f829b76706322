import { closeScenes, startScene } from '@issueops/scene';
import { findProject } from '@issueops/workspace';
import { checkCommand } from './check-command';

const RULES = 'rules: [{ id: triaged, require: { labels: { allOf: [triage] } } }]';
const CREATE = "gh issue create -t 'Cart is slow' -b 'It takes 4 s.'";
const TOKEN = ['ghp', 'a1B2'.repeat(9)].join('_');

afterEach(closeScenes);

async function start() {
  const { repo } = await startScene();
  repo.write('.claude-issueops/issue-rules.yaml', RULES);
  repo.write('notes/body.md', `\uFEFFIt fails with ${TOKEN}\r\n`);
  const project = findProject(repo.path, repo.env);
  const env = { ...repo.env, TEMP: `${repo.path}/notes`, USERPROFILE: repo.path };
  /** Those of the commands whose question matches. */
  return async (commands: string[], pattern = /./): Promise<string[]> => {
    const verdicts = await Promise.all(
      commands.map((each) => checkCommand(project, each, repo.path, env, 'powershell')),
    );
    return commands.filter((_, at) => pattern.test(verdicts[at]!.question ?? ''));
  };
}

it('finds a secret wherever it may reach the issue from, though the command cannot be followed', async () => {
  const leaks = [
    `$b = 'See ' + '${TOKEN}'; gh issue create -t Slow -b $b`,
    `$p = @{ body = '${TOKEN}' }; gh issue create -t Slow -b $p.body`,
    `[IO.File]::WriteAllText("$env:TEMP\\b.md", '${TOKEN}'); gh issue create -t Slow -F "$env:TEMP\\b.md"`,
    'npm test; gh issue create -t Slow -F notes/body.md',
    'Set-Location notes; gh issue edit 132 -b (Get-Content body.md -Tail 5 | Out-String)',
    "$b = [IO.File]::ReadAllText('notes/body.md'); gh issue edit 132 -b $b",
    `${CREATE} -l triage; pwsh -c 'gh issue edit 132 -b ${TOKEN}'`,
    `$b = "It fails with\`n${TOKEN}".Trim(); gh issue edit 132 -b $b`,
    'gh issue edit 132 -F "$env:TEMP/body.md"',
    "$file = Join-Path $env:TEMP 'body.md'; gh issue edit 132 -F $file",
    'gh issue edit 132 -F "$PWD/notes/body.md"',
    'gh issue edit 132 -F $HOME/notes/body.md',
    'Set-Location notes -ErrorAction Stop; gh issue edit 132 -F body.md',
    `gh issue edit 132 -b ${TOKEN} &`,
    `${'('.repeat(5000)}gh issue edit 132 -b ${TOKEN}${')'.repeat(5000)}`,
  ];
  expect(await (await start())(leaks, /hold a secret/)).toEqual(leaks);
});

it('asks nothing about what is unknown, elsewhere, or only the token that gh logs in with', async () => {
  const commands = [
    `${CREATE} @more`,
    `${CREATE} -l $label`,
    `${CREATE} -l "$(Get-Label)"`,
    `${CREATE} -l bug, triage`,
    `${CREATE} -l bug,triage`,
    `$l = 'bug'; if ($new) { $l = 'triage' }; ${CREATE} -l $l`,
    `$env:GH_REPO = 'acme/other'; ${CREATE}`,
    `Set-Location $elsewhere; ${CREATE}`,
    `. .\\enter-other.ps1; ${CREATE}`,
    `function New-It { ${CREATE} }; cd ../other; New-It`,
    `$url = ${CREATE}; gh issue edit $url --add-label triage`,
    `$env:GH_TOKEN = '${TOKEN}'; gh issue create -t Slow -b "$notes" -l triage`,
    `git commit -m "Explain ${CREATE}"`,
  ];
  expect(await (await start())(commands)).toEqual([]);
});

it('holds what is certain to the rules, with either kind of line ending', async () => {
  const commands = [
    CREATE,
    "$b = @'\r\nIt takes 4 s.\r\n'@\r\ngh issue create `\r\n  -t Slow `\r\n  -b $b\r\n",
    'git push && & "C:\\Program Files\\GitHub CLI\\gh.exe" issue create -t Slow -b "$notes" -l bug,ui',
    `Push-Location .\\notes; if ($?) { ${CREATE} }`,
  ];
  expect(await (await start())(commands, /triaged[^]*Corrected command:\n[^]* --label triage/)).toEqual(commands);
});
