import { decision, handoff, replaces } from '../fixtures/entries';
import { acceptedEntries, trustOf } from '.';

const policy = { viewer: 'Me', authors: ['Friend'], writers: ['Writer'] };

it.each([
  ['me', 'NONE', 'trusted'],
  ['FRIEND', null, 'trusted'],
  ['writer', 'CONTRIBUTOR', 'trusted'],
  ['other', 'MEMBER', 'trusted'],
  ['other', 'CONTRIBUTOR', 'outsider'],
  [null, 'OWNER', 'outsider'],
  ['github-actions[bot]', 'COLLABORATOR', 'ci'],
  ['other[bot]', 'COLLABORATOR', 'outsider'],
])('%s as %s is %s', (login, association, trust) => {
  expect(trustOf({ login, association }, policy)).toBe(trust);
});

it('the Actions bot is trusted by being named, not by being the viewer', () => {
  const bot = { login: 'github-actions[bot]', association: null };
  expect(trustOf(bot, { ...policy, viewer: bot.login })).toBe('ci');
  expect(trustOf(bot, { ...policy, authors: [bot.login] })).toBe('trusted');
});

it('a stranger contributes nothing, and CI only handoffs that reach no other record', () => {
  const entries = [decision('a'), handoff('h', { links: [replaces('b')], scope: 'cross-issue' })];
  expect(acceptedEntries(entries, 'trusted')).toEqual(entries);
  expect(acceptedEntries(entries, 'outsider')).toEqual([]);
  expect(acceptedEntries(entries, 'ci')).toEqual([handoff('h')]);
});
