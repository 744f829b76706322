import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll } from '@jest/globals';
import { type Env, WORKSPACE_ROOT } from '../../rig';
import { packRegistry } from '../packaging/package-registry';
import type { Scene } from './scene';

/** The Action as a runner gets it, from an archive of the repository, and a registry on loopback for its packages. */
export function usePublishedAction(scene: Scene): { action: string; env: Env } {
  let registry: Server;
  const published = { action: '', env: {} };

  beforeAll(async () => {
    const { sandbox } = scene;
    const source = sandbox.repo({ remote: null });
    const listing = ['-c', 'safe.directory=*', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    const files = execFileSync('git', listing, { cwd: WORKSPACE_ROOT, env: sandbox.env, encoding: 'utf8' });
    for (const file of files.split('\0').filter((name) => name && existsSync(join(WORKSPACE_ROOT, name)))) {
      cpSync(join(WORKSPACE_ROOT, file), join(source.path, file));
    }
    const packed = packRegistry(sandbox.env);
    source.write('apps/plugin/package-lock.json', packed.lockfile);
    source.commit('Publish');
    const action = join(sandbox.root, 'the action');
    source.git('archive', '--prefix=the action/', '--output', `${action}.tar`, 'HEAD');
    execFileSync('tar', ['-xf', `${action}.tar`], { cwd: sandbox.root, env: sandbox.env });
    registry = createServer(packed.serve).listen(0, '127.0.0.1');
    await once(registry, 'listening');
    const env = { npm_config_registry: `http://127.0.0.1:${(registry.address() as AddressInfo).port}` };
    Object.assign(published, { action, env });
  }, 120_000);
  afterAll(() => registry.close().closeAllConnections());

  return published;
}
