import { issueOfBranch } from './branch-issue';

const names = (text: string): string[] => text.trim().split(/\s+/);

it.each(
  names(`feat/132-auth fix/132-auth chore/132-auth refactor/132-auth feature/132-auth Feature/132_Auth 132-auth 132
    fix/132 fix-132-auth ana/132-auth ana/fix/132-auth issue-132 issues/132 ISSUE_132 gh-132 fix/#132-auth
    claude/issue-132-20260302-0830 feat/132-upgrade-to-2-0 feat/132-2fa feat/132-ログイン release/issue-132
    claude/fix-issue-132-Ab3dE claude/issue-132-011CUoZ8xkP4mVb2rT7nQw9Y claude/132-auth-login
    claude/132-add-v2-login claude/132-fix-oauth2`),
)('finds issue 132 in %s', (branch) => {
  expect(issueOfBranch(branch, null)).toBe(132);
});

it.each(
  names(`main feat/auth feat/2fa feat/oauth2-login PROJ-132-auth fix/0-day 001-spec
    2026-03-02 fix/2026-03-02-outage hotfix/20260302-outage chore/260302-deps 02-03-2026 2026/03/notes chore/2026-q1
    issues-2026-03-02 fix/issue-20260302 v2 1.2.3 hotfix/1.2.3 release/132 release/2-1 3-x 7-1-stable sprint/42-demo
    pr/132 dependabot/npm_and_yarn/132-lib
    claude/404-page-Ab3dE claude/fix-500-error-xkqzt claude/fix-login-issue-48213 claude/fix-48213
    claude/2-factor-auth-011CUoZ8xkP4mVb2rT7nQw9Y`),
)('finds no issue in %s', (branch) => {
  expect(issueOfBranch(branch, null)).toBeNull();
});

it('takes a number that looks like a year when no date follows', () => {
  expect(
    ['fix/2026-login', 'issue-2026', 'claude/issue-2026-20260302-0830'].map((name) => issueOfBranch(name, null)),
  ).toEqual([2026, 2026, 2026]);
});

it('uses a pattern in place of the usual forms, and takes only a number from it', () => {
  const branches = ['T7/auth', 'feat/132-auth', 'Tx/auth', 'T0/auth'];
  expect(branches.map((name) => issueOfBranch(name, '^T(\\w+)/'))).toEqual([7, null, null, null]);
});
