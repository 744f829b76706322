import fs from 'node:fs';
import { join } from 'node:path';
import { createSandbox, type Sandbox } from '@issueops/rig';
import { LockBusy, withLock } from './lock';
import { StateFolder } from './state-folder';

let sandbox: Sandbox;
beforeEach(() => {
  sandbox = createSandbox();
});
afterEach(() => {
  jest.restoreAllMocks();
  return sandbox.dispose();
});

it('gives way to a rival that took the lock after it looked and before it filed its claim', async () => {
  const state = new StateFolder(join(sandbox.root, 'state'));
  // Once the folder exists, the next file to be written is a claim.
  state.prepare('.');
  const entered: string[] = [];
  let release = (): void => undefined;
  let rival: Promise<void> | undefined;

  // A free lock is taken without a pause, so the rival is inside before the first claim reaches the disk.
  const write = fs.writeFileSync;
  jest.spyOn(fs, 'writeFileSync').mockImplementationOnce((...claim) => {
    rival = withLock(state, 'write', 0, () => {
      entered.push('rival');
      return new Promise<void>((resolve) => (release = resolve));
    });
    write(...claim);
  });

  const outcome = await withLock(state, 'write', 0, () => entered.push('first')).catch((error: unknown) => error);
  release();
  await rival;
  expect(entered).toEqual(['rival']);
  expect(outcome).toBeInstanceOf(LockBusy);
  // The loser has taken its claim back.
  expect(await withLock(state, 'write', 0, () => 'got it')).toBe('got it');
});
