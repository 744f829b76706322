import { indexAdrsEverywhere, searchDeeply, searchEverywhere, searchRecords } from '@issueops/lookup';
import type { Hit } from '@issueops/recall';
import { findProject, UsageError, type Workspace } from '@issueops/workspace';
import type { Definition } from '../command';
import { recordTable } from '../format-records';
import { parsePositive } from '../options';
import { print, type Printing, remark } from '../output';
import { inCachedWorkspace } from '../workspace';

const DEFAULT_LIMIT = 10;

type Result = Hit & { repository?: string };

interface Options extends Printing {
  limit: number;
  deep?: boolean;
  allRepos?: boolean;
}

function hitTable(hits: Result[]): string {
  const width = hits.reduce((max, { repository = '' }) => Math.max(max, repository.length), 0);
  const lines = recordTable(hits.map(({ record }) => record)).split('\n');
  const line = ({ repository, via }: Result, at: number): string =>
    `${repository?.padEnd(width + 2) ?? ''}${lines[at]}${via ? ` (replaces ${via})` : ''}`;
  return hits.map(line).join('\n');
}

async function searchFrom(workspace: Workspace | null, question: string, options: Options): Promise<void> {
  if (options.allRepos) await indexAdrsEverywhere(process.env);
  const find = (query: string, limit: number): Result[] =>
    workspace && !options.allRepos
      ? searchRecords(workspace, query, { limit })
      : searchEverywhere(process.env, workspace, query, { limit, onProblem: remark });
  const { limit } = options;
  const deep = options.deep && workspace ? await searchDeeply(workspace, question, { limit, find }) : null;
  const hits = deep?.hits ?? find(question, limit);
  const records = hits.map(({ record, via, repository }) => ({ ...record, via, repository }));
  print(options, records, () => hitTable(hits));
  remark(!hits.length && !options.json && `No records match. Try other words${options.deep ? '' : ', or --deep'}.`);
  remark(deep?.problem, deep && deep.dollars > 0 && `--deep cost $${deep.dollars.toFixed(4)}.`);
}

export const searchCommand: Definition = (program) =>
  program
    .command('search')
    .description("search the whole repository's records, offline")
    .argument('<words...>', 'keywords or a question')
    .option('--limit <number>', 'the max number of results', parsePositive, DEFAULT_LIMIT)
    .option('--deep', 'have Claude reword the question and order the results (two model requests)')
    .option('--all-repos', 'search every repository used on this machine')
    .examples('issueops search session revoke', 'issueops search --deep "how do we log someone out?"')
    .action((words: string[], options: Options) => {
      const question = words.join(' ').trim();
      if (!question) throw new UsageError('Give some words to search for, as in: issueops search session revoke');
      if (options.allRepos && !options.deep && !findProject(process.cwd(), process.env))
        return searchFrom(null, question, options);
      return inCachedWorkspace((workspace) => searchFrom(workspace, question, options));
    });
