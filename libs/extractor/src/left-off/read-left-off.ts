import { statSync } from 'node:fs';
import { type LeftOff, plainCharacters, redact } from '@issueops/records';
import { Project } from '../facts/project';
import { Transcript } from '../transcript/transcript';
import { fitToBudget } from './fit-to-budget';
import { selectLeftOff } from './select-left-off';
import { threadsOf } from './threads';

/** Only the end of a huge transcript is read, since this may run while a session starts. */
const MAX_BYTES = 30 * 2 ** 20;
/** Ruled lines, and the backslash that makes a new line at the prompt. */
const FILLER = /[_=·─━-]{8,}|\\$/gm;

/** Where the session left off on each branch, the most recent last. Empty for a trivial session. */
export function readLeftOff(
  path: string,
  { roots, secrets }: { roots: string[]; secrets: readonly string[] },
): LeftOff[] {
  const transcript = new Transcript(path, Math.max(0, statSync(path).size - MAX_BYTES));
  const project = new Project(roots, transcript.startingCwd());
  const wantsOutput = (command: string): boolean => /\b(?:commit|checkout|switch)\b/.test(command);
  const events = transcript.events({ skipSubagents: true, followsEveryTool: true, wantsOutput });
  const mask = (text: string): string => project.anonymize(redact(plainCharacters(text), secrets)).replace(FILLER, ' ');
  return threadsOf(events, project).flatMap((thread) => {
    const whole = selectLeftOff(thread, mask);
    return whole ? [fitToBudget(whole)] : [];
  });
}
