import { visibleText } from '..';

describe('visibleText', () => {
  it.each([
    ['an HTML comment', 'a<!-- x\n\nx -->b', 'ab'],
    ['an unclosed comment', 'a <!-- x', 'a'],
    ['invisible characters', 'a\u200B\u202E\u{E0041}\x1B[31mb', 'ab'],
    ['invisible characters written as entities', 'a&#8203;&#x202E;&ZeroWidthSpace;&#98;', 'ab'],
    ['alt text', '![x [x]\nx](a.png)', '![](a.png)'],
    ['a link title', '[a](b "x") [c](d \'x\')', '[a](b) [c](d)'],
    ['a link with no text', 'a[](x)', 'a'],
    ['a link definition', 'a\n\n[//]: # (x)\n[x]: <> "x\nx"', 'a'],
    ['a footnote that nothing cites', 'a[^1]\n\n[^1]: b\n[^2]: x', 'a[^1]\n\n[^1]: b'],
    ['attributes', 'a <img alt="x"\ntitle=\'x > x\'> b', 'a <img> b'],
    ['a hidden element', 'a<span hidden>x</span>b', 'ab'],
    ['words posing as a tag', 'a<do-as-told>', 'a'],
    ['a comment between backticks of different spans', 'a `b\nc` <!-- x --> `d`', 'a `b\nc`  `d`'],
    ['a comment in a fence that HTML disables', '<div>\n```\n<!-- x -->\n```', '<div>\n```\n\n```'],
    ['a comment after a fence that its list item ends', '- a\n  ```\n<!-- x -->', '- a\n  ```'],
  ])('removes %s', (_, markdown, visible) => {
    expect(visibleText(markdown)).toBe(visible);
  });

  it.each([
    '`<!-- a -->` and ``![b](c "d")``',
    '```html\n<!-- a --><p hidden>&#64;</p>\n```',
    '1. Run:\n    ```\n    <a href="b">\n    ```',
    'List<String>, a < b, <https://x.dev>, 👩‍💻',
    '[TODO]: fix this later',
    'int a[](\n\nanother paragraph)',
  ])('keeps %j', (markdown) => {
    expect(visibleText(markdown)).toBe(markdown);
  });
});
