import { searchDeeply, searchEverywhere, searchRecords } from '@issueops/lookup';
import { findProject, UsageError, type Workspace } from '@issueops/workspace';
import type { Definition } from '../command';
import { DEFAULT_LIMIT, lookUp, printHits, type Result } from '../look-up';
import { parsePositive } from '../options';
import { type Printing, remark } from '../output';

interface Options extends Printing {
  limit: number;
  deep?: boolean;
  allRepos?: boolean;
}

async function searchFrom(workspace: Workspace | null, question: string, options: Options): Promise<void> {
  const find = (query: string, limit: number): Result[] =>
    workspace && !options.allRepos
      ? searchRecords(workspace, query, { limit })
      : searchEverywhere(process.env, workspace, query, { limit, onProblem: remark });
  const { limit } = options;
  const deep = options.deep && workspace ? await searchDeeply(workspace, question, { limit, find }) : null;
  printHits(deep?.hits ?? find(question, limit), options);
  remark(deep?.problem, deep && deep.dollars > 0 && `--deep cost $${deep.dollars.toFixed(4)}.`);
}

export const searchCommand: Definition = (program) =>
  program
    .command('search')
    .description("search the whole repository's records, offline")
    .argument('<words...>', 'keywords or a question')
    .option('--limit <number>', 'the most results', parsePositive, DEFAULT_LIMIT)
    .option('--deep', 'have Claude reword the question and order the results (two model requests)')
    .option('--all-repos', 'search every repository used on this machine')
    .examples('issueops search session revoke', 'issueops search --deep "how do we log someone out?"')
    .action((words: string[], options: Options) => {
      const question = words.join(' ').trim();
      if (!question) throw new UsageError('Give some words to search for, as in: issueops search session revoke');
      if (options.allRepos && !options.deep && !findProject(process.cwd(), process.env))
        return searchFrom(null, question, options);
      return lookUp((workspace) => searchFrom(workspace, question, options));
    });
