import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Payload } from './protocol';

// Places for what cannot be in a repository's state folder.

export const temporaryFolder = (): string => join(tmpdir(), `issueops-${process.getuid?.() ?? 'user'}`);

/** Not in the state folder: a secret is questioned outside a repository too, and a session can move to another one. */
export const findingsFolder = ({ sessionId }: Payload): string =>
  `${process.env.CLAUDE_PLUGIN_DATA || temporaryFolder()}/findings/${encodeURIComponent(sessionId)}.held`;

export const hasHeldFindings = (payload: Payload): boolean => existsSync(findingsFolder(payload));
