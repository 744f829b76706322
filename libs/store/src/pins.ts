import { isObject, type IssueKey } from '@issueops/records';
import type { Json, StateFolder } from './state-folder';
import { raiseVersion } from './version';

/** What `issueops use` chose. A removed pin stays with a null issue, because it shows that this clone has opted in. */
export interface Pin {
  repository: string | null;
  /** A branch, or the work tree's path on a detached HEAD. */
  place: string;
  issue: IssueKey | null;
  /** When it was pinned. */
  at?: string;
}

const FILE = 'clone/pins.json';
const isPin = (pin: unknown): boolean =>
  isObject(pin) && typeof pin.place === 'string' && (pin.repository === null || typeof pin.repository === 'string');
const isPins = (value: Json): value is Json & { pins: Pin[] } => Array.isArray(value.pins) && value.pins.every(isPin);

const readAll = (state: StateFolder): Pin[] => state.read(FILE, isPins)?.pins ?? [];
const appliesTo = (pin: Pin, repository: string | null): boolean =>
  pin.repository === null || pin.repository.toLowerCase() === repository?.toLowerCase();

export function readPins(state: StateFolder, repository: string | null): Pin[] {
  return readAll(state).filter((pin) => appliesTo(pin, repository));
}

export function savePin(state: StateFolder, pin: Pin): void {
  const others = readAll(state).filter((other) => other.place !== pin.place || !appliesTo(other, pin.repository));
  state.write(FILE, { pins: [...others, pin] }, { durable: true });
  raiseVersion(state);
}
