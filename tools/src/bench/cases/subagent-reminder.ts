import { briefedSession, LATEST_DECISION } from '../busy-issue';
import type { Case } from '../case';
import { hookCommand } from '../hook-command';

export const subagentReminder = (comments: number): Case => ({
  name: `subagent reminder, ${comments} comments`,
  target: {},
  async arrange(stage) {
    return { command: hookCommand(await briefedSession(stage, comments), 'SubagentStart', [LATEST_DECISION]) };
  },
});
