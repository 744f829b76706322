import { parseArgs } from 'node:util';
import { z } from 'zod';
import { mineHistory } from './mine-history';

const USAGE = 'Usage: npm run thread-history -- [--threads 5000] [--backend batch|api] [--signal SIGKILL|SIGTERM]';
const TRIAL = z.object({
  threads: z.coerce.number().int().min(20).default(5000),
  backend: z.enum(['batch', 'api']).default('batch'),
  signal: z.enum(['SIGKILL', 'SIGTERM']).default('SIGKILL'),
});

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const trial = TRIAL.safeParse(parseArgs({ options: { threads: text, backend: text, signal: text } }).values);
  if (!trial.success) throw new Error(`${z.prettifyError(trial.error)}\n${USAGE}`);
  const counts = await mineHistory(trial.data);
  console.log(JSON.stringify({ ...trial.data, ...counts }, null, 2));
  const { paidTwice, neverMined, paidInVain, drafts, expectedDrafts } = counts;
  if (paidTwice || neverMined || paidInVain || drafts !== expectedDrafts) process.exitCode = 1;
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
