import { findRemotes, type Issue, parseRepository, repositoryName, sameRepository } from '@issueops/github';
import {
  applyCall,
  checkIssue,
  createMatcher,
  type Finding,
  type IssueCall,
  type IssueFacts,
  type Matcher,
  needsAuthor,
  newFindings,
  type RuleSet,
  unknownIssue,
} from '@issueops/rules';
import { findCheckout, githubOf, type Project, type Workspace, workspaceOf } from '@issueops/workspace';
import { factsOf, isStateIssue } from '../issue-facts';
import { findAuthor } from './find-author';

const FETCH_DEADLINE_MS = 2000;
const MAX_FETCHES = 20;

export interface CheckedCall {
  /** The call's index among the gh calls in the command. */
  at: number;
  call: IssueCall;
  /** The issue that an edit changes, if that is known. */
  number?: number;
  findings: Finding[];
}

type BaseRepository = () => ReturnType<typeof findRemotes>['base'];

/** The repository that gh targets by default here. Finding it spawns git, so that waits for the first use. */
function lazyBaseRepository({ checkout, env }: Project): BaseRepository {
  let remotes: ReturnType<typeof findRemotes> | undefined;
  return () => (remotes ??= findRemotes({ cwd: checkout.root, env: { ...env, GH_REPO: undefined } })).base;
}

function targetsThisRepository(project: Project, getBase: BaseRepository, { repository, cwd }: IssueCall): boolean {
  const { env, checkout } = project;
  if (!repository && !env.GH_REPO) return cwd !== undefined && findCheckout(cwd, env)?.commonDir === checkout.commonDir;
  const named = repository ? repository.value : env.GH_REPO;
  const base = named ? getBase() : null;
  const target = named && base && parseRepository(named, env.GH_HOST ?? 'github.com');
  return Boolean(target && base && sameRepository(target, base));
}

/** gh knows nothing of the `repo` setting, so this leaves it out. */
function workspaceOfGh(project: Project, getBase: BaseRepository): Workspace {
  const base = getBase();
  const plain = { ...project, settings: { ...project.settings, repo: null } };
  const deadline = Date.now() + FETCH_DEADLINE_MS;
  return { ...workspaceOf(plain, { base: base && repositoryName(base), owners: [] }), deadline };
}

/** An issue that cannot be fetched in time is unknown, and then only what the edit itself sets is checked. */
async function fetchIssues(project: Project, getBase: BaseRepository, numbers: number[]): Promise<Map<number, Issue>> {
  const issues = new Map<number, Issue>();
  if (!numbers.length) return issues;
  const workspace = workspaceOfGh(project, getBase);
  await Promise.allSettled(
    numbers.slice(0, MAX_FETCHES).map(async (number) => {
      const fetched = await (await githubOf(workspace)).issue(number);
      if (fetched) issues.set(number, fetched.issue);
    }),
  );
  return issues;
}

/** The findings for a new issue, except those that later edits would fix if they are edits of that issue. */
function createFindings(rules: RuleSet, created: IssueFacts, later: IssueCall[], match: Matcher): Finding[] {
  const findings = checkIssue(rules, created, match);
  if (!findings.length || !later.length) return findings;
  const edited = later.reduce((issue, edit) => applyCall(edit, issue), created);
  const left = checkIssue(rules, edited, match);
  return findings.filter(({ rule, problem }) => left.some((other) => other.rule === rule && other.problem === problem));
}

/** Checks the calls that target this repository. Edits of one issue are combined, since one may fix another. */
export async function checkCalls(
  project: Project,
  rules: RuleSet,
  calls: IssueCall[],
  command: string,
): Promise<CheckedCall[]> {
  const getBase = lazyBaseRepository(project);
  const ours = calls.flatMap((call, at) => (targetsThisRepository(project, getBase, call) ? { call, at } : []));
  const edits = ours.filter(({ call }) => call.action === 'edit');
  const numbers = [...new Set(edits.flatMap(({ call }) => call.numbers.flatMap((number) => number ?? [])))];
  // One time budget for all patterns, however many calls a loop makes.
  const match = createMatcher();
  const create = (call: IssueCall): IssueFacts => ({ ...applyCall(call), createdAt: new Date().toISOString() });
  const authorMatters = ours.some(({ call }) => call.action === 'create' && needsAuthor(rules, create(call), match));
  const [fetched, author] = await Promise.all([
    fetchIssues(project, getBase, numbers),
    authorMatters ? findAuthor(workspaceOfGh(project, getBase), command) : undefined,
  ]);

  const checked = ours.flatMap(({ call, at }): CheckedCall[] => {
    if (call.action === 'create') {
      const later = edits.flatMap((edit) => (edit.at > at && edit.call.numbers.includes(undefined) ? edit.call : []));
      return [{ call, at, findings: createFindings(rules, { ...create(call), author }, later, match) }];
    }
    return [...new Set(call.numbers)].flatMap((number) => {
      const chain =
        number === undefined ? [call] : edits.flatMap((edit) => (edit.call.numbers.includes(number) ? edit.call : []));
      if (chain.at(-1) !== call) return [];
      const found = number === undefined ? undefined : fetched.get(number);
      if (found && (found.isPullRequest || isStateIssue(found.labels))) return [];
      const before = found ? factsOf(found) : unknownIssue();
      const after = chain.reduce((issue, edit) => applyCall(edit, issue), before);
      return { call, at, number, findings: newFindings(rules, before, after, match) };
    });
  });
  return checked.filter(({ findings }) => findings.length);
}
