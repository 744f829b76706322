import { join, resolve } from 'node:path';

export const WORKSPACE_ROOT: string = resolve(__dirname, '../../..');
export const PLUGIN_DIR: string = join(WORKSPACE_ROOT, 'apps/plugin');
export const CLI_SCRIPT: string = join(PLUGIN_DIR, 'dist/cli.js');
export const HOOK_SCRIPT: string = join(PLUGIN_DIR, 'dist/hook.js');
/** The package gives its binary this name on every platform. */
export const CLAUDE_BINARY: string = join(WORKSPACE_ROOT, 'node_modules/@anthropic-ai/claude-code/bin/claude.exe');
