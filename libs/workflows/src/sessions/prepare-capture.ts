import { clip, headline, type IssueKey, type MemoryRecord } from '@issueops/records';
import { refreshBriefing } from '../fetching/refresh-briefing';
import { candidateIssues } from '../place/current-issue';
import type { Workspace } from '../place/workspace';
import { allRecords, isInForce, titleOf } from '../reading/record-log';
import { sessionIdOf } from '../writing/record';

/** The model reads all of this, so each list is cut. */
const MOST = { recorded: 100, shared: 40, drafts: 10, candidates: 8 };

interface Named {
  issue: IssueKey;
  title: string | null;
  foundBy: string;
}

interface Summary {
  ref: string;
  kind: string;
  status: string;
  says: string;
}

export interface Preparation {
  /** Null when the user must choose among `candidates`. */
  issue: Named | null;
  candidates: Named[];
  /** On the issue already, or in force for the whole repository. */
  recorded: Summary[];
  capturedSlugs: string[];
  drafts: (Summary & { id: string; quote: string | null })[];
  /** Why GitHub was not heard. */
  problem: string | null;
}

const summarise = (record: MemoryRecord): Summary => ({
  ref: record.ref,
  kind: record.kind,
  status: record.status,
  says: clip(headline(record), 200),
});

/** What the session-closer skill needs to know before it proposes anything. */
export async function prepareCapture(workspace: Workspace, flag?: IssueKey): Promise<Preparation> {
  const { sessions, repository } = workspace;
  const unrefreshed = await refreshBriefing(workspace, flag);
  const found = candidateIssues(workspace, flag);
  const named = found
    .slice(0, MOST.candidates)
    .map(({ key, foundBy }): Named => ({ issue: key, title: titleOf(workspace, key), foundBy }));
  const state: Named = { issue: 'repo', title: 'The repository as a whole', foundBy: 'no issue' };
  const issue = (found[0] && !found[0].guess ? named[0] : undefined) ?? (repository ? null : state);

  const records = allRecords(workspace).filter(({ kind }) => kind !== 'handoff');
  const isHere = (record: MemoryRecord): boolean => record.issue === issue?.issue;
  const here = records.filter((record) => isHere(record) && record.delivery !== 'draft');
  const shared = records.filter(
    (record) => !isHere(record) && isInForce(record) && (record.scope === 'cross-issue' || record.issue === 'repo'),
  );
  const sessionId = sessionIdOf(workspace);
  const isOfSession = (record: MemoryRecord): boolean =>
    Boolean(sessionId) && (record.evidence?.sessionId ?? record.sessionId) === sessionId;
  const drafts = records.filter((record) => record.delivery === 'draft' && (isHere(record) || isOfSession(record)));
  return {
    issue,
    candidates: issue ? [] : [...named, state],
    recorded: [...here.slice(-MOST.recorded), ...shared.slice(-MOST.shared)].map(summarise),
    capturedSlugs: (sessionId && sessions.get(sessionId)?.captured_slugs) || [],
    drafts: drafts.slice(-MOST.drafts).map((draft) => ({
      id: draft.id,
      ...summarise(draft),
      quote: draft.evidence ? clip(draft.evidence.quote, 300) : null,
    })),
    problem: unrefreshed?.message ?? null,
  };
}
