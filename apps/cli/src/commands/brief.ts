import { brief } from '@issueops/lookup';
import { formatBriefing, formatXml } from '@issueops/recall';
import type { IssueKey } from '@issueops/records';
import type { Definition } from '../command';
import { print, type Printing } from '../output';
import { withDeadline } from '../workspace';

type Options = Printing & { issue?: IssueKey; offline?: boolean; format: 'text' | 'xml' };

export const briefCommand: Definition = (program) =>
  program
    .command('brief')
    .description('print the briefing that a session would get')
    .issueOption()
    .option('--offline', 'use the cache, and make no request')
    .choiceOption('--format <format>', 'xml adds <previous_sessions>', ['text', 'xml'], 'text')
    .examples('issueops brief', 'issueops brief --issue 132 --offline')
    .actionInWorkspace(async (workspace, options: Options) => {
      const view = await brief(withDeadline(workspace), options);
      const text = formatBriefing(view, workspace.settings['briefing.maxChars']);
      const briefing = options.format === 'xml' ? formatXml(view, text) : text;
      const { repository, issue, caveat } = view;
      const data = { repository, issue: issue?.key ?? null, guess: issue?.guess ?? false, caveat, briefing };
      print(options, data, () => briefing);
    });
