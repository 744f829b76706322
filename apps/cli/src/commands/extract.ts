import { confirm } from '@clack/prompts';
import { InvalidArgumentError } from 'commander';
import { count } from '@issueops/recall';
import { type Estimate, extract, type Extracted, type ExtractOptions, waitingDrafts } from '@issueops/sessions';
import { BACKENDS } from '@issueops/workspace';
import { isSandboxed } from '@issueops/store';
import type { Definition } from '../command';
import { formatDollars, recordTable } from '../format-records';
import { parseIssue, parseSince, type Writing } from '../options';
import { fail, print, remark } from '../output';
import { MAY_BE_BLOCKED, requireWritable } from '../sandbox';
import { canPrompt, clearStatus, ON_STDERR, showProgress } from '../terminal';

type Options = Writing &
  Pick<ExtractOptions, 'from' | 'backend' | 'since' | 'issue' | 'model' | 'maxCost'> & { yes?: boolean };

const LARGE_RUN = 200;

function parseDollars(text: string): number {
  if (/^\$?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text.replace('$', ''));
  throw new InvalidArgumentError('Expected dollars, such as 0.50.');
}

const tokens = ({ inputTokens, outputTokens }: Extracted['usage']): string =>
  `${inputTokens.toLocaleString('en')} tokens in and ${outputTokens.toLocaleString('en')} out`;

function formatEstimate(estimate: Estimate): string {
  const { requests, model, maxCost, priceKnown } = estimate;
  const guess = priceKnown ? '' : " This model's price is not known, so a high one is assumed.";
  return `Estimate: ${count(requests, 'request')} to ${model}, about ${tokens(estimate)}, ${formatDollars(estimate.dollars)}. It stops at ${formatDollars(maxCost)}.${guess}`;
}

/** Why there was nothing to mine, if so. */
function whyNothing({ transcripts, threads, threadsRead = 0 }: Extracted, { since }: Options): string | null {
  if (threads || transcripts) return null;
  if (threadsRead) return `No trusted author has said anything new in ${count(threadsRead, 'thread')}.`;
  if (since) return `No ${threads === 0 ? 'thread' : 'transcript'} has changed since ${since}.`;
  if (threads === 0) return 'This repository has no issues or pull requests.';
  return 'No transcripts were found. Name a file or folder, as in `issueops extract ~/.claude/projects/<project>`.';
}

function summarise(
  extracted: Extracted,
  options: Options,
  { declined, waiting }: { declined: boolean; waiting: number },
): string[] {
  const { drafts, transcripts, threads, duplicates, dropped, estimate, usage, problems } = extracted;
  const { dryRun } = options;
  const nothing = whyNothing(extracted, options);
  if (nothing) return problems.length ? [] : [nothing];
  const sources = threads ? count(threads, 'thread') : count(transcripts, 'transcript');
  if (declined || (dryRun && estimate)) return [threads ? `${sources} to mine.` : '', 'Nothing was sent.'];
  const besides = [
    duplicates && `${duplicates} already known`,
    dropped && `${dropped} dropped as unsupported by ${threads ? "a trusted author's words" : 'the transcript'}`,
  ].filter(Boolean);
  return [
    `${count(drafts.length, 'new draft')} from ${sources}${besides.length ? ` (${besides.join(', ')})` : ''}${dryRun ? ', not saved' : ''}.`,
    estimate ? `Used ${tokens(usage)}: ${formatDollars(usage.dollars)}.` : '',
    waiting && !dryRun ? `${count(waiting, 'draft')} waiting for \`issueops review\`.` : '',
  ];
}

/** The first interrupt lets the answers that are paid for arrive. The second ends the process, as usual. */
function stopOnInterrupt(stopping: AbortController): void {
  const stop = (): void => {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    clearStatus();
    remark('Stopping once the requests that were sent are answered. Interrupt again to stop at once.');
    stopping.abort();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

export const extractCommand: Definition = (program) =>
  program
    .command('extract')
    .description('mine transcripts or GitHub threads for the decisions that nobody wrote down, as drafts')
    .argument(
      '[paths...]',
      "transcripts, folders of them, or claude-code-action's execution file (default: all of this repository's)",
    )
    .choiceOption('--from <source>', 'github mines issues, pull requests and their reviews', ['transcripts', 'github'])
    .choiceOption('--backend <name>', 'auto takes the first of api, claude and offline that is available', BACKENDS)
    .option('--since <when>', 'only what was said after a date, or within an age such as 7d', parseSince)
    .option(
      '--issue <number>',
      'file every draft under this issue, or "repo"; with --from github, mine only this one',
      parseIssue,
    )
    .option('--model <model>', 'the model to ask')
    .option('--max-cost <dollars>', 'never spend more than this', parseDollars)
    .option('--yes', 'do not ask to confirm the estimate')
    .dryRunOption()
    .examples(
      'issueops extract --dry-run',
      'issueops extract --since 4w --max-cost 1',
      'issueops extract session.jsonl --backend offline',
      'issueops extract --from github --since 52w --backend batch',
    )
    .actionInWorkspace(async (workspace, paths: string[], options: Options) => {
      if (!options.dryRun) requireWritable(workspace);
      let declined = false;
      const stopping = new AbortController();
      const extracted = await extract(workspace, {
        ...options,
        paths,
        stop: stopping.signal,
        onProgress: showProgress,
        onBackend: (name, because) => remark(`Back end: ${name} (${because})`),
        confirm: async (estimate) => {
          clearStatus();
          remark(formatEstimate(estimate));
          if (estimate.backend === 'api' && estimate.requests >= LARGE_RUN)
            remark('--backend batch would cost half as much.');
          declined = !options.yes && canPrompt() && (await confirm({ message: 'Go ahead?', ...ON_STDERR })) !== true;
          // A batch is collected by the next run, so there is nothing to wait for.
          if (!declined && estimate.backend !== 'batch') stopOnInterrupt(stopping);
          return !declined;
        },
      }).finally(clearStatus);
      const { drafts, estimate, problems, warnings } = extracted;
      print(options, extracted, () => (options.dryRun && estimate ? formatEstimate(estimate) : recordTable(drafts)));
      const waiting = waitingDrafts(workspace.outbox).length;
      remark(...problems, ...warnings, ...summarise(extracted, options, { declined, waiting }));
      remark(problems.length > 0 && isSandboxed() && MAY_BE_BLOCKED);
      if (problems.length) fail();
    });
