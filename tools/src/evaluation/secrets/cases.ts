import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readJsonLines } from '../read-lines';

const FOLDER = join(__dirname, 'cases');

const schema = z
  .object({ text: z.string(), secrets: z.array(z.string().min(1)) })
  .refine(({ text, secrets }) => secrets.every((secret) => text.includes(secret)));

/** A look-alike has no secrets. */
export type Case = z.infer<typeof schema>;

export const ownSets = (): string[] => readdirSync(FOLDER).map((name) => join(FOLDER, name));

/** Our own sets hold each case reversed and then in hex, because secret scanners decode base64 and plain hex. */
export function readCases(file: string): Case[] {
  if (!file.endsWith('.hex')) return readJsonLines(file, schema, '{"text": "…", "secrets": ["<a part of the text>"]}');
  const lines = readFileSync(file, 'utf8').match(/\S+/g) ?? [];
  return lines.map((line) => schema.parse(JSON.parse(Buffer.from(line, 'hex').reverse().toString())));
}

export function saveSet(name: string, cases: Case[]): string {
  const file = join(FOLDER, `${name}.hex`);
  writeFileSync(file, cases.map((each) => `${Buffer.from(JSON.stringify(each)).reverse().toString('hex')}\n`).join(''));
  return file;
}
