import type { Content, Proposal } from '../proposal';
import type { TranscriptEvent } from '../transcript/events';
import type { Exchange } from './exchange';

/** What a detector found. Its text is redacted, but not yet clipped. */
export interface Sighting extends Partial<Pick<Proposal, 'slug' | 'scope' | 'category' | 'tags' | 'paths'>> {
  content: Content;
  /** The message that settles it, which holds `quote`. */
  at: TranscriptEvent;
  quote: string;
}

export interface Detector {
  /** Called for each event, once the exchange has taken it in. */
  see(event: TranscriptEvent, exchange: Exchange): Sighting[];
  /** The byte from which a later pass must read for this detector to know what it knows. */
  needsFrom?(): number;
  /** Whether it has to see, for now, the commands that end without an error. */
  needsEveryCommand?(): boolean;
}

export interface Setting {
  mask(text: string): string;
  /** Words a path relative to the project; null if it lies outside. */
  file(path: string, cwd: string | null): string | null;
  /** Takes this machine's folders out of a command or its output. */
  anonymize(text: string): string;
}
