import { Option } from 'commander';
import { brief } from '@issueops/lookup';
import { formatBriefing, formatXml } from '@issueops/recall';
import type { IssueKey } from '@issueops/records';
import { issueOption } from '../options';
import { print, type Printing } from '../output';
import { type Definition, examples } from '../program';
import { inWorkspace } from '../workspace';

const DEADLINE_MS = 10_000;

export const briefCommand: Definition = (program) =>
  program
    .command('brief')
    .description('print the briefing that a session would get')
    .addOption(issueOption())
    .option('--offline', 'use the cache, and make no request')
    .addOption(new Option('--format <format>', 'xml adds <previous_sessions>').choices(['text', 'xml']).default('text'))
    .addHelpText('after', examples('issueops brief', 'issueops brief --issue 132 --offline'))
    .action((options: Printing & { issue?: IssueKey; offline?: boolean; format: 'text' | 'xml' }) =>
      inWorkspace(async (workspace) => {
        const view = await brief({ ...workspace, deadline: Date.now() + DEADLINE_MS }, options);
        const text = formatBriefing(view, workspace.settings['briefing.maxChars']);
        const briefing = options.format === 'xml' ? formatXml(view, text) : text;
        const { repository, issue, caveat } = view;
        print(
          options,
          { repository, issue: issue?.key ?? null, guess: issue?.guess ?? false, caveat, briefing },
          () => briefing,
        );
      }),
    );
