import { isConfirmed } from '@issueops/records';
import { trustCheckOf, trustedEntries } from '../trust';
import type { Log } from '../workspace';
import { mentionsOf, pullRequestOf } from './branch-facts';
import { saysIssue, typedName } from './branch-issue';

/** Words so common in branch names and titles that sharing one proves nothing. */
const COMMON = new Set(
  (
    'a an and the for with from into not new use add adds added fix fixes fixed bug bugs bugfix hotfix feat feature chore ' +
    'refactor doc docs test tests perf task issue update updates change changes remove make improve support wip when ' +
    'to of in on at by is it be as or no we up'
  ).split(' '),
);

function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return (spaced.match(/[a-z][a-z\d]+|[\u00c0-\u1fff\u3040-\ud7ff]{2,}/g) ?? []).filter((word) => !COMMON.has(word));
}

/** `auth` matches `authentication`. In a script without spaces, such as Japanese, any substring matches. */
function isSameWord(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.charCodeAt(0) >= 0x3040) return long.includes(short);
  return short.length >= 4 ? long.startsWith(short) : long === short || long === `${short}s`;
}

function sharesWord(branch: string, title: string): boolean {
  const titleWords = wordsOf(title);
  return wordsOf(typedName(branch)).some((word) => titleWords.some((other) => isSameWord(word, other)));
}

/** Whether there is evidence that the number in a branch's name means an issue, unlike that in `fix/404-page`. */
export function isBacked(workspace: Log, branch: string, number: number): boolean {
  const { cache, settings } = workspace;
  const { viewer, inProgress } = cache.facts();
  const { namedByCommits = [], namedByPrompts = [] } = mentionsOf(cache, branch);
  const pull = pullRequestOf(cache, branch);
  const named = [...namedByCommits, ...namedByPrompts, ...(pull?.names ?? []), ...(pull?.closes ?? [])];
  if (saysIssue(branch, number) || named.includes(number) || inProgress.some((issue) => issue.number === number))
    return true;

  const cached = cache.issue(number);
  const { title = '', assignees = [], labels = [] } = cached?.details ?? {};
  return (
    sharesWord(branch, title) ||
    assignees.some((login) => login.toLowerCase() === viewer?.toLowerCase()) ||
    labels.some((label) => label.toLowerCase() === settings.inProgressLabel.toLowerCase()) ||
    trustedEntries(cached ? [cached] : [], trustCheckOf(workspace)).length > 0 ||
    workspace.outbox.ofIssue(number).some(({ entry }) => isConfirmed(entry))
  );
}
