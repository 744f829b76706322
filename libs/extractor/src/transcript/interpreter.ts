import type { Origin, TranscriptEvent } from './events';
import { asObject, asText, blocksOf, type Fields } from './json';
import { mayBeDamaged, mayHoldEvent } from './line-filter';
import { decode, type Line, parseLine } from './lines';
import { MessageQueue } from './message-queue';
import { assistantMessage, isInterruption, isClientGenerated, shareableText, userMessage } from './message-text';
import { branchNamed, type ReadOptions, ToolCalls } from './tool-calls';

/**
 * Turns lines into events, and keeps the state that this needs: open tool calls, queued messages and the uuids
 * seen.
 */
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
    if (origin.uuid !== null) {
      if (this.seen.has(origin.uuid)) return [];
      this.seen.add(origin.uuid);
    }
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

  private fromAssistant(record: Fields, origin: Origin): TranscriptEvent[] {
    for (const block of blocksOf(record, 'tool_use')) this.calls.begin(block, origin.cwd);
    const prose = assistantMessage(record);
    return prose ? [Object.assign(prose, origin)] : [];
  }

  private fromUser(record: Fields, origin: Origin): TranscriptEvent[] {
    const results = blocksOf(record, 'tool_result').flatMap((block) => this.calls.finish(block, record, origin));
    // A subagent's prompt is written by Claude.
    const message = origin.subagent ? null : userMessage(record);
    if (message?.kind === 'prompt') return [...results, ...this.queue.deliver(Object.assign(message, origin))];
    if (message) return [...results, Object.assign(message, origin)];
    if (this.options.followsEveryTool && isInterruption(record))
      return [...results, { ...origin, kind: 'interruption' }];
    return results;
  }

  private fromAttachment(attachment: Fields, origin: Origin): TranscriptEvent[] {
    const typed = attachment.type === 'queued_command' && (attachment.commandMode ?? 'prompt') === 'prompt';
    const text = typed && !origin.subagent && !isClientGenerated(attachment) ? shareableText(attachment.prompt) : '';
    return text === '' ? [] : this.queue.deliver({ ...origin, kind: 'queued', text });
  }
}
