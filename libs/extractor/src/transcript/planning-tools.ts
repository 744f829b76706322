import type { Task, TaskChange } from './events';
import { asObject, asObjects, asText, type Fields } from './json';
import { shareable } from './message-text';

export const TASK_TOOLS = ['TodoWrite', 'TaskCreate', 'TaskUpdate'];
const PLAN_HEADING = /^## Approved Plan[^\n]*:\n/m;

export const isPlanTool = (tool: string): boolean => tool === 'ExitPlanMode' || tool === 'exit_plan_mode';

/**
 * The plan in the result is preferred, since the user may have edited the plan. Only older clients put it in the
 * input.
 */
export function approvedPlan(input: Fields, details: Fields, result: string): string {
  // In an agent team, the plan has only been sent to the team's leader, who has not approved it yet.
  if (details.awaitingLeaderApproval === true) return '';
  const heading = PLAN_HEADING.exec(result);
  const quoted = heading ? result.slice(heading.index + heading[0].length) : '';
  return shareable(asText(details.plan) || quoted || asText(input.plan));
}

const taskOf = (id: unknown, title: unknown, status: unknown): Task => ({
  id: typeof id === 'number' ? String(id) : asText(id),
  title: shareable(asText(title)),
  status: asText(status),
});

export function taskChange(tool: string, input: Fields, details: Fields, result: string): TaskChange {
  if (tool === 'TodoWrite') {
    const tasks = asObjects(input.todos).map(({ content, status }, at) => taskOf(at, content, status));
    return { kind: 'tasks', tasks, replaces: true };
  }
  const task =
    tool === 'TaskCreate'
      ? taskOf(asObject(details.task).id ?? /#(\w+)/.exec(result)?.[1], input.subject, 'pending')
      : taskOf(input.taskId, input.subject, input.status);
  return { kind: 'tasks', tasks: [task], replaces: false };
}
