import { once } from 'node:events';
import { cpSync, symlinkSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect } from '@jest/globals';
import { type Checkout, runClaude, WORKSPACE_ROOT } from '../../rig';
import type { Stage } from '../client/stage';
import { serveGit } from './git-server';

const PUBLISHED = [
  'action.yml',
  '.claude-plugin',
  ...['.claude-plugin', 'hooks', 'skills', 'dist'].map((name) => `apps/plugin/${name}`),
];

interface Marketplace {
  /** Runs `claude plugin`, with git taking github.com/tools to the local server. */
  claude(repo: Checkout, ...args: string[]): Promise<void>;
  commit(): string;
}

/** Publishes the plugin as `tools/memory` for each test of the calling file. */
export function useMarketplace(stage: Stage): Marketplace {
  let server: Server;
  let commit: string;
  beforeEach(async () => {
    const source = stage.sandbox.repo({ name: 'memory.git', remote: null });
    for (const path of PUBLISHED) cpSync(join(WORKSPACE_ROOT, path), join(source.path, path), { recursive: true });
    commit = source.commit('Publish');
    // With no lockfile the client installs no packages, and Node finds these.
    symlinkSync(join(WORKSPACE_ROOT, 'node_modules'), join(stage.sandbox.root, 'node_modules'));
    server = createServer(serveGit(dirname(source.path), source.env)).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });
  afterEach(() => server.close().closeAllConnections());
  return {
    commit: () => commit,
    async claude(repo, ...args) {
      const { port } = server.address() as AddressInfo;
      repo.git('config', '--global', `url.http://127.0.0.1:${port}/.insteadOf`, 'https://github.com/tools/');
      expect(await runClaude(repo, stage.model, ['plugin', ...args], { pluginDir: null })).toMatchObject({ code: 0 });
    },
  };
}
