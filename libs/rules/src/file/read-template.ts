import { z } from 'zod';
import type { Field } from '../rule-set';
import { answerIn, asTyped, BOLD_LEVEL, readLines } from '../templates/markdown';
import { MAX_CHARACTERS, readYaml } from './read-yaml';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform((value) => String(value).trim());
const flag = z.boolean().catch(false);

const labelsSchema = z
  .object({ labels: z.union([z.array(scalar), scalar.transform((list) => list.split(','))]) })
  .transform(({ labels }) => labels.map((label) => label.trim()).filter(Boolean))
  .catch([]);

const preset = scalar.optional().catch(undefined);
const namesSchema = z.object({ type: preset, title: preset }).catch({});

const presetsOf = (header: unknown): Presets => ({ labels: labelsSchema.parse(header), ...namesSchema.parse(header) });

const option = z.union([
  scalar.transform((label) => ({ label, required: false })),
  z.object({ label: scalar, required: flag }),
]);
const element = z.object({
  type: z.string(),
  attributes: z.object({
    label: scalar.nullish(),
    value: scalar.nullish(),
    render: scalar.nullish(),
    multiple: flag,
    options: z.array(option).default([]),
  }),
  validations: z.object({ required: flag }).nullish(),
});
const formSchema = z.object({ body: z.array(element) });

const OPTIONAL = /\b(?:optional|if (?:any|applicable|relevant|available))\b|省略可|任意|可选|選填|선택/i;

const STARTS_OPTIONAL = new RegExp(`^\\P{L}{0,20}(?:${OPTIONAL.source})`, 'iu');

/** What GitHub puts on an issue made from the template. */
export interface Presets {
  labels: string[];
  type?: string;
  title?: string;
}

export type ParsedTemplate = ({ fields: Field[] } & Presets) | { problem: string };

/** GitHub never submits a placeholder, and an input's default is an answer. A text area's default is an outline to fill in. */
function promptsOf({ type, attributes: { value, render } }: z.infer<typeof element>): string[] {
  if (type !== 'textarea' || !value) return [];
  const lines = readLines(value);
  const readings = [lines, lines.map(asTyped), ...(render ? [readLines(`~~~~\n${value}`)] : [])];
  return [...new Set(readings.map(answerIn))].filter(Boolean);
}

function toField(item: z.infer<typeof element>): Field[] {
  const { type, attributes, validations } = item;
  const { label, options, multiple } = attributes;
  if (type === 'markdown' || !label) return [];
  const field: Field = { label, required: validations?.required ?? false, prompts: promptsOf(item) };
  if (type === 'dropdown') field.dropdown = { options: options.map((each) => each.label), multiple };
  if (type === 'checkboxes') {
    field.boxes = options.filter((each) => each.required).map((each) => each.label);
    field.optionalBoxes = options.filter((each) => !each.required).map((each) => each.label);
  }
  return [field];
}

function parseForm(text: string): ParsedTemplate {
  const yaml = readYaml(text, { numbersAsTextUnder: 'options' });
  if ('mistakes' in yaml) return { problem: `line ${yaml.mistakes[0]?.line}: ${yaml.mistakes[0]?.message}` };
  const form = formSchema.safeParse(yaml.value);
  if (form.success) return { fields: form.data.body.flatMap(toField), ...presetsOf(yaml.value) };
  const { line } = yaml.mistakeAt(form.error.issues[0]?.path ?? [], '');
  return { problem: `line ${line}: A form needs a "body" list, each item with a "type" and "attributes".` };
}

/** Markdown cannot mark a section as required, so each one is, unless it says otherwise or only groups others. */
function parseMarkdown(text: string): ParsedTemplate {
  const source = text.replace(/\r\n?/g, '\n').trimStart();
  const [front = '', header = ''] = /^--- *\n(.*?\n)?--- *(?:\n|$)/s.exec(source) ?? [];
  const lines = readLines(source.slice(front.length));
  const all = lines.flatMap(({ heading }, at) => (heading ? [{ ...heading, at }] : []));
  // Among real headings, a bold line is an instruction.
  const real = all.filter(({ level }) => level < BOLD_LEVEL);
  const headings = real.length > 0 ? real : all;

  /** The level of the optional section that is being read. Those under it are optional too. */
  let optionalLevel = Infinity;
  const fields = headings.map(({ title, level, at }, index): Field => {
    const next = headings[index + 1];
    const section = lines.slice(at + 1, next?.at);
    const prompt = answerIn(section);
    const guidance = section.map(({ raw }) => raw.trim()).join(' ');
    const saysOptional = OPTIONAL.test(lines[at]?.raw ?? '') || STARTS_OPTIONAL.test(guidance);
    if (level <= optionalLevel) optionalLevel = saysOptional ? level : Infinity;
    const required = (next?.level ?? 0) <= level && level < optionalLevel;
    return { label: title, required, prompts: prompt ? [prompt] : [] };
  });
  const yaml = readYaml(header);
  return { fields, ...presetsOf('value' in yaml ? yaml.value : null) };
}

export const isTemplateName = (name: string): boolean => /^[^/\\\p{Cc}]+\.(?:ya?ml|md)$/iu.test(name);

/** This file sets up GitHub's list of templates, and is not one itself. */
export const isChooserConfig = (name: string): boolean => /^config\.ya?ml$/i.test(name);

/** Reads a GitHub issue form or a Markdown template. */
export function parseTemplate(name: string, text: string): ParsedTemplate {
  if (text.length > MAX_CHARACTERS) return { problem: `It has over ${MAX_CHARACTERS} characters. Shorten it.` };
  return /\.md$/i.test(name) ? parseMarkdown(text) : parseForm(text);
}
