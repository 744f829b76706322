import type { TranscriptEvent } from '../transcript/events';
import { Transcript } from '../transcript/transcript';
import { type BranchWork, groupByBranch } from './branch-work';
import { type Deed, deedsOf } from './deeds';
import { Project } from './project';

export interface SessionOptions {
  /** The offset that an earlier read returned. */
  from?: number;
  /** The project's working trees. */
  roots: string[];
}

/** What a session and its subagents changed, committed and checked, by branch. What is older than `since` is left out. */
export function readWork(
  path: string,
  { from, roots, since = '' }: SessionOptions & { since?: string },
): { work: BranchWork[]; offset: number } {
  const transcript = new Transcript(path, from);
  const project = new Project(roots, transcript.startingCwd());
  const collect = (events: Iterable<TranscriptEvent>): Deed[] => {
    const deeds: Deed[] = [];
    for (const event of events) if (event.time === null || event.time >= since) deeds.push(...deedsOf(event, project));
    return deeds;
  };
  // What a rewound turn changed may still be on disk.
  const options = { wantsOutput: () => true, keepRewound: true };
  const deeds = interleave(collect(transcript.events(options)), collect(transcript.subagentEvents(options)));
  return { work: groupByBranch(deeds), offset: transcript.offset };
}

/** Clocks can run backwards, so the main transcript keeps its order and time only slots the subagents into it. */
function interleave(main: Deed[], subagents: Deed[]): Deed[] {
  let latest = 0;
  const timeOf = (deed: Deed): number => Date.parse(deed.time ?? '') || 0;
  return [
    ...main.map((deed) => ({ deed, at: (latest = Math.max(latest, timeOf(deed))) })),
    ...subagents.map((deed) => ({ deed, at: timeOf(deed) })),
  ]
    .sort((a, b) => a.at - b.at)
    .map(({ deed }) => deed);
}
