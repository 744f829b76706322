import { type Outline, rawOf } from '../adr/outline';
import { hasEnded, nameOf, verdictNamed } from '../adr/vocabulary';
import { endingOf } from '../foreign-entry';
import { portable, unescapeMarkdown } from '../own-format';
import type { ParsedFile } from './importer';

/** What `export --format adr` writes: the text in sections, and the rest in the front matter. */
export function readOwnAdr({ frontMatter, sections }: Outline, path: string): ParsedFile {
  const section = (name: string) => sections.find(({ level, label }) => level === 2 && nameOf(label) === name);
  const [what, why, consequences] = ['decision', 'context', 'consequences'].map((name) => {
    const found = section(name);
    return found ? unescapeMarkdown(rawOf(found).trim()) : '';
  });
  const alternatives = (section('rejected alternatives')?.blocks ?? []).flatMap((block) =>
    block.type === 'list' ? block.items.map(({ text }) => unescapeMarkdown(text)) : [],
  );
  const { issueops, reason, status } = frontMatter;
  const content = { kind: 'decision', what, why, consequences, alternatives };
  const entry = portable({ ...(issueops as object), ...content, source: path });
  if (!entry) throw new Error('The issueops key of its front matter is damaged. Delete that key, or export it again.');
  // The successor of a superseded one has the link that ends it.
  const verdict = verdictNamed(nameOf(String(status)).split(' ')[0] ?? '');
  if (!hasEnded(verdict) || verdict === 'superseded') return { entries: [entry], isCopy: true };
  return { entries: [entry, endingOf(entry, 'archived', typeof reason === 'string' ? reason : '')], isCopy: true };
}
