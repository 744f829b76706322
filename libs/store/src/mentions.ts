import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StateFolder } from './state-folder';

const safe = (name: string): string => name.replace(/[^\w-]/g, '_');

export const mentionsFolder = (sessionId: string): string => `cache/mentions/${safe(sessionId)}`;

/** The records that were recalled automatically in one conversation: a session's own, or a subagent's. */
export class Mentions {
  constructor(
    private readonly state: StateFolder,
    private readonly sessionId: string,
    private readonly agentId: string | null,
  ) {}

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  /** Tool hooks run in parallel, and exactly one of them gets true. If the folder is not writable, none does. */
  claim(id: string): boolean {
    try {
      this.state.prepare(mentionsFolder(this.sessionId));
      writeFileSync(this.pathOf(id), '', { flag: 'wx' });
      return true;
    } catch {
      return false;
    }
  }

  /** After a compaction the conversation no longer holds them. */
  forget(): void {
    const folder = mentionsFolder(this.sessionId);
    for (const name of this.state.entries(folder))
      if (name.startsWith(`${safe(this.agentId ?? 'main')}.`)) this.state.removeCache(`${folder}/${name}`);
  }

  private pathOf(id: string): string {
    return join(this.state.path, mentionsFolder(this.sessionId), `${safe(this.agentId ?? 'main')}.${safe(id)}`);
  }
}
