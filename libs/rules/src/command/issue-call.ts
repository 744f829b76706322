import type { IssueCall, NamesChange, Setting } from '../issue';
import { parseCsv } from './csv';
import { readFile } from './files';
import { LIST_FIELDS, parseInvocation, type Flag, type Invocation } from './flags';
import { spend, valueOf, type Argument, type Dialect, type Shell } from './shell';
import { HOLE, isKnown } from './unknown-text';

/** What `correctCommand` needs to know about a call. */
export interface Site extends Invocation {
  words: Argument[];
  dialect: Dialect;
  inPlace: boolean;
  /** The folder in which the whole command starts. */
  start: string;
}

const setting = (text: string): Setting<string> => ({ value: isKnown(text) ? text : undefined });
const ISSUE_URL = /^https?:\/\/([^/]+\/[^/]+\/[^/]+)\/(?:issues|pull)\/([\d\0]+)/;
const LIST = /label|assignee|project|sub-issue|block/;

function repositoryName(text: string): string {
  const path = text
    .replace(/^\w+:\/\//, '')
    .replace(/^git@([^:/]+):?\/?/, '$1/')
    .replace(/(?:\.git)?\/?$/, '');
  return path.replace(/^(?:www\.)?github\.com\/(?=.*\/)/i, '');
}

function namesChange({ flags, wildcard }: Invocation, noun: string): NamesChange | undefined {
  const used = flags.filter(({ name }) => name.endsWith(noun));
  if (used.length === 0 && wildcard < 0) return undefined;
  const members = (removing: boolean): string[] =>
    used
      .filter(({ name }) => name.startsWith('remove-') === removing)
      .flatMap(({ value }) => parseCsv(value) ?? [])
      .filter(isKnown);
  return {
    add: members(false),
    remove: members(true),
    exact: wildcard < 0 && used.every(({ value }) => isKnown(value)),
  };
}

function isRefused({ action, flags, operands, wildcard }: Invocation): boolean {
  const has = (wanted: string): boolean => flags.some(({ name }) => name === wanted);
  const hasBody = has('body') || has('body-file');
  if (flags.some(({ name, value }) => LIST.test(name) && isKnown(value) && !parseCsv(value))) return true;
  if (action === 'create') {
    // `--web` only opens a page: the person files the issue there.
    if (has('web') || (has('template') && hasBody)) return true;
    return wildcard < 0 && !['editor', 'template', 'recover'].some(has) && !(has('title') && hasBody);
  }
  if (
    (has('body') && has('body-file')) ||
    ['milestone', 'type', 'parent'].some((name) => has(name) && has(`remove-${name}`))
  )
    return true;
  if (wildcard >= 0) return false;
  const isIssue = (text: string): boolean => !isKnown(text) || /^#?\d+$/.test(text) || ISSUE_URL.test(text);
  return operands.length === 0 || !operands.every(isIssue) || flags.every(({ name }) => name === 'repo');
}

/** What these arguments of gh do to an issue, if anything. */
export function readIssueCall(shell: Shell, words: Argument[]): IssueCall | null {
  const invocation = parseInvocation(words);
  if (!invocation || isRefused(invocation)) return null;
  const { action, flags, operands, wildcard } = invocation;
  const last = (wanted: string): Flag | undefined => flags.findLast(({ name }) => name === wanted);
  const interactive = ['editor', 'template', 'recover'].some(last);
  const text = (name: string): string | undefined => {
    const flag = last(name);
    const overridable = wildcard >= (flag?.from ?? 0) || (interactive && name !== 'repo' && (!flag || last('editor')));
    return overridable ? `${flag?.value ?? ''}${HOLE}` : flag?.value;
  };

  const file = last('body-file');
  const content = file?.value ? readFile(shell, file.value) : text('body');
  if (content === null) return null;
  const mayBeOverridden = interactive || wildcard >= (file?.from ?? (action === 'create' ? 0 : Infinity));
  const body = mayBeOverridden ? `${content ?? ''}${HOLE}` : content;
  const title = text('title');
  spend(shell, body);

  const site: Site = { ...invocation, words, dialect: shell.dialect, inPlace: shell.inPlace, start: shell.context.cwd };
  const call: IssueCall = {
    action,
    cwd: setting(shell.state.cwd).value,
    numbers: (action === 'edit' ? operands : []).map((operand) => {
      const digits = ISSUE_URL.exec(operand)?.[2] ?? operand.replace(/^#/, '');
      return /^\d+$/.test(digits) ? Number(digits) : undefined;
    }),
    site,
  };
  const { exported, variables } = shell.state;
  const inherited = exported.has('GH_REPO') && variables.has('GH_REPO') ? valueOf(shell, 'GH_REPO') : '';
  const repository =
    operands.map((operand) => ISSUE_URL.exec(operand)?.[1]).find(Boolean) ?? (text('repo') || inherited);
  if (repository) call.repository = setting(repositoryName(repository));
  if (title !== undefined) call.title = setting(title);
  if (body !== undefined) call.body = setting(body);
  for (const [field, noun] of LIST_FIELDS) {
    const change = namesChange(invocation, noun);
    if (interactive) call[field] = { add: change?.add ?? [], remove: [], exact: false };
    else if (change) call[field] = change;
  }
  for (const field of ['milestone', 'type', 'parent'] as const) {
    const value = last(`remove-${field}`) ? '' : text(field);
    if (value !== undefined) call[field] = value === '' ? { value: null } : setting(value);
  }
  return call;
}
