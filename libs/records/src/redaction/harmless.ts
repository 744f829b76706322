// Values that stand where a secret could, and are something else.

const matchesAny = (patterns: RegExp[], value: string): boolean => patterns.some((pattern) => pattern.test(value));

const PLACEHOLDERS = [
  // A template: `${X}`, `$(x)`, `<x>`, `{{ x }}`, `#{x}`, `%(x)s`.
  /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s])|\$\{/,
  // A variable: `$X`, `$HOME/x`, `%X%`, `:x`, `__X__`, `SOME_CONSTANT`.
  /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|:[a-z_]+|[A-Z]*(?:_+[A-Z]+)+_*)[.)\]}]*$|^\$[A-Za-z_]+\//,
  /^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
  // Hidden already: `***`, `sk_live_xxx`, `sk-...`.
  /\[redacted|x{8}|\*{4}|^(?:\w{1,12}[_-]){0,3}(?:(?:[*•]+|x{3,})$|\.\.\.|…)/i,
  // To be filled in.
  /^(?:(?:your|my)[_ -][a-z_ -]*(?:key|token|secret|password)|[a-z_ -]+[_ -]here|redacted|placeholder|replace[_-]?me)$/i,
];
export const isPlaceholder = (value: string): boolean => value === '' || matchesAny(PLACEHOLDERS, value);

export const EMAIL_ADDRESS = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$/;

const LOCATIONS = [
  // A URL, an ARN, a Windows path and any other path.
  /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|[A-Z]:\\|[~.]{0,2}\/?[a-z._-]{3,}\/|[~.]{0,2}\/[a-z._-]+$)/,
  EMAIL_ADDRESS,
  // A file or a host, with its line or port.
  /^[\w./-]+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|md|json|ya?ml|toml|txt|pem|key|env|sh|sql|html|log|com|net|org|io|local|internal)(?::\d+){0,2}$/,
];
export const isLocation = (value: string): boolean => matchesAny(LOCATIONS, value);

const NOTATIONS = [
  // A version: `v2.1.0-beta`, `react@18.2`, `lodash@4`.
  /^(?:[\w/@-]*?[@v^~=<>-]*\d+(?:\.[\dx]+)+(?:[-+][\w.]+)?|[a-z@][a-z/-]+@v?\d\d?)$/,
  // A date or an amount: `2025-03-14T09:00Z`, `15min`, `12-character`.
  /^(?:\d{4}-\d\d-\d\d[\dTZ:.+-]*|\d+\+?(?:[a-zA-Z]{1,2}|[KMG]iB|min|sec|(?:bit|byte|char|day|hour)s?|-[a-z]+))$/,
  // A colour, a handle or an issue: `#f4f5f7`, `@maria92`, `acme/shop#12`.
  /^(?:#[\da-fA-F]+|@[a-z][\w-]+|[a-z/-]+#\d+)$/,
  // A ticket, a standard, an error code or a constant: `PROJ-12`, `RFC6749`, `GPIO_NUM_27`.
  /^(?:GHSA-[\w-]+|(?:[A-Z]{1,10}-|[A-Z]{1,2}(?!\d{6})|RFC|ISO|ORA|ERR|ADR|HTTP)\d+(?:-\d+[A-Z]?)?|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/,
  // How Java prints an object: `android.os.Binder@57c542b`.
  /\.[A-Z][\w$]+@[\da-f]{6,8}$/,
];
export const isNotation = (value: string): boolean => value.length < 60 && matchesAny(NOTATIONS, value);

/** Names with a digit in them, which are common wherever passwords and tokens are discussed. */
const TECHNICAL_TERM =
  /o?auth[02]|base(?:32|58|64)|sha-?(?:1|256|384|512)|md5|argon2|chacha20|poly1305|pbkdf2|(?:ed|x)25519|[ehr]s(?:256|384|512)|(?:aes|rsa)-?\d{3,4}|x509|pkcs#?\d+|utf-?(?:8mb4|8|16)|(?:int|float)(?:8|16|32|64)|i18n|l10n|a11y|k8s|e2e|log4j|neo4j|ipv[46]|web3|boto3|sqlite3|python3|fido2|2fa|1password$/gi;
export const withoutTechnicalTerms = (value: string): string => value.replace(TECHNICAL_TERM, 'term');

const IDS = [
  // A commit or a checksum, a ULID and a UUID.
  /^[\da-f]{7,}$|^0x[\da-fA-F]{7,}$|^[\dA-F]{40}$|^01[\dA-Z]{24}$/,
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i,
  // With a prefix that says what it is of: `cus_Ab12…`, `session-9f8e7d6c`.
  /^[a-z]{2,8}_(?:live_|test_)?[A-Za-z\d]{14,}$|[_-][\da-f]{8,}(?:-\w{5})?$/,
  // A labelled hash, a public SSH key and a hashed password.
  /^(?:sha\d+[:/-]|h1:|AAAA[BC]3Nza|\$(?:2[aby]|argon2\w*)\$)/,
];
/** Random too, but far more often public. */
export const looksLikeId = (value: string): boolean => /\d/.test(value) && matchesAny(IDS, value);

/** `newPassword2`, `form.password`, `accessToken`. */
const VARIABLE =
  /^(?:[a-z][A-Za-z]*(?:Pass(?:word)?|Secret|Key)|[a-z][\w.]*[_.](?:pass(?:word)?|pwd?|token)|\w+Token)\d?$/;
export const looksLikeVariable = (value: string): boolean => value.length < 40 && VARIABLE.test(value);

const CODE = [
  // A call, an index or a generic type: `getpass.getpass(`, `args[`, `Optional<`. Not `k9(Tq!x`.
  /^(?!\w.{0,40}\d.{0,40}[!@#%^])[&*!]?[A-Za-z_$][\w$]{0,63}(?:(?:\??\.|::|->)[A-Za-z_$][\w$]{0,63}){0,8}(?:\?\.)?[([<]/,
  // A property: `config.db.value`.
  /^[a-z_$][\w$]{0,23}(?:(?:\??\.|->)[A-Za-z_$][A-Za-z_$]{0,63}){1,8}!?$/,
  // A regular expression.
  /^\/[\\^([]/,
];
export const looksLikeCode = (value: string): boolean => matchesAny(CODE, value);

/** A type, a keyword or a word for the state that a secret is in. */
const KEYWORD =
  /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional|todo|tbd|hidden|expired|empty|missing|unchanged)\W*$/i;
export const isKeyword = (value: string): boolean => KEYWORD.test(value);
