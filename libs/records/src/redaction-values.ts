const PLACEHOLDERS = [
  /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s]|…|\.\.\.)/,
  /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|[*•]+|x{3,}|X{3,})[.)\]}]*$/,
  /^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
  /^(?:your|my)[_-][a-z_-]*(?:key|token|secret|password|here)$|^redacted$/i,
  /x{12}/i,
];
const CODE = [
  /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional)\W*$/i,
  /^[A-Za-z_$][\w$]{0,63}(?:\??\.[A-Za-z_$][\w$]{0,63}){0,8}[([<]/,
  /^[a-z_$][\w$]{0,23}(?:\??\.[A-Za-z_$][A-Za-z_$]{0,63}){1,8}[!.)}\]]*$/,
  /^(?:~|\.{1,2})?\/[a-z._-]+(?:\/|$)|^(?:https?:\/\/|arn:|[A-Z]:\\)/,
];
/** Words that follow a flag when someone writes about it, as in "the --password flag". */
const PROSE =
  /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;

/** Names with a digit in them, which are common wherever passwords and tokens are discussed. */
const TECHNICAL_TERM =
  /oauth2|auth0|base(?:32|58|64)|sha(?:1|256|384|512)|argon2|pbkdf2|ed25519|[ehr]s(?:256|384|512)|aes(?:128|256)|x509/gi;

const runsOf = (value: string): string[] => value.replace(TECHNICAL_TERM, 'term').split(/[^A-Za-z\d]+/);
const mixesDigits = (value: string, min: number): boolean =>
  runsOf(value).some((run) => run.length >= min && /\d/.test(run) && /[A-Za-z]/.test(run));

/** Whether it is a literal value, and not a placeholder or a reference to a variable. */
export function isLiteral(value: string): boolean {
  return value !== '' && !PLACEHOLDERS.some((placeholder) => placeholder.test(value));
}

/** Whether the value looks randomly generated. */
export function isCredential(value: string): boolean {
  if (!isLiteral(value) || value.length < 8 || /\s/.test(value)) return false;
  return mixesDigits(value, 6) || (value.length >= 20 && (value.match(/[A-Z]{2}[a-z]/g) ?? []).length >= 2);
}

/** The stricter test, for where little else points to a secret. A UUID or a path does not pass it. */
export function isLongCredential(value: string): boolean {
  return value.length >= 20 && isCredential(value) && mixesDigits(value, 13);
}

/** Checks the value of a name such as `LICENSE_KEY`, `auth` or `?key`. A lookup key or a public key is no secret. */
export function isSecretByName(value: string, { name = '' }: Record<string, string | undefined>): boolean {
  const isLookUp = /^key$|pub(?:lic|lishable)?.?key|(?:cache|idempotency|partition|primary|foreign|sort|object).?key/i;
  return !isLookUp.test(name) && !/^(?:https?:|arn:|\.{0,2}\/)/.test(value) && isLongCredential(value);
}

/** Checks the word after "the password is" and the like, which is usually just a word. */
export function isSecretInProse(value: string, { name = '' }: Record<string, string | undefined>): boolean {
  if (!/^(?:pass|パ|비)/i.test(name)) return isLongCredential(value);
  const isHashOrPath = /^[\da-f]{7,40}$|\/|\.[A-Za-z]/.test(value);
  return !isHashOrPath && isLiteral(value) && mixesDigits(value, 6);
}

/**
 * Checks the value of an assignment. People choose weak passwords, so in configuration even a plain word counts as one.
 * Names of tokens and keys are common in code, so their values count only if they look randomly generated.
 */
export function isAssignedSecret(value: string, groups: Record<string, string | undefined>): boolean {
  const { name = '', sign = '', quote, next } = groups;
  if (!isLiteral(value) || !/[\p{L}\d]/u.test(value)) return false;
  // In "set `PASSWORD=` and run `make`", the backtick ends a code span.
  if (quote === '`' && !sign.endsWith(' ') && /[^!-~]/.test(value)) return false;
  const quoted = quote === '"' || quote === "'" || quote?.startsWith('\\');
  if (!quoted && CODE.some((code) => code.test(value))) return false;

  const isVariable = /^[A-Z\d_]+$/.test(name.replace(/^[nrt]/, ''));
  if (!/pass(?:word|wd|phrase)$|pwd$|[_-]pass$/i.test(name)) {
    if (/pass$|(?:page|next|continuation|idempotency)[_-]?token$/i.test(name)) return false;
    const isSet = sign === '=' || (quoted === true && /^(?=.*\d)\S{20,}$/.test(value));
    return isCredential(value) || (isVariable && isSet && /^(?![A-Z_]+$)\S*[a-z]/.test(value));
  }
  if (quoted) return !value.includes(' ') || isVariable || !sign.includes(':');
  if (/^[A-Z]+(?:_[A-Z]+)+\W*$|^[a-z]+(?:Pass(?:word)?|_pass(?:word)?)\W*$/.test(value)) return false;
  if (name.startsWith('--')) return !PROSE.test(value);
  if (sign === '=') return value.replace(/\)$/, '') !== name;
  const endsSettingLine = /^[a-z_-]+$/.test(name) && /^[\w-]+$/.test(value) && /^[\r\n]$/.test(next ?? '');
  const plain = value.replace(TECHNICAL_TERM, '');
  return (
    (value.length >= 6 && /\d|\w[!@#$%^&*]\w/.test(plain)) ||
    (isVariable && /^[\r\n]?$/.test(next ?? '')) ||
    (endsSettingLine && value !== name)
  );
}
