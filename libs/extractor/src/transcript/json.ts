import { isObject } from '@issueops/records';

export type Fields = Readonly<Record<string, unknown>>;

export const asObject = (value: unknown): Fields => (isObject(value) ? value : {});

export const asObjects = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

/** The blocks of one type in a record's message. */
export const blocksOf = (record: Fields, type: string): Fields[] =>
  asObjects(asObject(record.message).content).filter((block) => block.type === type);

/** Message content is a string or a list of blocks. */
export function textsOf(content: unknown): string[] {
  if (typeof content === 'string') return [content];
  return asObjects(content)
    .filter(({ type }) => type === 'text')
    .map(({ text }) => asText(text));
}
