import { readerFor } from './file-format';
import { asText, type Fields } from './json';
import { parseLine } from './lines';

/** The session's starting folder and id. Reads only as far as the first record that names a folder. */
export function describeTranscript(path: string): { cwd: string | null; sessionId: string | null } {
  let sessionId: string | null = null;
  for (const { raw } of readerFor(path)(path, 0)) {
    const record: Fields | null = sessionId === null || raw.includes('"cwd"') ? parseLine(raw) : null;
    sessionId = asText(record?.sessionId ?? record?.session_id) || sessionId;
    const cwd = asText(record?.cwd);
    if (cwd !== '') return { cwd, sessionId };
  }
  return { cwd: null, sessionId };
}
