import { at } from '@issueops/scene';
import { awaitingReview, editUndoably } from '@issueops/sessions';
import { BRANCH, NO_TOKENS, session, useScene } from './scene';

const scene = useScene();

async function editSharedRecord() {
  scene.github.addPullRequest({ head: BRANCH });
  const alice = scene.clone(BRANCH, { autoCapture: 'team' });
  await session(alice);
  const record = awaitingReview(at(alice)).find(({ kind }) => kind === 'directive')!;
  return { alice, ...editUndoably(at(alice), record, { text: 'A slip.' }) };
}

it("leaves a shared record's line on GitHub when its edit is undone", async () => {
  const { alice, undo } = await editSharedRecord();
  undo();
  await alice.cli(['sync']);
  expect(scene.github.comments()[0]!.body).toContain(NO_TOKENS);
  expect(awaitingReview(at(alice)).map(({ delivery }) => delivery)).toEqual(['published', 'published']);
});

it('gives the text back as a draft if a sync deleted the line before the undo', async () => {
  const { alice, undo } = await editSharedRecord();
  await alice.cli(['sync']);
  undo();
  expect(awaitingReview(at(alice))).toContainEqual(expect.objectContaining({ text: NO_TOKENS, delivery: 'draft' }));
});
