// Compiled to a file of its own, so that only a command that touches an issue pays to load the shell parser.
export { checkCommand } from '@issueops/issue-lint';
