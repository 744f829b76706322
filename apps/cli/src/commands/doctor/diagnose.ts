import type { Env } from '@issueops/github';
import { chooseModel } from '@issueops/lookup';
import { count } from '@issueops/recall';
import {
  allRecords,
  damagedIndexFiles,
  escalatedAmong,
  hasOptedIn,
  hasWholeHistory,
  isEscalating,
  lookUpBackedIssue,
  memoryFolder,
  notOptedIn,
  planEscalation,
  projectColumn,
  publicNotice,
  refreshRecords,
  settledConflictIds,
  sharesWithTeam,
  whyRepositoryIsInDoubt,
} from '@issueops/record-log';
import { damagedCaches, logPath, Mining, readPins, readUnconfirmedUpdates, spentToday } from '@issueops/store';
import {
  currentIssue,
  errorMessage,
  findProject,
  isDefaultBranch,
  NO_REPOSITORY,
  openWorkspace,
  readText,
  signedIn,
  userState,
  type Workspace,
} from '@issueops/workspace';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Check, type Diagnosis, failed, ok, orOk, unique, warning } from './check';
import { rules } from './rules';
import { adrs, sources } from './sources';
import { token } from './token';
import { versions } from './versions';

const settings: Check = ({ errors, warnings, settings: { enabled, publish }, env }) => {
  const verdicts = [...unique(errors).map(failed), ...unique(warnings).map(warning)];
  if (!enabled) verdicts.push(warning('Hooks are off. Set issueops.enabled to true.'));
  if (env.ISSUEOPS_DISABLE === '1') verdicts.push(warning('Hooks are off. Unset ISSUEOPS_DISABLE.'));
  const local = publish === 'never' ? ' issueops.publish is "never", so records stay on this machine.' : '';
  return orOk(verdicts, `No mistakes.${local}`);
};

const packages: Check = () => {
  // This runs from the plugin's dist folder. Packages load on first use, so a missing one may not have failed yet.
  const manifest = join(__dirname, '../package.json');
  const { dependencies = {} }: { dependencies?: object } = existsSync(manifest) ? JSON.parse(readText(manifest)) : {};
  const { resolve } = createRequire(manifest);
  const missing = Object.keys(dependencies).filter(
    (name) => !resolve.paths(name)?.some((folder) => existsSync(join(folder, name, 'package.json'))),
  );
  const verdicts = missing.map((name) => failed(errorMessage({ code: 'MODULE_NOT_FOUND', message: `'${name}'` })));
  return orOk(verdicts, 'Installed.');
};

const state: Check = (workspace) => {
  const { state, sessions, cache, repository, settings } = workspace;
  state.write('cache/probe.json', {});
  state.remove('cache/probe.json');

  // Damage is only detected when a file is read, so every state file is read.
  allRecords(workspace);
  readPins(state, repository);
  readUnconfirmedUpdates(state);
  // A custom state folder may hold JSON files that are not ours.
  if (!settings.stateDir) for (const id of state.stems('.')) sessions.get(id);
  new Mining(state).inspect();

  const fetched = cache.damaged();
  const derived = [...damagedCaches(state), ...damagedIndexFiles(workspace)].filter((name) => !fetched.includes(name));
  const setAside = state.damagedFiles();
  const verdicts = [
    ...setAside.map((path) => failed(`${path} was damaged and set aside. Fix it and move it back, or delete it.`)),
    ...fetched.map((name) => warning(`${join(state.path, name)} is damaged. \`issueops sync\` rebuilds it.`)),
    ...derived.map((name) => warning(`${join(state.path, name)} is damaged. Delete it: it holds no record.`)),
  ];
  return orOk(verdicts, `${state.path} is writable. Hooks log to ${logPath(state)}.`);
};

const github: Check = async (workspace) => {
  const { repository } = workspace;
  const enterprise = 'For an Enterprise host, log in with gh or set GH_HOST.';
  if (!repository) return warning(`No GitHub remote, so records stay on this machine. ${enterprise}`);
  const client = await signedIn(workspace);
  const [viewer, { canPush, hasIssues }] = await Promise.all([client.viewer(), client.access()]);
  if (!hasIssues)
    return failed(`${repository} has issues turned off. Turn them on, or set issueops.repo to another repository.`);
  const who = `${repository}, as ${viewer ?? 'an app'}`;
  if (canPush !== false) return ok(canPush ? `${who}, with push access.` : `${who}.`);
  const doubt = await whyRepositoryIsInDoubt(workspace);
  if (doubt) return warning(`${who}. ${doubt}`);
  return warning(`${who}, without push access: automatic handoffs stay on this machine.`);
};

const history: Check = ({ repository, cache }) => {
  if (!repository) return [];
  if (hasWholeHistory(cache)) return ok("All of the repository's comments have been read.");
  const fix = 'Sessions go on reading in the background, and `issueops sync --all` does it now.';
  return warning(`Not all comments are read yet, so records may be missing or replaced. ${fix}`);
};

const projects: Check = async (workspace, githubFailed) => {
  const { settings, repository } = workspace;
  if (!settings['projects.enabled'] || !repository || githubFailed) return [];
  const issues = count((await projectColumn(workspace)).length, 'open issue');
  return ok(`${issues} in "${settings['projects.status']}" of project ${settings['projects.number']}.`);
};

const issue: Check = async (workspace, githubFailed) => {
  const { repository, settings } = workspace;
  const current = githubFailed ? currentIssue(workspace) : await lookUpBackedIssue(workspace);
  const { branch } = workspace.checkout;
  if (!current && !branch) return warning('HEAD is detached, so it has no issue. `issueops use <number>` links one.');
  if (!current && (!repository || isDefaultBranch(workspace.cache, branch)))
    return ok('This branch has no issue, so its records belong to the repository as a whole.');
  if (!current) return ok('This branch keeps its records on this machine until it has an issue or a pull request.');
  if (repository && !githubFailed) await refreshRecords(workspace, current.key);
  const found = `${current.key === 'repo' ? 'The state issue' : `#${current.key}`}, ${current.foundBy}.`;
  const use = `\`issueops use ${current.key}\``;
  if (current.unbacked && current.guess)
    return warning(`${found} Nothing else points at it, so nothing is posted there automatically. ${use} confirms it.`);
  if (current.guess) return warning(`${found} That is a guess; ${use} confirms it.`);
  const postsHandoffs = repository && settings.fallbackSummary && settings.publish !== 'never';
  if (!postsHandoffs || settings.autoCapture === 'team' || hasOptedIn(workspace)) return ok(found);
  return warning(`${found} Automatic handoffs stay on this machine until you record something or run ${use}.`);
};

const capture: Check = async (workspace, githubFailed) => {
  const { settings, repository, env, state } = workspace;
  if (settings.autoCapture === 'off') return ok('issueops.autoCapture is "off", so no model reads your sessions.');
  const { name, because } = await chooseModel(workspace);
  if (name === 'offline') return warning(`issueops.autoCapture needs a model, and has none (${because}).`);
  const spent = `$${spentToday(userState(env) ?? state).toFixed(2)} of $${settings['extract.maxDailyCost']} spent today`;
  const wantsTeam = settings.autoCapture === 'team' && repository && !githubFailed;
  if (wantsTeam && !sharesWithTeam(workspace, (await (await signedIn(workspace)).access()).isPrivate))
    return warning(publicNotice(repository));
  return ok(`issueops.autoCapture is "${settings.autoCapture}", with ${spent}.`);
};

const outbox: Check = (workspace) => {
  const settledConflicts = settledConflictIds(allRecords(workspace));
  const items = workspace.outbox.all().filter(({ entry }) => !settledConflicts.has(entry.id));
  const queued = items.filter(({ entry }) => entry.delivery === 'queued');
  const strays = workspace.outbox
    .ofOtherRepositories()
    .map(({ repository }) => `Records wait for ${repository}. With GH_REPO set to that, \`issueops sync\` sends them.`);
  const them = queued.length === 1 ? 'it' : 'them';
  const waiting = queued.length ? [`${count(queued.length, 'record')} queued. \`issueops sync\` sends ${them}.`] : [];
  const solved = hasOptedIn(workspace) ? notOptedIn(workspace.repository) : undefined;
  const problems = items.flatMap(({ problem }) => (problem && problem !== solved ? `At the last try: ${problem}` : []));
  return orOk(unique([...waiting, ...problems, ...strays]).map(warning), 'Nothing is queued.');
};

const memory: Check = (workspace) => {
  const { write, remove, listed } = planEscalation(workspace, escalatedAmong(allRecords(workspace)));
  if (write.length + remove.length)
    return warning(`${memoryFolder(workspace)} is out of date. \`issueops sync\` updates it.`);
  return ok(isEscalating(workspace) ? `${count(listed, 'record')} in ${memoryFolder(workspace)}.` : 'Turned off.');
};

const batches: Check = ({ state }) =>
  new Mining(state).pending().map(({ batchId, submittedAt }) => {
    const fix = '`issueops extract --backend batch` collects it.';
    return warning(`${batchId ?? 'A batch'}, submitted at ${submittedAt}, is not collected. ${fix}`);
  });

const CHECKS = {
  settings,
  versions,
  packages,
  state,
  github,
  token,
  history,
  projects,
  issue,
  capture,
  outbox,
  memory,
  adrs,
  rules,
  batches,
  sources,
};

/** Reports what is broken and how to fix it. A check that throws has failed, and the others still run. */
export async function diagnose(cwd: string, env: Env): Promise<Diagnosis[]> {
  let workspace: Workspace;
  try {
    const project = findProject(cwd, env);
    if (!project) throw new Error(NO_REPOSITORY);
    workspace = openWorkspace(project);
  } catch (error) {
    return [{ check: 'repository', ...failed(errorMessage(error)) }];
  }
  const diagnoses: Diagnosis[] = [];
  for (const [name, run] of Object.entries(CHECKS)) {
    const githubFailed = diagnoses.some(({ check, status }) => check === 'github' && status === 'failed');
    try {
      const verdicts = [await run(workspace, githubFailed)].flat();
      diagnoses.push(...verdicts.map((verdict) => ({ check: name, ...verdict })));
    } catch (error) {
      diagnoses.push({ check: name, ...failed(errorMessage(error)) });
    }
  }
  return diagnoses;
}
