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

// libs/records/src/redaction/strength.ts
var NONE = 0;
var WORD = 1;
var PHRASE = 2;
var WEAK = 3;
var STRONG = 4;
var RANDOM = 5;
var PLACEHOLDER = new RegExp(
  [
    /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s]|…|\.\.\.)|\[redacted|\$\{/,
    /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|[*•]+|x{3,}|X{3,})[.)\]}]*$/,
    /^\$[A-Za-z_]+\/|^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
    /^__[A-Z_]+__$|^:[a-z_]+$|x{8}|X{8}|\*{4}|^\w{1,12}(?:[_-]\w{1,8})?[_-](?:x{3,}|\.\.\.|…)$/
  ].map(({ source }) => source).join("|")
);
var FILL_IN = /^(?:(?:your|my)[_ -][a-z_ -]*(?:key|token|secret|password)|[a-z_ -]+[_ -]here|redacted|placeholder|replace[_-]?me)$/i;
var LOCATION = /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|[A-Z]:\\)|^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$|^(?=[\w.@~/:#-]+$)(?:.*\/)?(?:[a-z._-]{3,}\/|(?<=\/)[a-z._-]{3,}[a-z\d._-]*$)|^[\w./-]+\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|md|json|ya?ml|toml|txt|pem|key|env|sh|sql|html|log|com|net|org|io|local|internal)(?::\d+){0,2}$/;
var NOTATION = /^(?:[\w/@-]*?[@v^~=<>-]*\d+(?:\.[\dx]+)+(?:[-+][\w.]+)?|\d{4}-\d\d-\d\d[\dTZ:.+-]*|\d+[+-]?(?:[a-zA-Z]{1,2}|[KMG]iB|min|sec|(?:bit|byte|char|day|hour)s?|passed|failed)|#[\da-fA-F]+|@[a-z][\w-]+|GHSA-[\w-]+|[a-z/-]+\/[a-z-]+#\d+|(?:[A-Z]{1,10}-|[A-Z]{1,2}|RFC|ISO|ORA|ERR|ADR|HTTP)\d+(?:-\d+[A-Z]?)?|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/;
var TECHNICAL_TERM = /o?auth[02]|base(?:32|58|64)|sha-?(?:1|256|384|512)|md5|argon2|pbkdf2|(?:ed|x)25519|[ehr]s(?:256|384|512)|(?:aes|rsa)-?\d{3,4}|x509|pkcs#?\d+|utf-?(?:8mb4|8|16)|(?:int|float)(?:8|16|32|64)|i18n|l10n|a11y|k8s|e2e|log4j|neo4j|ipv[46]|fido2|2fa|1password$/gi;
var ID = /^(?:0x)?[\da-f]{7,}$|^[\dA-F]{40}$|[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}|^[a-z]{2,8}_(?:live_|test_)?[A-Za-z\d]{14,}$|[_-][\da-f]{8,}(?:-\w{5})?$|^(?:sha\d+[:-]|h1:|AAAA[BC]3Nza|\$(?:2[aby]|argon2\w*)\$)/;
var isLiteral = (value) => value !== "" && !PLACEHOLDER.test(value) && !FILL_IN.test(value);
var looksLikeId = (value) => /\d/.test(value) && ID.test(value);
var VARIABLE = /^(?:[a-z][A-Za-z]*(?:Pass(?:word)?|Secret|Key)|[a-z][a-z_.]*[_.](?:pass(?:word)?|pwd?|token)|\w+Token)\d?$/;
var isPlainlyPassword = (value) => /^(?=.*[A-Z])(?=.*[a-z]{2})(?=.*\d)[\w!@#$%&*-]{9,40}$/.test(value) && /\d{3}!|[a-z]\d[a-z].*[!#]|[a-z]!\w*[a-z]{2}|[a-z]@\d{3,4}$|[a-z][#&*][A-Z][a-z]+\d\d/.test(value) && strengthOf(value) >= STRONG;
var looksLikeVariable = (value) => value.length < 40 && VARIABLE.test(value);
var isPronounceable = (piece) => /^[A-Z]?[a-z]{2,}$|^[A-Z]{5,}$/.test(piece) && /[aeiouy]/i.test(piece) && !/[^aeiouy]{4}|q[^u]/i.test(piece);
function isRandom(value, runs) {
  var _a;
  const pieces = (_a = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)) != null ? _a : [];
  const { length } = pieces.join("");
  if (length < 16 || pieces.length - runs.length < 3) return false;
  const isRiddled = (run) => {
    var _a2, _b;
    return ((_b = (_a2 = run.match(/\d+/g)) == null ? void 0 : _a2.length) != null ? _b : 0) >= (/[a-z][A-Z]/.test(run) ? 4 : /[a-z]/.test(run) ? 2 : 1);
  };
  if (runs.some((run) => run.length >= 16 && isRiddled(run))) return true;
  return pieces.filter(isPronounceable).join("").length < length * (/\d/.test(value) ? 0.6 : 0.5);
}
function strengthOf(value) {
  var _a;
  if (!isLiteral(value) || !/[\p{L}\d]/u.test(value) || LOCATION.test(value.slice(0, 300))) return NONE;
  if (/^(?:[a-z]{4} ){3}[a-z]{4}$/.test(value) && value.split(" ").filter(isPronounceable).length < 4) return STRONG;
  if (value.length < 6 || /\s/.test(value) || value.length < 60 && NOTATION.test(value)) return WORD;
  const plain = value.slice(0, 300).replace(TECHNICAL_TERM, "term");
  const runs = (_a = plain.match(/[A-Za-z\d]+/g)) != null ? _a : [];
  if (isRandom(plain, runs)) return RANDOM;
  if (!/[A-Za-z]/.test(plain)) return /^\d+$/.test(plain) ? PHRASE : WORD;
  const hasDigit = /\d/.test(plain);
  const hasBothCases = /[a-z]/.test(plain) && /[A-Z]/.test(plain);
  const hasSymbol = /[!@#$%^&*~]/.test(plain);
  const isMixed = runs.some((run) => run.length >= 6 && /\d/.test(run) && /[A-Za-z]/.test(run));
  const isStrong = hasSymbol && (hasDigit || hasBothCases && /\w[!@#$%^*]+\w/.test(plain)) || isMixed && /[A-Za-z]\d{1,4}(?:[a-z]{2}|[a-z][A-Z])|\d[A-Za-z]+\d+[A-Za-z]|[A-Z][a-z]{3,}(?:19|20)\d\d|[a-z]{4}123/.test(
    plain
  ) || hasBothCases && /[A-Za-z][a-z](?:[_.-]?[A-Z]|[_.-][a-z])[a-z]{2,}[_.-]?\d\d|\d[_.-]?[A-Z][a-z]{2,}[_.-]?\d|^[A-Z][a-z]+[_.+-](?:[A-Z][a-z]+[_.+-]?\d|\d{4}$)/.test(
    plain
  );
  if (isStrong && plain.length >= 8) return STRONG;
  if (isMixed || isStrong || /\w[!@#$%^&*]\w/.test(plain)) return WEAK;
  const isPhrase = /^(?=.{16})[a-z]{3,}(?:[-.][a-z]{3,}){2,}$|^[a-z]{18,}$|[a-z]{3}[_.-]?\d\d|\d[_.-][a-z]{3}|[a-z]{3}[_-][a-z]{3,}[_-]?\d/i;
  return isPhrase.test(plain) && !/^[A-Za-z]*[a-z][A-Z][A-Za-z]*$/.test(plain) ? PHRASE : WORD;
}

// libs/records/src/redaction/names.ts
var PASSWORD = {
  kind: "password",
  words: "pass(?:w(?:or)?d|phrase|code|wort)|(?:store|key|require)pass(?!w)|(?:bind|root)pw|pwd?|pin|psk|kennwort|mot de passe|mdp|contrase[\xF1n]a|senha|wachtwoord|has\u0142o|l\xF6senord(?:et)?|heslo|kata sandi|salasana|\u015Fifre|parola|m\u1EADt kh\u1EA9u|\u043F\u0430\u0440\u043E\u043B[\u044C\u044F]|\u30D1\u30B9\u30EF\u30FC\u30C9|\u6697\u8A3C\u756A\u53F7|\u5BC6[\u7801\u78BC]|\u53E3\u4EE4|\uBE44\uBC00\uBC88\uD638|\uBE44\uBC88|\uC554\uD638",
  assigned: WORD,
  stated: PHRASE,
  near: STRONG
};
var TOKEN = {
  kind: "token or key",
  words: "(?:api|app|access|private|secret|account|shared|signing|master|encryption|licen[sc]e|auth)[_ -]?key|secret|token|(?<!\\w)_auth|bearer|jwt|totp|(?:recovery|backup) code|jeton|secreto|\u0442\u043E\u043A\u0435\u043D|\u30C8\u30FC\u30AF\u30F3|\u30B7\u30FC\u30AF\u30EC\u30C3\u30C8|API\u30AD\u30FC|\u5BC6\u94A5|\u4EE4\u724C|\uD1A0\uD070",
  assigned: WEAK,
  stated: STRONG,
  near: RANDOM
};
var LOGIN = {
  kind: "password",
  words: "pass|cred(?:ential)?s?|(?:log|sign)(?:ged|ed)?[ -]?(?:in|on)|auth(?:enticate)?|sudo|chpasswd|secure-?string|(?:get)?connect(?:ion)?|net user?|add[_ ]?user|wi-?fi|community|clave|\u043B\u043E\u0433\u0438\u043D|\u30ED\u30B0\u30A4\u30F3|\u8D26\u53F7|\uB85C\uADF8\uC778",
  assigned: STRONG,
  stated: STRONG,
  near: STRONG
};
var KEY = {
  kind: "token or key",
  words: "key|pat|cookie|hmac|pepper|schl\xFCssel|cl[\xE9e]|chave|\u043A\u043B\u044E\u0447|\u30AD\u30FC|\uD0A4",
  assigned: RANDOM,
  stated: RANDOM,
  near: RANDOM
};
var NAMES = [PASSWORD, TOKEN, LOGIN, KEY];
var OTHER_THING = /(?:^|[^a-z])(?:ids?|uuid|sid|hash(?:ed)?|sha\d*|digest|checksum|fingerprint|etag|commit|rev(?:ision)?|version|branch|build|request|trace|file(?:name)?|path|dir|ur[il]|endpoint|(?:user|host)?name|user|host|pod|type|label|field|header|prefix|pattern|regex|length|ttl|policy|ref|arn|address|error|cursor|nonce)$/;
var NOT_SECRET = /(?:pub(?:lic|lishable)?|site|cache|idempotency|partition|primary|foreign|sort|object|row|storage|s3|host|rsa|gpg|pgp|(?:next)?page|next|continuation|cancellation|design|unexpected|hashed|by)[_ -]?$/i;
var inLowerCase = (name) => name.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase();
var anyName = () => NAMES.map(({ words }) => words).join("|");
var pattern;
function mentionsIn(text) {
  pattern != null ? pattern : pattern = new RegExp(NAMES.map(({ words }) => `(${words})`).join("|"), "gi");
  return [...text.matchAll(pattern)].flatMap((match) => {
    var _a;
    const { 0: word, index: start } = match;
    const [before, after] = [text.slice(Math.max(0, start - 16), start), text.slice(start + word.length)];
    const [rest = ""] = (_a = /^\w*(?:-[A-Za-z]\w*)*/.exec(/\w$/.test(word) ? after : "")) != null ? _a : [];
    const startsMidWord = /[a-z]$/.test(before) ? /^[a-z]/.test(word) : /[A-Z]$/.test(before) && /^[A-Z]{2}/.test(word);
    const isInWord = word.length < 6 && !/^(?:pwd|key|token)$/i.test(word) && startsMidWord && !/\\[nrt]$/.test(before) || /^(?!s\b)[a-z]/.test(rest);
    const isInPath = /^(?:\/\w|\.[a-z]{1,4}\b(?!\())/.test(after.slice(rest.length));
    if (/^[Pp]in$/.test(word) || isInWord || isInPath || NOT_SECRET.test(before) || OTHER_THING.test(inLowerCase(rest)))
      return [];
    const isLast = /^(?:[_-]?(?:prod|production|staging|dev|test|old|new|base|data|v?\d))?$/i.test(rest);
    const name = /^pass$/i.test(word) && /\w[_-]$|[a-z]$/.test(before) ? PASSWORD : NAMES[match.indexOf(word, 1) - 1];
    return name ? { name, start, end: start + word.length + rest.length, isLast } : [];
  });
}

// libs/records/src/redaction/value.ts
var { raw } = String;
var BARE = raw`(?:[^\s"'\x60;&,\\<\u2e80-\ud7ff\uff00-\uffef]|<(?!/)|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
var QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;
var valuePattern = () => raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|(?<bare>${BARE}))`;
function withoutClosers(value) {
  let [depth, end] = [0, value.length];
  for (const { 0: bracket, index } of value.matchAll(/[([{<]|[)\]}>](?!\w)/g)) {
    depth += "([{<".includes(bracket) ? 1 : -1;
    if (depth >= 0) continue;
    if (/^[.,;:)\]}>]?$/.test(value.charAt(index + 1))) {
      end = index;
      break;
    }
    depth = 0;
  }
  while (end > 0 && ".,;:".includes(value.charAt(end - 1)) && !value.endsWith("...", end)) end--;
  return value.slice(0, end);
}

// libs/records/src/redaction/assigned.ts
var KEYWORD = /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional|todo|tbd|hidden|expired|empty|missing|unchanged)\W*$/i;
var CODE = [
  /^[&*!]?[A-Za-z_$][\w$]{0,63}(?:(?:\??\.|::|->)[A-Za-z_$][\w$]{0,63}){0,8}(?:\?\.)?[([<]/,
  /^[a-z_$][\w$]{0,23}(?:(?:\??\.|->)[A-Za-z_$][A-Za-z_$]{0,63}){1,8}!?$|^\/[\\^([]/
];
var PROSE = /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;
function isConfiguration({ name, sign, value, isQuoted, before, after }) {
  const isVariable = /^[A-Z\d_]+$/.test(name);
  if (/^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return false;
  if (isQuoted) {
    const isLabel = /^[A-Z][a-zà-ÿ]+(?: |$)/.test(value) && mentionsIn(value).length > 0;
    return isVariable || !isLabel && (!value.includes(" ") || !sign.includes(":") || /^[a-z ]+ \d+$/.test(value));
  }
  if (value === name || value === "PASSWORD" || !isVariable && looksLikeVariable(value)) return false;
  if (name.startsWith("--")) return !PROSE.test(value);
  if (isVariable) return /=|:-/.test(sign) || /^(?:[\r\n}]| +#|$)/.test(after);
  const isArgument = /[(,]\s*$/.test(before) && /^(?:,|\s*\))/.test(after) && /^[A-Za-z_]+$/.test(value);
  if (sign === "=") return !isArgument;
  const isOwnLine = /^[\r\n]/.test(after) || after === "" && /\n\s*[\w.]*$|Enter $/.test(before);
  const isSetting = /^[a-z_-]+$/.test(name) || /(?:user(?:name)?|login|email): \S+\s+$/i.test(before);
  return isOwnLine && isSetting && /^[\w-]+$/.test(value) && !/(?:self|this|user)\.$/.test(before);
}
function kindOf(assignment) {
  const { name, sign, value, isQuoted, before } = assignment;
  const mention = mentionsIn(name).at(-1);
  const isCode = !isQuoted && CODE.some((code) => code.test(value)) && !/^\w(?=.*\d).*[!@#%^]/.test(value.slice(0, 80));
  if (!mention || isCode || KEYWORD.test(value) || !isQuoted && sign !== "=" && looksLikeVariable(value))
    return void 0;
  const secret = /^pass$/i.test(name) && (isQuoted || strengthOf(value) >= WEAK) ? PASSWORD : mention.name;
  const strength = strengthOf(value);
  if (mention.name.assigned === RANDOM && /=\w/.test(value)) return void 0;
  if (!mention.isLast) return strength >= secret.near && !looksLikeId(value) ? secret.kind : void 0;
  if (/^key$/i.test(name) && (/[a-z] $/i.test(before) || looksLikeId(value) && !/[?&]$/.test(before))) return;
  if (strength >= Math.max(secret.assigned, WEAK)) return secret.kind;
  const isMadeUp = /secret/i.test(name) && (isQuoted || /secret_?key|_secret/i.test(name));
  if ((secret === PASSWORD || isMadeUp) && strength === PHRASE && /\d/.test(value)) return secret.kind;
  const isSet = /^[A-Z\d_]+$/.test(name) && /[a-z]/.test(value) && (isMadeUp || !/^ ?[:=] $/.test(sign));
  const takesWords = secret === PASSWORD || secret === TOKEN && (isSet || isMadeUp && strength === PHRASE);
  return takesWords && strength >= WORD && isConfiguration(assignment) ? secret.kind : void 0;
}
function assignmentPattern() {
  const { raw: raw3 } = String;
  const signs = [
    // `${NAME:-x}`, `env.NAME || 'x'` and `getenv("NAME", "x")`.
    raw3`(?<=\$\{\w{1,64}):?[-=]`,
    raw3`["']?[)\]]? (?:\|\||\?\?|\?:|or) (?=["'])`,
    raw3`(?<=(?:env|get|fetch|define|property|default)\w{0,12}\( ?["'][\w.-]{1,64})["'], ?(?:default=)?(?=["'])`,
    // `name = x`, `"name": x` and `setName("x")`.
    raw3`(?:\\?["']\]?|\*\*)?[ \t]{0,16}(?::=|=>|=(?!=)|:(?![:?])(?:\*\*(?= ))?|：)[ \t]{0,16}`,
    raw3`(?<=\b(?:set|with)\w{1,24})\((?=["'])`,
    // A name and a value given as a pair, in XML, YAML or JSON.
    raw3`["']?,?\s{1,16}"?value"?(?:=|: ?)`,
    // `--name x` and `<name>x</name>`.
    raw3`(?<=--[\w-]{1,64}) {1,4}(?!-)`,
    raw3`(?<=<[\w:-]{1,64})>(?=[^\s<]{1,256}</)`
  ];
  const name = raw3`(?:${anyName()})[\w-]{0,24}?(?![\w])(?<=(?<name>[\w-]{1,64}))`;
  return new RegExp(`${name}(?<sign>${signs.join("|")})(?=${valuePattern()})`, "dgi");
}
var CLUE = /(?:pass|pw|psk|secret|token|key|pat|auth|cred)[\w-]{0,24}[\\"')\]* \t]{0,19}(?:[:=：>|?(]|or ["']|,?\s{0,16}"?value|, ?["'d])|--\w|\$\{/i;
var pattern2;
function* findAssigned(text) {
  var _a, _b;
  if (!CLUE.test(text)) return;
  pattern2 != null ? pattern2 : pattern2 = assignmentPattern();
  pattern2.lastIndex = 0;
  for (let match = pattern2.exec(text); match; match = pattern2.exec(text)) {
    const { groups = {}, indices } = match;
    const { name = "", sign = "", quote = "", secret = "", bare } = groups;
    const [[nameStart = 0] = [], [start = 0] = []] = [(_a = indices == null ? void 0 : indices.groups) == null ? void 0 : _a.name, (_b = indices == null ? void 0 : indices.groups) == null ? void 0 : _b.secret];
    if (quote === "`" && !sign.endsWith(" ") && /[^!-~]/.test(secret)) continue;
    const before = text.slice(Math.max(0, nameStart - 40), nameStart);
    const value = bare ? withoutClosers(before.endsWith("${") ? secret.replace(/\}.*/, "") : secret) : secret;
    const end = start + value.length;
    const kind = kindOf({
      name: before.endsWith("\\") ? name.slice(1) : name,
      sign: sign === ">" ? "=" : sign,
      value,
      isQuoted: !bare && quote !== "`",
      before,
      after: text.slice(end, end + 8)
    });
    if (kind) yield { kind, start, end };
    if (kind || bare && value.length > 200) pattern2.lastIndex = end;
  }
}

// libs/records/src/redaction/distance.ts
var MAX_WORDS_AFTER = 12;
var MAX_WORDS_BEFORE = 5;
var LINK = /(?:[:=：|>→—–]|\s-|\|\||\?\?|[はが是为為는은]|(?:^|\s)(?:is|was|are|be|to|now|still|just|use|try|it's|ist|lautet|auf|es|est|é|è|är|er|to je|это))$/i;
var HEAD = /^\W*(?:$|(?:is|was|has|will|should|got|for|of|on|to|in|at|i|we|you|here|from|back|changed|set|str|string|value|default|für|zum|des|de|del|do|da|du|di|pour|para|voor|ist|lautet|es|est)\b)|^\s*[^\w\s]|^\s*\d/i;
var PREPOSITION = /(?:^|\s)(?:in|at|on|by|of|for|under|see)$/;
var VALUE_LABEL = /^(?:value|default|fallback|confirm|str|string)$/i;
var SENTENCE_END = /[.!?](?:\s+[A-Z]|\s*\n)|。/;
var DECORATION = /[\s"'`*«“「\\([]+$/;
var wordsIn = (text) => {
  var _a, _b;
  return (_b = (_a = text.match(/[\w'.@/\u0400-\u04ff-]{2,}|[\u2e80-\ud7ff]{1,3}/g)) == null ? void 0 : _a.length) != null ? _b : 0;
};
function isLabelledOtherwise(gap, label, sign) {
  if (!label) return false;
  const isSetting = sign === "=" || sign === ":" && /:(?!\/)|[=,\n{]/.test(gap.slice(0, -1));
  const isAside = sign !== void 0 && /\s(?:for|of)\s/.test(gap) || gap.endsWith(").type");
  return isSetting || OTHER_THING.test(inLowerCase(label)) && !isAside;
}
function distanceBelow([first = "", ...rest]) {
  if (rest.length > 3 || !rest.every((line) => /^(?:\S+ +\||```\w*)?[\s>"'`*|]*$/.test(line))) return void 0;
  return /(?:[:：=>|]|\sis)\s*$|^\W*$/.test(first) ? "stated" : "near";
}
function distanceAfter({ isLast, name }, text) {
  var _a;
  const between = text.replace(/<\/\w+>\s*<\w+>/, ":");
  const gap = between.replace(DECORATION, "");
  const [, label = "", sign] = (_a = /([\w-]{1,40})[\s"'`*]{0,3}([:=]|\sis|\swas)?$/.exec(gap)) != null ? _a : [];
  if (wordsIn(gap) > MAX_WORDS_AFTER || PREPOSITION.test(gap)) return void 0;
  if (!VALUE_LABEL.test(label)) {
    if (isLabelledOtherwise(gap, label, sign)) return void 0;
    if (between.includes("\n")) return isLast ? distanceBelow(between.split("\n")) : void 0;
  }
  if (SENTENCE_END.test(gap)) return LINK.test(gap) ? "near" : void 0;
  const isLinked = LINK.test(gap) || wordsIn(gap) === 0 && !/[,;.)]/.test(gap);
  if (isLinked && isLast && HEAD.test(gap)) return "stated";
  const isOffered = isLinked || /(?:[/,:]|\s(?:with|and|using)|\\\w+)$/.test(gap) || /["'`]$/.test(between);
  return name === PASSWORD || name === TOKEN || isOffered ? "near" : void 0;
}
function distanceBefore({ isLast, name }, text, after) {
  const gap = text.replace(/^["'`*]+/, "");
  if (!isLast || gap.includes("\n") || SENTENCE_END.test(gap) || wordsIn(gap) > MAX_WORDS_BEFORE) return void 0;
  const isHead = /^(?: *(?:$|[^\w ])|\s(?:for|of|on|to|and|but|if|when|now|instead|here|i|we)\b)/i.test(after);
  if (isHead && /^\s(?:is|was|as|ist|es|est)\s(?:the|my|our|your|its|das|la|le)\s|^\W*が/.test(gap)) return "stated";
  const isOffered = (isHead || name === TOKEN) && /^(?:,|\s(?:into|for|as|\|)\s)/.test(gap);
  return name === PASSWORD || isOffered ? "near" : void 0;
}

// libs/records/src/redaction/nearby.ts
var CHARS_BEFORE = 200;
var CHARS_AFTER = 80;
var CANDIDATE = /(?<=(?:^|[\s(=:])(["'`]))[A-Za-z][A-Za-z -]{3,80}(?=\1(?!\w))|(?<=: |is )(?:(?:[a-z]{4} ){3}[a-z]{4}(?![\w ])|(?=\S{0,40}[!@#$%^*])\w[^\s"'`\\]{0,40}[(){}[\]<>,;|][^\s"'`\\]{0,40}[\w!](?=[.,]?(?:\s|$)))|(?:\\[nrt])?(?<run>(?:[\w!@#$%^*+~./\u00c0-\u024f-]|[&?](?!\w{1,30}=)){6,4096}={0,2})/g;
var ACCOUNT = /(?:\b(?:admin|root)|@[\w.-]+\.[a-z]+) \/ $/;
var STATE = /^(?:too|not|in|un|req|opt|emp|miss|null|none)|ed$/i;
function isIdTied({ value, strength, before }, name, distance) {
  if (distance === "near") return name === TOKEN && /^[\da-f]{32}$/.test(value);
  const isPlainlyNamed = name === PASSWORD || /api|secret/i.test(before.slice(-40));
  if (/^[\da-f]{40}$/.test(value)) return isPlainlyNamed || name === TOKEN;
  if (/^[\da-f-]{36}$/.test(value)) return isPlainlyNamed;
  return strength === RANDOM && !/-[\da-f]{8,}$/.test(value);
}
function isSetOff({ value, strength, isQuoted }, name, gap) {
  if (name === PASSWORD)
    return isQuoted && /^ (?:(?:for|of|on|to) [\w ]+ )?(?:is|was|to) .$|^. is the $/.test(gap) && !STATE.test(value);
  if (name === TOKEN) return isQuoted && strength === STRONG && /^[.(].*, ["']$/.test(gap);
  return name.kind === PASSWORD.kind && strength > PHRASE && /\w(?: \/ |:)$/.test(gap);
}
function isSecret(candidate, name, distance, gap) {
  if (!distance || looksLikeId(candidate.value) && !isIdTied(candidate, name, distance)) return false;
  return candidate.strength >= name[distance] || isSetOff(candidate, name, gap);
}
function isSomethingElse({ value, strength, isQuoted, after }) {
  if (!isQuoted && looksLikeVariable(value) || /^(?:[([]|:\/\/)/.test(after) || value.startsWith("//")) return true;
  if (/^\d+$/.test(value)) return /^ [a-z]+s\b/.test(after);
  if (value.endsWith("=") && value.length < 22) return /^[^\s,.;)"'`<]/.test(after);
  return strength < STRONG && /[\s_.-]/.test(value) && mentionsIn(value).some(({ name }) => name === PASSWORD || name === TOKEN);
}
function nameOf(candidate) {
  var _a;
  const { strength, isQuoted, before, after } = candidate;
  if (strength < (isQuoted ? WORD : PHRASE) || isSomethingElse(candidate)) return void 0;
  const earlier = mentionsIn(before).findLast((mention) => {
    const gap = before.slice(mention.end);
    return isSecret(candidate, mention.name, distanceAfter(mention, gap), gap);
  });
  if (earlier || OTHER_THING.test(inLowerCase(before.slice(-30).replace(/\W+$/, "")))) return earlier == null ? void 0 : earlier.name;
  return (_a = mentionsIn(after).find((mention) => {
    const gap = after.slice(0, mention.start);
    return isSecret(candidate, mention.name, distanceBefore(mention, gap, after.slice(mention.end)), gap);
  })) == null ? void 0 : _a.name;
}
var clue;
function kindOf2(value, before, after) {
  var _a;
  const isInPair = before.endsWith(" / ") && ACCOUNT.test(before) && /\d/.test(value) && strengthOf(value) >= PHRASE;
  if (isInPair || isPlainlyPassword(value)) return PASSWORD.kind;
  clue != null ? clue : clue = new RegExp(anyName(), "i");
  if (!clue.test(before) && !clue.test(after)) return void 0;
  const isQuoted = /["'`]$/.test(before) && after.startsWith(before.slice(-1));
  return (_a = nameOf({ value, strength: strengthOf(value), isQuoted, before, after })) == null ? void 0 : _a.kind;
}
function* findNearNames(text) {
  for (const { 0: match, index, groups: { run } = {} } of text.matchAll(CANDIDATE)) {
    if (run && run.length < 18 && !/\d|.[!@#$%^&*].|[-.].+[-.]./.test(run)) continue;
    const word = (run != null ? run : match).replace(/^(?:\*\*|[.-]+)/, "");
    const start = index + match.length - word.length;
    const value = withoutClosers(word.replace(/\*\*\.?$|\?$/, ""));
    const end = start + value.length;
    const kind = kindOf2(
      value,
      text.slice(Math.max(0, start - CHARS_BEFORE), start),
      text.slice(end, end + CHARS_AFTER)
    );
    if (kind) yield { kind, start, end };
  }
}

// libs/records/src/redaction/shapes.ts
var { raw: raw2 } = String;
var TOKENS = [
  ["GitHub token", "gh[pousr]_", raw2`[A-Za-z0-9]{20}\w*`],
  ["GitHub token", "ghs_", raw2`\d{1,12}_[\w-]{20}(?:[\w.-]*[\w-])?`],
  ["GitHub token", "github_pat_", raw2`\w{22,}`],
  ["GitLab token", "gl(?:pat|dt|rt|ptt|cbt|oas)-", raw2`[\w-]{20,}(?:\.\w{2}\.\w+)?`],
  ["Anthropic key", "sk-ant-", raw2`[a-z]{2,12}\d\d-[\w-]{16,}`],
  ["OpenAI key", "sk-", raw2`(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})`],
  ["OpenRouter key", "sk-or-v1-", "[a-f0-9]{32,}"],
  ["Groq key", "gsk_", "[A-Za-z0-9]{40,}"],
  ["xAI key", "xai-", "[A-Za-z0-9]{40,}"],
  ["Slack token", "(?:xox[abeprs]|xapp)-", raw2`\d[A-Za-z0-9-]{9,}`],
  ["npm token", "npm_", "[A-Za-z0-9]{36,}"],
  ["PyPI token", "pypi-AgE", raw2`[\w-]{40,}`],
  ["Docker token", "dckr_[po]at_", raw2`[\w-]{20,}`],
  ["Hugging Face token", "hf_", "[A-Za-z0-9]{30,}"],
  ["Stripe key", "(?:[sr]k_(?:live|test)|whsec)_", "[A-Za-z0-9]{16,}"],
  ["Shopify token", "shp(?:at|ca|pa|ss)_", "[a-f0-9]{32,}"],
  ["Google key", "(?:AIza|GOCSPX-|ya29\\.)", raw2`[\w-]{28,}`],
  ["AWS key id", "A[KS]IA", "[A-Z0-9]{16}(?![A-Za-z0-9])"],
  ["DigitalOcean token", "do[opr]_v1_", "[a-f0-9]{32,}"],
  ["Supabase key", "(?:sbp|sb_secret)_", raw2`[A-Za-z0-9][\w-]{29,}`],
  ["Vault token", raw2`hv[sb]\.`, raw2`[\w-]{24,}`],
  ["Atlassian token", "ATATT3", raw2`[\w=-]{40,}`],
  ["Linear key", "lin_api_", "[A-Za-z0-9]{32,}"],
  ["Notion token", "ntn_", "[A-Za-z0-9]{40,}"],
  ["Sentry token", "sntry[su]_", raw2`[\w+/=]{40,}`],
  ["SendGrid key", raw2`SG\.`, raw2`[\w-]{22}\.[\w-]{43,}`],
  ["age key", "AGE-SECRET-KEY-1", "[A-Z0-9]{40,}"],
  ["Discord token", raw2`[MNO][DTjz][\w-]{22,24}\.`, raw2`[\w-]{6}\.[\w-]{27,}`],
  ["Telegram token", raw2`\d{8,10}:AA`, raw2`[\w-]{30,}`],
  ["JSON web token", "eyJ", raw2`(?<![_-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`]
];
var START = raw2`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
var GAP = raw2`(?:[\s>]|\\[nr])`;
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
    raw2`(?<![\w/.\\-])(?<secret>(?:[a-z]{2,10}_)?(?:sk|key|pat|api|secret|token)[_-](?:[a-z]{2,8}[_-])?[A-Za-z\d]{24}[\w-]{0,256})`,
    isLongCredential,
    ""
  )
];
var privateKeys = () => [
  // The END line is optional, because clipped output loses it.
  inContext(
    "private key",
    raw2`(?<secret>-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----` + raw2`(?:${GAP}{1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}){0,4}` + raw2`(?:${GAP}{0,80}[A-Za-z0-9+/=]{16,}){1,2000}` + raw2`(?:(?:${GAP}{1,80}[A-Za-z0-9+/=]{1,15}(?=[\r\n\\ ]|$)(?! \w)){1,2})?` + raw2`(?:${GAP}{0,80}-----END [A-Z0-9 ]{0,40}-----)?)`,
    void 0,
    ""
  )
];
var inUrls = () => [
  inContext("Slack webhook", raw2`hooks\.slack\.com/(?:services|workflows)/(?<secret>[\w/]{20,})`, isCredential),
  inContext("Discord webhook", raw2`/api/webhooks/\d{17,20}/(?<secret>[\w-]{40,})`, isCredential),
  inContext("Telegram token", raw2`telegram\.org/bot(?<secret>\d{6,12}:[\w-]{30,})`, isLiteral),
  // Runs to the last `@` before the host. A port (`:3000/@vite`) and an image digest are not passwords.
  inContext(
    "password in a URL",
    raw2`://[^\s:/"[]{0,128}:(?!(?:\d{1,5}|port)[/?,)\]'])(?<secret>[^\s@"\x60]{0,256}(?:@[^\s@/?"'\x60,]{0,64}){0,4})@(?!sha256:)`,
    isLiteral
  ),
  inContext("password in a URL", raw2`:(?<secret>[^\s:]{1,128})@(?:tcp|unix)\(`, isLiteral),
  inContext("password in a URL", raw2`(?:jdbc:oracle:\w{3,4}:|sqlplus )\w{1,128}/(?<secret>[^\s@]{1,128})@`, isLiteral),
  inContext(
    "password in a URL",
    raw2`:(?<=[\w*]:(?:5432|6432):[\w*-]{1,64}:[\w-]{1,64}:)(?<secret>(?<bare>[^\s:"'\x60]{1,128}))`,
    isLiteral
  ),
  inContext("token in a URL", raw2`://(?<secret>[\w-]{20,256})(?::(?:x-oauth-basic)?)?@`, isLongCredential),
  inContext("signed URL", raw2`[?&](?:sig|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{20,})`, isLiteral)
];
var inHeaders = () => [
  inContext(
    "authorization header",
    raw2`authorization\\?["']?[:=] {0,4}\\?["']?(?<scheme>(?:bearer|basic|token|bot|api-?key) {1,4})?(?<secret>[\w.~+/-]{5,}[\w=]=?)`,
    (secret, { scheme }) => scheme ? isLiteral(secret) && !/^(?:[A-Z]?[a-z]+|[A-Z_]+_(?:TOKEN|KEY))$/.test(secret) : isLongCredential(secret)
  ),
  inContext("bearer token", raw2`bearer {1,4}(?<secret>[\w.~+/-]{15,}[\w=]=?)`, isCredential),
  inContext(
    "session cookie",
    raw2`(?:sess(?:ion)?(?:_?id)?|sid)=(?<=cookie["']?: [^\n]{0,400})(?<secret>[\w%.+/=-]{20,})`,
    isLongCredential
  )
];
var inCommands = () => [
  inContext(
    "password in a command",
    raw2`curl (?:[^\n|;]|\\\n){0,300}?(?<= )(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,128}:(?<secret>(?<bare>[^\s"'\x60]{1,256}))`,
    isLiteral,
    ""
  ),
  inContext(
    "password in a command",
    raw2`(?:(?:mysql|mariadb)[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p(?!\d+:\d)|(?:sshpass|mongosh|(?:docker|az) login) [^\n|;]{0,200}?(?<= )-p |redis-cli [^\n|;]{0,200}?(?<= )-a )${valuePattern()}`,
    isLiteral,
    ""
  ),
  inContext(
    "password in a command",
    raw2`(?:(?:create|alter) (?:user|role|login)|grant) [^;\n]{1,200}?(?:password|identified (?:with \w{1,32} )?by) '(?<secret>[^'\n]{1,256})'`,
    isLiteral
  )
];
var afterShortFlags = () => [
  inContext(
    "password in a command",
    raw2` (?<!mkdir )(?<user>-[uU] \S{1,64} )?-(?:[pPwa] |p(?=[A-Z]))${valuePattern()}`,
    (secret, { user }) => !/[/:=]/.test(secret) && (user ? strengthOf(secret) >= WEAK : strengthOf(secret) >= STRONG && /[A-Z!@#]/.test(secret) && !/^[A-Z][a-z]+\d+$/.test(secret)),
    ""
  )
];
function secretFamilies() {
  const family = (patterns, clue2) => ({ patterns, clue: new RegExp(clue2, "i") });
  return [
    family(tokens(), TOKENS.map(([, prefix]) => prefix).join("|")),
    family(prefixedKeys(), raw2`(?:sk|key|pat|api|secret|token)[_-][\w-]{24}`),
    family(privateKeys(), "-----BEGIN"),
    family(
      inUrls(),
      raw2`://[^\s@]{0,400}@|@(?:tcp|unix)\(|jdbc:oracle|sqlplus|:[56]432:|slack\.com|/api/webhooks|telegram\.org|sig(?:nature)?=`
    ),
    family(inHeaders(), `authorization|bearer|cookie"?'?: `),
    family(inCommands(), "curl |mysql|mariadb|sshpass|mongosh|(?:docker|az) login|redis-cli|(?:password|by) '"),
    family(afterShortFlags(), " -[apw]")
  ];
}
var families;
function* findByShape(text) {
  var _a, _b, _c;
  families != null ? families : families = secretFamilies();
  for (const { kind, pattern: pattern3, accepts } of families.flatMap(({ clue: clue2, patterns }) => clue2.test(text) ? patterns : []))
    for (const { groups = {}, indices } of text.matchAll(pattern3)) {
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
      if (name && strengthOf(value) >= name.stated && !(name.stated === RANDOM && looksLikeId(value)))
        yield { kind: name.kind, start, end: start + value.length };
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
