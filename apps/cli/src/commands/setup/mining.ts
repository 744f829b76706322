import { count } from '@issueops/recall';
import { awaitingReview, extract, type Extracted } from '@issueops/sessions';
import { errorMessage, type Workspace } from '@issueops/workspace';
import { formatDollars } from '../../format-records';
import type { Source } from './source';

// The sources that must be mined. Each is tried as a dry run, so its cost is the one that `extract` would show.

/** Claude Code gives a command two minutes. What was read by then is cached, and the next run goes on from there. */
const MAX_READING_MS = 75_000;
const NOTHING_TO_RUN = { command: null, dollars: 0 };

function offer(found: string, { estimate, drafts }: Extracted, command: string): Omit<Source, 'source' | 'count'> {
  if (!estimate) {
    const free = `With no model, the offline detectors find ${count(drafts.length, 'new draft')}.`;
    return { detail: `${found}. ${free}`, command: drafts.length ? command : null, dollars: 0 };
  }
  const { requests, model, dollars, maxCost } = estimate;
  if (!requests) return { detail: `${found}, with nothing new to mine.`, ...NOTHING_TO_RUN };
  const cap = dollars > maxCost ? ` A run stops at ${formatDollars(maxCost)}, unless --max-cost allows more.` : '';
  const cost = `${count(requests, 'request')} to ${model}, about ${formatDollars(dollars)}`;
  return { detail: `${found}. Mining takes ${cost}.${cap}`, command, dollars };
}

const withSince = (command: string, since?: string): string => (since ? `${command} --since ${since}` : command);

async function orUnknown(source: Source['source'], look: () => Promise<Omit<Source, 'source'>>): Promise<Source> {
  try {
    return { source, ...(await look()) };
  } catch (error) {
    return { source, count: null, detail: `Not counted. ${errorMessage(error)}`, ...NOTHING_TO_RUN };
  }
}

export const transcripts = (workspace: Workspace, since?: string): Promise<Source> =>
  orUnknown('transcripts', async () => {
    const tried = await extract(workspace, { dryRun: true, since });
    if (!tried.transcripts) return { count: 0, detail: 'No transcripts on this machine.', ...NOTHING_TO_RUN };
    const found = `${count(tried.transcripts, 'transcript')} on this machine`;
    return { count: tried.transcripts, ...offer(found, tried, withSince('extract', since)) };
  });

export const threads = (workspace: Workspace, since?: string): Promise<Source> =>
  orUnknown('threads', async () => {
    if (!workspace.repository) return { count: 0, detail: 'No GitHub remote.', ...NOTHING_TO_RUN };
    const deadline = Date.now() + MAX_READING_MS;
    const tried = await extract({ ...workspace, deadline }, { from: 'github', dryRun: true, since });
    const { threadsRead = 0, problems } = tried;
    if (problems.length) {
      const cause = Date.now() < deadline - 1000 ? problems.join(' ') : 'There are too many to read at once.';
      throw new Error(`${cause} Run this again, or only for recent ones with --since 52w.`);
    }
    if (!threadsRead) return { count: 0, detail: 'No issues or pull requests.', ...NOTHING_TO_RUN };
    const found = count(threadsRead, 'issue or pull request thread');
    return { count: threadsRead, ...offer(found, tried, withSince('extract --from github', since)) };
  });

export function drafts(workspace: Workspace): Source | null {
  const { length } = awaitingReview(workspace);
  const detail = `${count(length, 'draft')} waiting for review.`;
  return length ? { source: 'drafts', count: length, detail, command: 'review', dollars: 0 } : null;
}
