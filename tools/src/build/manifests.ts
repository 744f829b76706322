import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PLUGIN = 'apps/plugin';

export interface Manifest {
  version: string;
  license: string;
  engines: { node: string };
  dependencies: object;
}

interface Lockfile {
  packages: { [path: string]: { dev?: boolean; devOptional?: boolean } };
}

export const readJson = <T>(path: string): T => JSON.parse(readFileSync(path, 'utf8')) as T;
export const writeJson = (path: string, value: object): void =>
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

/** Claude Code installs all that the plugin's lockfile lists, so that lists the runtime packages alone, at the root's versions. */
export function writeManifests(root: string, { version, license, engines, dependencies }: Manifest): void {
  const name = 'issueops-plugin';
  const runtime = Object.entries(readJson<Lockfile>(join(root, 'package-lock.json')).packages).filter(
    ([path, { dev, devOptional }]) => path !== '' && !dev && !devOptional,
  );
  const packages = { '': { name, version, license, dependencies, engines }, ...Object.fromEntries(runtime) };
  writeJson(join(root, PLUGIN, 'package.json'), {
    name,
    version,
    private: true,
    license,
    type: 'commonjs',
    sideEffects: false,
    engines,
    dependencies,
  });
  writeJson(join(root, PLUGIN, 'package-lock.json'), { name, version, lockfileVersion: 3, requires: true, packages });
  copyFileSync(join(root, 'LICENSE'), join(root, PLUGIN, 'LICENSE'));

  const manifest = join(root, PLUGIN, '.claude-plugin/plugin.json');
  writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(/"version": "[^"]*"/, `"version": "${version}"`));
}
