// npm run bench [-- name-filter] [--json] [--pairs N]
import { Command } from 'commander';
import { cpus, loadavg } from 'node:os';
import { parseCount } from '../rig';
import { CASES } from './cases';
import { type Result, runCase } from './run-case';
import { SCENARIOS, type ScenarioResult } from './scenarios';
import { byStage, onStage } from './stage';
import { tables } from './table';

async function bench(words: string[], options: { json?: boolean; pairs?: number }): Promise<void> {
  const filter = words.join(' ').toLowerCase();
  const isWanted = ({ name }: { name: string }): boolean => name.toLowerCase().includes(filter);
  const [cases, wanted] = [CASES.filter(isWanted), SCENARIOS.filter(isWanted)];
  if (!cases.length && !wanted.length)
    program.error(
      `No case's name contains "${filter}". The cases:\n${[...CASES, ...SCENARIOS].map(({ name }) => name).join('\n')}`,
    );

  const processors = cpus();
  const machine = `Node ${process.version}, ${process.platform}, ${processors.length} cores of ${processors[0]?.model.trim()}, load ${loadavg()[0]?.toFixed(1)}`;
  const results: Result[] = [];
  for (const group of byStage(cases))
    await onStage(async (stage) => {
      for (const each of group) {
        console.error(`Measuring: ${each.name}`);
        try {
          results.push(await runCase(each, stage, options.pairs));
        } catch (error) {
          console.error(`"${each.name}" has no figure, because it failed:`, error);
          process.exitCode = 1;
        }
      }
    });
  const scenarios: ScenarioResult[] = [];
  for (const each of wanted) {
    console.error(`Measuring: ${each.name}`);
    scenarios.push({ name: each.name, budget: each.budget, ...(await onStage((stage) => each.run(stage))) });
  }
  if ([...results, ...scenarios].some(({ met }) => met === false)) process.exitCode = 1;
  console.log(
    options.json
      ? JSON.stringify({ machine, results, scenarios }, null, 2)
      : `\n${tables(results, scenarios)}\n\n${machine}.`,
  );
}

const program: Command = new Command('npm run bench --')
  .description('Measures CPU against a baseline, in pairs. Exits 1 if a case fails or misses its target.')
  .argument('[filter...]', 'only the cases whose name contains this')
  .option('--json', 'print JSON')
  .option('--pairs <number>', 'how many pairs to measure', parseCount)
  .action(bench);
void program.parseAsync();
