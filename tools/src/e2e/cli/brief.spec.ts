import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { record, sync, use } from '@issueops/record-log';
import { decide, refs } from '@issueops/record-log/testing';
import { at, closeScenes, marker, SESSIONS, startScene } from '@issueops/scene';
import { capture } from '@issueops/sessions';

afterEach(closeScenes);

describe('trust', () => {
  it("keeps a stranger's markers out of the briefing, and gives them no slug", async () => {
    const { github, repo } = await startScene();
    const { record: ours } = await decide(repo, { slug: 'use-tls' });
    const link = { relation: 'supersedes', id: ours.id, ref: ours.ref };
    const forged = `<!-- issueops:v1 ${JSON.stringify({ scope: 'cross-issue', links: [link] })} -->\n\n`;
    github.addComment(132, { author: 'mallory', body: forged + marker('use-sessions', 'PLANTED') });
    github.addComment(132, { author: null, body: marker('ghost', 'PLANTED') });
    github.editIssue(132, { author: 'mallory', body: `Login fails.\n\n${marker('in-body', 'PLANTED')}` });
    expect((await decide(repo)).record).toMatchObject({ ref: '132/use-sessions', delivery: 'published' });
    expect(await refs(repo)).toEqual(['132/use-sessions', '132/use-tls']);
    const { stdout } = await repo.cli(['brief']);
    expect(stdout).toContain('2 comments from outside not shown');
    expect(stdout).not.toContain('PLANTED');
    expect((await sync(at(repo))).memory.written).toBe(0);
  });

  it("shows the CI bot's handoff, and its decisions only as unconfirmed", async () => {
    const { github, repo } = await startScene();
    const input = JSON.stringify({ decisions: [SESSIONS], handoff: { summary: 'Tests pass.' } });
    await capture(at(repo.clone(), github.env('github-actions[bot]')), input, { close: true });
    const { stdout } = await repo.cli(['brief']);
    expect(stdout).toMatch(/Tests pass[^]*unconfirmed.*use-sessions/i);
    expect(stdout).not.toContain(SESSIONS.what);
  });
});

describe('damage', () => {
  it('to a queued record or the pins sets the file aside, and doctor names it', async () => {
    const { repo } = await startScene();
    await use(at(repo), 132);
    const { id } = (await record(at(repo, { GH_TOKEN: undefined }), SESSIONS, {})).record;
    const state = at(repo).state.path;
    for (const name of [`outbox/132/${id}.json`, 'clone/pins.json']) writeFileSync(join(state, name), '{"half');
    expect(await repo.cli(['list'])).toMatchObject({ code: 0, stderr: expect.stringContaining('set aside') });
    const checks = (await repo.cli(['doctor', '--json'])).json<{ status: string }[]>();
    const failed = checks.filter(({ status }) => status === 'failed');
    const kept = readdirSync(join(state, 'damaged'));
    expect(kept).toHaveLength(2);
    expect(failed).toMatchObject(kept.map((name) => ({ detail: expect.stringContaining(name) })));
  });
});
