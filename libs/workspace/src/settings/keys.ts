import { distance } from 'fastest-levenshtein';

interface Key<T> {
  fallback: T;
  expected: string;
  /** The value, or undefined if it is not what is expected. */
  read: (value: unknown) => T | undefined;
}

const key = <T>(fallback: T, expected: string, read: Key<T>['read']): Key<T> => ({ fallback, expected, read });

const flag = (fallback: boolean): Key<boolean> =>
  key(fallback, 'true or false', (value) => (typeof value === 'boolean' ? value : undefined));

/** The first choice is the default. */
const choice = <const T extends string>(first: T, ...rest: T[]): Key<T> =>
  key(first, `one of ${[first, ...rest].join(', ')}`, (value) =>
    [first, ...rest].find((option) => typeof value === 'string' && option === value.trim().toLowerCase()),
  );

const text = <T extends string | null>(
  fallback: T,
  expected: string,
  isValid = (value: string) => value !== '',
): Key<T | string> =>
  key<T | string>(fallback, expected, (value) =>
    typeof value === 'string' && isValid(value.trim()) ? value.trim() : undefined,
  );

const integer = <T extends number | null>(fallback: T, min: number, max: number): Key<T | number> =>
  key<T | number>(fallback, `a whole number from ${min} to ${max}`, (value) =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max ? value : undefined,
  );

const dollars = (fallback: number): Key<number> =>
  key(fallback, 'a number of dollars', (value) => (typeof value === 'number' && value >= 0 ? value : undefined));

const logins = key<string[]>([], 'a list of GitHub logins, such as ["octocat"]', (value) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string')
    ? value.map((login) => login.trim().replace(/^@/, ''))
    : undefined,
);

/** Null stands for the usual folders. */
const paths = key<string[] | null>(null, 'a list of folders or files, such as ["docs/adr"]', (value) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string' && item.trim())
    ? value.map((path: string) => path.trim())
    : undefined,
);

function hasOneGroup(pattern: string): boolean {
  try {
    return new RegExp(`${pattern}|`).exec('')?.length === 2;
  } catch {
    return false;
  }
}

export const DEFAULT_MODEL: string = 'claude-haiku-5-5';
export const BACKENDS = ['auto', 'api', 'batch', 'claude', 'offline'] as const;

/** Every setting. Hooks read these on each prompt, so they are validated without zod, which is slow to load. */
export const KEYS = {
  enabled: flag(true),
  stateDir: text(null, 'the path of a folder'),
  repo: text(null, 'owner/name or host/owner/name', (value) =>
    /^([\w.:-]+\/)?\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(value),
  ),
  'branch.issuePattern': text(null, 'a regular expression with one group, such as "^GH-(\\\\d+)"', hasOneGroup),
  'branch.fallback': choice('latest-in-progress', 'none'),
  inProgressLabel: text('status:in-progress', 'the name of a label'),
  'projects.enabled': flag(false),
  'projects.number': integer(null, 1, 1_000_000),
  'projects.owner': text(null, 'the login of a user or an organization', (value) => /^\w[\w-]*$/.test(value)),
  'projects.status': text('In Progress', 'the name of a column'),
  'adr.paths': paths,
  'memory.escalate': flag(true),
  'memory.type': choice('reference', 'project', 'feedback', 'user'),
  publish: choice('ask', 'auto', 'never'),
  autoCapture: choice('off', 'local', 'team'),
  fallbackSummary: flag(true),
  'trust.authors': logins,
  'briefing.maxChars': integer(6000, 300, 9500),
  'briefing.announce': flag(true),
  'rules.onViolation': choice('ask', 'warn'),
  'extract.backend': choice(...BACKENDS),
  'extract.model': text(DEFAULT_MODEL, 'the name of a model, such as claude-haiku-5-5'),
  'extract.maxCost': dollars(5),
  'extract.maxDailyCost': dollars(1),
  'extract.onSessionEnd': flag(false),
};

export type SettingName = keyof typeof KEYS;
export type Settings = { [Name in SettingName]: (typeof KEYS)[Name]['fallback'] };

export const SETTING_NAMES = Object.keys(KEYS) as SettingName[];

export const settingCalled = (typed: string): SettingName | undefined =>
  SETTING_NAMES.find((name) => name.toLowerCase() === typed.toLowerCase());

/** The setting that was most likely meant: by its full name, or by its last part, for a key at the wrong level. */
export function nearestSetting(typed: string): string | undefined {
  const word = typed.slice(0, 60).toLowerCase();
  const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
  const cost = (name: string): number => Math.min(distance(word, name), distance(lastPart(word), lastPart(name)) + 1);
  return SETTING_NAMES.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()))[0];
}
