import type { Entry, Link, Target } from './entry';
import { isId, isSlug } from './identity';
import { CATEGORIES, DELIVERIES, NOTE_KINDS, RELATIONS, SCOPES } from './vocabulary';

type Fields = Record<string, unknown>;
type Guard = (value: unknown) => boolean;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Null for text that is not a JSON object. White space around it, or a byte order mark, is ignored. */
export function parseObject(json: string): Fields | null {
  try {
    const value: unknown = JSON.parse(json.trim());
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

export const isString = (value: unknown): value is string => typeof value === 'string';

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isOneOf = <T>(allowed: readonly T[], value: unknown): value is T => allowed.includes(value as T);

export const isTimestamp = (value: unknown): value is string =>
  isString(value) && /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/.test(value) && !isNaN(Date.parse(value));

export const isTarget = (value: unknown): value is Target & Fields =>
  isObject(value) && isId(value.id) && isString(value.ref);

export const isLink = (value: unknown): value is Link => isTarget(value) && isOneOf(RELATIONS, value.relation);

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isList = (value: unknown, guard: Guard) => Array.isArray(value) && value.every(guard);
const isAbsentOr = (value: unknown, guard: Guard) => value === undefined || guard(value);
const isStringOrNull = (value: unknown) => value === null || isString(value);
const isCommit = (value: unknown) => isObject(value) && isString(value.sha) && isString(value.subject);
const isCheck = (value: unknown) => isObject(value) && isString(value.command) && typeof value.passed === 'boolean';
const isEvidence = (value: unknown) =>
  isObject(value) &&
  [value.sessionId, value.uuid, value.quote].every(isString) &&
  [value.url, value.author].every((field) => isAbsentOr(field, isString)) &&
  isOneOf(['user', 'assistant'], value.by);

export function isEntry(value: unknown): value is Entry {
  return isObject(value) && hasBase(value) && hasContent(value);
}

function hasBase(value: Fields): boolean {
  return (
    isId(value.id) &&
    isString(value.slug) &&
    isSlug(value.slug) &&
    (value.issue === null || value.issue === 'repo' || (isCount(value.issue) && value.issue > 0)) &&
    [value.author, value.url].every(isStringOrNull) &&
    isTimestamp(value.createdAt) &&
    isOneOf(SCOPES, value.scope) &&
    isOneOf(CATEGORIES, value.category) &&
    isOneOf(DELIVERIES, value.delivery) &&
    isList(value.tags, isString) &&
    isList(value.paths, isString) &&
    isAbsentOr(value.forbid, (list) => isList(list, isString)) &&
    isList(value.links, isLink) &&
    isAbsentOr(value.commentId, isCount) &&
    isAbsentOr(value.sessionId, isString) &&
    isAbsentOr(value.source, isString) &&
    isOneOf([undefined, true, false], value.confirmed) &&
    isAbsentOr(value.branch, isStringOrNull) &&
    isAbsentOr(value.evidence, isEvidence)
  );
}

function hasContent(value: Fields): boolean {
  switch (value.kind) {
    case 'decision':
      return [value.what, value.why, value.consequences].every(isString) && isList(value.alternatives, isString);
    case 'handoff':
      return (
        isString(value.summary) &&
        [value.done, value.next, value.deadEnds, value.files, value.decisions].every((list) =>
          isList(list, isString),
        ) &&
        isAbsentOr(value.proposals, (list) => isList(list, isString)) &&
        isList(value.commits, isCommit) &&
        isList(value.checks, isCheck) &&
        isStringOrNull(value.branch) &&
        typeof value.automatic === 'boolean'
      );
    case 'amendment':
      return (
        isTarget(value.target) && isString(value.reason) && isOneOf([undefined, 'archived', 'resolved'], value.status)
      );
    default:
      return (
        isOneOf(NOTE_KINDS, value.kind) &&
        isString(value.text) &&
        isAbsentOr(value.priority, Number.isFinite) &&
        isAbsentOr(value.error, isString)
      );
  }
}
