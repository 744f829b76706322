import { parseRepository, repositoryName } from './index';

it.each([
  [' acme/shop.js\r\n', 'default.example/acme/shop.js'],
  ['GitHub.com/acme/shop', 'acme/shop'],
  ['ghe.example:8443/acme/shop', 'ghe.example:8443/acme/shop'],
  ['https://bob@www.github.com/acme/shop.git/', 'acme/shop'],
  ['https://github.com/acme/shop/issues/7#top', 'acme/shop'],
  ['git@github.com:acme/.github.git', 'acme/.github'],
  ['git@github.com:37/shop', '37/shop'],
  ['ssh://git@ghe.example:22/acme/shop', 'ghe.example/acme/shop'],
])('reads %j as %s', (text, name) => {
  expect(repositoryName(parseRepository(text, 'default.example')!)).toBe(name);
});

it.each(['', 'shop', 'acme/..', '../shop', '/srv/shop', 'a/b/c/d', 'a b/c', 'C:/a/b', 'file:///a/b', 'https://x/a'])(
  'finds no repository in %j',
  (text) => expect(parseRepository(text, 'github.com')).toBeNull(),
);
