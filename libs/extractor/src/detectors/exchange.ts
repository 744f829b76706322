import { isUserMessage, type TranscriptEvent } from '../transcript/events';
import { retracts } from './cues';
import { ownSentences, plainOf, type Sentence } from './sentences';

function withoutRetracted(sentences: Sentence[]): Sentence[] {
  return sentences.filter((_, at) => {
    const next = sentences[at + 1];
    return !next || !retracts(next);
  });
}

/**
 * The current exchange: the user's latest message, and the message of Claude's that it answers.
 */
export class Exchange {
  sentences: Sentence[] = [];
  /** The user's message already gave a draft, so Claude restating it must not give another. */
  settled = false;
  private answered = '';
  private masked: string | undefined;
  private prose: { text: string; start: number } | null = null;

  constructor(
    /** The byte from which a later run must read to rebuild this state. */
    public from: number,
    private readonly mask: (text: string) => string,
  ) {}

  /** Claude's last message before the user's, redacted. */
  get offer(): string {
    return (this.masked ??= this.mask(this.answered));
  }

  /** A cheap check before `offer` is redacted and split into sentences. `cue` must match lower-case text. */
  mayOffer(cue: RegExp): boolean {
    return cue.test(plainOf(this.answered));
  }

  take(event: TranscriptEvent): void {
    if (event.kind === 'prose') this.prose = event;
    else if (isUserMessage(event) || event.kind === 'slash-command' || event.kind === 'plan') {
      this.sentences = isUserMessage(event) ? withoutRetracted(ownSentences(this.mask(event.text), 'user')) : [];
      this.answered = this.prose?.text ?? '';
      this.masked = undefined;
      this.from = Math.min(this.prose?.start ?? event.start, event.start);
      this.prose = null;
      // An approved plan has settled what Claude goes on to say.
      this.settled = event.kind === 'plan';
    }
  }
}
