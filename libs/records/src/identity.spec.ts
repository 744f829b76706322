import { derivedId, isSlug, issueOfRef, refOf, slugify } from '.';

it.each([132, 'repo', null] as const)('a ref gives back its issue %s', (issue) => {
  expect(issueOfRef(refOf({ issue, slug: '7-up' }))).toBe(issue);
});

it('derived ids never change, and differ for different parts', () => {
  expect(derivedId(132, 'use-sessions')).toMatchInlineSnapshot(`"18784cd46d968b3c"`);
  expect(derivedId(1, '23')).not.toBe(derivedId(12, '3'));
  expect(new Set(Array.from({ length: 20_000 }, (_, n) => derivedId(n))).size).toBe(20_000);
});

it('a slug is the first words, with accents folded', () => {
  expect(slugify("Don't cache the Größe of café menus, ever")).toBe('dont-cache-the-grosse-of-cafe');
  expect(slugify('x'.repeat(99))).toHaveLength(48);
});

it('text with few ASCII letters still gets a slug of its own', () => {
  const slugs = ['使用缓存', '不用缓存', 'Redis を使う', 'Redis を使わない', '', '!!'].map(slugify);
  expect(slugs.every(isSlug)).toBe(true);
  expect(new Set(slugs).size).toBe(6);
});
