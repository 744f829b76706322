import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Case, Command, Stage } from './case';
import { cpuMs, peakMb } from './measure';

const PAIRS = 31;
/** A target this close to the baseline lies within the noise of a few pairs. */
const CLOSE = { ratio: 1.5, pairs: 201 };

const pairsFor = ({ pairs, target }: Case): number =>
  pairs ?? ((target.ratio ?? Infinity) <= CLOSE.ratio ? CLOSE.pairs : PAIRS);

export interface Result extends Pick<Case, 'name' | 'target' | 'remark'> {
  baseline: string;
  pairs: number;
  /** The median of the pairs' ratios. */
  ratio: number;
  /** The middle half of the pairs' ratios lies between these, which shows how noisy the machine was. */
  quartiles: [number, number];
  cpuMs: number;
  baselineMs: number;
  peakMb: number;
  /** Null where there is no target. */
  met: boolean | null;
}

function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  const [low = NaN, high = NaN] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  return Math.round((low + (high - low) * (at % 1)) * 100) / 100;
}

function emptyScript({ checkout, input, env }: Command, scratch: string): Command & { name: string } {
  const script = join(scratch, 'empty.cjs');
  writeFileSync(script, '');
  return { name: 'empty script', checkout, args: [script], input, env, check: ({ code }) => assert.equal(code, 0) };
}

/** Load on the machine comes and goes, so each run is compared only with the baseline run next to it. */
async function measurePairs(command: Command, baseline: Command, count: number, scratch: string) {
  const pairs: { own: number; base: number }[] = [];
  for (let at = 0; at < count; at++) {
    // The order alternates too, since the second of a pair finds the processor warm.
    if (at % 2) pairs.push({ own: await cpuMs(command, scratch), base: await cpuMs(baseline, scratch) });
    else pairs.push({ base: await cpuMs(baseline, scratch), own: await cpuMs(command, scratch) });
  }
  return pairs;
}

export async function runCase(benchCase: Case, stage: Stage, count: number = pairsFor(benchCase)): Promise<Result> {
  const { name, target, remark } = benchCase;
  const { sandbox } = stage;
  const { command, baseline = emptyScript(command, sandbox.root) } = await benchCase.arrange(stage);
  await measurePairs(command, baseline, Math.ceil(count / 10), sandbox.root); // The warm-up.
  const pairs = await measurePairs(command, baseline, count, sandbox.root);
  const peak = Math.round(await peakMb(command, sandbox.root));

  const ratios = pairs.map(({ own, base }) => own / base);
  const [owns, bases] = [pairs.map(({ own }) => own), pairs.map(({ base }) => base)];
  const ratio = quantile(ratios, 0.5);
  const within = ratio <= (target.ratio ?? Infinity) && peak <= (target.peakMb ?? Infinity);
  return {
    name,
    baseline: baseline.name,
    pairs: count,
    ratio,
    quartiles: [quantile(ratios, 0.25), quantile(ratios, 0.75)],
    cpuMs: quantile(owns, 0.5),
    baselineMs: quantile(bases, 0.5),
    peakMb: peak,
    target,
    met: (target.ratio ?? target.peakMb) === undefined ? null : within,
    remark,
  };
}
