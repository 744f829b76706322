import { isUserMessage } from '../transcript/events';
import { Transcript } from '../transcript/transcript';

/** The user's own words, not redacted. */
export function readPrompts(path: string): { text: string; branch: string | null }[] {
  const prompts = [];
  for (const event of new Transcript(path).events({ skipSubagents: true, wantsEveryCommand: () => false })) {
    const { kind, branch } = event;
    if (isUserMessage(event)) prompts.push({ text: event.text, branch });
    if (kind === 'slash-command' && event.text !== '') prompts.push({ text: `${event.name} ${event.text}`, branch });
  }
  return prompts;
}
