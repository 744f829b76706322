// The real client's terminal UI, in a tmux server of its own.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Checkout } from './checkout';
import { eventually } from './eventually';
import { CLAUDE_BINARY, PLUGIN_DIR } from './locations';
import type { Model } from './model';

export interface Terminal {
  waitFor(text: RegExp, timeoutMs?: number): Promise<void>;
  /** Presses a key, by tmux's name for it, until the screen shows `text`. */
  press(key: string, text: RegExp): Promise<void>;
  /** Types a line and sends it. */
  type(line: string): Promise<void>;
  close(): void;
}

const TMUX = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'tmux'))
  .find((path) => existsSync(path));

/** If it cannot, this says why on stderr. */
export function canOpenTerminal(): boolean {
  if (!TMUX) process.stderr.write('Skipping the tests in the terminal UI: install tmux.\n');
  return Boolean(TMUX);
}

export async function openTerminal(checkout: Checkout, model: Model): Promise<Terminal> {
  const onboarded = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [model.env.ANTHROPIC_API_KEY] },
    projects: { [checkout.path]: { hasTrustDialogAccepted: true } },
  };
  checkout.write(join(checkout.home, '.claude.json'), JSON.stringify(onboarded));
  const options = { cwd: checkout.home, env: { ...checkout.env, ...model.env }, encoding: 'utf8' } as const;
  // A relative socket path, since an absolute one can be too long.
  const tmux = (...args: string[]): string => execFileSync(TMUX ?? 'tmux', ['-S', 'tmux.sock', ...args], options);
  const shows = (check: (screen: string) => boolean, timeoutMs?: number): Promise<void> =>
    eventually(() => {
      const screen = tmux('capture-pane', '-p');
      if (!check(screen)) throw new Error(`The terminal shows:\n${screen}`);
    }, timeoutMs);

  // The client ignores keys for a moment as a dialog or a text field opens.
  const send = (keys: string[], check: (screen: string) => boolean): Promise<void> =>
    eventually(() => {
      tmux('send-keys', ...keys);
      return shows(check, 2000);
    });

  const client = [CLAUDE_BINARY, '--plugin-dir', PLUGIN_DIR, '--permission-mode', 'default'];
  tmux('new-session', '-d', '-x', '160', '-y', '60', '-c', checkout.path, ...client);
  const terminal: Terminal = {
    waitFor: (text, timeoutMs) => shows((screen) => text.test(screen), timeoutMs),
    press: (key, text) => send([key], (screen) => text.test(screen)),
    async type(line) {
      await send(['-l', line], (screen) => screen.includes(line));
      tmux('send-keys', 'Enter');
    },
    close: () => void tmux('kill-server'),
  };
  await terminal.waitFor(/❯/).catch((error: unknown) => {
    terminal.close();
    throw error;
  });
  return terminal;
}
