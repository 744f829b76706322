import { briefedSession } from '../busy-issue';
import type { Case } from '../case';
import { hookCommand } from '../hook-command';

export const idlePrompt = (comments: number): Case => ({
  name: `idle prompt, ${comments} comments`,
  target: { ratio: 1.25 },
  async arrange(stage) {
    return { command: hookCommand(await briefedSession(stage, comments), 'UserPromptSubmit', []) };
  },
});
