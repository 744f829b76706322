import { amendment, decision, replaces } from '../../fixtures/entries';
import { fold } from '..';

const LATER = { createdAt: '2026-03-03T08:30:00Z', commentId: 8 };
const redis = decision('use-redis');
const reversal = decision('use-postgres', { ...LATER, confirmed: false, links: [replaces('use-redis')] });

it('lets an unconfirmed record mark a confirmed one as maybe reversed, and end it only once it is confirmed', () => {
  expect(fold([redis, reversal])).toMatchObject([
    { status: 'active', confirmed: true, maybeReversedBy: { ref: '132/use-postgres' } },
    { status: 'active', confirmed: false },
  ]);
  const approved = { ...reversal, confirmed: undefined, delivery: 'queued' as const };
  expect(fold([redis, reversal, approved])).toMatchObject([{ status: 'superseded' }, { confirmed: true }]);
});

it('removes that mark when the unconfirmed record is discarded', () => {
  const discard = amendment('use-postgres', { ...LATER, commentId: 9, status: 'archived', confirmed: false });
  expect(fold([redis, reversal, discard])[0]?.maybeReversedBy).toBeUndefined();
});

it('lets one unconfirmed record end another', () => {
  expect(fold([{ ...redis, confirmed: false }, reversal])[0]?.status).toBe('superseded');
});

it('keeps a record that someone confirmed before the entry that discards it was posted', () => {
  const discard = amendment('use-redis', { ...LATER, status: 'archived', confirmed: false });
  expect(fold([redis, discard])[0]?.status).toBe('active');
});

it('gives a slug to the confirmed record, however late it came, with no conflict', () => {
  const [guess, confirmed] = fold([
    { ...redis, confirmed: false },
    { ...redis, ...LATER, id: 'other', what: 'Redis 7.' },
  ]);
  expect(confirmed).toMatchObject({ ref: '132/use-redis', status: 'active' });
  expect(guess).toMatchObject({ status: 'superseded' });
  expect(guess?.conflictsWith).toBeUndefined();
});
