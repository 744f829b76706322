import { at, closeScenes, marker, type Scene, startScene } from '@issueops/scene';
import { decide, refs } from '../../fixtures/testing';
import { sync } from '../sync';

afterEach(closeScenes);

async function startWithCopy(change = (body: string) => body, author = 'alice'): Promise<Scene & { ids: number[] }> {
  const scene = await startScene();
  await decide(scene.repo);
  for (const { body } of scene.github.comments()) scene.github.addComment(132, { body: change(body), author });
  return { ...scene, ids: scene.github.comments().map(({ id }) => id) };
}

describe('a comment that GitHub stored after its record was sent again', () => {
  it('is removed by the next sync, and the earlier one stays', async () => {
    const { github, repo, ids } = await startWithCopy();
    expect((await sync(at(repo))).problems).toEqual([]);
    expect(github.comments().map(({ id }) => id)).toEqual([ids[0]]);
    expect(await refs(repo)).toEqual(['132/use-sessions']);
  });

  it('is removed by a later sync if GitHub fails to delete it', async () => {
    const { github, repo } = await startWithCopy();
    github.fail({ method: 'DELETE', fault: 502 });
    expect((await sync(at(repo))).problems).toHaveLength(1);
    github.heal();
    await sync(at(repo));
    expect(github.comments()).toHaveLength(1);
  });

  it('stays once the earlier one is deleted', async () => {
    const { github, repo, ids } = await startWithCopy();
    await refs(repo);
    github.deleteComment(ids[0] as number);
    await sync(at(repo));
    expect(github.comments().map(({ id }) => id)).toEqual([ids[1]]);
  });
});

describe('a sync deletes no repeated comment', () => {
  it.each<[string, (body: string) => string, string]>([
    ['that a person added to', (body) => `See also the wiki.\n\n${body}`, 'alice'],
    ['of another user', (body) => body, 'bob'],
  ])('%s', async (_, change, author) => {
    const { github, repo } = await startWithCopy(change, author);
    await sync(at(repo));
    expect(github.comments()).toHaveLength(2);
  });

  it('that a person typed', async () => {
    const { github, repo } = await startScene();
    for (const body of [marker('use-jwt'), marker('use-jwt')]) github.addComment(132, body);
    await sync(at(repo));
    expect(github.comments()).toHaveLength(2);
  });
});
