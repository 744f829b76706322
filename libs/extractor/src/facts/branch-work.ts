import { type Commit, groupBy, type SessionFacts } from '@issueops/records';
import type { Action } from './actions';
import { lastChecks } from './last-checks';

export interface BranchWork extends SessionFacts {
  /** Null on a detached HEAD and outside git. */
  branch: string | null;
}

interface BranchAction extends Action {
  branch: string | null;
}

/** One working tree's state at a point in the session. */
interface Tree {
  /** Edits and checks since its last commit, which can still follow the tree to another branch. */
  uncommitted: BranchAction[];
  stashed: BranchAction[][];
  /** The branch that git reported. It overrides the client's until the client records a different one. */
  correction?: { recorded: string | null; actual: string | null };
}

/** Groups actions, oldest first, by the branch on which they ended up. */
export function groupByBranch(actions: Action[]): BranchWork[] {
  return [...groupBy(assignBranches(actions), ({ branch }) => branch)]
    .map(([branch, group]) => ({
      branch,
      files: [...new Set(group.flatMap(({ effect }) => (effect.kind === 'edit' ? [effect.file] : [])))],
      commits: commitsOf(group),
      checks: lastChecks(group.flatMap(({ effect }) => (effect.kind === 'check' ? [effect.run] : []))),
    }))
    .filter(({ files, commits }) => files.length > 0 || commits.length > 0);
}

function assignBranches(actions: Action[]): BranchAction[] {
  const trees = new Map<string, Tree>();
  const assigned: BranchAction[] = [];
  for (const action of actions) {
    const tree = trees.get(action.tree) ?? { uncommitted: [], stashed: [] };
    trees.set(action.tree, tree);
    const { effect, recordedBranch } = action;
    if (tree.correction?.recorded !== recordedBranch) tree.correction = undefined;
    if ('branch' in effect && effect.branch !== undefined)
      tree.correction = { recorded: recordedBranch, actual: effect.branch };
    const branch = tree.correction ? tree.correction.actual : recordedBranch;
    const here = { ...action, branch };

    if (effect.kind === 'stash') {
      if (effect.restored) tree.uncommitted = [...move(tree.stashed.pop() ?? [], branch), ...tree.uncommitted];
      else tree.stashed.push(tree.uncommitted.splice(0));
    } else if (effect.kind === 'switch') {
      if (effect.created) move(onLastEditedBranch(tree.uncommitted), branch);
    } else if (effect.kind === 'commit') {
      // If nothing was edited on the commit's branch, it holds the edits made before the switch.
      move(onLastEditedBranch(tree.uncommitted), branch);
      tree.uncommitted = [];
      assigned.push(here);
    } else {
      tree.uncommitted.push(here);
      assigned.push(here);
    }
  }
  return assigned;
}

/** What was done on the branch of the last edit. Work left on other branches was likely committed by hand. */
function onLastEditedBranch(uncommitted: BranchAction[]): BranchAction[] {
  const last = uncommitted.findLast(({ effect }) => effect.kind === 'edit');
  return last ? uncommitted.filter(({ branch }) => branch === last.branch || branch === null) : [];
}

function move(actions: BranchAction[], branch: string | null): BranchAction[] {
  for (const action of actions) action.branch = branch;
  return actions;
}

function commitsOf(actions: Action[]): Commit[] {
  const commits: Commit[] = [];
  const seen = new Set<string>();
  for (const { effect, time } of actions) {
    if (effect.kind !== 'commit') continue;
    const { sha, subject } = effect.commit;
    const key = sha || `${time} ${subject}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const reassigned = effect.amends ? commits.pop() : undefined;
    commits.push({ sha, subject: subject || (reassigned?.subject ?? '') });
  }
  return commits.filter(({ sha, subject }) => sha !== '' || subject !== '');
}
