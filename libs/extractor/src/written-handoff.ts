/** A model's account of a session, for whoever takes the work up. */
export interface WrittenHandoff {
  summary: string;
  done: string[];
  next: string[];
  deadEnds: string[];
}
