import { parseComment } from '@issueops/records';
import { isUserMessage } from '../transcript/events';
import type { Detector, DetectorContext, Match } from './detector';

const NO_ORIGIN = { issue: 'repo', commentId: 0, author: null, createdAt: '1970-01-01T00:00:00Z', url: null } as const;
const MARKER = /decision:/i;
/** Our own metadata comment, which shows that the text is a copy of a record. */
const RECORDED = /<!--\s*(?:claude-)?issueops/;

/** A `## Decision: slug` block that either side wrote. */
export function markers({ mask }: DetectorContext): Detector {
  return {
    see(event) {
      if (!(isUserMessage(event) || event.kind === 'prose' || event.kind === 'plan')) return [];
      if (!MARKER.test(event.text) || RECORDED.test(event.text)) return [];
      const text = mask(event.text);
      return parseComment(text, NO_ORIGIN).entries.flatMap((entry): Match[] => {
        if (entry.kind !== 'decision' || entry.what === '') return [];
        const { kind, what, why, alternatives, consequences, slug, scope, category, tags, paths, forbid } = entry;
        const quote = [what, ...what.split('\n'), slug].find((part) => text.includes(part));
        const content = { kind, what, why, alternatives, consequences };
        return quote
          ? [{ content, at: event, quote, slug, scope, category, tags, paths, ...(forbid && { forbid }) }]
          : [];
      });
    },
  };
}
