type Prompts = typeof import('@clack/prompts');

/** Prompts are remarks, so that stdout holds only data. */
export const ON_STDERR = { output: process.stderr };

/** Only a terminal is ever prompted. */
export const canPrompt = (): boolean => Boolean(process.stdin.isTTY && process.stderr.isTTY);

export const loadPrompts = (): Promise<Prompts> => import('@clack/prompts');

export async function confirm(message: string): Promise<boolean> {
  return (await (await loadPrompts()).confirm({ message, ...ON_STDERR })) === true;
}
