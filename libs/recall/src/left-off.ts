import { EARLIER } from '@issueops/records';
import type { Section } from './budget';
import type { IssueView } from './issue-view';
import { laterWork } from './next-steps';
import { quote } from './quote';

/** High enough to cut nothing, since each part was already clipped when it was saved. */
const MAX_CHARS = 2000;

export function leftOffSection(view: IssueView): Section {
  const { leftOff } = view;
  if (!leftOff) return { title: '', noun: 'line', items: [], share: 0 };
  const { at, sessionId, request, plan, answers, messages, tasks, closing } = leftOff;
  const isEarlier = (text: string): boolean => text.startsWith(EARLIER);
  const lines: [label: string, text: string | null][] = [
    ...messages.filter(isEarlier).map((text): [string, string] => ['The user said', text]),
    ['The user asked', request],
    ['The approved plan', plan],
    ...answers.map((text): [string, string] => ['The user chose', text]),
    ...messages.filter((text) => !isEarlier(text)).map((text): [string, string] => ['The user said', text]),
    ...tasks.map((text): [string, string] => ['Open task', text]),
    ['Claude’s last message', closing],
  ];
  const items = lines.flatMap(([label, text]) =>
    text ? { full: () => `- ${label}: ${quote(text, MAX_CHARS)}`, short: () => `- ${label}: ${quote(text, 200)}` } : [],
  );
  const later = laterWork(view, at, sessionId);
  const overrules = view.records.some(
    ({ kind, status, createdAt, sessionId: of }) =>
      kind !== 'handoff' && status === 'active' && of !== sessionId && createdAt < at,
  );
  const remarks = [
    at.slice(0, 10),
    later && `older than ${later}`,
    overrules && 'what was said there may overrule older records',
  ];
  const title = `Where the last session on this branch left off (${remarks.filter(Boolean).join('; ')})`;
  // If a model wrote a handoff for that session, it says the same more briefly, so this section gets less room.
  const hasModelHandoff = view.records.some(
    (record) => record.kind === 'handoff' && !record.confirmed && record.sessionId === sessionId,
  );
  return { title, noun: 'line', items, share: hasModelHandoff ? 30 : 45 };
}
