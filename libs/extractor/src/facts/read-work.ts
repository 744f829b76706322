import type { TranscriptEvent } from '../transcript/events';
import { Transcript } from '../transcript/transcript';
import { type BranchWork, groupByBranch } from './branch-work';
import { type Action, actionsOf } from './actions';
import { Project } from './project';

interface WorkOptions {
  /** The offset that an earlier read returned. */
  from?: number;
  /** The project's working trees. */
  roots: string[];
  /** Anything older than this ISO time is left out. */
  since?: string;
  secrets?: string[];
}

/** What a session and its subagents changed, committed and checked, by branch. */
export function readWork(path: string, options: WorkOptions): { work: BranchWork[]; offset: number } {
  const { from, roots, since = '', secrets } = options;
  const transcript = new Transcript(path, from);
  const project = new Project(roots, transcript.startingCwd());
  const collect = (events: Iterable<TranscriptEvent>): Action[] => {
    const actions: Action[] = [];
    for (const event of events)
      if (event.time === null || event.time >= since) actions.push(...actionsOf(event, project, secrets));
    return actions;
  };
  // What a rewound turn changed may still be on disk.
  const reading = { wantsOutput: () => true, keepRewound: true };
  const actions = interleave(collect(transcript.events(reading)), collect(transcript.subagentEvents(reading)));
  return { work: groupByBranch(actions), offset: transcript.offset };
}

/**
 * Clocks can run backwards, so the main transcript keeps its order and timestamps only place the subagents'
 * actions.
 */
function interleave(main: Action[], subagents: Action[]): Action[] {
  let latest = 0;
  const timeOf = (action: Action): number => Date.parse(action.time ?? '') || 0;
  return [
    ...main.map((action) => ({ action, at: (latest = Math.max(latest, timeOf(action))) })),
    ...subagents.map((action) => ({ action, at: timeOf(action) })),
  ]
    .sort((a, b) => a.at - b.at)
    .map(({ action }) => action);
}
