import { isDeepStrictEqual } from 'node:util';
import {
  type Amendment,
  type Changes,
  cleanEntry,
  type Entry,
  isChecklistEntry,
  isRule,
  type IssueKey,
  type Kind,
  type Link,
  type MemoryRecord,
  sameContent,
  withEdit,
} from '@issueops/records';
import { UsageError, type Workspace } from '@issueops/workspace';
import { deliver } from '../deliver/deliver';
import { whileSending, whileWriting } from '../deliver/locks';
import { lookUpRecord } from '../fetch/look-up-record';
import { tryRefresh } from '../fetch/refresh-issue';
import { asInFiles } from '../indexes/adr-index';
import { issueRecords } from '../indexes/log-index';
import { updateMemory } from '../memory';
import { findAgain } from '../read/find-record';
import { allRecords } from '../read/record-log';
import { type Outcome, withMasked } from './add-records';
import { validateLink } from './link';
import { maskedIn } from './masked';
import { cleanAndValidate, newAmendment, projectPath, requireForbiddable } from './new-entry';
import { isRunByClaude } from './record';

export type EditFields = Omit<Changes, 'recordedBy' | 'createdAt'> & { supersedes?: string[] };

/** The flag of each field that only some kinds have, and those kinds. */
const ONLY_FOR: [field: keyof EditFields, flag: string, isFor: (kind: Kind) => boolean][] = [
  ['what', '--what', (kind) => kind === 'decision'],
  ['why', '--why', (kind) => kind === 'decision'],
  ['alternatives', '--alternative', (kind) => kind === 'decision'],
  ['consequences', '--consequences', (kind) => kind === 'decision'],
  ['text', '--text', (kind) => kind !== 'decision'],
  ['error', '--error', (kind) => kind === 'fix'],
  ['priority', '--priority', (kind) => kind === 'task'],
  ['forbid', '--forbid', (kind) => isRule({ kind })],
];

function validate(record: MemoryRecord, fields: EditFields): void {
  const { ref, kind } = record;
  if (kind === 'handoff') throw new UsageError(`${ref} is a handoff. The session-closer skill writes a new one.`);
  if (isChecklistEntry(record) && record.delivery === 'published')
    throw new UsageError(
      `${ref} is unconfirmed. Edit its line on GitHub, or confirm it first: \`issueops publish ${ref}\`.`,
    );
  if (record.commentId === 0)
    throw new UsageError(`${ref} is in the description of its issue. Edit it there: ${record.url}`);
  if (Object.values(fields).every((value) => value === undefined))
    throw new UsageError(
      `Nothing to change. Give the flags that differ, such as ${kind === 'decision' ? '--what' : '--text'} "…".`,
    );
  const [, wrong] = ONLY_FOR.find(([field, , isFor]) => fields[field] !== undefined && !isFor(kind)) ?? [];
  const own = ONLY_FOR.flatMap(([, flag, isFor]) => (isFor(kind) ? flag : [])).join(', ');
  if (wrong) throw new UsageError(`${ref} is a ${kind}, which has no ${wrong}. Its content is set with ${own}.`);
  if ((fields.what ?? fields.text)?.trim() === '')
    throw new UsageError(`${ref} must say something. To end it, run \`issueops retire ${ref}\`.`);
}

/** The given fields, as cleaned for storing. */
function changesOf(workspace: Workspace, record: MemoryRecord, { supersedes, ...fields }: EditFields): Changes {
  const paths = fields.paths?.filter(Boolean).map((path) => projectPath(workspace, path));
  const given = Object.entries({ ...fields, paths }).filter(([, value]) => value !== undefined);
  const edited = new Map<string, unknown>(
    Object.entries(cleanAndValidate(workspace.secrets, { ...record, ...Object.fromEntries(given) })),
  );
  return Object.fromEntries(given.map(([field]) => [field, edited.get(field) ?? (field === 'forbid' ? [] : '')]));
}

async function replacedBy(workspace: Workspace, record: MemoryRecord, refs: string[] = []): Promise<Link[]> {
  const links: Link[] = [];
  for (const ref of refs) {
    const old = await lookUpRecord(workspace, ref, record.issue ?? undefined);
    const log = allRecords(workspace);
    validateLink(log, findAgain(log, record), 'supersedes', findAgain(log, old));
    links.push({ relation: 'supersedes', id: old.id, ref: old.ref });
  }
  return links;
}

/** Changes the copy in the outbox, and returns whether that is the only copy. */
function editUnsent({ outbox }: Pick<Workspace, 'outbox'>, record: MemoryRecord, change: Amendment): boolean {
  const item = record.delivery === 'published' ? null : outbox.find(record);
  if (item) outbox.save({ ...item, entry: withEdit<Entry>(item.entry, change) });
  return item !== null && !(item.attempted && item.entry.delivery === 'queued' && record.confirmed);
}

/** Changes only the given fields of a record, and updates its comment in place. */
export async function edit(
  workspace: Workspace,
  ref: string,
  fields: EditFields,
  { issue, dryRun = false }: { issue?: IssueKey; dryRun?: boolean } = {},
): Promise<Outcome> {
  const { outbox } = workspace;
  const cached = await lookUpRecord(workspace, ref, issue);
  if (cached.delivery === 'published') await tryRefresh(workspace, [cached.issue]);
  const current = (): MemoryRecord =>
    cached.delivery === 'draft' ? cached : findAgain(issueRecords(workspace, cached.issue), cached, ref);
  const record = current();
  validate(record, fields);
  requireForbiddable(workspace, fields.forbid);
  const links = await replacedBy(workspace, record, fields.supersedes);
  const changes = changesOf(workspace, record, fields);
  const masked = maskedIn(fields, workspace.secrets);
  if (isDeepStrictEqual(withEdit(record, { changes, links }), cleanEntry(record))) {
    const message = `${record.ref} already says that${masked.length ? ', once what looks like a secret is masked' : ''}.`;
    return { outcome: 'skipped', record, message };
  }

  const isReworded =
    !sameContent(withEdit(record, { changes, links }), record) ||
    changes.forbid?.some((text) => !record.forbid?.includes(text));
  // A typed record has no date of its own in its comment, and keeps the one that it has had so far.
  const { createdAt } = record;
  const change: Amendment = {
    ...newAmendment(workspace, record, { links }),
    slug: 'edit',
    changes: { ...changes, createdAt, ...(isReworded && isRunByClaude(workspace.env) && { recordedBy: 'claude' }) },
  };
  const edited = withEdit(record, change);
  if (dryRun) return withMasked({ outcome: 'recorded', record: edited, message: null }, masked);

  await whileSending(workspace, async () => {
    await whileWriting(workspace, () => editUnsent(workspace, record, change) || outbox.save({ entry: change }));
  });
  if (record.delivery === 'draft') return withMasked({ outcome: 'recorded', record: edited, message: null }, masked);
  const { problems } = await deliver(workspace, [record.issue], [record, change]);
  updateMemory(workspace);
  const [after, unsent] = [current(), outbox.find(change)?.entry.delivery];
  if (problems.length && !isDeepStrictEqual(withEdit(after, change), cleanEntry(after)))
    return { outcome: 'refused', record: after, message: problems.join(' ') };
  const isHidden =
    (['what', 'why', 'alternatives', 'consequences'] as const).some((field) => field in changes) &&
    asInFiles(workspace, [after])[0] !== after;
  const remarks = [
    isHidden && `Searches and briefings take its text from ${after.source}, so make the change there too.`,
    ...problems,
    unsent === 'queued' && 'So far the change is only on this machine; `issueops sync` posts it.',
    after.status !== 'active' && `${after.ref} is ${after.status}, and stays so.`,
  ];
  return withMasked({ outcome: 'recorded', record: after, message: remarks.filter(Boolean).join(' ') || null }, masked);
}
