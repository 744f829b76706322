import type { IssueKey } from './entry';

/** Ids become file names, so they have only characters that are safe in a path. */
export function isId(value: unknown): value is string {
  return typeof value === 'string' && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}

export function isSlug(text: string): boolean {
  return /^[a-z0-9-]+$/.test(text);
}

export function isRef(value: unknown): value is string {
  return typeof value === 'string' && /^(?:(?:\d{1,15}|repo)\/)?[a-z0-9-]+(?:~[0-9a-f]+)?$/.test(value);
}

export function refOf({ issue, slug }: { issue: IssueKey | null; slug: string }): string {
  return issue === null ? slug : `${issue}/${slug}`;
}

export function issueOfRef(ref: string): IssueKey | null {
  const issue = /^(\d{1,15}|repo)\//.exec(ref)?.[1];
  if (issue === undefined) return null;
  return issue === 'repo' ? issue : Number(issue);
}

export function slugOfRef(ref: string): string {
  return ref.slice(ref.indexOf('/') + 1);
}

/** 16 hex characters. Published links hold these ids, so the function can never change. */
export function derivedId(...parts: (string | number)[]): string {
  const text = JSON.stringify(parts.map(String));
  let high = 0x6a09e667;
  let low = 0x3c6ef372;
  for (let at = 0; at < text.length; at++) {
    high = scramble(high ^ text.charCodeAt(at)) + low;
    low = scramble(low ^ high);
  }
  return [scramble(high ^ low), low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A one-to-one mix of 32 bits, with MurmurHash3's finalising constants. */
function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}
