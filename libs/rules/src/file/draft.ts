import { Document, isScalar, visit } from 'yaml';
import { matching } from '../glob';
import { quote } from '../quote';
import type { DraftSource } from '../rule-set';
import { isChooserConfig, isTemplateName, parseTemplate, type Presets } from './read-template';

const HEADER = [
  ' yaml-language-server: $schema=./issue-rules.schema.json',
  '',
  " This repository's conventions for issues. Try them with `issueops lint --all`.",
  ' Each rule starts as a warning. Remove its `severity` line to make it an error.',
].join('\n');
const KINDS = ['bug', 'enhancement', 'feature', 'documentation', 'docs', 'question', 'task', 'chore', 'epic'];
const KIND_GROUPS = ['type:*', 'type/*', 'kind:*', 'kind/*'];

interface Form extends Presets {
  name: string;
  hasRequiredFields: boolean;
}

export interface Skipped {
  name: string;
  reason: string;
}

interface Starter {
  id: string;
  comment: string;
  clauses: object;
}

/** The templates that can be read, and why each of the others cannot. */
function readForms(templates: DraftSource['templates']): { forms: Form[]; unread: Skipped[] } {
  const read = templates
    .filter(({ name }) => !isChooserConfig(name))
    .map(({ name, text }): Form | Skipped => {
      if (!isTemplateName(name) || name !== name.trim())
        return { name, reason: 'A rule cannot name this file. Rename it.' };
      const parsed = parseTemplate(name, text);
      if ('problem' in parsed) return { name, reason: `It cannot be read: ${parsed.problem}` };
      const { fields, ...presets } = parsed;
      return { name, ...presets, hasRequiredFields: fields.some(({ required, boxes }) => required || boxes?.length) };
    });
  return { forms: read.filter((each) => 'labels' in each), unread: read.filter((each) => 'reason' in each) };
}

/** The tag with which a preset title starts, such as `[Bug]` or `Bug:`. People replace the rest. */
const titleTag = ({ title = '' }: Form): string | undefined =>
  /^(?:\[[^[\]\n]*\p{L}[^[\]\n]*\]|\p{L}[\p{L} ]*:)/u.exec(title.slice(0, 60))?.[0].toLowerCase();

/** What distinguishes a form's issues from those of every other form, or why nothing does. */
function distinguish(form: Form, forms: Form[]): { by: string; when: object } | string {
  const { labels, type } = form;
  const tag = titleTag(form);
  const ways = [
    labels.length > 0 && {
      by: 'labels',
      when: { labels: { allOf: labels } },
      fits: (other: Form) => labels.every((label) => matching([label], other.labels).length > 0),
    },
    type && {
      by: 'type',
      when: { type: [type] },
      fits: (other: Form) => other.type?.toLowerCase() === type.toLowerCase(),
    },
    tag && {
      by: 'title',
      when: { title: { pattern: `(?i)^${tag.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}` } },
      fits: (other: Form) => titleTag(other) === tag,
    },
  ].flatMap((way) => (way ? { ...way, rival: forms.find((other) => other !== form && way.fits(other)) } : []));
  const [first] = ways;
  const why = first?.rival
    ? `${quote(first.rival.name)} sets its ${first.by} too`
    : 'It sets no labels, type or title tag';
  const fix = 'Give it a label of its own, or write a rule with "template" by hand.';
  return ways.find(({ rival }) => !rival) ?? `${why}, so a rule cannot tell which issues were made from it. ${fix}`;
}

function formRule(form: Form, forms: Form[]): Starter | Skipped {
  const { name } = form;
  if (!form.hasRequiredFields) return { name, reason: 'It has no required field or section.' };
  const way = distinguish(form, forms);
  if (typeof way === 'string') return { name, reason: way };
  const words = name
    .replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return {
    id: `${(words ?? ['issue']).join('-').slice(0, 60)}-form`,
    comment: `An issue with this template's ${way.by} fills in its required fields.`,
    clauses: { when: way.when, require: { template: name } },
  };
}

/** The templates for which `draft` writes no rule. */
export function skippedTemplates(templates: DraftSource['templates']): Skipped[] {
  const { forms, unread } = readForms(templates);
  return [...unread, ...forms.map((form) => formRule(form, forms)).filter((each) => 'reason' in each)];
}

function kindRule(labels: string[], forms: Form[]): Starter[] {
  const groups = KIND_GROUPS.filter((glob) => matching([glob], labels).length > 0);
  const anyOf = [...matching(KINDS, labels), ...groups];
  if (anyOf.length < 2 && groups.length === 0) return [];
  // An issue made from one of the repository's labelled forms must pass.
  for (const form of forms) if (matching(anyOf, form.labels).length === 0) anyOf.push(...form.labels.slice(0, 1));
  return [
    { id: 'kind-label', comment: 'Every issue says what kind it is.', clauses: { require: { labels: { anyOf } } } },
  ];
}

export function draft({ templates, labels }: DraftSource): string {
  const { forms } = readForms(templates);
  const starters: Starter[] = [
    ...kindRule(labels, forms),
    ...forms.map((form) => formRule(form, forms)).filter((each) => 'id' in each),
    { id: 'short-title', comment: 'A title fits in a list.', clauses: { require: { title: { maxLength: 120 } } } },
  ];

  const document = new Document();
  const rules = starters.map(({ id, comment, clauses }, index) => {
    const first = starters.findIndex((other) => other.id === id) === index;
    const node = document.createNode({ id: first ? id : `${id}-${index}`, severity: 'warning', ...clauses });
    return Object.assign(node, { commentBefore: ` ${comment}`, spaceBefore: index > 0 });
  });
  document.contents = document.createNode({ version: 1, rules });
  document.commentBefore = HEADER;
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
