const { execFile } = require('node:child_process');
const { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { basename, dirname, join } = require('node:path');

const HOOK = join(__dirname, '../../apps/plugin/dist/hook.js');

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/**
 * Runs `work` in a new repository with no remote, for a new user with these `settings` and `variables`. Of the caller's
 * environment, only the way to git is passed on.
 */
async function inScratchRepository({ branch, settings = {}, variables = {} }, work) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'issueops-demo-')));
  const [cwd, home, tmp] = ['shop', 'home', 'tmp'].map((name) => join(root, name));
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HOME: home, USERPROFILE: home, TMPDIR: tmp, TEMP: tmp, GIT_CONFIG_NOSYSTEM: '1' };
  const transcriptOf = (session) => join(root, `${session}.jsonl`);

  function run(command, args, input) {
    return new Promise((resolve, reject) => {
      const child = execFile(command, args, { cwd, env: { ...env, ...variables } }, (error, stdout, stderr) => {
        if (!error) return resolve(stdout);
        const cause =
          error.code === 'ENOENT'
            ? 'was not found. Install it, or put it on the PATH.'
            : `did not finish: ${stderr || error.signal || error.code}`;
        reject(new Error(`${basename(command)} ${cause}`));
      });
      // A child that ends early is reported above.
      child.stdin.on('error', () => undefined).end(input);
    });
  }

  async function hook(event, session, fields) {
    const payload = { hook_event_name: event, session_id: session, transcript_path: transcriptOf(session), cwd };
    const args = ['--require', join(__dirname, 'await-background.js'), HOOK];
    return JSON.parse((await run(process.execPath, args, JSON.stringify({ ...payload, ...fields }))) || '{}');
  }

  /** Leaves a sample's transcript and the file that it edits, as if its session had run here. */
  function play(session, transcript, edited) {
    const text = readFileSync(transcript, 'utf8');
    write(
      transcriptOf(session),
      text.replaceAll('/home/dev/shop', () => JSON.stringify(cwd).slice(1, -1)),
    );
    write(join(cwd, edited), 'export {};\n');
  }

  try {
    for (const folder of [cwd, tmp]) mkdirSync(folder);
    write(join(home, '.claude/settings.json'), JSON.stringify({ issueops: settings }));
    await run('git', ['init', '--quiet']);
    await run('git', ['checkout', '--quiet', '-b', branch]);
    await work({ hook, play });
  } finally {
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  }
}

module.exports = { inScratchRepository };
