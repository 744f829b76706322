import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import type { Checkout } from '@issueops/rig';
import { at, closeScenes, SESSIONS, startScene } from '@issueops/scene';
import { decide } from '../fixtures/testing';
import { sync } from './sync';
import { record } from './write/record';
import { retire } from './write/retire';

afterEach(closeScenes);

const SHARED = { ...SESSIONS, scope: 'cross-issue' } as const;
const folderOf = (repo: Checkout) => join(dirname(repo.transcriptPath()), 'memory');
const topicsIn = (folder: string) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name !== 'MEMORY.md') : [];
const indexIn = (folder: string) => readFileSync(join(folder, 'MEMORY.md'), 'utf8');

describe("Claude's memory", () => {
  it('follows a reversal on another issue to a teammate, and keeps their own lines', async () => {
    const { github, repo } = await startScene();
    const bob = repo.clone({ env: github.env('bob') });
    const folder = folderOf(bob);
    bob.write(join(folder, 'MEMORY.md'), '- Bob likes tabs.\n');
    await decide(repo, { slug: 'use-jwt', what: 'Sign logins as JWT.', scope: 'cross-issue' }, 120);
    await sync(at(bob));
    expect(indexIn(folder)).toContain('Sign logins as JWT.');

    await decide(repo, { ...SHARED, supersedes: ['120/use-jwt'] });
    await sync(at(bob));
    expect(topicsIn(folder)).toEqual(['reference_use-sessions.md']);
    expect(indexIn(folder)).not.toContain('Sign logins as JWT.');

    await retire(at(repo), 'use-sessions', {});
    await sync(at(bob));
    expect([topicsIn(folder), indexIn(folder).trim()]).toEqual([[], '- Bob likes tabs.']);
  });

  it('stays through an outage, and goes with a deleted issue', async () => {
    const { github, repo } = await startScene();
    await decide(repo, SHARED);
    github.fail({ fault: 404 });
    await sync(at(repo));
    expect(topicsIn(folderOf(repo))).toHaveLength(1);
    github.heal();
    github.deleteIssue(132);
    await sync(at(repo));
    expect(topicsIn(folderOf(repo))).toEqual([]);
  });

  it('has valid front matter whatever was decided', async () => {
    const { repo } = await startScene();
    const what = 'Rule: use `pnpm` # not "npm"';
    await decide(repo, { ...SHARED, what });
    const text = readFileSync(join(folderOf(repo), 'reference_use-sessions.md'), 'utf8');
    expect(parse(text.split(/^---$/m)[1]!)).toMatchObject({
      description: expect.stringContaining(JSON.stringify(what)),
    });
  });

  it("is the main checkout's, from a worktree or a subdirectory", async () => {
    const { repo } = await startScene();
    await decide(repo.worktree('feat/120-tokens'), { ...SHARED, slug: 'from-worktree' });
    await record(at(repo, {}, dirname(repo.write('src/a.ts', ''))), { ...SHARED, slug: 'from-folder' }, {});
    expect(topicsIn(folderOf(repo))).toEqual(['reference_from-folder.md', 'reference_from-worktree.md']);
  });

  it('follows CLAUDE_CONFIG_DIR and autoMemoryDirectory', async () => {
    const { sandbox, repo } = await startScene();
    const config = join(sandbox.root, 'other config');
    const moved = repo.clone({ env: { CLAUDE_CONFIG_DIR: config } });
    await decide(moved, SHARED);
    expect(folderOf(moved)).toContain(config);
    expect(topicsIn(folderOf(moved))).toHaveLength(1);

    repo.write(join(repo.home, '.claude/settings.json'), JSON.stringify({ autoMemoryDirectory: '~/notes' }));
    await sync(at(repo));
    expect([topicsIn(join(repo.home, 'notes')).length, topicsIn(folderOf(repo)).length]).toEqual([1, 0]);
  });

  it.each(['paths that give one key', 'one autoMemoryDirectory'])(
    'is shared by two repositories with %s',
    async (how) => {
      const { sandbox, repo } = await startScene();
      const chosen = how === 'one autoMemoryDirectory' && join(sandbox.root, 'notes');
      if (chosen) repo.write(join(repo.home, '.claude/settings.json'), JSON.stringify({ autoMemoryDirectory: chosen }));
      const paths = ['my-app', 'my_app'].map((name) => join(sandbox.root, name));
      for (const path of paths) {
        repo.git('init', '--quiet', path);
        await record(at(repo, {}, path), { ...SHARED, what: `Decided in ${path.at(-4)}.` }, {});
      }
      for (const path of paths) await sync(at(repo, {}, path));
      const folder = chosen || join(repo.home, '.claude/projects', paths[0]!.replace(/[^A-Za-z0-9]/g, '-'), 'memory');
      expect(topicsIn(folder)).toHaveLength(2);
      expect(indexIn(folder).match(/Decided in/g)).toHaveLength(2);
    },
  );
});
