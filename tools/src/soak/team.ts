// Writers who work at the same time, and what each of their clones has been seen to know.
import { commentWith, derivedId, type IssueKey, issueOfRef, type MemoryRecord } from '@issueops/records';
import { type Checkout, type FakeGitHub, pick, type Random } from '@issueops/rig';
import { argsOf, type Batch, type Change, slugOf, textOf } from './batches';

const WRITERS = 8;
const FIRST_GUESS_MS = 1500;

export interface Clone {
  /** The main checkout comes first. */
  checkouts: Checkout[];
  /** The refs that it has listed as ended, or has ended itself. */
  seenEnded: Set<string>;
}

export const cloneOf = (...checkouts: Checkout[]): Clone => ({ checkouts, seenEnded: new Set() });

export class Team {
  readonly acknowledged: number[] = [];
  readonly changes: Record<Change, number> = { supersede: 0, retire: 0, edit: 0, tick: 0 };
  readonly failures: string[] = [];
  /** Records that a clone briefed as current after it had seen them end. */
  readonly revived: string[] = [];
  kills = 0;
  briefings = 0;
  /** Decisions that nothing has been done to yet. */
  private readonly untouched: string[] = [];
  private readonly endedOn: IssueKey[] = [];
  private readonly unticked: number[] = [];
  /** A moving average, so that kills are spread over a whole run however fast the machine is. */
  private usualMs = FIRST_GUESS_MS;

  constructor(
    private readonly github: FakeGitHub,
    private readonly random: Random,
  ) {}

  async work(clones: Clone[], batches: Batch[]): Promise<void> {
    const queue = [...batches];
    const desks = clones.flatMap((clone) => clone.checkouts.map((checkout) => ({ clone, checkout })));
    const work = async (writer: number): Promise<void> => {
      const { clone, checkout } = desks[writer % desks.length] as (typeof desks)[number];
      for (let batch = queue.shift(); batch; batch = queue.shift()) {
        if (batch.does === 'brief')
          await this.brief(clone, checkout, this.endedOn.length ? pick(this.random, this.endedOn) : batch.issue);
        else await this.write(clone, checkout, batch, `session-${writer}`);
      }
    };
    await Promise.all(Array.from({ length: WRITERS }, (_, writer) => work(writer)));
    this.tickBoxes();
  }

  /** Checks a briefing against what the clone had seen end before, and then notes what it has seen end by now. */
  async brief(clone: Clone, checkout: Checkout, issue: IssueKey): Promise<void> {
    const ended = new Set(clone.seenEnded);
    const here = ['--issue', String(issue)];
    const { stdout } = await checkout.cli(['brief', ...here]);
    this.briefings++;
    this.revived.push(...(stdout.match(/(?<=^- )\w+\/choice-\d+(?=:| \()/gm) ?? []).filter((ref) => ended.has(ref)));
    const listed = await checkout.cli(['list', ...here, '--status', 'all', '--json']);
    for (const { ref, status } of listed.code === 0 ? listed.json<MemoryRecord[]>() : [])
      if (status !== 'active') clone.seenEnded.add(ref);
  }

  private async write(clone: Clone, checkout: Checkout, batch: Batch, sessionId: string): Promise<void> {
    const { does, issue, serials, decided, killAt } = batch;
    const isChange = does !== 'capture' && does !== 'sync';
    const [target = ''] = isChange ? this.untouched.splice(Math.floor(this.random() * this.untouched.length), 1) : [];
    if (isChange && !target) return;
    if (does === 'tick') return this.propose(batch, target);

    const began = Date.now();
    const env = { CLAUDE_CODE_SESSION_ID: batch.inSession ? sessionId : undefined };
    const child = checkout.spawnCli(argsOf(batch, target), { env });
    const timer = killAt === null ? undefined : setTimeout(() => child.kill('SIGKILL'), killAt * this.usualMs);
    const { code, stdout, stderr } = await child.outcome;
    clearTimeout(timer);
    if (code === null && timer) return void this.kills++;
    this.usualMs += (Date.now() - began - this.usualMs) / 4;
    // A change may fail, since its target can be in another clone's outbox, or out of reach.
    if (code !== 0 && does === 'capture') this.failures.push(`A writer ended with ${code}: ${stderr || stdout}`);
    if (code !== 0) return;

    this.acknowledged.push(...serials);
    const decisions = does === 'capture' ? decided : does === 'supersede' ? serials : [];
    this.untouched.push(...decisions.map((serial) => `${issue}/${slugOf(serial)}`));
    if (does === 'supersede' || does === 'retire' || does === 'edit') this.changes[does]++;
    if (does !== 'supersede' && does !== 'retire') return;
    clone.seenEnded.add(target);
    this.endedOn.push(issueOfRef(target) ?? issue);
  }

  /** Ticks the boxes that are there, and posts another as a checkpoint would. Its record replaces the target. */
  private propose({ issue, serials: [serial = 0] }: Batch, target: string): void {
    this.tickBoxes();
    if (issue === 'repo') return;
    const [slug, [targetIssue = '', targetSlug = '']] = [slugOf(serial), target.split('/')];
    const body = commentWith([
      {
        ...{ kind: 'decision', id: derivedId(slug), slug, issue, author: 'alice', createdAt: new Date().toISOString() },
        ...{
          scope: 'issue',
          category: 'general',
          tags: [],
          paths: [],
          url: null,
          delivery: 'queued',
          confirmed: false,
        },
        ...{ what: textOf(serial), why: 'It is simpler.', alternatives: [], consequences: 'Few.' },
        links: [{ relation: 'supersedes', id: derivedId(targetIssue, targetSlug), ref: target }],
      },
    ]);
    this.unticked.push(this.github.addComment(issue, body).id);
    this.acknowledged.push(serial);
    this.endedOn.push(issueOfRef(target) ?? issue);
  }

  private tickBoxes(): void {
    for (const id of this.unticked.splice(0)) {
      this.github.editComment(id, this.github.comment(id).body.replace('- [ ]', '- [x]'));
      this.changes.tick++;
    }
  }
}
