import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readPrompts } from '@issueops/extractor';
import { createSandbox } from '@issueops/rig';
import { z } from 'zod';
import { readJsonLines } from '../read-lines';
import { CASES, recordConventions } from './product';

const PROMPT = z.object({ prompt: z.string(), needs: z.array(z.int().positive()).default([]) });

export interface RecallReport {
  /** `needed` are the recalled records that the task had to respect. */
  tasks: { prompt: string; recalled: string[]; needed: string[] }[];
  unrelated: { prompt: string; recalled: string[] }[];
}

const readCases = (file: string): z.infer<typeof PROMPT>[] =>
  readJsonLines(file, PROMPT, '{"prompt": "…", "needs": [1]}');

/** What people typed in the sessions of a folder. */
const promptsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.jsonl') && !/subagents|agent-/.test(file))
    .sort()
    .flatMap((file) => readPrompts(join(folder, file)).map(({ text }) => text));

/** Gives each task, and each unrelated prompt, to the compiled hook as if it were a session's only one. */
export async function evaluateRecall(
  product: string,
  { adrs, transcripts }: { adrs?: string; transcripts?: string },
): Promise<RecallReport> {
  const tasks = readCases(join(product, 'tasks.jsonl'));
  const others = transcripts
    ? promptsIn(transcripts)
    : readCases(join(CASES, 'unrelated.jsonl')).map(({ prompt }) => prompt);
  const sandbox = createSandbox();
  try {
    const checkout = sandbox.repo({ remote: null, branch: 'feat/2-work' });
    const refs = await recordConventions(checkout, product, adrs);
    await checkout.hook('SessionStart');
    await checkout.settled();
    const recall = async (prompt: string): Promise<string[]> => {
      rmSync(join(checkout.path, '.git/issueops/cache/mentions'), { recursive: true, force: true });
      const { context } = await checkout.hook('UserPromptSubmit', { prompt });
      return context.split('<issueops-recall>')[1]?.match(/(?<=^- )[^\s:]+/gm) ?? [];
    };
    const report: RecallReport = { tasks: [], unrelated: [] };
    for (const { prompt, needs } of tasks) {
      const recalled = await recall(prompt);
      report.tasks.push({ prompt, recalled, needed: recalled.filter((ref) => needs.includes(refs.indexOf(ref) + 1)) });
    }
    for (const prompt of others) report.unrelated.push({ prompt, recalled: await recall(prompt) });
    return report;
  } finally {
    await sandbox.dispose();
  }
}
