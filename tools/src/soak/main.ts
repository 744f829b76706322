// npm run soak [-- --records N --seed S]
import { Command } from 'commander';
import { parseCount } from '../rig';
import { soak, type SoakOptions } from './soak';

async function run(options: SoakOptions): Promise<void> {
  console.error(`Writing ${options.records} records with seed ${options.seed}…`);
  const began = Date.now();
  const result = await soak(options);
  const rows: [string, number][] = [
    ['written', result.written],
    ['acknowledged', result.acknowledged],
    ['on GitHub', result.onGitHub],
    ['processes', result.processes],
    ['kills', result.kills],
    ...Object.entries(result.changes).map(([kind, count]): [string, number] => [`change: ${kind}`, count]),
    ['issues transferred', result.transferred],
    ['briefings checked', result.briefings],
    ['sessions of a fresh clone', result.freshSessions],
    ...Object.entries(result.faults).map(([kind, count]): [string, number] => [`fault: ${kind}`, count]),
    ['late copies removed', result.copiesRemoved],
    ['duplicates', result.duplicates],
    ['lost', result.lost],
    ['ended, shown as current', result.revived],
    ['seconds', Math.round((Date.now() - began) / 1000)],
  ];
  for (const [name, count] of rows) console.log(name.padEnd(28) + String(count).padStart(6));
  for (const violation of result.violations) console.error(`Violation: ${violation}`);
  if (result.violations.length) process.exitCode = 1;
}

void new Command('npm run soak --')
  .description('Write and change records while a fake GitHub fails and processes are killed, then check the result.')
  .option('--records <count>', 'how many records to write', parseCount, 1000)
  .option('--seed <number>', 'decides the records, the kills and the faults', parseCount, 1)
  .action(run)
  .parseAsync();
