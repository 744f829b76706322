import { isFromFile } from './predicates';

test('a record that was mined from a thread is not taken for an import', () => {
  const sources = ['docs/adr/0001-queue.md', 'https://github.com/acme/shop/issues/120#issuecomment-7', undefined];
  expect(sources.map((source) => isFromFile({ source }))).toEqual([true, false, false]);
});
