import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { clip, oneLine } from '@issueops/records';
import { type CheckedChange, evaluateCheck } from './evaluate-check';
import { evaluateRecall, type RecallReport } from './evaluate-recall';
import { CASES } from './product';

const USAGE = `Usage: npm run evaluate:conventions -- [<product folder>] [options]
  --adrs <folder>          Import these beside the conventions
  --transcripts <folder>   Take the unrelated prompts from these sessions
  --check <folder>         Score \`check --deep\` instead: save its requests there, and read each <id>.json answer
  --verbose                List each case`;

const share = (part: number, whole: number): string => `${part} of ${whole} (${(part / (whole || 1)).toFixed(2)})`;

function recallLines({ tasks, unrelated }: RecallReport, verbose?: boolean): string[] {
  const recalled = tasks.flatMap((task) => task.recalled);
  const listed = verbose ? [...tasks, ...unrelated.filter((each) => each.recalled.length)] : [];
  return [
    `Tasks that got a needed record: ${share(tasks.filter(({ needed }) => needed.length).length, tasks.length)}`,
    `Unrelated prompts that got anything: ${share(unrelated.filter((each) => each.recalled.length).length, unrelated.length)}`,
    `Records given to tasks that were needed: ${share(tasks.flatMap(({ needed }) => needed).length, recalled.length)}`,
    ...listed.map((each) => `${clip(oneLine(each.prompt), 100)} -> ${each.recalled.join(', ')}`),
  ];
}

function checkLines(changes: CheckedChange[], verbose?: boolean): string[] {
  const right = changes.flatMap(({ breaks, found }) => found.filter((ref) => breaks.includes(ref))).length;
  const clean = changes.filter(({ breaks }) => !breaks.length);
  return [
    `Precision: ${share(right, changes.flatMap(({ found }) => found).length)}`,
    `Recall: ${share(right, changes.flatMap(({ breaks }) => breaks).length)}`,
    `Clean changes with a finding: ${share(clean.filter(({ found }) => found.length).length, clean.length)}`,
    ...(verbose ? changes : []).map(
      ({ breaks, found }, at) => `${at + 1}: breaks [${breaks.join()}], found [${found.join()}]`,
    ),
  ];
}

async function main(): Promise<void> {
  const [flag, path] = [{ type: 'boolean' }, { type: 'string' }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { adrs: path, transcripts: path, check: path, verbose: flag, help: flag },
  });
  if (values.help) return console.log(USAGE);
  const [product = join(CASES, 'clinic')] = positionals;
  if (!values.check) return console.log(recallLines(await evaluateRecall(product, values), values.verbose).join('\n'));
  const { changes, unanswered } = await evaluateCheck(product, { adrs: values.adrs, folder: values.check });
  if (unanswered) throw new Error(`${unanswered} requests in ${values.check} have no answer. Save each as <id>.json.`);
  console.log(checkLines(changes, values.verbose).join('\n'));
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
