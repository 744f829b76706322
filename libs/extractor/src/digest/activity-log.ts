import { clip, oneLine, redact } from '@issueops/records';
import { actionsOf } from '../facts/actions';
import { parseGit } from '../facts/git-results';
import type { Project } from '../facts/project';
import { decidesExit, splitSteps } from '../facts/shell-steps';
import { TaskList } from '../facts/task-list';
import type { Command, Rejection, TranscriptEvent } from '../transcript/events';
import { isPlanTool } from '../transcript/planning-tools';
import { withoutMiddle } from './truncate';
import type { Activity } from './digest';

const MAX_NOTES = 12;
const MAX_NOTE_CHARS = 240;
const MAX_TASKS_CHARS = 1_000;
/** Enough to see what the user's objection is about. */
const MAX_REJECTED_PLAN_CHARS = 2_400;
const REJECTED_PLAN = 'The user did not approve this plan:';

/** Gathers what tools did since the last turn, redacted and without this machine's folders. */
export class ActivityLog {
  private activity: Activity = { edited: [], notes: [] };
  private readonly tasks = new TaskList();

  constructor(
    private readonly project: Project,
    private readonly secrets: readonly string[],
  ) {}

  take(event: TranscriptEvent): void {
    const { activity } = this;
    for (const { effect } of actionsOf(event, this.project)) {
      if (effect.kind === 'edit') activity.edited.push(redact(effect.file, this.secrets));
      if (effect.kind === 'edit' && event.branch) activity.editedOn = event.branch;
      if (effect.kind === 'commit') this.note(`Committed: ${effect.commit.subject || effect.commit.sha}`);
      if (effect.kind === 'check')
        activity.check = this.line(`Last check ${effect.run.passed ? 'passed' : 'failed'}: ${effect.run.command}`);
    }
    if (event.kind === 'command') for (const note of publishingIn(event)) this.note(note);
    if (event.kind === 'rejection') this.noteRejection(event);
    if (event.kind === 'interruption') this.note('The user interrupted Claude.');
    // To approve a plan and clear the context, the client rejects the call and then sends the plan as a prompt.
    if (event.kind === 'plan') activity.notes = activity.notes.filter((note) => !note.startsWith(REJECTED_PLAN));
    if (event.kind === 'tasks') {
      this.tasks.apply(event);
      const open = this.tasks.open().join('; ');
      const summary = `Task list: ${this.tasks.completed()} done${open && `. Open: ${open}`}`;
      activity.tasks = this.line(summary, MAX_TASKS_CHARS);
    }
  }

  /** Returns and clears what has been gathered. Null if there is nothing. */
  drain(): Activity | null {
    const { edited, notes, check, tasks } = this.activity;
    const drained = { ...this.activity, edited: [...new Set(edited)], notes: notes.slice(-MAX_NOTES) };
    this.activity = { edited: [], notes: [] };
    return edited.length > 0 || notes.length > 0 || check || tasks ? drained : null;
  }

  private noteRejection({ tool, subject }: Rejection): void {
    if (!isPlanTool(tool)) return this.note(`The user rejected ${tool}${subject && `: ${subject}`}`);
    const plan = withoutMiddle(this.masked(subject), MAX_REJECTED_PLAN_CHARS);
    this.activity.notes.push(`${REJECTED_PLAN}\n${plan || '(The transcript does not hold its text.)'}`);
  }

  private note(text: string): void {
    this.activity.notes.push(this.line(text));
  }

  private line(text: string, max = MAX_NOTE_CHARS): string {
    return clip(oneLine(this.masked(text)), max);
  }

  private masked(text: string): string {
    return this.project.anonymize(redact(text, this.secrets));
  }
}

function publishingIn({ command, outcome }: Command): string[] {
  const steps = outcome === 'succeeded' ? splitSteps(command) : [];
  return steps.flatMap((step, at) => {
    if (!decidesExit(steps, at) || step.words.includes('--dry-run')) return [];
    if (parseGit(step)?.verb === 'push') return ['Pushed.'];
    return step.words.slice(0, 3).join(' ') === 'gh pr create' ? ['Opened a pull request.'] : [];
  });
}
