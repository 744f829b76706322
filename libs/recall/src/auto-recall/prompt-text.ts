import { isFiller, isGeneral, isStopWord } from '../search/common-words';

/** The client's own messages, and this plugin's skills, which look for records themselves. */
const NOT_A_TASK = /^\s*(?:<(?:task-notification|system-reminder|[a-z-]*command-)|\/issueops:)/;

/**
 * What the user asks for, without a slash command's name, URLs, or "a moment", which would match the package Moment.
 */
export const taskIn = (prompt: string): string =>
  NOT_A_TASK.test(prompt)
    ? ''
    : prompt.replace(/^\s*\/[\w:-]+(?=\s|$)|\bhttps?:\/\/\S+|\b(?:a|one|the) moment\b(?!\.js| library| package)/g, ' ');

/** False for a prompt such as "yes, run the tests", which names no subject. It runs on every prompt. */
export function namesSubject(prompt: string): boolean {
  const words = taskIn(prompt.slice(0, 2000)).match(/[\w\u00c0-\u1fff\u3040-\ud7ff]{2,}/g) ?? [];
  return words.some((word) => !isStopWord(word) && !isFiller(word) && !isGeneral(word) && !/^\d+$/.test(word));
}
