import { setTimeout as sleep } from 'node:timers/promises';
import { confirm } from '@clack/prompts';
import { isInUse, StateFolder } from '@issueops/store';
import { errorMessage, UsageError } from '@issueops/workspace';
import type { Definition } from '../../command';
import type { Writing } from '../../options';
import { fail, print, remark } from '../../output';
import { canPrompt, ON_STDERR } from '../../terminal';
import { planUninstall, type UninstallPlan } from './plan-uninstall';
import { describeRemoval, describeReport, type Report, reportOf } from './report';

interface UninstallOptions extends Writing {
  all?: boolean;
  yes?: boolean;
}

const MAX_WAIT_MS = 10_000;
/** Longer than a background process takes to get from one lock to the next. */
const QUIET_MS = 500;

/** A background process would write its results after the removal. */
async function waitUntilQuiet({ removals }: UninstallPlan): Promise<void> {
  const folders = removals.filter(({ kind }) => kind === 'state').map(({ folder }) => new StateFolder(folder));
  const start = Date.now();
  for (let busyAt = start; Date.now() - busyAt < QUIET_MS; await sleep(50)) {
    const busy = folders.find(isInUse);
    if (!busy) continue;
    busyAt = Date.now();
    if (busyAt - start > MAX_WAIT_MS)
      throw new Error(
        `Another issueops process is working in ${busy.path}, so nothing was removed. Try again shortly.`,
      );
  }
}

async function askToGoOn(report: Report, { json }: UninstallOptions): Promise<void> {
  if (json || !canPrompt())
    throw new UsageError(
      'Nothing was removed. Add --yes to go ahead without being asked, or --dry-run to see what would go.',
    );
  remark(describeRemoval(report, false));
  if ((await confirm({ message: 'Remove these?', initialValue: false, ...ON_STDERR })) !== true)
    throw new UsageError('Cancelled. Nothing was removed.');
}

/** Returns the plan as it was carried out. One folder that fails does not stop the others. */
function carryOut(plan: UninstallPlan): UninstallPlan {
  const problems = [...plan.problems];
  const removals = plan.removals.map((removal) => {
    try {
      // After a failure the list of clones stays, so that the next run finds them.
      if (removal.kind !== 'user' || problems.length === plan.problems.length) {
        removal.apply();
        return removal;
      }
    } catch (error) {
      problems.push(`${removal.folder} was not cleared: ${errorMessage(error)}. Fix that, and run this again.`);
    }
    return { ...removal, files: 0, edited: [] };
  });
  return { ...plan, removals, problems };
}

/** Outside a session, someone who has only the plugin has no `issueops` command. */
function commandLine({ all }: UninstallOptions): string {
  const script = process.argv[1] ?? '';
  const program = script.endsWith('.js') ? `node '${script.replaceAll("'", "'\\''")}'` : 'issueops';
  return `${program} uninstall${all ? ' --all' : ''}`;
}

async function uninstall(options: UninstallOptions): Promise<Report> {
  const plan = (): UninstallPlan => planUninstall(process.cwd(), process.env, options);
  const first = plan();
  const preview = reportOf(first, commandLine(options));
  if (options.dryRun || !preview.removed.length) return preview;
  if (!options.yes) await askToGoOn(preview, options);
  await waitUntilQuiet(first);
  return reportOf(carryOut(plan()), commandLine(options));
}

export const uninstallCommand: Definition = (program) =>
  program
    .command('uninstall')
    .description("remove what issueops wrote outside the work tree and in Claude's memory; keep what was never sent")
    .option('--all', 'every clone that issueops knows on this machine, not only this one')
    .option('--yes', 'do not ask (needed without a terminal)')
    .dryRunOption()
    .examples('issueops uninstall --dry-run', 'issueops uninstall --all --yes')
    .action(async (options: UninstallOptions) => {
      const report = await uninstall(options);
      print(options, report, () => describeReport(report, !options.dryRun));
      remark(...report.problems);
      if (report.problems.length) fail();
    });
