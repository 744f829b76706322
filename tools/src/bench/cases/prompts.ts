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

export const lookedUpPrompt = (records: number): Case => ({
  name: `prompt that is looked up, ${logName(records)}`,
  target: { ratio: 2 },
  pairs: 101,
  shares: logName(records),
  async arrange(stage) {
    const checkout = await largeLog(stage, records);
    const prompt = 'Why did we decide to purge a queue by deleting its session?';
    // A record is recalled once a session.
    const before = (): void =>
      rmSync(join(checkout.path, '.git/issueops/cache/mentions'), { recursive: true, force: true });
    return { command: { ...hookCommand(checkout, 'UserPromptSubmit', ['1000/choice-7'], { prompt }), before } };
  },
});
