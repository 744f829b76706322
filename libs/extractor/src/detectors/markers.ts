import { parseComment } from '@issueops/records';
import type { Detector, Setting, Sighting } from './detector';
import { isWords } from './exchange';

const NOWHERE = { issue: 'repo', commentId: 0, author: null, createdAt: '1970-01-01T00:00:00Z', url: null } as const;
const MARKER = /decision:/i;
/** Our own metadata comment, which shows that the text is a copy of a record. */
const RECORDED = /<!--\s*(?:claude-)?issueops/;

/** A `## Decision: slug` block that either side wrote. */
export function markers(setting: Setting): Detector {
  return {
    see(event) {
      if (!(isWords(event) || event.kind === 'prose' || event.kind === 'plan')) return [];
      if (!MARKER.test(event.text) || RECORDED.test(event.text)) return [];
      const text = setting.mask(event.text);
      return parseComment(text, NOWHERE).entries.flatMap((entry): Sighting[] => {
        if (entry.kind !== 'decision' || entry.what === '') return [];
        const { kind, what, why, alternatives, consequences, slug, scope, category, tags, paths } = entry;
        const quote = [what, ...what.split('\n'), slug].find((part) => text.includes(part));
        const content = { kind, what, why, alternatives, consequences };
        return quote ? [{ content, at: event, quote, slug, scope, category, tags, paths }] : [];
      });
    },
  };
}
