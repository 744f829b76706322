import { covers, fixedPart } from '.';

it.each([
  ['src/auth/**', 'src/auth/a/b.ts', true],
  ['src/auth/**', 'src/author.ts', false],
  ['src/auth/', 'src/auth/a.ts', true],
  ['./src/a.ts', 'src/a.ts', true],
  ['src/a.ts', 'src/a.tsx', false],
  ['a.ts', 'src/a.ts', false],
  ['*.sql', 'db/up/1.sql', true],
  ['src/*.ts', 'src/deep/a.ts', false],
  ['src/**/*.{ts,tsx}', 'src/a.tsx', true],
  ['app/[id]/page.ts?', 'app/[id]/page.tsx', true],
  [`${'*a'.repeat(40)}b`, 'a'.repeat(200), false],
])('%j against %j is %j', (glob, file, expected) => expect(covers(glob, file)).toBe(expected));

it('finds the folder that a glob is rooted in', () => {
  expect(['src/auth/**', './a.ts', '*.sql', 'src/{a,b}/c'].map(fixedPart)).toEqual(['src/auth', 'a.ts', '', 'src']);
});
