// npm run growth [-- --floods N --seed S]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { parseCount, seeded } from '@issueops/rig';
import { plainFloods, randomFlood } from './floods';
import { growthOf, isTooSteep } from './measure';
import { READERS } from './readers';

async function run(options: { floods: number; seed: number }): Promise<void> {
  const random = seeded(options.seed);
  const floods = [...plainFloods(), ...Array.from({ length: options.floods }, () => randomFlood(random))];
  const folder = mkdtempSync(join(tmpdir(), 'issueops-growth-'));
  for (const [name, reader] of Object.entries(READERS)) {
    let failures = 0;
    let slowest = { ms: 0, unit: '' };
    for (const flood of floods) {
      try {
        const growth = await growthOf((text) => reader(text, folder), flood);
        if (growth.ms > slowest.ms) slowest = { ms: growth.ms, unit: flood.unit };
        if (isTooSteep(growth)) throw new Error(`${growth.ratio.toFixed(0)} times the CPU, ${growth.ms.toFixed(0)} ms`);
      } catch (error) {
        console.error(`${name} on ${JSON.stringify(flood)}: ${(error as Error).message}`);
        failures++;
        process.exitCode = 1;
      }
    }
    const worst = `of ${JSON.stringify(slowest.unit)}, took ${slowest.ms.toFixed(0)} ms`;
    console.log(`${name}: ${floods.length} floods, ${failures} failed. The slowest, ${worst}.`);
  }
  rmSync(folder, { recursive: true });
}

void new Command('npm run growth --')
  .description('Feed the readers floods of syntax at two lengths. Exits 1 on a crash, or on worse than linear growth.')
  .option('--floods <count>', 'how many random floods to add to the plain ones', parseCount, 500)
  .option('--seed <number>', 'decides the floods', parseCount, 1)
  .action(run)
  .parseAsync();
