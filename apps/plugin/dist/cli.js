#!/usr/bin/env node
"use strict";
(function (version) {
  if (version[0] > 20 || (version[0] === 20 && version[1] >= 19)) return;
  var message = "issueops: Node.js 20.19 or later is needed, and " + process.execPath + " is " +
    process.versions.node + ". Install a current one from https://nodejs.org, and start again from a new terminal.";
  process.stderr.write(message + "\n");
  process.exit(1);
})(process.versions.node.split(".").map(Number));
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// libs/records/src/redaction/harmless.ts
var matchesAny = (patterns, value) => patterns.some((pattern4) => pattern4.test(value));
var PLACEHOLDERS = [
  // A template: `${X}`, `$(x)`, `<x>`, `{{ x }}`, `#{x}`, `%(x)s`.
  /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s])|\$\{/,
  // A variable: `$X`, `$HOME/x`, `%X%`, `:x`, `__X__`, `SOME_CONSTANT`.
  /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|:[a-z_]+|[A-Z]*(?:_+[A-Z]+)+_*)[.)\]}]*$|^\$[A-Za-z_]+\//,
  /^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
  // Hidden already: `***`, `sk_live_xxx`, `sk-...`.
  /\[redacted|x{8}|\*{4}|^(?:\w{1,12}[_-]){0,3}(?:(?:[*•]+|x{3,})$|\.\.\.|…)/i,
  // To be filled in.
  /^(?:(?:your|my)[_ -][a-z_ -]*(?:key|token|secret|password)|[a-z_ -]+[_ -]here|redacted|placeholder|replace[_-]?me)$/i
];
var isPlaceholder = (value) => value === "" || matchesAny(PLACEHOLDERS, value);
var EMAIL_ADDRESS = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$/;
var LOCATIONS = [
  // A URL, an ARN, a Windows path and any other path.
  /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|[A-Z]:\\|[~.]{0,2}\/?[a-z._-]{3,}\/|[~.]{0,2}\/[a-z._-]+$)/,
  EMAIL_ADDRESS,
  // A file or a host, with its line or port.
  /^[\w./-]+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|md|json|ya?ml|toml|txt|pem|key|env|sh|sql|html|log|com|net|org|io|local|internal)(?::\d+){0,2}$/
];
var isLocation = (value) => matchesAny(LOCATIONS, value);
var NOTATIONS = [
  // A version: `v2.1.0-beta`, `react@18.2`, `lodash@4`.
  /^(?:[\w/@-]*?[@v^~=<>-]*\d+(?:\.[\dx]+)+(?:[-+][\w.]+)?|[a-z@][a-z/-]+@v?\d\d?)$/,
  // A date or an amount: `2025-03-14T09:00Z`, `15min`, `12-character`.
  /^(?:\d{4}-\d\d-\d\d[\dTZ:.+-]*|\d+\+?(?:[a-zA-Z]{1,2}|[KMG]iB|min|sec|(?:bit|byte|char|day|hour)s?|-[a-z]+))$/,
  // A colour, a handle or an issue: `#f4f5f7`, `@maria92`, `acme/shop#12`.
  /^(?:#[\da-fA-F]+|@[a-z][\w-]+|[a-z/-]+#\d+)$/,
  // A ticket, a standard, an error code or a constant: `PROJ-12`, `RFC6749`, `GPIO_NUM_27`.
  /^(?:GHSA-[\w-]+|(?:[A-Z]{1,10}-|[A-Z]{1,2}(?!\d{6})|RFC|ISO|ORA|ERR|ADR|HTTP)\d+(?:-\d+[A-Z]?)?|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/,
  // How Java prints an object: `android.os.Binder@57c542b`.
  /\.[A-Z][\w$]+@[\da-f]{6,8}$/
];
var isNotation = (value) => value.length < 60 && matchesAny(NOTATIONS, value);
var TECHNICAL_TERM = /o?auth[02]|base(?:32|58|64)|sha-?(?:1|256|384|512)|md5|argon2|chacha20|poly1305|pbkdf2|(?:ed|x)25519|[ehr]s(?:256|384|512)|(?:aes|rsa)-?\d{3,4}|x509|pkcs#?\d+|utf-?(?:8mb4|8|16)|(?:int|float)(?:8|16|32|64)|i18n|l10n|a11y|k8s|e2e|log4j|neo4j|ipv[46]|web3|boto3|sqlite3|python3|fido2|2fa|1password$/gi;
var withoutTechnicalTerms = (value) => value.replace(TECHNICAL_TERM, "term");
var IDS = [
  // A commit or a checksum, a ULID and a UUID.
  /^[\da-f]{7,}$|^0x[\da-fA-F]{7,}$|^[\dA-F]{40}$|^01[\dA-Z]{24}$/,
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i,
  // With a prefix that says what it is of: `cus_Ab12…`, `session-9f8e7d6c`.
  /^[a-z]{2,8}_(?:live_|test_)?[A-Za-z\d]{14,}$|[_-][\da-f]{8,}(?:-\w{5})?$/,
  // A labelled hash, a public SSH key and a hashed password.
  /^(?:sha\d+[:/-]|h1:|AAAA[BC]3Nza|\$(?:2[aby]|argon2\w*)\$)/
];
var looksLikeId = (value) => /\d/.test(value) && matchesAny(IDS, value);
var VARIABLE = /^(?:[a-z][A-Za-z]*(?:Pass(?:word)?|Secret|Key)|[a-z][\w.]*[_.](?:pass(?:word)?|pwd?|token)|\w+Token)\d?$/;
var looksLikeVariable = (value) => value.length < 40 && VARIABLE.test(value);
var CODE = [
  // A call, an index or a generic type: `getpass.getpass(`, `args[`, `Optional<`. Not `k9(Tq!x`.
  /^(?!\w.{0,40}\d.{0,40}[!@#%^])[&*!]?[A-Za-z_$][\w$]{0,63}(?:(?:\??\.|::|->)[A-Za-z_$][\w$]{0,63}){0,8}(?:\?\.)?[([<]/,
  // A property: `config.db.value`.
  /^[a-z_$][\w$]{0,23}(?:(?:\??\.|->)[A-Za-z_$][A-Za-z_$]{0,63}){1,8}!?$/,
  // A regular expression.
  /^\/[\\^([]/
];
var looksLikeCode = (value) => matchesAny(CODE, value);
var KEYWORD = /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional|todo|tbd|hidden|expired|empty|missing|unchanged)\W*$/i;
var isKeyword = (value) => KEYWORD.test(value);

// libs/records/src/redaction/noise.ts
var FOLLOWERS = "bcdfgiklmnprstuvwy aeilorstu acehiklorstuy adegilorsu abcdefgijlmnopqrstuvwxy aefilorstuy aeghilnorsu aeimortu abcdefgklmnoprstvxz aeosu aeis adefilostuvy abeimopsu acdefgiklnoprstuvy abcdefgiklmnoprstuvwx aehiloprstu lu abcdefgiklmnoprstuvwy acefhiklmopqstuwy acefhilorstuwy abcdefgilmnprst aeio aehinors ceipt eimnops aeio";
var commonPairs;
function isCommonPair(pair) {
  commonPairs != null ? commonPairs : commonPairs = new Set(
    FOLLOWERS.split(" ").flatMap((letters, at) => [...letters].map((next) => String.fromCharCode(97 + at) + next))
  );
  return !/[a-z][A-Z]/.test(pair) && commonPairs.has(pair.toLowerCase());
}
function noiseIn(value) {
  const pairs = [...value.matchAll(/(?=([A-Za-z][A-Za-z\d]|\d[A-Za-z]))/g)].map(([, pair = ""]) => pair);
  return { pairs: pairs.length, share: pairs.filter((pair) => !isCommonPair(pair)).length / (pairs.length || 1) };
}

// libs/records/src/redaction/strength.ts
var NONE = 0;
var WORD = 1;
var PHRASE = 2;
var WEAK = 3;
var STRONG = 4;
var RANDOM = 5;
var MAX_LENGTH = 300;
var SYMBOL = /[!@#$%^&*~]/;
var INNER_SYMBOL = /\w[!@#$%^&*]+\w/;
var DIGIT_IN_WORD = /[A-Za-z]\d\d?(?:[a-z]{2}|[a-z][A-Z])/;
var HABITS = [
  DIGIT_IN_WORD,
  // Several numbers: `Adm1n123`.
  /\d[A-Za-z]+\d\d/,
  // A year, or counting: `Summer2024`, `Zaragoza.1987`, `admin123`.
  /[A-Z][a-z]{3,}[_.+-]?(?:19|20)\d\d|[a-z]{4}123/,
  // Two words, a capital and a number: `tinyWhale55`, `Tortuga_azul73`, `Blue-Heron-7`.
  /[A-Za-z][a-z]{2}[A-Z][a-z]{2,}[_.-]?\d\d|^[A-Z][a-z]+[_.+-][A-Za-z][a-z]{2,}[_.+-]?\d+$/
];
var WORDS_WITH_SLASH = /^(?=.*[a-z]{3})[\w.-]*\/[\w./-]*$/;
var LONG_PHRASE = /^(?=.{16})[a-z]{3,}(?:[-.][a-z]{3,}){2,}$|^[a-z]{18,}$/;
var FOUR_GROUPS = /^[a-z]{4}([ -])[a-z]{4}\1[a-z]{4}\1[a-z]{4}$/;
var hasDigit = (value) => /\d/.test(value);
var hasBothCases = (value) => /[a-z]/.test(value) && /[A-Z]/.test(value);
var mixesDigits = (value) => value.split(/[^A-Za-z\d]/).some((run) => run.length >= 6 && hasDigit(run) && /[A-Za-z]/.test(run));
function strengthByNoise(value) {
  const { pairs, share } = noiseIn(value);
  const longestRun = Math.max(...value.split(/[^A-Za-z\d]/).map(({ length }) => length));
  if (/^[\da-f]{20,}$/i.test(value) && pairs > 0) return RANDOM;
  if (value.length >= 16 && pairs >= 10 && share >= (longestRun >= 20 ? 0.38 : 0.5)) return RANDOM;
  if (FOUR_GROUPS.test(value) && share > 0.15) return STRONG;
  if (pairs >= 8 && share >= 0.55) return hasBothCases(value) ? STRONG : WEAK;
  return NONE;
}
function strengthByHabit(value) {
  if (value.length < 6) return /^\d{4,}$/.test(value) ? PHRASE : WORD;
  if (WORDS_WITH_SLASH.test(value)) return WORD;
  if (!/[A-Za-z]/.test(value)) return /^\d+$/.test(value) ? PHRASE : WORD;
  const hasSymbol = hasDigit(value) ? SYMBOL.test(value) : hasBothCases(value) && INNER_SYMBOL.test(value);
  if (hasSymbol || HABITS.some((habit) => habit.test(value))) return value.length >= 8 ? STRONG : WEAK;
  if (mixesDigits(value) || INNER_SYMBOL.test(value)) return WEAK;
  return hasDigit(value) || LONG_PHRASE.test(value) ? PHRASE : WORD;
}
var isBase64Key = (value) => /^[A-Za-z\d+/]{32,}={0,2}$/.test(value) && hasBothCases(value) && noiseIn(value).share >= 0.55;
function strengthOf(whole) {
  const value = whole.slice(0, MAX_LENGTH);
  if (isPlaceholder(value) || !/[\p{L}\d]/u.test(value)) return NONE;
  if (isLocation(value) && !isBase64Key(value)) return NONE;
  if (isNotation(value) || /\s/.test(value) && !FOUR_GROUPS.test(value)) return WORD;
  const plain = withoutTechnicalTerms(value);
  return Math.max(strengthByNoise(plain), strengthByHabit(plain));
}

// libs/records/src/redaction/names.ts
var PASSWORD = {
  kind: "password",
  english: "pass(?:w(?:or)?d| ?phrase|code)|(?:store|key|require)pass(?!w)|pass(?<=[a-z_-]pass)(?<!bypass|compass)|(?:bind|root)pw|pwd?|pin|psk",
  foreign: "passwort|kennwort|mot de passe|mdp|contrase[\xF1n]a|senha|wachtwoord|has\u0142o|l\xF6senord(?:et)?|heslo|kata sandi|salasana|\u015Fifre|parola|m\u1EADt kh\u1EA9u|\u043F\u0430\u0440\u043E\u043B[\u044C\u044F]|\u30D1\u30B9\u30EF\u30FC\u30C9|\u6697\u8A3C\u756A\u53F7|\u5BC6[\u7801\u78BC]|\u53E3\u4EE4|\uBE44\uBC00\uBC88\uD638|\uBE44\uBC88|\uC554\uD638",
  isVague: false,
  needs: { assigned: WORD, stated: PHRASE, paired: WEAK, near: STRONG }
};
var TOKEN = {
  kind: "token or key",
  english: "(?:api|app|access|private|secret|account|shared|signing|master|encryption|licen[sc]e|auth)[_ -]?key|secret|token|(?<!\\w)_auth|bearer|totp|openssl rand|(?:recovery|backup) code",
  foreign: "jeton|secreto|\u0442\u043E\u043A\u0435\u043D|\u30C8\u30FC\u30AF\u30F3|\u30B7\u30FC\u30AF\u30EC\u30C3\u30C8|API\u30AD\u30FC|\u5BC6\u94A5|\u4EE4\u724C|\uD1A0\uD070",
  isVague: false,
  needs: { assigned: WEAK, stated: STRONG, paired: STRONG, near: RANDOM }
};
var LOGIN = {
  kind: "password",
  english: "pass|cred(?:ential)?s?|(?:log|sign)(?:ged|ed)?[ -]?(?:in|on)|auth(?:enticate|orization)?|jwt|sudo|(?:ch|ht)passwd|secure-?string|(?:get)?connect(?:ion)?|net user?|add[_ ]?user|wi-?fi|ssid|community|encrypted|(?:open|unlock)s? with|lets? (?:me|you|us) in",
  foreign: "zugangsdaten|clave|\u043B\u043E\u0433\u0438\u043D|\u30ED\u30B0\u30A4\u30F3|\u8D26\u53F7|\uB85C\uADF8\uC778",
  isVague: true,
  needs: { assigned: STRONG, stated: STRONG, paired: WEAK, near: STRONG }
};
var KEY = {
  kind: "token or key",
  english: "key|pat|cookie|hmac|pepper|licen[sc]e|unseal|2fa|mfa",
  foreign: "schl\xFCssel|cl[\xE9e]|chave|\u043A\u043B\u044E\u0447|\u30AD\u30FC|\uD0A4",
  isVague: true,
  needs: { assigned: RANDOM, stated: RANDOM, paired: RANDOM, near: RANDOM }
};
var NAMES = [PASSWORD, TOKEN, LOGIN, KEY];
var HEX_KEY = /^[\da-f]{32}$/;
function idCounts(value, name, distance) {
  if (distance === "near") return name === TOKEN && HEX_KEY.test(value);
  return HEX_KEY.test(value) || !name.isVague && (distance === "assigned" || value.length >= 20);
}
function isSecretAt(distance, name, value) {
  if (!distance || strengthOf(value) < name.needs[distance]) return false;
  return !looksLikeId(value) || idCounts(value, name, distance);
}
var OTHER_THING = /(?:^|[^a-z])(?:[ks]?ids?|uu?id|hash(?:ed)?|sha\d*|md5|digest|checksum|fingerprint|etag|commit|rev(?:ision)?|version|branch|build|request|trace|file(?:name)?|path|dir|ur[il]|endpoint|(?:user|host)?name|user|host|pod|type|label|field|header|prefix|pattern|regex|length|ttl|policy|ref|arn|address|wallet|error|cursor|nonce|pub(?:lic)?[_ ]?key)$/;
var namesOtherThing = (label) => OTHER_THING.test(label.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase());
var HARMLESS_KINDS = [
  /(?:pub(?:lic|lishable)?|site|cache|idempotency|partition|foreign|sort|object|row|s3|host|rsa|gpg|pgp)[_ -]?key$/i,
  /(?:publickey|page|next|continuation|cancellation|design|unexpected)[_ -]?token$/i,
  /hashed[_ -]?password$|existing[_ -]?secret$|(?:first|second|tests?) pass$/i,
  // On a circuit board.
  /[Pp]in$/
];
var VARIANT = /^(?:[_-]?(?:prod|production|staging|dev|test|old|new|base|data|v?\d))?$/i;
var REST_OF_IDENTIFIER = /^\w*(?:-[A-Za-z]\w*)*/;
var REST_OF_ADDRESS = /^(?:[/@]\w|\.[a-z]{1,4}\b(?!\())/;
function isInOtherWord(before, word, rest) {
  if (/^(?!s\b)[a-z]/.test(rest)) return true;
  if (word.length > 4 || /^(?:pwd|key)$/i.test(word) || /\\[nrt]$/.test(before)) return false;
  return /[a-z]{2}$|[A-Z]{2}$/.test(before.slice(-1) + word.charAt(0)) && !/^[A-Z][a-z]/.test(word);
}
var pattern;
var namePattern = () => pattern != null ? pattern : pattern = new RegExp(NAMES.map(({ english, foreign }) => `(${english})|(${foreign})`).join("|"), "gi");
var mayNameSecret = (text) => text.search(namePattern()) !== -1;
function mentionsIn(text) {
  if (!mayNameSecret(text)) return [];
  return [...text.matchAll(namePattern())].flatMap((match) => {
    const { 0: word, index: start } = match;
    const group = match.indexOf(word, 1) - 1;
    const name = NAMES[Math.floor(group / 2)];
    const before = text.slice(Math.max(0, start - 16), start);
    const [rest = ""] = /\w$/.test(word) && REST_OF_IDENTIFIER.exec(text.slice(start + word.length)) || [];
    const end = start + word.length + rest.length;
    if (!name || isInOtherWord(before, word, rest) || REST_OF_ADDRESS.test(text.slice(end))) return [];
    if (HARMLESS_KINDS.some((kind) => kind.test(before + word)) || namesOtherThing(rest)) return [];
    return { name, isEnglish: group % 2 === 0, start, end, isLast: VARIANT.test(rest) };
  });
}

// libs/records/src/redaction/value.ts
var { raw } = String;
var BARE = raw`(?:[^\s"'\x60;&,\\<\u2e80-\ud7ff\uff00-\uffef]|<(?!/)|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
var QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;
var valuePattern = () => raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|(?<bare>${BARE}))`;
var AFTER_CLOSER = /^(?:[)\]}>]*(?:[.,;:]|$)|[)\]}>]+(?:\(|\W*$))/;
function withoutClosers(value) {
  let [depth, end] = [0, value.length];
  for (const { 0: bracket, index } of value.matchAll(/[([{<]|[)\]}>](?!\w)/g)) {
    depth += "([{<".includes(bracket) ? 1 : -1;
    if (depth >= 0) continue;
    if (AFTER_CLOSER.test(value.slice(index + 1, index + 40))) {
      end = index;
      break;
    }
    depth = 0;
  }
  while (end > 0 && ".,;:".includes(value.charAt(end - 1)) && !value.endsWith("...", end)) end--;
  return value.slice(0, end);
}

// libs/records/src/redaction/assigned.ts
var { raw: raw2 } = String;
var signs = () => [
  // `${NAME:-x}`, `env.NAME || 'x'` and `getenv("NAME", "x")`.
  raw2`(?<=\$\{\w{1,64}):?[-=]`,
  raw2`["']?[)\]]? (?:\|\||\?\?|\?:|(?<!["'] )or|\{) (?=["'])`,
  raw2`(?<=(?:env|get|fetch|define|property|default)\w{0,12}\( ?["'][\w.-]{1,64})["'], ?(?:default=)?(?=["'])`,
  // `name = x`, `"name": x` and `setName("x")`.
  raw2`(?:\\?["']\]?|\*\*)?[ \t]{0,16}(?::=|=>|=(?!=)|:(?![:?])(?:\*\*(?= ))?|：)[ \t]{0,16}`,
  raw2`(?<=\b(?:set|with)\w{1,24})\((?=["'])`,
  // A name and a value given as a pair, in XML, YAML or JSON.
  raw2`["']?,?\s{1,16}"?value"?(?:=|: ?)`,
  // `--name x` and `<name>x</name>`.
  raw2`(?<=--[\w-]{1,64}) {1,4}(?!-)`,
  raw2`(?<=<[\w:-]{1,64})>(?=[^\s<]{1,256}</)`
];
var STEM = "(?:pass|pw|psk|secret|token|key|pat|auth|cred)";
var SIGN_CLUE = raw2`[\\"')\]* \t]{0,19}(?:[:=：>|?({]|or ["']|,?\s{0,16}"?value|, ?["'d])`;
var PROSE = /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;
var isEnvironmentVariable = (name) => /^[A-Z\d_]+$/.test(name);
var PASSPHRASE = /^(?!.*\b(?:is|be|must|not|too|your|the|to|of|for|password)\b)[a-z]+(?: [a-z\d]+){2,}$/;
function isMessage({ sign, value }) {
  const isLabel = /^[A-Z][a-zà-ÿ]+(?: |$)/.test(value) && mentionsIn(value).length > 0;
  return isLabel || sign.includes(":") && value.includes(" ") && !PASSPHRASE.test(value);
}
var isKeywordArgument = ({ value, before, after }) => /[(,]\s*$/.test(before) && /^[A-Za-z_]+$/.test(value) && /^(?:,|\s*\))/.test(after);
var LINE_END = /^(?:[\r\n}]| +#|$)/;
var LATER_LINE = /\n\s*[\w.]*$|Enter $/;
function isSettingLine({ name, value, before, after }) {
  if (!LINE_END.test(after)) return false;
  if (isEnvironmentVariable(name) || /\d/.test(value)) return true;
  return /^[a-z_-]+$/.test(name) && /^[\w-]+$/.test(value) && (/^[\r\n]/.test(after) || LATER_LINE.test(before));
}
function isConfiguration(assignment) {
  const { name, sign, value, isQuoted: isQuoted2 } = assignment;
  if (isQuoted2) return isEnvironmentVariable(name) || !isMessage(assignment);
  if (value === name || value === "PASSWORD") return false;
  if (name.startsWith("--")) return !PROSE.test(value);
  return sign === "=" ? !isKeywordArgument(assignment) : isSettingLine(assignment);
}
var isMadeUpSecret = ({ name, isQuoted: isQuoted2 }) => (isQuoted2 ? /secret/i : /secret_?key|_secret/i).test(name);
function acceptsWords(secret, assignment, strength) {
  const { name, sign, value } = assignment;
  if (secret === PASSWORD || isMadeUpSecret(assignment) && strength === PHRASE)
    return strength === PHRASE && /\d/.test(value) || isConfiguration(assignment);
  const isSet = isEnvironmentVariable(name) && (isMadeUpSecret(assignment) || !sign.endsWith(" "));
  return secret === TOKEN && isSet && /[a-z]/.test(value) && isConfiguration(assignment);
}
var isCode = ({ name, value, isQuoted: isQuoted2 }) => isKeyword(value) || !isQuoted2 && (looksLikeCode(value) || !isEnvironmentVariable(name) && looksLikeVariable(value));
var isBareKey = ({ name, before }) => /^key$/i.test(name) && !/[?&]$/.test(before);
var isListOfSettings = (value) => /^[\w.]+=\w/.test(value);
function holdsSecret(secret, assignment, strength) {
  if (secret.isVague && isListOfSettings(assignment.value)) return false;
  if (isBareKey(assignment)) return isSecretAt("assigned", secret, assignment.value);
  if (strength >= WEAK) return strength >= secret.needs.assigned;
  return strength >= WORD && acceptsWords(secret, assignment, strength);
}
function secretNameOf(assignment) {
  const { name, value, isQuoted: isQuoted2, before } = assignment;
  const lead = before.slice(-16);
  const mention = mentionsIn(lead + name).findLast(({ end }) => end > lead.length);
  if (!mention || isCode(assignment)) return void 0;
  const strength = EMAIL_ADDRESS.test(value) ? WORD : strengthOf(value);
  const secret = /^pass$/i.test(name) && (isQuoted2 || strength >= WEAK) ? PASSWORD : mention.name;
  const isSecret = mention.isLast ? holdsSecret(secret, assignment, strength) : !looksLikeId(value) && isSecretAt("near", secret, value);
  return isSecret ? secret : void 0;
}
function withinWrapper(value, before) {
  if (before.endsWith("${")) return value.replace(/\}.*/, "");
  return before.endsWith("**") ? value.replace(/\*\*[.,;:]?$/, "") : value;
}
var clue;
var pattern2;
function* findAssigned(text) {
  var _a, _b;
  clue != null ? clue : clue = new RegExp(raw2`${STEM}[\w-]{0,24}${SIGN_CLUE}|(?:--|\$\{)[\w-]{0,64}${STEM}`, "i");
  if (!clue.test(text)) return;
  pattern2 != null ? pattern2 : pattern2 = new RegExp(
    raw2`${STEM}[\w-]{0,24}?(?!\w)(?<=(?<name>[\w-]{1,64}))(?<sign>${signs().join("|")})(?=${valuePattern()})`,
    "dgi"
  );
  pattern2.lastIndex = 0;
  for (let match = pattern2.exec(text); match; match = pattern2.exec(text)) {
    const { groups = {}, indices } = match;
    const { name = "", sign = "", quote = "", secret = "", bare } = groups;
    const [[nameStart = 0] = [], [start = 0] = []] = [(_a = indices == null ? void 0 : indices.groups) == null ? void 0 : _a.name, (_b = indices == null ? void 0 : indices.groups) == null ? void 0 : _b.secret];
    if (quote === "`" && !sign.endsWith(" ") && /[^!-~]/.test(secret)) continue;
    const before = text.slice(Math.max(0, nameStart - 40), nameStart);
    const value = bare ? withoutClosers(withinWrapper(secret, before)) : secret;
    const end = start + value.length;
    const found = secretNameOf({
      // After a spelled-out `\n`.
      name: before.endsWith("\\") ? name.slice(1) : name,
      sign: sign === ">" ? "=" : sign,
      value,
      isQuoted: !bare && quote !== "`",
      before,
      after: text.slice(end, end + 8)
    });
    if (found) yield { kind: found.kind, start, end };
    if (found || bare && value.length > 200) pattern2.lastIndex = end;
  }
}

// libs/records/src/redaction/distance.ts
var MAX_WORDS_AFTER = 12;
var MAX_WORDS_BEFORE = 5;
var MAX_LINES_BETWEEN = 3;
var WORD2 = /[\w'.@/\u0400-\u04ff-]{2,}|[\u2e80-\ud7ff]{1,3}/g;
var SENTENCE_END = /[.!?](?:\s+(?:[A-Z]|$)|\s*\n)|。/;
var DECORATION = /[\s"'`*«“「\\([{]+$/;
var TAGS = /(?:<\/\w+)?>\s*<(?:string|value)>/i;
var LINK = /(?:[:=：|>→—–]|\s-|\|\||\?\?|[はがを是为為는은]|(?:^|\s)(?:is|was|are|be|to|now|still|just|use|try|it's|c'est|ist|lautet|auf|es|est|é|è|är|er|to je|это))$/i;
var QUOTED_STATEMENT = /^ (?:(?:for|of|on|to) [\w ]+ )?(?:is|was|to) ["'`]$/;
var PAIR = /(?:\w \/ |\w:|[\w"')], ?["']|\)\.\w+\(["'])$/;
var INTRODUCTION = /(?:[/,:]|\s(?:with|and|using|\S*[\\_]\w+)) ?["'`]?$|["'`]$/;
var PREPOSITION = /(?:^|\s)(?:in|at|on|by|of|for|under|see)$/;
var LAST_LABEL = /(?<label>[\w-]{1,40})[\s"'`*]{0,3}(?<sign>[:=]|\sis|\swas)?$/;
var VALUE_LABEL = /^(?:-*value|default|fallback|confirm|str|string|old|new)$/i;
var NO_NOUN = /^\W*(?:$|(?:is|was|has|will|should|got|for|of|on|to|in|at|and|but|if|when|now|instead|i|we|you|here|from|back|still|that|which|\w+ed|set|str|string|value|default)\b)|^\s*[^a-z\s]/i;
var isSubject = ({ isLast, isEnglish }, after) => isLast && (!isEnglish || NO_NOUN.test(after));
var wordsIn = (text) => {
  var _a, _b;
  return (_b = (_a = text.match(WORD2)) == null ? void 0 : _a.length) != null ? _b : 0;
};
function isLabelledOtherwise(gap, label, sign) {
  const followsAnotherSetting = /:(?!\/)|[=,\n{]/.test(gap.slice(0, -1));
  if (sign === "=" || sign === ":" && followsAnotherSetting) return true;
  const isAside = sign !== void 0 && /\s(?:for|of)\s/.test(gap) || gap.endsWith(").type");
  return namesOtherThing(label) && !isAside;
}
var BLANK_LINE = /^(?:\S+ +\||```\w*)?[\s>"'`*|]*$/;
var ANNOUNCEMENT = /(?:[:：=>|]|\sis)\s*$|^\W*$/;
function distanceBelow([first = "", ...rest]) {
  if (rest.length > MAX_LINES_BETWEEN || !rest.every((line) => BLANK_LINE.test(line))) return void 0;
  return ANNOUNCEMENT.test(first) ? "stated" : "near";
}
function distanceAfter(mention, text) {
  var _a, _b;
  const between = text.replace(TAGS, ":");
  const gap = between.replace(DECORATION, "");
  if (wordsIn(gap) > MAX_WORDS_AFTER || PREPOSITION.test(gap)) return void 0;
  const { label, sign } = (_b = (_a = LAST_LABEL.exec(gap)) == null ? void 0 : _a.groups) != null ? _b : {};
  if (label && !VALUE_LABEL.test(label) && isLabelledOtherwise(gap, label, sign)) return void 0;
  if (between.includes("\n") && !VALUE_LABEL.test(label != null ? label : ""))
    return mention.isLast ? distanceBelow(between.split("\n")) : void 0;
  const isLinked = LINK.test(gap) || wordsIn(gap) === 0 && !/[,;.)]/.test(gap);
  if (SENTENCE_END.test(gap)) return isLinked ? "near" : void 0;
  if (isLinked && isSubject(mention, gap)) return QUOTED_STATEMENT.test(between) ? "assigned" : "stated";
  if (PAIR.test(between)) return "paired";
  const isClear = mention.name === TOKEN || mention.name === PASSWORD && isSubject(mention, gap);
  return isClear || isLinked || INTRODUCTION.test(between) ? "near" : void 0;
}
var LINK_BACK = /^(?:\s(?:is|was|as|ist|es|est)|\W*(?:that's|that is))\s(?:the|my|our|your|its|das|la|le)\s|^\W*が/;
var PURPOSE = /^(?:,|\s(?:into|for|as|\|)\s)/;
function distanceBefore(mention, text, after) {
  const gap = text.replace(/^["'`*]+/, "");
  if (!mention.isLast || gap.includes("\n") || SENTENCE_END.test(gap) || wordsIn(gap) > MAX_WORDS_BEFORE)
    return void 0;
  if (isSubject(mention, after) && LINK_BACK.test(gap)) return /^["'`] is the $/.test(text) ? "assigned" : "stated";
  const isMeant = PURPOSE.test(gap) && (mention.name === TOKEN || isSubject(mention, after));
  return isMeant || mention.name === PASSWORD ? "near" : void 0;
}

// libs/records/src/redaction/topic.ts
var MADE_UP = [
  // `bluefinch88`, `Gandalf_1954`.
  /^(?:[A-Za-z][a-z]{7,}[1-9]\d{1,3}|[A-Z][a-z]{3,}[_.-]?(?:19|20)\d\d)$/,
  // `Carrots4Horses`.
  /^[A-Z][a-z]{3,}[24][A-Za-z][a-z]{2,}$/,
  // `Harbour-Lights-31`, `biscuit&gravy9`.
  /^[A-Za-z][a-z]{2,}(?:[_.-][A-Z]|[!#$&*][A-Za-z])[a-z]{2,}[_.-]?[1-9]\d{0,3}$/
];
var GENERATED = /^(?![\da-f]+$|[\dA-F]+$)\w{32,}$/;
var HEX_SECRET = /^(?:[\da-f]{48}|[\da-f]{64})$/;
var HASHING = /hash|sha\d|sha-|digest|checksum|fingerprint|signature|sum\b/i;
var SOMETHING_ELSE = /(?:[=/@.]|"\s?:|\n +[\w-]+:|\b(?:for|as|on|in|by|(?<!it )from|of|account|user) )\s?["'`]?$/;
function nameByTopic({ value, before, after }, strength, mentions) {
  if (SOMETHING_ELSE.test(before)) return void 0;
  const names = mentions.flatMap(({ name, isLast }) => isLast ? name : []);
  if (names.some(({ kind }) => kind === PASSWORD.kind) && MADE_UP.some((habit) => habit.test(value))) return PASSWORD;
  if (strength < RANDOM || HASHING.test(before + after)) return void 0;
  if (HEX_SECRET.test(value)) return names.includes(TOKEN) ? TOKEN : void 0;
  return GENERATED.test(value) && names.some(({ kind }) => kind === TOKEN.kind) ? TOKEN : void 0;
}

// libs/records/src/redaction/unnamed.ts
var WORD_WITH_SYMBOL = /^(?=.*[!@#$%&*])(?=.*[a-z]{2})[A-Za-z][\w!@#$%&*-]{8,40}$/;
var SYMBOL_HABITS = [
  // `Praha2024!`, `Toner4Days!`, `Sunflower7!`.
  /(?:\d{3}|\d[A-Z][a-z]+|^[A-Z][a-z]{7,}\d+)!+$/,
  // `Liuwei@0917`, `Invoice#2025`.
  /[a-z](?:[@!$*]\d{3,4}|#20[12]\d)$/,
  // `Velvet!Moose7`, `Maple$Street14`.
  /[a-z][!#&*][A-Z][a-z]+\d|[a-z][!@$&*][A-Za-z]{3,}\d\d/
];
function meetsPasswordRule(value) {
  if (!WORD_WITH_SYMBOL.test(value)) return false;
  if (!hasBothCases(value)) return DIGIT_IN_WORD.test(value) && !value.includes("@");
  return DIGIT_IN_WORD.test(value) || SYMBOL_HABITS.some((habit) => habit.test(value));
}
var VOWELS = { 0: "o", 1: "i", 3: "e", 4: "a" };
var DIGIT_FOR_VOWEL = /(?<=[A-Za-z])[0134](?=[a-z])/g;
function hasDigitsForVowels(value) {
  var _a, _b;
  const count = (_b = (_a = value.match(DIGIT_FOR_VOWEL)) == null ? void 0 : _a.length) != null ? _b : 0;
  if (!/^\w{8,24}$/.test(value) || count < (hasBothCases(value) ? 1 : 2)) return false;
  return noiseIn(value.replace(DIGIT_FOR_VOWEL, (digit) => {
    var _a2;
    return (_a2 = VOWELS[digit]) != null ? _a2 : "";
  })).share < 0.3;
}
var LONG_KEY = /^[\w+/-]{29,}={0,2}$/;
var ACCOUNT = /(?:\b(?:admin|root|demo|guest|(?:test|qa)\w*)|@[\w.-]+\.[a-z]+)(?: \/ |[:/])$/;
var ARGUMENT = /(?:(?<!grep) -[a-zA-Z] ["']?|[\w)]\((?:[^()\n]{1,80}, ?)?b?["'])$/;
var LOOK_UP = /hash|md5|sha\d|digest|checksum|assert|expect|decode|public|(?:id|get|find|atob)\(/i;
var CLUE = /[!@#$%&*](?:(?<=\d[\w-]{0,40}.)|(?<=\w.)[\w-]{0,40}\d)|(?:-\w |["']|\/ |\w:|admin\/|root\/)[\w+/.-]{0,40}?[A-Za-z][_.-]?\d/;
var mayHoldUnnamed = (text) => CLUE.test(text);
function followsAccount({ value, before }, strength) {
  const needed = before.endsWith(" / ") ? PHRASE : STRONG;
  return strength >= needed && /\d/.test(value) && !looksLikeId(value) && ACCOUNT.test(before);
}
function nameByItself(candidate, strength) {
  const { value, before } = candidate;
  if (followsAccount(candidate, strength) || strength >= STRONG && meetsPasswordRule(value)) return PASSWORD;
  if (strength < STRONG || !ARGUMENT.test(before) || LOOK_UP.test(before.slice(-60))) return void 0;
  if (HEX_KEY.test(value)) return /["']$/.test(before) ? TOKEN : void 0;
  if (strength === RANDOM && LONG_KEY.test(value) && !looksLikeId(value)) return TOKEN;
  return hasDigitsForVowels(value) ? PASSWORD : void 0;
}

// libs/records/src/redaction/nearby.ts
var CHARS_BEFORE = 200;
var CHARS_AFTER = 80;
var CANDIDATES = [
  // Words in quotes.
  /(?<=(?:^|[\s(=:])(["'`]))[A-Za-z][A-Za-z -]{3,80}(?=\1(?!\w))/,
  // After "is" or a colon: four groups of four letters, or a word with brackets and other punctuation in it.
  /(?<=: |is )(?:[a-z]{4} ){3}[a-z]{4}(?![\w ])/,
  /(?<=: |is )(?=\S{0,40}[!@#$%^*?])\w[^\s"'`\\]{0,40}[(){}[\]<>,;|][^\s"'`\\]{0,40}[\w!?](?=[.,]?(?:\s|$))/,
  // Any other word but a plain one, up to the next parameter of a URL. A spelled-out `\n` or `admin/` is no part of it.
  /(?:\\[nrt]|(?:admin|root)\/)?(?![A-Za-z]{1,17}[.,]?(?:\s|$))(?<word>(?:[\w!@#$%^*+~./\u00c0-\u024f-]|[&?](?!\w{1,30}=)){4,4096}={0,2})/
];
var UNUSUAL_WORD = /.{18}|\d|.[!@#$%^&*].|[-.].+[-.]./;
var STATE = /^(?:too |not |in(?:val|corr)|un|wrong)|^[a-z]+ed$/i;
var CALL_OR_SCHEME = /^(?:[([]|:\/\/)/;
var isQuoted = ({ before, after }) => /["'`]$/.test(before) && after.startsWith(before.slice(-1));
var isAmount = ({ value, after }) => /^\d+$/.test(value) && /^ [a-z]+s\b/.test(after);
var isSettingName = ({ value, after }) => value.endsWith("=") && value.length < 22 && /^[^\s,.;)"'`<]/.test(after);
var isNamedAfterSecret = (value) => /[_.-]/.test(value) && mentionsIn(value).some(({ name }) => !name.isVague);
function isSomethingElse(candidate, strength) {
  const { value, after } = candidate;
  if (strength <= WORD) return !isQuoted(candidate) || isKeyword(value) || STATE.test(value) || looksLikeCode(value);
  return CALL_OR_SCHEME.test(after) || value.startsWith("//") || !isQuoted(candidate) && looksLikeVariable(value) || isAmount(candidate) || isSettingName(candidate) || strength < STRONG && isNamedAfterSecret(value);
}
function nameOf(candidate) {
  var _a, _b;
  const { value, before, after } = candidate;
  const [namesBefore, namesAfter] = [mentionsIn(before), mentionsIn(after)];
  if (!namesBefore.length && !namesAfter.length && !mayHoldUnnamed(before.slice(-8) + value)) return void 0;
  const strength = strengthOf(value);
  if (strength < WORD || isSomethingElse(candidate, strength)) return void 0;
  const earlier = namesBefore.findLast(
    (mention) => isSecretAt(distanceAfter(mention, before.slice(mention.end)), mention.name, value)
  );
  if (earlier) return earlier.name;
  if (namesOtherThing(before.slice(-30).replace(/[^\w,]+$/, ""))) return void 0;
  const later = namesAfter.find(
    (mention) => isSecretAt(distanceBefore(mention, after.slice(0, mention.start), after.slice(mention.end)), mention.name, value)
  );
  return (_b = (_a = later == null ? void 0 : later.name) != null ? _a : nameByItself(candidate, strength)) != null ? _b : nameByTopic(candidate, strength, [...namesBefore, ...namesAfter]);
}
var pattern3;
function* findNearNames(text) {
  if (!mayNameSecret(text) && !mayHoldUnnamed(text)) return;
  pattern3 != null ? pattern3 : pattern3 = new RegExp(CANDIDATES.map(({ source }) => source).join("|"), "g");
  for (const { 0: match, index, groups: { word } = {} } of text.matchAll(pattern3)) {
    if (word && !UNUSUAL_WORD.test(word)) continue;
    const trimmed = (word != null ? word : match).replace(/^(?:\*\*|[.-]+)/, "");
    const start = index + match.length - trimmed.length;
    const value = withoutClosers(word ? trimmed.replace(/\*\*\.?$|\?$/, "") : trimmed);
    const end = start + value.length;
    const before = text.slice(Math.max(0, start - CHARS_BEFORE), start);
    const name = nameOf({ value, before, after: text.slice(end, end + CHARS_AFTER) });
    if (name) yield { kind: name.kind, start, end };
  }
}

// libs/records/src/redaction/shapes.ts
var { raw: raw3 } = String;
var TOKENS = [
  ["GitHub token", "gh[pousr]_", raw3`[A-Za-z0-9]{20}\w*`],
  ["GitHub token", "ghs_", raw3`\d{1,12}_[\w-]{20}(?:[\w.-]*[\w-])?`],
  ["GitHub token", "github_pat_", raw3`\w{22,}`],
  ["GitLab token", "gl(?:pat|dt|rt|ptt|cbt|oas)-", raw3`[\w-]{20,}(?:\.\w{2}\.\w+)?`],
  ["Anthropic key", "sk-ant-", raw3`[a-z]{2,12}\d\d-[\w-]{16,}`],
  ["OpenAI key", "sk-", raw3`(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})`],
  ["OpenRouter key", "sk-or-v1-", "[a-f0-9]{32,}"],
  ["Groq key", "gsk_", "[A-Za-z0-9]{40,}"],
  ["xAI key", "xai-", "[A-Za-z0-9]{40,}"],
  ["Slack token", "(?:xox[abeprs]|xapp)-", raw3`\d[A-Za-z0-9-]{9,}`],
  ["npm token", "npm_", "[A-Za-z0-9]{36,}"],
  ["PyPI token", "pypi-AgE", raw3`[\w-]{40,}`],
  ["Docker token", "dckr_[po]at_", raw3`[\w-]{20,}`],
  ["Hugging Face token", "hf_", "[A-Za-z0-9]{30,}"],
  ["Stripe key", "(?:[sr]k_(?:live|test)|whsec)_", "[A-Za-z0-9]{16,}"],
  ["Shopify token", "shp(?:at|ca|pa|ss)_", "[a-f0-9]{32,}"],
  ["Google key", "(?:AIza|GOCSPX-|ya29\\.)", raw3`[\w-]{28,}`],
  ["AWS key id", "A[KS]IA", "[A-Z0-9]{16}(?![A-Za-z0-9])"],
  ["DigitalOcean token", "do[opr]_v1_", "[a-f0-9]{32,}"],
  ["Supabase key", "(?:sbp|sb_secret)_", raw3`[A-Za-z0-9][\w-]{29,}`],
  ["Vault token", raw3`hv[sb]\.`, raw3`[\w-]{24,}`],
  ["Atlassian token", "ATATT3", raw3`[\w=-]{40,}`],
  ["Linear key", "lin_api_", "[A-Za-z0-9]{32,}"],
  ["Notion token", "ntn_", "[A-Za-z0-9]{40,}"],
  ["Sentry token", "sntry[su]_", raw3`[\w+/=]{40,}`],
  ["SendGrid key", raw3`SG\.`, raw3`[\w-]{22}\.[\w-]{43,}`],
  ["age key", "AGE-SECRET-KEY-1", "[A-Z0-9]{40,}"],
  ["Discord token", raw3`[MNO][DTjz][\w-]{22,24}\.`, raw3`[\w-]{6}\.[\w-]{27,}`],
  ["Telegram token", raw3`\d{8,10}:AA`, raw3`[\w-]{30,}`],
  ["BitLocker key", raw3`\d{6}-\d{6}-`, raw3`\d{6}(?:-\d{6}){5}`],
  ["JSON web token", "eyJ", raw3`(?<![_-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`]
];
var START = raw3`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
var GAP = raw3`(?:[\s>]|\\[nr])`;
var isLiteral = (value) => !isPlaceholder(value) && !/^(?:pass(?:word)?|token)$/i.test(value);
var isCredential = (value) => strengthOf(value) >= WEAK;
var isLongCredential = (value) => strengthOf(value) === RANDOM;
var inContext = (kind, source, accepts, flags = "i") => ({
  kind,
  pattern: new RegExp(source, `dg${flags}`),
  accepts
});
var tokens = () => TOKENS.map(
  ([kind, prefix, rest]) => inContext(kind, `(?=${prefix})${START}(?<secret>${prefix}${rest})`, (secret) => !/x{12}/i.test(secret), "")
);
var prefixedKeys = () => [
  inContext(
    "token or key",
    raw3`(?<![\w/.\\-])(?<secret>(?:[a-z]{2,10}_)?(?:sk|key|pat|api|secret|token)[_-](?:[a-z]{2,8}[_-])?[A-Za-z\d]{24}[\w-]{0,256})`,
    isLongCredential,
    ""
  )
];
var privateKeys = () => [
  // The END line is optional, because clipped output loses it.
  inContext(
    "private key",
    raw3`(?<secret>-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----` + raw3`(?:${GAP}{1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}){0,4}` + raw3`(?:${GAP}{0,80}[A-Za-z0-9+/=]{16,}){1,2000}` + raw3`(?:(?:${GAP}{1,80}[A-Za-z0-9+/=]{1,15}(?=[\r\n\\ ]|$)(?! \w)){1,2})?` + raw3`(?:${GAP}{0,80}-----END [A-Z0-9 ]{0,40}-----)?)`,
    void 0,
    ""
  )
];
var inUrls = () => [
  inContext("Slack webhook", raw3`hooks\.slack\.com/(?:services|workflows)/(?<secret>[\w/]{20,})`, isCredential),
  inContext("Discord webhook", raw3`/api/webhooks/\d{17,20}/(?<secret>[\w-]{40,})`, isCredential),
  inContext("Telegram token", raw3`telegram\.org/bot(?<secret>\d{6,12}:[\w-]{30,})`, isLiteral),
  // Runs to the last `@` before the host. A port (`:3000/@vite`) and an image digest are not passwords.
  inContext(
    "password in a URL",
    raw3`://[^\s:/"[]{0,128}:(?!(?:\d{1,5}|port)[/?,)\]'])(?<secret>[^\s@"\x60]{0,256}(?:@[^\s@/?"'\x60,]{0,64}){0,4})@(?!sha256:)`,
    isLiteral
  ),
  inContext("password in a URL", raw3`:(?<secret>[^\s:]{1,128})@(?:tcp|unix)\(`, isLiteral),
  inContext("password in a URL", raw3`(?:jdbc:oracle:\w{3,4}:|sqlplus )\w{1,128}/(?<secret>[^\s@]{1,128})@`, isLiteral),
  inContext(
    "password in a URL",
    raw3`:(?<=[\w*]:(?:5432|6432):[\w*-]{1,64}:[\w-]{1,64}:)(?<secret>(?<bare>[^\s:"'\x60]{1,128}))`,
    isLiteral
  ),
  inContext("token in a URL", raw3`://(?<secret>[\w-]{20,256})(?::(?:x-oauth-basic)?)?@`, isLongCredential),
  inContext("signed URL", raw3`[?&](?:sig|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{20,})`, isLiteral),
  inContext("token in a URL", raw3`[?&](?:code|appid)=(?<secret>[\w%-]{32,256}={0,2})`, isLongCredential)
];
var inHeaders = () => [
  inContext(
    "authorization header",
    raw3`authorization\\?["']?(?:[:=]| (?=["'])) {0,4}\\?["']?(?<scheme>(?:bearer|basic|token|bot|api-?key) {1,4})?(?<secret>[\w.~+/-]{5,}[\w=]=?)`,
    (secret, { scheme }) => scheme ? isLiteral(secret) && !/^(?:[A-Z]?[a-z]+|[A-Z_]+_(?:TOKEN|KEY))$/.test(secret) : isLongCredential(secret)
  ),
  inContext("bearer token", raw3`bearer {1,4}(?<secret>[\w.~+/-]{15,}[\w=]=?)`, isCredential),
  inContext(
    "session cookie",
    raw3`(?:sess(?:ion)?(?:_?id)?|sid)=(?<=(?:cookie["']?:|--cookie| -b) [^\n]{0,400})(?<secret>[\w%.+/=-]{20,})`,
    isLongCredential
  )
];
var inCommands = () => [
  inContext("password in a command", raw3`\w:(?<secret>[^\s"']{1,128})["']? ?\| ?(?:sudo )?chpasswd`, isLiteral),
  inContext(
    "password in a command",
    raw3`curl (?:[^\n|;]|\\\n){0,300}?(?<= )(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,128}:(?<secret>(?<bare>[^\s"'\x60]{1,256}))`,
    isLiteral,
    ""
  ),
  inContext(
    "password in a command",
    raw3`(?:(?:mysql|mariadb)[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p(?!\d+:\d)|(?:sshpass|mongosh|(?:docker|az) login) [^\n|;]{0,200}?(?<= )-p |redis-cli [^\n|;]{0,200}?(?<= )-a )${valuePattern()}`,
    isLiteral,
    ""
  ),
  inContext(
    "password in a command",
    raw3`(?:(?:create|alter) (?:user|role|login)|grant) [^;\n]{1,200}?(?:password|identified (?:with \w{1,32} )?by) '(?<secret>[^'\n]{1,256})'`,
    isLiteral
  )
];
var NUMBERED_NAME = /^[A-Z][a-z]+\d+$/;
function isPasswordAfterFlag(value, { user }) {
  if (/[/:=]/.test(value)) return false;
  if (user) return isCredential(value);
  return strengthOf(value) >= STRONG && /[A-Z!@#]/.test(value) && !NUMBERED_NAME.test(value);
}
var afterShortFlags = () => [
  inContext(
    "password in a command",
    raw3` (?<!mkdir |grep )(?<user>-[uU] \S{1,64} )?(?:-[pPwa] |-p(?=[A-Z])|/[pP][ :])${valuePattern()}`,
    isPasswordAfterFlag,
    ""
  )
];
var inLists = () => [
  inContext(
    "token or key",
    raw3`(?:key|secret)(?<!pub(?:lic)?_?key)(?:\[\w{0,32}\])? ?=[^=;{}\n]{0,24}?[{[]\s{0,16}(?<secret>0x[\da-f]{2}(?:,\s{0,16}0x[\da-f]{2}){15,255})`
  ),
  inContext(
    "recovery phrase",
    raw3`(?:(?:[Ss]eed|[Rr]ecovery) phrase|[Mm]nemonic|MNEMONIC)(?: is:?|"? ?[:=])\s{0,4}["'\x60]?(?<secret>[a-z]{3,8}(?: [a-z]{3,8}){11,23})\b`,
    (words) => !/\b(?:the|and)\b/.test(words),
    ""
  )
];
function secretFamilies() {
  const family = (build, clue2) => ({ build, clue: new RegExp(clue2, "i") });
  return [
    family(tokens, TOKENS.map(([, prefix]) => prefix).join("|")),
    family(prefixedKeys, raw3`(?:sk|key|pat|api|secret|token)[_-][\w-]{24}`),
    family(privateKeys, "-----BEGIN"),
    family(
      inUrls,
      raw3`://[^\s@]{0,400}@|@(?:tcp|unix)\(|jdbc:oracle|sqlplus|:[56]432:|slack\.com|/api/webhooks|telegram\.org|(?:sig|signature|code|appid)=`
    ),
    family(inHeaders, `authorization|bearer|cookie"?'?:? | -b `),
    family(inCommands, "curl |chpasswd|mysql|mariadb|sshpass|mongosh|(?:docker|az) login|redis-cli|(?:password|by) '"),
    family(afterShortFlags, " [-/][apw]"),
    family(inLists, "0x.., ?|phrase|mnemonic")
  ];
}
var families;
function* findByShape(text) {
  var _a, _b, _c;
  families != null ? families : families = secretFamilies();
  const patterns = families.filter(({ clue: clue2 }) => clue2.test(text)).flatMap((each) => {
    var _a2;
    return (_a2 = each.patterns) != null ? _a2 : each.patterns = each.build();
  });
  for (const { kind, pattern: pattern4, accepts } of patterns)
    for (const { groups = {}, indices } of text.matchAll(pattern4)) {
      const [start = 0] = (_b = (_a = indices == null ? void 0 : indices.groups) == null ? void 0 : _a.secret) != null ? _b : [];
      const { secret = "", bare } = groups;
      const value = bare ? withoutClosers(secret) : secret;
      if ((_c = accepts == null ? void 0 : accepts(value, groups)) != null ? _c : true) yield { kind, start, end: start + value.length };
    }
}

// libs/records/src/redaction/tables.ts
var CLUE2 = /(?:pass\w{0,6}|pwd?|secret|token|key)\*{0,2} ?(?:[|,;\t\r\n]| {2})/i;
var CELLS = [/[^|]+/g, /[^\t]+/g, /[^,;]+/g, /\S+(?: \S+)*/g];
var HEADING = /^[\p{L}\s_*"()/-]{1,40}$/u;
var ONE_VALUE = /^([\s"'`]*)([^\s"'`]+)[\s"'`]*$/;
function tableUnder(line) {
  var _a;
  if (line.length > 400) return void 0;
  for (const cell of CELLS) {
    const headings = (_a = line.match(cell)) != null ? _a : [];
    if (headings.length < 2) continue;
    if (!headings.every((heading) => HEADING.test(heading))) return void 0;
    const columns = headings.map((heading) => {
      var _a2;
      return (_a2 = mentionsIn(heading).findLast(({ isLast }) => isLast)) == null ? void 0 : _a2.name;
    });
    return columns.some(Boolean) ? { cell, columns } : void 0;
  }
  return void 0;
}
function* findInTables(text) {
  var _a;
  if (!CLUE2.test(text)) return;
  let table;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    const cells = table ? [...line.matchAll(table.cell)] : [];
    if (cells.length !== (table == null ? void 0 : table.columns.length)) {
      table = tableUnder(line);
      continue;
    }
    for (const [at, cell] of cells.entries()) {
      const name = table.columns[at];
      const [, lead = "", value = ""] = (_a = name && ONE_VALUE.exec(cell[0].slice(0, 600))) != null ? _a : [];
      const start = index + cell.index + lead.length;
      if (name && isSecretAt("stated", name, value)) yield { kind: name.kind, start, end: start + value.length };
    }
  }
}

// libs/records/src/redaction/redact.ts
var MASK = "[redacted]";
var MIN_KNOWN_SECRET_LENGTH = 8;
function redact(text, knownSecrets = []) {
  for (let current = text; ; ) {
    const findings = find(current, knownSecrets);
    if (findings.length === 0) return current;
    current = mask(current, findings);
  }
}
function find(text, knownSecrets) {
  const findings = [
    ...findByShape(text),
    ...findKnown(text, knownSecrets),
    ...findAssigned(text),
    ...findInTables(text),
    ...findNearNames(text)
  ].sort((a, b) => a.start - b.start);
  const merged = [];
  for (const finding of findings) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}
function* findKnown(text, knownSecrets) {
  for (const secret of knownSecrets.map((known) => known.trim())) {
    if (secret.length < MIN_KNOWN_SECRET_LENGTH || MASK.includes(secret) || secret.includes(MASK)) continue;
    for (let start = text.indexOf(secret); start !== -1; start = text.indexOf(secret, start + secret.length)) {
      yield { kind: "credential in use", start, end: start + secret.length };
    }
  }
}
function mask(text, findings) {
  var _a;
  const kept = findings.map(({ start }, index) => {
    var _a2, _b;
    return text.slice((_b = (_a2 = findings[index - 1]) == null ? void 0 : _a2.end) != null ? _b : 0, start);
  });
  return [...kept, text.slice((_a = findings.at(-1)) == null ? void 0 : _a.end)].join(MASK);
}

// libs/store/src/sandbox.ts
var isSandboxed = () => process.env.SANDBOX_RUNTIME === "1";
var REFUSAL = "Claude Code's sandbox does not let this command write to";
var sandboxRefusal = (path) => `${REFUSAL} ${path}. Run the command in a terminal, outside the sandbox.`;
function isRefusedWrite(error) {
  const { code = "", syscall } = error != null ? error : {};
  const isMkdir = code === "ENOENT" && syscall === "mkdir";
  return isSandboxed() && (isMkdir || ["EROFS", "EACCES", "EBUSY", "EPERM"].includes(code));
}

// libs/store/src/state-folder.ts
var errorCode = (error) => error == null ? void 0 : error.code;

// libs/workspace/src/errors.ts
var isMissingPackage = (error) => {
  var _a;
  return /^(?:ERR_)?MODULE_NOT_FOUND$/.test((_a = errorCode(error)) != null ? _a : "");
};
function errorMessage(error) {
  var _a, _b;
  const { message, path } = error != null ? error : {};
  if (path && isRefusedWrite(error)) return sandboxRefusal(path);
  if (errorCode(error) === "ERR_REQUIRE_ESM")
    return `Node.js ${process.versions.node} cannot require an ES module. Use Node.js 20.19, or 22.12 or later, without --no-experimental-require-module.`;
  if (!isMissingPackage(error)) return message != null ? message : String(error);
  const missing = (_b = (_a = /'([^']+)'/.exec(message != null ? message : "")) == null ? void 0 : _a[1]) != null ? _b : "a package";
  const plugin = __dirname.replace(/[\\/]dist$/, "");
  return `${missing} is not installed. To fix it, run: npm ci --ignore-scripts --prefix "${plugin}"`;
}

// libs/workspace/src/compile-cache.ts
var enableCompileCache = () => {
  var _a, _b;
  return (_b = (_a = module.constructor).enableCompileCache) == null ? void 0 : _b.call(_a);
};

// apps/cli/src/main.ts
process.stdout.on("error", (error) => process.exit(error.code === "EPIPE" ? 0 : 1));
enableCompileCache();
Promise.resolve().then(() => __toESM(require("./main.js"))).then(({ run }) => run(process.argv)).catch((error) => {
  process.stderr.write(`issueops: ${redact(errorMessage(error))}
`);
  process.exitCode = 1;
});
function requireOnFirstUse(name, loaded) {
  return new Proxy({}, { get: (_, key) => (loaded || (loaded = require(name)))[key] });
}
