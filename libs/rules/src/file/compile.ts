import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { quote } from '../quote';
import type { Compiled, Conditions, Mistake, ReadTemplate, Rule, Template } from '../rule-set';
import { isTemplateName, parseTemplate } from './read-template';
import { readYaml, type Yaml } from './read-yaml';
import { fileSchema, keysAt } from './schema';

const FOLDER = '.github/ISSUE_TEMPLATE';
const CLAUSES = ['when', 'unless', 'require'] as const;
const MAX_MISTAKES = 100;

// Ids and template names are read leniently, so that their mistakes are reported together with all others.
const clause = z
  .object({ template: z.string().trim().min(1) })
  .optional()
  .catch(undefined);
const outline = z.object({ id: z.string().optional().catch(undefined), when: clause, unless: clause, require: clause });
const outlines = z.object({ rules: z.array(outline.catch({})) }).catch({ rules: [] });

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

function refuse(mistakes: Mistake[]): Compiled {
  return { mistakes: mistakes.sort((a, b) => a.line - b.line || a.column - b.column).slice(0, MAX_MISTAKES) };
}

export function compile(text: string, read: ReadTemplate): Compiled {
  const yaml = readYaml(text);
  if ('mistakes' in yaml) return refuse(yaml.mistakes);
  const file = fileSchema.safeParse(yaml.value ?? { rules: [] }, { reportInput: true });
  const issues = file.error?.issues.slice(0, MAX_MISTAKES) ?? [];
  const mistakes = [...yaml.duplicateKeys, ...issues.flatMap((issue) => errorMessage(issue, yaml))];

  const ids = new Set<string>();
  const templates = new Map<string, Template | string>();
  for (const [index, rule] of outlines.parse(yaml.value).rules.entries()) {
    const report = (path: string[], message: string): number =>
      mistakes.push(yaml.mistakeAt(['rules', index, ...path], message));
    if (rule.id && ids.has(rule.id)) report(['id'], `Another rule has the id ${quote(rule.id)}. Rename one of them.`);
    if (rule.id) ids.add(rule.id);
    for (const key of CLAUSES) {
      const name = rule[key]?.template;
      if (name === undefined) continue;
      const template = templates.get(name) ?? loadTemplate(name, read);
      templates.set(name, template);
      if (typeof template === 'string') report([key, 'template'], template);
    }
  }
  if (!file.success || mistakes.length > 0) return refuse(mistakes);

  const resolve = ({ template: name, ...others }: Omit<Conditions, 'template'> & { template?: string }): Conditions => {
    const template = name && templates.get(name);
    return typeof template === 'object' ? { ...others, template } : others;
  };
  const rules = (file.data.rules ?? []).map(({ when, unless, require: required, ...rule }): Rule => ({
    ...rule,
    ...(when && { when: resolve(when) }),
    ...(unless && { unless: resolve(unless) }),
    require: resolve(required),
  }));
  return { rules: { version: 1, rules } };
}

/** The key that a misspelt one was probably meant to be. */
function nearest(written: string, keys: string[]): string | undefined {
  const word = written.slice(0, 40).toLowerCase();
  return keys
    .map((key) => ({ key, edits: distance(word, key.toLowerCase()) }))
    .filter(({ key, edits }) => edits <= Math.max(2, key.length / 2))
    .sort((a, b) => a.edits - b.edits)[0]?.key;
}
