/** One name or several. Each may be a glob. */
type Globs = string | string[];
/** `true`: set to anything. `false`: not set. Else set to one of these. */
export type Choice = boolean | Globs;

export interface TextLimits {
  pattern?: string;
  notPattern?: string;
  minLength?: number;
  maxLength?: number;
}

/** A field of an issue form, or a section of a Markdown template. */
export interface Field {
  label: string;
  required: boolean;
  /** The template's own text, which does not count as an answer. */
  prompts: string[];
  dropdown?: { options: string[]; multiple: boolean };
  /** The checkboxes that must be ticked. */
  boxes?: string[];
  optionalBoxes?: string[];
}

export interface Template {
  name: string;
  fields: Field[];
}

export interface Conditions {
  labels?: { allOf?: Globs; anyOf?: Globs; oneOf?: Globs; noneOf?: Globs };
  title?: TextLimits;
  body?: TextLimits;
  sections?: string | string[];
  template?: Template;
  parent?: boolean;
  assignee?: Choice;
  milestone?: Choice;
  type?: Choice;
  /** The answer wanted under each label of a form. */
  field?: Record<string, Choice>;
  author?: Globs;
  /** A time in UTC, as `toISOString` writes it. */
  createdAfter?: string;
  anyOf?: Conditions[];
}

export interface Rule {
  id: string;
  severity: 'error' | 'warning';
  message?: string;
  when?: Conditions;
  unless?: Conditions;
  require: Conditions;
}

/** Compiled rules. Plain JSON with the templates read in, so a cached copy is checked with no package loaded. */
export interface RuleSet {
  version: 1;
  rules: Rule[];
  /** The issue forms, if a rule has a `field` condition. They say what kind of answer each label takes. */
  forms?: Template[];
}

/** Something wrong in the rules file. Lines and columns count from 1. */
export interface Mistake {
  line: number;
  column: number;
  message: string;
}

export type Compiled = { rules: RuleSet } | { mistakes: Mistake[] };

/** Gives the text of a file in `.github/ISSUE_TEMPLATE`, or null if there is none. The name is never a path. */
export type ReadTemplate = (name: string) => string | null;

export interface DraftSource {
  templates: { name: string; text: string }[];
  labels: string[];
}
