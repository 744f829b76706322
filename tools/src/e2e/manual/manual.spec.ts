import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { WORKSPACE_ROOT } from '../../rig';

const read = (path: string): string => readFileSync(join(WORKSPACE_ROOT, path), 'utf8');
const inFolder = (folder: string): string[] =>
  readdirSync(join(WORKSPACE_ROOT, folder)).map((name) => `${folder}/${name}`);
const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, part]) => part!);

const READMES = ['README.md', 'README.ja.md'];
const DOCS = inFolder('docs').filter((path) => path.endsWith('.md'));
const SKILLS = inFolder('apps/plugin/skills').map((folder) => `${folder}/SKILL.md`);
const PAGES = [...READMES, 'CONTRIBUTING.md', 'CLAUDE.md', 'apps/plugin/README.md', ...DOCS, ...SKILLS];

// A fence is indented where it is part of a numbered step.
const FENCE = /^ *```.*\n([^]*?)^ *```/gm;
const proseOf = (page: string): string => read(page).replace(FENCE, '');

/** Each line of a page's shell blocks, and each of its code spans. */
function codeOf(page: string): string[] {
  const lines = found(read(page), /^ *```sh\n([^]*?)^ *```/gm).flatMap((block) =>
    block.replace(/\\\n/g, '').split('\n'),
  );
  return [...lines, ...found(proseOf(page), /`([^`]+)`/g).map((span) => span.replace(/\s+/g, ' '))];
}

function anchorsOf(page: string): string[] {
  return found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

describe('the code in the docs and skills', () => {
  // A test beside the CLI holds this page to exactly the real commands and flags.
  const sections = read('docs/commands.md').split(/^## /m).slice(1);
  const flagsIn = (text: string): string[] => found(text, /(?:^|[\s`[])(--[a-z][\w-]*)/g);
  const [globalFlags = [], ...ownFlags] = sections.map((text) => flagsIn(found(text, /^\| (`--.*?) \|/gm).join(' ')));
  const commands = new Map(
    ownFlags.map((flags, at) => [/\w+/.exec(sections[at + 1]!)![0], [...flags, ...globalFlags]]),
  );

  function faultsOf(code: string): string[] {
    const call = /^(issueops |node \S+cli\.js" )?([a-z][\w-]*)(.*)/.exec(code.trim());
    const [, program, name = '', rest = ''] = call ?? [];
    const flags = commands.get(name);
    if (!flags) return program ? [`no command ${name}`] : [];
    const used = flagsIn(rest.replace(/"[^"]*"|'[^']*'| #.*/g, ''));
    return used.filter((flag) => !flags.includes(flag)).map((flag) => `no ${flag} on ${name}`);
  }

  it('is read closely enough to catch a wrong command or flag', () => {
    const wrong = ['issueops forget', 'node "x/cli.js" sync --deep', 'lint --all --nope'];
    expect(wrong.flatMap(faultsOf)).toEqual(['no command forget', 'no --deep on sync', 'no --nope on lint']);
  });

  it.each(PAGES)('uses only real commands and flags in %s', (page) => {
    expect(codeOf(page).flatMap(faultsOf)).toEqual([]);
  });

  it.each(PAGES)('names only real skills and npm scripts in %s', (page) => {
    const { scripts } = JSON.parse(read('package.json')) as { scripts: object };
    const code = codeOf(page).join('\n');
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining(found(code, /npm run (?:-s )?([\w:-]+)/g)));
    const named = found(code, /\/issueops:([\w-]+)/g).map((name) => `apps/plugin/skills/${name}/SKILL.md`);
    expect(SKILLS).toEqual(expect.arrayContaining(named));
  });
});

it.each(SKILLS)('%s is under 500 words', (skill) => {
  expect(read(skill).trim().split(/\s+/).length).toBeLessThan(500);
});

it.each(['Input', 'Output'])("docs/ci.md has exactly the Action's %ss", (title) => {
  const action = parse(read('action.yml')) as Record<string, object>;
  const [table = ''] = found(read('docs/ci.md'), new RegExp(`^\\| ${title} ((?:.+\n)+)`, 'gm'));
  const documented = found(found(table, /^\| (`.*?) \|/gm).join(), /`([\w-]+)`/g);
  expect(documented.sort()).toEqual(Object.keys(action[`${title.toLowerCase()}s`]!).sort());
});

describe('the links in the docs', () => {
  /** The targets of inline links, images and link definitions that name no other site. */
  const linksIn = (prose: string): string[] =>
    found(prose, /(?:\]\(|^\[[^\]]+\]: +)([^)\s]+)/gm).filter((link) => !/^[a-z]+:/.test(link));

  function resolves(page: string, link: string): boolean {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return existsSync(join(WORKSPACE_ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
  }

  it('are read closely enough to catch a missing page, image or heading', () => {
    const prose = [
      '[a](ci.md#issue-rules) [b](#limits) [c](https://example.com/gone.md) [d](../README.md "Title")',
      '[e](gone.md) [f](ci.md#gone) [g](#gone) ![h](images/gone.png)',
      '[i]: lost.md',
    ].join('\n');
    const broken = linksIn(prose).filter((link) => !resolves('docs/limits.md', link));
    expect(broken).toEqual(['gone.md', 'ci.md#gone', '#gone', 'images/gone.png', 'lost.md']);
  });

  it.each(PAGES)('all resolve, with their anchors, in %s', (page) => {
    expect(linksIn(proseOf(page)).filter((link) => !resolves(page, link))).toEqual([]);
  });

  it.each(READMES)('lead to every page from the last section of %s', (readme) => {
    const contents = proseOf(readme).split(/^## /m).at(-1)!;
    expect(linksIn(contents)).toEqual(expect.arrayContaining(DOCS));
  });

  it('are the same in both READMEs', () => {
    const [english, japanese] = READMES.map((readme) =>
      linksIn(proseOf(readme))
        .filter((link) => !READMES.includes(link))
        .sort(),
    );
    expect(japanese).toEqual(english);
  });
});

it('docs/architecture.md has a row for every project and bundle', () => {
  const bundles = readdirSync(join(WORKSPACE_ROOT, 'apps/plugin/dist'));
  const rows = found(read('docs/architecture.md'), /^\| `(.*?)`/gm);
  expect(rows).toEqual(expect.arrayContaining([...inFolder('libs'), ...inFolder('apps'), ...bundles]));
});
