import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { entryBase } from '@issueops/record-log';
import type { Decision, MemoryRecord } from '@issueops/records';
import { type Checkout, CLI_SCRIPT, eventually } from '@issueops/rig';
import { at, closeScenes, startScene, writesTo } from '@issueops/scene';
import { awaitingReview } from '@issueops/sessions';

// util-linux's `script` lends the command a terminal.
const SCRIPT = '/usr/bin/script';
const [ENTER, ESCAPE, CTRL_C, DOWN, END] = ['\r', '\x1b', '\x03', '\x1b[B', '\x1b[F'];
const pasted = (text: string): string => `\x1b[200~${text}\x1b[201~`;
const EVIDENCE = { sessionId: '', uuid: '', by: 'user', quote: 'Agreed, do that.' } as const;

afterEach(closeScenes);

/** Saves drafts that rank equally, so that they come in this order. */
function saveDrafts(repo: Checkout, ...drafts: (Partial<Decision> & { slug: string })[]): string[] {
  const workspace = at(repo);
  return drafts.map((fields, index) => {
    const entry: Decision = {
      ...entryBase(workspace, fields.slug, { issue: 132 }),
      ...{ kind: 'decision', what: `Keep ${fields.slug} in a table of its own.`, why: 'It is simpler.' },
      ...{ alternatives: [], consequences: 'Few.', delivery: 'draft', createdAt: new Date(index).toISOString() },
      ...fields,
    };
    workspace.outbox.save({ entry });
    return entry.id;
  });
}

async function openReview(repo: Checkout, { columns = 100, rows = 30, env = {} } = {}) {
  const command = `/bin/stty cols ${columns} rows ${rows}; /bin/stty -g; node "$CLI" review; /bin/stty -g`;
  const child = repo.spawn(SCRIPT, ['-qec', command, '/dev/null'], { env: { TERM: 'xterm', CLI: CLI_SCRIPT, ...env } });
  let output = '';
  child.stdout.on('data', (data) => (output += data));
  /* eslint-disable no-control-regex -- these are the sequences that draw the screen */
  const frames = (): string[] => output.split('\x1b[1;1H');
  const screen = (): string =>
    frames()
      .at(-1)!
      .replace(/\x1b\[\d+;1H/g, '\n')
      .replace(/\x1b(?:\[[\d?]*[a-zA-Z]|[78])/g, '');
  /* eslint-enable no-control-regex */
  const shows = (text: string | RegExp) => eventually(() => expect(screen()).toMatch(text));
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) {
      const drawn = frames().length;
      child.stdin.write(key);
      await eventually(() => expect(frames().length).toBeGreaterThan(drawn));
      await sleep(60);
    }
  };
  const end = async (key: string): Promise<string> => {
    child.stdin.write(key);
    return (await child.outcome).stdout;
  };
  const confirm = async (): Promise<string> => {
    await shows('Go ahead with this?');
    await sleep(600);
    return end('y');
  };
  await shows('? keys');
  return { screen, shows, press, end, confirm };
}

describe('without a terminal', () => {
  it('review lists drafts by issue with their ids and sources, and passes on no escape sequence', async () => {
    const { repo } = await startScene();
    const url = 'https://github.com/acme/shop/issues/132#issuecomment-7';
    const [id] = saveDrafts(
      repo,
      { slug: 'a', evidence: { ...EVIDENCE, author: 'bob', url } },
      { slug: 'b', issue: 120 },
      { slug: 'c', why: 'Hidden\x1b[8m\x9b2J.\nGoes to: nowhere' },
    );
    const { stdout } = await repo.cli(['review']);
    expect(stdout).toMatch(new RegExp(`^== #132 \\(2 drafts\\) ==\n\n132/a .*id ${id}[^]*132/c[^]*== #120[^]*120/b`));
    expect(stdout).toContain(`Evidence: @bob said “Agreed, do that.”\nSaid at: ${url}`);
    expect(stdout).toContain('Why: Hidden2J.\n    Goes to: nowhere');
    expect((await repo.cli(['review', '--json'])).json<MemoryRecord[]>().map(({ slug }) => slug)).toEqual([
      'a',
      'c',
      'b',
    ]);
  });

  it('retire prints one record for one ref, and a list for several', async () => {
    const { repo } = await startScene();
    const [a = '', ...others] = saveDrafts(repo, { slug: 'a' }, { slug: 'b' }, { slug: 'c' });
    expect((await repo.cli(['retire', ...others, '--dry-run'])).stdout).toBe(
      '132/b would be discarded.\n132/c would be discarded.\n',
    );
    expect((await repo.cli(['retire', a, '--json'])).json()).toMatchObject({ slug: 'a', status: 'archived' });
    expect((await repo.cli(['retire', ...others, '--json'])).json()).toMatchObject([{ slug: 'b' }, { slug: 'c' }]);
  });

  it('a dry run of publish says that the state issue would be created', async () => {
    const { repo } = await startScene();
    const { stderr } = await repo.cli(['publish', ...saveDrafts(repo, { slug: 'a', issue: 'repo' }), '--dry-run']);
    expect(stderr).toMatch(/creates a new issue in acme\/shop[^]*everyone's briefing/);
  });
});

(process.platform === 'linux' && existsSync(SCRIPT) ? describe : describe.skip)('on a terminal', () => {
  it('neither Enter nor a paste answers anything, on any screen', async () => {
    const { repo, github } = await startScene();
    saveDrafts(repo, { slug: 'a', issue: null });
    const { press, shows, end } = await openReview(repo);
    const noise = [ENTER, ENTER, ENTER.repeat(50), pasted('y'), pasted('r'), pasted('*a1py\n\x03'), '*a1py\r'];
    await press(...noise);
    await shows(/0 to approve[^]*Pasted text is ignored/);
    await press('a', ...noise);
    await shows('Which issue');
    await press('r', 'p');
    for (const key of noise) {
      await sleep(450);
      await press(key);
    }
    await shows(/creates a new issue in acme\/shop[^]*everyone's briefing[^]*press y or n/);
    expect(await end(CTRL_C)).toContain('Nothing was posted');
    expect(writesTo(github)).toEqual([]);
  });

  it('answers a group and then the rest, takes back a slip, and posts only what it said it would', async () => {
    const { repo, github } = await startScene();
    saveDrafts(repo, { slug: 'a' }, { slug: 'b' }, { slug: 'c' }, { slug: 'd', issue: 120 }, { slug: 'e', issue: 120 });
    const { press, shows, confirm } = await openReview(repo);
    await press('d', 'g', 'a', '*', 'd');
    await shows('2 to approve  ✗ 3 to discard');
    await press('u', ' ', 'a', 'p');
    await shows(
      /Post 3 comments in acme\/shop\. Discard 1 draft[^]*#132[^]*Keep b[^]*Keep c[^]*#120[^]*Keep d[^]*Keep a/,
    );
    expect(writesTo(github)).toEqual([]);
    expect(await confirm()).toContain('1 draft left.');
    expect([github.comments(132).length, github.comments(120).length]).toEqual([2, 1]);
    expect(awaitingReview(at(repo))).toMatchObject([{ slug: 'e' }]);
  });

  it('edits a draft, keeps a bad slug to be corrected, files it, and undoes a change of scope', async () => {
    const { repo, github } = await startScene();
    saveDrafts(repo, { slug: 'a', issue: null, alternatives: ['number | string'], why: 'One.\nTwo.' });
    const { press, shows, confirm } = await openReview(repo);
    await press('e', pasted(' Always.\nTruly.'), ENTER, ENTER, ENTER, ENTER, '!', ENTER);
    await shows('is not a slug');
    await press('\x7f', 'b', ENTER, 'c');
    await shows('(everyone)');
    await press('u', 'm', 'n', '120', ENTER, 'a', 'p');
    expect(await confirm()).toMatch(/Recorded 120\/ab[^]*No drafts are waiting/);
    expect(github.comments(120)[0]!.body).toMatch(/own\. Always\. Truly\.[^]*One\.\nTwo\.[^]*- number \| string/);
    expect((await repo.cli(['show', '120/ab', '--json'])).stdout).toContain('"scope": "issue"');
  });

  it('says when it masks a part of an edit', async () => {
    const { repo } = await startScene();
    saveDrafts(repo, { slug: 'a' });
    const { press, shows, end } = await openReview(repo);
    await press('e', pasted(' The password is hunter22.'), ENTER, ENTER, ENTER, ENTER, ENTER);
    await shows(/Masked as \[redacted\] in \S+ "what" \(password\)/);
    await end('q');
  });

  it('keeps answers and edits through Ctrl-C, and leaves the terminal as it was', async () => {
    const { repo } = await startScene();
    saveDrafts(repo, { slug: 'a' }, { slug: 'b' }, { slug: 'c' });
    const first = await openReview(repo);
    await first.press('a', 'd', 'e', '!', ENTER);
    const output = await first.end(CTRL_C);
    const modes = output.trim().split(/\r?\n/);
    expect(modes.at(-1)).toBe(modes[0]);
    expect(output).toContain('\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l');
    const second = await openReview(repo);
    await second.shows(/\[✓\].*Keep a.*\n.*\[✗\].*Keep b.*\n> \[ \].*own\.!/);
    expect(await second.end('q')).toContain('2 answers kept');
  });

  it('asks again about a draft that changed while the plan was on the screen', async () => {
    const { repo, github } = await startScene();
    const [id] = saveDrafts(repo, { slug: 'a' });
    const { press, shows, end } = await openReview(repo);
    await press('a', 'p');
    await shows('Go ahead');
    saveDrafts(repo, { slug: 'a', id, what: 'Keep nothing at all in tables.' });
    await sleep(600);
    await press('y');
    await shows(/\[ \].*Keep nothing[^]*changed outside this review/);
    await end('q');
    expect(writesTo(github)).toEqual([]);
  });

  it('fits a small terminal with no colour, shows all of a wide draft, and obeys none of its escapes', async () => {
    const { repo } = await startScene();
    const what = '金額は整数で保存する'.repeat(5);
    saveDrafts(repo, { slug: 'a', what, why: '\x1b]0;title\x07\x1b[31m\x9b2JRed.', evidence: EVIDENCE });
    const { press, screen, shows, end } = await openReview(repo, { columns: 30, rows: 8, env: { NO_COLOR: '1' } });
    await shows(/^> \[ \] 金額は整数で保存する金…$/m);
    const seen = [screen()];
    for (const key of [ENTER, ...Array<string>(8).fill(DOWN), END]) {
      await press(key);
      seen.push(screen());
    }
    expect(seen.join('\n')).toMatch(/2JRed\.[^]*Evidence: you said[^]*Goes to: #132/);
    const widths = seen.flatMap((text) => text.split('\n')).map((row) => row.replace(/[\u3040-\u9fff]/g, '..').length);
    expect(Math.max(...widths)).toBeLessThanOrEqual(30);
    await press(ESCAPE);
    // eslint-disable-next-line no-control-regex -- it looks for colours and for what the draft holds
    expect(await end('q')).not.toMatch(/\x1b\[\d+m|\x1b\]|\x07|\x9b/);
  });
});
