import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { derivedId } from '@issueops/records';

/**
 * True the first time that it is called with these words. Its marker files are kept outside the state folder, because
 * the message to show once may be that this folder is missing or cannot be written.
 */
export function isFirstTime(...words: string[]): boolean {
  const temporary = (): string => join(tmpdir(), `issueops-${process.getuid?.() ?? 'user'}`);
  for (const home of [() => process.env.CLAUDE_PLUGIN_DATA, temporary]) {
    const folder = home();
    if (!folder) continue;
    const mark = join(folder, 'told', derivedId(...words));
    if (existsSync(mark)) return false;
    try {
      mkdirSync(join(folder, 'told'), { recursive: true, mode: 0o700 });
      writeFileSync(mark, '', { flag: 'wx' });
      return true;
    } catch {
      // The next folder may be writable.
    }
  }
  return true;
}
