import { apiUrl } from './hosts';

it.each([
  ['github.com', 'https://api.github.com'],
  ['acme.ghe.com', 'https://api.acme.ghe.com'],
  ['ghe.example', 'https://ghe.example/api/v3'],
])('finds the API of %s, whichever host the Actions runner belongs to', (host, url) => {
  expect(apiUrl(host, {})).toBe(url);
  expect(apiUrl(host, { GITHUB_SERVER_URL: 'https://github.com', GITHUB_API_URL: 'https://api.github.com' })).toBe(url);
});
