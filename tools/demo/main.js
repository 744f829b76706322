// npm start. Plain JavaScript, so that it needs only the runtime packages.
const { join } = require('node:path');
const { styleText } = require('node:util');
const { inScratchRepository } = require('./scratch-repository');
const { withStandInModel } = require('./stand-in-model');

const branch = 'ana/fix-login';

const styled = (style, text) => (process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text);
const heading = (text) => console.log(`\n${styled('bold', text)}`);
const show = (lead, text) => console.log(`\n  ${lead}\n${text.trimEnd().replace(/^/gm, styled('dim', '  │ '))}`);

async function quitAndComeBack({ hook, play }) {
  await hook('SessionStart', 'today', { source: 'startup' });
  play('today', join(__dirname, 'session.jsonl'), 'src/store.ts');
  await hook('SessionEnd', 'today', { reason: 'prompt_input_exit' });

  const { hookSpecificOutput, systemMessage } = await hook('SessionStart', 'tomorrow', { source: 'startup' });
  if (!hookSpecificOutput) throw new Error(`The hook gave no briefing. ${systemMessage ?? ''}`);
  show('When the next session starts, Ana sees:', systemMessage);
  show('And Claude is told:', hookSpecificOutput.additionalContext);
}

async function main() {
  console.log(`\nIn a sample session on branch ${branch}, Ana chooses sessions over JWT and approves a plan.`);
  console.log('Claude does its first step. Then Ana quits, without running any command.');

  heading('1. With the default settings, which call no model');
  await inScratchRepository({ branch }, quitAndComeBack);

  heading('2. With autoCapture: local');
  console.log('   No model runs in this demo: a stand-in server on loopback gives a fixed sample answer.');
  await withStandInModel((variables) =>
    inScratchRepository({ branch, settings: { autoCapture: 'local' }, variables }, quitAndComeBack),
  );

  console.log('\nThose were the real hooks, in scratch repositories that have been removed.');
  console.log("With autoCapture: team and a GitHub remote, the branch's pull request gets the decision and next step.");
}

// Ctrl-C then ends only the running child, whose failure leads to the clean-up.
process.on('SIGINT', () => undefined);
process.stdout.on('error', () => undefined);

main().catch((error) => {
  console.error(`\nThe demo failed. ${error.message}`);
  process.exitCode = 1;
});
