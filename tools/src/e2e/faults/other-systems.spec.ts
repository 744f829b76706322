// Windows and macOS are not run here. These tests give the code their name, and a file system that refuses what theirs do.
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { recordsAbout } from '@issueops/lookup';
import { record } from '@issueops/record-log';
import { StateFolder } from '@issueops/store';
import { git } from '@issueops/workspace';
import { writeTranscript } from '../../rig';
import { at, closeScenes, SESSIONS, startScene } from '@issueops/scene';

const { platform } = process;
const runOn = (value: NodeJS.Platform): unknown => Object.defineProperty(process, 'platform', { value });

afterEach(() => {
  runOn(platform);
  jest.restoreAllMocks();
  return closeScenes();
});

const refuse = (code: string) => (): never => {
  throw Object.assign(new Error(code), { code, syscall: 'rename' });
};

async function stateWithFile(): Promise<StateFolder> {
  const state = new StateFolder(join((await startScene()).repo.home, 'state'));
  state.write('a.json', { age: 'old' });
  return state;
}

describe('on Windows', () => {
  it.each(['EPERM', 'EBUSY', 'EACCES'])(
    'a file that gives %s for a moment is replaced, read and removed',
    async (code) => {
      const state = await stateWithFile();
      runOn('win32');
      jest.spyOn(fs, 'renameSync').mockImplementationOnce(refuse(code)).mockImplementationOnce(refuse(code));
      state.write('a.json', { age: 'new' });
      jest.spyOn(fs, 'readFileSync').mockImplementationOnce(refuse(code));
      expect(state.text('a.json')).toContain('new');
      jest.spyOn(fs, 'rmSync').mockImplementationOnce(refuse(code));
      state.remove('a.json');
      expect(state.entries('.')).toEqual(['.gitignore']);
    },
  );

  it('a file that stays in use keeps its content, and the error says to close the program', async () => {
    const state = await stateWithFile();
    runOn('win32');
    jest.spyOn(fs, 'renameSync').mockImplementation(refuse('EPERM'));
    expect(() => state.write('a.json', { age: 'new' })).toThrow(/EPERM.*Close any program/);
    expect(state.text('a.json')).toContain('old');
    expect(state.entries('.')).toEqual(['.gitignore', 'a.json']);
  });

  it('no index is replaced while we have it open ourselves', async () => {
    const { repo } = await startScene();
    const { openSync, closeSync, renameSync } = fs;
    const open = new Map<number, string>();
    const [replaced, whileOpen] = [[] as string[], [] as string[]];
    jest.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
      const file = openSync(path, ...rest);
      open.set(file, String(path));
      return file;
    });
    jest.spyOn(fs, 'closeSync').mockImplementation((file) => {
      open.delete(file);
      closeSync(file);
    });
    jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      ([...open.values()].includes(String(to)) ? whileOpen : replaced).push(String(to));
      renameSync(from, to);
    });
    for (const slug of ['one', 'two', 'three'])
      await record(at(repo), { ...SESSIONS, slug, what: `Pick ${slug}.` }, {});
    expect(whileOpen).toEqual([]);
    expect(replaced).toContainEqual(expect.stringMatching(/\.recent$/));
  });

  it("git is not looked for in the repository's own folder", async () => {
    const { repo } = await startScene();
    fs.chmodSync(repo.write('git', '#!/bin/sh\necho planted\n'), 0o755);
    runOn('win32');
    // Windows searches as if the PATH began with a dot.
    const env = { ...repo.env, PATH: `.:${repo.env.PATH}` };
    expect(git(repo.path, env, ['rev-parse', '--show-toplevel'])).toBe(`${repo.path}\n`);
  });

  it("the user's settings are under USERPROFILE, wherever HOME points", async () => {
    const { repo, sandbox } = await startScene();
    repo.settings({ publish: 'never' }, 'user');
    const elsewhere = sandbox.repo({ name: 'network-drive' }).path;
    runOn('win32');
    expect(at(repo, { USERPROFILE: repo.home, HOME: elsewhere }).settings.publish).toBe('never');
  });

  it('a checkout is found on a drive whose real paths the system cannot give', async () => {
    const { repo } = await startScene();
    jest.spyOn(fs.realpathSync, 'native').mockImplementation(refuse('EISDIR'));
    expect(at(repo).checkout.root).toBe(repo.path);
  });
});

it.each([
  ['linux', 'EACCES'],
  ['win32', 'ENOSPC'],
] as const)('on %s, a rename that gives %s is not tried again', async (system, code) => {
  const state = await stateWithFile();
  runOn(system);
  jest.spyOn(fs, 'renameSync').mockImplementationOnce(refuse(code));
  expect(() => state.write('a.json', {})).toThrow(code);
});

it('transcripts are found in a folder that spells the path in another letter case', async () => {
  const { repo } = await startScene();
  const folder = dirname(repo.transcriptPath());
  const path = join(dirname(folder), basename(folder).toUpperCase(), 'a.jsonl');
  writeTranscript(path, { cwd: repo.path }, [{ prompt: 'Add the login.' }, { say: 'Done.' }]);
  expect((await repo.cli(['extract', '--backend', 'offline', '--json'])).json()).toMatchObject({ transcripts: 1 });
});

it('on macOS, a name with decomposed accents is the file that git knows', async () => {
  const { repo } = await startScene();
  const name = 'docs/résumé.md';
  const onDisk = repo.write(name.normalize('NFD'), '');
  runOn('darwin');
  await record(at(repo), { ...SESSIONS, paths: [onDisk] }, {});
  expect(recordsAbout(at(repo), onDisk)).toMatchObject([{ paths: [name] }]);
});
