import type { GitHub } from '@issueops/github';
import { loadRules, readTemplates } from '@issueops/issue-lint';
import { checkRuleNames, type NameKind } from '@issueops/rules';
import { errorMessage, signedIn } from '@issueops/workspace';
import { type Check, failed, orOk, unique, warning } from './check';

const LISTS: Record<NameKind, (github: GitHub) => Promise<string[] | null>> = {
  label: (github) => github.labels(),
  milestone: (github) => github.milestones(),
  'issue type': (github) => github.issueTypes(),
  assignee: (github) => github.assignees(),
};

export const rules: Check = async (workspace, githubFailed) => {
  const { root } = workspace.checkout;
  const loaded = await loadRules(root);
  if (!loaded) return [];
  if ('errors' in loaded) return unique(loaded.errors).map(failed);

  async function list(kind: NameKind): Promise<string[] | { problem: string }> {
    if (!workspace.repository) return { problem: 'There is no GitHub remote.' };
    if (githubFailed) return { problem: 'GitHub could not be read: see the github check.' };
    try {
      const names = await LISTS[kind](await signedIn(workspace));
      return names ?? { problem: 'GitHub lists none for this repository, which may not support them.' };
    } catch (error) {
      return { problem: errorMessage(error) };
    }
  }
  const { problems, checked, namesAuthors } = await checkRuleNames(loaded.rules, {
    templates: readTemplates(root),
    list,
  });
  const names = checked.length ? `, and the ${new Intl.ListFormat('en-GB').format(checked)} that it names exist` : '';
  const authors = namesAuthors ? " Authors' logins are not checked." : '';
  return orOk(problems.map(warning), `No mistakes in the file's format${names}.${authors}`);
};
