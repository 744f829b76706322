import { entryBase, publish, retireAll } from '@issueops/record-log';
import { decide, listed } from '@issueops/record-log/testing';
import { type Decision, type Entry, fold, NOT_RECORDED, type Note } from '@issueops/records';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, startScene, writesTo } from '@issueops/scene';
import { approveDrafts, awaitingReview, editDraft, editUndoably } from './review';
import { SavedAnswers } from './review-answers';

afterEach(closeScenes);

function save(repo: Checkout, slug: string, fields: Partial<Decision> | Partial<Note> = {}): Entry {
  const workspace = at(repo);
  const content = { kind: 'directive', text: `Always keep ${slug} in a table of its own.` };
  const entry = { ...entryBase(workspace, slug, { issue: 132 }), delivery: 'draft', ...content, ...fields } as Entry;
  workspace.outbox.save({ entry });
  return entry;
}
const slugs = (repo: Checkout): string[] => awaitingReview(at(repo)).map(({ slug }) => slug);

it('puts the best draft first, keeps each issue together, and leaves fragments of chat for last', async () => {
  const { repo } = await startScene();
  const decision = { kind: 'decision', what: 'Keep logins in sessions.', alternatives: [], consequences: '' } as const;
  save(repo, 'question', { text: 'Want me to add that? “sure.”', issue: 120 });
  save(repo, 'fragment', { text: 'That is fine for the time being.' });
  save(repo, 'unfiled', { kind: 'learning', issue: null });
  save(repo, 'rule');
  save(repo, 'reasoned', { ...decision, alternatives: [], why: 'They can be revoked.', issue: 120 });
  save(repo, 'japanese', {
    ...decision,
    alternatives: [],
    what: '金額は整数で保存する。',
    why: NOT_RECORDED,
    issue: 120,
  });
  expect(slugs(repo)).toEqual(['reasoned', 'japanese', 'question', 'rule', 'fragment', 'unfiled']);
});

it('approves several drafts with one reading of their issue for each turn of posts', async () => {
  const { repo, github } = await startScene();
  for (const slug of ['a', 'b', 'c', 'd', 'e']) save(repo, slug);
  await approveDrafts(at(repo), awaitingReview(at(repo)));
  const methods = github.requests.flatMap(({ method, path }) => (path.includes('/132/comments') ? method : []));
  expect(methods).toEqual(['GET', 'POST', 'POST', 'POST', 'POST', 'POST']);
});

it('approves none if one has gained a path since it was shown, and forgets the answer for that one', async () => {
  const { repo, github } = await startScene();
  const [, second] = [save(repo, 'a'), save(repo, 'b')];
  const shown = awaitingReview(at(repo));
  const answers = new SavedAnswers(at(repo).state);
  for (const draft of shown) answers.set(draft, 'approve');
  at(repo).outbox.save({ entry: { ...second, paths: ['src/**'] } });
  await expect(approveDrafts(at(repo), shown)).rejects.toThrow('132/b was reworded');
  expect(writesTo(github)).toEqual([]);
  expect(awaitingReview(at(repo)).map((draft) => [draft.slug, answers.get(draft)])).toEqual([
    ['b', null],
    ['a', 'approve'],
  ]);
});

it('does not edit a draft that was reworded since it was shown', async () => {
  const { repo } = await startScene();
  const entry = save(repo, 'a');
  at(repo).outbox.save({ entry: { ...entry, text: 'Something else.' } as Entry });
  expect(() => editDraft(at(repo), fold([entry])[0]!, { issue: 120 })).toThrow('reworded');
});

it('makes an unconfirmed record unconfirmed again when its edit is undone', async () => {
  const { repo } = await startScene();
  save(repo, 'a', { delivery: 'local', confirmed: false });
  const before = awaitingReview(at(repo));
  const { edited, undo } = editUndoably(at(repo), before[0]!, { issue: 120 });
  expect(awaitingReview(at(repo))).toMatchObject([{ id: edited.id, delivery: 'draft', issue: 120 }]);
  undo();
  expect(awaitingReview(at(repo))).toEqual(before);
  expect(at(repo).outbox.drafts({ discarded: true })).toEqual([]);
});

describe('naming several records', () => {
  it('publishes each once, by id or ref, and none if one is unknown', async () => {
    const { repo, github } = await startScene();
    const ids = [save(repo, 'a').id, save(repo, 'b').id];
    await expect(publish(at(repo), [...ids, '132/nope'], {})).rejects.toThrow('132/nope');
    expect(writesTo(github)).toEqual([]);
    expect(await publish(at(repo), [...ids, '132/a'], {})).toHaveLength(2);
    expect(github.comments(132)).toHaveLength(2);
  });

  it('retires drafts, unconfirmed records and posted ones together, each once, and none if one is unknown', async () => {
    const { repo } = await startScene();
    await decide(repo);
    const names = [save(repo, 'a').id, save(repo, 'b', { delivery: 'local', confirmed: false }).id, 'use-sessions'];
    await expect(retireAll(at(repo), [...names, '132/nope'], {})).rejects.toThrow('132/nope');
    expect([slugs(repo).length, (await listed(repo)).length]).toEqual([2, 2]);
    const outcomes = await retireAll(at(repo), [...names, '132/use-sessions'], { reason: 'Dropped.' });
    expect(outcomes.map(({ record }) => record.slug)).toEqual(['a', 'b', 'use-sessions']);
    expect(outcomes[2]!.record).toMatchObject({ status: 'archived', retiredBecause: 'Dropped.' });
    expect([slugs(repo), await listed(repo)]).toEqual([[], []]);
  });
});
