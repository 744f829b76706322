import { matching, onlyName } from '../glob';
import { quote, quoteAll } from '../quote';
import type { Choice, Conditions, DraftSource, Field, RuleSet } from '../rule-set';
import { matchesAnswer } from '../templates/find-answer';
import { keyOf } from '../templates/find-sections';
import { nearest } from './nearest';
import { isChooserConfig, parseTemplate } from './read-template';

export type NameKind = 'label' | 'milestone' | 'issue type' | 'assignee';

export interface NameSource {
  templates: DraftSource['templates'];
  /** All that the repository has of one kind, or why that is not known. Asked once, and only if a rule names one. */
  list: (kind: NameKind) => Promise<string[] | { problem: string }>;
}

export interface NameReport {
  /** A sentence for each name that does not exist, and for what could not be checked. */
  problems: string[];
  /** The kinds of name that were looked up, in the plural. */
  checked: string[];
  /** Whether a rule names an author, who can be anyone on GitHub and is not looked up. */
  namesAuthors: boolean;
}

const MAX_LISTED = 10;

const namesOf = (choice: Choice = false): string[] => (typeof choice === 'boolean' ? [] : [choice].flat());

const NAMED: Record<NameKind, (conditions: Conditions) => string[]> = {
  label: ({ labels = {} }) => Object.values(labels).flatMap(namesOf),
  milestone: ({ milestone }) => namesOf(milestone),
  'issue type': ({ type }) => namesOf(type),
  assignee: ({ assignee }) => namesOf(assignee).map((login) => login.replace(/^@/, '')),
};

const withAlternatives = (conditions: Conditions): Conditions[] => [
  conditions,
  ...(conditions.anyOf ?? []).flatMap(withAlternatives),
];

/** For a glob such as `tpye:*`, each name is cut to the length of its fixed start. */
function meantBy(glob: string, names: string[]): string | undefined {
  const [, start, rest] = /^([^*?]{4,})([*?].*)/.exec(glob) ?? [];
  if (!start)
    return nearest(glob, names) ?? names.find((name) => glob.length > 2 && matching([`*${glob}*`], [name])[0]);
  const cuts = names.flatMap((name) => [0, 1, -1].map((more) => name.slice(0, start.length + more) + rest));
  return nearest(glob, cuts);
}

function hint(glob: string, names: string[]): string {
  const meant = meantBy(glob, names);
  if (meant) return `Did you mean ${quote(meant)}?`;
  return names.length > 0 && names.length <= MAX_LISTED ? `Choose from ${quoteAll(names)}.` : 'Correct it, or add it.';
}

function missingName(kind: NameKind, glob: string, names: string[]): string[] {
  if (matching([glob], names).length > 0) return [];
  const lacks = kind === 'assignee' ? 'who cannot be assigned in the repository' : 'which the repository does not have';
  const what = onlyName([glob]) ? `the ${kind} ${quote(glob)}, ${lacks}` : `${quote(glob)}, which matches no ${kind}`;
  return [`names ${what}. ${hint(glob, names)}`];
}

/** Undefined where any text is an answer. */
const optionsOf = ({ dropdown, boxes, optionalBoxes = [] }: Field): string[] | undefined =>
  dropdown?.options ?? (boxes && [...boxes, ...optionalBoxes]);

function missingField(label: string, wanted: Choice, fields: Field[]): string[] {
  const options = fields.filter((field) => keyOf(field.label) === keyOf(label)).map(optionsOf);
  if (options.length === 0) {
    const labels = [...new Set(fields.map((field) => field.label))];
    return [`names the field ${quote(label)}, which no issue template has. ${hint(label, labels)}`];
  }
  if (options.includes(undefined)) return [];
  const offered = [...new Set(options.flatMap((each) => each ?? []))];
  return namesOf(wanted)
    .filter((answer) => !matchesAnswer([answer], offered))
    .map(
      (answer) => `names the answer ${quote(answer)}, which ${quote(label)} does not offer. ${hint(answer, offered)}`,
    );
}

/** Finds what the rules name that does not exist. Such a rule compiles, but never applies or can never be met. */
export async function checkNames({ rules }: RuleSet, { templates, list }: NameSource): Promise<NameReport> {
  const places = rules.flatMap(({ id, when = {}, unless = {}, require }) =>
    [when, unless, require].flatMap(withAlternatives).map((conditions) => ({ id, conditions })),
  );
  const inRules = (find: (conditions: Conditions) => string[]): string[] =>
    places.flatMap(({ id, conditions }) => find(conditions).map((problem) => `The rule ${quote(id)} ${problem}`));
  const problems: string[] = [];
  const checked: string[] = [];

  for (const kind of Object.keys(NAMED) as NameKind[]) {
    if (inRules(NAMED[kind]).length === 0) continue;
    const names = await list(kind);
    if ('problem' in names) {
      problems.push(`The ${kind}s that the rules name were not checked. ${names.problem}`);
      continue;
    }
    checked.push(`${kind}s`);
    problems.push(
      ...inRules((conditions) => NAMED[kind](conditions).flatMap((glob) => missingName(kind, glob, names))),
    );
  }

  if (places.some(({ conditions }) => conditions.field)) {
    const parsed = templates
      .filter(({ name }) => !isChooserConfig(name))
      .map(({ name, text }) => ({ name, ...parseTemplate(name, text) }));
    const fields = parsed.flatMap((template) => ('fields' in template ? template.fields : []));
    const missing = inRules(({ field = {} }) =>
      Object.entries(field).flatMap(([label, wanted]) => missingField(label, wanted, fields)),
    );
    // What seems to be missing may be in a template that cannot be read.
    const unread = parsed.flatMap((template) =>
      'problem' in template ? `The fields of ${quote(template.name)} were not checked: ${template.problem}` : [],
    );
    checked.push('form fields');
    problems.push(...missing, ...(missing.length > 0 ? unread : []));
  }
  return {
    problems: [...new Set(problems)],
    checked,
    namesAuthors: places.some(({ conditions }) => conditions.author),
  };
}
