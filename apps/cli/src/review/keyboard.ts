import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Readable } from 'node:stream';

/** Keys that are closer together than this were not typed one by one. */
const MIN_GAP_MS = 20;
/** How long Escape waits for the rest of a sequence. */
const ESCAPE_MS = 50;

export interface Press {
  /** A printable character itself, such as `a` or `?`, or else a name, such as `up`, `space` or `ctrl-c`. */
  name: string;
  key: Key;
  /** `pasted` is what the terminal marked as a paste. `rushed` came with other keys, as an unmarked paste does. */
  how: 'typed' | 'rushed' | 'pasted';
}

function nameOf({ name, sequence = '', ctrl, meta }: Key): string {
  if (name === 'escape') return name;
  if (ctrl || meta) return `${ctrl ? 'ctrl' : 'alt'}-${name}`;
  if (name === 'enter') return 'return';
  return /^[^\s\p{Cc}]$/u.test(sequence) ? sequence : (name ?? '');
}

/** Reports each key, and whether a person typed it. Returns a function that stops listening. */
export function listenForKeys(input: Readable, report: (press: Press) => void): () => void {
  let isInPaste = false;
  let held: Press | null = null;
  let timer: NodeJS.Timeout | undefined;

  const release = (): void => {
    if (held) report(held);
    held = null;
  };
  // Each key is held for a moment, to see whether another follows.
  const onKey = (_: unknown, key: Key): void => {
    const name = nameOf(key);
    // Ctrl-C by itself must work even if the end of a paste was lost.
    if (name === 'ctrl-c' && !held) isInPaste = false;
    // The marks count as keys, so that a text cannot end its own paste and pass for typing.
    const isMark = name === 'paste-start' || name === 'paste-end';
    if (isMark) isInPaste = name === 'paste-start';
    const how = isInPaste || isMark ? 'pasted' : held ? 'rushed' : 'typed';
    if (held?.how === 'typed') held.how = 'rushed';
    release();
    held = { name, key, how };
    clearTimeout(timer);
    timer = setTimeout(release, MIN_GAP_MS);
  };

  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  input.on('keypress', onKey).resume();
  return () => {
    clearTimeout(timer);
    input.off('keypress', onKey).pause();
  };
}
