import { record, type RecordFields } from '@issueops/record-log';
import { outcomeLine, remarkOn } from './format-records';
import type { RecordOptions } from './options';
import { print } from './output';
import { inWorkspace } from './workspace';

/** What `decide` and `note` do once their own flags are read. */
export function recordOne(fields: RecordFields, options: RecordOptions): Promise<void> {
  const { scope, category, path: paths, forbid, tag: tags, supersedes } = options;
  return inWorkspace(async (workspace) => {
    const outcome = await record(workspace, { ...fields, scope, category, paths, forbid, tags, supersedes }, options);
    if (outcome.outcome !== 'refused') print(options, outcome.record, () => outcomeLine(outcome, options.dryRun));
    remarkOn([outcome]);
  });
}
