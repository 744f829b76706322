import type { Fix, IssueCall } from '../issue';
import { formatCsv, parseCsv } from './csv';
import { type Flag, LIST_FIELDS } from './flags';
import type { Site } from './issue-call';
import { isKnown } from './unknown-text';

/** The words that replace some of the flags, and those that go at the end. */
interface Plan {
  replaced: Map<Flag, string | null>;
  added: string[];
}

const bashQuote = (word: string): string =>
  /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
/** A bare word with a comma, a dot or a leading digit may be rewritten, and a curly quote ends a string too. */
const powerShellQuote = (word: string): string =>
  /^(?:--)?[a-z][\w-]*$/i.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;
/** Windows PowerShell drops an empty argument, and garbles a double quote or a last backslash. */
const survivesPowerShell = (word: string | null): boolean => word === null || !/^$|"|\\$/.test(word);
const includes = (names: string[], name: string): boolean =>
  names.some((other) => other.toLowerCase() === name.toLowerCase());

function planFixes({ action, flags, wildcard }: Site, fixes: Fix[]): Plan {
  const plan: Plan = { replaced: new Map(), added: [] };
  const named = (wanted: string): Flag[] => flags.filter(({ name }) => name === wanted);
  const membersOf = (flag: Flag): string[] =>
    parseCsv(plan.replaced.has(flag) ? (plan.replaced.get(flag) ?? '') : flag.value) ?? [];
  for (const [field, noun] of LIST_FIELDS) {
    const wanted = (key: 'add' | 'remove'): string[] => [
      ...new Set(fixes.flatMap((fix) => (fix.field === field && !('set' in fix) ? (fix[key] ?? []) : []))),
    ];
    const [adding, removing] = [action === 'edit' ? `add-${noun}` : noun, `remove-${noun}`];
    for (const [name, opposite, names] of [
      [adding, removing, wanted('add')],
      [removing, adding, wanted('remove')],
    ] as const) {
      for (const flag of named(opposite)) {
        const members = membersOf(flag);
        const kept = members.filter((member) => !includes(names, member));
        if (kept.length < members.length) plan.replaced.set(flag, formatCsv(kept) || null);
      }
      const present = named(name).flatMap((flag) => {
        const members = membersOf(flag);
        // gh takes the space in "bug, ui" for part of a name, and then finds no such label.
        if (!members.some((member) => member !== member.trim() && includes(names, member.trim()))) return members;
        const trimmed = members.map((member) => member.trim());
        plan.replaced.set(flag, formatCsv(trimmed));
        return trimmed;
      });
      const missing = names.filter((member) => !includes(present, member));
      if (missing.length > 0 && (action === 'edit' || name === adding))
        plan.added.push(`--${name}`, formatCsv(missing));
    }
  }
  for (const [field, value] of new Map(fixes.flatMap((fix) => ('set' in fix ? [[fix.field, fix.set] as const] : [])))) {
    for (const flag of named(`remove-${field}`)) plan.replaced.set(flag, null);
    const flag = named(field).at(-1);
    if (flag && flag.from > wildcard) plan.replaced.set(flag, value);
    else plan.added.push(`--${field}`, value);
  }
  return plan;
}

function inPlace(command: string, { words, last, dialect }: Site, { replaced, added }: Plan): string | null {
  if (dialect === 'powershell' && ![...added, ...replaced.values()].every(survivesPowerShell)) return null;
  const quote = dialect === 'bash' ? bashQuote : powerShellQuote;
  const anchor = words[last]?.origin;
  if (!anchor || words[last + 1]?.origin === anchor) return null;
  const edits = [{ pos: anchor.end, end: anchor.end, text: added.map((word) => ` ${quote(word)}`).join('') }];
  for (const [{ name, from, to, bundled }, value] of replaced) {
    const [first, final] = [words[from]?.origin, words[to]?.origin];
    if (!first?.alone || !final?.alone || (bundled && (value === null || from === to))) return null;
    if (value !== null) edits.push({ ...final, text: (from === to ? `--${name}=` : '') + quote(value) });
    else {
      for (const { pos, end } of new Set([first, final])) {
        const spaced = command[pos - 1] === ' ';
        edits.push({ pos: spaced ? pos - 1 : pos, end, text: '' });
      }
    }
  }
  return edits
    .sort((a, b) => b.pos - a.pos)
    .reduce((text, edit) => text.slice(0, edit.pos) + edit.text + text.slice(edit.end), command);
}

function standalone(
  call: IssueCall,
  { action, flags, operands, hasUnknown, wildcard, start, dialect }: Site,
  { replaced, added }: Plan,
): string | null {
  const { body, repository, cwd } = call;
  if (
    dialect !== 'bash' ||
    hasUnknown ||
    wildcard >= 0 ||
    cwd === undefined ||
    [body, repository].some((setting) => setting && setting.value === undefined)
  )
    return null;
  const kept = flags.flatMap((flag) => {
    const value = replaced.has(flag) ? replaced.get(flag) : flag.value;
    if (typeof value !== 'string' || /^(?:body|body-file|repo)$/.test(flag.name)) return [];
    return /^remove-(?:milestone|parent|type)$/.test(flag.name) ? [`--${flag.name}`] : [`--${flag.name}`, value];
  });
  const words = ['gh', 'issue', action, ...operands, ...kept, ...added];
  if (repository?.value) words.push('--repo', repository.value);
  if (body?.value !== undefined) words.push('--body', body.value);
  return words.every(isKnown)
    ? (cwd === start ? '' : `cd ${bashQuote(cwd)} && `) + words.map(bashQuote).join(' ')
    : null;
}

/** The command with the fixes applied to one of its calls, or null if that call's words are not written out in the command. */
export function correctInPlace(command: string, call: IssueCall, fixes: Fix[]): string | null {
  const site = call.site as Site;
  const plan = planFixes(site, fixes);
  const known = [...plan.added, ...plan.replaced.values()].every((value) => isKnown(value ?? ''));
  return known && site.inPlace ? inPlace(command, site, plan) : null;
}

/** The command corrected in place, or else that call alone as a command of its own, or null if some of it is unknown. */
export function correctCommand(command: string, call: IssueCall, fixes: Fix[]): string | null {
  const site = call.site as Site;
  return correctInPlace(command, call, fixes) ?? standalone(call, site, planFixes(site, fixes));
}
