import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../case';
import { hookCommand } from '../hook-command';
import { largeLog, logName } from '../large-log';

export const idlePrompt = (records: number): Case => ({
  name: `idle prompt, ${logName(records)}`,
  target: { ratio: 1.3 },
  shares: logName(records),
  async arrange(stage) {
    const checkout = await largeLog(stage, records);
    // It is told of whatever an earlier case changed.
    await checkout.hook('UserPromptSubmit');
    return { command: hookCommand(checkout, 'UserPromptSubmit', []) };
  },
});

const lookedUp =
  (name: string, prompt: string, says: string[]) =>
  (records: number): Case => ({
    name: `${name}, ${logName(records)}`,
    target: { ratio: 2 },
    pairs: 101,
    shares: logName(records),
    async arrange(stage) {
      const checkout = await largeLog(stage, records);
      // A record is recalled once a session.
      const before = (): void =>
        rmSync(join(checkout.path, '.git/issueops/cache/mentions'), { recursive: true, force: true });
      return { command: { ...hookCommand(checkout, 'UserPromptSubmit', says, { prompt }), before } };
    },
  });

export const lookedUpPrompts = (records: number): Case[] =>
  [
    lookedUp('task that recalls a record', 'Purge the queue of a tenant when its admin deletes the account.', [
      '1000/choice-7',
    ]),
    lookedUp('task that recalls nothing', 'Add a dark theme to the login page, and cache the choice.', []),
    lookedUp('question about past work', 'Why did we decide to purge a queue by deleting its session?', [
      '1000/choice-7',
    ]),
  ].map((each) => each(records));
