// The bundle for the issue rules: the check before `gh issue create` and `edit`, and the text that tells Claude of them.
export { checkCommand, rulesGuide } from '@issueops/issue-lint';
