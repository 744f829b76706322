import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, normalize } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import type { Manifest } from './manifests';
import { nodeCheck, OLDEST_SYNTAX } from './node-check';
import { pageConstants } from './page-assets';

const DIST = 'apps/plugin/dist';
/** The files that Node is started with. */
const FIRST = { cli: 'apps/cli/src/main.ts', hook: 'apps/plugin/src/hook.ts' };
/** The other small files of `dist`, by their entries. */
const ENTRIES = {
  prompt: 'apps/plugin/src/look-up-prompt.ts',
  filing: 'apps/plugin/src/read-request.ts',
  events: 'apps/plugin/src/handle-event.ts',
  start: 'apps/plugin/src/session-start.ts',
};
/** It compiles the rules file when that has changed, so it keeps its lazily loaded files. */
const CHECK = { check: 'apps/plugin/src/check-command.ts' };
/** `main.js` holds everything else. The commands and the hooks' slow work share most of their code. */
const MAIN = ['apps/cli/src/program.ts', 'apps/plugin/src/work.ts'];
const BUNDLE_OF = [...Object.entries({ ...FIRST, ...ENTRIES, ...CHECK }), ...MAIN.map((file) => ['main', file])];

const outside: Plugin = {
  name: 'outside',
  setup(compiler) {
    // An `import()` of a bundle's entry loads that bundle.
    compiler.onResolve({ filter: /^\./ }, ({ path, kind, resolveDir }) => {
      const [name] = BUNDLE_OF.find(([, file = '']) => join(resolveDir, `${path}.ts`).endsWith(normalize(file))) ?? [];
      return name && kind === 'dynamic-import' ? { path: `./${name}.js`, external: true } : undefined;
    });
    // Without `sideEffects: false`, a package or builtin would be loaded even where nothing uses it.
    compiler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@issueops/')
        ? undefined
        : { path, external: true, sideEffects: false },
    );
  },
};

const LEFT_OUT = 'left-out:';

/**
 * esbuild wraps each file that a lib's own `import()` can reach, and then keeps all its constants, even in a bundle
 * that has dropped the `import()`. The small bundles need none of those files, and start faster without them.
 */
const withoutLazyFiles: Plugin = {
  name: 'without-lazy-files',
  setup(compiler) {
    compiler.onResolve({ filter: /^\./ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path: LEFT_OUT + path, external: true } : undefined,
    );
  },
};

/**
 * Makes each package and builtin load when it is first used, so that a bundle pays only for what one run needs, and a
 * missing package is an ordinary error.
 */
function withLazyRequires(code: string): string {
  const lazy = code.replace(/^(\s*(?:var )?import_\w+ = )require(\("[^."]+[^"]*"\);)$/gm, '$1requireOnFirstUse$2');
  return `${lazy}function requireOnFirstUse(name, loaded) {
  return new Proxy({}, { get: (_, key) => (loaded || (loaded = require(name)))[key] });
}
`;
}

/** Compiles our own code to CommonJS, which starts faster than ES modules. Packages stay external. */
export async function compile(root: string, { version, engines }: Manifest): Promise<void> {
  const options = {
    write: false,
    absWorkingDir: root,
    preserveSymlinks: true,
    logLevel: 'warning',
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20.19',
    supported: { 'dynamic-import': false },
    tsconfig: 'tsconfig.base.json',
    define: { ISSUEOPS_VERSION: JSON.stringify(version), ...(await pageConstants(root)) },
  } satisfies BuildOptions;
  const contents = MAIN.map((file) => `export * from './${file}';`).join('');
  const small = { ...options, outdir: DIST, plugins: [outside, withoutLazyFiles] };
  const builds = await Promise.all([
    ...(['cli', 'hook'] as const).map((name) =>
      build({
        ...small,
        entryPoints: { [name]: FIRST[name] },
        target: OLDEST_SYNTAX,
        banner: { js: nodeCheck(name, engines.node) },
      }),
    ),
    build({ ...small, entryPoints: ENTRIES }),
    build({ ...options, entryPoints: CHECK, outdir: DIST, plugins: [outside] }),
    build({ ...options, stdin: { contents, resolveDir: root }, outfile: `${DIST}/main.js`, plugins: [outside] }),
  ]);
  const outputFiles = builds.flatMap((built) => built.outputFiles);
  const broken = outputFiles.find(({ text }) => text.includes(LEFT_OUT));
  if (broken) throw new Error(`${basename(broken.path)} reaches a lazily loaded file. Export that code from work.ts.`);

  // File by file and atomically, so that a session that runs the plugin in place never meets half a build.
  const dist = join(root, DIST);
  mkdirSync(dist, { recursive: true });
  for (const { path, text } of outputFiles) {
    const temporary = join(dist, `../.${basename(path)}.${process.pid}`);
    writeFileSync(temporary, withLazyRequires(text), { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    renameSync(temporary, path);
  }
  const built = outputFiles.map(({ path }) => basename(path));
  for (const file of readdirSync(dist)) if (!built.includes(file)) rmSync(join(dist, file));
}
