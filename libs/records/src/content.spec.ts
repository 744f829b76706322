import { handoff } from '../fixtures/entries';
import { sameContent } from '.';

it('a handoff that gains a proposal says something new, and an empty list of them does not', () => {
  expect(sameContent(handoff('h'), handoff('h', { proposals: ['Use Redis.'] }))).toBe(false);
  expect(sameContent(handoff('h'), handoff('h', { proposals: [] }))).toBe(true);
});
