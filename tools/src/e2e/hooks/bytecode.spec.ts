import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, PLUGIN_DIR } from '../../rig';
import { payloadOf, startSession, WHAT, withScene } from './scene';

const cacheOf = (checkout: Checkout): string =>
  join(checkout.hookEnv().CLAUDE_PLUGIN_DATA!, 'bytecode', 'events-SubagentStart');

it('bytecode is kept after one run and left alone by the next, and damaged bytecode is made again', () =>
  withScene(async ({ checkout }) => {
    await startSession(checkout);
    const remind = async (): Promise<number> => {
      expect(await checkout.hook('SubagentStart')).toMatchObject({ code: 0, context: expect.stringContaining(WHAT) });
      return statSync(cacheOf(checkout)).ino;
    };
    expect(await remind()).toBe(await remind());

    const sound = readFileSync(cacheOf(checkout));
    const bytecodeAt = statSync(join(PLUGIN_DIR, 'dist/events.js')).size + 64;
    for (const damaged of [
      sound.subarray(0, -1000),
      sound.map((byte, at) => (at > bytecodeAt && at % 7919 === 0 ? byte ^ 0x95 : byte)),
    ]) {
      writeFileSync(cacheOf(checkout), damaged);
      const { ino } = statSync(cacheOf(checkout));
      expect(await remind()).not.toBe(ino);
    }
  }));

it('an update of the plugin runs its own code, even where that has the same length', () =>
  withScene(async ({ checkout }) => {
    await startSession(checkout);
    expect((await checkout.hook('SubagentStart')).context).toContain('directives in force');
    const dist = join(checkout.home, 'updated/dist');
    cpSync(join(PLUGIN_DIR, 'dist'), dist, { recursive: true });
    const events = join(dist, 'events.js');
    writeFileSync(events, readFileSync(events, 'utf8').replaceAll('directives in force', 'DIRECTIVES IN FORCE'));
    const { stdout } = await checkout.run(process.execPath, [join(dist, 'hook.js')], {
      env: checkout.hookEnv(),
      input: payloadOf(checkout, 'SubagentStart'),
    });
    expect(stdout).toContain('DIRECTIVES IN FORCE');
  }));
