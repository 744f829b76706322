import { count } from '@issueops/recall';
import { adrFiles, adrSummary, indexAdrs } from '@issueops/record-log';
import { groupBy } from '@issueops/records';
import { findTranscripts, workTrees } from '@issueops/sessions';
import { forms, otherAdrs } from '../setup/files';
import { type Check, ok, warning } from './check';

// The checks of what a repository already has.

export const adrs: Check = async (workspace) => {
  await indexAdrs(workspace);
  const summary = adrSummary(workspace);
  if (!summary) return [];
  const { total, inForce, failures, remarks, skipped } = summary;
  const left = [...groupBy(skipped, ({ reason }) => reason)].map(([reason, files]) =>
    ok(`Skipped as ${reason}: ${files.map(({ path }) => path).join(', ')}.`),
  );
  const places = adrFiles(workspace).places.join(', ');
  const read = places ? [ok(`${count(total, 'ADR')} in ${places}, ${inForce} in force.`)] : [];
  return [...read, ...left, ...[...failures, ...remarks].map(warning)];
};

/** Points to what could be used. Unlike `setup`, it reads no transcript or thread. */
export const sources: Check = (workspace) => {
  const sessions = findTranscripts(workspace, [], workTrees(workspace)).files.length;
  const { count: formCount, command: formsCommand } = forms(workspace);
  const found = [
    sessions && count(sessions, 'transcript'),
    workspace.repository && 'issue and pull request threads',
    otherAdrs(workspace) && 'more folders that may hold ADRs',
    formsCommand && count(formCount ?? 0, 'issue form'),
  ].filter(Boolean);
  return found.length ? ok(`\`issueops setup\` says how to use these, and the cost: ${found.join(', ')}.`) : [];
};
