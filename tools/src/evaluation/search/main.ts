import { parseArgs } from 'node:util';
import { evaluateSearch, OWN_CASES } from './evaluate';

const USAGE = `Usage: npm run evaluate:search -- [<folder of ADRs> <questions.jsonl>] [--verbose] [--json]
Each line of the questions is {"query": "…", "lang": "en", "answer": "<a file's path in the folder>"}.`;

async function main(): Promise<void> {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { verbose: flag, json: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  if (![0, 2].includes(positionals.length)) throw new Error(`Name a folder and its questions, or neither.\n${USAGE}`);
  const [folder = OWN_CASES[0], questions = OWN_CASES[1]] = positionals;
  const report = await evaluateSearch(folder, questions);
  if (values.json) return console.log(JSON.stringify(report, null, 2));
  for (const group of ['english', 'other'] as const) {
    const { questions: count, recallAt1, recallAt5, mrr } = report[group];
    const figures = `recall@1 ${recallAt1.toFixed(2)}  recall@5 ${recallAt5.toFixed(2)}  MRR ${mrr.toFixed(2)}`;
    if (count) console.log(`${group.padEnd(8)} ${figures}  (${count} asked)`);
  }
  for (const { rank, query, answer } of values.verbose ? report.asked : [])
    if (!rank || rank > 5) console.log(`Missed (${rank ?? 'not found'}): ${query} -> ${answer}`);
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
