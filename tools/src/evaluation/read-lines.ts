import { readText } from '@issueops/workspace';
import type { z } from 'zod';

/** A file with a JSON value on each line. `example` shows what one should look like. */
export function readJsonLines<T>(file: string, schema: z.ZodType<T>, example: string): T[] {
  return readText(file)
    .split('\n')
    .flatMap((line, at) => {
      try {
        return line.trim() ? [schema.parse(JSON.parse(line))] : [];
      } catch (cause) {
        throw new Error(`${file}:${at + 1} is not like ${example}.`, { cause });
      }
    });
}
