import type { FakeGitHub, ModelRequest, StructuredReply } from '@issueops/rig';

const START = Date.parse('2019-01-01T00:00:00Z');
const HOUR = 3600_000;

export interface History {
  /** The threads in which a trusted author has spoken. */
  spoken: number[];
  /** Those of them that settle something. */
  settled: number[];
}

const decisionOf = (number: number): string => `We settle on queue${number} for the exports.`;

/**
 * Fills the repository. Two threads in five are pull requests, each with a review and two review comments. In one in
 * ten only an outsider and a bot speak, and one in ten settles something.
 */
export function addHistory(github: FakeGitHub, threads: number): History {
  const history: History = { spoken: [], settled: [] };
  for (let number = 1; number <= threads; number++) {
    let time = START + number * 6 * HOUR;
    const by = (author: string, body: string) => ({ author, body, createdAt: new Date((time += HOUR)).toISOString() });
    const isPull = number % 5 < 2;
    const replier = number % 10 === 3 ? 'mallory' : 'bob';
    github.addIssue({
      number,
      head: isPull ? `acme:change-${number}` : null,
      ...by('mallory', `Export ${number} is slow.`),
    });
    github.addComment(number, by('github-actions[bot]', 'Thanks for the report.'));
    github.addComment(number, by(replier, 'Which format is it, and how many rows?'));
    if (isPull) {
      const { id } = github.addReviewComment(number, by('alice', 'Please rename this.'));
      github.addReviewComment(number, { ...by('mallory', 'Done.'), replyTo: id });
      github.addReview(number, { ...by('alice', 'Looks right.'), verdict: 'APPROVED' });
    }
    const settles = number % 20 === 0 || number % 20 === 7;
    if (settles && isPull) github.addReview(number, by('alice', decisionOf(number)));
    github.addComment(number, by(replier, settles && !isPull ? decisionOf(number) : 'It is faster on main.'));
    github.editIssue(number, { state: 'closed', updatedAt: new Date(time).toISOString() });
    if (replier === 'bob') history.spoken.push(number);
    if (settles) history.settled.push(number);
  }
  return history;
}

export const threadOf = ({ text }: ModelRequest): number => Number(/<thread number="(\d+)"/.exec(text)?.[1]);

export function answerFor(request: ModelRequest): StructuredReply {
  const quote = decisionOf(threadOf(request));
  const proposal = { turn: 1, quote, kind: 'decision', statement: quote, slug: 'export-queue' };
  return { value: { proposals: request.text.includes(quote) ? [proposal] : [] } };
}
