export { startGitHub, type FakeGitHub, type GitHubOptions, type LoggedRequest, type RequestHook } from './fake-github';
export type { Fault, FaultRule } from './faults';
export type { FakeRepository, RepositoryOptions } from './repository';
export type { FakeComment, FakeIssue, FakeUser } from './state';
