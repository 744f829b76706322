import { projectPath, record, type RecordFields } from '@issueops/record-log';
import { outcomeLine, remarkOn, writtenRecord } from './format-records';
import type { RecordOptions } from './options';
import { print } from './output';
import { handOverWrite, isReadOnly } from './sandbox';
import { inWorkspace } from './workspace';

/** What `decide` and `note` do once their own flags are read. */
export function recordOne(fields: RecordFields, options: RecordOptions): Promise<void> {
  const { scope, category, path: paths, forbid, tag: tags, supersedes } = options;
  const all = { ...fields, scope, category, paths, forbid, tags, supersedes };
  return inWorkspace(async (workspace) => {
    if (!options.dryRun && isReadOnly(workspace)) {
      const { issue } = options;
      // The hook may run in another folder than this command.
      const fromRoot = { ...all, paths: paths?.map((path) => projectPath(workspace, path)) };
      const input = JSON.stringify({ ['kind' in all ? 'notes' : 'decisions']: [fromRoot] });
      const dryRun = () => record(workspace, all, { issue, dryRun: true });
      return handOverWrite(workspace, { do: 'record', input, issue }, options, dryRun);
    }
    const outcome = await record(workspace, all, options);
    if (outcome.outcome !== 'refused')
      print(options, writtenRecord(outcome), () => outcomeLine(outcome, options.dryRun));
    remarkOn([outcome]);
  });
}
