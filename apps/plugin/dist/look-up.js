"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key2 of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key2) && key2 !== except)
        __defProp(to, key2, { get: () => from[key2], enumerable: !(desc = __getOwnPropDesc(from, key2)) || desc.enumerable });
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// apps/cli/src/bundles/look-up.ts
var look_up_exports = {};
__export(look_up_exports, {
  run: () => run
});
module.exports = __toCommonJS(look_up_exports);
var import_node_util = require("node:util");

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
var mixesDigits = (value, least) => runsOf(value).some((run2) => run2.length >= least && /\d/.test(run2) && /[A-Za-z]/.test(run2));
function isLiteral(value) {
  return value !== "" && !PLACEHOLDERS.some((placeholder) => placeholder.test(value));
}
function isCredential(value) {
  if (!isLiteral(value) || value.length < 8 || /\s/.test(value)) return false;
  return mixesDigits(value, 6) || value.length >= 20 && (value.match(/[A-Z]{2}[a-z]/g) ?? []).length >= 2;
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
  const quoted = quote === '"' || quote === "'" || quote?.startsWith("\\");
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
  const endsSettingLine = /^[a-z_-]+$/.test(name) && /^[\w-]+$/.test(value) && /^[\r\n]$/.test(next ?? "");
  const plain = value.replace(TECHNICAL_TERM, "");
  return value.length >= 6 && /\d|\w[!@#$%^&*]\w/.test(plain) || isVariable && /^[\r\n]?$/.test(next ?? "") || endsSettingLine && value !== name;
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
var inAddresses = () => [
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
  return [
    { clue: TOKENS.map(([, prefix]) => prefix).join("|"), patterns: tokens },
    { clue: "-----BEGIN", patterns: privateKeys },
    {
      clue: raw`://[^\s@]{0,400}@|@(?:tcp|unix)\(|jdbc:oracle|slack\.com|/api/webhooks|telegram\.org|sig(?:nature)?=`,
      patterns: inAddresses
    },
    { clue: `authorization|bearer|cookie"?'?: `, patterns: inHeaders },
    {
      clue: "curl |mysql|mariadb|sshpass|mongosh|(?:docker|az) login|redis-cli|(?:password|by) '",
      patterns: inCommands
    },
    { clue: "--[a-z_ -]{0,80}(?:pass|pwd|secret|token|key)", patterns: afterFlags },
    {
      clue: raw`(?:pass|pwd|secret|token|key|_pat|auth|credential)[\w-]{0,20}[\\"'\]* \t]{0,19}[:=：]|<pass`,
      patterns: inSettings
    },
    { clue: "pass(?:word|wd|phrase)|pwd|secret|token|key|\u30D1\u30B9\u30EF\u30FC\u30C9|\u30C8\u30FC\u30AF\u30F3|\u30AD\u30FC|\uBE44\uBC00\uBC88\uD638|\uD1A0\uD070", patterns: inProse }
  ];
}

// libs/records/src/redaction.ts
var MASK = "[redacted]";
var SHORTEST_KNOWN_SECRET = 8;
var table;
function patternsFor(text2) {
  if (!table) {
    const families = secretFamilies().map(({ clue, patterns: patterns2 }) => ({ clue: new RegExp(clue, "i"), compile: patterns2 }));
    table = { anyClue: new RegExp(families.map(({ clue }) => clue.source).join("|"), "i"), families };
  }
  if (!table.anyClue.test(text2)) return [];
  return table.families.filter(({ clue }) => clue.test(text2)).flatMap((family) => family.patterns ??= family.compile());
}
function redact(text2, knownSecrets = []) {
  if (!patternsFor(text2).length && !knownSecrets.some((known) => text2.includes(known.trim()))) return text2;
  for (let current = text2; ; ) {
    const findings = find(current, knownSecrets);
    if (findings.length === 0) return current;
    current = mask(current, findings);
  }
}
function find(text2, knownSecrets) {
  const findings = [...findByPattern(text2), ...findKnown(text2, knownSecrets)].sort((a, b) => a.start - b.start);
  const merged = [];
  for (const finding of findings) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}
function* findByPattern(text2) {
  for (const { kind, pattern, accepts } of patternsFor(text2)) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text2); match; match = pattern.exec(text2)) {
      const { groups = {}, indices } = match;
      const [start, end] = indices?.groups?.secret ?? [0, 0];
      if (accepts?.(groups.secret ?? "", groups) ?? true) yield { kind, start, end };
      else if (groups.quote) pattern.lastIndex = start;
    }
  }
}
function* findKnown(text2, knownSecrets) {
  for (const secret of knownSecrets.map((known) => known.trim())) {
    if (secret.length < SHORTEST_KNOWN_SECRET || MASK.includes(secret) || secret.includes(MASK)) continue;
    for (let start = text2.indexOf(secret); start !== -1; start = text2.indexOf(secret, start + secret.length)) {
      yield { kind: "credential in use", start, end: start + secret.length };
    }
  }
}
function mask(text2, findings) {
  const kept = findings.map(({ start }, index) => text2.slice(findings[index - 1]?.end ?? 0, start));
  return [...kept, text2.slice(findings.at(-1)?.end)].join(MASK);
}

// libs/records/src/text.ts
var BEYOND_COMMON = /[^\t\n -~\xAE-\u02FF\u2010-\u2027\u2190-\u21FF]/;
function oneLine(text2) {
  return text2.replace(/\s+/g, " ").trim();
}
function clip(text2, max) {
  if (text2.length <= max) return text2;
  if (max < 1) return "";
  let cut = Math.floor(max) - 1;
  if (BEYOND_COMMON.test(text2.slice(Math.max(cut - 1, 0), cut + 1))) {
    while (cut > 0 && joinsPrevious(text2, cut)) cut--;
    if (splitsFlag(text2, cut)) cut -= 2;
  }
  return `${text2.slice(0, cut).trimEnd()}\u2026`;
}
function joinsPrevious(text2, at) {
  return text2[at - 1] === "\u200D" || new RegExp("^(?:[\\uDC00-\\uDFFF]|\\p{M}|\\p{Emoji_Modifier}|\\u200C|\\u200D|[\\u1160-\\u11FF]|[\\u{E0020}-\\u{E007F}])", "u").test(
    text2.slice(at, at + 2)
  );
}
function splitsFlag(text2, cut) {
  const isIndicator = (at) => at >= 0 && new RegExp("^\\p{Regional_Indicator}", "u").test(text2.slice(at, at + 2));
  if (!isIndicator(cut)) return false;
  let before = 0;
  while (isIndicator(cut - 2 * (before + 1))) before++;
  return before % 2 === 1;
}

// libs/records/src/vocabulary.ts
var NOTE_KINDS = ["learning", "pattern", "observation", "directive", "blocker", "task", "fix"];
var KINDS = ["decision", ...NOTE_KINDS, "handoff"];
var SCOPES = ["issue", "cross-issue"];
var DELIVERIES = ["draft", "local", "queued", "published"];
var RELATIONS = [
  "supersedes",
  "related_to",
  "causes",
  "solves",
  "depends_on",
  "contradicts",
  "extends",
  "example_of"
];
var CATEGORIES = [
  "architecture",
  "tech_stack",
  "api",
  "ui_ux",
  "infrastructure",
  "policy",
  "business",
  "general"
];
var NOT_RECORDED = "Not recorded.";

// libs/records/src/identity.ts
function isId(value) {
  return typeof value === "string" && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}
function isSlug(text2) {
  return /^[a-z0-9-]+$/.test(text2);
}
function refOf({ issue, slug }) {
  return issue === null ? slug : `${issue}/${slug}`;
}
function issueOfRef(ref) {
  const issue = /^(\d{1,15}|repo)\//.exec(ref)?.[1];
  if (issue === void 0) return null;
  return issue === "repo" ? issue : Number(issue);
}
function derivedId(...parts) {
  const text2 = JSON.stringify(parts.map(String));
  let high = 1779033703;
  let low = 1013904242;
  for (let at = 0; at < text2.length; at++) {
    high = scramble(high ^ text2.charCodeAt(at)) + low;
    low = scramble(low ^ high);
  }
  return [scramble(high ^ low), low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
function scramble(value) {
  const first = Math.imul(value ^ value >>> 16, 2246822507);
  const second = Math.imul(first ^ first >>> 13, 3266489909);
  return second ^ second >>> 16;
}

// libs/records/src/guards.ts
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var isString = (value) => typeof value === "string";
var isOneOf = (allowed, value) => allowed.includes(value);
var isTimestamp = (value) => isString(value) && /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/.test(value) && !isNaN(Date.parse(value));
var isTarget = (value) => isObject(value) && isId(value.id) && isString(value.ref);
var isLink = (value) => isTarget(value) && isOneOf(RELATIONS, value.relation);
var isCount = (value) => Number.isSafeInteger(value) && value >= 0;
var isList = (value, guard) => Array.isArray(value) && value.every(guard);
var isAbsentOr = (value, guard) => value === void 0 || guard(value);
var isStringOrNull = (value) => value === null || isString(value);
var isCommit = (value) => isObject(value) && isString(value.sha) && isString(value.subject);
var isCheck = (value) => isObject(value) && isString(value.command) && typeof value.passed === "boolean";
var isEvidence = (value) => isObject(value) && [value.sessionId, value.uuid, value.quote].every(isString) && isOneOf(["user", "assistant"], value.by);
function isEntry(value) {
  return isObject(value) && hasBase(value) && hasContent(value);
}
function hasBase(value) {
  return isId(value.id) && isString(value.slug) && isSlug(value.slug) && (value.issue === null || value.issue === "repo" || isCount(value.issue) && value.issue > 0) && [value.author, value.url].every(isStringOrNull) && isTimestamp(value.createdAt) && isOneOf(SCOPES, value.scope) && isOneOf(CATEGORIES, value.category) && isOneOf(DELIVERIES, value.delivery) && isList(value.tags, isString) && isList(value.paths, isString) && isList(value.links, isLink) && isAbsentOr(value.commentId, isCount) && isAbsentOr(value.sessionId, isString) && isAbsentOr(value.source, isString) && isOneOf([void 0, true, false], value.confirmed) && isAbsentOr(value.branch, isStringOrNull) && isAbsentOr(value.evidence, isEvidence);
}
function hasContent(value) {
  switch (value.kind) {
    case "decision":
      return [value.what, value.why, value.consequences].every(isString) && isList(value.alternatives, isString);
    case "handoff":
      return isString(value.summary) && [value.done, value.next, value.deadEnds, value.files, value.decisions].every(
        (list) => isList(list, isString)
      ) && isAbsentOr(value.proposals, (list) => isList(list, isString)) && isList(value.commits, isCommit) && isList(value.checks, isCheck) && isStringOrNull(value.branch) && typeof value.automatic === "boolean";
    case "amendment":
      return isTarget(value.target) && isString(value.reason) && isOneOf([void 0, "archived", "resolved"], value.status);
    default:
      return isOneOf(NOTE_KINDS, value.kind) && isString(value.text) && isAbsentOr(value.priority, Number.isFinite) && isAbsentOr(value.error, isString);
  }
}

// libs/records/src/confirmation.ts
var isUnconfirmed = ({ confirmed, delivery }) => confirmed === false && delivery !== "draft";
var isConfirmed = ({ confirmed, delivery }) => confirmed !== false && delivery !== "draft";
var isChecklistEntry = (entry) => isUnconfirmed(entry) && entry.kind !== "handoff";
var SEEMS_REVERSED = "a later session seems to have reversed this";

// libs/records/src/content.ts
function headline(entry) {
  switch (entry.kind) {
    case "decision":
      return oneLine(entry.what);
    case "handoff":
      return oneLine(entry.summary);
    case "amendment":
      return oneLine(entry.reason) || `${entry.target.ref} ${entry.status ?? "linked"}`;
    default:
      return oneLine(entry.text);
  }
}
function contentKey(entry) {
  return JSON.stringify(
    [entry.kind, fieldsOf(entry)],
    (_, value) => typeof value === "string" ? value.replace(/\s+/g, "") : value
  );
}
function fieldsOf(entry) {
  switch (entry.kind) {
    case "decision":
      return [entry.what, entry.why, entry.alternatives, entry.consequences];
    case "handoff":
      return [
        [entry.summary, entry.branch, entry.automatic],
        [entry.next, entry.done, entry.deadEnds, entry.files, entry.decisions],
        entry.commits.map(({ sha, subject }) => [sha, subject]),
        entry.checks.map(({ command, passed }) => [command, passed]),
        ...entry.proposals?.length ? [entry.proposals] : []
      ];
    case "amendment":
      return [entry.target.ref, entry.status, entry.reason, entry.links.map(({ relation, ref }) => [relation, ref])];
    default:
      return [entry.text, entry.error ?? "", entry.priority];
  }
}

// libs/records/src/fold/order.ts
var DELIVERY_RANK = { published: 0, queued: 1, local: 1, draft: 2 };
function compare(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function timeOf({ createdAt }) {
  return Date.parse(createdAt) || 0;
}
function byClaim(a, b) {
  return Number(isConfirmed(b)) - Number(isConfirmed(a)) || DELIVERY_RANK[a.delivery] - DELIVERY_RANK[b.delivery] || compare(a.commentId ?? Infinity, b.commentId ?? Infinity) || timeOf(a) - timeOf(b) || compare(a.id, b.id) || compare(contentKey(a), contentKey(b)) || compare(JSON.stringify(a), JSON.stringify(b));
}
function oldestFirst(entries) {
  return entries.map((entry) => ({ entry, time: timeOf(entry) })).sort(
    ({ entry: a, time: aTime }, { entry: b, time: bTime }) => aTime - bTime || compare(a.commentId ?? Infinity, b.commentId ?? Infinity) || compare(a.id, b.id) || compare(String(a.issue), String(b.issue)) || byClaim(a, b)
  ).map(({ entry }) => entry);
}
function rivalsBy(entries, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const key2 = keyOf(entry);
    const group = groups.get(key2);
    if (group) group.push(entry);
    else groups.set(key2, [entry]);
  }
  return [...groups.values()].map((group) => group.sort(byClaim));
}

// libs/records/src/fold/register.ts
var idKey = (issue, id) => `${issue} ${id}`;
function latestHandoff(best, versions) {
  const handoffs = versions.filter(({ kind }) => kind === "handoff");
  const first = handoffs.find(({ delivery }) => delivery === "published");
  const posted = handoffs.filter(({ delivery, author }) => delivery === "published" && author === first?.author).reduce((latest, each) => timeOf(each) > timeOf(latest) ? each : latest, first ?? best);
  const waiting = handoffs.findLast(({ delivery }) => delivery === "queued" || delivery === "local");
  if (!waiting) return posted;
  return { ...waiting, author: waiting.author ?? posted.author, url: posted.url, commentId: posted.commentId };
}
function distinctEntries(entries) {
  return rivalsBy(entries, ({ issue, id }) => idKey(issue, id)).flatMap((versions) => {
    const [best] = versions;
    if (versions.length === 1) return [best];
    if (best.kind === "handoff") return [latestHandoff(best, versions)];
    if (best.delivery !== "published" || best.id !== derivedId(best.issue ?? "", best.slug)) return [best];
    return versions.filter(({ delivery, slug }) => delivery === "published" && slug === best.slug);
  });
}
var Register = class {
  records = [];
  /** Each record that lost its slug, with the one that holds it. */
  lostTo = /* @__PURE__ */ new Map();
  byId = /* @__PURE__ */ new Map();
  byRef = /* @__PURE__ */ new Map();
  constructor(entries) {
    for (const [first, ...rivals] of rivalsBy(entries, refOf)) {
      const winner = this.add(first, refOf(first));
      if (rivals.length > 0) this.addRivals(winner, rivals);
    }
  }
  /** A bare ref was written before its record had an issue, so it may by now be in the issue of whoever links to it. */
  find(target, linker) {
    const { id, ref } = target;
    const issue = issueOfRef(ref);
    if (issue !== null) return this.byId.get(idKey(issue, id)) ?? this.namesake(target, linker);
    const from = linker.issue;
    return this.byId.get(idKey(null, id)) ?? this.byId.get(idKey(from, id)) ?? this.byRef.get(refOf({ issue: from, slug: ref })) ?? this.byRef.get(ref);
  }
  /** Deleting a comment frees its slug, and what ended the deleted record must not end the next one of that name. */
  namesake({ id, ref }, linker) {
    const record = this.byRef.get(ref);
    if (!record) return void 0;
    const isTyped = linker.kind !== "amendment" && id === derivedId(record.issue ?? "", record.slug);
    const cameLater = timeOf(record) > timeOf(linker) && (record.commentId ?? Infinity) > (linker.commentId ?? Infinity);
    return cameLater && !isTyped ? void 0 : record;
  }
  addRivals(winner, rivals) {
    const byContent = /* @__PURE__ */ new Map([[contentKey(winner), winner]]);
    for (const rival of rivals) {
      const content = contentKey(rival);
      const isIdTaken = this.byId.has(idKey(rival.issue, rival.id));
      const twin = byContent.get(content);
      if (twin) {
        if (!isIdTaken) this.byId.set(idKey(rival.issue, rival.id), twin);
        continue;
      }
      const id = isIdTaken ? derivedId(rival.id, content) : rival.id;
      const record = this.add({ ...rival, id }, this.freeRef(winner.ref, id));
      byContent.set(content, record);
      if (winner.confirmed) this.lostTo.set(record, winner);
    }
  }
  freeRef(ref, id) {
    const hash = derivedId(id);
    let length = 4;
    while (length < hash.length && this.byRef.has(`${ref}~${hash.slice(0, length)}`)) length++;
    return `${ref}~${hash.slice(0, length)}`;
  }
  add(entry, ref) {
    const record = { ...entry, ref, status: "active", confirmed: isConfirmed(entry) };
    this.records.push(record);
    this.byId.set(idKey(record.issue, record.id), record);
    this.byRef.set(record.ref, record);
    return record;
  }
};

// libs/records/src/fold/fold.ts
function fold(entries) {
  const distinct = distinctEntries(entries);
  const register = new Register(distinct.filter((entry) => entry.kind !== "amendment"));
  const log = oldestFirst([...register.records, ...distinct.filter((entry) => entry.kind === "amendment")]);
  const succession = new Succession();
  const doubts = [];
  for (const entry of log) {
    if (entry.delivery === "draft") continue;
    const record = entry.kind === "amendment" ? register.find(entry.target, entry) : entry;
    if (!record || isUnconfirmed(entry) && record.confirmed) continue;
    if (entry.kind === "amendment") {
      record.links = [...record.links, ...entry.links.filter((link) => !hasLink(record, link))];
      if (entry.status) record.status = entry.status;
      if (entry.status && entry.reason) record.retiredBecause = entry.reason;
    }
    if (record.delivery === "draft" || register.lostTo.has(record)) continue;
    for (const link of entry.links) {
      const replaced = link.relation === "supersedes" && register.find(link, entry);
      if (!replaced) continue;
      if (replaced.confirmed && !record.confirmed) doubts.push({ replaced, by: record });
      else if (succession.add(record, replaced)) {
        replaced.supersededBy ??= targetOf(record);
        if (replaced.status === "active") replaced.status = "superseded";
      }
    }
  }
  for (const [loser, winner] of register.lostTo) {
    if (loser.status !== "active") continue;
    loser.status = "superseded";
    if (isUnconfirmed(loser)) loser.supersededBy = targetOf(winner);
    else if (winner.status === "active") loser.conflictsWith = targetOf(winner);
  }
  for (const { replaced, by } of doubts)
    if (replaced.status === "active" && by.status === "active") replaced.maybeReversedBy = targetOf(by);
  return log.filter((entry) => entry.kind !== "amendment");
}
function targetOf({ id, ref }) {
  return { id, ref };
}
function hasLink(record, link) {
  return record.links.some(({ relation, id, ref }) => relation === link.relation && id === link.id && ref === link.ref);
}
var Succession = class {
  successors = /* @__PURE__ */ new Map();
  replacers = /* @__PURE__ */ new Set();
  /** False if the link would close a cycle. */
  add(record, replaced) {
    if (record === replaced || this.replacers.has(replaced) && this.leadsTo(record, replaced)) return false;
    this.replacers.add(record);
    const known = this.successors.get(replaced);
    if (known) known.push(record);
    else this.successors.set(replaced, [record]);
    return true;
  }
  /** Links come oldest first, so `from` seldom has a successor yet and the search ends at once. */
  leadsTo(from, to) {
    const reached = /* @__PURE__ */ new Set([from]);
    for (const record of reached) {
      if (record === to) return true;
      for (const successor of this.successors.get(record) ?? []) reached.add(successor);
    }
    return false;
  }
};

// libs/records/src/json-fault.ts
function jsonFault(text2, error) {
  const [fault = "", position] = error.message.split(/ (?:in JSON )?at position (\d+)|, (?:\.{3})?"/);
  const before = text2.slice(0, text2.search(/\S/) + Number(position));
  return fault.replace(/\s+/g, " ") + (position ? ` on line ${before.split("\n").length}` : "");
}

// libs/records/src/trust.ts
var CI_LOGIN = "github-actions[bot]";
var TRUSTED_ASSOCIATIONS = ["OWNER", "MEMBER", "COLLABORATOR"];
function trustOf(author, policy) {
  const login = author.login?.toLowerCase();
  if (!login) return "outsider";
  const isAuthor = (other) => other?.toLowerCase() === login;
  if (policy.authors.some(isAuthor)) return "trusted";
  if (login === CI_LOGIN) return "ci";
  if (login.endsWith("[bot]")) return "outsider";
  const belongs = TRUSTED_ASSOCIATIONS.includes(author.association?.toUpperCase() ?? "");
  return belongs || isAuthor(policy.viewer) || policy.writers.some(isAuthor) ? "trusted" : "outsider";
}
function admitted(entries, trust) {
  if (trust === "trusted") return entries;
  if (trust === "outsider") return [];
  return entries.filter(({ kind }) => kind === "handoff").map((entry) => ({ ...entry, links: [], scope: "issue" }));
}

// libs/records/src/paths.ts
var WILDCARD = /[*?{]/;
var MOST_ALTERNATIVES = 64;
var segmentsOf = (path) => path.split("/").filter((segment) => segment !== "" && segment !== ".");
function alternatives(glob) {
  const done = [];
  const open = [glob];
  for (let next = open.pop(); next !== void 0 && done.length < MOST_ALTERNATIVES; next = open.pop()) {
    const text2 = next;
    const group = /\{([^{}]*)\}/.exec(text2);
    if (!group) done.push(text2);
    else
      open.push(
        ...(group[1] ?? "").split(",").map((choice2) => text2.slice(0, group.index) + choice2 + text2.slice(group.index + group[0].length))
      );
  }
  return done;
}
function matches(pattern, items, any, isOne) {
  let [at, star, resume] = [0, -1, 0];
  for (let item = 0; item < items.length; ) {
    if (pattern[at] === any) [star, resume] = [at++, item];
    else if (at < pattern.length && isOne(pattern[at], items[item])) [at, item] = [at + 1, item + 1];
    else if (star >= 0) [at, item] = [star + 1, ++resume];
    else return false;
  }
  while (pattern[at] === any) at++;
  return at === pattern.length;
}
var matchesName = (glob, name) => matches(glob, name, "*", (part, letter) => part === "?" || part === letter);
function covers(glob, file) {
  const path = segmentsOf(file);
  return alternatives(glob).some((each) => {
    const pattern = segmentsOf(each);
    if (!WILDCARD.test(each)) return pattern.length > 0 && pattern.every((segment, at) => segment === path[at]);
    return matches(glob.includes("/") ? pattern : ["**", ...pattern], path, "**", matchesName);
  });
}
function fixedPart(glob) {
  const segments = segmentsOf(glob);
  const wild = segments.findIndex((segment) => WILDCARD.test(segment));
  return (wild < 0 ? segments : segments.slice(0, wild)).join("/");
}

// libs/recall/src/search/documents.ts
function replacementOf(record, byRef) {
  const passed = /* @__PURE__ */ new Set();
  let at = record;
  while (at?.status === "superseded" && !passed.has(at)) {
    passed.add(at);
    at = at.supersededBy && byRef.get(at.supersededBy.ref);
  }
  if (at) {
    for (const each of passed) if (each !== record) byRef.set(each.ref, at);
  }
  return at?.status === "active" ? at : void 0;
}
function documentsOf(records) {
  const approved = records.filter(({ delivery }) => delivery !== "draft");
  const byRef = new Map(approved.map((record) => [record.ref, record]));
  return approved.map((source) => {
    const replacement = source.status === "superseded" && replacementOf(source, byRef);
    return { source, found: replacement ? { record: replacement, via: source.ref } : { record: source } };
  });
}
function contentOf(record) {
  if (record.kind === "decision") return [record.what, record.why, ...record.alternatives, record.consequences];
  if (record.kind !== "handoff") return [record.text, record.error];
  const { summary, done, next, deadEnds, files, commits } = record;
  return [summary, ...done, ...next, ...deadEnds, ...files, ...commits.map(({ subject }) => subject)];
}
function fieldsOf2(record) {
  const [statement, ...rest] = contentOf(record);
  const cut = Math.max(0, statement.indexOf("\n"));
  return [
    // A handoff's slug is made up, and says nothing.
    [record.kind === "handoff" ? "" : record.slug, ...record.tags, statement.slice(0, cut)].join("\n"),
    [statement.slice(cut), ...record.paths].join("\n"),
    [...rest, record.retiredBecause].filter((text2) => text2 && text2 !== NOT_RECORDED).join("\n")
  ];
}
function ancestry(path) {
  const segments = path.split("/").filter(Boolean);
  return ["", ...segments.map((_, at) => segments.slice(0, at + 1).join("/"))];
}
function placeTerms(record) {
  const places = [...record.paths, ...record.kind === "handoff" ? record.files : []].map(fixedPart);
  return places.flatMap((place) => [`at ${place}`, ...ancestry(place).map((folder) => `under ${folder}`)]);
}

// libs/recall/src/search/segment.ts
var DOCUMENT_MASK = 4194303;
var FIELDS = [
  { shift: 22, most: 3 },
  { shift: 24, most: 7 },
  { shift: 27, most: 31 }
];
var ROW = { day: 3, kind: 4, standing: 5, width: 6 };
var STANDING = { active: 0, replaced: 1, retired: 2 };
var DAY_MS = 864e5;
var numbersOf = (bytes) => bytes ? new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4) : new Uint32Array();
var tableOf = (segment) => numbersOf(segment.get("table"));
var postingsOf = (segment, term) => numbersOf(segment.get(`term ${term}`));
var foundAt = (segment, document) => JSON.parse(new TextDecoder().decode(segment.get(`found ${document}`)));
function averageLengths(segments) {
  const totals = segments.map((segment) => numbersOf(segment.get("totals")));
  const sum2 = (at) => totals.reduce((all, each) => all + (each[at] ?? 0), 0);
  return FIELDS.map((_, field) => sum2(2 * field) / sum2(2 * field + 1) || 1);
}

// libs/recall/src/search/stop-words.ts
var STOP_WORDS = `a an the this that these those some any each every all both either neither other another such
i me my we us our ours you your he him his she her it its they them their there here itself ourselves themselves
am is are was were be been being do does did doing done have has had having can cannot could may might must shall should
will would what which who whom whose when where why how whether and or but nor so if then than because as while though
although of in on at to from by for with without about into onto over under between through during within via per up
out off no not very too also just only still ever even really much many more most again rather instead
s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn shouldn couldn`;

// libs/recall/src/search/terms.ts
var UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
var LONGEST_WORD = 64;
var stopWords;
var stem;
var patterns;
var isAscii = (text2) => !/[^\s!-~]/.test(text2);
var unicode = () => patterns ??= {
  word: new RegExp(String.raw`[${UNSPACED}]{1,4096}|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}_]){1,4096}`, "gu"),
  unspaced: new RegExp(`^[${UNSPACED}]`, "u")
};
function wordsOf(text2) {
  return (isAscii(text2) ? text2.match(/\w+/g) : text2.normalize("NFKC").match(unicode().word)) ?? [];
}
function spacedTerms(word) {
  const stemmer = stem ??= require("porter2").stem;
  const stops = stopWords ??= new Set(STOP_WORDS.split(/\s+/));
  const plain = word.slice(0, LONGEST_WORD).normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/([A-Z]{2})s$/, "$1");
  const parts = plain.split(/_+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/).filter(Boolean);
  return (parts.length > 1 ? [parts.join(""), ...parts] : parts).map((part) => part.toLowerCase()).filter((part) => !stops.has(part)).map((part) => stemmer(part));
}
var isUnspaced = (word) => word.charCodeAt(0) > 127 && unicode().unspaced.test(word);
var pairsOf = (letters) => letters.slice(1).map((letter, at) => `${letters[at]}${letter}`);
function termsOfWord(word) {
  if (!isUnspaced(word)) return spacedTerms(word);
  const letters = [...word];
  return [...pairsOf(letters), ...letters.filter((letter) => letter >= "\u3400")];
}
function queryTerms(query) {
  const terms = wordsOf(query).flatMap((word) => {
    if (!isUnspaced(word)) return spacedTerms(word);
    const letters = [...word];
    return letters.length > 1 ? pairsOf(letters) : letters;
  });
  const telling = terms.filter((term) => !/^[\u3041-\u309f]+$/.test(term));
  return [...new Set(telling.length ? telling : terms)];
}

// libs/recall/src/search/about-path.ts
function reaches(glob, { path, isFolder }) {
  if (covers(glob, path) || ancestry(fixedPart(glob)).includes(path)) return true;
  return isFolder && ancestry(glob).some((start) => /[*?{]/.test(start) && start !== glob && covers(start, path));
}
function namesOf({ path, isFolder }) {
  if (isFolder) return path ? [path.includes("/") ? path : `${path}/`] : [];
  return [path, path.slice(path.lastIndexOf("/") + 1)];
}
function mentions(record, names) {
  const text2 = fieldsOf2({ ...record, paths: [] }).join("\n");
  return names.some((name) => {
    const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return new RegExp(`(?<![\\w./-])(?:\\./)?${literal}${name.endsWith("/") ? "" : "(?![\\w-]|\\.\\w)"}`).test(text2);
  });
}
function candidates(segment, { path }) {
  const holders = (term) => Array.from(postingsOf(segment, term), (each) => each & DOCUMENT_MASK);
  const [first = [], ...others] = queryTerms(path.slice(path.lastIndexOf("/") + 1)).map(holders);
  const sets = others.map((list) => new Set(list));
  return /* @__PURE__ */ new Set([
    ...[`under ${path}`, ...ancestry(path).map((folder) => `at ${folder}`)].flatMap(holders),
    ...first.filter((document) => sets.every((set) => set.has(document)))
  ]);
}
function aboutPath({ parts }, place) {
  const names = namesOf(place);
  const tierOf = ({ record }) => {
    const touched = record.kind === "handoff" && record.files.some((file) => ancestry(file).includes(place.path));
    const applies = record.paths.some((glob) => reaches(glob, place));
    if (record.status !== "active" || !(touched || applies || mentions(record, names))) return null;
    return record.kind === "handoff" ? 4 : (applies ? 0 : 2) + (record.kind === "decision" ? 0 : 1);
  };
  const tiers = /* @__PURE__ */ new Map();
  for (const { segment, outdated } of parts) {
    for (const document of candidates(segment, place)) {
      if (outdated.has(document)) continue;
      const found = foundAt(segment, document);
      const tier = tierOf(found);
      if (tier !== null) tiers.set(found.record.ref, { record: found.record, tier });
    }
  }
  return [...tiers.values()].sort((a, b) => a.tier - b.tier || Date.parse(b.record.createdAt) - Date.parse(a.record.createdAt)).map(({ record }) => record);
}

// libs/recall/src/search/best-first.ts
var FIRST_BATCH = 32;
function positionsBetween(scores, floor, ceiling) {
  const positions = [];
  for (let at = 0, end = scores.length; at < end; at++) {
    const score = scores[at] ?? 0;
    if (score >= floor && score < ceiling) positions.push(at);
  }
  return positions;
}
function* bestFirst(scores, settle) {
  const ascending = scores.toSorted();
  let waiting = [];
  for (let count = FIRST_BATCH, ceiling = Infinity; ceiling > 0; count *= 4) {
    const floor = ascending.at(-count) ?? 0;
    for (const position of positionsBetween(scores, Math.max(floor, Number.MIN_VALUE), ceiling))
      waiting.push({ position, item: settle(position, scores[position] ?? 0) });
    waiting.sort((a, b) => b.item.score - a.item.score || b.position - a.position);
    for (const { item } of waiting) if (item.score >= floor) yield item;
    waiting = waiting.filter(({ item }) => item.score < floor);
    ceiling = floor;
  }
}

// libs/recall/src/search/rank.ts
var WEIGHTS = { name: 3, statement: 2 };
var K1 = 2;
var B = 0.75;
var MOST_TERMS = 64;
var LONGEST_QUERY = 1e4;
var HALF_LIFE = {
  decision: Infinity,
  directive: Infinity,
  pattern: 730,
  learning: 365,
  fix: 365,
  task: 180,
  blocker: 90,
  observation: 60,
  handoff: 30
};
var fade = (days, halfLife) => 0.5 + 0.5 * 2 ** (-Math.max(0, days) / halfLife);
var ENDED = 0.9;
function addTerm(scores, list, idf, table2, averages) {
  const [{ shift: nameShift, most: nameMost }, { shift: leadShift, most: leadMost }, { shift: restShift }] = FIELDS;
  const [nameSlope = 0, leadSlope = 0, restSlope = 0] = averages.map((average) => B / average);
  const { name: nameWeight, statement: leadWeight } = WEIGHTS;
  const { width } = ROW;
  const [flat, k1, mask2] = [1 - B, K1, DOCUMENT_MASK];
  for (let at = 0, end = list.length; at < end; at++) {
    const posting = list[at] ?? 0;
    const document = posting & mask2;
    const row = document * width;
    const frequency = nameWeight * (posting >>> nameShift & nameMost) / (flat + nameSlope * (table2[row] ?? 0)) + leadWeight * (posting >>> leadShift & leadMost) / (flat + leadSlope * (table2[row + 1] ?? 0)) + (posting >>> restShift) / (flat + restSlope * (table2[row + 2] ?? 0));
    scores[document] = (scores[document] ?? 0) + idf * frequency * (k1 + 1) / (frequency + k1);
  }
}
function shareKept(table2, document, today) {
  const cell = (column) => table2[document * ROW.width + column] ?? 0;
  const faded = fade(today - cell(ROW.day), HALF_LIFE[KINDS[cell(ROW.kind)] ?? "decision"]);
  return cell(ROW.standing) === STANDING.active ? faded : faded * ENDED;
}
function holds(list, document) {
  for (let low = 0, high = list.length; low < high; ) {
    const middle = low + high >>> 1;
    const held = (list[middle] ?? 0) & DOCUMENT_MASK;
    if (held === document) return true;
    if (held < document) low = middle + 1;
    else high = middle;
  }
  return false;
}
var sum = (numbers) => numbers.reduce((all, each) => all + each, 0);
function rank(index, query, limit, now) {
  const terms = queryTerms(query.slice(0, LONGEST_QUERY)).slice(0, MOST_TERMS);
  let size = 0;
  const parts = index.parts.map(({ segment, outdated }) => {
    const isCurrent = (posting) => !outdated.has(posting & DOCUMENT_MASK);
    const lists = terms.map((term) => postingsOf(segment, term)).map((all) => outdated.size ? all.filter(isCurrent) : all);
    const [table2, first] = [tableOf(segment), size];
    size += table2.length / ROW.width;
    return { segment, table: table2, lists, first };
  });
  const living = size - sum(index.parts.map(({ outdated }) => outdated.size));
  const idfs = terms.map((_, term) => {
    const holders = sum(parts.map(({ lists }) => lists[term]?.length ?? 0));
    return Math.log(1 + (living - holders + 0.5) / (holders + 0.5));
  });
  const averages = averageLengths(parts.map(({ segment }) => segment));
  const scores = new Float64Array(size);
  for (const { table: table2, lists, first } of parts)
    for (const [term, list] of lists.entries())
      if (list.length) addTerm(scores.subarray(first), list, idfs[term] ?? 0, table2, averages);
  const settle = (position, score) => {
    const part = parts.reduce((last, next) => next.first <= position ? next : last);
    const document = position - part.first;
    return { part, document, score: score * shareKept(part.table, document, now / DAY_MS) };
  };
  const hits = /* @__PURE__ */ new Map();
  for (const { part, document, score } of bestFirst(scores, settle)) {
    if (hits.size >= limit) break;
    const found = foundAt(part.segment, document);
    if (hits.has(found.record.ref)) continue;
    const held = part.lists.flatMap((list, term) => holds(list, document) ? idfs[term] ?? 0 : []);
    hits.set(found.record.ref, { ...found, score, coverage: sum(held) / sum(idfs), matched: held.length });
  }
  return [...hits.values()];
}

// libs/recall/src/search/build-segment.ts
var UNCOUNTED = { shift: 0, most: 0 };
var Postings = class {
  earlier = [];
  document = -1;
  counts = 0;
  add(document, { shift, most }) {
    if (document !== this.document) {
      if (this.document >= 0) this.earlier.push(this.counts | this.document);
      this.document = document;
      this.counts = 0;
    }
    if ((this.counts >>> shift & most) < most) this.counts = this.counts + (1 << shift) | 0;
  }
  all() {
    return new Uint32Array(this.earlier.concat(this.counts | this.document));
  }
};
var Lexicon = class {
  byTerm = /* @__PURE__ */ new Map();
  /** Leads from a word straight to its terms' postings, so that it is stemmed once and then costs one look-up. */
  byWord = /* @__PURE__ */ new Map();
  postingsOf(term) {
    let postings = this.byTerm.get(term);
    if (!postings) this.byTerm.set(term, postings = new Postings());
    return postings;
  }
  /** Returns the field's length, in terms. */
  addText(text2, document, field) {
    let length = 0;
    for (const word of wordsOf(text2)) {
      let terms = this.byWord.get(word);
      if (!terms) this.byWord.set(word, terms = termsOfWord(word).map((term) => this.postingsOf(term)));
      for (const postings of terms) postings.add(document, field);
      length += terms.length;
    }
    return length;
  }
};
var bytesOf = (numbers) => new Uint8Array(numbers.buffer);
function totalsOf(table2) {
  const totals = FIELDS.flatMap((_, field) => {
    const lengths = table2.filter((length, at) => at % ROW.width === field && length > 0);
    return [lengths.reduce((sum2, length) => sum2 + length, 0), lengths.length];
  });
  return new Uint32Array(totals);
}
function* buildSegment(documents) {
  const table2 = new Uint32Array(documents.length * ROW.width);
  const lexicon = new Lexicon();
  const encoder = new TextEncoder();
  for (const [document, { source, found }] of documents.entries()) {
    const texts = fieldsOf2(source);
    const lengths = FIELDS.map((field, at) => lexicon.addText(texts[at] ?? "", document, field));
    for (const term of placeTerms(source)) lexicon.postingsOf(term).add(document, UNCOUNTED);
    const standing = found.via ? "replaced" : source.status === "active" ? "active" : "retired";
    const day = Math.max(0, Date.parse(source.createdAt) / DAY_MS);
    table2.set([...lengths, day, KINDS.indexOf(source.kind), STANDING[standing]], document * ROW.width);
    yield [`found ${document}`, encoder.encode(JSON.stringify(found))];
  }
  yield ["totals", bytesOf(totalsOf(table2))];
  yield ["table", bytesOf(table2)];
  for (const [term, postings] of lexicon.byTerm) yield [`term ${term}`, bytesOf(postings.all())];
}

// libs/store/src/cache.ts
var apart = (all) => [
  all.filter((record) => !isChecklistEntry(record)),
  all.filter(isChecklistEntry)
];
var isEntries = (value) => Array.isArray(value) && value.every(isEntry);
var isPost = (post) => isObject(post) && isObject(post.author) && typeof post.prose === "string" && [post.entries, post.unconfirmed ?? []].every(isEntries);
var isIssue = (value) => typeof value.number === "number" && Array.isArray(value.pages) && Array.isArray(value.posts) && value.posts.every(isPost);
var isFacts = (value) => [value.permissions, value.pullRequests].every(isObject) && [value.stateIssues, value.inProgress].every(Array.isArray);
var isOverview = (value) => [value.shared, value.disputed ?? [], value.unconfirmed ?? []].every(isEntries) && isObject(value.waiting);
var isNeighbours = (value) => [value.records, value.unconfirmed ?? []].every(isEntries);
var isCursor = (value) => isObject(value.history);
var Cache = class {
  constructor(state, repository) {
    this.state = state;
    this.folder = `cache/${repository?.toLowerCase().replace(/[^a-z0-9._-]/g, "+") ?? "local"}`;
  }
  state;
  folder;
  issue(number) {
    return this.state.readCache(`${this.folder}/issues/${number}.json`, isIssue);
  }
  issueNumbers() {
    return this.state.stems(`${this.folder}/issues`).map(Number);
  }
  saveIssue(issue) {
    this.state.writeCache(`${this.folder}/issues/${issue.number}.json`, issue);
  }
  dropIssue(number) {
    this.state.removeCache(`${this.folder}/issues/${number}.json`);
  }
  /** The files that are there and count as missing. */
  damaged() {
    const guards = [
      ["facts", isFacts],
      ["cursor", isCursor],
      ["overview", isOverview]
    ];
    for (const [folder, guard] of [
      ["issues", isIssue],
      ["neighbours", isNeighbours]
    ])
      for (const stem2 of this.state.stems(`${this.folder}/${folder}`)) guards.push([`${folder}/${stem2}`, guard]);
    return guards.flatMap(([stem2, guard]) => {
      const name = `${this.folder}/${stem2}.json`;
      return this.state.readCache(name, guard) || this.state.text(name) === null ? [] : name;
    });
  }
  facts() {
    const none = { viewer: null, permissions: {}, stateIssues: [], inProgress: [], pullRequests: {}, retryAt: null };
    return this.state.readCache(`${this.folder}/facts.json`, isFacts) ?? none;
  }
  updateFacts(change) {
    const facts = this.facts();
    this.state.writeCache(`${this.folder}/facts.json`, { ...facts, ...change(facts) });
  }
  cursor() {
    return this.state.readCache(`${this.folder}/cursor.json`, isCursor) ?? { since: null, history: {} };
  }
  saveCursor(cursor) {
    this.state.writeCache(`${this.folder}/cursor.json`, cursor);
  }
  overview() {
    const saved = this.state.readCache(`${this.folder}/overview.json`, isOverview);
    if (!saved) return null;
    const { unconfirmed = [], ...overview } = saved;
    return { ...overview, shared: [...overview.shared, ...unconfirmed] };
  }
  saveOverview(overview) {
    const [shared, unconfirmed] = apart(overview.shared);
    this.state.writeCache(`${this.folder}/overview.json`, { ...overview, shared, unconfirmed });
  }
  /** The records of other issues that link to this issue's, or that this issue's link to. */
  neighbours(issue) {
    const saved = this.state.readCache(`${this.folder}/neighbours/${issue}.json`, isNeighbours);
    return [...saved?.records ?? [], ...saved?.unconfirmed ?? []];
  }
  saveNeighbours(byIssue) {
    const folder = `${this.folder}/neighbours`;
    for (const [issue, all] of byIssue) {
      const [records, unconfirmed] = apart(all);
      this.state.writeCache(`${folder}/${issue}.json`, { records, unconfirmed });
    }
    for (const issue of this.state.stems(folder))
      if (!byIssue.has(issue)) this.state.removeCache(`${folder}/${issue}.json`);
  }
};

// libs/store/src/state-folder.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var FORMAT_VERSION = 1;
var DAMAGED = "damaged";
var errorCode = (error) => error?.code;
function parse(text2) {
  try {
    const value = JSON.parse(text2.replace(/^\uFEFF/, ""));
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}
function flushFolder(path) {
  try {
    const folder = (0, import_node_fs.openSync)(path, "r");
    try {
      (0, import_node_fs.fsyncSync)(folder);
    } finally {
      (0, import_node_fs.closeSync)(folder);
    }
  } catch {
  }
}
var StateFolder = class {
  constructor(path) {
    this.path = path;
  }
  path;
  /** Trouble that stopped nothing, worded for the user. */
  problems = /* @__PURE__ */ new Set();
  /** Cache files that could not be written, so that a read-only folder still gives a briefing. */
  unsaved = /* @__PURE__ */ new Map();
  /** Reads a file that cannot be rebuilt. A damaged one is set aside and reported. */
  read(name, isValid) {
    const text2 = this.text(name);
    if (text2 === null) return null;
    const value = parse(text2);
    if (value?.version === FORMAT_VERSION && isValid(value)) return value;
    if (typeof value?.version === "number" && value.version > FORMAT_VERSION) {
      throw new Error(`${(0, import_node_path.join)(this.path, name)} was written by a newer issueops. Update this one to read it.`);
    }
    this.setAside(name);
    return null;
  }
  /** Reads a file that can be rebuilt. A damaged one counts as missing. */
  readCache(name, isValid) {
    const value = this.unsaved.get(name) ?? parse(this.text(name) ?? "null");
    return value?.version === FORMAT_VERSION && isValid(value) ? value : null;
  }
  /** `durable` makes the file survive a power cut, at the cost of a disk flush. */
  write(name, value, { durable = false } = {}) {
    this.writeText(name, JSON.stringify({ ...value, version: FORMAT_VERSION }), { durable });
  }
  /** Never throws, and leaves an unchanged file alone. Tells whether anything changed. */
  writeCache(name, value) {
    const versioned = { ...value, version: FORMAT_VERSION };
    const text2 = JSON.stringify(versioned);
    try {
      if (text2 === this.text(name)) return false;
      this.writeText(name, text2);
      this.unsaved.delete(name);
    } catch (error) {
      this.unsaved.set(name, versioned);
      this.problems.add(error.message);
    }
    return true;
  }
  writeText(name, text2, { durable = false } = {}) {
    const path = (0, import_node_path.join)(this.path, name);
    const temporary = `${path}.${process.pid}.tmp`;
    try {
      this.prepare((0, import_node_path.dirname)(name));
      const file = (0, import_node_fs.openSync)(temporary, "w", 384);
      try {
        (0, import_node_fs.writeFileSync)(file, text2);
        if (durable) (0, import_node_fs.fsyncSync)(file);
      } finally {
        (0, import_node_fs.closeSync)(file);
      }
      (0, import_node_fs.renameSync)(temporary, path);
      if (durable) flushFolder((0, import_node_path.dirname)(path));
    } catch (error) {
      if ((0, import_node_fs.existsSync)(temporary)) (0, import_node_fs.rmSync)(temporary);
      throw this.unwritable(error);
    }
  }
  /** Makes a subfolder and returns its path. The state folder ignores itself, in case it lies in a work tree. */
  prepare(subfolder) {
    const path = (0, import_node_path.join)(this.path, subfolder);
    const ignore = (0, import_node_path.join)(this.path, ".gitignore");
    if (!(0, import_node_fs.statSync)(ignore, { throwIfNoEntry: false })?.size) {
      (0, import_node_fs.mkdirSync)(this.path, { recursive: true });
      (0, import_node_fs.writeFileSync)(ignore, "*\n");
    }
    (0, import_node_fs.mkdirSync)(path, { recursive: true });
    return path;
  }
  /** Whether it was there before issueops, with anything but sessions in it. */
  isSomeoneElses() {
    if (this.entries(".").join() === ".gitignore" && this.text(".gitignore") === "") return false;
    if (this.text(".gitignore")?.trim() === "*" || (0, import_node_fs.existsSync)((0, import_node_path.join)(this.path, "cache", "revision"))) return false;
    return this.entries(".").some((name) => !name.endsWith(".json") || !parse(this.text(name) ?? "")?.session_id);
  }
  text(name) {
    const path = (0, import_node_path.join)(this.path, name);
    if (!(0, import_node_fs.existsSync)(path)) return null;
    try {
      return (0, import_node_fs.readFileSync)(path, "utf8");
    } catch (error) {
      if (errorCode(error) === "ENOENT") return null;
      if (errorCode(error) === "EISDIR") return "";
      throw error;
    }
  }
  remove(name) {
    this.unsaved.delete(name);
    const path = (0, import_node_path.join)(this.path, name);
    try {
      if ((0, import_node_fs.existsSync)(path)) (0, import_node_fs.rmSync)(path, { force: true, recursive: true });
    } catch (error) {
      throw this.unwritable(error);
    }
  }
  /** Never throws. */
  removeCache(name) {
    try {
      this.remove(name);
    } catch (error) {
      this.problems.add(error.message);
    }
  }
  entries(subfolder) {
    const path = (0, import_node_path.join)(this.path, subfolder);
    return (0, import_node_fs.existsSync)(path) && (0, import_node_fs.statSync)(path).isDirectory() ? (0, import_node_fs.readdirSync)(path) : [];
  }
  /** The names, less `.json`, of the files in a subfolder. */
  stems(subfolder) {
    const prefix = `${subfolder}/`;
    const unsaved = [...this.unsaved.keys()].filter((name) => name.startsWith(prefix));
    const names = /* @__PURE__ */ new Set([...this.entries(subfolder), ...unsaved.map((name) => name.slice(prefix.length))]);
    return [...names].filter((name) => name.endsWith(".json")).map((name) => name.slice(0, -".json".length));
  }
  damagedFiles() {
    return this.entries(DAMAGED).map((name) => (0, import_node_path.join)(this.path, DAMAGED, name));
  }
  unwritable(error) {
    const code = errorCode(error);
    const mend = code === "ENOSPC" || code === "EDQUOT" ? "Free some disk space" : "Make it a writable folder";
    return new Error(`Cannot write to ${this.path} (${code}). ${mend}, or set issueops.stateDir to another one.`, {
      cause: error
    });
  }
  setAside(name) {
    const path = (0, import_node_path.join)(this.path, name);
    try {
      const kept = (0, import_node_path.join)(this.prepare(DAMAGED), `${name.replaceAll("/", "_")}.${Date.now()}`);
      (0, import_node_fs.renameSync)(path, kept);
      this.problems.add(`${path} was damaged and is set aside as ${kept}. Mend it and move it back, or delete it.`);
    } catch (error) {
      if (errorCode(error) !== "ENOENT")
        throw new Error(`${path} is damaged. ${this.unwritable(error).message}`, { cause: error });
    }
  }
};

// libs/store/src/revision.ts
var FILE = "cache/revision";
function readRevision(state) {
  return state.text(FILE) ?? "";
}

// libs/store/src/outbox.ts
var isUnsent = (value) => isEntry(value.entry) && (value.repository === null || typeof value.repository === "string");
var ROOTS = ["outbox", "unconfirmed"];
function nameOf(entry) {
  if (entry.delivery === "draft") return `drafts/${entry.id}.json`;
  return `${isUnconfirmed(entry) ? "unconfirmed" : "outbox"}/${entry.issue ?? "unfiled"}/${entry.id}.json`;
}
var Outbox = class {
  constructor(state, repository) {
    this.state = state;
    this.repository = repository;
  }
  state;
  repository;
  /** One issue's entries, drafts aside. */
  ofIssue(issue) {
    return ROOTS.flatMap((root) => this.readFolder(`${root}/${issue ?? "unfiled"}`)).filter(
      (item) => this.isOurs(item)
    );
  }
  /** Every entry that is no draft. */
  all() {
    return this.readOutbox().filter((item) => this.isOurs(item));
  }
  /** Approved entries written for another repository than this one, as after a change of remote. */
  strays() {
    return this.readOutbox().filter((item) => !this.isOurs(item));
  }
  drafts({ discarded = false } = {}) {
    return this.readFolder("drafts").filter((item) => this.isOurs(item) && Boolean(item.discarded) === discarded);
  }
  find(entry) {
    return this.state.read(nameOf(entry), isUnsent);
  }
  /** Saves an item, and only then removes the version that it replaces. */
  save(item, replaces) {
    const isOnBranch = item.entry.issue === null && item.entry.branch;
    const saved = { ...item, repository: this.repository, ...isOnBranch && { savedAt: (/* @__PURE__ */ new Date()).toISOString() } };
    this.state.write(nameOf(item.entry), saved, { durable: true });
    if (replaces && nameOf(replaces) !== nameOf(item.entry)) this.remove(replaces);
    return saved;
  }
  /** For entries that can be made again from their source, so that none is worth a disk flush. */
  saveAll(entries) {
    for (const entry of entries) this.state.write(nameOf(entry), { entry, repository: this.repository });
  }
  remove(entry) {
    this.state.remove(nameOf(entry));
  }
  isOurs({ repository }) {
    return repository === null || repository.toLowerCase() === this.repository?.toLowerCase();
  }
  readOutbox() {
    return ROOTS.flatMap(
      (root) => this.state.entries(root).filter((name) => /^(\d+|repo|unfiled)$/.test(name)).flatMap((name) => this.readFolder(`${root}/${name}`))
    );
  }
  readFolder(folder) {
    return this.state.stems(folder).flatMap((id) => this.state.read(`${folder}/${id}.json`, isUnsent) ?? []).sort((a, b) => a.entry.createdAt < b.entry.createdAt ? -1 : 1);
  }
};

// libs/store/src/mentions.ts
var safe = (name) => name.replace(/[^\w-]/g, "_");
var mentionsFolder = (sessionId) => `cache/mentions/${safe(sessionId)}`;

// libs/store/src/sessions.ts
var SESSION_ID = /^[\w-]{1,128}$/;
var isSession = (value) => typeof value.session_id === "string" && typeof value.started_at === "string" && [value.compact_count, value.last_processed_offset].every(Number.isInteger) && [value.captured_slugs, value.seen].every(Array.isArray);
function fileOf(id) {
  if (!SESSION_ID.test(id)) throw new Error(`${JSON.stringify(id.slice(0, 40))} is not a Claude Code session id.`);
  return `${id}.json`;
}
var newSession = (id, startedAt = (/* @__PURE__ */ new Date()).toISOString()) => ({
  session_id: id,
  issue_number: null,
  briefing_done: false,
  pending_restore: false,
  compact_count: 0,
  last_processed_offset: 0,
  captured_slugs: [],
  started_at: startedAt,
  last_prompt_at: null,
  client: null,
  cwd: null,
  transcript_path: null,
  branch: null,
  forked: false,
  revision: "",
  seen: [],
  failed_briefings: 0,
  named_issues: [],
  checkpoint_tries: 0,
  snapshot: null,
  ready: null
});
var complete = (session) => ({ ...newSession(session.session_id, session.started_at), ...session });
var Sessions = class {
  constructor(state) {
    this.state = state;
  }
  state;
  get(id) {
    const session = this.state.read(fileOf(id), isSession);
    return session && complete(session);
  }
  /** A `stateDir` may hold other JSON files, which are not ours to judge, so a listing passes over what it cannot read. */
  all() {
    return this.state.stems(".").flatMap((stem2) => this.state.readCache(`${stem2}.json`, isSession) ?? []).map(complete);
  }
  update(id, change) {
    const session = this.get(id) ?? newSession(id);
    const updated = { ...session, ...change(session) };
    this.state.write(fileOf(id), updated);
    return updated;
  }
  remove(id) {
    this.state.remove(fileOf(id));
    this.state.remove(mentionsFolder(id));
  }
};

// libs/store/src/search-index.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var SLOT = 5;
var SLOT_BYTES = SLOT * 8;
var WRITE_BYTES = 1 << 20;
var DamagedIndex = class extends Error {
};
function fingerprint(text2) {
  let [high, low] = [2166136261 | 0, text2.length];
  for (let at = 0; at < text2.length; at++) {
    const code = text2.charCodeAt(at);
    high = Math.imul(high ^ code, 16777619);
    low = Math.imul(low ^ code, 1540483477);
    low ^= low >>> 15;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum2 = 1;
  for (let at = 0; at < words.length; at++) sum2 = Math.imul(sum2 ^ (words[at] ?? 0), 16777619);
  for (let at = words.length * 4; at < bytes.length; at++) sum2 = Math.imul(sum2 ^ (bytes[at] ?? 0), 16777619);
  return sum2;
}
var sealOf = (slots, at) => (slots[at] ?? 0) + (slots[at + 1] ?? 0) + (slots[at + 2] ?? 0) + (slots[at + 3] ?? 0) + 1;
function tableOf2(entries, offset) {
  const count = entries.length * 2 + 1;
  const slots = new Float64Array((count + 1) * SLOT);
  for (const entry of entries) {
    let slot = entry[0] % count;
    while (slots[slot * SLOT]) slot = (slot + 1) % count;
    slots.set(entry, slot * SLOT);
  }
  slots.set([FORMAT_VERSION, offset, count], count * SLOT);
  for (let at = 0; at < slots.length; at += SLOT) slots[at + 4] = sealOf(slots, at);
  return new Uint8Array(slots.buffer);
}
function writeIndexFile(state, name, values) {
  const path = (0, import_node_path2.join)(state.prepare((0, import_node_path2.dirname)(name)), (0, import_node_path2.basename)(name));
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    const file = (0, import_node_fs2.openSync)(temporary, "w", 384);
    try {
      const entries = [];
      const waiting = [];
      let [offset, written] = [0, 0];
      for (const [key2, value] of values) {
        entries.push([fingerprint(key2), offset, value.length, checksum(value)]);
        waiting.push(value);
        offset += value.length;
        if (offset - written < WRITE_BYTES) continue;
        (0, import_node_fs2.writeFileSync)(file, Buffer.concat(waiting.splice(0)));
        written = offset;
      }
      (0, import_node_fs2.writeFileSync)(file, Buffer.concat([...waiting, tableOf2(entries, offset)]));
    } finally {
      (0, import_node_fs2.closeSync)(file);
    }
    (0, import_node_fs2.renameSync)(temporary, path);
  } finally {
    (0, import_node_fs2.rmSync)(temporary, { force: true });
  }
}
var IndexFile = class {
  constructor(state, name) {
    this.state = state;
    this.name = name;
  }
  state;
  name;
  file;
  closing;
  get(key2) {
    const { table: table2, count } = this.layout();
    const hash = fingerprint(key2);
    for (let probe = 0; probe < count; probe++) {
      const [held, offset = 0, length = 0, sum2] = this.slotAt(table2 + (hash + probe) % count * SLOT_BYTES);
      if (held === 0) return void 0;
      if (held !== hash) continue;
      const value = this.read(offset, length);
      if (checksum(value) === sum2) return value;
      break;
    }
    throw this.damaged();
  }
  /** Reads the whole file, to find damage that no query has met. */
  verify() {
    const { table: table2, count } = this.layout();
    for (let slot = 0; slot < count; slot++) {
      const [held, offset = 0, length = 0, sum2] = this.slotAt(table2 + slot * SLOT_BYTES);
      if (held !== 0 && checksum(this.read(offset, length)) !== sum2) throw this.damaged();
    }
  }
  close() {
    if (this.file !== void 0) (0, import_node_fs2.closeSync)(this.file);
    this.file = this.closing = void 0;
  }
  layout() {
    this.closing ??= this.slotAt((0, import_node_fs2.fstatSync)(this.open()).size - SLOT_BYTES);
    const [version, table2 = 0, count = 0] = this.closing;
    if (version !== FORMAT_VERSION) throw this.damaged();
    return { table: table2, count };
  }
  open() {
    try {
      return this.file ??= (0, import_node_fs2.openSync)((0, import_node_path2.join)(this.state.path, this.name), "r");
    } catch (cause) {
      throw this.damaged(cause);
    }
  }
  slotAt(offset) {
    const slot = new Float64Array(this.read(offset, SLOT_BYTES).buffer);
    if (slot[4] !== sealOf(slot, 0) || !slot.every(Number.isSafeInteger)) throw this.damaged();
    return slot;
  }
  read(offset, length) {
    try {
      const bytes = new Uint8Array(length);
      if (offset >= 0 && (0, import_node_fs2.readSync)(this.open(), bytes, 0, length, offset) === length) return bytes;
    } catch (cause) {
      throw this.damaged(cause);
    }
    throw this.damaged();
  }
  damaged(cause) {
    return new DamagedIndex(`${(0, import_node_path2.join)(this.state.path, this.name)} is missing or damaged.`, { cause });
  }
};

// libs/workflows/src/reading/record-log.ts
function judgeOf({ cache, settings }) {
  const { viewer, permissions } = cache.facts();
  const writers = Object.keys(permissions).filter((login) => permissions[login]?.write);
  const policy = { viewer, writers, authors: settings["trust.authors"] };
  return ({ author }) => trustOf(author, policy);
}
var entriesOf = ({ entries, unconfirmed = [] }) => [...entries, ...unconfirmed];
function trustedEntries(issues, judge) {
  return issues.flatMap(
    ({ posts }) => posts.flatMap((post) => entriesOf(post).length ? admitted(entriesOf(post), judge(post)) : [])
  );
}
function allRecords(workspace) {
  const { cache, outbox } = workspace;
  const judge = judgeOf(workspace);
  const published = cache.issueNumbers().flatMap((number) => trustedEntries([cache.issue(number) ?? []].flat(), judge));
  return fold([...published, ...[...outbox.all(), ...outbox.drafts()].map(({ entry }) => entry)]);
}

// libs/workflows/src/searching/index-files.ts
var LAYOUT = 2;
var DRIFT = { records: 50, share: 0.05 };
var nameOf2 = ({ cache }, part) => `${cache.folder}/search-${LAYOUT}.${part}`;
var encode = (value) => new TextEncoder().encode(JSON.stringify(value));
function decode(file, key2) {
  const bytes = file.get(key2);
  if (!bytes) throw new DamagedIndex(`The search index has no ${key2}.`);
  return JSON.parse(new TextDecoder().decode(bytes));
}
function basisOf({ state, cache, settings }) {
  const { viewer, permissions } = cache.facts();
  const writers = Object.keys(permissions).filter((login) => permissions[login]?.write);
  return JSON.stringify([readRevision(state), viewer, writers, settings["trust.authors"]]);
}
function* segmentWith(documents, extras) {
  for (const [key2, value] of Object.entries(extras)) yield [key2, encode(value)];
  yield* buildSegment(documents);
}
function readBase(workspace) {
  const file = new IndexFile(workspace.state, nameOf2(workspace, "base"));
  try {
    return { id: decode(file, "id"), prints: decode(file, "prints") };
  } catch (error) {
    if (error instanceof DamagedIndex) return null;
    throw error;
  } finally {
    file.close();
  }
}
function saveIndex(workspace, records, basis, { afresh = false } = {}) {
  const { state } = workspace;
  const documents = documentsOf(records);
  const prints = documents.map(
    ({ source, found }) => fingerprint(JSON.stringify(found.via ? [source, found] : source))
  );
  const base = afresh ? null : readBase(workspace);
  const [held, wanted] = [new Set(base?.prints), new Set(prints)];
  const recent = documents.filter((_, at) => !held.has(prints[at] ?? 0));
  const outdated = base?.prints.flatMap((print2, at) => wanted.has(print2) ? [] : at) ?? [];
  const saveRecent = (changed, manifest) => writeIndexFile(state, nameOf2(workspace, "recent"), segmentWith(changed, { manifest }));
  if (base && recent.length + outdated.length <= Math.max(DRIFT.records, DRIFT.share * held.size))
    return saveRecent(recent, { base: base.id, basis, outdated });
  const id = String(fingerprint(prints.join()));
  writeIndexFile(state, nameOf2(workspace, "base"), segmentWith(documents, { id, prints }));
  saveRecent([], { base: id, basis, outdated: [] });
}
function readSaved(workspace, basis, read) {
  const base = new IndexFile(workspace.state, nameOf2(workspace, "base"));
  const recent = new IndexFile(workspace.state, nameOf2(workspace, "recent"));
  try {
    const manifest = decode(recent, "manifest");
    if (manifest.basis !== basis || manifest.base !== decode(base, "id")) return "stale";
    const parts = [
      { segment: base, outdated: new Set(manifest.outdated) },
      { segment: recent, outdated: /* @__PURE__ */ new Set() }
    ];
    return [read({ parts })];
  } catch (error) {
    if (error instanceof DamagedIndex) return "damaged";
    throw error;
  } finally {
    base.close();
    recent.close();
  }
}
function withIndex(workspace, read) {
  const basis = basisOf(workspace);
  let result = readSaved(workspace, basis, read);
  if (Array.isArray(result)) return result[0];
  const records = allRecords(workspace);
  for (const afresh of result === "stale" ? [false, true] : [true]) {
    try {
      saveIndex(workspace, records, basis, { afresh });
    } catch (error) {
      if (!error.syscall) throw error;
      workspace.state.problems.add(workspace.state.unwritable(error).message);
      break;
    }
    result = readSaved(workspace, basis, read);
    if (Array.isArray(result)) return result[0];
  }
  return read({ parts: [{ segment: new Map(buildSegment(documentsOf(records))), outdated: /* @__PURE__ */ new Set() }] });
}

// libs/workflows/src/place/project.ts
var import_node_path6 = require("node:path");

// libs/workflows/src/settings/read-settings.ts
var import_node_path5 = require("node:path");

// libs/workflows/src/place/checkout.ts
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");

// libs/workflows/src/place/git.ts
function git(cwd, env, args, input) {
  const { spawnSync } = process.getBuiltinModule("node:child_process");
  const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], {
    cwd,
    env,
    input,
    encoding: "utf8",
    timeout: 1e4,
    maxBuffer: 64 * 1024 * 1024,
    windowsHide: true
  });
  return status === 0 ? stdout : null;
}

// libs/workflows/src/place/checkout.ts
var readLine = (path) => (0, import_node_fs3.existsSync)(path) ? (0, import_node_fs3.readFileSync)(path, "utf8").trim() : null;
function isInside(folder, path) {
  const way = (0, import_node_path3.relative)(folder, path);
  return way !== ".." && !way.startsWith(`..${import_node_path3.sep}`) && !(0, import_node_path3.isAbsolute)(way);
}
function realPath(path) {
  if ((0, import_node_fs3.existsSync)(path)) return import_node_fs3.realpathSync.native(path);
  return (0, import_node_path3.dirname)(path) === path ? path : (0, import_node_path3.join)(realPath((0, import_node_path3.dirname)(path)), (0, import_node_path3.basename)(path));
}
function gitDirOf(root) {
  const path = (0, import_node_path3.join)(root, ".git");
  if ((0, import_node_fs3.existsSync)((0, import_node_path3.join)(path, "HEAD"))) return path;
  if (!(0, import_node_fs3.existsSync)(path) || !(0, import_node_fs3.statSync)(path).isFile()) return null;
  const gitDir = (0, import_node_path3.resolve)(root, readLine(path)?.replace(/^gitdir:\s*/, "") ?? "");
  return (0, import_node_fs3.existsSync)((0, import_node_path3.join)(gitDir, "HEAD")) ? gitDir : null;
}
function branchOf(root, gitDir, env) {
  let head = readLine((0, import_node_path3.join)(gitDir, "HEAD"));
  if (head === "ref: refs/heads/.invalid") head = git(root, env, ["symbolic-ref", "-q", "HEAD"])?.trim() ?? null;
  if (!head?.includes("refs/heads/")) {
    head = readLine((0, import_node_path3.join)(gitDir, "rebase-merge", "head-name")) ?? readLine((0, import_node_path3.join)(gitDir, "rebase-apply", "head-name"));
  }
  return /refs\/heads\/(.+)/.exec(head ?? "")?.[1] ?? null;
}
function findCheckout(cwd, env) {
  for (let root = realPath((0, import_node_path3.resolve)(cwd)); ; root = (0, import_node_path3.dirname)(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir) {
      const shared = readLine((0, import_node_path3.join)(gitDir, "commondir"));
      const commonDir = realPath((0, import_node_path3.resolve)(gitDir, shared ?? "."));
      const mainRoot = shared === null ? root : (0, import_node_path3.basename)(commonDir) === ".git" ? (0, import_node_path3.dirname)(commonDir) : commonDir;
      return { root, mainRoot, commonDir, branch: branchOf(root, gitDir, env) };
    }
    if ((0, import_node_path3.dirname)(root) === root) return null;
  }
}

// libs/workflows/src/read-text.ts
var import_node_fs4 = require("node:fs");
function readSome(file, chunk) {
  for (; ; ) {
    try {
      return (0, import_node_fs4.readSync)(file, chunk);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
function readUpTo(path, most) {
  const file = path === 0 ? 0 : (0, import_node_fs4.openSync)(path, "r");
  const chunks = [];
  const chunk = Buffer.allocUnsafe(64 * 1024);
  try {
    for (let size = 0, count; size <= most && (count = readSome(file, chunk)); size += count)
      chunks.push(Buffer.from(chunk.subarray(0, count)));
    return Buffer.concat(chunks);
  } finally {
    if (path !== 0) (0, import_node_fs4.closeSync)(file);
  }
}
function readText(path, mostMegabytes = 400) {
  const most = mostMegabytes * 2 ** 20;
  const stats = path === 0 ? null : (0, import_node_fs4.statSync)(path);
  const tooLarge = () => new Error(`it is over ${mostMegabytes} MB`);
  if (stats && stats.size > most) throw tooLarge();
  const plain = stats?.isFile() ? (0, import_node_fs4.readFileSync)(path, "utf8") : null;
  if (plain !== null && !plain.startsWith("\uFFFD")) return plain.startsWith("\uFEFF") ? plain.slice(1) : plain;
  const bytes = readUpTo(path, most);
  if (bytes.length > most) throw tooLarge();
  const mark = bytes.length % 2 === 0 ? bytes.subarray(0, 2).toString("hex") : "";
  const text2 = mark === "feff" ? bytes.swap16().toString("utf16le") : bytes.toString(mark === "fffe" ? "utf16le" : "utf8");
  return text2.replace(/^\uFEFF/, "");
}

// libs/workflows/src/settings/files.ts
var import_node_fs5 = require("node:fs");
var import_node_path4 = require("node:path");
var LOCAL = "settings.local.json";
var LARGEST_INDEX = 4 * 1024 * 1024;
var homeOf = (env) => env.HOME ?? env.USERPROFILE ?? process.getBuiltinModule("node:os").homedir();
function isSurelyUntracked(root, path) {
  const gitDir = gitDirOf(root) ?? root;
  const index = (0, import_node_path4.join)(gitDir, "index");
  if (path !== (0, import_node_path4.join)(root, ".claude", LOCAL) || realPath(path) !== path || !(0, import_node_fs5.existsSync)(index)) return false;
  if ((0, import_node_fs5.statSync)(index).size > LARGEST_INDEX || (0, import_node_fs5.readdirSync)(gitDir).some((name) => name.startsWith("sharedindex.")))
    return false;
  const text2 = (0, import_node_fs5.readFileSync)(index, "latin1");
  return text2.charCodeAt(7) < 4 && !/\.claude(?:\0|\/settings\.local\.json)/i.test(text2);
}
function isUntracked(root, path, env) {
  if (isSurelyUntracked(root, path)) return true;
  const real2 = realPath(path);
  const folder = (0, import_node_path4.dirname)(real2);
  if (folder !== (0, import_node_path4.dirname)(path) && (0, import_node_fs5.existsSync)((0, import_node_path4.join)(folder, ".git"))) return false;
  if (!isInside(root, real2)) return true;
  const names = [real2, folder].map((each) => (0, import_node_path4.relative)(root, each).replaceAll("\\", "/").toLowerCase());
  const tracked = git(root, env, ["ls-files", "-z", "--", ...names.map((name) => `:(icase,literal)${name || "."}`)]);
  return tracked !== null && !tracked.split("\0").some((name) => names.includes(name.toLowerCase()));
}
function settingsFiles({ root, mainRoot }, cwd, env) {
  const start = [env.CLAUDE_PROJECT_DIR, cwd].flatMap((path) => path ? realPath(path) : []).find((path) => isInside(root, path));
  const folders = [root];
  for (let folder = start ?? root; folder !== root; folder = (0, import_node_path4.dirname)(folder)) folders.splice(1, 0, folder);
  const user = (0, import_node_path4.join)(env.CLAUDE_CONFIG_DIR || (0, import_node_path4.join)(homeOf(env), ".claude"), "settings.json");
  const project = (folder) => ({
    path: (0, import_node_path4.join)(folder, ".claude", "settings.json"),
    layer: "project",
    isOwn: () => false
  });
  const local = (folder) => {
    const path = (0, import_node_path4.join)(folder, ".claude", LOCAL);
    let own;
    return {
      path,
      layer: "local",
      isOwn: () => own ??= isUntracked(isInside(root, folder) ? root : mainRoot, path, env)
    };
  };
  const files = [
    { path: user, layer: "user", isOwn: () => true },
    ...folders.map(project).filter(({ path }) => path !== user),
    ...[.../* @__PURE__ */ new Set([mainRoot, ...folders])].map(local)
  ];
  return files.filter(({ path }) => (0, import_node_fs5.existsSync)(path));
}

// libs/workflows/src/settings/keys.ts
var key = (fallback, expected, read) => ({ fallback, expected, read });
var flag = (fallback) => key(fallback, "true or false", (value) => typeof value === "boolean" ? value : void 0);
var choice = (first, ...rest) => key(
  first,
  `one of ${[first, ...rest].join(", ")}`,
  (value) => [first, ...rest].find((option) => typeof value === "string" && option === value.trim().toLowerCase())
);
var text = (fallback, expected, isValid = (value) => value !== "") => key(
  fallback,
  expected,
  (value) => typeof value === "string" && isValid(value.trim()) ? value.trim() : void 0
);
var whole = (fallback, least, most) => key(
  fallback,
  `a whole number from ${least} to ${most}`,
  (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most ? value : void 0
);
var dollars = (fallback) => key(fallback, "a number of dollars", (value) => typeof value === "number" && value >= 0 ? value : void 0);
var logins = key(
  [],
  'a list of GitHub logins, such as ["octocat"]',
  (value) => Array.isArray(value) && value.every((item) => typeof item === "string") ? value.map((login) => login.trim().replace(/^@/, "")) : void 0
);
function hasOneGroup(pattern) {
  try {
    return new RegExp(`${pattern}|`).exec("")?.length === 2;
  } catch {
    return false;
  }
}
var BACKENDS = ["auto", "api", "batch", "claude", "offline"];
var KEYS = {
  enabled: flag(true),
  stateDir: text(null, "the path of a folder"),
  repo: text(
    null,
    "owner/name or host/owner/name",
    (value) => /^([\w.:-]+\/)?\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/.test(value)
  ),
  "branch.issuePattern": text(null, 'a regular expression with one group, such as "^GH-(\\\\d+)"', hasOneGroup),
  "branch.fallback": choice("latest-in-progress", "none"),
  inProgressLabel: text("status:in-progress", "the name of a label"),
  "projects.enabled": flag(false),
  "projects.number": whole(null, 1, 1e6),
  "projects.owner": text(null, "the login of a user or an organization", (value) => /^\w[\w-]*$/.test(value)),
  "projects.status": text("In Progress", "the name of a column"),
  "memory.escalate": flag(true),
  "memory.type": choice("reference", "project", "feedback", "user"),
  publish: choice("ask", "auto", "never"),
  autoCapture: choice("off", "local", "team"),
  fallbackSummary: flag(true),
  "trust.authors": logins,
  "briefing.maxChars": whole(6e3, 300, 9500),
  "briefing.announce": flag(true),
  "rules.onViolation": choice("ask", "warn"),
  "extract.backend": choice(...BACKENDS),
  "extract.model": text("claude-haiku-5-5", "the name of a model, such as claude-haiku-5-5"),
  "extract.maxCost": dollars(5),
  "extract.maxDailyCost": dollars(1),
  "extract.onSessionEnd": flag(false)
};

// libs/workflows/src/settings/nearest.ts
function distance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (const letter of a) {
    const above = row;
    row = [(above[0] ?? 0) + 1];
    for (let at = 0; at < b.length; at++) {
      row.push(Math.min((above[at + 1] ?? 0) + 1, (row[at] ?? 0) + 1, (above[at] ?? 0) + Number(letter !== b[at])));
    }
  }
  return row[b.length] ?? 0;
}
function nearest(typed, names) {
  const word = typed.slice(0, 60).toLowerCase();
  const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);
  const cost = (name) => Math.min(distance(word, name), distance(lastPart(word), lastPart(name)) + 1);
  return names.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()))[0];
}

// libs/workflows/src/settings/read-settings.ts
var NAMES = Object.keys(KEYS);
var shown = (value) => JSON.stringify(value).slice(0, 60);
function* leaves(object, prefix = "") {
  for (const [key2, value] of Object.entries(object)) {
    const name = prefix + key2;
    const isKey = NAMES.some((known) => known.toLowerCase() === name.toLowerCase());
    if (isObject(value) && !isKey && !prefix) yield* leaves(value, `${name}.`);
    else yield [name, value];
  }
}
function expand(path, { mainRoot }, env) {
  const expanded = path.replace(/\$\{CLAUDE_PROJECT_DIR\}|\$CLAUDE_PROJECT_DIR\b/g, () => mainRoot).replaceAll("\\", "/");
  return realPath(expanded.startsWith("~/") ? (0, import_node_path5.join)(homeOf(env), expanded.slice(2)) : (0, import_node_path5.resolve)(mainRoot, expanded));
}
function isPrivileged(name, value, settings, checkout) {
  if (name === "publish") return value === "auto" || value === "ask" && settings.publish === "never";
  if (name === "repo") return String(value).split("/").length > 2;
  if (name === "stateDir")
    return ![checkout.mainRoot, checkout.commonDir].some((folder) => isInside(folder, String(value)));
  return name === "autoCapture" || name.startsWith("extract.");
}
function isTaken(folder, { mainRoot, commonDir }) {
  return (isInside(mainRoot, folder) || isInside(commonDir, folder)) && new StateFolder(folder).isSomeoneElses();
}
function layOver(configuration, ours, file, checkout, env) {
  const { settings, warnings, errors } = configuration;
  for (const [typed, raw2] of leaves(ours)) {
    const name = NAMES.find((known) => known.toLowerCase() === typed.toLowerCase());
    if (!name) {
      warnings.push(
        `${file.path}: ${shown(`issueops.${typed}`)} is not a setting. Did you mean issueops.${nearest(typed, NAMES)}?`
      );
      continue;
    }
    const read = raw2 === null ? KEYS[name].fallback : KEYS[name].read(raw2);
    const value = name === "stateDir" && typeof read === "string" ? expand(read, checkout, env) : read;
    if (value === void 0) {
      errors.push(`${file.path}: issueops.${name} must be ${KEYS[name].expected}, not ${shown(raw2)}.`);
    } else if (value !== null && isPrivileged(name, value, settings, checkout) && !file.isOwn()) {
      warnings.push(
        `${file.path}: issueops.${name} ${shown(raw2)} is ignored, because a repository's own files may not set that. Put it in your user settings or in an untracked .claude/settings.local.json.`
      );
    } else if (name === "stateDir" && typeof value === "string" && isTaken(value, checkout)) {
      errors.push(`${file.path}: issueops.stateDir ${shown(raw2)} holds other files. Choose a folder of its own.`);
    } else {
      Object.assign(settings, { [name]: value });
      if (name === "autoCapture") configuration.captureChosenHere = file.layer === "local";
    }
  }
}
function ourPart(all) {
  let ours;
  for (const [key2, value] of Object.entries(all)) {
    const name = key2.toLowerCase();
    if (name.startsWith("issueops.")) ours = { ...ours, [key2.slice("issueops.".length)]: value };
    if (name !== "issueops") continue;
    if (!isObject(value)) throw new Error('"issueops" must be an object, such as {"publish": "never"}');
    ours = { ...ours, ...value };
  }
  return ours;
}
function pluginOption({ pluginConfigs }) {
  const configs = Object.entries(isObject(pluginConfigs) ? pluginConfigs : {});
  const [autoCapture] = configs.flatMap(
    ([plugin, config]) => /^issueops(?:@|$)/.test(plugin) && isObject(config) && isObject(config.options) ? [config.options.autoCapture].filter(Boolean) : []
  );
  return autoCapture === void 0 ? void 0 : { autoCapture };
}
function parse2(text2) {
  try {
    return JSON.parse(text2.trim() || "{}");
  } catch (error) {
    throw new Error(`${jsonFault(text2, error)}. JSON allows no comments or trailing commas`);
  }
}
function readSettings(checkout, cwd, env) {
  const settings = Object.fromEntries(NAMES.map((name) => [name, KEYS[name].fallback]));
  const configuration = {
    settings,
    warnings: [],
    errors: [],
    configured: false,
    captureChosenHere: false,
    autoMemory: { enabled: true }
  };
  for (const file of settingsFiles(checkout, cwd, env)) {
    try {
      const all = parse2(readText(file.path, 10));
      if (!isObject(all)) throw new Error("it holds no object");
      if (typeof all.autoMemoryEnabled === "boolean") configuration.autoMemory.enabled = all.autoMemoryEnabled;
      if (typeof all.autoMemoryDirectory === "string") configuration.autoMemory.directory = all.autoMemoryDirectory;
      const option = file.layer === "user" && pluginOption(all);
      if (option) layOver(configuration, option, file, checkout, env);
      const ours = ourPart(all);
      if (!ours) continue;
      const isIgnored = Object.keys(ours).join().toLowerCase() === "autocapture" && !file.isOwn();
      configuration.configured ||= file.layer !== "user" && !isIgnored;
      layOver(configuration, ours, file, checkout, env);
    } catch (error) {
      const cause = error.message;
      configuration.errors.push(`${file.path} cannot be read as JSON settings: ${cause}. Mend the file.`);
    }
  }
  if (configuration.errors.length) settings.publish = "never";
  if (configuration.errors.length || env.GITHUB_ACTIONS === "true") settings.autoCapture = "off";
  return configuration;
}

// libs/workflows/src/place/project.ts
var defaultStateDir = ({ commonDir }) => (0, import_node_path6.join)(commonDir, "issueops");
function findProject(cwd, env) {
  const checkout = findCheckout(cwd, env);
  if (!checkout) return null;
  const configuration = readSettings(checkout, cwd, env);
  const state = new StateFolder(configuration.settings.stateDir ?? defaultStateDir(checkout));
  return { ...configuration, cwd, env, checkout, state, sessions: new Sessions(state) };
}

// libs/workflows/src/errors.ts
var UsageError = class extends Error {
};

// libs/workflows/src/place/workspace.ts
var SECRET_VARIABLE = /^(GH|GITHUB|ANTHROPIC|CLAUDE)_\w*(TOKEN|API_KEY)$/;
var secretsOf = (env) => Object.keys(env).flatMap((name) => SECRET_VARIABLE.test(name) && env[name] || []);
var isRemotes = (value) => (value.base === null || typeof value.base === "string") && Array.isArray(value.owners) && (value.formerly === void 0 || typeof value.formerly === "string");
var remotesFile = ({ checkout }) => `cache/remotes-${derivedId(checkout.commonDir)}.json`;
var recallRemotes = (project) => project.state.readCache(remotesFile(project), isRemotes);
function repositoryOf({ settings: { repo }, env }, { base }) {
  if (!repo) return base;
  const parts = base?.split("/") ?? [];
  const host = parts.length === 3 ? parts[0] : base ? null : env.GH_HOST;
  return (host && repo.split("/").length === 2 ? `${host}/${repo}` : repo).replace(/^github\.com\/(?=.+\/)/i, "");
}
function workspaceOf(project, remotes) {
  const { env, state } = project;
  const repository = repositoryOf(project, remotes);
  const secrets = secretsOf(env);
  return {
    ...project,
    remotes,
    repository,
    secrets,
    cache: new Cache(state, repository),
    outbox: new Outbox(state, repository)
  };
}
function recallWorkspace(project) {
  const remotes = recallRemotes(project);
  return remotes && workspaceOf(project, remotes);
}

// libs/workflows/src/searching/search.ts
function searchRecords(workspace, query, { limit = 10 } = {}) {
  return withIndex(workspace, (index) => rank(index, query, limit, Date.now()));
}

// libs/workflows/src/searching/why.ts
var import_node_fs6 = require("node:fs");
var import_node_path7 = require("node:path");
var real = (path) => (0, import_node_fs6.existsSync)(path) ? (0, import_node_fs6.realpathSync)(path) : (0, import_node_path7.dirname)(path) === path ? path : (0, import_node_path7.join)(real((0, import_node_path7.dirname)(path)), (0, import_node_path7.basename)(path));
function recordsAbout(workspace, given) {
  const { cwd, checkout } = workspace;
  const absolute = (0, import_node_path7.resolve)(cwd, given.replaceAll("\\", "/"));
  const path = [(0, import_node_path7.relative)(checkout.root, absolute), (0, import_node_path7.relative)(real(checkout.root), real(absolute))].map((each) => each.replaceAll("\\", "/")).find((each) => !(0, import_node_path7.isAbsolute)(each) && !/^\.\.(\/|$)/.test(each));
  if (path === void 0)
    throw new UsageError(`${given} is outside this repository. Name a file or folder under ${checkout.root}.`);
  const isFolder = (0, import_node_fs6.existsSync)(absolute) ? (0, import_node_fs6.statSync)(absolute).isDirectory() : /[\\/]$/.test(given);
  return withIndex(workspace, (index) => aboutPath(index, { path, isFolder }));
}

// apps/cli/src/output.ts
function print({ json }, data, text2) {
  const output = json ? JSON.stringify(data, null, 2) : text2();
  if (output) process.stdout.write(`${output}
`);
}
function remark(...texts) {
  for (const text2 of new Set(texts)) if (text2) process.stderr.write(`${redact(text2)}
`);
}

// apps/cli/src/wording.ts
function gist(record) {
  if (record.kind !== "handoff" || record.summary) return headline(record);
  return record.commits.at(-1)?.subject ?? `Changed ${record.files.join(", ")}`;
}
function recordTable(records) {
  const widest = (texts) => texts.reduce((most, text2) => Math.max(most, text2.length), 0);
  const [refWidth, kindWidth] = [
    Math.min(44, widest(records.map(({ ref }) => ref))),
    widest(records.map(({ kind }) => kind))
  ];
  const line = (record) => {
    const marks = [
      record.status !== "active" && record.status,
      isUnconfirmed(record) && "unconfirmed",
      record.delivery !== "published" && record.delivery,
      record.maybeReversedBy && SEEMS_REVERSED
    ].filter(Boolean);
    const priority = "priority" in record && record.priority ? `P${record.priority} ` : "";
    return `${record.ref.padEnd(refWidth)}  ${record.kind.padEnd(kindWidth)}  ${priority}${clip(gist(record), 120)}${marks.length ? ` [${marks.join(", ")}]` : ""}`;
  };
  return records.map(line).join("\n");
}

// apps/cli/src/look-up.ts
var USUAL_LIMIT = 10;
function hitTable(hits) {
  const width = hits.reduce((most, { repository = "" }) => Math.max(most, repository.length), 0);
  const lines = recordTable(hits.map(({ record }) => record)).split("\n");
  const line = ({ repository, via }, at) => `${repository?.padEnd(width + 2) ?? ""}${lines[at]}${via ? ` (replaces ${via})` : ""}`;
  return hits.map(line).join("\n");
}
function printHits(hits, options) {
  const records = hits.map(({ record, via, repository }) => ({ ...record, via, repository }));
  print(options, records, () => hitTable(hits));
  remark(!hits.length && !options.json && `No records match. Try other words${options.deep ? "" : ", or --deep"}.`);
}
function printRecordsAbout(workspace, path, options) {
  const records = recordsAbout(workspace, path);
  print(options, records, () => recordTable(records));
  remark(!records.length && !options.json && `No record is about ${path}. \`issueops search\` looks by words.`);
}
function remarkOnGaps(workspace) {
  const { since, history } = workspace.cache.cursor();
  if (workspace.repository && !since)
    remark("The repository's records have not been fetched yet, so some may be missing. `issueops sync` does that.");
  else if (Object.values(history).some(Boolean))
    remark("The repository's older records have not been fetched yet. `issueops sync --all` does that.");
  remark(...workspace.state.problems);
}

// apps/cli/src/bundles/look-up.ts
function plainLookUp(args) {
  const options = { json: { type: "boolean" }, limit: { type: "string" } };
  let parsed;
  try {
    parsed = (0, import_node_util.parseArgs)({ args, options, allowPositionals: true });
  } catch {
    return null;
  }
  const { values, positionals } = parsed;
  const [command, ...words] = positionals;
  const subject = words.join(" ");
  if (!subject.trim()) return null;
  if (command === "why" && words.length === 1 && values.limit === void 0)
    return (workspace) => printRecordsAbout(workspace, subject, values);
  const { limit = String(USUAL_LIMIT) } = values;
  if (command === "search" && /^[1-9]\d{0,8}$/.test(limit))
    return (workspace) => printHits(searchRecords(workspace, subject.trim(), { limit: Number(limit) }), values);
  return null;
}
function answered(args) {
  const answer = plainLookUp(args);
  try {
    const project = answer && findProject(process.cwd(), process.env);
    const workspace = project && !project.errors.length && recallWorkspace(project);
    if (!answer || !workspace) return false;
    answer(workspace);
    remark(...workspace.warnings);
    remarkOnGaps(workspace);
    return true;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}
async function run(argv) {
  if (!answered(argv.slice(2))) await (await Promise.resolve().then(() => __toESM(require("./commands.js")))).run(argv);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  run
});
