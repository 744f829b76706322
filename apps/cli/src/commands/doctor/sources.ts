import { count } from '@issueops/recall';
import { adrFiles, adrSummary, indexAdrs } from '@issueops/record-log';
import { plainCharacters } from '@issueops/records';
import { findTranscripts, workTrees } from '@issueops/sessions';
import { remarkLines, skippedLines } from '../import/messages';
import { forms, otherAdrs } from '../setup/files';
import { type Check, ok, warning } from './check';

// The checks of what a repository already has.

export const adrs: Check = async (workspace) => {
  await indexAdrs(workspace);
  const { places, skipped: unread } = adrFiles(workspace);
  const { total = 0, inForce = 0, failures = [], remarks = [], skipped = [] } = adrSummary(workspace) ?? {};
  const read = places.length ? [`${count(total, 'ADR')} in ${places.join(', ')}, ${inForce} in force.`] : [];
  return [
    ...[...read, ...skippedLines([...unread, ...skipped])].map(plainCharacters).map(ok),
    ...[...failures, ...remarkLines(remarks)].map(plainCharacters).map(warning),
  ];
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
