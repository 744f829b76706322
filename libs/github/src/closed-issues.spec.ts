import { closedIssues } from './index';

const repository = { host: 'github.com', owner: 'acme', name: 'shop' };

it.each<[string, number[]]>([
  ['Closes #1, FIXED: #2 and resolve #1.', [1, 2]],
  ['fixes Acme/Shop#3, fixes other/shop#4', [3]],
  ['Fixes https://github.com/acme/shop/issues/5, fixes https://ghe.example/acme/shop/issues/6', [5]],
  ['See #1. Prefixes #2. Fixes #3abc. Fixes #4, #5', [4]],
  ['`fixes #1` ``a ` fixes #2`` <!-- fixes #3 --> fixes `x` #4 fixes #5', [5]],
  ['````\r\n```\r\nfixes #1\r\n````\r\nfixes #2\r\n~~~\r\nfixes #3', [2]],
  ['<!--\n\nfixes #1\n-->\nfixes #2', [2]],
  ['A stray ` here\n\nfixes #1 and `<!--` fixes #2', [1, 2]],
  ['Log:\n\n    fixes #1\n\n- item\n\n    fixes #2', [2]],
])('finds in %j the issues %j', (text, numbers) => {
  expect(closedIssues(text, repository)).toEqual(numbers);
});

it.each(['`', ' ', 'a <!--', 'fixes ', '> ', '` ``'])('gets past a long run of %j', (run) => {
  expect(closedIssues(`fixes #1\n\n${run.repeat(60_000)}x\``, repository)).toEqual([1]);
});
