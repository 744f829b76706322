export { formatAnnouncement } from './announcement';
export {
  hasBriefingContent,
  marksOf,
  formatBriefing,
  formatNamedIssues,
  formatUpdates,
  formatReminder,
} from './briefing';
export type { IssueView, ViewedIssue } from './issue-view';
export { formatXml } from './xml';
export { count, inert, some } from './quote';
export { cueLine } from './auto-recall/cue-line';
export { errorsIn, signatureOf } from './auto-recall/errors';
export { asksAboutPast, topicOf } from './auto-recall/past-work';
export { formatRecall } from './auto-recall/format-recall';
export { aboutPath } from './search/about-path';
export { ancestry, type Document, documentsOf, fieldsOf } from './search/documents';
export { type Hit, rank } from './search/rank';
export { buildSegment } from './search/build-segment';
export type { SearchIndex, Segment } from './search/segment';
export { contradictionsIn } from './contradictions';
export { tasksByPriority } from './next-steps';
