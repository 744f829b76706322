import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { briefRun } from '@issueops/ci';
import { annotation } from './log';
import { log, runOptions, setOutput } from './step';

export async function briefMode(): Promise<void> {
  const options = runOptions();
  const { text, issue, problem } = await briefRun(options);
  const file = join(options.scratch, 'briefing.xml');
  writeFileSync(file, `${text}\n`);
  setOutput('file', file);
  setOutput('issue', issue ?? '');
  if (problem) log(annotation('warning', 'The briefing is not complete', problem));
  log(`Wrote the briefing${issue ? ` of #${issue}` : ''} to ${file}`);
}
