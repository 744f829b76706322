export { isWorthTelling, marksOf, wordBriefing, wordNews, wordReminder } from './briefing';
export type { IssueView, ViewedIssue } from './issue-view';
export { wordXml } from './previous-sessions';
export { count, some } from './quote';
export { cueLine } from './unasked/cue-line';
export { errorsIn, signatureOf } from './unasked/errors';
export { asksAboutPast, topicOf } from './unasked/past-work';
export { wordRecall } from './unasked/word-recall';
