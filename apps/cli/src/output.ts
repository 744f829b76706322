import { redact } from '@issueops/records';

export interface Printing {
  json?: boolean;
}

/** Data goes to stdout: as JSON if asked, else as the text given. */
export function print({ json }: Printing, data: unknown, text: () => string): void {
  const output = json ? JSON.stringify(data, null, 2) : text();
  if (output) process.stdout.write(`${output}\n`);
}

/** Remarks go to stderr. */
export function remark(...texts: (string | null | undefined | false)[]): void {
  for (const text of new Set(texts)) if (text) process.stderr.write(`${redact(text)}\n`);
}

/** The command did its work, and some of it failed. */
export function fail(): void {
  process.exitCode = 1;
}
