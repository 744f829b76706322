import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { SESSION_ID } from './hook-protocol';

export type Step =
  | { prompt: string }
  | { say: string }
  | { edit: string }
  | { bash: string; output?: string; exitCode?: number }
  | { commit: string; sha?: string }
  | { ask: string; answer: string; options?: string[] }
  /** A plan that the user approves. */
  | { plan: string }
  /** Takes the conversation back to before the n-th last prompt. */
  | { rewind: number }
  /** A compaction, with its summary. */
  | { compact: string };

export interface TranscriptSession {
  cwd: string;
  branch: string;
  sessionId?: string;
  /** Add to the file, as a resumed session does. */
  append?: boolean;
}

type Line = Record<string, unknown>;

/** Writes a made-up session in the client's JSONL shape, and returns `path`. */
export function writeTranscript(path: string, session: TranscriptSession, steps: readonly Step[]): string {
  const { cwd, branch, sessionId = SESSION_ID } = session;
  const shared = { isSidechain: false, userType: 'external', cwd, sessionId, version: '2.1.358', gitBranch: branch };
  const lines = steps.flatMap((step): Line[] => ('rewind' in step ? [step] : linesOf(step, session)));
  const records = session.append ? recordsIn(path) : [];
  const started = Date.now() - lines.length;
  const text: string[] = [];
  let parentUuid = records.at(-1)?.uuid ?? null;
  for (const [index, line] of lines.entries()) {
    if (typeof line.rewind === 'number') {
      parentUuid = parentOfPrompt(records, parentUuid, line.rewind);
      continue;
    }
    const link =
      line.subtype === 'compact_boundary' ? { parentUuid: null, logicalParentUuid: parentUuid } : { parentUuid };
    const record = {
      ...link,
      ...line,
      uuid: randomUUID(),
      timestamp: new Date(started + index).toISOString(),
      ...shared,
    };
    records.push(record);
    text.push(`${JSON.stringify(record)}\n`);
    parentUuid = record.uuid;
  }
  mkdirSync(dirname(path), { recursive: true });
  (session.append ? appendFileSync : writeFileSync)(path, text.join(''));
  return path;
}

/** The conversation's records. A test may have damaged the file on purpose. */
function recordsIn(path: string): Line[] {
  return (existsSync(path) ? readFileSync(path, 'utf8') : '').split('\n').flatMap((line) => {
    try {
      const record = JSON.parse(line) as Line;
      return record.uuid && !record.isSidechain ? [record] : [];
    } catch {
      return [];
    }
  });
}

/** Counts back from `leaf` along the parents, so that prompts which were already rewound do not count. */
function parentOfPrompt(records: Line[], leaf: unknown, nthLast: number): string | null {
  let [wanted, left] = [leaf, nthLast];
  for (const record of records.toReversed()) {
    if (record.uuid !== wanted) continue;
    wanted = record.parentUuid ?? record.logicalParentUuid;
    if (record.promptSource === 'typed' && --left === 0) return record.parentUuid as string | null;
  }
  throw new Error(`Cannot rewind ${nthLast} prompts: the conversation has ${nthLast - left}.`);
}

function linesOf(step: Exclude<Step, { rewind: number }>, { cwd, branch }: TranscriptSession): Line[] {
  if ('prompt' in step) return [user(step.prompt, { promptSource: 'typed', origin: { kind: 'human' } })];
  if ('say' in step) return [assistant({ type: 'text', text: step.say }, 'end_turn')];
  if ('edit' in step) {
    const filePath = resolve(cwd, step.edit);
    const input = { file_path: filePath, old_string: 'before', new_string: 'after', replace_all: false };
    return call('Edit', input, `Updated ${filePath}.`, { filePath, oldString: 'before', newString: 'after' });
  }
  if ('bash' in step) {
    const { bash: command, output = '', exitCode = 0 } = step;
    if (exitCode === 0) return call('Bash', { command }, output, { stdout: output, stderr: '', interrupted: false });
    const failure = `Exit code ${exitCode}\n${output}`;
    return call('Bash', { command }, failure, `Error: ${failure}`);
  }
  if ('commit' in step) {
    const sha = (step.sha ?? randomUUID()).slice(0, 7);
    const stdout = `[${branch} ${sha}] ${step.commit.split('\n')[0]}\n 1 file changed, 1 insertion(+)`;
    const gitOperation = { commit: { sha, kind: 'committed', branch } };
    const command = `git commit -am ${JSON.stringify(step.commit)}`;
    return call('Bash', { command }, stdout, { stdout, stderr: '', interrupted: false, gitOperation });
  }
  if ('ask' in step) {
    const options = (step.options ?? [step.answer]).map((label) => ({ label, description: label }));
    const questions = [{ question: step.ask, header: 'Question', options, multiSelect: false }];
    const answers = { [step.ask]: step.answer };
    return call('AskUserQuestion', { questions }, `"${step.ask}"="${step.answer}"`, { questions, answers });
  }
  if ('plan' in step) {
    const content = `User has approved your plan. You can now start coding.\n\n## Approved Plan:\n${step.plan}`;
    return call('ExitPlanMode', {}, content, { plan: step.plan, isAgent: false });
  }
  return [
    { type: 'system', subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' } },
    user(step.compact, { isCompactSummary: true, isVisibleInTranscriptOnly: true }),
  ];
}

function user(content: unknown, fields: Line): Line {
  return { type: 'user', message: { role: 'user', content }, ...fields };
}

function assistant(block: Line, stop_reason: string): Line {
  const message = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant', content: [block], stop_reason };
  return { type: 'assistant', message };
}

/** The client gives a failed call a string as its `toolUseResult`. */
function call(name: string, input: Line, content: string, toolUseResult: Line | string): Line[] {
  const id = `toolu_${randomUUID()}`;
  const result = { tool_use_id: id, type: 'tool_result', content, is_error: typeof toolUseResult === 'string' };
  return [assistant({ id, type: 'tool_use', name, input }, 'tool_use'), user([result], { toolUseResult })];
}
