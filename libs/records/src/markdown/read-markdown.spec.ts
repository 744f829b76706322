import { headingTitle, proseOf, readMarkdown } from '..';

it.each([
  ['a longer fence around a shorter one', '````\n```\n````\na', 'fence code fence text'],
  ['a fence that its list item ends', '- a\n  ```\n  b\nc', 'text fence code text'],
  ['a fence that is indented too little for its list item', '1. a\n  ```\nb\n  ```\nc', 'text fence code fence text'],
  ['a fence that its quote ends', '> ~~~\n> a\nb', 'fence code text'],
  ['a fence inside a comment', '<!--\n```\n-->\na', 'text text text text'],
  ['indented HTML', '<p>\n    <!-- a -->\n    b', 'text text text'],
  ['indented code, which cannot interrupt a paragraph', '    a\nb\n    c', 'indented text text'],
])('classifies the lines of %s', (_, markdown, kinds) => {
  expect(readMarkdown(markdown).map(({ kind }) => kind)).toEqual(kinds.split(' '));
});

it.each([
  ['# A #\n###### B <!-- c -->\n#c', ['1 A', '6 B']],
  ['A\n===\nB\n---\n\nc\nd\n---\n\n1. e\n---', ['1 A', '2 B']],
  ['```\n# a\n```\n<!--\n# b\n-->\n\n    # c', []],
  ['a <!-- b\n\n# C\n-->', ['1 C']],
])('finds in %j the headings %j', (markdown, headings) => {
  const found = readMarkdown(markdown).filter(({ level }) => level > 0);
  expect(found.map(({ level, text }) => `${level} ${headingTitle(text)}`)).toEqual(headings);
});

it.each([
  ['a `x\nx` b <!-- x\nx --> c', 'a b c'],
  ['- a `\n- b `x`', 'a b'],
  ['a \\` b `x`', 'a b'],
  ['a\n<!-- x\n\nx', 'a'],
])('leaves of %j the prose %j', (markdown, words) => {
  expect(proseOf(markdown).match(/\w/g)).toEqual(words.split(' '));
});
