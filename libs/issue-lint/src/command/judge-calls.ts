import { findRemotes, type Issue, parseRepository, repositoryName, sameRepository } from '@issueops/github';
import {
  applyCall,
  checkIssue,
  createMatcher,
  type Finding,
  type IssueCall,
  type IssueFacts,
  type Matcher,
  newFindings,
  type RuleSet,
} from '@issueops/rules';
import { findCheckout, githubOf, type Project, workspaceOf } from '@issueops/workspace';
import { factsOf, isStateIssue } from '../issue-facts';

const FETCH_DEADLINE_MS = 2000;
const MAX_FETCHES = 20;

const UNKNOWN: IssueFacts = {
  title: undefined,
  body: undefined,
  labels: { known: [], complete: false },
  assignees: { known: [], complete: false },
  milestone: undefined,
  type: undefined,
  hasParent: undefined,
};

export interface Judged {
  /** The call's place among all that the command makes. */
  at: number;
  call: IssueCall;
  /** The issue that an edit changes, if that is known. */
  number?: number;
  findings: Finding[];
}

/** The repository that gh means in this checkout. It takes a git process, so it is found only when needed. */
function homeOf({ checkout, env }: Project): () => ReturnType<typeof findRemotes>['base'] {
  let remotes: ReturnType<typeof findRemotes> | undefined;
  return () => (remotes ??= findRemotes({ cwd: checkout.root, env: { ...env, GH_REPO: undefined } })).base;
}

function isAimedHere(project: Project, home: ReturnType<typeof homeOf>, { repository, cwd }: IssueCall): boolean {
  const { env, checkout } = project;
  if (!repository && !env.GH_REPO) return cwd !== undefined && findCheckout(cwd, env)?.commonDir === checkout.commonDir;
  const named = repository ? repository.value : env.GH_REPO;
  const base = named ? home() : null;
  const target = named && base && parseRepository(named, env.GH_HOST ?? 'github.com');
  return Boolean(target && base && sameRepository(target, base));
}

/** An issue that cannot be fetched in time is unknown, and then only what the edit itself says is judged. */
async function fetchIssues(
  project: Project,
  home: ReturnType<typeof homeOf>,
  numbers: number[],
): Promise<Map<number, Issue>> {
  const issues = new Map<number, Issue>();
  const base = numbers.length ? home() : null;
  if (!base) return issues;
  // gh knows nothing of the `repo` setting.
  const plain = { ...project, settings: { ...project.settings, repo: null } };
  const workspace = {
    ...workspaceOf(plain, { base: repositoryName(base), owners: [] }),
    deadline: Date.now() + FETCH_DEADLINE_MS,
  };
  await Promise.allSettled(
    numbers.slice(0, MAX_FETCHES).map(async (number) => {
      const fetched = await (await githubOf(workspace)).issue(number);
      if (fetched) issues.set(number, fetched.issue);
    }),
  );
  return issues;
}

/** What a new issue breaks, less what these later edits would mend if they are of that issue. */
function createFindings(rules: RuleSet, call: IssueCall, later: IssueCall[], match: Matcher): Finding[] {
  const created = applyCall(call);
  const findings = checkIssue(rules, created, match);
  if (!findings.length || !later.length) return findings;
  const edited = later.reduce((issue, edit) => applyCall(edit, issue), created);
  const left = checkIssue(rules, edited, match);
  return findings.filter(({ rule, problem }) => left.some((other) => other.rule === rule && other.problem === problem));
}

/** The findings of the calls that are aimed at this repository. Edits of one issue count together, as a later one may mend an earlier. */
export async function judgeCalls(project: Project, rules: RuleSet, calls: IssueCall[]): Promise<Judged[]> {
  const home = homeOf(project);
  const ours = calls.flatMap((call, at) => (isAimedHere(project, home, call) ? { call, at } : []));
  const edits = ours.filter(({ call }) => call.action === 'edit');
  const numbers = [...new Set(edits.flatMap(({ call }) => call.numbers.flatMap((number) => number ?? [])))];
  const fetched = await fetchIssues(project, home, numbers);

  // One time budget for all patterns, however many calls a loop makes.
  const match = createMatcher();
  const judged = ours.flatMap(({ call, at }): Judged[] => {
    if (call.action === 'create') {
      const later = edits.flatMap((edit) => (edit.at > at && edit.call.numbers.includes(undefined) ? edit.call : []));
      return [{ call, at, findings: createFindings(rules, call, later, match) }];
    }
    return [...new Set(call.numbers)].flatMap((number) => {
      const chain =
        number === undefined ? [call] : edits.flatMap((edit) => (edit.call.numbers.includes(number) ? edit.call : []));
      if (chain.at(-1) !== call) return [];
      const found = number === undefined ? undefined : fetched.get(number);
      if (found && (found.isPullRequest || isStateIssue(found.labels))) return [];
      const before = found ? factsOf(found) : UNKNOWN;
      const after = chain.reduce((issue, edit) => applyCall(edit, issue), before);
      return { call, at, number, findings: newFindings(rules, before, after, match) };
    });
  });
  return judged.filter(({ findings }) => findings.length);
}
