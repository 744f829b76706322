import type { Checkout } from '@issueops/rig';

export const POSTGRES = 'docs/adr/0002-postgres.md';
export const KAFKA = 'docs/adr/0003-kafka.md';
export const WHY_POSTGRES = 'The ledger needs transactions across accounts.';

export const adr = (title: string, status: string, decision: string, context = 'It came up.', date = ''): string =>
  `# ${title}\n\n${date && `Date: ${date}\n\n`}## Status\n\n${status}\n\n## Context\n\n${context}\n\n## Decision\n\n${decision}\n`;

/** One that is in force, the one that it superseded, and a proposal with no date. */
export function withAdrs(repo: Checkout): Checkout {
  const ended = 'Superseded by [2](0002-postgres.md)';
  repo.write(
    'docs/adr/0001-mongodb.md',
    adr('1. Keep the ledger in MongoDB', ended, 'We store documents.', 'The schema changes daily.', '2023-05-04'),
  );
  repo.write(
    POSTGRES,
    adr('2. Keep the ledger in Postgres', 'Accepted', 'We use double entry.', WHY_POSTGRES, '2024-02-01'),
  );
  repo.write(KAFKA, adr('3. Send events through Kafka', 'Proposed', 'We would publish events to Kafka topics.'));
  return repo;
}
