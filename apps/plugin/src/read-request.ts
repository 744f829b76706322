// The bundle that tells a request to file issues from other talk of them.
export { speaksOfFiling } from '@issueops/issue-lint';
