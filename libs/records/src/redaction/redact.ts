import { findAssigned } from './assigned';
import { findNearNames } from './nearby';
import { findByShape } from './shapes';
import { findInTables } from './tables';
import type { Finding } from './value';

const MASK = '[redacted]';
/** A shorter "known secret" is a placeholder such as `x` or `test`, and masking it would damage ordinary words. */
const MIN_KNOWN_SECRET_LENGTH = 8;

/** Masks every secret as `[redacted]`. Run it before clipping: half a token matches no pattern. */
export function redact(text: string, knownSecrets: readonly string[] = []): string {
  // Masking one secret can make the one next to it match, so repeat until nothing is found.
  for (let current = text; ;) {
    const findings = find(current, knownSecrets);
    if (findings.length === 0) return current;
    current = mask(current, findings);
  }
}

/** Names the kinds of secret in the text, in order of appearance, and never their values. */
export function secretKindsIn(text: string, knownSecrets: readonly string[] = []): string[] {
  return [...new Set(find(text, knownSecrets).map(({ kind }) => kind))];
}

function find(text: string, knownSecrets: readonly string[]): Finding[] {
  // Where two find the same text, the earlier one gives the kind.
  const findings = [
    ...findByShape(text),
    ...findKnown(text, knownSecrets),
    ...findAssigned(text),
    ...findInTables(text),
    ...findNearNames(text),
  ].sort((a, b) => a.start - b.start);
  const merged: Finding[] = [];
  for (const finding of findings) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}

function* findKnown(text: string, knownSecrets: readonly string[]): Generator<Finding> {
  for (const secret of knownSecrets.map((known) => known.trim())) {
    if (secret.length < MIN_KNOWN_SECRET_LENGTH || MASK.includes(secret) || secret.includes(MASK)) continue;
    for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
      yield { kind: 'credential in use', start, end: start + secret.length };
    }
  }
}

function mask(text: string, findings: Finding[]): string {
  const kept = findings.map(({ start }, index) => text.slice(findings[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(findings.at(-1)?.end)].join(MASK);
}
