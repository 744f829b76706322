import type { TranscriptEvent, Words } from '../transcript/events';
import { retracts } from './meaning';
import { ownSentences, plainOf, type Sentence } from './sentences';

export function isWords(event: TranscriptEvent): event is TranscriptEvent & Words {
  return event.kind === 'prompt' || event.kind === 'queued' || event.kind === 'feedback';
}

function withoutRetracted(sentences: Sentence[]): Sentence[] {
  return sentences.filter((_, at) => {
    const next = sentences[at + 1];
    return !next || !retracts(next);
  });
}

/** Where the conversation stands: the user's latest words, what they answer, and what has come of them. */
export class Exchange {
  words: TranscriptEvent | null = null;
  sentences: Sentence[] = [];
  /** How many edits have followed the words. */
  edits = 0;
  /** The words have given a draft, so Claude's restating them gives none. */
  settled = false;
  /** The byte from which all of this can be learned again. */
  from: number;
  private answered = '';
  private masked: string | undefined;
  private prose: { text: string; start: number } | null = null;

  constructor(
    from: number,
    private readonly mask: (text: string) => string,
  ) {
    this.from = from;
  }

  /** Claude's last message before the words, redacted. */
  get offer(): string {
    return (this.masked ??= this.mask(this.answered));
  }

  /** A cheap test to pass before `offer` is redacted and split: `cue` is one that is meant for a bare sentence. */
  mayOffer(cue: RegExp): boolean {
    return cue.test(plainOf(this.answered));
  }

  take(event: TranscriptEvent): void {
    if (event.kind === 'prose') this.prose = event;
    else if (event.kind === 'edit') this.edits++;
    else if (isWords(event) || event.kind === 'slash-command' || event.kind === 'plan') {
      this.words = event;
      this.sentences = isWords(event) ? withoutRetracted(ownSentences(this.mask(event.text), 'user')) : [];
      this.answered = this.prose?.text ?? '';
      this.masked = undefined;
      this.from = Math.min(this.prose?.start ?? event.start, event.start);
      this.prose = null;
      this.edits = 0;
      // An approved plan has settled what Claude goes on to say.
      this.settled = event.kind === 'plan';
    }
  }
}
