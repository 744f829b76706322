import { listenForKeys, type Press } from './keyboard';
import { CURSOR, type Size } from './layout';

/** The alternate screen, marked pastes, and no wrapping at the edge, in case a character is wider than we think. */
const ENTER = '\x1b[?1049h\x1b[?2004h\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?2004l\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Ctrl-C was pressed, or the terminal has gone. */
export class Interrupted extends Error {}

export type View = (size: Size) => string[];

/** The whole terminal, until `close` gives it back as it was. It draws on stderr, so that stdout holds only data. */
export class Screen {
  private readonly presses: Press[] = [];
  private readonly stopListening: () => void;
  private isInterrupted = false;
  private wake = (): void => undefined;

  constructor() {
    process.stdin.setRawMode(true).on('end', this.interrupt);
    process.stderr.on('resize', this.redraw).write(ENTER);
    process.on('exit', this.close);
    for (const signal of SIGNALS) process.on(signal, this.onSignal);
    this.stopListening = listenForKeys(process.stdin, (press) => {
      this.presses.push(press);
      this.wake();
    });
  }

  /** Shows the view until a key is pressed. */
  async nextKey(view: View): Promise<Press> {
    for (;;) {
      const press = this.presses.shift();
      if (this.isInterrupted || (press?.name === 'ctrl-c' && press.how !== 'pasted')) throw new Interrupted();
      if (press) return press;
      this.draw(view);
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  readonly close = (): void => {
    this.stopListening();
    for (const signal of SIGNALS) process.off(signal, this.onSignal);
    process.off('exit', this.close);
    process.stderr.off('resize', this.redraw).write(LEAVE);
    process.stdin.off('end', this.interrupt).setRawMode(false);
  };

  private readonly redraw = (): void => this.wake();

  private readonly interrupt = (): void => {
    this.isInterrupted = true;
    this.wake();
  };

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    try {
      this.close();
    } finally {
      // Windows reports a closed console as SIGHUP, but cannot send one.
      process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
    }
  };

  private draw(view: View): void {
    const { stderr } = process;
    const size = { columns: Math.max(stderr.columns || 80, 8), rows: stderr.rows || 24 };
    const rows = view(size);
    const frame = Array.from({ length: size.rows }, (_, at) => `\x1b[${at + 1};1H\x1b[2K${rows[at] ?? ''}`).join('');
    // The terminal notes where the cursor belongs as it draws, and returns there afterwards.
    stderr.write(`\x1b[?25l${frame.includes(CURSOR) ? `${frame.replace(CURSOR, '\x1b7')}\x1b8\x1b[?25h` : frame}`);
  }
}
