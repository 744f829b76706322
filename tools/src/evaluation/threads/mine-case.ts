import { derivedId, headline } from '@issueops/records';
import { extract } from '@issueops/sessions';
import { createSandbox, type FakeGitHub, type ModelRequest, startGitHub, startModel } from '@issueops/rig';
import { at } from '@issueops/scene';
import type { Case } from './read-cases';

/** The token's own user is always trusted, so it must be nobody in a case. */
const VIEWER = 'issueops-evaluation';
const FIRST_POST = Date.parse('2025-03-03T09:00:00Z');
const BETWEEN_POSTS_MS = 5 * 3600_000;

export interface Request {
  /** It depends only on the request, so it tells nothing of the case, and an answer to another prompt is not scored. */
  id: string;
  system: string;
  text: string;
  schema: unknown;
}

export interface Draft {
  kind: string;
  says: string;
  quote: string;
  /** The id, in its case, of the post that it cites. */
  post: string;
}

export interface MinedCase {
  drafts: Draft[];
  dropped: number;
  problems: string[];
}

/** Returns each post's id in the case, by the number that ends its URL. */
function addThread(github: FakeGitHub, { number, kind, title, state, posts }: Case): Map<number, string> {
  const head = kind === 'pull' ? 'acme:change' : null;
  github.addIssue({ number, title, head, author: null, createdAt: new Date(FIRST_POST).toISOString() });
  const ids = new Map<number, string>();
  const conversations = new Map<string, number>();
  for (const [index, post] of posts.entries()) {
    const { association, type, text: body } = post;
    const author = post.bot ? post.author.replace(/(?:\[bot\])?$/, '[bot]') : post.author;
    const permission = ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(association) ? 'write' : 'none';
    github.addUser({ login: author, association, permission });
    const fields = { author, body, createdAt: new Date(FIRST_POST + index * BETWEEN_POSTS_MS).toISOString() };
    let id = 0;
    if (type === 'body') github.editIssue(number, fields);
    else if (type === 'comment') id = github.addComment(number, fields).id;
    else if (type === 'review') id = github.addReview(number, { ...fields, verdict: post.verdict ?? undefined }).id;
    else {
      const replyTo = conversations.get(post.replyTo ?? '');
      const path = post.path ?? github.reviewComments.find((each) => each.id === replyTo)?.path;
      id = github.addReviewComment(number, { ...fields, path, replyTo }).id;
      conversations.set(post.id, replyTo ?? id);
    }
    ids.set(id, post.id);
  }
  const abandoned = state === 'not_planned' || (state === 'closed' && kind === 'pull');
  github.editIssue(number, { state: state === 'open' ? 'open' : 'closed', abandoned });
  return ids;
}

function requestOf({ body }: ModelRequest): Request {
  const [system, text] = [String(body.system), String(body.messages[0]?.content)];
  return {
    id: derivedId(system, text),
    system,
    text,
    schema: (body.output_config?.format as { schema: unknown }).schema,
  };
}

/** Runs the product on a fake GitHub that holds the one thread, with a model that answers as `answer` says. */
export async function mineCase(thread: Case, answer: (request: Request) => unknown): Promise<MinedCase> {
  const github = await startGitHub({ users: [{ login: VIEWER, permission: 'admin' }] });
  const model = await startModel({ answer: (request) => ({ value: answer(requestOf(request)) }) });
  const sandbox = createSandbox();
  try {
    const ids = addThread(github, thread);
    const repo = sandbox.repo({ env: { ...github.env(VIEWER), ...model.env } });
    const { drafts, dropped, problems } = await extract(at(repo), { from: 'github', backend: 'api' });
    const cited = (url = ''): string => ids.get(Number(/#\D+(\d+)$/.exec(url)?.[1] ?? 0)) ?? '';
    return {
      drafts: drafts.map((draft) => ({
        ...{ kind: draft.kind, says: headline(draft) },
        ...{ quote: draft.evidence?.quote ?? '', post: cited(draft.evidence?.url) },
      })),
      dropped,
      problems,
    };
  } finally {
    await Promise.all([github.close(), model.close(), sandbox.dispose()]);
  }
}
