import { count } from '@issueops/recall';
import type { KeptKind } from '@issueops/store';
import { PLUGIN, type PluginInstall } from '../init/client-plugins';
import type { UninstallPlan } from './plan-uninstall';
import type { Removal } from './removals';

/** What `uninstall --json` prints. */
export interface Report {
  removed: Pick<Removal, 'kind' | 'folder' | 'files' | 'edited'>[];
  kept: { folder: string; clone?: string; kind: KeptKind; count: number; advice: string }[];
  workTreeFiles: string[];
  otherClones: string[];
  /** What is left for the user to do, in order. */
  nextSteps: string[];
  problems: string[];
}

const KEPT: Record<KeptKind, [noun: string, advice: string]> = {
  queued: ['queued record', 'Send with `issueops sync`.'],
  local: [
    'local record',
    'Save with `issueops export --output records.json` or, if the repository is on GitHub, send with `issueops publish --all`.',
  ],
  unconfirmed: [
    'unconfirmed record',
    'Confirm or discard with `issueops review`, or save with `issueops review --json`.',
  ],
  drafts: ['draft', 'Approve or discard with `issueops review`, or save with `issueops review --json`.'],
  batches: ['unfinished batch job', 'Collect with the `issueops extract` command that started it.'],
  damaged: ['unreadable file', 'Look for a record in it before you delete it.'],
};

const WHAT: Record<Removal['kind'], string> = { state: 'state', memory: 'memory', user: 'user-level' };

function pluginStep({ marketplace, scope, projectPath = 'the project' }: PluginInstall, keepsOthers: boolean): string {
  const id = `${PLUGIN}@${marketplace}`;
  const turnOff = `\`claude plugin disable ${id} --scope local\``;
  if (scope === 'local') return `In ${projectPath}, run \`claude plugin uninstall ${id} --scope local\`.`;
  if (scope === 'project') {
    const remove = `\`claude plugin uninstall ${id} --scope project\``;
    return `In ${projectPath}, run ${turnOff}. For the whole team, run ${remove} and commit .claude/settings.json.`;
  }
  if (scope !== 'user') return `Ask whoever manages your Claude Code settings to remove ${id}.`;
  return `Run \`claude plugin uninstall ${id}\`${keepsOthers ? `, or ${turnOff} for this clone alone` : ''}.`;
}

/** `command` repeats this run from any terminal. */
export function reportOf(plan: UninstallPlan, command: string): Report {
  const { removals, workTreeFiles, otherClones, installs, hasOpenSession, problems } = plan;
  const kept = removals.flatMap(({ folder, clone, kept: counts = {} }) =>
    (Object.keys(KEPT) as KeptKind[]).flatMap((kind) => {
      const number = counts[kind];
      return number ? { folder, clone, kind, count: number, advice: KEPT[kind][1] } : [];
    }),
  );
  const nextSteps = [
    ...(kept.length ? ['Send or save what is kept, in its clone. If you do not want it, delete it by hand.'] : []),
    ...(hasOpenSession ? ['Quit Claude Code: the hooks of an open session write files again.'] : []),
    ...(kept.length || hasOpenSession ? [`Run \`${command}\` again.`] : []),
    ...new Set(installs.map((install) => pluginStep(install, otherClones.length > 0))),
  ];
  if (installs.length) nextSteps.push('Start Claude Code only after that, or the plugin writes everything again.');
  const removed = removals
    .filter(({ files, edited }) => files || edited.length)
    .map(({ kind, folder, files, edited }) => ({ kind, folder, files, edited }));
  return { removed, kept, workTreeFiles, otherClones, nextSteps, problems };
}

const section = (title: string, lines: string[]): string[] =>
  lines.length ? [[title, ...lines.map((line) => `  ${line}`)].join('\n')] : [];

export function describeRemoval({ removed, kept }: Report, isDone: boolean): string {
  const gone = removed.flatMap(({ kind, folder, files, edited }) => [
    ...(files ? [`${count(files, `${WHAT[kind]} file`)} in ${folder}`] : []),
    ...edited.map((path) => `issueops's lines in ${path}`),
  ]);
  const stays = kept.map((each) => `${count(each.count, KEPT[each.kind][0])} in ${each.folder}. ${each.advice}`);
  return [
    ...(gone.length ? section(isDone ? 'Removed:' : 'Would remove:', gone) : ['Nothing to remove.']),
    ...section(`${isDone ? 'Kept' : 'Would keep'}, because it was never sent:`, stays),
  ].join('\n\n');
}

export function describeReport(report: Report, isDone: boolean): string {
  const steps = report.nextSteps.map((step, at) => `${at + 1}. ${step}`);
  return [
    describeRemoval(report, isDone),
    ...section('Left in the work tree, for you to edit or delete:', report.workTreeFiles),
    ...section('Other clones, which --all includes:', report.otherClones),
    ...section('Next:', steps),
  ].join('\n\n');
}
