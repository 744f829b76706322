import { isObject, itemsOf } from '@issueops/records';
import type { Json } from '@issueops/store';
import { readText } from '@issueops/workspace';
import { type ClosingMessage, readClosingMessage } from './closing-message';

/** The outcome of a run, and what Claude reported in it. Titles from the task list are not redacted yet. */
export interface RunSummary extends ClosingMessage {
  /** Null if it finished. */
  failure: string | null;
}

/** When a comment mentions Claude, it posts its checklist and answer through this tool of claude-code-action. */
const COMMENT_TOOL = 'mcp__github_comment__update_claude_comment';

const objects = (value: unknown): Json[] => itemsOf(value).filter(isObject);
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

/** The final state of Claude's task list, from TodoWrite or from TaskCreate and TaskUpdate. */
function tasksOf(messages: Json[]): Json[] {
  let todos: Json[] = [];
  const tasks = new Map<string, Json>();
  for (const { message, tool_use_result: result, parent_tool_use_id: parent } of messages) {
    if (parent || !isObject(message)) continue;
    if (isObject(result) && isObject(result.task) && !tasks.has(textOf(result.task.id)))
      tasks.set(textOf(result.task.id), result.task);
    for (const { type, name, input } of objects(message.content)) {
      if (type !== 'tool_use' || !isObject(input)) continue;
      if (name === 'TodoWrite') todos = objects(input.todos);
      const task = name === 'TaskUpdate' && tasks.get(textOf(input.taskId));
      if (task) tasks.set(textOf(input.taskId), { ...task, ...input });
    }
  }
  return [...todos, ...tasks.values()].filter(({ status }) => status !== 'deleted');
}

function lastComment(messages: Json[]): string {
  const call = messages
    .flatMap(({ message }) => (isObject(message) ? objects(message.content) : []))
    .findLast(({ type, name }) => type === 'tool_use' && name === COMMENT_TOOL);
  return isObject(call?.input) ? textOf(call.input.body) : '';
}

function failureOf(result: Json | undefined): string | null {
  if (!result) return 'it stopped before it finished';
  if (result.subtype === 'error_max_turns') return 'it reached its limit of turns';
  if (result.subtype === 'error_max_budget_usd') return 'it reached its limit of cost';
  return result.is_error || result.subtype !== 'success' ? 'it ended with an error' : null;
}

/** Null for a file with no message. `mask` runs before any text is split, since a secret can span lines. */
export function readRunSummary(path: string, mask: (text: string) => string): RunSummary | null {
  const messages = messagesIn(readText(path));
  if (!messages.length) return null;
  const result = messages.findLast(({ type }) => type === 'result');
  const tasks = tasksOf(messages);
  const titles = (isDone: boolean): string[] =>
    tasks.flatMap(({ status, content, subject }) =>
      (status === 'completed') === isDone ? textOf(content ?? subject) : [],
    );
  const comment = readClosingMessage(mask(lastComment(messages)));
  const { closing, done, next } = readClosingMessage(mask(textOf(result?.result)));
  return {
    failure: failureOf(result),
    closing,
    done: [...new Set([...titles(true), ...comment.done, ...done])],
    next: [...new Set([...titles(false), ...comment.next, ...next])],
  };
}
