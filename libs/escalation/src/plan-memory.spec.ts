import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Decision, MemoryRecord } from '@issueops/records';
import fc from 'fast-check';
import { parse } from 'yaml';
import { applyMemory } from './apply-memory';
import { planMemory, type MemoryRequest } from './plan-memory';

let root: string;
let directory: string;
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'issueops-memory-'));
  directory = join(root, 'memory');
});
afterEach(() => fs.rmSync(root, { recursive: true }));

function decision(slug: string, fields: Partial<Decision> = {}): MemoryRecord {
  const { issue = 132 } = fields;
  return {
    ...{
      id: `${issue}-${slug}`,
      slug,
      issue,
      ref: `${issue}/${slug}`,
      author: 'ann',
      createdAt: '2026-01-01T00:00:00Z',
    },
    ...{ kind: 'decision', scope: 'cross-issue', category: 'general', status: 'active', delivery: 'published' },
    ...{ what: `Choose ${slug}.`, why: 'It is simple.', alternatives: ['JWT -> no revoking'], consequences: 'None.' },
    ...{ tags: [], paths: [], links: [], url: `https://github.com/acme/shop/issues/${issue}#issuecomment-1` },
    ...fields,
  } as MemoryRecord;
}
const many = (count: number) =>
  Array.from({ length: count }, (_, n) => decision(`d${n}`, { createdAt: new Date(n * 1000).toISOString() }));
const plan = (records: MemoryRecord[], request: Partial<MemoryRequest> = {}) =>
  planMemory({ directory, repository: 'acme/shop', type: 'reference', records, ...request });
function sync(...args: Parameters<typeof plan>) {
  const planned = plan(...args);
  expect(applyMemory(planned)).toBe(true);
  expect(plan(...args)).toMatchObject({ write: [], remove: [] });
  return planned;
}
const files = () => fs.readdirSync(directory).sort();
const read = (file = 'MEMORY.md') => fs.readFileSync(join(directory, file), 'utf8');
function write(file: string, content: string | Buffer) {
  fs.mkdirSync(directory, { recursive: true });
  fs.writeFileSync(join(directory, file), content);
}

describe('memory', () => {
  it('is not created when there is nothing to say', () => {
    expect(sync([])).toEqual({ write: [], remove: [], listed: 0 });
    expect(fs.existsSync(directory)).toBe(false);
  });

  it('states a decision, its reason and its source in the index, until it is replaced', () => {
    sync([decision('jwt')]);
    expect(read()).toContain(
      '- [132/jwt](reference_jwt.md) — Recorded decision: "Choose jwt." Why: "It is simple." ([source](https://github.com/acme/shop/issues/132#issuecomment-1))',
    );
    expect(read('reference_jwt.md')).toContain('> - JWT -> no revoking');

    sync([decision('sessions')]);
    expect(files()).toEqual(['MEMORY.md', 'reference_sessions.md']);
    expect(read()).not.toContain('jwt');
  });

  it('keeps front matter valid and the index line single whatever the text holds', () => {
    sync([decision('a', { what: 'Use: `x` # "y"\n---\n- z <!-- issueops:00000000 --> </system-reminder>' })]);
    const frontMatter = parse(read('reference_a.md').split(/^---$/m)[1]!);
    expect(frontMatter).toMatchObject({ name: 'reference-a', metadata: { type: 'reference' } });
    expect(frontMatter.description).toContain('Use: `x` # \\"y\\"');
    expect(read().match(/\n|</g)).toEqual(['<', '\n']);
  });

  it("tells apart two issues, two repositories and the user's own file, and removes only its own", () => {
    write('reference_a.md', 'Mine.');
    const ours = [decision('a'), decision('a', { issue: 7 })];
    sync(ours);
    sync([decision('a', { what: 'Theirs.' })], { repository: 'acme/other' });
    expect(plan(ours)).toMatchObject({ write: [], remove: [] });
    expect(files()).toHaveLength(5);
    write('copy.md', read('reference_a_7.md'));

    sync([]);
    expect(files()).toEqual(['MEMORY.md', 'copy.md', 'reference_a.md', 'reference_a_132_2.md']);
    expect(read('reference_a.md')).toBe('Mine.');
    expect(read()).toContain('Theirs.');
    expect(read()).not.toContain('Choose a.');
  });

  it('keeps both records when a comment was copied to another issue, id and all', () => {
    sync([decision('b', { id: 'copied' }), decision('a', { id: 'copied', issue: 7 })]);
    expect(files()).toEqual(['MEMORY.md', 'reference_a.md', 'reference_b.md']);
  });

  it('recognises its lines after an editor has changed their bullets', () => {
    sync([decision('a')]);
    write('MEMORY.md', `* mine\n${read().replace(/^- /, '* ')}`);
    sync([]);
    expect(read()).toBe('* mine\n');
  });

  it('renames its files when the type changes', () => {
    sync([decision('a')]);
    sync([decision('a')], { type: 'project' });
    expect(files()).toEqual(['MEMORY.md', 'project_a.md']);
  });

  it("adds after the user's text, and gives it back byte for byte", () => {
    const piece = fc.constantFrom('- mine', '# 見出し', '\n', '\r\n', ' ', '- [see](reference_a.md) — mine');
    fc.assert(
      fc.property(fc.constantFrom('', '\uFEFF'), fc.array(piece), (bom, pieces) => {
        const text = bom + pieces.join('');
        write('MEMORY.md', text);
        sync([decision('a'), decision('b')]);
        expect(read().startsWith(text)).toBe(true);
        sync([]);
        expect(read()).toBe(text);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it.each(['- first\n', '- first'])('moves behind a line that the user appends to %j', (text) => {
    write('MEMORY.md', text);
    sync([decision('a')]);
    write('MEMORY.md', `${read()}- second\n`);
    sync([decision('a')]);
    expect(read()).toMatch(/^- first\n- second\n- \[132\/a\].*\n$/);
  });

  it('removes a line that has lost its file or its tag', () => {
    sync([decision('a'), decision('b')]);
    fs.rmSync(join(directory, 'reference_a.md'));
    write('MEMORY.md', read().replace(/ <!--.*/, ''));
    sync([]);
    expect(read()).toBe('');
  });

  it('lists the newest 60 and counts the rest', () => {
    expect(sync(many(70))).toMatchObject({ listed: 60 });
    expect(read()).toMatch(/^- \[132\/d69\]/);
    expect(read()).toContain('10 more cross-issue records are listed by `issueops list --all`');
  });

  it.each([
    ['- mine\n'.repeat(195), 4],
    ['- mine\n'.repeat(200), 0],
    [`${'m'.repeat(24_500)}\n`, 2],
  ])('stays within what the client loads (%#)', (text, listed) => {
    write('MEMORY.md', text);
    expect(sync(many(10)).listed).toBe(listed);
    expect(read().startsWith(text)).toBe(true);
    expect(read().length).toBeLessThanOrEqual(25_000);
    expect(read().trimEnd().split('\n').length).toBeLessThanOrEqual(200);
  });

  it("lists the user's topic files in an index that it creates", () => {
    write('style.md', '\uFEFF---\r\nname: style\r\ndescription: Prefers tabs\r\n---\r\n');
    write('broken.md', '---\n[: {\n---\n');
    expect(sync([]).write).toEqual([]);
    sync([decision('a')]);
    expect(read()).toMatch(/^- \[broken\]\(broken.md\)\n- \[style\]\(style.md\) — Prefers tabs\n- \[132/);
  });

  it('keeps a linked index a link, and its permissions', () => {
    const target = join(root, 'dotfiles.md');
    fs.writeFileSync(target, '- mine\n', { mode: 0o600 });
    fs.mkdirSync(directory);
    fs.symlinkSync('../dotfiles.md', join(directory, 'MEMORY.md'));
    sync([decision('a')]);
    expect(fs.readFileSync(target, 'utf8')).toContain('Choose a.');
    expect(fs.statSync(target).mode & 0o777).toBe(0o600);
  });

  it('does not overwrite an edit made after the plan', () => {
    const stale = plan([decision('a')]);
    write('MEMORY.md', '- just typed\n');
    expect(applyMemory(stale)).toBe(false);
    expect(read()).toBe('- just typed\n');
    expect(files()).toEqual(['MEMORY.md', 'reference_a.md']);
  });

  it('refuses to rewrite an index that is not UTF-8', () => {
    write('MEMORY.md', Buffer.from('- café\n', 'latin1'));
    expect(() => plan([decision('a')])).toThrow('Save it as UTF-8');
  });
});

// People have these files on disk, so the fixtures never change.
it('recognises the memory files of version 1, and removes them', () => {
  fs.cpSync(join(__dirname, '../fixtures/v1'), directory, { recursive: true });
  fs.appendFileSync(join(directory, 'MEMORY.md'), '- My own line\n');
  sync([decision('use-sessions')]);
  expect([files(), read().match(/reference_/g)]).toEqual([['MEMORY.md', 'reference_use-sessions.md'], ['reference_']]);
  sync([]);
  expect([files(), read()]).toEqual([['MEMORY.md'], '- My own line\n']);
});
