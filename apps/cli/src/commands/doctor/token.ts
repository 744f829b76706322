import type { GitHub } from '@issueops/github';
import { addressOf, failedFor, signedIn, unjudgedNotice, unjudgedRecorders } from '@issueops/workspace';
import { type Check, failed, ok, type Verdict, warning } from './check';

/** The message of a refusal, which names the missing permission. Null if the read works. */
const refusalOf = (read: Promise<unknown>): Promise<string | null> =>
  read.then(
    () => null,
    (error: unknown) => {
      if (failedFor(error, 'forbidden', 'not-found')) return error.message;
      throw error;
    },
  );

/** Only a classic token's scopes say whether it may write. */
async function writing(github: GitHub): Promise<Verdict> {
  const [scopes, { isPrivate }] = await Promise.all([github.scopes(), github.access()]);
  if (!scopes)
    return ok(
      'Posting needs "Issues: write", and on a pull request "Pull requests: write". Only a write can test those, so they are not tested.',
    );
  const needed = isPrivate ? ['repo'] : ['public_repo', 'repo'];
  const scope = needed.find((name) => scopes.includes(name));
  return scope
    ? ok(`Its scope \`${scope}\` allows posting.`)
    : failed(`It cannot post. Give it the scope \`${needed[0]}\`.`);
}

/** Tests the token's permissions with reads alone. */
export const token: Check = async (workspace, githubFailed) => {
  const { repository, checkout } = workspace;
  if (!repository || githubFailed) return [];
  const github = await signedIn(workspace);
  const { owner } = addressOf(repository);
  const [issues, pulls, lookup, write] = await Promise.all([
    refusalOf(github.issuePage({ state: 'all', perPage: 1 })),
    refusalOf(github.pullRequestFor(owner, checkout.branch ?? 'HEAD')),
    github.viewer().then((viewer) => github.canWrite(viewer ?? owner)),
    writing(github),
  ]);
  const unjudged = unjudgedNotice(workspace, unjudgedRecorders(workspace));
  const warnings = [
    pulls && `${pulls} Until then a branch is not linked to an issue by its pull request.`,
    lookup === null &&
      "GitHub refuses to say who has write access, which takes push access. So the records of an organization's private members count only if issueops.trust.authors names them.",
    unjudged,
  ].flatMap((detail) => (detail ? warning(detail) : []));
  if (issues) return [failed(issues), ...warnings];
  const reads = `It reads ${pulls ? 'issues' : 'issues and pull requests'}.`;
  return [{ ...write, detail: `${reads} ${write.detail}` }, ...warnings];
};
