import { clip } from '.';

it.each([
  ['short', 5, 'short'],
  ['one two', 5, 'one…'],
  ['a😀b😀', 3, 'a…'],
  ['ae\u0301bc', 3, 'a…'],
  ['a👩‍💻bc', 6, 'a…'],
  ['🇫🇷🇩🇪🇮🇹', 7, '🇫🇷…'],
  ['abc', 0, ''],
])('%j clipped to %i is %j', (text, max, clipped) => {
  expect(clip(text, max)).toBe(clipped);
});
