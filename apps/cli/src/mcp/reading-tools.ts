import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { brief, searchRecords } from '@issueops/lookup';
import { formatBriefing } from '@issueops/recall';
import { show } from '@issueops/record-log';
import { describeShown } from '../describe-record';
import { recordTable } from '../format-records';
import { isNeverSynced, withDeadline } from '../workspace';
import { answer, asData } from './answer';
import { issueInput, refInput } from './inputs';

export function addReadingTools(server: McpServer): void {
  server.registerTool(
    'brief',
    {
      description: "An issue's next steps, blockers, decisions and last sessions. Use it before starting work.",
      inputSchema: z.strictObject({ issue: issueInput() }),
      annotations: { readOnlyHint: true },
    },
    ({ issue }) =>
      answer(async (workspace) => [
        formatBriefing(await brief(withDeadline(workspace), { issue }), workspace.settings['briefing.maxChars']),
      ]),
  );

  server.registerTool(
    'search',
    {
      description: 'Find decisions and notes by keywords, on any issue, open or closed. One line each, best first.',
      inputSchema: z.strictObject({
        query: z.string().trim().min(1).max(1000),
        limit: z.number().int().min(1).max(50).optional().describe('Default: 10'),
      }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ query, limit }) =>
      answer((workspace) => {
        const hits = searchRecords(workspace, query, { limit });
        const lines = hits.map(({ record, via }) => recordTable([record]) + (via ? ` (replaces ${via})` : ''));
        const unsynced = isNeverSynced(workspace);
        return [
          lines.length ? asData(lines.join('\n')) : 'No records match. Other words may find some.',
          unsynced && "The repository's records have not all been fetched yet. `issueops sync` does that.",
        ];
      }),
  );

  server.registerTool(
    'show',
    {
      description: 'One record in full, with its version history and links.',
      inputSchema: z.strictObject({ ref: refInput() }),
      annotations: { readOnlyHint: true },
    },
    ({ ref }) =>
      answer(async (workspace) => {
        const shown = await show(withDeadline(workspace), ref);
        return [asData(describeShown(shown)), shown.fetchError && `This comes from the cache. ${shown.fetchError}`];
      }),
  );
}
