import { namedIssues } from '.';

const SHOP = { host: 'github.com', owner: 'acme', name: 'shop' };

it.each([
  ['See #140, (#7) and #140 again.', [140, 7]],
  ['#140を直して', [140]],
  ['Acme/Shop#5 and https://github.com/acme/shop/issues/6#issuecomment-1', [5, 6]],
  ['other/shop#5, https://github.com/other/shop/issues/6 and https://example.com/acme/shop/issues/7', []],
  ['&#39; page#3 #12ab `#4`', []],
  ['It fails:\n```\n#2 {main}\n```\nas in #9', [9]],
  ['#0 a.php(3): f()\n#1 b.php(9): g()\n#2 {main}', []],
])('%j names %j', (text, numbers) => expect(namedIssues(text, SHOP)).toEqual(numbers));
