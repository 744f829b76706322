import { isJson, type Json } from '@issueops/store';
import { readText } from '../settings/files';

/** What a run says of itself. None of it is redacted yet. */
export interface RunAccount {
  /** Null if it finished. */
  failure: string | null;
  /** Claude's closing message, up to its first section. */
  closing: string;
  done: string[];
  next: string[];
}

const HEADING = /^(?:#{1,6} |\*\*[^*]+\*\*:?$|[A-Z][\w -]{1,30}:$)/;
const PENDING = /\b(?:next|remaining|pending|to ?do|follow-?ups?|left to do|not done)\b/i;
const ITEM = /^(?:[-*+]|\d{1,3}[.)]) +(?:\[([ xX])\] +)?(.+)/;

const objects = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isJson) : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** An execution file is one array; the client's own stream has one message on each line. */
function messagesIn(text: string): Json[] {
  try {
    if (text.trimStart().startsWith('[')) return objects(JSON.parse(text));
    return objects(text.split('\n').flatMap((line): unknown => (line.trim() ? [JSON.parse(line)] : [])));
  } catch {
    // The parser's message would quote the file, which is not redacted.
    throw new Error('The execution file is not whole JSON. Pass the `execution_file` output of claude-code-action.');
  }
}

/** Claude's task list as it last stood, whichever of the client's tools kept it. */
function tasksOf(messages: Json[]): Json[] {
  let todos: Json[] = [];
  const tasks = new Map<string, Json>();
  for (const { message, tool_use_result: result, parent_tool_use_id: parent } of messages) {
    if (parent || !isJson(message)) continue;
    if (isJson(result) && isJson(result.task) && !tasks.has(textOf(result.task.id)))
      tasks.set(textOf(result.task.id), result.task);
    for (const { type, name, input } of objects(message.content)) {
      if (type !== 'tool_use' || !isJson(input)) continue;
      if (name === 'TodoWrite') todos = objects(input.todos);
      const task = name === 'TaskUpdate' && tasks.get(textOf(input.taskId));
      if (task) tasks.set(textOf(input.taskId), { ...task, ...input });
    }
  }
  return [...todos, ...tasks.values()].filter(({ status }) => status !== 'deleted');
}

function failureOf(result: Json | undefined): string | null {
  if (!result) return 'it stopped before it finished';
  if (result.subtype === 'error_max_turns') return 'it reached its limit of turns';
  if (result.subtype === 'error_max_budget_usd') return 'it reached its limit of cost';
  return result.is_error || result.subtype !== 'success' ? 'it ended with an error' : null;
}

/** Null for a file with no message. `mask` runs before any text is split, since a secret can span lines. */
export function readRunAccount(path: string, mask: (text: string) => string): RunAccount | null {
  const messages = messagesIn(readText(path));
  if (!messages.length) return null;
  const result = messages.findLast(({ type }) => type === 'result');
  const account: RunAccount = { failure: failureOf(result), closing: '', done: [], next: [] };
  for (const { status, content, subject } of tasksOf(messages))
    account[status === 'completed' ? 'done' : 'next'].push(textOf(content ?? subject));

  let heading: string | null = null;
  for (const raw of mask(textOf(result?.result)).split('\n')) {
    const line = raw.trim();
    const [, box, item] = ITEM.exec(line) ?? [];
    if (HEADING.test(line)) heading = account.closing.trim() || PENDING.test(line) ? line : null;
    else if (item && box) account[box === ' ' ? 'next' : 'done'].push(item);
    else if (heading === null) account.closing += `${line}\n`;
    else if (line && PENDING.test(heading)) account.next.push(item ?? line);
    else if (item && /\b(?:done|completed|changes)\b/i.test(heading)) account.done.push(item);
  }
  return account;
}
