import { readFileSync } from 'node:fs';
import { z } from 'zod';

const LABEL = z.object({
  file: z.string(),
  /** The message that settles it. */
  uuid: z.string(),
  quote: z.string(),
  /** The messages that propose or restate it. */
  also: z.array(z.string()).default([]),
});

export type Label = z.infer<typeof LABEL>;

export function readLabels(path: string): Label[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      try {
        return [LABEL.parse(JSON.parse(line.trim()))];
      } catch (cause) {
        const example = '{"file": "a.jsonl", "uuid": "…", "quote": "…", "also": []}';
        throw new Error(`Line ${index + 1} of ${path} is not a label. Write each as ${example}.`, { cause });
      }
    });
}
