import { type MemoryRecord, NOT_RECORDED } from '@issueops/records';

/** claude-context-optimizer's format, which holds one predecessor for each decision. Takes records oldest first. */
export function renderDecisionsJson(records: MemoryRecord[]): string {
  const chosen = records.filter((record) => record.kind === 'decision');
  const ids = new Map(chosen.map(({ ref }, at) => [ref, `dec_${String(at + 1).padStart(4, '0')}`]));
  const predecessors = new Map(chosen.map(({ supersededBy, ref }) => [supersededBy?.ref, ref]));
  const versions = new Map<string | undefined, number>();
  const decisions = chosen.map(({ ref, what, why, alternatives, consequences, category, status, createdAt, tags }) => {
    const previous = predecessors.get(ref);
    versions.set(ref, (versions.get(previous) ?? (previous ? 1 : 0)) + 1);
    const content = [
      why === NOT_RECORDED ? '' : why,
      alternatives.map((each) => `Rejected: ${each}`).join('\n'),
      consequences === NOT_RECORDED ? '' : `Consequences: ${consequences}`,
    ];
    return {
      id: ids.get(ref),
      version: `v${versions.get(ref)}`,
      title: what,
      content: content.filter(Boolean).join('\n\n'),
      category,
      status: status === 'resolved' ? 'archived' : status,
      timestamp: createdAt,
      supersedes: ids.get(previous ?? '') ?? null,
      tags,
    };
  });
  return JSON.stringify({ version: '1.0.0', last_updated: records.at(-1)?.createdAt ?? null, decisions }, null, 2);
}
