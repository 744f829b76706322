import { isObject } from '@issueops/records';

export type Fields = Readonly<Record<string, unknown>>;

export const asObject = (value: unknown): Fields => (isObject(value) ? value : {});

export function asObjects(value: unknown): Fields[] {
  const objects = [];
  if (Array.isArray(value)) for (const item of value) if (isObject(item)) objects.push(item);
  return objects;
}

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Message content is a string or a list of blocks. */
const blocksOf = (content: unknown): Fields[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : asObjects(content);

export function textsOf(content: unknown): string[] {
  const texts = [];
  for (const block of blocksOf(content)) if (block.type === 'text') texts.push(asText(block.text));
  return texts;
}

/** Null for a line that is not a JSON object. */
export function parseRecord(json: string): Fields | null {
  try {
    // A byte order mark counts as white space here, but not to JSON.parse.
    const value: unknown = JSON.parse(json.trimStart());
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}
