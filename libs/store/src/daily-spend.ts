import type { Json, StateFolder } from './state-folder';

const FILE = 'spend.json';

const isSpend = (value: Json): value is Json & { day: string; dollars: number } =>
  typeof value.day === 'string' && Number.isFinite(value.dollars);

/** In the user's time zone. */
const today = (): string => new Date().toDateString();

/** What checkpoints have cost today, in dollars. */
export function spentToday(state: StateFolder): number {
  const spend = state.read(FILE, isSpend);
  return spend?.day === today() ? spend.dollars : 0;
}

/** The caller holds a lock. A negative amount refunds part of what was reserved for a request. */
export function addSpend(state: StateFolder, dollars: number): void {
  state.write(FILE, { day: today(), dollars: Math.max(0, spentToday(state) + dollars) }, { durable: true });
}
