import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import {
  type Amendment,
  cleanEntry,
  clip,
  COMMENT_LIMIT,
  type Decision,
  derivedId,
  type Entry,
  type EntryBase,
  isForbiddable,
  isSlug,
  type IssueKey,
  type MemoryRecord,
  type Note,
  redact,
  renderComment,
  slugify,
} from '@issueops/records';
import { gitPath, isInside, realPath, UsageError, type Workspace } from '@issueops/workspace';

const MAX_SLUG = 80;

export type CommonFields = Partial<Pick<EntryBase, 'scope' | 'category' | 'tags' | 'paths' | 'forbid'>>;
export type DecisionFields = CommonFields &
  Pick<Decision, 'slug' | 'what'> &
  Partial<Pick<Decision, 'why' | 'alternatives' | 'consequences'>>;
export type NoteFields = CommonFields & Pick<Note, 'kind' | 'text' | 'error' | 'priority'>;

/** Where an entry goes, and the session that makes it. */
export interface Origin {
  issue: IssueKey | null;
  sessionId?: string;
  /** The branch that it belongs to while it has no issue. */
  branch?: string | null;
  recordedBy?: 'claude';
}

export const deliveryFor = (
  { repository, settings }: Pick<Workspace, 'repository' | 'settings'>,
  issue: IssueKey | null,
): 'local' | 'queued' => (repository && issue !== null && settings.publish !== 'never' ? 'queued' : 'local');

/** Only `team` shares what nobody has confirmed. Delivery checks whether the repository allows that. */
export const unconfirmedDelivery = (
  workspace: Pick<Workspace, 'repository' | 'settings'>,
  issue: IssueKey | null,
): 'local' | 'queued' => (workspace.settings.autoCapture === 'team' ? deliveryFor(workspace, issue) : 'local');

/** A session has one handoff on each issue, and one on each branch that has none. */
export function handoffName(
  sessionId: string,
  issue: IssueKey | null,
  branch: string | null,
): { id: string; slug: string } {
  const id = derivedId('handoff', sessionId, issue ?? `branch ${branch}`);
  return { id, slug: `session-${id.slice(0, 8)}` };
}

/** Paths are relative to the root, but to `cwd` if they start with `./` or `../`, or exist only there. */
export function projectPath({ checkout: { root }, cwd }: Pick<Workspace, 'checkout' | 'cwd'>, typed: string): string {
  const path = typed.replaceAll('\\', '/');
  const [first = ''] = path.split('/');
  const fromHere = /^\.\.?$/.test(first) || (existsSync(join(cwd, first)) && !existsSync(join(root, first)));
  const full = isAbsolute(path) || fromHere ? realPath(resolve(cwd, path)) : null;
  if (!full || !isInside(root, full)) return path;
  const inside = gitPath(root, full);
  return inside ? inside + (path.endsWith('/') ? '/' : '') : '**';
}

export function entryBase(
  workspace: Workspace,
  slug: string,
  { issue, sessionId, branch, recordedBy }: Origin,
  fields: CommonFields = {},
): EntryBase {
  return {
    id: randomBytes(8).toString('hex'),
    slug,
    issue,
    author: workspace.cache.facts().viewer,
    createdAt: new Date().toISOString(),
    scope: fields.scope ?? 'issue',
    category: fields.category ?? 'general',
    tags: [...new Set(fields.tags)],
    paths: [...new Set(fields.paths?.map((path) => projectPath(workspace, path)))],
    ...(fields.forbid?.length && { forbid: fields.forbid }),
    links: [],
    url: null,
    delivery: deliveryFor(workspace, issue),
    ...(sessionId && { sessionId }),
    ...(issue === null && branch !== undefined && { branch }),
    ...(recordedBy && { recordedBy }),
  };
}

/** Redacts and cleans an entry, and refuses one too long for a comment. It leaves room for links added later. */
export function cleanAndValidate<T extends Entry>(secrets: string[], entry: T): T {
  const clean = JSON.stringify(entry).length <= 2 * COMMENT_LIMIT ? cleanEntry(entry, secrets) : null;
  if (clean && renderComment([clean]).length <= COMMENT_LIMIT - 1000) return clean;
  throw new UsageError(
    `${entry.slug} is too long for a GitHub comment (about 64,000 characters). Shorten it, or link to a file.`,
  );
}

export function requireSlug(workspace: Pick<Workspace, 'secrets'>, slug: string): void {
  if (!isSlug(slug) || slug.length > MAX_SLUG || redact(slug, workspace.secrets) !== slug) {
    const shown = redact(slug, workspace.secrets).slice(0, 100);
    throw new UsageError(
      `${JSON.stringify(shown)} is not a slug. Use up to ${MAX_SLUG} lower-case letters, digits and hyphens, such as ${slugify(shown)}.`,
    );
  }
}

/** Refuses text that would be stored as something else, since it would then never match. */
export function requireForbiddable({ secrets }: Pick<Workspace, 'secrets'>, texts: string[] = []): void {
  for (const text of texts) {
    if (redact(text, secrets) !== text)
      throw new UsageError(
        'A text to forbid looks like a secret, and would be posted. Forbid its name or prefix instead.',
      );
    if (!isForbiddable(text))
      throw new UsageError(
        `${JSON.stringify(clip(text, 60))} cannot be forbidden. Give one line of up to 200 characters, with single spaces and none at its ends: it matches whole words anyway.`,
      );
  }
}

export function newDecision(workspace: Workspace, origin: Origin, fields: DecisionFields): Decision {
  const { slug, what, why = '', alternatives = [], consequences = '' } = fields;
  requireSlug(workspace, slug);
  requireForbiddable(workspace, fields.forbid);
  if (!what.trim()) throw new UsageError(`${slug} does not say what was decided. Give it a "what".`);
  const base = entryBase(workspace, slug, origin, fields);
  return cleanAndValidate(workspace.secrets, { ...base, kind: 'decision', what, why, alternatives, consequences });
}

export function newNote(workspace: Workspace, origin: Origin, fields: NoteFields): Note {
  const { kind, text, error, priority } = fields;
  if (error && kind !== 'fix')
    throw new UsageError(`Only a fix has an error. Record this as a fix, or put the error in the ${kind}'s text.`);
  if (priority !== undefined && kind !== 'task')
    throw new UsageError('Only a task has a priority. Record this as a task, or leave the priority out.');
  if (fields.forbid?.length && kind !== 'directive')
    throw new UsageError('Only a decision or directive can forbid text. Record this as one, or forbid nothing.');
  requireForbiddable(workspace, fields.forbid);
  const base = entryBase(workspace, kind, origin, fields);
  const note = cleanAndValidate(workspace.secrets, { ...base, kind, text, error, ...(priority && { priority }) });
  if (!note.text) throw new UsageError(`The ${kind} is empty. Give it a text.`);
  return { ...note, slug: slugify(note.text) };
}

/** An amendment lives on its target's issue, and stays local while its target does. */
export function newAmendment(
  workspace: Workspace,
  target: MemoryRecord,
  change: Partial<Pick<Amendment, 'status' | 'reason' | 'links'>>,
): Amendment {
  const base = entryBase(workspace, '', { issue: target.issue, branch: target.branch });
  return cleanAndValidate(workspace.secrets, {
    ...base,
    // Nothing refers to an amendment, so its slug is only the word in its heading.
    slug: change.status ?? 'link',
    delivery: target.delivery === 'local' ? 'local' : base.delivery,
    kind: 'amendment',
    target: { id: target.id, ref: target.ref },
    ...change,
    reason: change.reason ?? '',
  });
}
