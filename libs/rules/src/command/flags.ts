import type { Argument } from './shell';
import { HOLE, isKnown } from './unknown-text';

/** One use of a flag, under its long name, in the words `from` to `to`. */
export interface Flag {
  name: string;
  value: string;
  from: number;
  to: number;
  /** It shares its word with other short flags, as in `-el`. */
  bundled?: boolean;
}

export interface Invocation {
  action: 'create' | 'edit';
  flags: Flag[];
  operands: string[];
  /** Whether it has flags that are not known here, which a later gh may have. They are not among `flags`. */
  hasUnknown: boolean;
  /** The last word that could be any flag at all, or -1. */
  wildcard: number;
  /** The last word after which a flag can be added. */
  last: number;
}

/** The fields that hold a list, each with the noun in its flags' names. */
export const LIST_FIELDS = [
  ['labels', 'label'],
  ['assignees', 'assignee'],
] as const;

const SHORT: Record<string, string> = {
  t: 'title',
  b: 'body',
  F: 'body-file',
  m: 'milestone',
  T: 'template',
  l: 'label',
  a: 'assignee',
  p: 'project',
  e: 'editor',
  w: 'web',
  R: 'repo',
  h: 'help',
};
const SWITCH = /^(?:editor|web|help|remove-(?:milestone|parent|type))$/;
const SHARED = /^(?:title|body|body-file|milestone|type|parent|attach|repo|help)$/;
const OWN = {
  create: /^(?:template|recover|label|assignee|project|blocked-by|blocking|editor|web)$/,
  edit: /^(?:(?:add|remove)-(?:label|assignee|project|sub-issue|blocked-by|blocking)|remove-(?:milestone|parent|type))$/,
};

const ISSUE_NUMBER = /^(?:#?\d+$|https?:\/\/.*\/(?:issues|pull)\/)/;

const isKnownFlag = (name: string): boolean => [SHARED, OWN.create, OWN.edit].some((names) => names.test(name));

/** A flag as one word spells it. The value is absent if the word does not hold it. */
interface Spelled {
  name: string;
  value?: string;
  /** It comes after an unknown short flag in the same word, so it may be only a part of that flag's value. */
  doubtful?: boolean;
}

function spelledIn(word: string, mayBeValue: boolean): Spelled[] {
  if (word.startsWith('--')) {
    const equals = word.indexOf('=');
    return [equals < 0 ? { name: word.slice(2) } : { name: word.slice(2, equals), value: word.slice(equals + 1) }];
  }
  const found: Spelled[] = [];
  // After an unknown flag, `-high` is more likely its value than `-h` and more.
  let doubtful = mayBeValue && word.length > 2 && SWITCH.test(SHORT[word.charAt(1)] ?? '');
  for (let at = 1; at < Math.min(word.length, 20); at++) {
    const name = SHORT[word.charAt(at)] ?? word.charAt(at);
    const rest = word.slice(at + 1);
    const endsWord = rest === '' || rest.startsWith('=') || (isKnownFlag(name) && !SWITCH.test(name));
    // The last letter of `-xhigh` is hardly `-h`.
    if (doubtful && at > 2 && SWITCH.test(name)) continue;
    if (endsWord) return [...found, { name, doubtful, value: rest === '' ? undefined : rest.replace(/^=/, '') }];
    if (!doubtful) found.push({ name, value: 'true' });
    doubtful ||= !isKnownFlag(name);
  }
  return found;
}

interface Scan extends Pick<Invocation, 'flags' | 'wildcard'> {
  /** The words that are neither flags nor the values of known flags. */
  positions: number[];
  /** The words that come right after an unknown flag, and so may be its value. */
  doubtful: Set<number>;
  spreads: number[];
  /** The `--` that ends the flags, or the number of words. */
  end: number;
}

/** Sorts the words into flags and the rest. Null if the last flag lacks its value. */
function scan(words: Argument[]): Scan | null {
  const found: Scan = { flags: [], positions: [], doubtful: new Set(), spreads: [], wildcard: -1, end: words.length };
  for (let at = 0; at < words.length; at++) {
    const from = at;
    const text = words[at]?.text ?? '';
    if (at > found.end || !/^-./s.test(text)) found.positions.push(at);
    else if (text === '--') found.end = at;
    else {
      const spelled = spelledIn(text, found.doubtful.has(at));
      for (const { name, value: joined, doubtful } of spelled) {
        let value = joined ?? 'true';
        if (!isKnown(name)) found.wildcard = at;
        else if (!isKnownFlag(name)) {
          if (joined === undefined) found.doubtful.add(at + 1);
        } else if (joined === undefined && !SWITCH.test(name)) {
          const next = words[at + 1]?.text;
          if (doubtful && (next ?? '-').startsWith('-')) continue;
          if (next === undefined) return null;
          value = next;
          at++;
        } else if (doubtful && !SWITCH.test(name)) value = HOLE;
        if (isKnown(name) && (!SWITCH.test(name) || !/^(?:false|f|0)$/i.test(value)))
          found.flags.push({ name, value, from, to: at, bundled: spelled.length > 1 });
      }
    }
    if (at < found.end && words[at]?.spread) found.spreads.push(at);
  }
  return found;
}

/** The flags that are known for this action, without the values that an unknown flag puts in doubt. */
function knownFlags(action: Invocation['action'], { flags, doubtful }: Scan): Flag[] {
  const isOwn = ({ name }: Flag): boolean => SHARED.test(name) || OWN[action].test(name);
  const known = flags.filter(isOwn).map((flag) => {
    // An unknown flag may swallow a flag of one word. It cannot swallow half of `--label bug`, or what a new issue
    // must have, since gh would refuse what is left.
    const isNeeded = action === 'create' && /^(?:title|body)/.test(flag.name);
    if (!doubtful.has(flag.from) || flag.to > flag.from || isNeeded) return flag;
    return { ...flag, name: flag.name.replace(/^remove-(?=milestone|parent|type)/, ''), value: HOLE };
  });
  const unknown = flags.filter((flag) => !isOwn(flag));
  if (action === 'edit' || !unknown[0]) return known;
  // An unknown flag may supply a missing title or body, or set the field that it is named after.
  const missing = ['title', 'body'].filter((field) => !known.some(({ name }) => name.startsWith(field)));
  const namesakes = unknown.flatMap(({ name }) => /label|assignee|milestone|type|parent/.exec(name) ?? []);
  const { from, to } = unknown[0];
  return [...[...missing, ...namesakes].map((name) => ({ name, value: HOLE, from, to })), ...known];
}

/** Parses gh's arguments. Null if they are not an `issue create` or `issue edit` that some gh could accept. */
export function parseInvocation(words: Argument[]): Invocation | null {
  const found = scan(words);
  if (!found) return null;
  const { doubtful, spreads, end } = found;
  const textAt = (at: number): string => words[at]?.text ?? '';
  const subcommand = (wanted: RegExp): string | undefined => {
    const index = found.positions.findIndex((at) => !doubtful.has(at) || wanted.test(textAt(at)));
    return wanted.exec(textAt(found.positions.splice(0, index + 1).at(-1) ?? -1))?.[0];
  };
  const verb = subcommand(/^issue$/) && subcommand(/^(?:create|new|edit)$/);
  if (!verb || found.flags.some(({ name }) => name === 'help')) return null;
  const action = verb === 'edit' ? verb : 'create';
  const flags = knownFlags(action, found);
  const hasUnknown = found.flags.some(({ name }) => !SHARED.test(name) && !OWN[action].test(name));

  // The word after an unknown flag is taken as its value, unless an edit would then have no issue.
  const positions = found.positions.filter((at) => !doubtful.has(at));
  const candidates = found.positions.filter((at) => ISSUE_NUMBER.test(textAt(at)) || !isKnown(textAt(at)));
  const needsIssue = action === 'edit' && positions.length === 0;
  if (needsIssue && candidates.length === 1) positions.push(...candidates);

  const open = positions.filter((at) => at < end && textAt(at).startsWith(HOLE));
  const operands = positions.filter((at) => !open.includes(at)).map(textAt);
  if (action === 'edit' && (open.length > 0 || (needsIssue && candidates.length > 1))) operands.push(HOLE);
  // An edit needs an issue, so a lone unknown operand is taken as the issue. If it is unquoted it could also expand to
  // flags, which is ruled out only when the command has flags of its own.
  const issue = action === 'edit' && positions.length === 1 ? open.pop() : undefined;
  const spelledOut = flags.some(({ name }) => name !== 'repo');
  const wildcard = Math.max(
    found.wildcard,
    open.at(-1) ?? -1,
    spreads.findLast((at) => !spelledOut || at !== issue) ?? -1,
  );
  if (action === 'create' && operands.length > 0 && wildcard < 0) return null;
  return { action, flags, operands, hasUnknown, wildcard, last: end - 1 };
}
