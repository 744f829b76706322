// The one measure of how much a value looks like a secret, whatever stands around it.

/** A placeholder, a reference to a variable, a path or an address. */
const NONE = 0;
/** Any other text: `letmein`. */
export const WORD = 1;
/** Several words, or words and a number: `purple-monkey-42`. Slugs and host names look the same. */
export const PHRASE = 2;
/** Letters and digits run together: `hunter22`. So do product names. */
export const WEAK = 3;
/** What people make up to pass a password rule: `Marmalade!Fox42`, `m0nkeybread`. */
export const STRONG = 4;
/** Generated. */
export const RANDOM = 5;

const PLACEHOLDER = new RegExp(
  [
    /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s]|…|\.\.\.)|\[redacted|\$\{/,
    /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|[*•]+|x{3,}|X{3,})[.)\]}]*$/,
    /^\$[A-Za-z_]+\/|^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
    /^__[A-Z_]+__$|^:[a-z_]+$|x{8}|X{8}|\*{4}|^\w{1,12}(?:[_-]\w{1,8})?[_-](?:x{3,}|\.\.\.|…)$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
const FILL_IN =
  /^(?:(?:your|my)[_ -][a-z_ -]*(?:key|token|secret|password)|[a-z_ -]+[_ -]here|redacted|placeholder|replace[_-]?me)$/i;
const LOCATION =
  /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|[A-Z]:\\)|^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$|^(?=[\w.@~/:#-]+$)(?:.*\/)?(?:[a-z._-]{3,}\/|(?<=\/)[a-z._-]{3,}[a-z\d._-]*$)|^[\w./-]+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|md|json|ya?ml|toml|txt|pem|key|env|sh|sql|html|log|com|net|org|io|local|internal)(?::\d+){0,2}$/;
/** Versions, dates, amounts, colours, tickets, handles, error codes and constants. */
const NOTATION =
  /^(?:[\w/@-]*?[@v^~=<>-]*\d+(?:\.[\dx]+)+(?:[-+][\w.]+)?|\d{4}-\d\d-\d\d[\dTZ:.+-]*|\d+[+-]?(?:[a-zA-Z]{1,2}|[KMG]iB|min|sec|(?:bit|byte|char|day|hour)s?|passed|failed)|#[\da-fA-F]+|@[a-z][\w-]+|GHSA-[\w-]+|[a-z/-]+\/[a-z-]+#\d+|(?:[A-Z]{1,10}-|[A-Z]{1,2}|RFC|ISO|ORA|ERR|ADR|HTTP)\d+(?:-\d+[A-Z]?)?|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/;
/** Names with a digit in them, which are common wherever passwords and tokens are discussed. */
const TECHNICAL_TERM =
  /o?auth[02]|base(?:32|58|64)|sha-?(?:1|256|384|512)|md5|argon2|pbkdf2|(?:ed|x)25519|[ehr]s(?:256|384|512)|(?:aes|rsa)-?\d{3,4}|x509|pkcs#?\d+|utf-?(?:8mb4|8|16)|(?:int|float)(?:8|16|32|64)|i18n|l10n|a11y|k8s|e2e|log4j|neo4j|ipv[46]|fido2|2fa|1password$/gi;
/** Commit hashes, checksums, UUIDs, and ids with a prefix such as `cus_` or `session-`. */
const ID =
  /^(?:0x)?[\da-f]{7,}$|^[\dA-F]{40}$|[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|^[a-z]{2,8}_(?:live_|test_)?[A-Za-z\d]{14,}$|[_-][\da-f]{8,}(?:-\w{5})?$|^(?:sha\d+[:-]|h1:|AAAA[BC]3Nza|\$(?:2[aby]|argon2\w*)\$)/;

/** Whether it is a literal value, and not a placeholder or a reference to a variable. */
export const isLiteral = (value: string): boolean => value !== '' && !PLACEHOLDER.test(value) && !FILL_IN.test(value);

/** Random too, but far more often public. Such a value is a secret only where the text says so outright. */
export const looksLikeId = (value: string): boolean => /\d/.test(value) && ID.test(value);

/** A variable that holds a secret, such as `newPassword2` or `form.password`. */
const VARIABLE =
  /^(?:[a-z][A-Za-z]*(?:Pass(?:word)?|Secret|Key)|[a-z][a-z_.]*[_.](?:pass(?:word)?|pwd?|token)|\w+Token)\d?$/;

/** A capital, a word, a digit and a symbol, put together as in no name, address or reference. It needs no name near it. */
export const isPlainlyPassword = (value: string): boolean =>
  /^(?=.*[A-Z])(?=.*[a-z]{2})(?=.*\d)[\w!@#$%&*-]{9,40}$/.test(value) &&
  /\d{3}!|[a-z]\d[a-z].*[!#]|[a-z]!\w*[a-z]{2}|[a-z]@\d{3,4}$|[a-z][#&*][A-Z][a-z]+\d\d/.test(value) &&
  strengthOf(value) >= STRONG;

export const looksLikeVariable = (value: string): boolean => value.length < 40 && VARIABLE.test(value);

const isPronounceable = (piece: string): boolean =>
  /^[A-Z]?[a-z]{2,}$|^[A-Z]{5,}$/.test(piece) && /[aeiouy]/i.test(piece) && !/[^aeiouy]{4}|q[^u]/i.test(piece);

/** Text that a person wrote falls into pronounceable pieces where its case changes or a digit stands. */
function isRandom(value: string, runs: string[]): boolean {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const { length } = pieces.join('');
  if (length < 16 || pieces.length - runs.length < 3) return false;
  const isRiddled = (run: string): boolean =>
    (run.match(/\d+/g)?.length ?? 0) >= (/[a-z][A-Z]/.test(run) ? 4 : /[a-z]/.test(run) ? 2 : 1);
  if (runs.some((run) => run.length >= 16 && isRiddled(run))) return true;
  return pieces.filter(isPronounceable).join('').length < length * (/\d/.test(value) ? 0.6 : 0.5);
}

export function strengthOf(value: string): number {
  if (!isLiteral(value) || !/[\p{L}\d]/u.test(value) || LOCATION.test(value.slice(0, 300))) return NONE;
  // Google's app passwords.
  if (/^(?:[a-z]{4} ){3}[a-z]{4}$/.test(value) && value.split(' ').filter(isPronounceable).length < 4) return STRONG;
  if (value.length < 6 || /\s/.test(value) || (value.length < 60 && NOTATION.test(value))) return WORD;
  const plain = value.slice(0, 300).replace(TECHNICAL_TERM, 'term');
  const runs = plain.match(/[A-Za-z\d]+/g) ?? [];
  if (isRandom(plain, runs)) return RANDOM;
  if (!/[A-Za-z]/.test(plain)) return /^\d+$/.test(plain) ? PHRASE : WORD;

  const hasDigit = /\d/.test(plain);
  const hasBothCases = /[a-z]/.test(plain) && /[A-Z]/.test(plain);
  const hasSymbol = /[!@#$%^&*~]/.test(plain);
  const isMixed = runs.some((run) => run.length >= 6 && /\d/.test(run) && /[A-Za-z]/.test(run));
  const isStrong =
    (hasSymbol && (hasDigit || (hasBothCases && /\w[!@#$%^*]+\w/.test(plain)))) ||
    (isMixed &&
      /[A-Za-z]\d{1,4}(?:[a-z]{2}|[a-z][A-Z])|\d[A-Za-z]+\d+[A-Za-z]|[A-Z][a-z]{3,}(?:19|20)\d\d|[a-z]{4}123/.test(
        plain,
      )) ||
    (hasBothCases &&
      /[A-Za-z][a-z](?:[_.-]?[A-Z]|[_.-][a-z])[a-z]{2,}[_.-]?\d\d|\d[_.-]?[A-Z][a-z]{2,}[_.-]?\d|^[A-Z][a-z]+[_.+-](?:[A-Z][a-z]+[_.+-]?\d|\d{4}$)/.test(
        plain,
      ));
  if (isStrong && plain.length >= 8) return STRONG;
  if (isMixed || isStrong || /\w[!@#$%^&*]\w/.test(plain)) return WEAK;
  const isPhrase =
    /^(?=.{16})[a-z]{3,}(?:[-.][a-z]{3,}){2,}$|^[a-z]{18,}$|[a-z]{3}[_.-]?\d\d|\d[_.-][a-z]{3}|[a-z]{3}[_-][a-z]{3,}[_-]?\d/i;
  return isPhrase.test(plain) && !/^[A-Za-z]*[a-z][A-Z][A-Za-z]*$/.test(plain) ? PHRASE : WORD;
}
