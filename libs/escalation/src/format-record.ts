import { clip, headline, marksOf, NOT_RECORDED, oneLine, type MemoryRecord } from '@issueops/records';

/** What the record says and why, on one line. Only the index is loaded, so this has to stand alone. */
export function summaryOf(record: MemoryRecord): string {
  const hasReason = record.kind === 'decision' && record.why !== NOT_RECORDED;
  const reason = hasReason ? ` Why: ${quote(clip(oneLine(record.why), 120))}` : '';
  const marks = marksOf(record).join(', ');
  return `Recorded ${record.kind}${marks && ` (${marks})`}: ${quote(clip(headline(record), 200))}${reason}`;
}

export function indexLineOf(record: MemoryRecord, file: string): string {
  return `- [${record.ref}](${file}) — ${summaryOf(record)}${record.url ? ` ([source](${record.url}))` : ''}`;
}

export function overflowLine(count: number): string {
  return `- ${count} more cross-issue ${count === 1 ? 'record is' : 'records are'} listed by \`issueops list --all\``;
}

export function bodyOf(record: MemoryRecord): string {
  const fields = Object.entries(fieldsOf(record)).filter(([, text]) => text);
  return [
    ...fields.map(([label, text = '']) => `**${label}:**\n${text.replace(/\r\n?/g, '\n').replace(/^/gm, '> ')}`),
    `Source: ${record.url ?? `\`issueops show ${record.ref}\``}`,
    `issueops generates this file from record ${record.ref} and overwrites edits. Superseding or retiring the record removes it.\n`,
  ].join('\n\n');
}

function fieldsOf(record: MemoryRecord): Record<string, string | undefined> {
  const paths = { 'Applies to': record.paths.join(', '), Forbids: record.forbid?.join(', ') };
  if (record.kind === 'handoff') return { Summary: record.summary };
  if (record.kind !== 'decision') return { Text: record.text, 'Cures the error': record.error, ...paths };
  const rejected = record.alternatives.map((alternative) => `- ${alternative}`).join('\n');
  return { What: record.what, Why: record.why, Rejected: rejected, Consequences: record.consequences, ...paths };
}

/** A JSON string that cannot open a comment, or open or close the tags that the client wraps memory in. */
function quote(text: string): string {
  return JSON.stringify(text).replace(/<(?=[!/]|system)/gi, '\\u003c');
}
