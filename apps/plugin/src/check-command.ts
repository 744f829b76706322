// The bundle for the check before `gh issue create` and `edit`.
export { checkCommand } from '@issueops/issue-lint';
