import type { Finding } from '@issueops/rules';
import { findingsMarkdown } from './findings-markdown';

const KIND: Finding = {
  rule: 'kind',
  severity: 'error',
  condition: 'labels',
  problem: 'The issue needs one of the labels "bug", "task".',
  options: { field: 'labels', values: ['bug', 'task'] },
};

it('lists the options of a choice only once', () => {
  const dropdown: Finding = { ...KIND, problem: 'It is empty.', options: { field: 'body', values: ['Phone'] } };
  expect(findingsMarkdown([KIND, dropdown]).match(/task|Phone/g)).toEqual(['task', 'Phone']);
});

it('lists 40 findings, errors first, and counts the rest', () => {
  const errors = Array.from({ length: 40 }, () => KIND);
  expect(findingsMarkdown(errors)).not.toContain('more');
  const text = findingsMarkdown([{ ...KIND, severity: 'warning' }, ...errors]);
  expect(text).not.toContain('Warning');
  expect(text).toMatch(/\n- and 1 more$/);
});
