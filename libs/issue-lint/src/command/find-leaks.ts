import { basename } from 'node:path';
import type { Env } from '@issueops/github';
import { secretKindsIn } from '@issueops/records';
import type { Outgoing, Subject } from '@issueops/rules';
import { secretsOf } from '@issueops/workspace';

/** `$PASS` and `$TESTS_PASS` usually count tests. */
const CREDENTIAL_VARIABLE =
  /(?:TOKEN|SECRET|PASSWORD|PASSWD|(?<![$_](?:N|NUM|TOTAL|TESTS?))_PASS|[$_]PAT|(?:API|ACCESS|PRIVATE|SECRET)_?KEY)$/;

/** How to take a secret out once it is posted. */
const REMOVAL: Record<Subject, string> = {
  issue: 'Take it out with `gh issue edit`, and never create the issue again.',
  'pull request': 'Take it out with `gh pr edit`, and never create the pull request again.',
  comment: 'Edit or delete that comment, rather than posting another.',
  review: 'Edit that review, rather than posting another.',
  'commit message': 'Do not rewrite the branch unless the user asks.',
};

export interface Leaks {
  /** For the user and the model. They name kinds of secret, and never a value. */
  leaks: string[];
  /** For the model, which reads it after the command ran or was refused. */
  advice: string[];
}

const distinct = <T>(items: T[]): T[] => [...new Set(items)];
const isTitled = (subject: Subject): boolean => subject === 'issue' || subject === 'pull request';

function formatLeak(subject: Subject, kinds: string[]): string {
  const part = isTitled(subject) ? `${subject}'s title or body` : subject;
  const why =
    subject === 'commit message'
      ? "it would stay in the repository's history"
      : `an edit would leave it in the ${subject}'s history`;
  return `The ${part} seems to hold a secret (${distinct(kinds).join(', ')}). Take it out: ${why}.`;
}

/** Searches what a command would post and, where some of that is unknown, whatever it may come from. */
export function findLeaks({ posts, unsure, sources }: Outgoing, env: Env): Leaks {
  const secrets = secretsOf(env);
  const kindsIn = (texts: string[]): string[] => distinct(texts).flatMap((text) => secretKindsIn(text, secrets));
  const expandedKinds = (source: string): string[] => {
    if (!source.startsWith('$')) return [`the output of ${source}`];
    const isCredential = CREDENTIAL_VARIABLE.test(source) || kindsIn([env[source.slice(1)] ?? '']).length > 0;
    return isCredential ? [`the value of ${source}`] : [];
  };
  const found = distinct(posts.map(({ subject }) => subject)).flatMap((subject) => {
    const own = posts.filter((post) => post.subject === subject);
    const expanded = distinct(own.flatMap(({ expands }) => expands)).flatMap(expandedKinds);
    const kinds = [...kindsIn(own.flatMap(({ texts }) => texts)), ...expanded];
    return kinds.length ? { subjects: [subject], line: formatLeak(subject, kinds) } : [];
  });
  for (const { path, text } of sources) {
    // One is reason enough to ask, and the command's text would repeat what was found in the post itself.
    if (found.length) break;
    const kinds = kindsIn([text]).join(', ');
    const place = path ? `the file ${JSON.stringify(basename(path))}, which it names,` : 'its text';
    const line =
      `Not all of the ${unsure.join(' or ')} can be known before the command runs, and ${place} seems to hold a ` +
      `secret (${kinds}). Make sure that it is not posted.`;
    if (kinds) found.push({ subjects: unsure, line });
  }
  if (!found.length) return { leaks: [], advice: [] };
  const advice = [
    'If the command ran and posted a secret, tell the user, who should revoke it.',
    ...found.flatMap(({ subjects }) => subjects.map((subject) => REMOVAL[subject])),
    'If it was refused, nothing was posted: run it again without the secret.',
  ];
  return { leaks: found.map(({ line }) => line), advice: [advice.join(' ')] };
}
