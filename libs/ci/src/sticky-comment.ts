import { type Comment, type GitHub, nullIf } from '@issueops/github';
import { isUnanswered } from '@issueops/workspace';

export async function ownComments(github: GitHub, issue: number, marker: string): Promise<Comment[]> {
  const marked = (await github.comments(issue)).changed.filter(({ body }) => body.startsWith(marker));
  if (!marked.length) return [];
  const login = (await github.viewer()) ?? (await github.appLogin()) ?? 'github-actions[bot]';
  return marked.filter(({ author }) => author.login?.toLowerCase() === login.toLowerCase());
}

/**
 * Leaves exactly one comment by this token that starts with `marker` and says `text`, or none if `text` is null.
 * Anyone can type the marker, so the comments of others are never touched.
 */
export async function setStickyComment(
  github: GitHub,
  issue: number,
  marker: string,
  text: string | null,
): Promise<void> {
  const body = text === null ? null : `${marker}\n${text}`;
  const own = await ownComments(github, issue, marker);
  const kept = body === null ? undefined : own.shift();
  if (body !== null && !kept) {
    await github.createComment(issue, body).catch(async (error: unknown) => {
      // GitHub may have stored the comment though the response was lost, so look for it instead of retrying.
      if (!isUnanswered(error) || !(await ownComments(github, issue, marker)).length) throw error;
    });
  } else if (body !== null && kept && kept.body.replaceAll('\r\n', '\n') !== body) {
    await github.updateComment(kept.id, body);
  }
  for (const { id } of own) await github.deleteComment(id).catch(nullIf('not-found'));
}
