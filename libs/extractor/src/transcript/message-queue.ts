import type { Origin, TranscriptEvent, UserMessage } from './events';
import type { Fields } from './json';
import { shareableText } from './message-text';

type Message = UserMessage & Origin;

const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;

/**
 * A queued message may be recorded again, as a prompt or an attachment, or never again. Each is held until that is
 * known, so that it is reported once, and with a uuid if it ever gets one.
 */
export class MessageQueue {
  private held: Message[] = [];
  private reported: string[] = [];
  private dequeued = false;

  operate(record: Fields, origin: Origin): TranscriptEvent[] {
    const text = shareableText(record.content);
    if (record.operation === 'enqueue' && text !== '' && !SLASH_COMMAND.test(text)) {
      this.held.push({ ...origin, kind: 'queued', text });
    }
    if (record.operation === 'dequeue') this.dequeued = true;
    // The user took the messages back into the editor, so they were never sent.
    if (record.operation === 'popAll') this.held = [];
    if (record.operation !== 'remove') return [];
    const index = record.content === undefined ? 0 : this.held.findIndex((message) => message.text === text);
    return index === -1 ? [] : this.report(this.held.splice(index, 1));
  }

  /** The events to report when `message` reaches the conversation. */
  deliver(message: Message): TranscriptEvent[] {
    const fromQueue = this.dequeued || message.kind === 'queued';
    this.dequeued = false;
    const reportedAt = this.reported.indexOf(message.text);
    if (fromQueue && reportedAt !== -1) {
      this.reported.splice(reportedAt, 1);
      return [];
    }
    // The client may join several queued messages into one prompt.
    const lines = `\n${message.text}\n`;
    const waiting = this.held.filter(({ text }) => !lines.includes(`\n${text}\n`));
    const overtaken = !fromQueue && waiting.length === this.held.length;
    this.held = waiting;
    const earlier = overtaken ? this.flush() : [];
    if (overtaken) this.reported = [];
    return [...earlier, message];
  }

  flush(): TranscriptEvent[] {
    return this.report(this.held.splice(0));
  }

  private report(messages: Message[]): Message[] {
    for (const { text } of messages) this.reported.push(text);
    return messages;
  }
}
