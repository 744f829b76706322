import { refreshBriefing } from '@issueops/lookup';
import { allRecords, sessionIdOf, titleOf } from '@issueops/record-log';
import { clip, headline, isInForce, isRepositoryWide, type IssueKey, type MemoryRecord } from '@issueops/records';
import { candidateIssues, fallbackIssue, type LocalState, type Workspace } from '@issueops/workspace';

/** Max length of each list, since all of it goes into the model's context. */
const MAX = { recorded: 100, shared: 40, drafts: 20, candidates: 8 };

interface IssueChoice {
  /** Null means that the records stay with the branch, on this machine. */
  issue: IssueKey | null;
  title: string | null;
  foundBy: string;
  /** The only evidence for this issue is a number in the branch's name. */
  guess?: true;
}

type Summary = Pick<MemoryRecord, 'ref' | 'kind' | 'status' | 'confirmed' | 'delivery'> & { says: string };

interface Choices {
  /** Null when the user must choose among `candidates`. */
  issue: IssueChoice | null;
  candidates: IssueChoice[];
}

export interface Preparation extends Choices {
  /** On the issue already, or in force for the whole repository. */
  recorded: Summary[];
  capturedSlugs: string[];
  /** Drafts and unconfirmed records. */
  drafts: (Summary & { id: string; quote: string | null })[];
  /** Why the records could not be fetched from GitHub. */
  problem: string | null;
}

function summarise(record: MemoryRecord): Summary {
  const { ref, kind, status, confirmed, delivery } = record;
  return { ref, kind, status, confirmed, delivery, says: clip(headline(record), 200) };
}

/** The issue that the session's records go to if that is certain, and what the user could choose from. */
function choicesOf(workspace: LocalState, flag: IssueKey | undefined, prompted: number[]): Choices {
  const { branch } = workspace.checkout;
  const name = (issue: IssueKey, foundBy: string): IssueChoice => ({
    issue,
    title: titleOf(workspace, issue),
    foundBy,
  });
  const found = candidateIssues(workspace, flag);
  const [first] = found;
  if (first && !first.guess) return { issue: name(first.key, first.foundBy), candidates: [] };

  const state: IssueChoice = { issue: 'repo', title: 'The repository as a whole', foundBy: 'no issue' };
  const likely = [
    ...prompted.toReversed().map((number) => name(number, 'named in a prompt')),
    ...[first?.instead ?? [], ...found]
      .flat()
      .flatMap(({ key, foundBy }) => (prompted.some((number) => number === key) ? [] : name(key, foundBy))),
  ].slice(0, MAX.candidates);
  const home = fallbackIssue(workspace, branch);
  if (home && !likely.length) return { issue: state, candidates: [] };
  const here: IssueChoice = { issue: null, title: `Branch ${branch}, on this machine`, foundBy: 'no issue' };
  if (first?.unbacked)
    return { issue: { ...name(first.key, first.foundBy), guess: true }, candidates: [...likely, state] };
  return { issue: null, candidates: [...likely, ...(branch && !home ? [here] : []), state] };
}

/** What the session-closer skill needs to know before it proposes anything. */
export async function prepareCapture(workspace: Workspace, flag?: IssueKey): Promise<Preparation> {
  const { sessions, checkout } = workspace;
  const refreshError = await refreshBriefing(workspace, flag);
  const sessionId = sessionIdOf(workspace.env);
  const session = sessionId ? sessions.get(sessionId) : null;
  const choices = choicesOf(workspace, flag, session?.named_issues ?? []);

  const records = allRecords(workspace).filter(({ kind }) => kind !== 'handoff');
  const isHere = (record: MemoryRecord): boolean =>
    record.issue === null ? record.branch === checkout.branch : record.issue === choices.issue?.issue;
  const here = records.filter((record) => isHere(record) && record.confirmed);
  const shared = records.filter(
    (record) => !isHere(record) && isInForce(record) && record.confirmed && isRepositoryWide(record),
  );
  const isOfSession = (record: MemoryRecord): boolean =>
    Boolean(sessionId) && (record.evidence?.sessionId ?? record.sessionId) === sessionId;
  const awaitsReview = ({ confirmed, delivery, status }: MemoryRecord): boolean =>
    !confirmed && (delivery === 'draft' || status === 'active');
  const drafts = records.filter((record) => awaitsReview(record) && (isHere(record) || isOfSession(record)));
  return {
    ...choices,
    recorded: [...here.slice(-MAX.recorded), ...shared.slice(-MAX.shared)].map(summarise),
    capturedSlugs: session?.captured_slugs ?? [],
    drafts: drafts.slice(-MAX.drafts).map((draft) => ({
      id: draft.id,
      ...summarise(draft),
      quote: draft.evidence ? clip(draft.evidence.quote, 300) : null,
    })),
    problem: refreshError?.message ?? null,
  };
}
