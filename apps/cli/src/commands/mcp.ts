import { statSync } from 'node:fs';
import { UsageError } from '@issueops/workspace';
import type { Definition } from '../command';
import { serve } from '../mcp/server';

export const mcpCommand: Definition = (program) =>
  program
    .command('mcp')
    .description('serve the records to an MCP client, on stdio')
    .argument('[folder]', 'the repository, for a client that starts its servers elsewhere', '.')
    .examples('issueops mcp', 'issueops mcp ~/code/shop')
    .action((folder: string) => {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new UsageError(`${JSON.stringify(folder)} is not a folder. Give the path of a git repository.`);
      process.chdir(folder);
      serve();
    });
