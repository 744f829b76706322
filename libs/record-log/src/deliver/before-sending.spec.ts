import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { at, closeScenes, startScene } from '@issueops/scene';
import { readUnconfirmedUpdates } from '@issueops/store';
import { decide, refs } from '../../fixtures/testing';
import { sync } from '../sync';
import { record } from '../write/record';

afterEach(() => {
  jest.restoreAllMocks();
  return closeScenes();
});

it('a record that is acknowledged while GitHub is away has been flushed to disk, with its folder', async () => {
  const { github, repo } = await startScene();
  github.fail({ fault: 503 });
  const flushed: number[] = [];
  const flush = fs.fsyncSync;
  jest.spyOn(fs, 'fsyncSync').mockImplementation((file) => {
    flush(file);
    flushed.push(fs.fstatSync(file).ino);
  });

  const { id } = (await decide(repo)).record;
  const path = join(at(repo).state.path, 'outbox', '132', `${id}.json`);
  expect(flushed).toEqual(expect.arrayContaining([fs.statSync(path).ino, fs.statSync(dirname(path)).ino]));
});

it('an update of a comment is noted on disk by the time that GitHub gets it', async () => {
  const { github, repo } = await startScene();
  const note = (text: string) => record(at(repo, { CLAUDE_CODE_SESSION_ID: 'one' }), { kind: 'task', text }, {});
  await note('First.');
  const { state } = at(repo);
  const noted: number[] = [];
  github.onRequest = ({ method }) => {
    if (method === 'PATCH') noted.push(...readUnconfirmedUpdates(state).map(({ commentId }) => commentId));
  };
  await note('Second.');
  expect(noted).toEqual([github.comments()[0]?.id]);
});

it('a record that was queued before publish was set to never is not posted', async () => {
  const { github, repo } = await startScene();
  github.fail({ fault: 503 });
  await decide(repo);
  github.heal();
  repo.settings({ publish: 'never' }, 'user');
  await sync(at(repo));
  expect(github.comments()).toEqual([]);
  expect(await refs(repo)).toEqual(['132/use-sessions']);
});
