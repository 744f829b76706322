import type { Commit, SessionFacts } from '@issueops/records';
import type { Deed } from './deeds';
import { lastChecks } from './last-checks';

export interface BranchWork extends SessionFacts {
  /** Null on a detached HEAD and outside git. */
  branch: string | null;
}

interface Placed extends Deed {
  branch: string | null;
}

/** One working tree's state as the session went along. */
interface Tree {
  /** Edits and checks since its last commit, which can still follow the tree to another branch. */
  loose: Placed[];
  stashed: Placed[][];
  /** What git said the branch was, which holds for as long as the client goes on recording the same one. */
  correction?: { recorded: string | null; actual: string | null };
}

/** Groups deeds, oldest first, by the branch on which they ended up. */
export function groupByBranch(deeds: Deed[]): BranchWork[] {
  const groups = new Map<string | null, Placed[]>();
  for (const deed of place(deeds)) {
    const group = groups.get(deed.branch) ?? [];
    groups.set(deed.branch, group);
    group.push(deed);
  }
  return [...groups]
    .map(([branch, group]) => ({
      branch,
      files: [...new Set(group.flatMap(({ act }) => (act.kind === 'edit' ? [act.file] : [])))],
      commits: commitsOf(group),
      checks: lastChecks(group.flatMap(({ act }) => (act.kind === 'check' ? [act.run] : []))),
    }))
    .filter(({ files, commits }) => files.length > 0 || commits.length > 0);
}

function place(deeds: Deed[]): Placed[] {
  const trees = new Map<string, Tree>();
  const placed: Placed[] = [];
  for (const deed of deeds) {
    const tree = trees.get(deed.tree) ?? { loose: [], stashed: [] };
    trees.set(deed.tree, tree);
    const { act, recordedBranch } = deed;
    if (tree.correction?.recorded !== recordedBranch) tree.correction = undefined;
    if ('branch' in act && act.branch !== undefined) tree.correction = { recorded: recordedBranch, actual: act.branch };
    const branch = tree.correction ? tree.correction.actual : recordedBranch;
    const here = { ...deed, branch };

    if (act.kind === 'stash') {
      if (act.restored) tree.loose = [...move(tree.stashed.pop() ?? [], branch), ...tree.loose];
      else tree.stashed.push(tree.loose.splice(0));
    } else if (act.kind === 'switch') {
      if (act.created) move(latestStretch(tree.loose), branch);
    } else if (act.kind === 'commit') {
      // With no edit on its own branch, what it commits was edited before the switch.
      move(latestStretch(tree.loose), branch);
      tree.loose = [];
      placed.push(here);
    } else {
      tree.loose.push(here);
      placed.push(here);
    }
  }
  return placed;
}

/** What was done on the branch of the last edit. Work left on other branches was likely committed by hand. */
function latestStretch(loose: Placed[]): Placed[] {
  const last = loose.findLast(({ act }) => act.kind === 'edit');
  return last ? loose.filter(({ branch }) => branch === last.branch || branch === null) : [];
}

function move(deeds: Placed[], branch: string | null): Placed[] {
  for (const deed of deeds) deed.branch = branch;
  return deeds;
}

function commitsOf(deeds: Deed[]): Commit[] {
  const commits: Commit[] = [];
  const seen = new Set<string>();
  for (const { act, time } of deeds) {
    if (act.kind !== 'commit') continue;
    const { sha, subject } = act.commit;
    const key = sha || `${time} ${subject}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const replaced = act.amends ? commits.pop() : undefined;
    commits.push({ sha, subject: subject || (replaced?.subject ?? '') });
  }
  return commits.filter(({ sha, subject }) => sha !== '' || subject !== '');
}
