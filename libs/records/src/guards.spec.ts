import { amendment, decision, handoff, note } from '../fixtures/entries';
import { isEntry } from '.';

it.each([decision('d'), note('n'), handoff('h', { proposals: ['p'] }), amendment('a')])(
  'each field of a $kind is checked',
  (entry) => {
    expect(isEntry(entry)).toBe(true);
    expect(Object.keys(entry).filter((key) => isEntry({ ...entry, [key]: [{}] }))).toEqual([]);
  },
);

it.each([null, 'text', {}, decision('d', { id: '../up' }), decision('Bad Slug')])('is no entry: case %#', (value) => {
  expect(isEntry(value)).toBe(false);
});
