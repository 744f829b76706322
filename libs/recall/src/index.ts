export { isWorthTelling, marksOf, wordBriefing, wordNews, wordReminder } from './briefing';
export type { IssueView, ViewedIssue } from './issue-view';
export { wordXml } from './previous-sessions';
export { count, some } from './quote';
