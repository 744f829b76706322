const BAR_WIDTH = 24;

/** Prompts go to stderr, so that stdout holds only data. */
export const ON_STDERR = { output: process.stderr };

export const canPrompt = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Whether the terminal can also show a full screen. */
export const canDraw = (): boolean => canPrompt() && process.env.TERM !== 'dumb';

/** One line of stderr that rewrites itself. It shows only on a terminal. */
export function showStatus(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || 80) - 1)}`);
}

export const clearStatus = (): void => showStatus('');

export function showProgress(done: number, total: number, label = ''): void {
  const filled = Math.round((BAR_WIDTH * done) / Math.max(total, done, 1));
  showStatus(`${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done}/${total} ${label}`);
}
