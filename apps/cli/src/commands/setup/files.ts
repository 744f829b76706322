import { mayHoldAdr } from '@issueops/interop';
import { readTemplates, findRulesFile } from '@issueops/issue-lint';
import { count, some } from '@issueops/recall';
import { adrFiles, adrSummary, isAdrFolder } from '@issueops/record-log';
import { errorMessage, git, type Workspace } from '@issueops/workspace';
import { isEnabledForTeam, planTeamSettings } from '../init/team-settings';
import type { Source } from './source';

// The sources that are files of the work tree. Using them costs nothing.

const FREE = { command: null, dollars: 0 };
const PROPOSALS = /^(?:rfcs?|keps|proposals|design[-_]docs)$/i;
const NOT_OURS = /(?:^|\/)(?:node_modules|vendor|third[-_]party|fixtures|testdata)\//i;
const MAX_NAMED = 10;

export function adrs(workspace: Workspace): Source {
  const summary = adrSummary(workspace);
  const { total = 0, inForce = 0, failures = [], remarks = [] } = summary ?? {};
  const found = total
    ? `${count(total, 'ADR')} in ${some(adrFiles(workspace).places, MAX_NAMED)}, ${inForce} in force. They are read in place, so there is nothing to import.`
    : 'No ADRs are read.';
  const detail =
    failures.length + remarks.length
      ? `${found} \`issueops doctor\` names what was guessed or could not be read.`
      : found;
  return { source: 'adrs', count: total, detail, ...FREE };
}

/** Tracked folders and files whose names suggest decisions, and which are not read. */
export function otherAdrs(workspace: Workspace): Source | null {
  const { checkout, env, settings } = workspace;
  if (settings['adr.paths']?.length === 0) return null;
  const { places, files } = adrFiles(workspace);
  const read = new Set(files);
  const tracked = git(checkout.root, env, ['ls-files', '-z'])?.split('\0') ?? [];
  const unread = tracked.filter((file) => mayHoldAdr(file) && !read.has(file) && !NOT_OURS.test(file));
  const candidates = unread.flatMap((file) => {
    const parts = file.split('/');
    const at = parts.findIndex((part) => isAdrFolder(part.replace(/(?<=.)\.\w+$/, '')) || PROPOSALS.test(part));
    return at < 0 ? [] : parts.slice(0, at + 1).join('/');
  });
  const found = [...new Set(candidates)].filter((path) => !places.includes(path));
  if (!found.length) return null;
  const setting = JSON.stringify({ issueops: { adr: { paths: [...places, ...found.slice(0, MAX_NAMED)] } } });
  const detail = `${some(found, MAX_NAMED)} may hold decisions. To read them in place, add this to .claude/settings.json: ${setting}`;
  return { source: 'other-adrs', count: found.length, detail, ...FREE };
}

export function forms({ checkout: { root } }: Pick<Workspace, 'checkout'>): Source {
  const { length } = readTemplates(root).filter(({ name }) => !/^config\./i.test(name));
  const base = { source: 'forms', count: length, ...FREE } as const;
  const rules = findRulesFile(root);
  if (rules) return { ...base, detail: `Issues are checked against ${rules}.` };
  if (!length) return { ...base, detail: 'No issue forms.' };
  const effect = 'A repository with rules also gets a factual handoff posted on the issue after each session.';
  return {
    ...base,
    detail: `${count(length, 'issue form')}, from which rules for new issues can be drafted. ${effect}`,
    command: 'init --workflows none',
  };
}

export function team(workspace: Workspace): Source {
  const base = { source: 'team', count: null, ...FREE } as const;
  if (isEnabledForTeam(workspace.checkout.root))
    return { ...base, detail: '.claude/settings.json enables the plugin for the team.' };
  try {
    planTeamSettings(workspace);
  } catch (error) {
    const detail = `\`issueops init --team\` enables the plugin for the team, but would stop now: ${errorMessage(error)}`;
    return { ...base, detail };
  }
  return {
    ...base,
    detail: 'The plugin can be enabled for the team, in .claude/settings.json.',
    command: 'init --team',
  };
}
