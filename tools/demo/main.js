// npm start. Plain JavaScript, so that it needs only the runtime packages.
const { join } = require('node:path');
const { styleText } = require('node:util');
const { inScratchRepository } = require('./scratch-repository');

const BRANCH = 'feat/132-auth';

const styled = (style, text) => (process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text);
const heading = (text) => console.log(`\n${styled('bold', text)}\n`);
const indented = (text, margin) => text.trimEnd().replace(/^/gm, margin);
const quoted = (word) => (/^[\w./-]+$/.test(word) ? word : `"${word}"`);

/** Shows a command as it would be typed, a line for each list of words, and then what it prints. */
function type(repository, ...lines) {
  const command = lines.map((words) => words.map(quoted).join(' ')).join(' \\\n      ');
  console.log(styled('cyan', `  $ issueops ${command}`));
  console.log(indented(repository.cli(lines.flat()), '  '));
}

function recordDecision(repository) {
  heading(`Today, on branch ${BRANCH}, a question is settled.`);
  type(
    repository,
    ['decide', 'use-sessions'],
    ['--what', 'Keep logins in server-side sessions.'],
    ['--why', 'Support must be able to revoke a login at once.'],
    ['--alternative', 'JWT -> cannot be revoked before it expires'],
    ['--consequences', 'Every request reads the session store.'],
  );
  console.log();
  type(repository, ['note', 'task', 'Add the logout route.', '--priority', '1']);
}

function startNextSession(repository) {
  heading('Tomorrow, a new session starts. Before the first prompt, the hook tells Claude:');
  const { hookSpecificOutput, systemMessage } = repository.hook('SessionStart', { source: 'startup' });
  if (!hookSpecificOutput) throw new Error(`The hook gave no briefing. ${systemMessage ?? ''}`);
  console.log(indented(hookSpecificOutput.additionalContext, styled('dim', '  │ ')));
}

function mineTranscript(repository) {
  heading('Last week, nobody wrote anything down. That transcript is mined, here without a model:');
  type(repository, ['extract', '--backend', 'offline', repository.copy(join(__dirname, 'last-week.jsonl'))]);
}

// Ctrl-C then ends only the running child, whose failure leads to the clean-up.
process.on('SIGINT', () => undefined);
process.stdout.on('error', () => undefined);

try {
  inScratchRepository(BRANCH, (repository) => {
    recordDecision(repository);
    startNextSession(repository);
    mineTranscript(repository);
  });
  console.log('\nThat was the real CLI and hook, in a scratch repository that has been removed.');
  console.log('With a GitHub remote, each record is a comment on issue #132, and teammates get the same briefing.');
} catch (error) {
  console.error(`\nThe demo failed. ${error.message}`);
  process.exitCode = 1;
}
