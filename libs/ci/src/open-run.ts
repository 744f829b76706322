import { mkdirSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  closedIssues,
  connect,
  type Env,
  findToken,
  type GitHub,
  repositoryName,
  sameRepository,
} from '@issueops/github';
import { readRunEvent, type RunEvent } from '@issueops/issue-lint';
import { Sessions, StateFolder } from '@issueops/store';
import {
  addressOf,
  findCheckout,
  readSettings,
  realPath,
  repositoryOfRun,
  secretsOf,
  UsageError,
  type Workspace,
  workspaceOf,
} from '@issueops/workspace';

const SETTINGS = '.claude/settings.json';

export interface RunOptions {
  env: Env;
  token: string;
  /** An empty folder outside the workspace. */
  scratch: string;
  /** A state folder that outlasts the run, also outside the workspace. By default the state starts empty. */
  state?: string;
  /** As typed in the workflow; may be empty. */
  issue: string;
  deadline?: number;
}

function typedIssue(text: string): number | undefined {
  if (!text) return undefined;
  const number = Number(/^#?([1-9]\d{0,8})$/.exec(text)?.[1]);
  if (!number) throw new UsageError('The input "issue" must be the number of an issue, such as 132.');
  return number;
}

/** A comment event names no branch, and the default branch is checked out, so the head is fetched from GitHub. */
async function headOf(github: GitHub, { pull }: RunEvent): Promise<string | null> {
  if (!pull?.number || pull.head) return pull?.head ?? null;
  return (await github.pullRequest(pull.number).catch(() => null))?.head ?? null;
}

/**
 * The workspace of an Actions run, and its issue where the input or the event names one. Settings come from GitHub, and
 * neither state nor ADRs are read from the checkout, where a pull request's author, or Claude, may have written anything.
 */
export async function openRun(options: RunOptions): Promise<{ workspace: Workspace; issue?: number }> {
  const { deadline, env: given } = options;
  const typed = typedIssue(options.issue);
  const repository = repositoryOfRun(given);
  const token = options.token || findToken(repository.host, given);
  const env = token ? { ...given, GH_TOKEN: token, GH_ENTERPRISE_TOKEN: token } : given;
  const event = readRunEvent(env);

  const scratch = realPath(options.scratch);
  const github = await connect({ repository, token, env, deadline });
  const ref = event.pull?.base ?? event.defaultBranch ?? 'HEAD';
  mkdirSync(join(scratch, '.claude'), { recursive: true });
  writeFileSync(join(scratch, SETTINGS), (await github.fileText(SETTINGS, ref)) ?? '{}');
  const base = { root: scratch, mainRoot: scratch, commonDir: scratch, branch: null };
  const configuration = readSettings(base, scratch, { HOME: join(scratch, 'home') });
  if (configuration.errors.length) throw new UsageError(configuration.errors.join(' ').replaceAll(scratch + sep, ''));
  configuration.settings['adr.paths'] = [];

  const cwd = realPath(env.GITHUB_WORKSPACE || scratch);
  const found = findCheckout(cwd, env) ?? { ...base, root: cwd, mainRoot: cwd };
  const branch =
    (await headOf(github, event)) ?? found.branch ?? /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1] ?? null;
  const state = new StateFolder(options.state ?? join(scratch, 'state'));
  const project = { ...configuration, cwd, env, checkout: { ...found, branch }, state, sessions: new Sessions(state) };
  const remotes = { base: repositoryName(repository), owners: [repository.owner] };
  const workspace = { ...workspaceOf(project, remotes), deadline };
  workspace.secrets.push(...secretsOf(given));

  const address = addressOf(workspace.repository);
  // If records are kept in another repository, this repository's issue numbers do not apply there.
  const isHere = sameRepository(address, repository);
  const closes = isHere && event.pull ? closedIssues(event.pull.body, address) : [];
  const named = isHere ? (event.issue ?? (closes.length === 1 ? closes[0] : undefined)) : undefined;
  return { workspace, issue: typed ?? named };
}
