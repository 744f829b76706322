import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chooseBackend } from '@issueops/extractor';
import type { Env } from '@issueops/github';
import { loadRules } from '@issueops/issue-lint';
import { count } from '@issueops/recall';
import {
  allRecords,
  hasOptedIn,
  isEscalating,
  lookUpBackedIssue,
  memoryFolder,
  planEscalation,
  projectColumn,
  publicNotice,
  refreshRecords,
  settledConflictIds,
  sharesWithTeam,
} from '@issueops/record-log';
import { logPath, Mining, spentToday } from '@issueops/store';
import {
  currentIssue,
  explain,
  findProject,
  isDefaultBranch,
  NO_REPOSITORY,
  openWorkspace,
  readText,
  signedIn,
  userState,
  type Workspace,
} from '@issueops/workspace';
import { findDamage } from './damage';

export interface Diagnosis {
  check: string;
  status: 'ok' | 'warning' | 'failed';
  detail: string;
}

type Verdict = [Diagnosis['status'], string];
/** Once GitHub has failed, it is not asked again: that would repeat the wait and the message. */
type Check = (workspace: Workspace, githubFailed: boolean) => Verdict[] | Promise<Verdict[]>;

const each = (status: Diagnosis['status'], details: Iterable<string>): Verdict[] =>
  [...new Set(details)].map((detail) => [status, detail]);
const orOk = (verdicts: Verdict[], detail: string): Verdict[] => (verdicts.length ? verdicts : [['ok', detail]]);

const settings: Check = ({ errors, warnings, settings: { enabled, publish }, env }) => {
  const switches = [
    ...(enabled ? [] : ['Hooks are off. Set issueops.enabled to true.']),
    ...(env.ISSUEOPS_DISABLE === '1' ? ['Hooks are off. Unset ISSUEOPS_DISABLE.'] : []),
  ];
  return orOk(
    [...each('failed', errors), ...each('warning', [...warnings, ...switches])],
    publish === 'never' ? 'No mistakes. issueops.publish is "never", so records stay on this machine.' : 'No mistakes.',
  );
};

const packages: Check = async () => {
  // This code runs from the plugin's dist folder. Most packages load only when needed, so each is looked for.
  const manifest = join(__dirname, '../package.json');
  const { dependencies = {} } = (existsSync(manifest) ? JSON.parse(readText(manifest)) : {}) as {
    dependencies?: object;
  };
  const { resolve } = createRequire(manifest);
  const missing = Object.keys(dependencies).filter(
    (name) => !resolve.paths(name)?.some((folder) => existsSync(join(folder, name, 'package.json'))),
  );
  if (missing.length)
    return missing.map((name) => ['failed', explain({ code: 'MODULE_NOT_FOUND', message: `'${name}'` })]);
  return [['ok', 'Installed.']];
};

const stateFolder: Check = (workspace) => {
  const { state } = workspace;
  state.write('cache/probe.json', {});
  state.remove('cache/probe.json');
  const { setAside, rebuiltBySync, disposable } = findDamage(workspace);
  const named = (status: Diagnosis['status'], paths: string[], rest: string): Verdict[] =>
    paths.map((path) => [status, `${path} ${rest}`]);
  return orOk(
    [
      ...named('failed', setAside, 'was damaged and set aside. Fix it and move it back, or delete it.'),
      ...named('warning', rebuiltBySync, 'is damaged. `issueops sync` rebuilds it.'),
      ...named('warning', disposable, 'is damaged. Delete it: it holds no record.'),
    ],
    `${state.path} is writable. Hooks log to ${logPath(state)}.`,
  );
};

const github: Check = async (workspace) => {
  const { repository } = workspace;
  if (!repository)
    return [
      [
        'warning',
        'No GitHub remote, so records stay on this machine. For an Enterprise host, log in with gh or set GH_HOST.',
      ],
    ];
  const client = await signedIn(workspace);
  const [viewer, { canPush, hasIssues }] = await Promise.all([client.viewer(), client.access()]);
  if (!hasIssues)
    return [
      ['failed', `${repository} has issues turned off. Turn them on, or set issueops.repo to another repository.`],
    ];
  const who = `${repository}, as ${viewer ?? 'an app'}`;
  return [
    canPush
      ? ['ok', `${who}, with push access.`]
      : ['warning', `${who}, without push access: automatic handoffs stay on this machine.`],
  ];
};

const projects: Check = async (workspace, githubFailed) => {
  const { settings, repository } = workspace;
  if (!settings['projects.enabled'] || !repository || githubFailed) return [];
  const issues = count((await projectColumn(workspace)).length, 'open issue');
  return [['ok', `${issues} in "${settings['projects.status']}" of project ${settings['projects.number']}.`]];
};

const issue: Check = async (workspace, githubFailed) => {
  const { repository, settings } = workspace;
  const current = githubFailed ? currentIssue(workspace) : await lookUpBackedIssue(workspace);
  const { branch } = workspace.checkout;
  if (!current && !branch)
    return [['warning', 'HEAD is detached, so it has no issue. `issueops use <number>` links one.']];
  if (!current && (!repository || isDefaultBranch(workspace.cache, branch)))
    return [['ok', 'This branch has no issue, so its records belong to the repository as a whole.']];
  if (!current)
    return [['ok', 'This branch keeps its records on this machine until it has an issue or a pull request.']];
  if (repository && !githubFailed) await refreshRecords(workspace, current.key);
  const found = `${current.key === 'repo' ? 'The state issue' : `#${current.key}`}, ${current.foundBy}.`;
  if (current.unbacked && current.guess) {
    const until = `so nothing is posted there automatically. \`issueops use ${current.key}\` confirms it.`;
    return [['warning', `${found} Nothing else points at it, ${until}`]];
  }
  if (current.guess) return [['warning', `${found} That is a guess; \`issueops use ${current.key}\` confirms it.`]];
  const postsHandoffs = repository && settings.fallbackSummary && settings.publish !== 'never';
  if (!postsHandoffs || settings.autoCapture === 'team' || hasOptedIn(workspace)) return [['ok', found]];
  return [
    [
      'warning',
      `${found} Automatic handoffs stay on this machine until you record something or run \`issueops use ${current.key}\`.`,
    ],
  ];
};

const capture: Check = async (workspace, githubFailed) => {
  const { settings, repository, env, state } = workspace;
  if (settings.autoCapture === 'off')
    return [['ok', 'issueops.autoCapture is "off", so no model reads your sessions.']];
  const { name, because } = await chooseBackend(settings['extract.backend'], env);
  if (name === 'offline') return [['warning', `issueops.autoCapture needs a model, and has none (${because}).`]];
  const spent = `$${spentToday(userState(env) ?? state).toFixed(2)} of $${settings['extract.maxDailyCost']} spent today`;
  const isAsked = settings.autoCapture === 'team' && repository && !githubFailed;
  if (isAsked && !sharesWithTeam(workspace, (await (await signedIn(workspace)).access()).isPrivate))
    return [['warning', publicNotice(repository)]];
  return [['ok', `issueops.autoCapture is "${settings.autoCapture}", with ${spent}.`]];
};

const outbox: Check = (workspace) => {
  const outvoted = settledConflictIds(allRecords(workspace));
  const items = workspace.outbox.all().filter(({ entry }) => !outvoted.has(entry.id));
  const queued = items.filter(({ entry }) => entry.delivery === 'queued');
  const strays = workspace.outbox
    .strays()
    .map(({ repository }) => `Records wait for ${repository}. \`GH_REPO=${repository} issueops sync\` sends them.`);
  const them = queued.length === 1 ? 'it' : 'them';
  const waiting = queued.length ? [`${count(queued.length, 'record')} queued. \`issueops sync\` sends ${them}.`] : [];
  const problems = items.flatMap(({ problem }) => (problem ? `At the last try: ${problem}` : []));
  return orOk(each('warning', [...waiting, ...problems, ...strays]), 'Nothing is queued.');
};

const memory: Check = (workspace) => {
  const { write, remove, listed } = planEscalation(workspace, allRecords(workspace));
  if (write.length + remove.length)
    return [['warning', `${memoryFolder(workspace)} is out of step. \`issueops sync\` updates it.`]];
  return [
    ['ok', isEscalating(workspace) ? `${count(listed, 'record')} in ${memoryFolder(workspace)}.` : 'Turned off.'],
  ];
};

const rules: Check = async ({ checkout }) => {
  const loaded = await loadRules(checkout.root);
  if (!loaded) return [];
  return 'errors' in loaded ? each('failed', loaded.errors) : [['ok', 'No mistakes.']];
};

const batches: Check = ({ state }) =>
  new Mining(state)
    .pending()
    .map(({ batchId, submittedAt }) => [
      'warning',
      `${batchId ?? 'A batch'}, submitted at ${submittedAt}, is not collected. \`issueops extract --backend batch\` collects it.`,
    ]);

const CHECKS = {
  settings,
  packages,
  state: stateFolder,
  github,
  projects,
  issue,
  capture,
  outbox,
  memory,
  rules,
  batches,
};

/** Says what is broken, and the mend. A check that throws has failed, and the others still run. */
export async function diagnose(cwd: string, env: Env): Promise<Diagnosis[]> {
  const failure = (error: unknown): Verdict[] => [['failed', explain(error)]];
  const named = (check: string, verdicts: Verdict[]): Diagnosis[] =>
    verdicts.map(([status, detail]) => ({ check, status, detail }));
  let workspace: Workspace;
  try {
    const project = findProject(cwd, env);
    if (!project) throw new Error(NO_REPOSITORY);
    workspace = openWorkspace(project);
  } catch (error) {
    return named('repository', failure(error));
  }
  const diagnoses: Diagnosis[] = [];
  for (const [name, run] of Object.entries(CHECKS)) {
    const githubFailed = diagnoses.some(({ check, status }) => check === 'github' && status === 'failed');
    try {
      diagnoses.push(...named(name, await run(workspace, githubFailed)));
    } catch (error) {
      diagnoses.push(...named(name, failure(error)));
    }
  }
  return diagnoses;
}
