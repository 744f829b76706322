import type { Project } from '../facts/project';
import type { Content, Candidate } from '../candidate';
import type { TranscriptEvent } from '../transcript/events';
import type { Exchange } from './exchange';

/** What a detector found. Its text is redacted, but not yet clipped. */
export interface Match extends Partial<Pick<Candidate, 'slug' | 'scope' | 'category' | 'tags' | 'paths' | 'forbid'>> {
  content: Content;
  /** The message that settles it, which holds `quote`. */
  at: TranscriptEvent;
  quote: string;
}

export interface Detector {
  /** Called for each event, after the exchange has been updated with it. */
  see(event: TranscriptEvent, exchange: Exchange): Match[];
  /** The byte from which a later run must read to rebuild this detector's state. */
  needsFrom?(): number;
  /** Whether it currently needs to see successful commands too. */
  needsEveryCommand?(): boolean;
}

export interface DetectorContext {
  project: Project;
  /** Redacts secrets. */
  mask: (text: string) => string;
}
