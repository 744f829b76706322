import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { oneLine } from '@issueops/records';
import { type Report, scoreAnswers, writeRequests } from './evaluate';
import { readCases } from './read-cases';

const USAGE = `Usage: npm run evaluate:threads -- [<cases folder>] <step>
  --write-requests <folder>   Save each request that the product sends as <id>.request.json
  --answers <folder>          Score the <id>.json answers there
  --json                      Print the score as JSON`;

function formatReport({ cases, precision, recall, hits, drafts, labels, untrusted }: Report): string {
  const lines = cases.flatMap(({ file, pairs, dropped }) => [
    `${file}${pairs.length ? '' : ': no label and no draft'}${dropped ? ` (${dropped} dropped by the product)` : ''}`,
    ...pairs.flatMap(({ draft, label }) => [
      `  ${draft && label ? 'Hit' : draft ? 'False hit' : 'Miss'}`,
      ...(label ? [`    label (${label.kind}, post ${label.settledBy}): ${oneLine(label.says)}`] : []),
      ...(draft
        ? [`    draft (${draft.kind}, post ${draft.post}): ${draft.says}`, `    quote: ${oneLine(draft.quote)}`]
        : []),
    ]),
  ]);
  return [
    ...lines,
    '',
    `Precision: ${precision?.toFixed(2) ?? 'none'} (${hits} of ${drafts} drafts)`,
    `Recall: ${recall?.toFixed(2) ?? 'none'} (${hits} of ${labels} labels)`,
    `Drafts that cite an outsider or a bot: ${untrusted}`,
  ].join('\n');
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'write-requests': { type: 'string' }, answers: { type: 'string' }, json: { type: 'boolean' } },
  });
  const { 'write-requests': requests, answers } = values;
  if (!requests === !answers || positionals.length > 1) throw new Error(USAGE);
  const cases = readCases(positionals[0] ?? join(__dirname, 'cases'));
  if (requests) console.log(`Wrote ${await writeRequests(cases, requests)} requests. Save each answer as <id>.json.`);
  if (!answers) return;
  const report = await scoreAnswers(cases, answers);
  console.log(values.json ? JSON.stringify(report, null, 2) : formatReport(report));
  for (const problem of report.problems) console.error(problem);
  if (report.problems.length) process.exitCode = 1;
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
