const { spawnSync } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { basename, join } = require('node:path');

const DIST = join(__dirname, '../../apps/plugin/dist');

/** Runs `work` in a new repository with no remote. Of the caller's environment, only the way to git is passed on. */
function inScratchRepository(branch, work) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'issueops-demo-')));
  const [cwd, home, tmp] = ['shop', 'home', 'tmp'].map((name) => join(root, name));
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HOME: home, USERPROFILE: home, TMPDIR: tmp, TEMP: tmp, GIT_CONFIG_NOSYSTEM: '1' };

  function run(command, args, input) {
    const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, input, encoding: 'utf8' });
    if (error?.code === 'ENOENT') throw new Error(`${command} was not found. Install it, or put it on the PATH.`);
    if (status !== 0) throw new Error(`${basename(command)} did not finish: ${error?.message ?? stderr}`);
    return stdout;
  }

  function hook(event, fields) {
    const payload = JSON.stringify({ hook_event_name: event, session_id: randomUUID(), cwd, ...fields });
    const args = ['--require', join(__dirname, 'await-background.js'), join(DIST, 'hook.js')];
    return JSON.parse(run(process.execPath, args, payload) || '{}');
  }

  /** Puts a sample transcript in the repository as if its session had run there, and returns its name. */
  function copy(transcript) {
    const text = readFileSync(transcript, 'utf8').replaceAll('"/home/dev/shop"', () => JSON.stringify(cwd));
    writeFileSync(join(cwd, basename(transcript)), text);
    return basename(transcript);
  }

  try {
    for (const folder of [cwd, home, tmp]) mkdirSync(folder);
    run('git', ['init', '--quiet']);
    run('git', ['checkout', '--quiet', '-b', branch]);
    work({ cli: (args) => run(process.execPath, [join(DIST, 'cli.js'), ...args]), hook, copy });
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}

module.exports = { inScratchRepository };
