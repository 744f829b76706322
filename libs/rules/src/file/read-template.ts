import { z } from 'zod';
import type { Field } from '../rule-set';
import { answerIn, BOLD_LEVEL, readLines } from '../templates/markdown';
import { MAX_CHARACTERS, readYaml } from './read-yaml';

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform((value) => String(value).trim());
const flag = z.boolean().catch(false);

const labelsSchema = z
  .object({ labels: z.union([z.array(scalar), scalar.transform((list) => list.split(','))]) })
  .transform(({ labels }) => labels.map((label) => label.trim()).filter(Boolean))
  .catch([]);

const typeSchema = z.object({ type: scalar.optional() }).catch({});

const presetsOf = (header: unknown): Presets => ({ labels: labelsSchema.parse(header), ...typeSchema.parse(header) });

const option = z.union([
  scalar.transform((label) => ({ label, required: false })),
  z.object({ label: scalar, required: flag }),
]);
const element = z.object({
  type: z.string(),
  attributes: z.object({
    label: scalar.nullish(),
    placeholder: scalar.nullish(),
    value: scalar.nullish(),
    multiple: flag,
    options: z.array(option).default([]),
  }),
  validations: z.object({ required: flag }).nullish(),
});
const formSchema = z.object({ body: z.array(element) });

const OPTIONAL = /\b(?:optional|if (?:any|applicable|relevant|available))\b|省略可|任意|可选|選填|선택/i;

/** What GitHub puts on an issue made from the template. */
export interface Presets {
  labels: string[];
  type?: string;
}

export type ParsedTemplate = ({ fields: Field[] } & Presets) | { problem: string };

function toField({ type, attributes, validations }: z.infer<typeof element>): Field[] {
  const { label, placeholder, value, options, multiple } = attributes;
  if (type === 'markdown' || !label) return [];
  const prompts = [placeholder, value].map((text) => answerIn(readLines(text ?? ''))).filter(Boolean);
  const field: Field = { label, required: validations?.required ?? false, prompts };
  if (type === 'dropdown') field.dropdown = { options: options.map((each) => each.label), multiple };
  if (type === 'checkboxes') field.boxes = options.filter((each) => each.required).map((each) => each.label);
  return [field];
}

function parseForm(text: string): ParsedTemplate {
  const yaml = readYaml(text);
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

  const fields = headings.map(({ title, level, at }, index): Field => {
    const next = headings[index + 1];
    const prompt = answerIn(lines.slice(at + 1, next?.at));
    const required = (next?.level ?? 0) <= level && !OPTIONAL.test(title);
    return { label: title, required, prompts: prompt ? [prompt] : [] };
  });
  const yaml = readYaml(header);
  return { fields, ...presetsOf('value' in yaml ? yaml.value : null) };
}

export const isTemplateName = (name: string): boolean => /^[^/\\\p{Cc}]+\.(?:ya?ml|md)$/iu.test(name);

/** Reads a GitHub issue form or a Markdown template. */
export function parseTemplate(name: string, text: string): ParsedTemplate {
  if (text.length > MAX_CHARACTERS) return { problem: `It has over ${MAX_CHARACTERS} characters. Shorten it.` };
  return /\.md$/i.test(name) ? parseMarkdown(text) : parseForm(text);
}
