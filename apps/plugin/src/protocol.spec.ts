import { parsePayload, sharesWork } from './protocol';

const after = (command: string) =>
  parsePayload(
    JSON.stringify({
      hook_event_name: 'PostToolUse',
      session_id: 'a',
      tool_name: 'PowerShell',
      tool_input: { command },
      tool_response: { stdout: 'Error: connect ECONNREFUSED' },
    }),
  );

it.each([
  ['git.exe push', true],
  ['& "C:\\Program Files\\Git\\cmd\\git.exe" -C ..\\shop push', true],
  ["git commit -m 'Fix it'; if ($?) { Git push }", true],
  ["$url = & 'gh.exe' pr create --fill", true],
  ['gh.exe pr list; git stash push', false],
])('knows whether PowerShell shares the work with %s', (command, shares) => {
  expect(sharesWork(after(command))).toBe(shares);
});

it('looks for errors in a log that PowerShell prints, and not in source code', () => {
  expect(after('Get-Content src\\db.ts').output).toBeNull();
  expect(after('Get-Content logs\\today').output).toContain('ECONNREFUSED');
});
