import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeTranscript } from '@issueops/extractor';
import { derivedId, type MemoryRecord } from '@issueops/records';
import { type Answerer, type Checkout, createSandbox, startGitHub, startModel } from '@issueops/rig';

export interface Replayed {
  /** What the next session on the branch is told. */
  briefing: string;
  /** The unconfirmed records that the briefing names. */
  briefed: MemoryRecord[];
  /** Requests that were saved for someone to answer. */
  unanswered: number;
}

/** Answers from `<id>.json`. The first request that has none is saved as `<id>.request.json`; later ones depend on it. */
function answersIn(folder: string, missing: string[]): Answerer {
  return ({ body, text }) => {
    const id = derivedId(text);
    const answer = join(folder, `${id}.json`);
    if (existsSync(answer)) return { value: JSON.parse(readFileSync(answer, 'utf8')) as unknown };
    const request = { system: body.system, text: body.messages[0]?.content, format: body.output_config?.format };
    mkdirSync(folder, { recursive: true });
    if (missing.push(id) === 1) writeFileSync(join(folder, `${id}.request.json`), JSON.stringify(request, null, 2));
    return { status: 401 };
  };
}

async function runHook(checkout: Checkout, ...call: Parameters<Checkout['hook']>): Promise<string> {
  const { context } = await checkout.hook(...call);
  await checkout.settled();
  return context;
}

/** Runs the compiled hooks around a recorded session that ends in a plain exit, and starts the next one. */
export async function replay(transcript: string, autoCapture: 'off' | 'local', answers: string): Promise<Replayed> {
  const text = readFileSync(transcript, 'utf8');
  const branch = [...text.matchAll(/"gitBranch": ?"([^"]+)"/g)].findLast(([, name]) => name !== 'HEAD')?.[1];
  const missing: string[] = [];
  const sandbox = createSandbox();
  const [github, model] = await Promise.all([startGitHub(), startModel({ answer: answersIn(answers, missing) })]);
  try {
    const checkout = sandbox.repo({ branch, env: { ...github.env(), ...model.env } });
    checkout.settings({ autoCapture }, 'user');
    const ended = { session_id: describeTranscript(transcript).sessionId ?? 'recorded' };
    await runHook(checkout, 'SessionStart', ended);
    checkout.write(checkout.transcriptPath(ended.session_id), text);
    await runHook(checkout, 'SessionEnd', { ...ended, reason: 'prompt_input_exit' });
    const unanswered = Math.min(1, missing.length);
    const briefing = await runHook(checkout, 'SessionStart', { session_id: 'next' });
    const waiting = (await checkout.cli(['review', '--json'])).json<MemoryRecord[]>();
    const briefed = waiting.filter(({ delivery, ref }) => delivery !== 'draft' && briefing.includes(`- ${ref} (`));
    return { briefing, briefed, unanswered };
  } finally {
    await sandbox.dispose();
    await Promise.all([github.close(), model.close()]);
  }
}
