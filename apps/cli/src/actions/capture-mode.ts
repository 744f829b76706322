import { captureRun } from '@issueops/ci';
import { UsageError } from '@issueops/workspace';
import { annotation } from './log';
import { addSummary, input, log, runOptions, setOutput } from './step';

export async function captureMode(): Promise<void> {
  const backend = input('extract').toLowerCase() || 'offline';
  if (backend !== 'offline' && backend !== 'api') throw new UsageError('The input "extract" must be offline or api.');
  const options = { ...runOptions(), executionFile: input('execution_file') };
  const { issue, remarks } = await captureRun({ ...options, backend });
  for (const remark of remarks) log(annotation('warning', 'issueops', remark));
  setOutput('issue', issue ?? '');
  if (!issue) return;
  log(`The handoff of this run is on #${issue}.`);
  addSummary(`The handoff of this run is on #${issue}.`);
}
