import type { Answer, Command, EventData, Origin, Outcome, TranscriptEvent } from './events';
import { asObject, asObjects, asText, type Fields, textsOf } from './json';
import { approvedPlan, isPlanTool, TASK_TOOLS, taskChange } from './planning-tools';
import { shareableText, shareable } from './message-text';
import { withoutPrivate } from './without-private';

interface Call {
  kind: 'edit' | 'command' | 'question' | 'plan' | 'tasks' | 'other';
  tool: string;
  input: Fields;
  cwd: string | null;
}

export interface ReadOptions {
  /** Picks the successful commands whose output is kept. By default none is. */
  wantsOutput?: (command: string) => boolean;
  /** Asked as each command returns. While it returns false, only commands that end in an error are reported. */
  wantsEveryCommand?: () => boolean;
  /** Also reports plans approved through ExitPlanMode, the task list, rejected calls and interruptions. */
  followsEveryTool?: boolean;
  /** Also reports the events of turns that the user rewound. */
  keepRewound?: boolean;
  /** Leaves out the subagents whose messages are recorded in the session's own file. */
  skipSubagents?: boolean;
  /** Called with the byte offset of each line that is not JSON, except for a half-written last line. */
  onUnreadable?: (start: number) => void;
}

const TOOLS = new Map<string, Call['kind']>([
  ['Edit', 'edit'],
  ['MultiEdit', 'edit'],
  ['Write', 'edit'],
  ['NotebookEdit', 'edit'],
  ['Bash', 'command'],
  ['PowerShell', 'command'],
  ['AskUserQuestion', 'question'],
]);
const BACKGROUND_LEAD = 'Command running in background';
const REJECTED = "The user doesn't want to ";
/** Calls that were waiting behind a rejected one are cancelled with a different message. */
const REJECTED_BY_USER = `${REJECTED}proceed`;
const SUBJECT_KEYS = ['plan', 'command', 'file_path', 'notebook_path', 'url'];
const REFUSED =
  /^(?:<tool_use_error>|Permission (?:to|for) |Claude requested permissions|PreToolUse:|This command requires approval)/;
const INTERRUPTED = /^(?:Exit code \d+\n)?(?:\[Request interrupted|Command timed out|Interrupted by user)/;
const FEEDBACK_LEAD = /the user said:|reason for the rejection:/;

export const branchNamed = (value: unknown): string | null => (value === 'HEAD' ? null : asText(value) || null);

const detailsOf = (record: Fields): Fields => asObject(record.toolUseResult ?? record.tool_use_result);

/** Pairs each tool call with its result, which comes on a later line. */
export class ToolCalls {
  private readonly open = new Map<string, Call>();

  constructor(private readonly options: ReadOptions) {}

  follows(tool: string): boolean {
    return this.options.followsEveryTool === true || TOOLS.has(tool);
  }

  begin(block: Fields, cwd: string | null): void {
    const [id, tool, input] = [asText(block.id), asText(block.name), asObject(block.input)];
    if (!this.follows(tool)) return;
    const kind = TOOLS.get(tool) ?? (isPlanTool(tool) ? 'plan' : TASK_TOOLS.includes(tool) ? 'tasks' : 'other');
    this.open.set(id, { kind, tool, input, cwd });
  }

  /** Takes a call that succeeded. True, and the call is closed, if its result would give no event. */
  skipSuccess(id: string): boolean {
    const call = this.open.get(id);
    const isUnwanted = call?.kind === 'command' && this.options.wantsEveryCommand?.() === false;
    if (call && call.kind !== 'other' && !isUnwanted) return false;
    this.open.delete(id);
    return true;
  }

  finish(block: Fields, record: Fields, origin: Origin): TranscriptEvent[] {
    const id = asText(block.tool_use_id);
    const failed = block.is_error === true;
    if (!failed && this.skipSuccess(id)) return [];
    const call = this.open.get(id);
    this.open.delete(id);
    const text = textsOf(block.content).join('\n');
    const details = detailsOf(record);
    const events: TranscriptEvent[] = [];
    const add = (data: EventData, cwd = origin.cwd): number => events.push(Object.assign(data, origin, { cwd }));

    if (call?.kind === 'edit' && !failed) {
      const path = asText(call.input.file_path ?? call.input.notebook_path);
      if (path !== '') add({ kind: 'edit', path });
    }
    if (call?.kind === 'question' && !failed) for (const answer of answersIn(details)) add(answer);
    if (call?.kind === 'command') {
      const command = asText(call.input.command);
      const outcome = failed ? failureOf(text, record) : successOf(text, details, call.input);
      const output = failed || this.options.wantsOutput?.(command) ? withoutPrivate(text) : '';
      add({ kind: 'command', command: withoutPrivate(command), outcome, output, ...commitIn(details) }, call.cwd);
    }
    if (call?.kind === 'tasks' && !failed) add(taskChange(call.tool, call.input, details, text));
    const plan = call?.kind === 'plan' && !failed ? approvedPlan(call.input, details, text) : '';
    if (plan !== '') add({ kind: 'plan', text: plan });
    if (call && failed && this.options.followsEveryTool && text.startsWith(REJECTED_BY_USER))
      add({ kind: 'rejection', tool: call.tool, subject: subjectOf(call.input) });
    const feedback = failed ? feedbackIn(text, record) : '';
    if (feedback !== '') add({ kind: 'feedback', text: feedback });
    return events;
  }
}

const subjectOf = (input: Fields): string =>
  shareable(SUBJECT_KEYS.map((key) => asText(input[key])).find(Boolean) ?? '');

function failureOf(text: string, record: Fields): Outcome {
  if (INTERRUPTED.test(text) || detailsOf(record).interrupted === true) return 'interrupted';
  return record.toolDenialKind || text.startsWith(REJECTED) || REFUSED.test(text) ? 'refused' : 'failed';
}

function successOf(text: string, details: Fields, input: Fields): Outcome {
  if (details.interrupted === true) return 'interrupted';
  const detached = input.run_in_background === true || details.backgroundTaskId || text.startsWith(BACKGROUND_LEAD);
  return detached ? 'background' : 'succeeded';
}

function commitIn(details: Fields): Pick<Command, 'commit'> {
  const { sha, branch } = asObject(asObject(details.gitOperation).commit);
  return typeof sha === 'string' ? { commit: { sha, branch: branchNamed(branch) } } : {};
}

function feedbackIn(text: string, record: Fields): string {
  if (!text.startsWith(REJECTED)) return record.holdsPersonsWords === true ? shareableText(text) : '';
  const lead = FEEDBACK_LEAD.exec(text);
  if (!lead) return '';
  const [words] = text.slice(lead.index + lead[0].length).split("\n\nNote: The user's next message");
  return shareableText(words);
}

function answersIn(details: Fields): Answer[] {
  const questions = asObjects(details.questions);
  return Object.entries(asObject(details.answers)).map(([question, answer]) => ({
    kind: 'answer',
    question: withoutPrivate(question),
    options: asObjects(questions.find((asked) => asked.question === question)?.options).map((option) => ({
      label: withoutPrivate(asText(option.label)),
      description: withoutPrivate(asText(option.description)),
    })),
    text: shareable(Array.isArray(answer) ? answer.map(asText).join(', ') : asText(answer)),
    notes: shareable(asText(asObject(asObject(details.annotations)[question]).notes)),
  }));
}
