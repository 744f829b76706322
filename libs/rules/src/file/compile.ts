import { z } from 'zod';
import { quote } from '../quote';
import type { Compiled, Conditions, Mistake, ReadTemplate, Rule, Template } from '../rule-set';
import { isForm } from '../templates/find-sections';
import { nearest } from './nearest';
import { isTemplateName, parseTemplate } from './read-template';
import { readYaml, type Yaml } from './read-yaml';
import { fileSchema, keysAt, type WrittenConditions } from './schema';

const FOLDER = '.github/ISSUE_TEMPLATE';
const CLAUSES = ['when', 'unless', 'require'] as const;
const MAX_MISTAKES = 100;
const MAX_DEPTH = 5;

// Ids and template names are read leniently, so that their mistakes are reported together with all others.
const clause = z
  .object({ template: z.string().trim().optional().catch(undefined), anyOf: z.array(z.unknown()).catch([]) })
  .catch({ anyOf: [] });
const outline = z.looseObject({ id: z.string().optional().catch(undefined) });
const outlines = z.object({ rules: z.array(outline.catch({})) }).catch({ rules: [] });

interface Place {
  path: PropertyKey[];
  /** The number of `anyOf` lists around it. */
  depth: number;
  template?: string;
}

/** A set of conditions and those inside it. An alias can put a list inside itself, so there may be no end. */
function* placesIn(conditions: unknown, path: PropertyKey[], depth = 0): Generator<Place> {
  const { template, anyOf } = clause.parse(conditions);
  yield { path, depth, template };
  for (const [at, alternative] of anyOf.entries()) yield* placesIn(alternative, [...path, 'anyOf', at], depth + 1);
}

function errorMessage(issue: z.core.$ZodIssue, { mistakeAt }: Yaml): Mistake[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') {
    const keys = keysAt(path);
    return issue.keys.slice(0, MAX_MISTAKES).map((key) => {
      const meant = nearest(key, keys);
      const hint = meant ? `Did you mean "${meant}"?` : `The keys here are ${keys.join(', ')}.`;
      return mistakeAt([...path, key], `Unknown key ${quote(key)}. ${hint}`);
    });
  }
  const key = path.findLast((step) => typeof step === 'string');
  const subject = key === undefined ? 'The file' : typeof path.at(-1) === 'number' ? `Each of "${key}"` : `"${key}"`;
  return [mistakeAt(path, `${subject} ${issue.input === undefined ? 'is missing. It ' : ''}must be ${message}.`)];
}

/** The template, or why it cannot be used. */
function loadTemplate(name: string, read: ReadTemplate): Template | string {
  if (!isTemplateName(name)) return `${quote(name)} must be only the name of a .yml, .yaml or .md file in ${FOLDER}.`;
  const text = read(name);
  if (text === null) return `There is no template ${quote(name)} in ${FOLDER}. Add it, or correct the name.`;
  const parsed = parseTemplate(name, text);
  return 'problem' in parsed ? `Fix ${FOLDER}/${name}: ${parsed.problem}` : { name, fields: parsed.fields };
}

/** A form that cannot be read is left out: `field` works without it, and `doctor` names it. */
const loadForms = (names: string[], read: ReadTemplate): Template[] =>
  names
    .filter(isForm)
    .map((name) => loadTemplate(name, read))
    .filter((form) => typeof form !== 'string');

function refuse(mistakes: Mistake[]): Compiled {
  return { mistakes: mistakes.sort((a, b) => a.line - b.line || a.column - b.column).slice(0, MAX_MISTAKES) };
}

export function compile(text: string, read: ReadTemplate, templateNames: string[]): Compiled {
  const yaml = readYaml(text, { numbersAsTextUnder: 'field' });
  if ('mistakes' in yaml) return refuse(yaml.mistakes);
  const mistakes = [...yaml.duplicateKeys];
  const report = (path: PropertyKey[], message: string): number => mistakes.push(yaml.mistakeAt(path, message));

  const ids = new Set<string>();
  const templates = new Map<string, Template | string>();
  for (const [index, rule] of outlines.parse(yaml.value).rules.entries()) {
    if (rule.id && ids.has(rule.id))
      report(['rules', index, 'id'], `Another rule has the id ${quote(rule.id)}. Rename one of them.`);
    if (rule.id) ids.add(rule.id);
    for (const key of CLAUSES) {
      for (const { path, depth, template: name } of placesIn(rule[key], ['rules', index, key])) {
        if (depth > MAX_DEPTH) {
          report(path, `"anyOf" is nested more than ${MAX_DEPTH} deep. Flatten it, or split the rule.`);
          return refuse(mistakes);
        }
        if (!name) continue;
        const template = templates.get(name) ?? loadTemplate(name, read);
        templates.set(name, template);
        if (typeof template === 'string') report([...path, 'template'], template);
      }
    }
  }
  const file = fileSchema.safeParse(yaml.value ?? { rules: [] }, { reportInput: true });
  for (const issue of file.error?.issues.slice(0, MAX_MISTAKES) ?? []) mistakes.push(...errorMessage(issue, yaml));
  if (!file.success || mistakes.length > 0) return refuse(mistakes);

  let namesField = false;
  const resolve = ({ template: name, anyOf, ...others }: WrittenConditions): Conditions => {
    if (others.field) namesField = true;
    const template = name && templates.get(name);
    return {
      ...others,
      ...(typeof template === 'object' && { template }),
      ...(anyOf && { anyOf: anyOf.map(resolve) }),
    };
  };
  const rules = (file.data.rules ?? []).map(({ when, unless, require: required, ...rule }): Rule => ({
    ...rule,
    ...(when && { when: resolve(when) }),
    ...(unless && { unless: resolve(unless) }),
    require: resolve(required),
  }));
  return { rules: { version: 1, rules, ...(namesField ? { forms: loadForms(templateNames, read) } : {}) } };
}
