// node tools/install.js runtime|all, from the root. Plain JavaScript, because it runs before any package is there.
const { spawnSync } = require('node:child_process');
const { existsSync, readFileSync } = require('node:fs');
const { basename, join } = require('node:path');

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([path, { version }]) {
  try {
    return readJson(join(path, 'package.json')).version === version;
  } catch {
    return false;
  }
}

function npm(args) {
  // Its remarks go to stderr, so that stdout holds only what the script that follows prints.
  const options = { stdio: ['ignore', 2, 2] };
  const script = process.env.npm_execpath ?? '';
  if (basename(script) === 'npm-cli.js') return spawnSync(process.execPath, [script, ...args], options);
  return spawnSync('npm', args, { ...options, shell: process.platform === 'win32' });
}

function install(wanted) {
  if (!['runtime', 'all'].includes(wanted) || !existsSync('package-lock.json')) {
    console.error("Usage, from the repository's root: node tools/install.js runtime|all");
    return 2;
  }
  // Optional packages are for other platforms, as a rule.
  const locked = Object.entries(readJson('package-lock.json').packages).filter(
    ([path, { optional }]) => path !== '' && !optional,
  );
  const isForDevelopment = ([, { dev, devOptional }]) => dev || devOptional;
  if (locked.filter((each) => wanted === 'all' || !isForDevelopment(each)).every(isInstalled)) return 0;

  // `npm ci` empties node_modules first, and must not cost a developer their tools.
  const everything = wanted === 'all' || locked.filter(isForDevelopment).some(isInstalled);
  const args = ['ci', everything ? '--include=dev' : '--omit=dev', '--no-audit', '--no-fund'];
  console.error(`Installing ${everything ? 'all' : 'the runtime'} packages: npm ${args.join(' ')}`);
  const { status, error } = npm(args);
  if (status === 0) return 0;
  console.error(`The install failed${error ? ` (${error.message})` : ''}. Check that npm can reach its registry.`);
  return 1;
}

process.exitCode = install(process.argv[2]);
