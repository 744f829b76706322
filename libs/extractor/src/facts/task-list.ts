import type { Task, TaskChange } from '../transcript/events';

/** Claude's task list, rebuilt from its changes. */
export class TaskList {
  private readonly tasks = new Map<string, Task>();

  apply({ tasks, replaces }: TaskChange): void {
    if (replaces) this.tasks.clear();
    for (const { id, title, status } of tasks) {
      const known = this.tasks.get(id);
      if (status === 'deleted') this.tasks.delete(id);
      else this.tasks.set(id, { id, title: title || (known?.title ?? ''), status: status || (known?.status ?? '') });
    }
  }

  /** A task that was created before the reader started has no title, and is left out. */
  open(): string[] {
    return [...this.tasks.values()]
      .filter(({ title, status }) => title !== '' && status !== 'completed')
      .map(({ title, status }) => (status === 'in_progress' ? `${title} (in progress)` : title));
  }

  completed(): number {
    return [...this.tasks.values()].filter(({ status }) => status === 'completed').length;
  }
}
