import { refreshBriefing } from '@issueops/lookup';
import { allRecords, sessionIdOf, titleOf, updateIndexes } from '@issueops/record-log';
import { clip, headline, isInForce, isRepositoryWide, type IssueKey, type MemoryRecord } from '@issueops/records';
import { candidateIssues, homeWithoutIssue, type LocalState, type Workspace } from '@issueops/workspace';

/** The model reads all of this, so each list is cut. */
const MOST = { recorded: 100, shared: 40, drafts: 20, candidates: 8 };

interface Named {
  /** Null is the branch itself, on this machine. */
  issue: IssueKey | null;
  title: string | null;
  foundBy: string;
  /** Nothing but a number in the branch's name points at it. */
  guess?: true;
}

interface Summary {
  ref: string;
  kind: string;
  status: string;
  confirmed: boolean;
  delivery: string;
  says: string;
}

export interface Preparation {
  /** Null when the user must choose among `candidates`. */
  issue: Named | null;
  candidates: Named[];
  /** On the issue already, or in force for the whole repository. */
  recorded: Summary[];
  capturedSlugs: string[];
  /** Drafts and unconfirmed records. */
  drafts: (Summary & { id: string; quote: string | null })[];
  /** Why GitHub was not heard. */
  problem: string | null;
}

const summarise = (record: MemoryRecord): Summary => ({
  ref: record.ref,
  kind: record.kind,
  status: record.status,
  confirmed: record.confirmed,
  delivery: record.delivery,
  says: clip(headline(record), 200),
});

/** The issue that the session's records go to if that is certain, and what the user could choose from. */
function choicesOf(
  workspace: LocalState,
  flag: IssueKey | undefined,
  prompted: number[],
): Pick<Preparation, 'issue' | 'candidates'> {
  const { branch } = workspace.checkout;
  const name = (key: IssueKey, foundBy: string): Named => ({ issue: key, title: titleOf(workspace, key), foundBy });
  const found = candidateIssues(workspace, flag);
  const [first] = found;
  if (first && !first.guess) return { issue: name(first.key, first.foundBy), candidates: [] };

  const state: Named = { issue: 'repo', title: 'The repository as a whole', foundBy: 'no issue' };
  const likely = [
    ...prompted.toReversed().map((number) => name(number, 'named in a prompt')),
    ...[first?.instead ?? [], ...found]
      .flat()
      .flatMap(({ key, foundBy }) => (prompted.some((number) => number === key) ? [] : name(key, foundBy))),
  ].slice(0, MOST.candidates);
  const home = homeWithoutIssue(workspace, branch);
  if (home && !likely.length) return { issue: state, candidates: [] };
  const here: Named = { issue: null, title: `Branch ${branch}, on this machine`, foundBy: 'no issue' };
  if (first?.unbacked)
    return { issue: { ...name(first.key, first.foundBy), guess: true }, candidates: [...likely, state] };
  return { issue: null, candidates: [...likely, ...(branch && !home ? [here] : []), state] };
}

/** What the session-closer skill needs to know before it proposes anything. */
export async function prepareCapture(workspace: Workspace, flag?: IssueKey): Promise<Preparation> {
  const { sessions, checkout } = workspace;
  const unrefreshed = await refreshBriefing(workspace, flag);
  // This also makes drafts of what a CI run has proposed.
  updateIndexes(workspace);
  const sessionId = sessionIdOf(workspace.env);
  const session = sessionId ? sessions.get(sessionId) : null;
  const { issue, candidates } = choicesOf(workspace, flag, session?.named_issues ?? []);

  const records = allRecords(workspace).filter(({ kind }) => kind !== 'handoff');
  const isHere = (record: MemoryRecord): boolean =>
    record.issue === null ? record.branch === checkout.branch : record.issue === issue?.issue;
  const here = records.filter((record) => isHere(record) && record.confirmed);
  const shared = records.filter(
    (record) => !isHere(record) && isInForce(record) && record.confirmed && isRepositoryWide(record),
  );
  const isOfSession = (record: MemoryRecord): boolean =>
    Boolean(sessionId) && (record.evidence?.sessionId ?? record.sessionId) === sessionId;
  const drafts = records.filter(
    (record) =>
      !record.confirmed &&
      (record.delivery === 'draft' || record.status === 'active') &&
      (isHere(record) || isOfSession(record)),
  );
  return {
    issue,
    candidates,
    recorded: [...here.slice(-MOST.recorded), ...shared.slice(-MOST.shared)].map(summarise),
    capturedSlugs: session?.captured_slugs ?? [],
    drafts: drafts.slice(-MOST.drafts).map((draft) => ({
      id: draft.id,
      ...summarise(draft),
      quote: draft.evidence ? clip(draft.evidence.quote, 300) : null,
    })),
    problem: unrefreshed?.message ?? null,
  };
}
