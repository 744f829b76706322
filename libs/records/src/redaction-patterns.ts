import { isAssignedSecret, isCredential, isLiteral } from './redaction-values';

export interface SecretPattern {
  kind: string;
  /** The group `secret` is what gets masked. Every repeat is bounded or ends the match, which keeps a scan linear. */
  pattern: RegExp;
  /** Tells a secret from a placeholder, code or prose, where the shape alone cannot. */
  accepts?: (secret: string, groups: Record<string, string | undefined>) => boolean;
}

const { raw } = String;

/** Tokens that announce themselves, as kind, prefix and the rest. */
const TOKENS: [string, string, string][] = [
  ['GitHub token', 'gh[pousr]_', raw`[A-Za-z0-9]{20}\w*`],
  ['GitHub token', 'ghs_', raw`\d{1,12}_[\w-]{20}(?:[\w.-]*[\w-])?`],
  ['GitHub token', 'github_pat_', raw`\w{22,}`],
  ['GitLab token', 'gl(?:pat|dt|rt|ptt|cbt|oas)-', raw`[\w-]{20,}(?:\.\w{2}\.\w+)?`],
  ['Anthropic key', 'sk-ant-', raw`[a-z]{2,12}\d\d-[\w-]{16,}`],
  ['OpenAI key', 'sk-', raw`(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})`],
  ['Slack token', '(?:xox[abeprs]|xapp)-', raw`\d[A-Za-z0-9-]{9,}`],
  ['npm token', 'npm_', '[A-Za-z0-9]{36,}'],
  ['PyPI token', 'pypi-AgE', raw`[\w-]{40,}`],
  ['Hugging Face token', 'hf_', '[A-Za-z0-9]{30,}'],
  ['Stripe key', '(?:[sr]k_(?:live|test)|whsec)_', '[A-Za-z0-9]{16,}'],
  ['Google key', '(?:AIza|GOCSPX-|ya29\\.)', raw`[\w-]{28,}`],
  ['AWS key id', 'A[KS]IA', '[A-Z0-9]{16}(?![A-Za-z0-9])'],
  ['SendGrid key', raw`SG\.`, raw`[\w-]{22}\.[\w-]{43,}`],
  ['JSON web token', 'eyJ', raw`(?<![_-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`],
];

/** Not `\b`: in logs a token often follows a spelled-out `\n`, a `%3D` or a colour code. */
const START = raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
/** An unquoted value. CJK text ends it; `;`, `&` and `,` do only before a space or the next setting. */
const BARE = raw`(?:[^\s"'\x60;&,\\\u2e80-\ud7ff\uff00-\uffef]|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
const QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;
const VALUE = raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|${BARE})`;
const NAME = 'pass(?:word|wd|phrase)?|pwd|secret|token|(?:api|access|private|secret|account|signing|master)[_-]?key';
/** What parts the lines of a key, also in a JSON string or a quoted reply. */
const GAP = raw`(?:[\s>]|\\[nr])`;

const token = ([kind, prefix, rest]: [string, string, string]): SecretPattern => ({
  kind,
  pattern: new RegExp(`(?=${prefix})${START}(?<secret>${prefix}${rest})`, 'dg'),
  accepts: (secret) => !/x{12}/i.test(secret),
});

const inContext = (kind: string, source: string, accepts: SecretPattern['accepts'], flags = 'i'): SecretPattern => ({
  kind,
  pattern: new RegExp(source, `dg${flags}`),
  accepts,
});

/** Compiles the table. Where two patterns find the same text, the earlier one names it. */
export function secretPatterns(): SecretPattern[] {
  return [
    ...TOKENS.map(token),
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
    inContext('Slack webhook', raw`hooks\.slack\.com/(?:services|workflows)/(?<secret>[\w/]{20,})`, isCredential),
    // Runs to the last `@` before the host. A port (`:3000/@vite`) and an image digest are not passwords.
    inContext(
      'password in a URL',
      raw`://[^\s:/"[]{0,128}:(?!\d{1,5}[/?,)\]'])(?<secret>[^\s@"\x60]{0,256}(?:@[^\s@/?"'\x60,]{0,64}){0,4})@(?!sha256:)`,
      isLiteral,
    ),
    inContext('password in a URL', raw`:(?<secret>[^\s:]{1,128})@(?:tcp|unix)\(`, isLiteral),
    inContext(
      'authorization header',
      raw`authorization\\?["']?[:=] {0,4}\\?["']?(?:bearer|basic|token) {1,4}(?<secret>[\w.~+/-]{5,}[\w=]=?)`,
      (secret) => isLiteral(secret) && !/^[A-Z]?[a-z]+$/.test(secret),
    ),
    inContext('bearer token', raw`bearer {1,4}(?<secret>[\w.~+/-]{15,}[\w=]=?)`, isCredential),
    inContext('signed URL', raw`[?&](?:sig|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{20,})`, isLiteral),
    inContext(
      'password in a command',
      raw`curl (?:[^\n|;]|\\\n){0,300}?(?<= )(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,128}:(?<secret>[^\s"'\x60]{1,256})`,
      isLiteral,
      '',
    ),
    inContext(
      'password in a command',
      raw`(?:(?:mysql|mariadb)[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p|(?:sshpass|docker login) [^\n|;]{0,200}?(?<= )-p |redis-cli [^\n|;]{0,200}?(?<= )-a )${VALUE}`,
      isLiteral,
      '',
    ),
    inContext(
      'secret in a command',
      raw`(?<name>--(?:[a-z]{1,20}-){0,3}(?:${NAME}))(?<sign> {1,4})(?!-)${VALUE}`,
      isAssignedSecret,
    ),
    inContext(
      'password or key in a setting',
      raw`(?:${NAME}|secret_key_base|_auth)(?<=(?<name>[\w-]{1,64}))(?:\\?["']|\*\*)?` +
        raw`(?<sign>[ \t]{0,16}(?::=|=>|=(?!=)|:(?!:)(?:\*\*(?= ))?|：)[ \t]{0,16})${VALUE}(?=(?<next>[^]?))`,
      isAssignedSecret,
    ),
  ];
}
