import { isUserMessage } from '../transcript/events';
import { Transcript } from '../transcript/transcript';

/** The user's own words from byte `from` on, not redacted. */
export function readPrompts(path: string, from = 0): { text: string; branch: string | null }[] {
  const prompts = [];
  for (const event of new Transcript(path, from).events({ skipSubagents: true, wantsEveryCommand: () => false })) {
    const { kind, branch } = event;
    if (isUserMessage(event)) prompts.push({ text: event.text, branch });
    if (kind === 'slash-command' && event.text !== '') prompts.push({ text: `${event.name} ${event.text}`, branch });
  }
  return prompts;
}
