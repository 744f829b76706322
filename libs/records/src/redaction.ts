import { secretPatterns, type SecretPattern } from './redaction-patterns';

const MASK = '[redacted]';
/** A shorter "known secret" is a stand-in such as `x` or `test`, and masking it would shred ordinary words. */
const SHORTEST_KNOWN_SECRET = 8;
/** Every pattern needs one of these, so most text is cleared without compiling any of them. */
const CLUE =
  /pass|pwd|secret|token|key|_auth|authorization|bearer|@|curl |mysql|mariadb|docker login|redis-cli|slack\.com|sig(?:nature)?=|gh[pousr]_|_pat_|gl[a-z]{2,3}-|sk-|xox|xapp-|npm_|pypi-|hf_|k_live|k_test|whsec_|AIza|GOCSPX|ya29|A[KS]IA|SG\.|eyJ/i;

interface Finding {
  kind: string;
  start: number;
  end: number;
}

let patterns: SecretPattern[] | undefined;

/** Masks every secret as `[redacted]`. Run it before clipping: half a token matches no pattern. */
export function redact(text: string, knownSecrets: readonly string[] = []): string {
  if (!CLUE.test(text) && !knownSecrets.some((known) => text.includes(known.trim()))) return text;
  // A mask can expose a neighbour that the first secret was touching, so go on until nothing is found.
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
  const findings = [...findByPattern(text), ...findKnown(text, knownSecrets)].sort((a, b) => a.start - b.start);
  const merged: Finding[] = [];
  for (const finding of findings) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}

function* findByPattern(text: string): Generator<Finding> {
  if (!CLUE.test(text)) return;
  for (const { kind, pattern, accepts } of (patterns ??= secretPatterns())) {
    for (const { groups = {}, indices } of text.matchAll(pattern)) {
      const range = indices?.groups?.secret;
      if (range && (accepts?.(groups.secret ?? '', groups) ?? true)) yield { kind, start: range[0], end: range[1] };
    }
  }
}

function* findKnown(text: string, knownSecrets: readonly string[]): Generator<Finding> {
  for (const secret of knownSecrets.map((known) => known.trim())) {
    if (secret.length < SHORTEST_KNOWN_SECRET || MASK.includes(secret) || secret.includes(MASK)) continue;
    for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
      yield { kind: 'credential in use', start, end: start + secret.length };
    }
  }
}

function mask(text: string, findings: Finding[]): string {
  const kept = findings.map(({ start }, index) => text.slice(findings[index - 1]?.end ?? 0, start));
  return [...kept, text.slice(findings.at(-1)?.end)].join(MASK);
}
