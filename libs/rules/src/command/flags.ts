import { HOLE, isKnown, type Argument } from './shell';

/** One use of a flag, under its long name, in the words `from` to `to`. */
export interface Flag {
  name: string;
  value: string;
  from: number;
  to: number;
}

export interface Invocation {
  action: 'create' | 'edit';
  flags: Flag[];
  operands: string[];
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

/** Parses gh's arguments. Null if they are not an `issue create` or `issue edit` that gh would accept. */
export function parseInvocation(words: Argument[]): Invocation | null {
  const flags: Flag[] = [];
  const positions: number[] = [];
  const spreads: number[] = [];
  let wildcard = -1;
  let end = words.length;
  for (let at = 0; at < words.length; at++) {
    const from = at;
    const text = words[at]?.text ?? '';
    if (at > end || !/^-./s.test(text)) positions.push(at);
    else if (text === '--') end = at;
    else {
      const long = text.startsWith('--');
      const equals = text.includes('=') ? text.indexOf('=') : text.length;
      const spelled = long ? text.slice(2, equals) : text.charAt(1);
      const name = long ? spelled : (SHORT[spelled] ?? '');
      const rest = text.slice(long ? equals : 2);
      if (!isKnown(spelled)) wildcard = at;
      else {
        const value = rest !== '' ? rest.replace(/^=/, '') : SWITCH.test(name) ? 'true' : words[++at]?.text;
        if (value === undefined) return null;
        if (!SWITCH.test(name) || !/^(?:false|f|0)$/i.test(value)) flags.push({ name, value, from, to: at });
      }
    }
    if (at < end && words[at]?.spread) spreads.push(at);
  }
  const textAt = (at: number): string => words[at]?.text ?? '';
  const [noun, verb] = positions.splice(0, 2).map(textAt);
  const action = verb === 'create' || verb === 'new' ? 'create' : verb === 'edit' ? verb : undefined;
  if (noun !== 'issue' || !action) return null;
  if (flags.some(({ name }) => name === 'help' || !(SHARED.test(name) || OWN[action].test(name)))) return null;

  const open = positions.filter((at) => at < end && textAt(at).startsWith(HOLE));
  const operands = positions.filter((at) => !open.includes(at)).map(textAt);
  if (action === 'edit' && open.length > 0) operands.push(HOLE);
  // An edit needs an issue, so a lone unknown operand is taken as the issue. If it is unquoted it could also expand to
  // flags, which is ruled out only when the command has flags of its own.
  const issue = action === 'edit' && positions.length === 1 ? open.pop() : undefined;
  const spelledOut = flags.some(({ name }) => name !== 'repo');
  wildcard = Math.max(wildcard, open.at(-1) ?? -1, spreads.findLast((at) => !spelledOut || at !== issue) ?? -1);
  if (action === 'create' && operands.length > 0 && wildcard < 0) return null;
  return { action, flags, operands, wildcard, last: end - 1 };
}
