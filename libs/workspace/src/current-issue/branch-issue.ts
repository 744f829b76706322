/** A number after `issue`, `gh` or `#`, unless it is a full date. */
const NAMED =
  /(?:^|[/_-])(?:(?:issues?|gh)[/_-]?#?|#)(?!20\d\d(?:[_-]\d\d[_-]|\d\d)\d\d(?!\d))([1-9]\d{0,8})(?=$|[/_-])/i;
const KIND = '(?:feat|feature|fix|bugfix|hotfix|bug|chore|refactor|docs|test|perf|task)[_-]';
const LEADING = new RegExp(`^(?:${KIND})?([1-9]\\d{0,5})(?=$|[_-])`, 'i');

/** Prefixes, as in `release/12`, after which a number is not an issue's. */
const NOT_ISSUES =
  /^(?:releases?|rel|versions?|v|stable|support|maint|sprints?|week|milestones?|pr|pulls?|backport|dependabot|renovate)$/i;
const DATES_AND_VERSIONS = [
  /^20\d\d[_-](?:\d\d?|[qhw]\d+|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:$|[_-])/i,
  /^\d\d?[_-]\d\d?(?:$|[_.-])/,
  /^(?:2[4-9](?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])|20[23]\d(?:0[1-9]|1[0-2]))(?:$|[_-])/,
];
/**
 * A cloud session's branch, `claude/<words>-<id>`. A model chose the words, so a bare number among them is no issue's,
 * and the id may be all digits. `claude/issue-12345` and `claude/132-auth-login` have no id.
 */
const CLOUD_BRANCH = /^claude\/(?!(?:issues?|gh)-\d+$|\d+-(?:[a-z\d]+-)*[a-z]+\d?$)([^/]+)-[A-Za-z\d]{5,}$/;

/** The name as the user typed it: `claude -w feat/132-auth` makes the branch `worktree-feat+132-auth`. */
export const typedName = (branch: string): string =>
  branch.startsWith('worktree-') ? branch.slice('worktree-'.length).replaceAll('+', '/') : branch;

/** Whether the name itself says that its number is an issue's, as `issue-132` does and `fix/404-page` does not. */
export const saysIssue = (branch: string, number: number): boolean =>
  Number(NAMED.exec(typedName(branch))?.[1]) === number;

/** The issue that a branch's name points at. `pattern`, with one group, replaces the usual forms. */
export function issueOfBranch(name: string, pattern: string | null): number | null {
  const branch = typedName(name);
  if (pattern) {
    const captured = (new RegExp(pattern).exec(name) ?? new RegExp(pattern).exec(branch))?.[1] ?? '';
    return /^\d{1,9}$/.test(captured) ? Number(captured) || null : null;
  }
  const cloudWords = CLOUD_BRANCH.exec(branch)?.[1];
  const named = NAMED.exec(cloudWords ?? branch)?.[1];
  if (named) return Number(named);
  if (cloudWords) return null;
  if (/(?:^|\/)20\d\d\/\d\d?(?:$|[/_-])/.test(branch)) return null;
  // A release line, such as 4-x. Under a folder, as in feat/4-x, the number is an issue's.
  if (/^\d\d?[_-]x(?:$|[_.-])/i.test(branch)) return null;
  for (const part of branch.split('/')) {
    if (NOT_ISSUES.test(part)) return null;
    const number = LEADING.exec(part)?.[1];
    const rest = part.slice(part.search(/\d/));
    if (number && !DATES_AND_VERSIONS.some((form) => form.test(rest))) return Number(number);
  }
  return null;
}
