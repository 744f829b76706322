import { plainCharacters } from '@issueops/records';
import type { Workspace } from '@issueops/workspace';
import type { Definition } from '../../command';
import { parseSince } from '../../options';
import { print, type Printing, remark } from '../../output';
import { adrs, forms, otherAdrs, team } from './files';
import { drafts, threads, transcripts } from './mining';
import type { Source } from './source';

async function survey(workspace: Workspace, since?: string): Promise<Source[]> {
  return [
    adrs(workspace),
    otherAdrs(workspace),
    await transcripts(workspace, since),
    await threads(workspace, since),
    drafts(workspace),
    forms(workspace),
    team(workspace),
  ].filter((source) => source !== null);
}

const describeSource = ({ source, detail, command }: Source): string =>
  source.padEnd(13) + plainCharacters(detail) + (command ? `\n${' '.repeat(13)}issueops ${command}` : '');

export const setupCommand: Definition = (program) =>
  program
    .command('setup')
    .description('say what the repository already has, what mining it would cost, and the command for each')
    .option('--since <when>', 'only transcripts and threads after a date, or within an age such as 52w', parseSince)
    .examples('issueops setup', 'issueops setup --since 52w --json')
    .actionInWorkspace(async (workspace, options: Printing & { since?: string }) => {
      const sources = await survey(workspace, options.since);
      print(options, sources, () => sources.map(describeSource).join('\n'));
      remark(!options.json && 'Nothing was spent, recorded or posted.');
    });
