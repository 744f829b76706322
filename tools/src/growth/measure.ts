import { type Flood, textOf } from './floods';

const SHORT = 4000;
const FACTOR = 8;
/** Linear work grows by the factor, and quadratic work by its square. */
const MAX_GROWTH = 3 * FACTOR;
/** Below this, one garbage collection can cost more than the work. */
const NOISE_MS = 25;
const CONFIRMATIONS = 3;

export interface Growth {
  /** CPU on the long text. */
  ms: number;
  /** CPU on the long text divided by CPU on the short one. */
  ratio: number;
}

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const isTooSteep = ({ ms, ratio }: Growth): boolean => ms > NOISE_MS && ratio > MAX_GROWTH;

/** How a reader's cost grows when a flood gets eight times as long. A steep result is measured again. */
export async function growthOf(read: (text: string) => unknown, flood: Flood): Promise<Growth> {
  const [short, long] = [textOf(flood, SHORT), textOf(flood, SHORT * FACTOR)];
  for (let attempt = 1; ; attempt++) {
    const ms = await cpuMs(() => read(long));
    const growth = { ms, ratio: ms / (await cpuMs(() => read(short))) };
    if (!isTooSteep(growth) || attempt === CONFIRMATIONS) return growth;
  }
}
