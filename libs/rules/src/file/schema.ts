import { z } from 'zod';
import { toRegExp } from '../matcher';
import type { Conditions } from '../rule-set';
import { toUtc } from '../time';

/** Each `error` here completes the sentence "<key> must be …". */
const text = (error: string): z.ZodString => z.string({ error }).trim().min(1, { error });

const NAMES = 'a name or a list of names, such as [bug, "type:*"], with quotes around any number';
const names = z.union([text(NAMES), z.array(text(NAMES)).min(1, { error: NAMES })], { error: NAMES });
const choice = z.union([z.boolean(), names], { error: `true, false, ${NAMES}` });
const length = z.int({ error: 'a whole number' }).min(0, { error: '0 or more' });

const pattern = z.string({ error: 'a regular expression in quotes' }).superRefine((source, context) => {
  try {
    toRegExp(source);
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1);
    context.addIssue(`a valid regular expression (${cause}); put \\ before a special character that is meant as text`);
  }
});

/** A mapping that would check nothing if it were empty. */
function someOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const error = `a mapping with at least one of ${Object.keys(shape).join(', ')}`;
  return z
    .strictObject(shape, { error })
    .refine((value) => Object.keys(value).length > 0, { error, when: ({ issues }) => issues.length === 0 })
    .meta({ minProperties: 1 });
}

const limits = someOf({
  pattern: pattern.optional().describe('A JavaScript regular expression. Start it with (?i) for any letter case.'),
  notPattern: pattern
    .min(1, { error: 'a regular expression, since an empty one matches every text' })
    .optional()
    .describe('A regular expression that must not match.'),
  minLength: length.optional().describe('The fewest characters.'),
  maxLength: length.optional().describe('The most characters.'),
}).refine(({ minLength = 0, maxLength = Infinity }) => minLength <= maxLength, {
  error: 'given a minLength no greater than its maxLength',
  when: ({ issues }) => issues.length === 0,
});

const LOGINS = 'a login or a list of logins, such as [ana, "*[bot]"]';
const login = text(LOGINS).regex(/^(?:(?:@?app\/)?[^\s,/]+)?$/, {
  error: `${LOGINS}. A team or a full name cannot be matched`,
});
const logins = z.union([login, z.array(login).min(1, { error: LOGINS })], { error: LOGINS });

const TIME = 'a date that starts with its year, such as 2026-06-01, or a time, such as 2026-06-01T09:00:00+02:00';
const time = z
  .string({ error: TIME })
  .refine((value) => toUtc(value), { error: TIME })
  .overwrite((value) => toUtc(value) ?? value)
  .meta({ pattern: String.raw`^\d{4}[-/]\d\d?[-/]\d\d?(?:[Tt ]\d.*)?$` });

const ANSWER = 'true, false, an answer or a list of answers';
const answer = z.union([text(ANSWER), z.number()], { error: ANSWER });
const answers = z
  .union([z.boolean(), answer, z.array(z.union([answer, z.boolean()])).min(1, { error: ANSWER })], { error: ANSWER })
  .transform((value) => (typeof value === 'boolean' ? value : [value].flat().map(String)));
const FIELDS = "a mapping from a form's labels to answers, such as { Severity: Sev1 }";
const fields = z
  .record(z.string(), answers, { error: FIELDS })
  .refine((value) => Object.keys(value).length > 0, { error: FIELDS, when: ({ issues }) => issues.length === 0 })
  .meta({ minProperties: 1 });

/** Conditions as the file has them, with each template only named. */
export type WrittenConditions = Omit<Conditions, 'template' | 'anyOf'> & {
  template?: string;
  anyOf?: WrittenConditions[];
};

const ALTERNATIVES = 'a list of conditions, such as [{ parent: true }, { milestone: true }]';
const conditions: z.ZodType<WrittenConditions> = someOf({
  labels: someOf({
    allOf: names.optional().describe('Every one of these labels.'),
    anyOf: names.optional().describe('At least one of these labels.'),
    oneOf: names.optional().describe('Exactly one of these labels.'),
    noneOf: names.optional().describe('None of these labels.'),
  })
    .optional()
    .describe('The labels, in any letter case. * stands for any text and ? for one character.'),
  title: limits.optional().describe('The pattern and length of the title.'),
  body: limits.optional().describe('The pattern and length of the body.'),
  sections: names.optional().describe('Headings that the body has, each with something under it.'),
  template: text('a file name, such as bug_report.yml')
    .optional()
    .describe('A form or Markdown template in .github/ISSUE_TEMPLATE whose required fields are filled in.'),
  parent: z
    .boolean({ error: 'true or false' })
    .optional()
    .describe('Whether it is a sub-issue, or has "Parent: #N" in its body.'),
  assignee: choice.optional().describe('true for anyone, false for nobody, or logins of which one is assigned.'),
  milestone: choice.optional().describe('true for any milestone, false for none, or the ones allowed.'),
  type: choice.optional().describe('true for any issue type, false for none, or the ones allowed.'),
  field: fields.optional().describe("A form's answers by label: those accepted, true for any, or false for none."),
  author: logins.optional().describe('Logins of which one opened the issue. "*[bot]" is any bot.'),
  createdAfter: time.optional().describe('Opened on this date or later, in UTC. It may also be a time.'),
  anyOf: z
    .array(
      z.lazy(() => conditions),
      { error: ALTERNATIVES },
    )
    .min(1, { error: ALTERNATIVES })
    .optional()
    .describe('Sets of conditions, of which at least one must hold.'),
}).meta({ id: 'conditions' });

const lowerCase = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);

const ID = 'a short name with no spaces, such as kind-label';
const rule = z.strictObject(
  {
    id: z
      .string({ error: ID })
      .regex(/^\S{1,100}$/, { error: ID })
      .describe('The name that findings show. Unique in the file.'),
    severity: z
      .preprocess(lowerCase, z.enum(['error', 'warning'], { error: 'error or warning' }))
      .default('error')
      .describe('An error asks before the command runs and fails lint. A warning only informs.'),
    message: text('text').optional().describe('Your own words, shown with each finding.'),
    when: conditions.optional().describe('The rule applies only if all of these hold.'),
    unless: conditions.optional().describe('The rule is skipped if all of these hold.'),
    require: conditions.describe('What must hold.'),
  },
  { error: 'a mapping with an id and a require' },
);

export const fileSchema = z
  .strictObject(
    {
      version: z
        .literal(1, { error: 'the number 1, the only version that this issueops reads' })
        .default(1)
        .describe('The format.'),
      rules: z.array(rule, { error: 'a list, with "- id: …" starting each rule' }).nullable().describe('The rules.'),
    },
    { error: 'a mapping with "version: 1" and "rules:"' },
  )
  .meta({ title: 'issueops issue rules' });

export const jsonSchema = (): object => z.toJSONSchema(fileSchema, { io: 'input', target: 'draft-7' });

/** The keys that the mapping at this path may have. */
export function keysAt(path: PropertyKey[]): string[] {
  let schema: unknown = fileSchema;
  for (const step of path) {
    if (schema instanceof z.ZodArray) schema = schema.element;
    else if (schema instanceof z.ZodObject) schema = schema.shape[String(step)];
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodLazy)
      schema = schema.unwrap();
  }
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}
