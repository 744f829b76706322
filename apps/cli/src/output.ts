import { redact } from '@issueops/records';

export interface Printing {
  json?: boolean;
}

/** Data goes to stdout: as JSON if asked, else as the text given. */
export function print({ json }: Printing, data: unknown, text: () => string): void {
  const output = json ? JSON.stringify(data, null, 2) : text();
  if (output) process.stdout.write(`${output}\n`);
}

/** Warnings and hints go to stderr, redacted. Empty values and duplicates are skipped. */
export function remark(...texts: (string | null | undefined | false)[]): void {
  for (const text of new Set(texts)) if (text) process.stderr.write(`${redact(text)}\n`);
}

/** Sets exit code 1 without stopping the command, for work that failed only in part. */
export function fail(): void {
  process.exitCode = 1;
}
