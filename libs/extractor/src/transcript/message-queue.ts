import type { Origin, TranscriptEvent, Words } from './events';
import type { Fields } from './json';
import { ownWords } from './speech';

type Message = Words & Origin;

const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;

/**
 * A queued message may be recorded again, as a prompt or an attachment, or never again. Each is held until that is
 * known, so that it is told once, and with a uuid if it ever gets one.
 */
export class MessageQueue {
  private held: Message[] = [];
  private told: string[] = [];
  private dequeued = false;

  operate(record: Fields, origin: Origin): TranscriptEvent[] {
    const text = ownWords(record.content);
    if (record.operation === 'enqueue' && text !== '' && !SLASH_COMMAND.test(text)) {
      this.held.push({ ...origin, kind: 'queued', text });
    }
    if (record.operation === 'dequeue') this.dequeued = true;
    // The user took the messages back into the editor, so they were never sent.
    if (record.operation === 'popAll') this.held = [];
    if (record.operation !== 'remove') return [];
    const index = record.content === undefined ? 0 : this.held.findIndex((message) => message.text === text);
    return index === -1 ? [] : this.tell(this.held.splice(index, 1));
  }

  /** What to tell when `message` reaches the conversation. */
  deliver(message: Message): TranscriptEvent[] {
    const fromQueue = this.dequeued || message.kind === 'queued';
    this.dequeued = false;
    const toldAt = this.told.indexOf(message.text);
    if (fromQueue && toldAt !== -1) {
      this.told.splice(toldAt, 1);
      return [];
    }
    // The client may join several queued messages into one prompt.
    const lines = `\n${message.text}\n`;
    const waiting = this.held.filter(({ text }) => !lines.includes(`\n${text}\n`));
    const overtaken = !fromQueue && waiting.length === this.held.length;
    this.held = waiting;
    const earlier = overtaken ? this.flush() : [];
    if (overtaken) this.told = [];
    return [...earlier, message];
  }

  flush(): TranscriptEvent[] {
    return this.tell(this.held.splice(0));
  }

  private tell(messages: Message[]): Message[] {
    for (const { text } of messages) this.told.push(text);
    return messages;
  }
}
