import { redact } from '@issueops/records';
import type { Case } from './cases';

/** A stretch of a secret this long helps to guess the rest. */
const TELLING_LENGTH = 6;

export interface Score {
  secrets: number;
  lookAlikes: number;
  /** What became of each text in which a telling part of a secret survived. */
  missed: string[];
  /** What became of each look-alike that was changed. */
  masked: string[];
}

function survives({ text, secrets }: Case, result: string): boolean {
  const rest = secrets.reduce((left, secret) => left.replaceAll(secret, '\0'), text);
  return secrets.some((secret) => {
    const length = Math.min(secret.length, TELLING_LENGTH);
    const parts = Array.from({ length: secret.length - length + 1 }, (_, at) => secret.slice(at, at + length));
    return parts.some((part) => result.split(part).length > rest.split(part).length);
  });
}

export function evaluateSecrets(cases: Case[], mask: (text: string) => string = redact): Score {
  const results = cases.map((each) => ({ ...each, result: mask(each.text) }));
  const secrets = results.filter((each) => each.secrets.length);
  const lookAlikes = results.filter((each) => !each.secrets.length);
  return {
    secrets: secrets.length,
    lookAlikes: lookAlikes.length,
    missed: secrets.filter((each) => survives(each, each.result)).map(({ result }) => result),
    masked: lookAlikes.filter(({ text, result }) => result !== text).map(({ result }) => result),
  };
}
