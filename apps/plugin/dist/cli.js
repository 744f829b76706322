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

// libs/records/src/redaction-values.ts
var PLACEHOLDERS = [
  /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s]|…|\.\.\.)/,
  /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|[*•]+|x{3,}|X{3,})[.)\]}]*$/,
  /^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
  /^(?:your|my)[_-][a-z_-]*(?:key|token|secret|password|here)$|^redacted$/i,
  /x{12}/i
];
var CODE = [
  /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional)\W*$/i,
  /^[A-Za-z_$][\w$]{0,63}(?:\??\.[A-Za-z_$][\w$]{0,63}){0,8}[([<]/,
  /^[a-z_$][\w$]{0,23}(?:\??\.[A-Za-z_$][A-Za-z_$]{0,63}){1,8}[!.)}\]]*$/,
  /^(?:~|\.{1,2})?\/[a-z._-]+(?:\/|$)|^(?:https?:\/\/|arn:|[A-Z]:\\)/
];
var PROSE = /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;
var TECHNICAL_TERM = /oauth2|auth0|base(?:32|58|64)|sha(?:1|256|384|512)|argon2|pbkdf2|ed25519|[ehr]s(?:256|384|512)|aes(?:128|256)|x509/gi;
var runsOf = (value) => value.replace(TECHNICAL_TERM, "term").split(/[^A-Za-z\d]+/);
var mixesDigits = (value, min) => runsOf(value).some((run) => run.length >= min && /\d/.test(run) && /[A-Za-z]/.test(run));
function isLiteral(value) {
  return value !== "" && !PLACEHOLDERS.some((placeholder) => placeholder.test(value));
}
function isCredential(value) {
  var _a;
  if (!isLiteral(value) || value.length < 8 || /\s/.test(value)) return false;
  return mixesDigits(value, 6) || value.length >= 20 && ((_a = value.match(/[A-Z]{2}[a-z]/g)) != null ? _a : []).length >= 2;
}
function isLongCredential(value) {
  return value.length >= 20 && isCredential(value) && mixesDigits(value, 13);
}
function isSecretByName(value, { name = "" }) {
  const isLookUp = /^key$|pub(?:lic|lishable)?.?key|(?:cache|idempotency|partition|primary|foreign|sort|object).?key/i;
  return !isLookUp.test(name) && !/^(?:https?:|arn:|\.{0,2}\/)/.test(value) && isLongCredential(value);
}
function isSecretInProse(value, { name = "" }) {
  if (!/^(?:pass|パ|비)/i.test(name)) return isLongCredential(value);
  const isHashOrPath = /^[\da-f]{7,40}$|\/|\.[A-Za-z]/.test(value);
  return !isHashOrPath && isLiteral(value) && mixesDigits(value, 6);
}
function isAssignedSecret(value, groups) {
  const { name = "", sign = "", quote, next } = groups;
  if (!isLiteral(value) || !/[\p{L}\d]/u.test(value)) return false;
  if (quote === "`" && !sign.endsWith(" ") && /[^!-~]/.test(value)) return false;
  const quoted = quote === '"' || quote === "'" || (quote == null ? void 0 : quote.startsWith("\\"));
  if (!quoted && CODE.some((code) => code.test(value))) return false;
  const isVariable = /^[A-Z\d_]+$/.test(name.replace(/^[nrt]/, ""));
  if (!/pass(?:word|wd|phrase)$|pwd$|[_-]pass$/i.test(name)) {
    if (/pass$|(?:page|next|continuation|idempotency)[_-]?token$/i.test(name)) return false;
    const isSet = sign === "=" || quoted === true && /^(?=.*\d)\S{20,}$/.test(value);
    return isCredential(value) || isVariable && isSet && /^(?![A-Z_]+$)\S*[a-z]/.test(value);
  }
  if (quoted) return !value.includes(" ") || isVariable || !sign.includes(":");
  if (/^[A-Z]+(?:_[A-Z]+)+\W*$|^[a-z]+(?:Pass(?:word)?|_pass(?:word)?)\W*$/.test(value)) return false;
  if (name.startsWith("--")) return !PROSE.test(value);
  if (sign === "=") return value.replace(/\)$/, "") !== name;
  const endsSettingLine = /^[a-z_-]+$/.test(name) && /^[\w-]+$/.test(value) && /^[\r\n]$/.test(next != null ? next : "");
  const plain = value.replace(TECHNICAL_TERM, "");
  return value.length >= 6 && /\d|\w[!@#$%^&*]\w/.test(plain) || isVariable && /^[\r\n]?$/.test(next != null ? next : "") || endsSettingLine && value !== name;
}

// libs/records/src/redaction-patterns.ts
var { raw } = String;
var TOKENS = [
  ["GitHub token", "gh[pousr]_", raw`[A-Za-z0-9]{20}\w*`],
  ["GitHub token", "ghs_", raw`\d{1,12}_[\w-]{20}(?:[\w.-]*[\w-])?`],
  ["GitHub token", "github_pat_", raw`\w{22,}`],
  ["GitLab token", "gl(?:pat|dt|rt|ptt|cbt|oas)-", raw`[\w-]{20,}(?:\.\w{2}\.\w+)?`],
  ["Anthropic key", "sk-ant-", raw`[a-z]{2,12}\d\d-[\w-]{16,}`],
  ["OpenAI key", "sk-", raw`(?:(?:proj|svcacct|admin)-[\w-]{20,}|[A-Za-z0-9]{32,})`],
  ["OpenRouter key", "sk-or-v1-", "[a-f0-9]{32,}"],
  ["Groq key", "gsk_", "[A-Za-z0-9]{40,}"],
  ["xAI key", "xai-", "[A-Za-z0-9]{40,}"],
  ["Slack token", "(?:xox[abeprs]|xapp)-", raw`\d[A-Za-z0-9-]{9,}`],
  ["npm token", "npm_", "[A-Za-z0-9]{36,}"],
  ["PyPI token", "pypi-AgE", raw`[\w-]{40,}`],
  ["Docker token", "dckr_[po]at_", raw`[\w-]{20,}`],
  ["Hugging Face token", "hf_", "[A-Za-z0-9]{30,}"],
  ["Stripe key", "(?:[sr]k_(?:live|test)|whsec)_", "[A-Za-z0-9]{16,}"],
  ["Shopify token", "shp(?:at|ca|pa|ss)_", "[a-f0-9]{32,}"],
  ["Google key", "(?:AIza|GOCSPX-|ya29\\.)", raw`[\w-]{28,}`],
  ["AWS key id", "A[KS]IA", "[A-Z0-9]{16}(?![A-Za-z0-9])"],
  ["DigitalOcean token", "do[opr]_v1_", "[a-f0-9]{32,}"],
  ["Supabase key", "(?:sbp|sb_secret)_", raw`[A-Za-z0-9][\w-]{29,}`],
  ["Vault token", raw`hv[sb]\.`, raw`[\w-]{24,}`],
  ["Atlassian token", "ATATT3", raw`[\w=-]{40,}`],
  ["Linear key", "lin_api_", "[A-Za-z0-9]{32,}"],
  ["Notion token", "ntn_", "[A-Za-z0-9]{40,}"],
  ["Sentry token", "sntry[su]_", raw`[\w+/=]{40,}`],
  ["SendGrid key", raw`SG\.`, raw`[\w-]{22}\.[\w-]{43,}`],
  ["age key", "AGE-SECRET-KEY-1", "[A-Z0-9]{40,}"],
  ["JSON web token", "eyJ", raw`(?<![_-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`]
];
var START = raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
var BARE = raw`(?:[^\s"'\x60;&,\\\u2e80-\ud7ff\uff00-\uffef]|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
var QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;
var VALUE = raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|${BARE})`;
var NAME = "pass(?:word|wd|phrase)?|pwd|secret|token|(?:api|access|private|secret|account|signing|master|encryption)[_ -]?key";
var SIGN = raw`(?:\\?["']\]?|\*\*)?(?<sign>[ \t]{0,16}(?::=|=>|=(?!=)|:(?!:)(?:\*\*(?= ))?|：)[ \t]{0,16})`;
var LEAD = raw`(?:[ \t"'\x60*|=:：はが는은]|(?<=["']),|\b(?:is|was|str|string|value)\b|\r?\n {1,16}(?=value:)){1,16}`;
var GAP = raw`(?:[\s>]|\\[nr])`;
var inContext = (kind, source, accepts, flags = "i") => ({
  kind,
  pattern: new RegExp(source, `dg${flags}`),
  accepts
});
var tokens = () => TOKENS.map(
  ([kind, prefix, rest]) => inContext(kind, `(?=${prefix})${START}(?<secret>${prefix}${rest})`, (secret) => !/x{12}/i.test(secret), "")
);
var privateKeys = () => [
  // The END line is optional, because clipped output loses it.
  inContext(
    "private key",
    raw`(?<secret>-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----` + raw`(?:${GAP}{1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}){0,4}` + raw`(?:${GAP}{0,80}[A-Za-z0-9+/=]{16,}){1,2000}` + raw`(?:(?:${GAP}{1,80}[A-Za-z0-9+/=]{1,15}(?=[\r\n\\ ]|$)(?! \w)){1,2})?` + raw`(?:${GAP}{0,80}-----END [A-Z0-9 ]{0,40}-----)?)`,
    void 0,
    ""
  )
];
var inUrls = () => [
  inContext("Slack webhook", raw`hooks\.slack\.com/(?:services|workflows)/(?<secret>[\w/]{20,})`, isCredential),
  inContext("Discord webhook", raw`/api/webhooks/\d{17,20}/(?<secret>[\w-]{40,})`, isCredential),
  inContext("Telegram token", raw`telegram\.org/bot(?<secret>\d{6,12}:[\w-]{30,})`, isLiteral),
  // Runs to the last `@` before the host. A port (`:3000/@vite`) and an image digest are not passwords.
  inContext(
    "password in a URL",
    raw`://[^\s:/"[]{0,128}:(?!(?:\d{1,5}|port)[/?,)\]'])(?<secret>[^\s@"\x60]{0,256}(?:@[^\s@/?"'\x60,]{0,64}){0,4})@(?!sha256:)`,
    isLiteral
  ),
  inContext("password in a URL", raw`:(?<secret>[^\s:]{1,128})@(?:tcp|unix)\(`, isLiteral),
  inContext("password in a URL", raw`jdbc:oracle:\w{3,4}:\w{1,128}/(?<secret>[^\s@]{1,128})@`, isLiteral),
  inContext("token in a URL", raw`://(?<secret>[\w-]{20,256})(?::(?:x-oauth-basic)?)?@`, isLongCredential),
  inContext("signed URL", raw`[?&](?:sig|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{20,})`, isLiteral)
];
var inHeaders = () => [
  inContext(
    "authorization header",
    raw`authorization\\?["']?[:=] {0,4}\\?["']?(?<scheme>(?:bearer|basic|token|bot|api-?key) {1,4})?(?<secret>[\w.~+/-]{5,}[\w=]=?)`,
    (secret, { scheme }) => scheme ? isLiteral(secret) && !/^(?:[A-Z]?[a-z]+|[A-Z_]+_(?:TOKEN|KEY))$/.test(secret) : isLongCredential(secret)
  ),
  inContext("bearer token", raw`bearer {1,4}(?<secret>[\w.~+/-]{15,}[\w=]=?)`, isCredential),
  inContext(
    "session cookie",
    raw`(?:sess(?:ion)?(?:_?id)?|sid)=(?<=cookie["']?: [^\n]{0,400})(?<secret>[\w%.+/=-]{20,})`,
    isLongCredential
  )
];
var inCommands = () => [
  inContext(
    "password in a command",
    raw`curl (?:[^\n|;]|\\\n){0,300}?(?<= )(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,128}:(?<secret>[^\s"'\x60]{1,256})`,
    isLiteral,
    ""
  ),
  inContext(
    "password in a command",
    raw`(?:(?:mysql|mariadb)[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p(?!\d+:\d)|(?:sshpass|mongosh|(?:docker|az) login) [^\n|;]{0,200}?(?<= )-p |redis-cli [^\n|;]{0,200}?(?<= )-a )${VALUE}`,
    isLiteral,
    ""
  ),
  inContext(
    "password in a command",
    raw`(?:(?:create|alter) (?:user|role|login)|grant) [^;\n]{1,200}?(?:password|identified (?:with \w{1,32} )?by) '(?<secret>[^'\n]{1,256})'`,
    isLiteral
  )
];
var afterFlags = () => [
  inContext(
    "secret in a command",
    raw`(?<name>--(?:[a-z]{1,20}-){0,3}(?:${NAME}))(?<sign> {1,4})(?!-)${VALUE}`,
    isAssignedSecret
  )
];
var inSettings = () => [
  inContext(
    "password or key in a setting",
    raw`(?:${NAME}|secret_key_base|_auth)(?<=(?<name>[\w-]{1,64}))(?:_(?:prod|production|staging|dev|test|old|new|\d))?` + raw`${SIGN}${VALUE}(?=(?<next>[^]?))`,
    isAssignedSecret
  ),
  inContext(
    "password or key in a setting",
    raw`(?:key(?:-data)?|_pat|auth|credentials?)(?<=(?<name>[?&]?[\w-]{1,64}))${SIGN}${VALUE}`,
    isSecretByName
  ),
  inContext("password or key in a setting", raw`<(?:password|passphrase)>(?<secret>[^\s<]{1,256})</`, isLiteral)
];
var inProse = () => [
  inContext(
    "password or key in text",
    raw`(?<name>(?!pass\b)(?:${NAME})|パスワード|トークン|APIキー|비밀번호|토큰)${LEAD}(?<secret>\w(?:[\w!@#$%^&*+/=.-]{0,256}[\w!=])?)`,
    isSecretInProse
  )
];
function secretFamilies() {
  const family = (patterns, clue) => ({ patterns, clue: new RegExp(clue, "i") });
  return [
    family(tokens(), TOKENS.map(([, prefix]) => prefix).join("|")),
    family(privateKeys(), "-----BEGIN"),
    family(
      inUrls(),
      raw`://[^\s@]{0,400}@|@(?:tcp|unix)\(|jdbc:oracle|slack\.com|/api/webhooks|telegram\.org|sig(?:nature)?=`
    ),
    family(inHeaders(), `authorization|bearer|cookie"?'?: `),
    family(inCommands(), "curl |mysql|mariadb|sshpass|mongosh|(?:docker|az) login|redis-cli|(?:password|by) '"),
    family(afterFlags(), "--[a-z_ -]{0,80}(?:pass|pwd|secret|token|key)"),
    family(
      inSettings(),
      raw`(?:pass|pwd|secret|token|key|_pat|auth|credential)[\w-]{0,20}[\\"'\]* \t]{0,19}[:=：]|<pass`
    ),
    family(inProse(), "pass(?:word|wd|phrase)|pwd|secret|token|key|\u30D1\u30B9\u30EF\u30FC\u30C9|\u30C8\u30FC\u30AF\u30F3|\u30AD\u30FC|\uBE44\uBC00\uBC88\uD638|\uD1A0\uD070")
  ];
}

// libs/records/src/redaction.ts
var MASK = "[redacted]";
var MIN_KNOWN_SECRET_LENGTH = 8;
var families;
function patternsFor(text) {
  families != null ? families : families = secretFamilies();
  return families.filter(({ clue }) => clue.test(text)).flatMap(({ patterns }) => patterns);
}
function redact(text, knownSecrets = []) {
  for (let current = text; ; ) {
    const findings = find(current, knownSecrets);
    if (findings.length === 0) return current;
    current = mask(current, findings);
  }
}
function find(text, knownSecrets) {
  const findings = [...findByPattern(text), ...findKnown(text, knownSecrets)].sort((a, b) => a.start - b.start);
  const merged = [];
  for (const finding of findings) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}
function* findByPattern(text) {
  var _a, _b, _c, _d;
  for (const { kind, pattern, accepts } of patternsFor(text)) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const { groups = {}, indices } = match;
      const [start, end] = (_b = (_a = indices == null ? void 0 : indices.groups) == null ? void 0 : _a.secret) != null ? _b : [0, 0];
      if ((_d = accepts == null ? void 0 : accepts((_c = groups.secret) != null ? _c : "", groups)) != null ? _d : true) yield { kind, start, end };
      else if (groups.quote) pattern.lastIndex = start;
    }
  }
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
