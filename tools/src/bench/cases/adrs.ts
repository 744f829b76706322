import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI_SCRIPT, type Checkout } from '../../rig';
import type { Case, Stage } from '../case';
import { hookCommand } from '../hook-command';
import { largeLog, logName } from '../large-log';

const PROMPT = 'Render the invoices of a tenant with Typst, in place of the browser.';

const adr = (number: number, subject: string): string =>
  `# ${number}. ${subject}\n\nDate: 2024-01-01\n\n## Status\n\nAccepted\n\n## Context\n\n${`Team ${number} weighed the cost of running it.\n\n`.repeat(80)}## Decision\n\n${subject}.\n`;

async function withAdrs(stage: Stage, records: number, adrs: number): Promise<Checkout> {
  const checkout = await largeLog(stage, records);
  for (let at = 1; at <= adrs; at++)
    checkout.write(`docs/adr/${at}.md`, adr(at, at === 7 ? 'Render invoices with Typst' : `Keep service${at} apart`));
  await checkout.cli(['search', 'typst']);
  return checkout;
}

/** They add files to the log's checkout, so they come last among the cases that share it. */
export const adrCases = (records: number, adrs: number): Case[] => [
  {
    name: `task that recalls an ADR, ${adrs} ADRs, ${logName(records)}`,
    target: { ratio: 2 },
    pairs: 101,
    shares: logName(records),
    async arrange(stage) {
      const checkout = await withAdrs(stage, records, adrs);
      const before = (): void =>
        rmSync(join(checkout.path, '.git/issueops/cache/mentions'), { recursive: true, force: true });
      const command = hookCommand(checkout, 'UserPromptSubmit', ['adr/render-invoices-with-typst'], { prompt: PROMPT });
      return { command: { ...command, before } };
    },
  },
  {
    name: `search after an ADR changed, ${adrs} ADRs, ${logName(records)}`,
    target: {},
    pairs: 11,
    shares: logName(records),
    async arrange(stage) {
      const checkout = await withAdrs(stage, records, adrs);
      return {
        command: {
          checkout,
          args: [CLI_SCRIPT, 'search', 'typst'],
          before: () => void checkout.write('docs/adr/1.md', adr(1, `Count to ${Date.now()}`)),
          check: ({ stdout }) => assert.match(stdout, /^adr\/render-invoices-with-typst/),
        },
      };
    },
  },
];
