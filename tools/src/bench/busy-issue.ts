import { derivedId, type Entry, type EntryBase, renderComment } from '@issueops/records';
import type { Checkout } from '../rig';
import type { Stage } from './case';
import { hookCommand } from './hook-command';

const ISSUE = 132;
export const USUAL_COMMENTS = 100;
export const LATEST_DECISION = 'Keep logins in server-side sessions.';
export const NEXT_STEP = 'Add the logout route.';

function base(slug: string, createdAt: string): EntryBase {
  const place = { issue: ISSUE, author: 'alice', url: null, delivery: 'published', scope: 'issue' } as const;
  return { ...place, id: derivedId(slug), slug, createdAt, category: 'general', tags: [], paths: [], links: [] };
}

/** Of every ten comments, two are decisions, one a note, one a handoff and six talk. `age` 0 is the newest. */
function entryOf(age: number, createdAt: string): Entry | null {
  if (age % 5 === 1) {
    return {
      ...base(`choice-${age}`, createdAt),
      kind: 'decision',
      what: age === 1 ? LATEST_DECISION : `Check the login in the middleware of route group ${age}.`,
      why: 'Support must be able to revoke a login at once, and a check in each handler is easy to forget.',
      alternatives: ['JWT -> cannot be revoked before it expires', 'A check in the proxy -> it cannot see roles'],
      consequences: 'Every request reads the session store.',
      paths: [`src/auth/group-${age}/**`],
    };
  }
  if (age % 10 === 3)
    return { ...base(`lesson-${age}`, createdAt), kind: 'learning', text: `Test ${age} needs a fresh session store.` };
  if (age % 10 !== 0) return null;
  return {
    ...base(`session-${age}`, createdAt),
    kind: 'handoff',
    sessionId: derivedId('session', String(age)),
    summary: 'Login works from the form to the store, with a test for an expired session.',
    done: ['Added the session middleware.'],
    next: [age === 0 ? NEXT_STEP : `Move route group ${age} over.`],
    deadEnds: ['Signed cookies alone, which cannot be revoked.'],
    files: ['src/auth/session.ts', 'src/auth/session.spec.ts', 'src/app.ts'],
    commits: [{ sha: 'a1b2c3d', subject: 'Add the session middleware' }],
    checks: [{ command: 'npm test', passed: true }],
    branch: `feat/${ISSUE}-auth`,
    decisions: [],
    automatic: false,
  };
}

/** A clone that has fetched nothing, on the branch of an issue with this many comments. */
export function busyIssue({ sandbox, github }: Stage, comments: number): Checkout {
  const body = 'Customers need to log in, and support needs to log them out.';
  github.addIssue({ number: ISSUE, title: 'Add login', body, labels: ['status:in-progress'] });
  for (let age = comments - 1; age >= 0; age--) {
    const createdAt = new Date(Date.now() - (age + 1) * 3600_000).toISOString().replace(/\.\d+/, '');
    const entry = entryOf(age, createdAt);
    const talk = `@alice I tried build ${age} on staging, with a new password and an expired token. ${'The form works, but `/account` is slow after a login. '.repeat(5)}`;
    github.addComment(ISSUE, {
      body: entry ? renderComment([entry]) : talk,
      author: entry ? 'alice' : 'bob',
      createdAt,
    });
  }
  const checkout = sandbox.repo({ branch: `feat/${ISSUE}-auth`, env: github.env() });
  checkout.settings({ publish: 'ask' });
  return checkout;
}

/** That clone, with a session that has been briefed and has had its first prompt. */
export async function briefedSession(stage: Stage, comments: number): Promise<Checkout> {
  const checkout = busyIssue(stage, comments);
  // A sync has no deadline, so the cache is whole however slow the machine is.
  await checkout.cli(['sync', '--all']);
  await hookCommand(checkout, 'SessionStart', [LATEST_DECISION]).check(await checkout.hook('SessionStart'));
  await checkout.settled();
  await checkout.hook('UserPromptSubmit');
  return checkout;
}
