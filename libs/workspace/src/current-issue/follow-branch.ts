import { LeftOffs, savePin, unlessRefused } from '@issueops/store';
import { branchStartedAt, formerNames, renamedFrom } from '../git/branch-log';
import type { LocalState, Workspace } from '../workspace';
import { namedIssue, pinOf } from './current-issue';

const leftOffsOf = ({ state, checkout }: Pick<Workspace, 'checkout' | 'state'>): LeftOffs =>
  new LeftOffs(state, checkout.commonDir);

/** What was saved under a branch name between two times. */
function savedUnder(workspace: LocalState, name: string, from: number, until: number) {
  const isInRange = (time = ''): boolean => Date.parse(time) >= from && Date.parse(time) < until;
  return {
    items: workspace.outbox.ofIssue(null).filter(({ entry, savedAt }) => entry.branch === name && isInRange(savedAt)),
    leftOff: [leftOffsOf(workspace).get(name)].find((leftOff) => isInRange(leftOff?.at)),
    pin: [pinOf(workspace, name)].find((pin) => pin?.issue && isInRange(pin.at)),
  };
}

function followRenames(workspace: LocalState, branch: string): void {
  const { checkout, outbox, state } = workspace;
  const leftOffs = leftOffsOf(workspace);
  for (const { name, until } of formerNames(checkout, branch)) {
    const { items, leftOff, pin } = savedUnder(workspace, name, branchStartedAt(checkout, branch) ?? 0, until);
    for (const item of items) outbox.save({ ...item, entry: { ...item.entry, branch } });
    if (leftOff && !leftOffs.get(branch)) leftOffs.save({ ...leftOff, branch });
    if (pin && !pinOf(workspace, branch) && !namedIssue(workspace, undefined, branch))
      savePin(state, { ...pin, place: branch });
  }
}

/** A new branch must not inherit what a deleted or renamed branch saved under the same name. */
function detachEarlierBranch(workspace: Workspace, branch: string): void {
  const { checkout, outbox } = workspace;
  const startedAt = branchStartedAt(checkout, branch);
  if (startedAt === null) return;
  const earlier = () => savedUnder(workspace, branch, 0, startedAt);
  const { items, leftOff } = earlier();
  if (!items.length && !leftOff) return;
  // The earlier branch may live on under another name.
  for (const renamed of renamedFrom(workspace, branch)) followRenames(workspace, renamed);
  for (const { entry } of earlier().items) {
    if (entry.kind === 'handoff' && entry.automatic) outbox.remove(entry);
    else
      outbox.save({ entry: entry.kind === 'handoff' ? { ...entry, branch: null } : { ...entry, branch: undefined } });
  }
  if (leftOff) leftOffsOf(workspace).remove(branch);
}

/** Keeps records, pins and left-off notes with the right branch after a rename, or when a name is reused. */
export function followBranch(workspace: Workspace, branch: string | null): void {
  if (!branch) return;
  unlessRefused(() => {
    detachEarlierBranch(workspace, branch);
    followRenames(workspace, branch);
  });
}
