import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The files of `./bundles`, each of which is compiled on its own. */
interface Bundles {
  events: typeof import('./bundles/events');
  guard: typeof import('./bundles/guard');
  online: typeof import('./bundles/online');
  work: typeof import('./bundles/work');
}

const loaded = new Map<string, unknown>();

// V8 checks neither that bytecode is whole nor that it is this source's, and crashes if it is not. Hashing would cost
// more than the cache saves, so the file holds the source and then the bytecode twice, and they are compared.

function readBytecode(path: string, source: Buffer): Buffer | undefined {
  try {
    const saved = existsSync(path) ? readFileSync(path) : null;
    if (!saved?.subarray(0, source.length).equals(source)) return undefined;
    const middle = (source.length + saved.length) / 2;
    const bytecode = saved.subarray(source.length, middle);
    return bytecode.length && bytecode.equals(saved.subarray(middle)) ? bytecode : undefined;
  } catch {
    return undefined;
  }
}

function saveBytecode(path: string, source: Buffer, bytecode: Buffer): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(temporary, Buffer.concat([source, bytecode, bytecode]));
    renameSync(temporary, path);
  } catch {
    if (existsSync(temporary)) rmSync(temporary);
  }
}

/**
 * `require` for a bundle. Compiling is much of what a hook costs, so the bytecode is kept in the plugin's data folder.
 * It holds the functions that have run, which is why each event has its own.
 */
export function loadBundle<Name extends keyof Bundles>(name: Name, event: string): Bundles[Name] {
  if (loaded.has(name)) return loaded.get(name) as Bundles[Name];
  const filename = join(__dirname, `${name}.js`);
  const source = readFileSync(filename);
  const folder = process.env.CLAUDE_PLUGIN_DATA;
  const path = folder && /^\w+$/.test(event) ? join(folder, 'bytecode', `${name}-${event}`) : null;
  const cachedData = path ? readBytecode(path, source) : undefined;

  const { Script } = process.getBuiltinModule('node:vm');
  const script = new Script(`(function (module, require, __dirname) {${source.toString()}\n})`, {
    filename,
    cachedData,
  });
  if (path && (!cachedData || script.cachedDataRejected))
    process.once('exit', () => saveBytecode(path, source, script.createCachedData()));
  const bundle = { exports: {} };
  (script.runInThisContext() as (...args: unknown[]) => void)(bundle, require, __dirname);
  loaded.set(name, bundle.exports);
  return bundle.exports as Bundles[Name];
}
