import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { findRulesFile, readTemplates, RULES_FILE } from '@issueops/issue-lint';
import { draftRules, rulesJsonSchema } from '@issueops/rules';
import { errorMessage, githubOf, UsageError, type Workspace } from '@issueops/workspace';
import { findOrigin } from './origin';
import { pathToWrite } from './path-to-write';
import { skippedTemplates } from './skipped-templates';
import { ACTION_PLACEHOLDER, type WorkflowName, WORKFLOWS, workflowText } from './workflow-files';

export interface Initialized {
  files: { path: string; outcome: 'written' | 'skipped' | 'unchanged' }[];
  /** What is left for the user to know or do. */
  remarks: string[];
}

const UNKNOWN =
  'This installation does not say which GitHub repository it came from. --action <owner/repo@ref> names it.';

/** Writes starter rules, their schema and the workflows. A file that exists is left alone. */
export async function initRules(
  workspace: Workspace,
  { action, dryRun, workflows = ['lint'] }: { action?: string; workflows?: WorkflowName[]; dryRun?: boolean },
): Promise<Initialized> {
  if (action !== undefined && !/^(?:[\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(action)) {
    throw new UsageError('--action is not the address of an Action. Give it as owner/repo@ref.');
  }
  const { root } = workspace.checkout;
  const remarks: string[] = [];
  const labels = async (): Promise<string[]> => {
    try {
      return await (await githubOf(workspace)).labels();
    } catch (error) {
      remarks.push(`The rules are drafted without the repository's labels. ${errorMessage(error)}`);
      return [];
    }
  };
  const contents: Record<string, () => Promise<string>> = {
    [findRulesFile(root) ?? RULES_FILE]: async () => {
      const templates = readTemplates(root);
      remarks.push(...(await skippedTemplates(root, templates)));
      return draftRules({ templates, labels: await labels() });
    },
    [posix.join(posix.dirname(RULES_FILE), 'issue-rules.schema.json')]: async () =>
      `${JSON.stringify(await rulesJsonSchema(), null, 2)}\n`,
  };
  const address = action ?? (workflows.length ? findOrigin(workspace).action : null);
  for (const name of workflows) {
    const { path } = WORKFLOWS[name];
    contents[path] = async () => {
      if (!address) remarks.push(UNKNOWN, `In ${path}, replace ${ACTION_PLACEHOLDER} with the Action's address.`);
      else if (!action) remarks.push(`The Action is ${address}, where issueops came from. --action names another.`);
      if (name === 'claude') remarks.push(`${path} needs the Claude GitHub app and the secret ANTHROPIC_API_KEY.`);
      return workflowText(name, address ?? ACTION_PLACEHOLDER);
    };
  }

  const files: Initialized['files'] = [];
  const texts = new Map<string, string>();
  // Every path is checked before the first is written.
  for (const [path, content] of Object.entries(contents)) {
    const exists = lstatSync(join(root, path), { throwIfNoEntry: false });
    files.push({ path, outcome: exists ? 'skipped' : 'written' });
    if (!exists) texts.set(pathToWrite(workspace.checkout, path), await content());
  }
  for (const [target, text] of dryRun ? [] : texts) {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { flag: 'wx' });
  }
  return { files, remarks: [...new Set(remarks)] };
}
