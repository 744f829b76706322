// Secrets that their own shape gives away, or their place in a URL, a header or a well-known command.

import { isPlaceholder } from './harmless';
import { RANDOM, strengthOf, STRONG, WEAK } from './strength';
import { type Finding, valuePattern, withoutClosers } from './value';

type Groups = Record<string, string | undefined>;

interface SecretPattern {
  kind: string;
  /** The group `secret` is what gets masked. Every repeat is bounded or ends the match, which keeps a scan linear. */
  pattern: RegExp;
  /** Tells a secret from a placeholder, code or prose, where the shape alone cannot. */
  accepts?: (secret: string, groups: Groups) => boolean;
}

/** The patterns are slow to compile and run, so they are tried only on text that matches `clue`. */
interface SecretFamily {
  clue: RegExp;
  build: () => SecretPattern[];
  patterns?: SecretPattern[];
}

const { raw } = String;

/** Tokens with a known prefix: the kind, the prefix and the pattern of the rest. */
const TOKENS: [string, string, string][] = [
  ['GitHub token', 'gh[pousr]_', raw`[A-Za-z0-9]{20}\w*`],
  ['GitHub token', 'ghs_', raw`\d{1,12}_[\w-]{20}(?:[\w.-]*[\w-])?`],
  ['GitHub token', 'github_pat_', raw`\w{22,}`],
  ['GitLab token', 'gl(?:pat|dt|rt|ptt|cbt|oas)-', raw`[\w-]{20,}(?:\.\w{2}\.\w+)?`],
  ['Anthropic key', 'sk-ant-', raw`[a-z]{2,12}\d\d-[\w-]{16,}`],
  ['OpenAI key', 'sk-', raw`(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})`],
  ['OpenRouter key', 'sk-or-v1-', '[a-f0-9]{32,}'],
  ['Groq key', 'gsk_', '[A-Za-z0-9]{40,}'],
  ['xAI key', 'xai-', '[A-Za-z0-9]{40,}'],
  ['Slack token', '(?:xox[abeprs]|xapp)-', raw`\d[A-Za-z0-9-]{9,}`],
  ['npm token', 'npm_', '[A-Za-z0-9]{36,}'],
  ['PyPI token', 'pypi-AgE', raw`[\w-]{40,}`],
  ['Docker token', 'dckr_[po]at_', raw`[\w-]{20,}`],
  ['Hugging Face token', 'hf_', '[A-Za-z0-9]{30,}'],
  ['Stripe key', '(?:[sr]k_(?:live|test)|whsec)_', '[A-Za-z0-9]{16,}'],
  ['Shopify token', 'shp(?:at|ca|pa|ss)_', '[a-f0-9]{32,}'],
  ['Google key', '(?:AIza|GOCSPX-|ya29\\.)', raw`[\w-]{28,}`],
  ['AWS key id', 'A[KS]IA', '[A-Z0-9]{16}(?![A-Za-z0-9])'],
  ['DigitalOcean token', 'do[opr]_v1_', '[a-f0-9]{32,}'],
  ['Supabase key', '(?:sbp|sb_secret)_', raw`[A-Za-z0-9][\w-]{29,}`],
  ['Vault token', raw`hv[sb]\.`, raw`[\w-]{24,}`],
  ['Atlassian token', 'ATATT3', raw`[\w=-]{40,}`],
  ['Linear key', 'lin_api_', '[A-Za-z0-9]{32,}'],
  ['Notion token', 'ntn_', '[A-Za-z0-9]{40,}'],
  ['Sentry token', 'sntry[su]_', raw`[\w+/=]{40,}`],
  ['SendGrid key', raw`SG\.`, raw`[\w-]{22}\.[\w-]{43,}`],
  ['age key', 'AGE-SECRET-KEY-1', '[A-Z0-9]{40,}'],
  ['Discord token', raw`[MNO][DTjz][\w-]{22,24}\.`, raw`[\w-]{6}\.[\w-]{27,}`],
  ['Telegram token', raw`\d{8,10}:AA`, raw`[\w-]{30,}`],
  ['BitLocker key', raw`\d{6}-\d{6}-`, raw`\d{6}(?:-\d{6}){5}`],
  ['JSON web token', 'eyJ', raw`(?<![_-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`],
];

/** Not `\b`: in logs a token often follows a spelled-out `\n`, a `%3D` or a colour code. */
const START = raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
/** What separates the lines of a key, also in a JSON string or a quoted reply. */
const GAP = raw`(?:[\s>]|\\[nr])`;

/** Not `user:password@host`, as manuals write it. */
const isLiteral = (value: string): boolean => !isPlaceholder(value) && !/^(?:pass(?:word)?|token)$/i.test(value);
const isCredential = (value: string): boolean => strengthOf(value) >= WEAK;
const isLongCredential = (value: string): boolean => strengthOf(value) === RANDOM;

const inContext = (kind: string, source: string, accepts?: SecretPattern['accepts'], flags = 'i'): SecretPattern => ({
  kind,
  pattern: new RegExp(source, `dg${flags}`),
  accepts,
});

const tokens = (): SecretPattern[] =>
  TOKENS.map(([kind, prefix, rest]) =>
    inContext(kind, `(?=${prefix})${START}(?<secret>${prefix}${rest})`, (secret) => !/x{12}/i.test(secret), ''),
  );

/** Most other services also start a key with a word that says what it is. */
const prefixedKeys = (): SecretPattern[] => [
  inContext(
    'token or key',
    raw`(?<![\w/.\\-])(?<secret>(?:[a-z]{2,10}_)?(?:sk|key|pat|api|secret|token)[_-](?:[a-z]{2,8}[_-])?[A-Za-z\d]{24}[\w-]{0,256})`,
    isLongCredential,
    '',
  ),
];

const privateKeys = (): SecretPattern[] => [
  // The END line is optional, because clipped output loses it.
  inContext(
    'private key',
    raw`(?<secret>-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----` +
      raw`(?:${GAP}{1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}){0,4}` +
      raw`(?:${GAP}{0,80}[A-Za-z0-9+/=]{16,}){1,2000}` +
      raw`(?:(?:${GAP}{1,80}[A-Za-z0-9+/=]{1,15}(?=[\r\n\\ ]|$)(?! \w)){1,2})?` +
      raw`(?:${GAP}{0,80}-----END [A-Z0-9 ]{0,40}-----)?)`,
    undefined,
    '',
  ),
];

const inUrls = (): SecretPattern[] => [
  inContext('Slack webhook', raw`hooks\.slack\.com/(?:services|workflows)/(?<secret>[\w/]{20,})`, isCredential),
  inContext('Discord webhook', raw`/api/webhooks/\d{17,20}/(?<secret>[\w-]{40,})`, isCredential),
  inContext('Telegram token', raw`telegram\.org/bot(?<secret>\d{6,12}:[\w-]{30,})`, isLiteral),
  // Runs to the last `@` before the host. A port (`:3000/@vite`) and an image digest are not passwords.
  inContext(
    'password in a URL',
    raw`://[^\s:/"[]{0,128}:(?!(?:\d{1,5}|port)[/?,)\]'])(?<secret>[^\s@"\x60]{0,256}(?:@[^\s@/?"'\x60,]{0,64}){0,4})@(?!sha256:)`,
    isLiteral,
  ),
  inContext('password in a URL', raw`:(?<secret>[^\s:]{1,128})@(?:tcp|unix)\(`, isLiteral),
  inContext('password in a URL', raw`(?:jdbc:oracle:\w{3,4}:|sqlplus )\w{1,128}/(?<secret>[^\s@]{1,128})@`, isLiteral),
  inContext(
    'password in a URL',
    raw`:(?<=[\w*]:(?:5432|6432):[\w*-]{1,64}:[\w-]{1,64}:)(?<secret>(?<bare>[^\s:"'\x60]{1,128}))`,
    isLiteral,
  ),
  inContext('token in a URL', raw`://(?<secret>[\w-]{20,256})(?::(?:x-oauth-basic)?)?@`, isLongCredential),
  inContext('signed URL', raw`[?&](?:sig|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{20,})`, isLiteral),
  inContext('token in a URL', raw`[?&](?:code|appid)=(?<secret>[\w%-]{32,256}={0,2})`, isLongCredential),
];

const inHeaders = (): SecretPattern[] => [
  inContext(
    'authorization header',
    raw`authorization\\?["']?(?:[:=]| (?=["'])) {0,4}\\?["']?(?<scheme>(?:bearer|basic|token|bot|api-?key) {1,4})?(?<secret>[\w.~+/-]{5,}[\w=]=?)`,
    (secret, { scheme }) =>
      scheme ? isLiteral(secret) && !/^(?:[A-Z]?[a-z]+|[A-Z_]+_(?:TOKEN|KEY))$/.test(secret) : isLongCredential(secret),
  ),
  inContext('bearer token', raw`bearer {1,4}(?<secret>[\w.~+/-]{15,}[\w=]=?)`, isCredential),
  inContext(
    'session cookie',
    raw`(?:sess(?:ion)?(?:_?id)?|sid)=(?<=(?:cookie["']?:|--cookie| -b) [^\n]{0,400})(?<secret>[\w%.+/=-]{20,})`,
    isLongCredential,
  ),
];

const inCommands = (): SecretPattern[] => [
  inContext('password in a command', raw`\w:(?<secret>[^\s"']{1,128})["']? ?\| ?(?:sudo )?chpasswd`, isLiteral),
  inContext(
    'password in a command',
    raw`curl (?:[^\n|;]|\\\n){0,300}?(?<= )(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,128}:(?<secret>(?<bare>[^\s"'\x60]{1,256}))`,
    isLiteral,
    '',
  ),
  inContext(
    'password in a command',
    raw`(?:(?:mysql|mariadb)[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p(?!\d+:\d)|(?:sshpass|mongosh|(?:docker|az) login) [^\n|;]{0,200}?(?<= )-p |redis-cli [^\n|;]{0,200}?(?<= )-a )${valuePattern()}`,
    isLiteral,
    '',
  ),
  inContext(
    'password in a command',
    raw`(?:(?:create|alter) (?:user|role|login)|grant) [^;\n]{1,200}?(?:password|identified (?:with \w{1,32} )?by) '(?<secret>[^'\n]{1,256})'`,
    isLiteral,
  ),
];

/** `Release2`, as a profile or a folder is called. */
const NUMBERED_NAME = /^[A-Z][a-z]+\d+$/;

/** Many programs take a password after one of these letters, and many take something else. */
function isPasswordAfterFlag(value: string, { user }: Groups): boolean {
  if (/[/:=]/.test(value)) return false;
  if (user) return isCredential(value);
  return strengthOf(value) >= STRONG && /[A-Z!@#]/.test(value) && !NUMBERED_NAME.test(value);
}

const afterShortFlags = (): SecretPattern[] => [
  inContext(
    'password in a command',
    raw` (?<!mkdir |grep )(?<user>-[uU] \S{1,64} )?(?:-[pPwa] |-p(?=[A-Z])|/[pP][ :])${valuePattern()}`,
    isPasswordAfterFlag,
    '',
  ),
];

/** Secrets that are written as several words. */
const inLists = (): SecretPattern[] => [
  inContext(
    'token or key',
    raw`(?:key|secret)(?<!pub(?:lic)?_?key)(?:\[\w{0,32}\])? ?=[^=;{}\n]{0,24}?[{[]\s{0,16}(?<secret>0x[\da-f]{2}(?:,\s{0,16}0x[\da-f]{2}){15,255})`,
  ),
  inContext(
    'recovery phrase',
    raw`(?:(?:[Ss]eed|[Rr]ecovery) phrase|[Mm]nemonic|MNEMONIC)(?: is:?|"? ?[:=])\s{0,4}["'\x60]?(?<secret>[a-z]{3,8}(?: [a-z]{3,8}){11,23})\b`,
    (words) => !/\b(?:the|and)\b/.test(words),
    '',
  ),
];

/** If two patterns match the same text, the earlier one gives the kind. */
function secretFamilies(): SecretFamily[] {
  const family = (build: SecretFamily['build'], clue: string): SecretFamily => ({ build, clue: new RegExp(clue, 'i') });
  return [
    family(tokens, TOKENS.map(([, prefix]) => prefix).join('|')),
    family(prefixedKeys, raw`(?:sk|key|pat|api|secret|token)[_-][\w-]{24}`),
    family(privateKeys, '-----BEGIN'),
    family(
      inUrls,
      raw`://[^\s@]{0,400}@|@(?:tcp|unix)\(|jdbc:oracle|sqlplus|:[56]432:|slack\.com|/api/webhooks|telegram\.org|(?:sig|signature|code|appid)=`,
    ),
    family(inHeaders, 'authorization|bearer|cookie"?\'?:? | -b '),
    family(inCommands, "curl |chpasswd|mysql|mariadb|sshpass|mongosh|(?:docker|az) login|redis-cli|(?:password|by) '"),
    family(afterShortFlags, ' [-/][apw]'),
    family(inLists, '0x.., ?|phrase|mnemonic'),
  ];
}

let families: SecretFamily[] | undefined;

export function* findByShape(text: string): Generator<Finding> {
  families ??= secretFamilies();
  const patterns = families.filter(({ clue }) => clue.test(text)).flatMap((each) => (each.patterns ??= each.build()));
  for (const { kind, pattern, accepts } of patterns)
    for (const { groups = {}, indices } of text.matchAll(pattern)) {
      const [start = 0] = indices?.groups?.secret ?? [];
      const { secret = '', bare } = groups;
      const value = bare ? withoutClosers(secret) : secret;
      if (accepts?.(value, groups) ?? true) yield { kind, start, end: start + value.length };
    }
}
