import { contentKey, derivedId, type MemoryRecord } from '@issueops/records';
import type { Json, StateFolder } from '@issueops/store';

export type Answer = 'approve' | 'discard';

const FOLDER = 'review';

const isSaved = (value: Json): value is Json & { answer: Answer } =>
  value.answer === 'approve' || value.answer === 'discard';

/** Changes with anything that a reviewer is shown and that approval would post. */
export function versionOf(draft: MemoryRecord): string {
  const { id, slug, issue, scope, paths, forbid, tags, links } = draft;
  return derivedId(id, contentKey(draft), JSON.stringify([slug, issue, scope, paths, forbid, tags, links]));
}

/** The answers of a review that have not been applied. Each is for one version of a draft, and lapses if that changes. */
export class SavedAnswers {
  constructor(private readonly state: StateFolder) {}

  get(draft: MemoryRecord): Answer | null {
    return this.state.read(`${FOLDER}/${versionOf(draft)}.json`, isSaved)?.answer ?? null;
  }

  set(draft: MemoryRecord, answer: Answer | null): void {
    const name = `${FOLDER}/${versionOf(draft)}.json`;
    if (answer) this.state.write(name, { answer });
    else this.state.remove(name);
  }

  /** Deletes the answers that are for none of these drafts. */
  prune(waiting: MemoryRecord[]): void {
    const wanted = new Set(waiting.map(versionOf));
    for (const stem of this.state.stems(FOLDER)) if (!wanted.has(stem)) this.state.remove(`${FOLDER}/${stem}.json`);
  }
}
