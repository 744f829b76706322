import { Document, isScalar, visit } from 'yaml';
import { matching } from '../glob';
import type { DraftSource } from '../rule-set';
import { isTemplateName, parseTemplate, type Presets } from './read-template';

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

interface Starter {
  id: string;
  comment: string;
  clauses: object;
}

function readForms(templates: DraftSource['templates']): Form[] {
  return templates.flatMap(({ name, text }) => {
    if (!isTemplateName(name) || name !== name.trim() || /^config\.ya?ml$/i.test(name)) return [];
    const parsed = parseTemplate(name, text);
    if ('problem' in parsed) return [];
    const hasRequiredFields = parsed.fields.some(({ required, boxes }) => required || boxes?.length);
    return [{ name, labels: parsed.labels, type: parsed.type, hasRequiredFields }];
  });
}

/** A form gets a rule only if its labels, or else its type, distinguish its issues from those of every other form. */
function formRule(form: Form, forms: Form[]): Starter[] {
  const { name, labels, type, hasRequiredFields } = form;
  const others = forms.filter((other) => other !== form);
  const byLabels =
    labels.length > 0 && !others.some((other) => labels.every((label) => matching([label], other.labels).length > 0));
  const byType = type && !others.some((other) => other.type?.toLowerCase() === type.toLowerCase());
  if (!hasRequiredFields || !(byLabels || byType)) return [];
  const stem = (
    name
      .replace(/\.\w+$/, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ['issue']
  )
    .join('-')
    .slice(0, 60);
  const clauses = { when: byLabels ? { labels: { allOf: labels } } : { type: [type] }, require: { template: name } };
  const comment = `An issue with this template's ${byLabels ? 'labels' : 'type'} fills in its required fields.`;
  return [{ id: `${stem}-form`, comment, clauses }];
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
  const forms = readForms(templates);
  const starters: Starter[] = [
    ...kindRule(labels, forms),
    ...forms.flatMap((form) => formRule(form, forms)),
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
