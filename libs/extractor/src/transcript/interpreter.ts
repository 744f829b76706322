import type { Origin, TranscriptEvent } from './events';
import { asObject, asObjects, asText, type Fields } from './json';
import { mayBeDamaged, mayHoldEvent } from './line-filter';
import { decode, type Line, parseLine } from './lines';
import { MessageQueue } from './message-queue';
import { assistantSpeech, isInterruption, isMachineMade, ownWords, userSpeech } from './speech';
import { branchNamed, type ReadOptions, ToolCalls } from './tool-calls';

/** Turns lines into events, remembering what a line's meaning depends on: open calls, the queue, repeats. */
export class Interpreter {
  readonly queue = new MessageQueue();
  private readonly calls: ToolCalls;
  private readonly seen = new Set<string>();
  private latest: Origin | undefined;

  constructor(private readonly options: ReadOptions) {
    this.calls = new ToolCalls(options);
  }

  read(line: Line): TranscriptEvent[] {
    const outer = this.parse(line);
    if (!outer) return [];
    const record =
      outer.type === 'progress' ? { ...outer, ...asObject(asObject(outer.data).message), isSidechain: true } : outer;
    const origin = this.originOf(record, line);
    if (this.options.skipSubagents && origin.subagent) return [];
    if (origin.uuid !== null && this.isRepeat(origin.uuid)) return [];
    switch (record.type) {
      case 'assistant':
        return this.fromAssistant(record, origin);
      case 'user':
        return this.fromUser(record, origin);
      case 'attachment':
        return this.fromAttachment(asObject(record.attachment), origin);
      case 'queue-operation':
        return this.queue.operate(record, origin);
      case 'system':
        return record.subtype === 'compact_boundary' ? [{ ...origin, kind: 'compaction' }] : [];
      default:
        return [];
    }
  }

  /** Null for a line that holds no event or is not JSON. */
  private parse({ raw, start }: Line): Fields | null {
    const { onUnreadable, skipSubagents } = this.options;
    if (!mayHoldEvent(raw, this.calls, skipSubagents) && !(onUnreadable && mayBeDamaged(raw))) return null;
    const record = parseLine(raw);
    if (!record && decode(raw).trim() !== '') onUnreadable?.(start);
    return record;
  }

  private originOf(record: Fields, { start, end }: Line): Origin {
    const origin = {
      uuid: asText(record.uuid) || null,
      sessionId: asText(record.sessionId ?? record.session_id) || (this.latest?.sessionId ?? null),
      branch: record.gitBranch !== undefined ? branchNamed(record.gitBranch) : (this.latest?.branch ?? null),
      cwd: asText(record.cwd) || (this.latest?.cwd ?? null),
      time: asText(record.timestamp) || null,
      subagent: record.isSidechain === true || typeof record.parent_tool_use_id === 'string',
      start,
      end,
    };
    if (!origin.subagent) this.latest = origin;
    return origin;
  }

  private isRepeat(key: string): boolean {
    const before = this.seen.size;
    return this.seen.add(key).size === before;
  }

  private fromAssistant(record: Fields, origin: Origin): TranscriptEvent[] {
    const { content } = asObject(record.message);
    let speaks = typeof content === 'string';
    for (const block of asObjects(content)) {
      if (block.type === 'tool_use') this.calls.begin(block, origin.cwd);
      else speaks = true;
    }
    const prose = speaks ? assistantSpeech(record) : null;
    return prose ? [Object.assign(prose, origin)] : [];
  }

  private fromUser(record: Fields, origin: Origin): TranscriptEvent[] {
    const results: TranscriptEvent[] = [];
    const { content } = asObject(record.message);
    let speaks = typeof content === 'string';
    for (const block of asObjects(content)) {
      if (block.type === 'tool_result') results.push(...this.calls.finish(block, record, origin));
      else speaks = true;
    }
    // A subagent's prompt is written by Claude.
    const speech = origin.subagent || !speaks ? null : userSpeech(record);
    if (!speech && speaks && this.options.followsEveryTool && isInterruption(record))
      results.push({ ...origin, kind: 'interruption' });
    if (!speech) return results;
    if (speech.kind !== 'prompt') return [...results, Object.assign(speech, origin)];
    return [...results, ...this.queue.deliver(Object.assign(speech, origin))];
  }

  private fromAttachment(attachment: Fields, origin: Origin): TranscriptEvent[] {
    const typed = attachment.type === 'queued_command' && (attachment.commandMode ?? 'prompt') === 'prompt';
    const text = typed && !origin.subagent && !isMachineMade(attachment) ? ownWords(attachment.prompt) : '';
    return text === '' ? [] : this.queue.deliver({ ...origin, kind: 'queued', text });
  }
}
