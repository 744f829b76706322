import { hostname } from 'node:os';
import type { IssueKey, Snapshot } from '@issueops/records';
import { type HandoverOffer, reportsFolder } from './handovers';
import { isRunning } from './lock';
import { mentionsFolder } from './mentions';
import { isSandboxed } from './sandbox';
import type { Json, StateFolder } from './state-folder';

/** `<session_id>.json`. Other tools read this file, which is why its keys are in snake case. */
export interface Session {
  session_id: string;
  issue_number: IssueKey | null;
  briefing_done: boolean;
  pending_restore: boolean;
  compact_count: number;
  /** The byte offset up to which a handoff covers the transcript. */
  last_processed_offset: number;
  /** The slugs of this session's decisions that are on GitHub. */
  captured_slugs: string[];
  started_at: string;
  /** Accurate to within a few minutes. */
  last_prompt_at: string | null;
  /** When the session last started a background sync. */
  last_sync_at: string | null;
  /** Claude Code's process, to tell a crashed session from one in another window. Null once the session ends. */
  client: { host: string; pid: number } | null;
  cwd: string | null;
  transcript_path: string | null;
  /** The branch that the hooks saw last. */
  branch: string | null;
  /** A fork's transcript starts with its parent's work. */
  forked: boolean;
  /** The log's version when the model was last updated, and the records that it has been shown. */
  revision: string;
  seen: string[];
  failed_briefings: number;
  /** The issues that its prompts named, the latest last. */
  named_issues: number[];
  /** How many more times a checkpoint may be tried for the session's latest messages. */
  checkpoint_tries: number;
  snapshot: Snapshot | null;
  /** How a sandboxed command hands work to this session's hooks. */
  handover: HandoverOffer | null;
}

/** Null if that cannot be seen from here: from another machine, or from a sandbox, which hides other processes. */
export const isClientRunning = ({ client }: Session): boolean | null =>
  client?.host === hostname() && !isSandboxed() ? isRunning(client.pid) : null;

const SESSION_ID = /^[\w-]{1,128}$/;

const isSession = (value: Json): value is Json & Session =>
  typeof value.session_id === 'string' &&
  typeof value.started_at === 'string' &&
  [value.compact_count, value.last_processed_offset].every(Number.isInteger) &&
  [value.captured_slugs, value.seen].every(Array.isArray);

function fileOf(id: string): string {
  if (!SESSION_ID.test(id)) throw new Error(`${JSON.stringify(id.slice(0, 40))} is not a Claude Code session id.`);
  return `${id}.json`;
}

export const newSession = (id: string, startedAt = new Date().toISOString()): Session => ({
  session_id: id,
  issue_number: null,
  briefing_done: false,
  pending_restore: false,
  compact_count: 0,
  last_processed_offset: 0,
  captured_slugs: [],
  started_at: startedAt,
  last_prompt_at: null,
  last_sync_at: null,
  client: null,
  cwd: null,
  transcript_path: null,
  branch: null,
  forked: false,
  revision: '',
  seen: [],
  failed_briefings: 0,
  named_issues: [],
  checkpoint_tries: 0,
  snapshot: null,
  handover: null,
});

/** A session can outlive a plugin update, so its file may lack a newer key. */
const complete = (session: Session): Session => ({ ...newSession(session.session_id, session.started_at), ...session });

export class Sessions {
  constructor(private readonly state: StateFolder) {}

  get(id: string): Session | null {
    const session = this.state.read(fileOf(id), isSession);
    return session && complete(session);
  }

  /** Skips what it cannot read, and does not report it as damaged: a `stateDir` may hold other tools' JSON files. */
  all(): Session[] {
    return this.state
      .stems('.')
      .flatMap((stem) => this.state.readCache(`${stem}.json`, isSession) ?? [])
      .map(complete);
  }

  update(id: string, change: (session: Session) => Partial<Session>): Session {
    const session = this.get(id) ?? newSession(id);
    const updated = { ...session, ...change(session) };
    this.state.write(fileOf(id), updated);
    return updated;
  }

  remove(id: string): void {
    this.state.remove(fileOf(id));
    this.state.remove(mentionsFolder(id));
    this.state.remove(reportsFolder(id));
  }
}
