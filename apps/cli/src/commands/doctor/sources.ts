import { count } from '@issueops/recall';
import { adrFiles, adrSummary, indexAdrs } from '@issueops/record-log';
import { groupBy } from '@issueops/records';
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
