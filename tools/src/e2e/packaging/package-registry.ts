import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { type Env, PLUGIN_DIR, WORKSPACE_ROOT } from '../../rig';

interface Lockfile {
  packages: Record<string, { integrity?: string }>;
}

export interface Registry {
  serve: RequestListener;
  /** The plugin's lockfile. Packing again gives other bytes, so its checksums are those of the tarballs served. */
  lockfile: string;
}

const readJson = <T>(path: string): T => JSON.parse(readFileSync(path, 'utf8')) as T;

/** An npm registry of the packages in the plugin's lockfile and no others, packed from the workspace's node_modules. */
export function packRegistry(env: Env): Registry {
  const lockfile = readJson<Lockfile>(join(PLUGIN_DIR, 'package-lock.json'));
  // A version that is installed in two places has one address, and its copies would pack to different bytes.
  const tarballs = new Map<string, Buffer>();
  const packages = Object.entries(lockfile.packages)
    .filter(([path]) => path !== '')
    .map(([path, locked]) => {
      const folder = join(WORKSPACE_ROOT, path);
      const manifest = readJson<{ name: string; version: string }>(join(folder, 'package.json'));
      const args = ['-czf', '-', '--exclude', 'node_modules', '-C', dirname(folder), basename(folder)];
      const address = `/${manifest.name}/-/${basename(manifest.name)}-${manifest.version}.tgz`;
      const tarball = tarballs.get(address) ?? execFileSync('tar', args, { env, maxBuffer: Infinity });
      tarballs.set(address, tarball);
      const integrity = (locked.integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`);
      return { manifest, tarball, integrity, address };
    });

  const serve: RequestListener = (request, response) => {
    const path = decodeURIComponent(request.url ?? '');
    const file = packages.find(({ address }) => address === path);
    if (file) return void response.end(file.tarball);
    const versions = packages
      .filter(({ manifest }) => `/${manifest.name}` === path)
      .map(({ manifest, integrity, address }) => [
        manifest.version,
        { ...manifest, dist: { integrity, tarball: `http://${request.headers.host}${address}` } },
      ]);
    response.writeHead(versions.length ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ name: path.slice(1), 'dist-tags': {}, versions: Object.fromEntries(versions) }));
  };
  return { serve, lockfile: JSON.stringify(lockfile, null, 2) };
}
