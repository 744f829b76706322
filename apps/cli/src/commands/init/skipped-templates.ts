import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { TEMPLATES } from '@issueops/issue-lint';
import { templatesWithoutRule } from '@issueops/rules';

const UNREAD = 'Only ordinary .yml, .yaml and .md files of up to 1 MB are read.';

/** A remark for each file among the issue templates that the drafted rules leave out. */
export async function skippedTemplates(root: string, templates: { name: string; text: string }[]): Promise<string[]> {
  const folder = join(root, TEMPLATES);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  const unread = names
    .filter((name) => !name.startsWith('.') && !templates.some((template) => template.name === name))
    .map((name) => ({ name, reason: UNREAD }));
  return [...(await templatesWithoutRule(templates)), ...unread].map(
    ({ name, reason }) => `No rule is drafted for ${JSON.stringify(`${TEMPLATES}/${name}`)}. ${reason}`,
  );
}
