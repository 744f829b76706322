import { brief } from '@issueops/lookup';
import { escapeLine, formatBriefing, formatXml } from '@issueops/recall';
import { redact } from '@issueops/records';
import { errorMessage, secretsOf } from '@issueops/workspace';
import { openRun, type RunOptions } from '../open-run';

const DEADLINE_MS = 30_000;

export interface RunBriefing {
  text: string;
  issue: number | null;
  /** Why records are missing. The text says so too. */
  problem: string | null;
}

/** Never rejects: a run without its memory is better than no run. */
export async function briefRun(options: RunOptions): Promise<RunBriefing> {
  try {
    const { workspace, issue } = await openRun({ deadline: Date.now() + DEADLINE_MS, ...options });
    const view = await brief(workspace, { issue });
    const text = formatXml(view, formatBriefing(view, workspace.settings['briefing.maxChars']));
    const key = view.issue?.guess || view.issue?.isPullRequest ? null : view.issue?.key;
    return { text, issue: typeof key === 'number' ? key : null, problem: view.caveat };
  } catch (error) {
    const cause = redact(errorMessage(error), [options.token, ...secretsOf(options.env)].filter(Boolean));
    const problem = `The issue could not be read, so its records and earlier sessions are missing here; that does not mean it has none. ${cause}`;
    return { text: `<issueops>\n${escapeLine(problem, 1000)}\n</issueops>`, issue: null, problem };
  }
}
