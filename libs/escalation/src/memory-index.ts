import { createHash } from 'node:crypto';
import { clip, oneLine } from '@issueops/records';
import type { Topic } from './topic-file';
import { overflowLine } from './format-record';

export const INDEX_FILE = 'MEMORY.md';

/** The client loads no more of the index than this. */
const LOADED = { lines: 200, characters: 25_000 };
/** These lines cost tokens in every request, and the user needs room to add their own. */
const OUR_SHARE = { lines: 60, characters: 15_000 };
/** A line that issueops wrote, for any repository. Whatever was appended straight after the tag is the user's. */
const TAGGED_LINE = /^([-*+] .* <!-- issueops:([0-9a-f]{8}) -->)(?:[ \t]*\r?\n)?/;

interface TaggedLine {
  text: string;
  tag: string;
}

export interface IndexChange {
  repository: string;
  /** Most important first. */
  lines: string[];
  /** How many records there are, with a line or without. */
  total: number;
  /** This repository's files as they are on disk. */
  owned: Topic[];
}

const tagOf = (repository: string): string => createHash('sha256').update(repository).digest('hex').slice(0, 8);

const styleOf = (index: string): { bom: string; eol: string } => ({
  bom: index.startsWith('\uFEFF') ? '\uFEFF' : '',
  eol: index.includes('\r\n') ? '\r\n' : '\n',
});

/** Replaces one repository's lines. Generated lines go after the user's, which are never changed. */
export function updateIndex(
  index: string,
  { repository, lines, total, owned }: IndexChange,
): { content: string; listed: number } {
  const tag = tagOf(repository);
  const { bom, eol } = styleOf(index);
  const { users, tagged } = separate(index.slice(bom.length), owned);
  const others = tagged.filter((line) => line.tag !== tag);

  for (let listed = Math.min(lines.length, OUR_SHARE.lines); listed >= 0; listed--) {
    const shown = listed < total ? [...lines.slice(0, listed), overflowLine(total - listed)] : lines;
    const ours = shown.map((line) => ({ text: `${line} <!-- issueops:${tag} -->`, tag }));
    // A fixed order, so that two repositories in one folder do not take turns at moving to the end.
    const sorted = [...others, ...ours].sort((a, b) => a.tag.localeCompare(b.tag));
    const content = bom + append(users, sorted, eol);
    const isLoaded = content.length <= LOADED.characters && content.trimEnd().split('\n').length <= LOADED.lines;
    if (isLoaded && shown.join('').length <= OUR_SHARE.characters) return { content, listed };
  }
  return { content: bom + append(users, others, eol), listed: 0 };
}

/** Takes out the lines of these repositories, or of all. `owned` are their files as they are on disk. */
export function withoutLinesOf(index: string, repositories: string[] | 'all', owned: Topic[]): string {
  const { bom, eol } = styleOf(index);
  const { users, tagged } = separate(index.slice(bom.length), owned);
  const others = repositories === 'all' ? [] : tagged.filter(({ tag }) => !repositories.map(tagOf).includes(tag));
  const rest = bom + append(users, others, eol);
  // Putting other repositories' lines back at the end is no reason to write.
  return rest.length === index.length ? index : rest;
}

/** The client lists topic files itself only while there is no index, so a new index has to list them. */
export function seedIndex(topics: Topic[]): string {
  const lines = topics.map(({ file, name = file.replace(/\.md$/, ''), description }) => {
    return `- [${oneLine(name)}](${file})${description ? ` — ${clip(oneLine(description), 200)}` : ''}\n`;
  });
  return lines.join('');
}

function separate(index: string, owned: Topic[]): { users: string; tagged: TaggedLine[] } {
  const tagged: TaggedLine[] = [];
  const kept = index.split(/(?<=\n)/).map((line) => {
    const match = TAGGED_LINE.exec(line);
    if (!match) return owned.some((topic) => isRebuiltFrom(topic, line)) ? '' : line;
    tagged.push({ text: match[1] ?? '', tag: match[2] ?? '' });
    return line.slice(match[0].length);
  });
  // Undoes the line break that `append` puts after a last line that had none.
  const endsInOurs = kept.at(-1) === '' && !index.endsWith('\n');
  return { users: endsInOurs ? kept.join('').replace(/\r?\n$/, '') : kept.join(''), tagged };
}

/** When the client or the model rewrites the index, a line of ours comes back without its tag. */
function isRebuiltFrom({ file, description }: Topic, line: string): boolean {
  return !!description && line.startsWith('- [') && line.includes(`](${file}) — ${description.slice(0, 30)}`);
}

function append(users: string, lines: TaggedLine[], eol: string): string {
  const isTerminated = users === '' || users.endsWith('\n');
  return users + lines.map(({ text }) => (isTerminated ? text + eol : eol + text)).join('');
}
