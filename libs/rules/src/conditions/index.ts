import type { Conditions } from '../rule-set';
import type { Condition } from '../verdict';
import { assignee } from './assignee';
import { body } from './body';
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
};
