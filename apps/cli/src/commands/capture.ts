import { existsSync } from 'node:fs';
import { withdraw } from '@issueops/record-log';
import { clip, type IssueKey } from '@issueops/records';
import { capture, capturedRecord, prepareCapture } from '@issueops/sessions';
import { errorMessage, readInput, UsageError, type Workspace } from '@issueops/workspace';
import type { Definition } from '../command';
import { newInputFile, removeInputFile } from '../input-file';
import type { Writing } from '../options';
import { fail, print } from '../output';
import { handOverWrite, isReadOnly } from '../sandbox';

const MAX_MEGABYTES = 10;
const NOT_WITH = {
  prepare: ['input', 'close', 'discard', 'abort'],
  discard: ['input', 'close', 'abort'],
  abort: ['input', 'close'],
};

interface Options extends Writing {
  prepare?: boolean;
  close?: boolean;
  input?: string;
  issue?: IssueKey;
  discard?: string[];
  abort?: string[];
}

async function inputOf({ input, close }: Options): Promise<string> {
  if (input === undefined && close) return '{}';
  if (input === undefined)
    throw new UsageError('Give --prepare, --input <json> or --close. `issueops capture --help` has examples.');
  if (/^\s*\{/.test(input)) return input;
  if (input !== '-' && !existsSync(input))
    throw new UsageError(
      `Nothing was recorded: there is no file ${JSON.stringify(clip(input, 80))}. Give --input a JSON object, a file that holds one, or - for stdin.`,
    );
  try {
    return await readInput(input, MAX_MEGABYTES);
  } catch (error) {
    throw new UsageError(
      `Nothing was recorded: the input cannot be read (${errorMessage(error)}). Give a JSON file of up to ${MAX_MEGABYTES} MB.`,
    );
  }
}

async function run(workspace: Workspace, options: Options): Promise<unknown> {
  if (options.prepare) return { ...(await prepareCapture(workspace, options.issue)), inputFile: newInputFile() };
  const refs = options.discard ?? options.abort;
  const becomes = options.discard ? 'discarded' : 'draft';
  if (refs) return { records: await withdraw(workspace, refs, becomes, options.dryRun) };
  const { issue, outcomes } = await capture(workspace, await inputOf(options), options);
  if (!options.dryRun) removeInputFile(options.input);
  if (outcomes.some(({ outcome }) => outcome === 'refused')) fail();
  return { issue, records: outcomes.map(capturedRecord) };
}

async function handOverRun(workspace: Workspace, options: Options): Promise<void> {
  const { issue, close, discard, abort } = options;
  const refs = discard ?? abort;
  // A withdrawal has no dry run without the lock, which needs a writable folder.
  if (refs)
    return handOverWrite(workspace, { do: 'withdraw', refs, to: discard ? 'discarded' : 'draft' }, { json: true });
  const input = await inputOf(options);
  const dryRun = () => capture(workspace, input, { issue, close, dryRun: true });
  await handOverWrite(workspace, { do: 'capture', input, issue, close }, { json: true }, dryRun);
  removeInputFile(options.input);
}

export const captureCommand: Definition = (program) =>
  program
    .command('capture')
    .description("record a session's decisions, notes and handoff from JSON, for the session-closer skill")
    .exclusiveOption(
      '--prepare',
      'print the issue, what it holds, the waiting drafts and a path for --input',
      NOT_WITH.prepare,
    )
    .option('--input <json>', 'the records: JSON, a file that holds it, or - for stdin')
    .option('--close', "also write the handoff and update Claude's memory")
    .exclusiveOption(
      '--discard <ref...>',
      'drop unconfirmed records, and queued ones unless GitHub has them',
      NOT_WITH.discard,
    )
    .exclusiveOption('--abort <ref...>', 'turn queued records back into drafts', NOT_WITH.abort)
    .issueOption()
    .dryRunOption()
    .examples(
      'issueops capture --prepare',
      `issueops capture --input '{"decisions":[{"slug":"use-sessions","what":"Keep logins in sessions."}]}'`,
      `issueops capture --close --input '{"handoff":{"summary":"Login works.","next":["Add the logout route."]}}'`,
    )
    .actionInWorkspace(async (workspace, options: Options) =>
      !options.prepare && !options.dryRun && isReadOnly(workspace)
        ? handOverRun(workspace, options)
        : print({ json: true }, await run(workspace, options), () => ''),
    );
