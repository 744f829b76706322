export const NOTE_KINDS = ['learning', 'pattern', 'observation', 'directive', 'blocker', 'task', 'fix'] as const;
export const KINDS = ['decision', ...NOTE_KINDS, 'handoff'] as const;
export const SCOPES = ['issue', 'cross-issue'] as const;
/** Only an ADR that is read in place can be `proposed`, or have the delivery `file`. Neither is ever stored in the log. */
export const STATUSES = ['active', 'superseded', 'archived', 'resolved', 'proposed'] as const;
export const DELIVERIES = ['draft', 'local', 'queued', 'published', 'file'] as const;
export const RELATIONS = [
  'supersedes',
  'related_to',
  'causes',
  'solves',
  'depends_on',
  'contradicts',
  'extends',
  'example_of',
] as const;
export const CATEGORIES = [
  'architecture',
  'tech_stack',
  'api',
  'ui_ux',
  'infrastructure',
  'policy',
  'business',
  'general',
] as const;

/** Tags a record that was mined from a thread after it was dropped, so that the dropping does not make it stale. */
export const NOT_PLANNED_TAG = 'not-planned';

/** The text of a field that was left empty. */
export const NOT_RECORDED = 'Not recorded.';

export type NoteKind = (typeof NOTE_KINDS)[number];
export type Kind = (typeof KINDS)[number];
export type Scope = (typeof SCOPES)[number];
export type Status = (typeof STATUSES)[number];
export type Delivery = (typeof DELIVERIES)[number];
export type Relation = (typeof RELATIONS)[number];
export type Category = (typeof CATEGORIES)[number];

/** Marks the issue that holds the records of the repository as a whole. */
export const STATE_LABEL = 'issueops:state';
