import { type Decision, derivedId, oneLine, slugify } from '@issueops/records';
import { baseOf, endingOf } from '../foreign-entry';
import { portable, unescapeMarkdown } from '../own-format';
import { factOf, headLines, namedIn, verdictOf } from './adr-facts';
import { dateIn, unclearDates } from './dates';
import type { ParsedFile, SourceFile } from './importer';
import { bodyOf, nameOf, type Outline, outlineOf, type Section } from './outline';

type Field = 'what' | 'why' | 'consequences';

const FIELDS: [Field | 'aside', RegExp][] = [
  ['aside', /^(?:status|date|deciders|links|useful links|references|more information|notes)$/],
  ['what', /^(?:the )?(?:decisions?|decision outcome|outcome|proposal|solution|resolution|what s proposed)$/],
  ['consequences', /\b(?:consequences?|implications)$/],
  ['why', /^(?:context|background|problem|motivation|rationale|reasoning|decision drivers|pros and cons)\b/],
  ['why', /^(?:considered |rejected )?(?:options|alternatives)\b/],
];
/** Headings that say no more than the name of their field. */
const PLAIN = /^(?:decision(?: outcome)?|context(?: and problem statement)?|consequences)$/;
/** Front matter keys that are only for a site generator. */
const LAYOUT_KEYS = ['title', 'parent', 'nav_order', 'layout', 'weight', 'sidebar_position'];

const bulletsOf = (section?: Section): string[] =>
  section?.lines.flatMap((l) => /^(?:[-*+]|\d+\.)\s(.+)/.exec(l)?.[1] ?? []) ?? [];

/** The first heading is the title, unless it is that of a section. */
function isTitle(section: Section): boolean {
  const name = nameOf(section);
  return section.level === 1
    ? !PLAIN.test(name) && name !== 'status'
    : !FIELDS.some(([, pattern]) => pattern.test(name));
}

/** Nothing is dropped: a section with no field of its own stays, under its heading, with the one before it. */
function fieldsOf(sections: Section[], title: Section | undefined): Record<Field | 'aside', string[]> {
  const fields: ReturnType<typeof fieldsOf> = { what: [], why: [], consequences: [], aside: [] };
  let field: keyof typeof fields = 'why';
  let level = Infinity;
  const hasSections = sections.some((each) => each !== title && each.level);
  for (const section of sections) {
    const name = nameOf(section);
    if (section === title || !section.level) {
      fields[hasSections ? 'aside' : 'what'].push(bodyOf(section));
      continue;
    }
    const named = FIELDS.find(([, pattern]) => pattern.test(name))?.[0];
    // Below an option, "Consequences" are that option's and not the decision's.
    if (named && (section.level <= level || field !== 'why')) [field, level] = [named, section.level];
    else if (field === 'aside' && section.level <= level) field = 'why';
    fields[field].push(
      [PLAIN.test(name) && named === field ? '' : `${section.heading}:`, bodyOf(section)].join('\n').trim(),
    );
  }
  return fields;
}

/** Options count as rejected only where the text says which one was chosen. */
function rejectedOptions(sections: Section[], decision: string): string[] {
  const options = bulletsOf(
    sections.find((each) => /^(?:considered options|options(?: considered)?)$/.test(nameOf(each))),
  );
  const key = (text: string) =>
    text
      .replace(/\]\([^()]*\)/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, '');
  const chosen = key(/chosen\soption\W{0,5}["“]([^"”\n]+)/i.exec(decision)?.[1] ?? '');
  const exact = options.filter((option) => key(option) === chosen);
  const matches = exact.length ? exact : options.filter((option) => key(option).includes(chosen));
  if (chosen && matches.length === 1) return options.filter((option) => option !== matches[0]);
  return bulletsOf(
    sections.find((each) => /^(?:rejected (?:options|alternatives)|alternatives considered)$/.test(nameOf(each))),
  );
}

/** What `export --format adr` writes: the text in sections, and the rest in the front matter. */
function readOwnAdr(outline: Outline, path: string): ParsedFile {
  const section = (name: string) => outline.sections.find((each) => each.level === 2 && nameOf(each) === name);
  const [what, why, consequences] = ['decision', 'context', 'consequences'].map((name) =>
    unescapeMarkdown(section(name)?.lines.join('\n').trim() ?? ''),
  );
  const alternatives = bulletsOf(section('rejected alternatives')).map(unescapeMarkdown);
  const { issueops, reason } = outline.frontMatter;
  const content = { kind: 'decision', what, why, consequences, alternatives };
  const entry = portable({ ...(issueops as object), ...content, source: path });
  if (!entry) throw new Error('The issueops key of its front matter is damaged. Delete that key, or export it again.');
  const status = factOf(outline, 'status');
  if (verdictOf(status) !== 'ended') return { entries: [entry], isCopy: true };
  return { entries: [entry, endingOf(entry, 'archived', typeof reason === 'string' ? reason : '')], isCopy: true };
}

/** One architecture decision record: Nygard, MADR or free-form. */
export function readAdr({ path, name, text }: SourceFile, now: string): ParsedFile {
  const outline = outlineOf(text);
  const { frontMatter, sections } = outline;
  if (frontMatter.issueops) return readOwnAdr(outline, path);
  const stem = name.slice(name.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
  const first = sections[1];
  const top = first && isTitle(first) ? first : undefined;
  const stated = typeof frontMatter.title === 'string' ? frontMatter.title : '';
  const title = oneLine(top?.heading || stated || stem.replace(/[-_]/g, ' '));
  const status = factOf(outline, 'status');
  const verdict = verdictOf(status);
  const { what, why, consequences, aside } = fieldsOf(sections, top);
  const facts = Object.entries(frontMatter).flatMap(([key, value]) =>
    value === null || (LAYOUT_KEYS.includes(key) && (key !== 'title' || value === title))
      ? []
      : `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const join = (...parts: string[]) => parts.filter(Boolean).join('\n\n');
  const slug = slugify(title.replace(/^(?:adr\W{0,3}\d+\W*|\d+(?:[.:]| -)\s+|0\d+\s+)(?=\S)/i, ''));
  const date = factOf(outline, 'date');
  const entry: Decision = {
    ...baseOf(derivedId('adr', name), slug, dateIn(date) ?? dateIn(stem.slice(0, 10)) ?? now),
    kind: 'decision',
    what: join(verdict === 'proposed' ? `${title} (proposed)` : title, ...what),
    why: join(...why, ...aside, facts.join('\n')),
    alternatives: rejectedOptions(sections, join(...what)),
    consequences: join(...consequences),
    tags: [
      ...(Array.isArray(frontMatter.tags) ? frontMatter.tags.map(String) : []),
      ...(verdict === 'proposed' ? [verdict] : []),
    ],
    source: path,
  };
  const links = sections.filter((section) => nameOf(section) === 'links').flatMap(({ lines }) => lines);
  const after = (pattern: RegExp, lines: string[]) =>
    lines.flatMap((line) => namedIn(pattern.exec(line.slice(0, 500))?.[1] ?? ''));
  const succession = {
    supersedes: after(/(?:^\W*|[;,.] )super[sc]edes\b(.*)/i, [...status.split('\n'), ...headLines(outline), ...links]),
    supersededBy: verdict === 'superseded' ? after(/(?:super[sc]e+ded|replaced)\b(.*)/i, status.split('\n')) : [],
  };
  const hasEnded = verdict === 'ended' || verdict === 'superseded';
  const entries = hasEnded ? [entry, endingOf(entry, 'archived', oneLine(status))] : [entry];
  return { entries, succession, remarks: entry.createdAt === now ? unclearDates([date]) : [] };
}
