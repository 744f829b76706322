import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { evaluate, type Evaluation } from './evaluate';
import { formatReport } from './format-report';

const USAGE = `Usage: npm run evaluate:extraction -- [<transcripts folder> <labels.jsonl>] [options]
  --backend offline|api|batch|claude   What to score (default: offline)
  --model <id>, --max-cost <dollars>   For a model (default: claude-haiku-5-5, 1)
  --write-requests <folder>            Save each request as <id>.request.json
  --answers <folder>                   Score the <id>.json answers there
  --verbose                            List misses and false hits
  --json                               Print the report as JSON`;
const CASES = join(__dirname, 'cases');

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      backend: { type: 'string', default: 'offline' },
      model: { type: 'string', default: 'claude-haiku-5-5' },
      'max-cost': { type: 'string', default: '1' },
      'write-requests': { type: 'string' },
      answers: { type: 'string' },
      verbose: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  if (values.help) return console.log(USAGE);
  if (![0, 2].includes(positionals.length)) throw new Error(`Name both a folder and its labels, or neither.\n${USAGE}`);
  const [transcripts = CASES, labels = join(CASES, 'labels.jsonl')] = positionals;
  const { backend, model, answers } = values;
  const maxCost = Number(values['max-cost']);
  if (!(maxCost > 0)) throw new Error('--max-cost takes a number of dollars above 0, such as 0.50.');

  let source: Evaluation['source'] = answers ? { answers } : 'offline';
  if (backend === 'api' || backend === 'batch' || backend === 'claude') {
    if (answers) throw new Error('Give --answers or --backend, not both.');
    source = { backend, model, maxCost, env: process.env };
  } else if (backend !== 'offline') throw new Error(`There is no back end named "${backend}".\n${USAGE}`);

  const report = await evaluate({ transcripts, labels, source, writeRequests: values['write-requests'] });
  console.log(values.json ? JSON.stringify(report, null, 2) : formatReport(report, values.verbose));
  for (const problem of report.problems) console.error(problem);
  if (report.files.length === 0) process.exitCode = 1;
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
