import { join, resolve } from 'node:path';
import type { MemoryRecord } from '@issueops/records';
import { createSandbox } from '@issueops/rig';
import { z } from 'zod';
import { readJsonLines } from '../read-lines';

export const OWN_CASES: [string, string] = [join(__dirname, 'cases/adrs'), join(__dirname, 'cases/questions.jsonl')];
const DEPTH = 20;
const QUESTION = z.object({ query: z.string().min(1), lang: z.string().default('en'), answer: z.string().min(1) });

type Question = z.infer<typeof QUESTION>;
/** `rank` counts from 1, and is null when the answer is not among the first `DEPTH`. */
type Asked = Question & { rank: number | null };

interface Score {
  questions: number;
  recallAt1: number;
  recallAt5: number;
  mrr: number;
}

export interface SearchReport {
  english: Score;
  other: Score;
  asked: Asked[];
}

function scoreOf(asked: Asked[]): Score {
  const mean = (worth: (rank: number) => number): number =>
    asked.reduce((sum, { rank }) => sum + worth(rank ?? Infinity), 0) / (asked.length || 1);
  const recallAt = (depth: number): number => mean((rank) => Number(rank <= depth));
  return { questions: asked.length, recallAt1: recallAt(1), recallAt5: recallAt(5), mrr: mean((rank) => 1 / rank) };
}

/** Imports the folder and asks each question, through the compiled CLI in a throwaway repository. */
export async function evaluateSearch(folder: string, questionsFile: string): Promise<SearchReport> {
  const questions = readJsonLines(questionsFile, QUESTION, '{"query": "…", "lang": "en", "answer": "0001-x.md"}');
  if (!questions.length) throw new Error(`${questionsFile} holds no questions.`);
  const sandbox = createSandbox();
  try {
    const checkout = sandbox.repo({ remote: null });
    const imported = await checkout.cli(['import', resolve(folder)]);
    if (imported.code !== 0) throw new Error(`The import failed:\n${imported.stderr}`);
    const asked: Asked[] = [];
    for (const question of questions) {
      const found = await checkout.cli(['search', '--json', '--limit', String(DEPTH), '--', question.query]);
      const answer = resolve(folder, question.answer);
      const at = found.json<MemoryRecord[]>().findIndex(({ source = '' }) => resolve(source) === answer);
      asked.push({ ...question, rank: at < 0 ? null : at + 1 });
    }
    const isEnglish = ({ lang }: Asked): boolean => /^en\b/i.test(lang);
    return { english: scoreOf(asked.filter(isEnglish)), other: scoreOf(asked.filter((one) => !isEnglish(one))), asked };
  } finally {
    await sandbox.dispose();
  }
}
