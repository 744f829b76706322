import type { Conditions } from '../rule-set';
import type { Condition } from '../verdict';
import { anyOf } from './any-of';
import { assignee } from './assignee';
import { author } from './author';
import { body } from './body';
import { createdAfter } from './created-after';
import { field } from './field';
import { labels } from './labels';
import { milestone } from './milestone';
import { parent } from './parent';
import { sections } from './sections';
import { template } from './template';
import { title } from './title';
import { type } from './type';

export type Wanted = Required<Conditions>;

export const CONDITIONS: { [Name in keyof Wanted]: Condition<Wanted[Name]> } = {
  labels,
  title,
  body,
  sections,
  template,
  parent,
  assignee,
  milestone,
  type,
  field,
  author,
  createdAfter,
  anyOf,
};
