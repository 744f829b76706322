import { createSandbox, startGitHub } from '../rig';
import type { Case, Stage } from './case';

export async function onStage<T>(work: (stage: Stage) => Promise<T>): Promise<T> {
  const sandbox = createSandbox();
  const github = await startGitHub();
  try {
    return await work({ sandbox, github });
  } finally {
    await github.close();
    await sandbox.dispose();
  }
}

/** The cases in their order, in one list for each stage. */
export function byStage(cases: Case[]): Case[][] {
  const groups: Case[][] = [];
  for (const each of cases) {
    const last = groups.at(-1);
    if (each.shares && last?.[0]?.shares === each.shares) last.push(each);
    else groups.push([each]);
  }
  return groups;
}
