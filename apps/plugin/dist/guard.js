"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// libs/records/src/redaction-values.ts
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
  const { name = "", sign = "", quote: quote3, next } = groups;
  if (!isLiteral(value) || !/[\p{L}\d]/u.test(value)) return false;
  if (quote3 === "`" && !sign.endsWith(" ") && /[^!-~]/.test(value)) return false;
  const quoted2 = quote3 === '"' || quote3 === "'" || quote3?.startsWith("\\");
  if (!quoted2 && CODE.some((code) => code.test(value))) return false;
  const isVariable = /^[A-Z\d_]+$/.test(name.replace(/^[nrt]/, ""));
  if (!/pass(?:word|wd|phrase)$|pwd$|[_-]pass$/i.test(name)) {
    if (/pass$|(?:page|next|continuation|idempotency)[_-]?token$/i.test(name)) return false;
    const isSet = sign === "=" || quoted2 === true && /^(?=.*\d)\S{20,}$/.test(value);
    return isCredential(value) || isVariable && isSet && /^(?![A-Z_]+$)\S*[a-z]/.test(value);
  }
  if (quoted2) return !value.includes(" ") || isVariable || !sign.includes(":");
  if (/^[A-Z]+(?:_[A-Z]+)+\W*$|^[a-z]+(?:Pass(?:word)?|_pass(?:word)?)\W*$/.test(value)) return false;
  if (name.startsWith("--")) return !PROSE.test(value);
  if (sign === "=") return value.replace(/\)$/, "") !== name;
  const endsSettingLine = /^[a-z_-]+$/.test(name) && /^[\w-]+$/.test(value) && /^[\r\n]$/.test(next ?? "");
  const plain3 = value.replace(TECHNICAL_TERM, "");
  return value.length >= 6 && /\d|\w[!@#$%^&*]\w/.test(plain3) || isVariable && /^[\r\n]?$/.test(next ?? "") || endsSettingLine && value !== name;
}
var PLACEHOLDERS, CODE, PROSE, TECHNICAL_TERM, runsOf, mixesDigits;
var init_redaction_values = __esm({
  "libs/records/src/redaction-values.ts"() {
    "use strict";
    PLACEHOLDERS = [
      /^(?:\$[{(]|\$env:|[<[{(]|#\{|%[({s]|…|\.\.\.)/,
      /^(?:\$(?:[A-Z_][A-Z\d_]*|[a-z_][A-Za-z_]*|\d)|%\w+%|[*•]+|x{3,}|X{3,})[.)\]}]*$/,
      /^(?:process\.env|import\.meta\.env|os\.environ|os\.getenv|ENV\[|env\(|secrets\.|var\.)/,
      /^(?:your|my)[_-][a-z_-]*(?:key|token|secret|password|here)$|^redacted$/i,
      /x{12}/i
    ];
    CODE = [
      /^(?:string|str|number|int|bool(?:ean)?|true|false|null|nil|none|undefined|any|unknown|await|new|required|optional)\W*$/i,
      /^[A-Za-z_$][\w$]{0,63}(?:\??\.[A-Za-z_$][\w$]{0,63}){0,8}[([<]/,
      /^[a-z_$][\w$]{0,23}(?:\??\.[A-Za-z_$][A-Za-z_$]{0,63}){1,8}[!.)}\]]*$/,
      /^(?:~|\.{1,2})?\/[a-z._-]+(?:\/|$)|^(?:https?:\/\/|arn:|[A-Z]:\\)/
    ];
    PROSE = /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;
    TECHNICAL_TERM = /oauth2|auth0|base(?:32|58|64)|sha(?:1|256|384|512)|argon2|pbkdf2|ed25519|[ehr]s(?:256|384|512)|aes(?:128|256)|x509/gi;
    runsOf = (value) => value.replace(TECHNICAL_TERM, "term").split(/[^A-Za-z\d]+/);
    mixesDigits = (value, least) => runsOf(value).some((run2) => run2.length >= least && /\d/.test(run2) && /[A-Za-z]/.test(run2));
  }
});

// libs/records/src/redaction-patterns.ts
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
var raw, TOKENS, START, BARE, QUOTED, VALUE, NAME, SIGN, LEAD, GAP, inContext, tokens, privateKeys, inAddresses, inHeaders, inCommands, afterFlags, inSettings, inProse;
var init_redaction_patterns = __esm({
  "libs/records/src/redaction-patterns.ts"() {
    "use strict";
    init_redaction_values();
    ({ raw } = String);
    TOKENS = [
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
    START = raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
    BARE = raw`(?:[^\s"'\x60;&,\\\u2e80-\ud7ff\uff00-\uffef]|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
    QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;
    VALUE = raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|${BARE})`;
    NAME = "pass(?:word|wd|phrase)?|pwd|secret|token|(?:api|access|private|secret|account|signing|master|encryption)[_ -]?key";
    SIGN = raw`(?:\\?["']\]?|\*\*)?(?<sign>[ \t]{0,16}(?::=|=>|=(?!=)|:(?!:)(?:\*\*(?= ))?|：)[ \t]{0,16})`;
    LEAD = raw`(?:[ \t"'\x60*|=:：はが는은]|(?<=["']),|\b(?:is|was|str|string|value)\b|\r?\n {1,16}(?=value:)){1,16}`;
    GAP = raw`(?:[\s>]|\\[nr])`;
    inContext = (kind, source, accepts, flags = "i") => ({
      kind,
      pattern: new RegExp(source, `dg${flags}`),
      accepts
    });
    tokens = () => TOKENS.map(
      ([kind, prefix, rest]) => inContext(kind, `(?=${prefix})${START}(?<secret>${prefix}${rest})`, (secret) => !/x{12}/i.test(secret), "")
    );
    privateKeys = () => [
      // The END line is optional, because clipped output loses it.
      inContext(
        "private key",
        raw`(?<secret>-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----` + raw`(?:${GAP}{1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}){0,4}` + raw`(?:${GAP}{0,80}[A-Za-z0-9+/=]{16,}){1,2000}` + raw`(?:(?:${GAP}{1,80}[A-Za-z0-9+/=]{1,15}(?=[\r\n\\ ]|$)(?! \w)){1,2})?` + raw`(?:${GAP}{0,80}-----END [A-Z0-9 ]{0,40}-----)?)`,
        void 0,
        ""
      )
    ];
    inAddresses = () => [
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
    inHeaders = () => [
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
    inCommands = () => [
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
    afterFlags = () => [
      inContext(
        "secret in a command",
        raw`(?<name>--(?:[a-z]{1,20}-){0,3}(?:${NAME}))(?<sign> {1,4})(?!-)${VALUE}`,
        isAssignedSecret
      )
    ];
    inSettings = () => [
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
    inProse = () => [
      inContext(
        "password or key in text",
        raw`(?<name>(?!pass\b)(?:${NAME})|パスワード|トークン|APIキー|비밀번호|토큰)${LEAD}(?<secret>\w(?:[\w!@#$%^&*+/=.-]{0,256}[\w!=])?)`,
        isSecretInProse
      )
    ];
  }
});

// libs/records/src/redaction.ts
function patternsFor(text4) {
  if (!table) {
    const families = secretFamilies().map(({ clue, patterns }) => ({ clue: new RegExp(clue, "i"), compile: patterns }));
    table = { anyClue: new RegExp(families.map(({ clue }) => clue.source).join("|"), "i"), families };
  }
  if (!table.anyClue.test(text4)) return [];
  return table.families.filter(({ clue }) => clue.test(text4)).flatMap((family) => family.patterns ??= family.compile());
}
function redact(text4, knownSecrets = []) {
  if (!patternsFor(text4).length && !knownSecrets.some((known) => text4.includes(known.trim()))) return text4;
  for (let current = text4; ; ) {
    const findings = find(current, knownSecrets);
    if (findings.length === 0) return current;
    current = mask(current, findings);
  }
}
function secretKindsIn(text4, knownSecrets = []) {
  return [...new Set(find(text4, knownSecrets).map(({ kind }) => kind))];
}
function find(text4, knownSecrets) {
  const findings = [...findByPattern(text4), ...findKnown(text4, knownSecrets)].sort((a, b) => a.start - b.start);
  const merged = [];
  for (const finding of findings) {
    const last = merged.at(-1);
    if (last && finding.start < last.end) last.end = Math.max(last.end, finding.end);
    else merged.push(finding);
  }
  return merged;
}
function* findByPattern(text4) {
  for (const { kind, pattern: pattern2, accepts } of patternsFor(text4)) {
    pattern2.lastIndex = 0;
    for (let match = pattern2.exec(text4); match; match = pattern2.exec(text4)) {
      const { groups = {}, indices } = match;
      const [start, end] = indices?.groups?.secret ?? [0, 0];
      if (accepts?.(groups.secret ?? "", groups) ?? true) yield { kind, start, end };
      else if (groups.quote) pattern2.lastIndex = start;
    }
  }
}
function* findKnown(text4, knownSecrets) {
  for (const secret of knownSecrets.map((known) => known.trim())) {
    if (secret.length < SHORTEST_KNOWN_SECRET || MASK.includes(secret) || secret.includes(MASK)) continue;
    for (let start = text4.indexOf(secret); start !== -1; start = text4.indexOf(secret, start + secret.length)) {
      yield { kind: "credential in use", start, end: start + secret.length };
    }
  }
}
function mask(text4, findings) {
  const kept = findings.map(({ start }, index) => text4.slice(findings[index - 1]?.end ?? 0, start));
  return [...kept, text4.slice(findings.at(-1)?.end)].join(MASK);
}
var MASK, SHORTEST_KNOWN_SECRET, table;
var init_redaction = __esm({
  "libs/records/src/redaction.ts"() {
    "use strict";
    init_redaction_patterns();
    MASK = "[redacted]";
    SHORTEST_KNOWN_SECRET = 8;
  }
});

// libs/records/src/text.ts
function oneLine(text4) {
  return text4.replace(/\s+/g, " ").trim();
}
function clip(text4, max) {
  if (text4.length <= max) return text4;
  if (max < 1) return "";
  let cut = Math.floor(max) - 1;
  if (BEYOND_COMMON.test(text4.slice(Math.max(cut - 1, 0), cut + 1))) {
    while (cut > 0 && joinsPrevious(text4, cut)) cut--;
    if (splitsFlag(text4, cut)) cut -= 2;
  }
  return `${text4.slice(0, cut).trimEnd()}\u2026`;
}
function joinsPrevious(text4, at2) {
  return text4[at2 - 1] === "\u200D" || new RegExp("^(?:[\\uDC00-\\uDFFF]|\\p{M}|\\p{Emoji_Modifier}|\\u200C|\\u200D|[\\u1160-\\u11FF]|[\\u{E0020}-\\u{E007F}])", "u").test(
    text4.slice(at2, at2 + 2)
  );
}
function splitsFlag(text4, cut) {
  const isIndicator = (at2) => at2 >= 0 && new RegExp("^\\p{Regional_Indicator}", "u").test(text4.slice(at2, at2 + 2));
  if (!isIndicator(cut)) return false;
  let before = 0;
  while (isIndicator(cut - 2 * (before + 1))) before++;
  return before % 2 === 1;
}
var BEYOND_COMMON;
var init_text = __esm({
  "libs/records/src/text.ts"() {
    "use strict";
    BEYOND_COMMON = /[^\t\n -~\xAE-\u02FF\u2010-\u2027\u2190-\u21FF]/;
  }
});

// libs/records/src/vocabulary.ts
var NOTE_KINDS, KINDS, SCOPES, DELIVERIES, RELATIONS, CATEGORIES;
var init_vocabulary = __esm({
  "libs/records/src/vocabulary.ts"() {
    "use strict";
    NOTE_KINDS = ["learning", "pattern", "observation", "directive", "blocker", "task", "fix"];
    KINDS = ["decision", ...NOTE_KINDS, "handoff"];
    SCOPES = ["issue", "cross-issue"];
    DELIVERIES = ["draft", "local", "queued", "published"];
    RELATIONS = [
      "supersedes",
      "related_to",
      "causes",
      "solves",
      "depends_on",
      "contradicts",
      "extends",
      "example_of"
    ];
    CATEGORIES = [
      "architecture",
      "tech_stack",
      "api",
      "ui_ux",
      "infrastructure",
      "policy",
      "business",
      "general"
    ];
  }
});

// libs/records/src/identity.ts
function isId(value) {
  return typeof value === "string" && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}
function isSlug(text4) {
  return /^[a-z0-9-]+$/.test(text4);
}
function derivedId(...parts) {
  const text4 = JSON.stringify(parts.map(String));
  let high = 1779033703;
  let low = 1013904242;
  for (let at2 = 0; at2 < text4.length; at2++) {
    high = scramble(high ^ text4.charCodeAt(at2)) + low;
    low = scramble(low ^ high);
  }
  return [scramble(high ^ low), low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
function scramble(value) {
  const first = Math.imul(value ^ value >>> 16, 2246822507);
  const second = Math.imul(first ^ first >>> 13, 3266489909);
  return second ^ second >>> 16;
}
var init_identity = __esm({
  "libs/records/src/identity.ts"() {
    "use strict";
  }
});

// libs/records/src/guards.ts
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
        (list2) => isList(list2, isString)
      ) && isAbsentOr(value.proposals, (list2) => isList(list2, isString)) && isList(value.commits, isCommit) && isList(value.checks, isCheck) && isStringOrNull(value.branch) && typeof value.automatic === "boolean";
    case "amendment":
      return isTarget(value.target) && isString(value.reason) && isOneOf([void 0, "archived", "resolved"], value.status);
    default:
      return isOneOf(NOTE_KINDS, value.kind) && isString(value.text) && isAbsentOr(value.priority, Number.isFinite) && isAbsentOr(value.error, isString);
  }
}
var isObject, isString, isOneOf, isTimestamp, isTarget, isLink, isCount, isList, isAbsentOr, isStringOrNull, isCommit, isCheck, isEvidence;
var init_guards = __esm({
  "libs/records/src/guards.ts"() {
    "use strict";
    init_identity();
    init_vocabulary();
    isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
    isString = (value) => typeof value === "string";
    isOneOf = (allowed, value) => allowed.includes(value);
    isTimestamp = (value) => isString(value) && /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/.test(value) && !isNaN(Date.parse(value));
    isTarget = (value) => isObject(value) && isId(value.id) && isString(value.ref);
    isLink = (value) => isTarget(value) && isOneOf(RELATIONS, value.relation);
    isCount = (value) => Number.isSafeInteger(value) && value >= 0;
    isList = (value, guard) => Array.isArray(value) && value.every(guard);
    isAbsentOr = (value, guard) => value === void 0 || guard(value);
    isStringOrNull = (value) => value === null || isString(value);
    isCommit = (value) => isObject(value) && isString(value.sha) && isString(value.subject);
    isCheck = (value) => isObject(value) && isString(value.command) && typeof value.passed === "boolean";
    isEvidence = (value) => isObject(value) && [value.sessionId, value.uuid, value.quote].every(isString) && isOneOf(["user", "assistant"], value.by);
  }
});

// libs/records/src/confirmation.ts
var isUnconfirmed, isChecklistEntry;
var init_confirmation = __esm({
  "libs/records/src/confirmation.ts"() {
    "use strict";
    isUnconfirmed = ({ confirmed, delivery }) => confirmed === false && delivery !== "draft";
    isChecklistEntry = (entry) => isUnconfirmed(entry) && entry.kind !== "handoff";
  }
});

// libs/records/src/index.ts
var init_src = __esm({
  "libs/records/src/index.ts"() {
    "use strict";
    init_confirmation();
    init_guards();
    init_identity();
    init_redaction();
    init_text();
    init_vocabulary();
  }
});

// libs/store/src/cache.ts
var apart, isEntries, isPost, isIssue, isFacts, isOverview, isNeighbours, isCursor, Cache;
var init_cache = __esm({
  "libs/store/src/cache.ts"() {
    "use strict";
    init_src();
    apart = (all) => [
      all.filter((record) => !isChecklistEntry(record)),
      all.filter(isChecklistEntry)
    ];
    isEntries = (value) => Array.isArray(value) && value.every(isEntry);
    isPost = (post) => isObject(post) && isObject(post.author) && typeof post.prose === "string" && [post.entries, post.unconfirmed ?? []].every(isEntries);
    isIssue = (value) => typeof value.number === "number" && Array.isArray(value.pages) && Array.isArray(value.posts) && value.posts.every(isPost);
    isFacts = (value) => [value.permissions, value.pullRequests].every(isObject) && [value.stateIssues, value.inProgress].every(Array.isArray);
    isOverview = (value) => [value.shared, value.disputed ?? [], value.unconfirmed ?? []].every(isEntries) && isObject(value.waiting);
    isNeighbours = (value) => [value.records, value.unconfirmed ?? []].every(isEntries);
    isCursor = (value) => isObject(value.history);
    Cache = class {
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
          for (const stem of this.state.stems(`${this.folder}/${folder}`)) guards.push([`${folder}/${stem}`, guard]);
        return guards.flatMap(([stem, guard]) => {
          const name = `${this.folder}/${stem}.json`;
          return this.state.readCache(name, guard) || this.state.text(name) === null ? [] : name;
        });
      }
      facts() {
        const none2 = { viewer: null, permissions: {}, stateIssues: [], inProgress: [], pullRequests: {}, retryAt: null };
        return this.state.readCache(`${this.folder}/facts.json`, isFacts) ?? none2;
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
  }
});

// libs/store/src/state-folder.ts
var errorCode;
var init_state_folder = __esm({
  "libs/store/src/state-folder.ts"() {
    "use strict";
    errorCode = (error) => error?.code;
  }
});

// libs/store/src/outbox.ts
function nameOf(entry) {
  if (entry.delivery === "draft") return `drafts/${entry.id}.json`;
  return `${isUnconfirmed(entry) ? "unconfirmed" : "outbox"}/${entry.issue ?? "unfiled"}/${entry.id}.json`;
}
var isUnsent, ROOTS, Outbox;
var init_outbox = __esm({
  "libs/store/src/outbox.ts"() {
    "use strict";
    init_src();
    isUnsent = (value) => isEntry(value.entry) && (value.repository === null || typeof value.repository === "string");
    ROOTS = ["outbox", "unconfirmed"];
    Outbox = class {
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
  }
});

// libs/store/src/index.ts
var init_src2 = __esm({
  "libs/store/src/index.ts"() {
    "use strict";
    init_cache();
    init_outbox();
    init_state_folder();
  }
});

// libs/workflows/src/read-text.ts
function readSome(file, chunk) {
  for (; ; ) {
    try {
      return (0, import_node_fs2.readSync)(file, chunk);
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}
function readUpTo(path, most) {
  const file = path === 0 ? 0 : (0, import_node_fs2.openSync)(path, "r");
  const chunks = [];
  const chunk = Buffer.allocUnsafe(64 * 1024);
  try {
    for (let size = 0, count3; size <= most && (count3 = readSome(file, chunk)); size += count3)
      chunks.push(Buffer.from(chunk.subarray(0, count3)));
    return Buffer.concat(chunks);
  } finally {
    if (path !== 0) (0, import_node_fs2.closeSync)(file);
  }
}
function readText(path, mostMegabytes = 400) {
  const most = mostMegabytes * 2 ** 20;
  const stats = path === 0 ? null : (0, import_node_fs2.statSync)(path);
  const tooLarge = () => new Error(`it is over ${mostMegabytes} MB`);
  if (stats && stats.size > most) throw tooLarge();
  const plain3 = stats?.isFile() ? (0, import_node_fs2.readFileSync)(path, "utf8") : null;
  if (plain3 !== null && !plain3.startsWith("\uFFFD")) return plain3.startsWith("\uFEFF") ? plain3.slice(1) : plain3;
  const bytes = readUpTo(path, most);
  if (bytes.length > most) throw tooLarge();
  const mark = bytes.length % 2 === 0 ? bytes.subarray(0, 2).toString("hex") : "";
  const text4 = mark === "feff" ? bytes.swap16().toString("utf16le") : bytes.toString(mark === "fffe" ? "utf16le" : "utf8");
  return text4.replace(/^\uFEFF/, "");
}
var import_node_fs2;
var init_read_text = __esm({
  "libs/workflows/src/read-text.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    init_src2();
  }
});

// libs/workflows/src/errors.ts
var UsageError;
var init_errors = __esm({
  "libs/workflows/src/errors.ts"() {
    "use strict";
    UsageError = class extends Error {
    };
  }
});

// libs/rules/src/glob.ts
function matchesGlob(glob, name) {
  const text4 = characters(name);
  const fitsAt = (piece, at3) => piece.every((character, index) => character === "?" || character === text4[at3 + index]);
  const [first = [], ...middle] = glob.split("*").map(characters);
  const last = middle.pop();
  if (!last) return first.length === text4.length && fitsAt(first, 0);
  const end = text4.length - last.length;
  let at2 = first.length;
  for (const piece of middle) {
    while (at2 + piece.length <= end && !fitsAt(piece, at2)) at2++;
    at2 += piece.length;
  }
  return at2 <= end && fitsAt(first, 0) && fitsAt(last, end);
}
function matching(globs2, names3) {
  const distinct = new Map(names3.map((name) => [name.toLowerCase(), name]));
  return [...distinct.values()].filter((name) => globs2.some((glob) => matchesGlob(glob, name)));
}
function onlyName([first, ...others]) {
  return first !== void 0 && others.length === 0 && !isGlob(first) ? first : void 0;
}
var isGlob, characters;
var init_glob = __esm({
  "libs/rules/src/glob.ts"() {
    "use strict";
    isGlob = (name) => /[*?]/.test(name);
    characters = (text4) => [...text4.normalize().toLowerCase()];
  }
});

// libs/rules/src/quote.ts
function quote(text4) {
  const characters2 = [...text4.slice(0, 2 * MAX_LENGTH + 1)];
  return JSON.stringify(characters2.length > MAX_LENGTH ? `${characters2.slice(0, MAX_LENGTH).join("")}\u2026` : text4);
}
var MAX_LENGTH, quoteAll;
var init_quote = __esm({
  "libs/rules/src/quote.ts"() {
    "use strict";
    MAX_LENGTH = 100;
    quoteAll = (texts2) => texts2.map(quote).join(", ");
  }
});

// libs/rules/src/templates/markdown.ts
function headingOf(text4) {
  const [, hashes, title2] = /^ {0,3}(#{1,6})[ \t](.*)/s.exec(text4) ?? [];
  if (hashes && title2) return { level: hashes.length, title: title2.trim() };
  const bold = /^ {0,3}(?:\*\*([^*]+)\*\*|__([^_]+)__):?$/.exec(text4.trimEnd());
  return bold ? { level: BOLD_LEVEL, title: (bold[1] ?? bold[2] ?? "").trim() } : void 0;
}
function withoutComments(line, inComment, mayClose) {
  let text4 = "";
  let hidden = "";
  let open = inComment;
  let inCode = false;
  for (const piece of line.split(/(<!--|-->|`+)/)) {
    if (open || piece === "<!--" && !inCode) {
      open = piece !== "-->";
      hidden = open ? hidden + piece : "";
    } else {
      if (piece.startsWith("`")) inCode = !inCode;
      text4 += piece;
    }
  }
  return open && !mayClose && text4.trim() ? { text: text4 + hidden, open: false } : { text: text4, open };
}
function readLines(markdown) {
  const source = markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const lastClose = source.findLastIndex((line) => line.includes("-->"));
  const lines = [];
  let fence = "";
  let inComment = false;
  for (const [index, line] of source.entries()) {
    const [, marks = "", info = ""] = (inComment ? null : /^(`{3,}|~{3,})(.*)/s.exec(line.trim())) ?? [];
    if (fence) {
      if (marks.startsWith(fence) && !info) fence = "";
      lines.push({ text: fence ? line : "", code: true });
    } else if (marks && !info.includes("`")) {
      fence = marks;
      lines.push({ text: "", code: true });
    } else {
      const { text: text4, open } = withoutComments(line, inComment, index < lastClose);
      inComment = open;
      const above = lines.at(-1);
      const underlines = above && !above.code && !above.heading && new RegExp("^\\p{L}", "u").test(above.text) && !lines.at(-2)?.text;
      if (underlines && /^(?:={3,}|-{3,})$/.test(text4.trim())) {
        above.heading = { level: text4.includes("=") ? 1 : 2, title: above.text.trim() };
        lines.push({ text: "", code: false });
      } else lines.push({ text: text4, code: false, heading: headingOf(text4) });
    }
  }
  return lines;
}
function readBody(body2) {
  return body2 === void 0 || body2.length > MAX_BODY_LENGTH2 ? void 0 : readLines(body2);
}
function plain2(text4) {
  return text4.normalize("NFKC").toLowerCase().replace(/\]\([^()\s]*\)|[[\]*_`]/g, "").replace(/\s+/g, " ").trim();
}
var BOLD_LEVEL, MAX_BODY_LENGTH2;
var init_markdown = __esm({
  "libs/rules/src/templates/markdown.ts"() {
    "use strict";
    BOLD_LEVEL = 7;
    MAX_BODY_LENGTH2 = 2 * 65536;
  }
});

// libs/rules/src/templates/answer.ts
function answerIn(lines) {
  return lines.filter(({ heading }) => !heading || heading.level === BOLD_LEVEL).map(({ text: text4 }) => text4.trim()).filter((text4) => !NO_ANSWER.test(text4)).join("\n");
}
var NO_ANSWER;
var init_answer = __esm({
  "libs/rules/src/templates/answer.ts"() {
    "use strict";
    init_markdown();
    NO_ANSWER = /^(?:[_*]?no response[_*]?|(?:[-+*]|\d+[.)])(?: \[ ?\])?|[-_*]{3,})?$/i;
  }
});

// libs/rules/src/matcher.ts
function toRegExp(pattern2) {
  const [, ignoreCase, source = ""] = /^(\(\?i\))?(.*)$/s.exec(pattern2) ?? [];
  const flags = ignoreCase ? "im" : "m";
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    return new RegExp(source, flags);
  }
}
function createMatcher() {
  const runaways = /* @__PURE__ */ new Set();
  let spent = 0;
  return (pattern2, text4) => {
    if (runaways.has(pattern2) || spent >= TOTAL_MS) return void 0;
    const vm = process.getBuiltinModule("node:vm");
    context ??= vm.createContext();
    context["test"] = () => toRegExp(pattern2).test(text4);
    const start = Date.now();
    try {
      return vm.runInContext("test()", context, { timeout: PATTERN_MS }) === true;
    } catch {
      runaways.add(pattern2);
      return void 0;
    } finally {
      spent += Date.now() - start;
    }
  };
}
var PATTERN_MS, TOTAL_MS, context;
var init_matcher = __esm({
  "libs/rules/src/matcher.ts"() {
    "use strict";
    PATTERN_MS = 250;
    TOTAL_MS = 1e3;
  }
});

// libs/rules/src/file/nearest.ts
function distance(from, to) {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replace = (row[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}
function nearest(written, keys) {
  const word = written.slice(0, 40).toLowerCase();
  return keys.map((key) => ({ key, edits: distance(word, key.toLowerCase()) })).filter(({ key, edits }) => edits <= Math.max(2, key.length / 2)).sort((a, b) => a.edits - b.edits)[0]?.key;
}
var init_nearest = __esm({
  "libs/rules/src/file/nearest.ts"() {
    "use strict";
  }
});

// libs/rules/src/file/read-yaml.ts
function readYaml(text4) {
  const refuse2 = (message) => ({ mistakes: [{ line: 1, column: 1, message }] });
  if (text4.length > MAX_CHARACTERS) return refuse2(`The file has over ${MAX_CHARACTERS} characters. Shorten it.`);
  if (text4.includes("\0")) return refuse2("The file is not UTF-8 text. Save it as UTF-8.");
  const lineCounter = new import_yaml.LineCounter();
  const at2 = (offset, message) => {
    const { line, col } = lineCounter.linePos(offset ?? 0);
    return { line: Math.max(line, 1), column: Math.max(col, 1), message };
  };
  try {
    const options = { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false, logLevel: "error" };
    const source = text4.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const document = (0, import_yaml.parseDocument)(source, options);
    const pasted = (document.errors.length > 0 ? PASTED : []).flatMap(([mark, message]) => {
      const offset = source.search(mark);
      return offset < 0 ? [] : at2(offset, message);
    });
    if (pasted.length > 0) return { mistakes: pasted };
    const mistakes = document.errors.map(({ pos, code, message }) => {
      const cause = code === "MULTIPLE_DOCS" ? "The file holds several documents" : message.slice(0, 200);
      return at2(pos[0], `${cause}. ${MENDS[code] ?? USUAL_MEND}`);
    });
    const repeats = [];
    const anchors = /* @__PURE__ */ new Set();
    let aliases = 0;
    (0, import_yaml.visit)(document, {
      Node(_, node) {
        if (node.anchor) anchors.add(node.anchor);
        if ((0, import_yaml.isAlias)(node)) aliases++;
        if ((0, import_yaml.isAlias)(node) && !anchors.has(node.source)) {
          mistakes.push(at2(node.range?.[0], "Text that starts with * is a YAML alias. Put quotes around a glob."));
        }
        const seen = /* @__PURE__ */ new Set();
        for (const key of (0, import_yaml.isMap)(node) ? node.items.map((pair) => pair.key).filter(import_yaml.isScalar) : []) {
          if (seen.has(key.value)) repeats.push(at2(key.range?.[0], "This key is given twice. Merge the two."));
          seen.add(key.value);
        }
      }
    });
    if (mistakes.length > 0) return { mistakes: [...mistakes, ...repeats] };
    if (aliases > MAX_ALIASES) return refuse2(`The file has over ${MAX_ALIASES} aliases. Write the values out.`);
    const mistakeAt = (path, message) => {
      let node = document.contents;
      let place = node;
      for (const step of path) {
        const pair = (0, import_yaml.isMap)(node) && node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === step);
        node = pair ? pair.value : (0, import_yaml.isSeq)(node) ? node.items[Number(step)] : void 0;
        place = pair ? pair.key : node ?? place;
      }
      return at2((0, import_yaml.isNode)(place) ? place.range?.[0] : 0, message);
    };
    return { value: document.toJS({ maxAliasCount: MAX_ALIASES + 1 }), repeats, mistakeAt };
  } catch {
    return refuse2("The nesting or the aliases in the file cannot be followed. Write the values out plainly.");
  }
}
var import_yaml, MAX_CHARACTERS, MAX_ALIASES, MENDS, USUAL_MEND, PASTED;
var init_read_yaml = __esm({
  "libs/rules/src/file/read-yaml.ts"() {
    "use strict";
    import_yaml = require("yaml");
    MAX_CHARACTERS = 1e5;
    MAX_ALIASES = 200;
    MENDS = {
      BAD_DQ_ESCAPE: "Use single quotes around text with a backslash.",
      MULTIPLE_DOCS: 'Remove the "---" line.',
      TAB_AS_INDENT: "Indent with spaces."
    };
    USUAL_MEND = "Check the indentation and brackets, and put quotes around text with special characters.";
    PASTED = [
      [/^```/m, "This is a Markdown code fence. Remove it."],
      [/\u00a0(?<=(?:^ *|[:-])\u00a0)/m, "This is a no-break space. Type an ordinary one."]
    ];
  }
});

// libs/rules/src/file/read-template.ts
function toField({ type: type2, attributes, validations }) {
  const { label, placeholder, value, options, multiple } = attributes;
  if (type2 === "markdown" || !label) return [];
  const prompts = [placeholder, value].map((text4) => answerIn(readLines(text4 ?? ""))).filter(Boolean);
  const field3 = { label, required: validations?.required ?? false, prompts };
  if (type2 === "dropdown") field3.dropdown = { options: options.map((each) => each.label), multiple };
  if (type2 === "checkboxes") field3.boxes = options.filter((each) => each.required).map((each) => each.label);
  return [field3];
}
function parseForm(text4) {
  const yaml = readYaml(text4);
  if ("mistakes" in yaml) return { problem: `line ${yaml.mistakes[0]?.line}: ${yaml.mistakes[0]?.message}` };
  const form = formSchema.safeParse(yaml.value);
  if (form.success) return { fields: form.data.body.flatMap(toField), ...presetsOf(yaml.value) };
  const { line } = yaml.mistakeAt(form.error.issues[0]?.path ?? [], "");
  return { problem: `line ${line}: A form needs a "body" list, each item with a "type" and "attributes".` };
}
function parseMarkdown(text4) {
  const source = text4.replace(/\r\n?/g, "\n").trimStart();
  const [front = "", header2 = ""] = /^--- *\n(.*?\n)?--- *(?:\n|$)/s.exec(source) ?? [];
  const lines = readLines(source.slice(front.length));
  const all = lines.flatMap(({ heading }, at2) => heading ? [{ ...heading, at: at2 }] : []);
  const real = all.filter(({ level }) => level < BOLD_LEVEL);
  const headings = real.length > 0 ? real : all;
  const fields2 = headings.map(({ title: title2, level, at: at2 }, index) => {
    const next = headings[index + 1];
    const prompt = answerIn(lines.slice(at2 + 1, next?.at));
    const required = (next?.level ?? 0) <= level && !OPTIONAL.test(title2);
    return { label: title2, required, prompts: prompt ? [prompt] : [] };
  });
  const yaml = readYaml(header2);
  return { fields: fields2, ...presetsOf("value" in yaml ? yaml.value : null) };
}
function parseTemplate(name, text4) {
  if (text4.length > MAX_CHARACTERS) return { problem: `It has over ${MAX_CHARACTERS} characters. Shorten it.` };
  return /\.md$/i.test(name) ? parseMarkdown(text4) : parseForm(text4);
}
var import_zod, scalar, flag2, labelsSchema, typeSchema, presetsOf, option, element, formSchema, OPTIONAL, isTemplateName;
var init_read_template = __esm({
  "libs/rules/src/file/read-template.ts"() {
    "use strict";
    import_zod = require("zod");
    init_answer();
    init_markdown();
    init_read_yaml();
    scalar = import_zod.z.union([import_zod.z.string(), import_zod.z.number(), import_zod.z.boolean()]).transform((value) => String(value).trim());
    flag2 = import_zod.z.boolean().catch(false);
    labelsSchema = import_zod.z.object({ labels: import_zod.z.union([import_zod.z.array(scalar), scalar.transform((list2) => list2.split(","))]) }).transform(({ labels: labels2 }) => labels2.map((label) => label.trim()).filter(Boolean)).catch([]);
    typeSchema = import_zod.z.object({ type: scalar.optional() }).catch({});
    presetsOf = (header2) => ({ labels: labelsSchema.parse(header2), ...typeSchema.parse(header2) });
    option = import_zod.z.union([
      scalar.transform((label) => ({ label, required: false })),
      import_zod.z.object({ label: scalar, required: flag2 })
    ]);
    element = import_zod.z.object({
      type: import_zod.z.string(),
      attributes: import_zod.z.object({
        label: scalar.nullish(),
        placeholder: scalar.nullish(),
        value: scalar.nullish(),
        multiple: flag2,
        options: import_zod.z.array(option).default([])
      }),
      validations: import_zod.z.object({ required: flag2 }).nullish()
    });
    formSchema = import_zod.z.object({ body: import_zod.z.array(element) });
    OPTIONAL = /\b(?:optional|if (?:any|applicable|relevant|available))\b|省略可|任意|可选|選填|선택/i;
    isTemplateName = (name) => /^[^/\\\p{Cc}]+\.(?:ya?ml|md)$/iu.test(name);
  }
});

// libs/rules/src/file/schema.ts
function someOf(shape) {
  const error = `a mapping with at least one of ${Object.keys(shape).join(", ")}`;
  return import_zod2.z.strictObject(shape, { error }).refine((value) => Object.keys(value).length > 0, { error, when: ({ issues }) => issues.length === 0 }).meta({ minProperties: 1 });
}
function keysAt(path) {
  let schema = fileSchema;
  for (const step of path) {
    if (schema instanceof import_zod2.z.ZodArray) schema = schema.element;
    else if (schema instanceof import_zod2.z.ZodObject) schema = schema.shape[String(step)];
    if (schema instanceof import_zod2.z.ZodOptional || schema instanceof import_zod2.z.ZodNullable) schema = schema.unwrap();
  }
  return schema instanceof import_zod2.z.ZodObject ? Object.keys(schema.shape) : [];
}
var import_zod2, text3, NAMES, names2, choice2, length, pattern, limits2, conditions2, lowerCase, ID, rule2, fileSchema, jsonSchema;
var init_schema = __esm({
  "libs/rules/src/file/schema.ts"() {
    "use strict";
    import_zod2 = require("zod");
    init_matcher();
    text3 = (error) => import_zod2.z.string({ error }).trim().min(1, { error });
    NAMES = 'a name or a list of names, such as [bug, "type:*"], with quotes around any number';
    names2 = import_zod2.z.union([text3(NAMES), import_zod2.z.array(text3(NAMES)).min(1, { error: NAMES })], { error: NAMES });
    choice2 = import_zod2.z.union([import_zod2.z.boolean(), names2], { error: `true, false, ${NAMES}` });
    length = import_zod2.z.int({ error: "a whole number" }).min(0, { error: "0 or more" });
    pattern = import_zod2.z.string({ error: "a regular expression in quotes" }).superRefine((source, context2) => {
      try {
        toRegExp(source);
      } catch (error) {
        const cause = error.message.split(": ").at(-1);
        context2.addIssue(`a valid regular expression (${cause}); put \\ before a special character that is meant as text`);
      }
    });
    limits2 = someOf({
      pattern: pattern.optional().describe("A JavaScript regular expression. Start it with (?i) for any letter case."),
      minLength: length.optional().describe("The fewest characters."),
      maxLength: length.optional().describe("The most characters.")
    }).refine(({ minLength = 0, maxLength = Infinity }) => minLength <= maxLength, {
      error: "given a minLength no greater than its maxLength",
      when: ({ issues }) => issues.length === 0
    });
    conditions2 = someOf({
      labels: someOf({
        allOf: names2.optional().describe("Every one of these labels."),
        anyOf: names2.optional().describe("At least one of these labels."),
        oneOf: names2.optional().describe("Exactly one of these labels."),
        noneOf: names2.optional().describe("None of these labels.")
      }).optional().describe("The labels, in any letter case. * stands for any text and ? for one character."),
      title: limits2.optional().describe("The pattern and length of the title."),
      body: limits2.optional().describe("The pattern and length of the body."),
      sections: names2.optional().describe("Headings that the body has, each with something under it."),
      template: text3("a file name, such as bug_report.yml").optional().describe("A form or Markdown template in .github/ISSUE_TEMPLATE whose required fields are filled in."),
      parent: import_zod2.z.boolean({ error: "true or false" }).optional().describe('Whether it is a sub-issue, or has "Parent: #N" in its body.'),
      assignee: choice2.optional().describe("true for anyone, false for nobody, or logins of which one is assigned."),
      milestone: choice2.optional().describe("true for any milestone, false for none, or the ones allowed."),
      type: choice2.optional().describe("true for any issue type, false for none, or the ones allowed.")
    });
    lowerCase = (value) => typeof value === "string" ? value.toLowerCase() : value;
    ID = "a short name with no spaces, such as kind-label";
    rule2 = import_zod2.z.strictObject(
      {
        id: import_zod2.z.string({ error: ID }).regex(/^\S{1,100}$/, { error: ID }).describe("The name that findings show. Unique in the file."),
        severity: import_zod2.z.preprocess(lowerCase, import_zod2.z.enum(["error", "warning"], { error: "error or warning" })).default("error").describe("An error asks before the command runs and fails lint. A warning only informs."),
        message: text3("text").optional().describe("Your own words, shown with each finding."),
        when: conditions2.optional().describe("The rule applies only if all of these hold."),
        unless: conditions2.optional().describe("The rule is skipped if all of these hold."),
        require: conditions2.describe("What must hold.")
      },
      { error: "a mapping with an id and a require" }
    );
    fileSchema = import_zod2.z.strictObject(
      {
        version: import_zod2.z.literal(1, { error: "the number 1, the only version that this issueops reads" }).default(1).describe("The format."),
        rules: import_zod2.z.array(rule2, { error: 'a list, with "- id: \u2026" starting each rule' }).nullable().describe("The rules.")
      },
      { error: 'a mapping with "version: 1" and "rules:"' }
    ).meta({ title: "issueops issue rules" });
    jsonSchema = () => import_zod2.z.toJSONSchema(fileSchema, { io: "input", target: "draft-7" });
  }
});

// libs/rules/src/file/compile.ts
function explain(issue, { mistakeAt }) {
  const { path, message } = issue;
  if (issue.code === "unrecognized_keys") {
    const keys = keysAt(path);
    return issue.keys.slice(0, MAX_MISTAKES).map((key2) => {
      const meant = nearest(key2, keys);
      const mend = meant ? `Did you mean "${meant}"?` : `The keys here are ${keys.join(", ")}.`;
      return mistakeAt([...path, key2], `Unknown key ${quote(key2)}. ${mend}`);
    });
  }
  const key = path.findLast((step) => typeof step === "string");
  const subject = key === void 0 ? "The file" : typeof path.at(-1) === "number" ? `Each of "${key}"` : `"${key}"`;
  return [mistakeAt(path, `${subject} ${issue.input === void 0 ? "is missing. It " : ""}must be ${message}.`)];
}
function loadTemplate(name, read2) {
  if (!isTemplateName(name)) return `${quote(name)} must be only the name of a .yml, .yaml or .md file in ${FOLDER}.`;
  const text4 = read2(name);
  if (text4 === null) return `There is no template ${quote(name)} in ${FOLDER}. Add it, or correct the name.`;
  const parsed2 = parseTemplate(name, text4);
  return "problem" in parsed2 ? `Mend ${FOLDER}/${name}: ${parsed2.problem}` : { name, fields: parsed2.fields };
}
function refuse(mistakes) {
  return { mistakes: mistakes.sort((a, b) => a.line - b.line || a.column - b.column).slice(0, MAX_MISTAKES) };
}
function compile(text4, read2) {
  const yaml = readYaml(text4);
  if ("mistakes" in yaml) return refuse(yaml.mistakes);
  const file = fileSchema.safeParse(yaml.value ?? { rules: [] }, { reportInput: true });
  const issues = file.error?.issues.slice(0, MAX_MISTAKES) ?? [];
  const mistakes = [...yaml.repeats, ...issues.flatMap((issue) => explain(issue, yaml))];
  const ids = /* @__PURE__ */ new Set();
  const templates = /* @__PURE__ */ new Map();
  for (const [index, rule3] of outlines.parse(yaml.value).rules.entries()) {
    const report = (path, message) => mistakes.push(yaml.mistakeAt(["rules", index, ...path], message));
    if (rule3.id && ids.has(rule3.id)) report(["id"], `Another rule has the id ${quote(rule3.id)}. Rename one of them.`);
    if (rule3.id) ids.add(rule3.id);
    for (const key of CLAUSES) {
      const name = rule3[key]?.template;
      if (name === void 0) continue;
      const template2 = templates.get(name) ?? loadTemplate(name, read2);
      templates.set(name, template2);
      if (typeof template2 === "string") report([key, "template"], template2);
    }
  }
  if (!file.success || mistakes.length > 0) return refuse(mistakes);
  const resolve2 = ({ template: name, ...others }) => {
    const template2 = name && templates.get(name);
    return typeof template2 === "object" ? { ...others, template: template2 } : others;
  };
  const rules = (file.data.rules ?? []).map(({ when, unless, require: required, ...rule3 }) => ({
    ...rule3,
    ...when && { when: resolve2(when) },
    ...unless && { unless: resolve2(unless) },
    require: resolve2(required)
  }));
  return { rules: { version: 1, rules } };
}
var import_zod3, FOLDER, CLAUSES, MAX_MISTAKES, clause, outline, outlines;
var init_compile = __esm({
  "libs/rules/src/file/compile.ts"() {
    "use strict";
    import_zod3 = require("zod");
    init_quote();
    init_nearest();
    init_read_template();
    init_read_yaml();
    init_schema();
    FOLDER = ".github/ISSUE_TEMPLATE";
    CLAUSES = ["when", "unless", "require"];
    MAX_MISTAKES = 100;
    clause = import_zod3.z.object({ template: import_zod3.z.string().trim().min(1) }).optional().catch(void 0);
    outline = import_zod3.z.object({ id: import_zod3.z.string().optional().catch(void 0), when: clause, unless: clause, require: clause });
    outlines = import_zod3.z.object({ rules: import_zod3.z.array(outline.catch({})) }).catch({ rules: [] });
  }
});

// libs/rules/src/file/draft.ts
function readForms(templates) {
  return templates.flatMap(({ name, text: text4 }) => {
    if (!isTemplateName(name) || name !== name.trim() || /^config\.ya?ml$/i.test(name)) return [];
    const parsed2 = parseTemplate(name, text4);
    if ("problem" in parsed2) return [];
    const demanding = parsed2.fields.some(({ required, boxes }) => required || boxes?.length);
    return [{ name, labels: parsed2.labels, type: parsed2.type, demanding }];
  });
}
function formRule(form, forms) {
  const { name, labels: labels2, type: type2, demanding } = form;
  const others = forms.filter((other) => other !== form);
  const byLabels = labels2.length > 0 && !others.some((other) => labels2.every((label) => matching([label], other.labels).length > 0));
  const byType = type2 && !others.some((other) => other.type?.toLowerCase() === type2.toLowerCase());
  if (!demanding || !(byLabels || byType)) return [];
  const stem = (name.replace(/\.\w+$/, "").toLowerCase().match(/[a-z0-9]+/g) ?? ["issue"]).join("-").slice(0, 60);
  const clauses = { when: byLabels ? { labels: { allOf: labels2 } } : { type: [type2] }, require: { template: name } };
  const comment = `An issue with this template's ${byLabels ? "labels" : "type"} fills in its required fields.`;
  return [{ id: `${stem}-form`, comment, clauses }];
}
function kindRule(labels2, forms) {
  const groups = KIND_GROUPS.filter((glob) => matching([glob], labels2).length > 0);
  const anyOf = [...matching(KINDS2, labels2), ...groups];
  if (anyOf.length < 2 && groups.length === 0) return [];
  for (const form of forms) if (matching(anyOf, form.labels).length === 0) anyOf.push(...form.labels.slice(0, 1));
  return [
    { id: "kind-label", comment: "Every issue says what kind it is.", clauses: { require: { labels: { anyOf } } } }
  ];
}
function draft({ templates, labels: labels2 }) {
  const forms = readForms(templates);
  const starters = [
    ...kindRule(labels2, forms),
    ...forms.flatMap((form) => formRule(form, forms)),
    { id: "short-title", comment: "A title fits in a list.", clauses: { require: { title: { maxLength: 120 } } } }
  ];
  const document = new import_yaml2.Document();
  const rules = starters.map(({ id, comment, clauses }, index) => {
    const first = starters.findIndex((other) => other.id === id) === index;
    const node = document.createNode({ id: first ? id : `${id}-${index}`, severity: "warning", ...clauses });
    return Object.assign(node, { commentBefore: ` ${comment}`, spaceBefore: index > 0 });
  });
  document.contents = document.createNode({ version: 1, rules });
  document.commentBefore = HEADER;
  (0, import_yaml2.visit)(document, {
    Seq(_, list2) {
      list2.flow = list2.items.every(import_yaml2.isScalar);
    }
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}
var import_yaml2, HEADER, KINDS2, KIND_GROUPS;
var init_draft = __esm({
  "libs/rules/src/file/draft.ts"() {
    "use strict";
    import_yaml2 = require("yaml");
    init_glob();
    init_read_template();
    HEADER = [
      " yaml-language-server: $schema=./issue-rules.schema.json",
      "",
      " This repository's conventions for issues. Try them with `issueops lint --all`.",
      " Each rule starts as a warning. Remove its `severity` line to make it an error."
    ].join("\n");
    KINDS2 = ["bug", "enhancement", "feature", "documentation", "docs", "question", "task", "chore", "epic"];
    KIND_GROUPS = ["type:*", "type/*", "kind:*", "kind/*"];
  }
});

// libs/rules/src/file/index.ts
var file_exports = {};
__export(file_exports, {
  compile: () => compile,
  draft: () => draft,
  jsonSchema: () => jsonSchema
});
var init_file = __esm({
  "libs/rules/src/file/index.ts"() {
    "use strict";
    init_compile();
    init_draft();
    init_schema();
  }
});

// apps/plugin/src/bundles/guard.ts
var guard_exports = {};
__export(guard_exports, {
  checkCommand: () => checkCommand
});
module.exports = __toCommonJS(guard_exports);

// libs/recall/src/quote.ts
function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

// libs/workflows/src/place/checkout.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// libs/workflows/src/place/git.ts
function git(cwd, env, args, input) {
  const { spawnSync: spawnSync2 } = process.getBuiltinModule("node:child_process");
  const { status, stdout } = spawnSync2("git", ["--no-optional-locks", ...args], {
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
var readLine = (path) => (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.readFileSync)(path, "utf8").trim() : null;
function realPath(path) {
  if ((0, import_node_fs.existsSync)(path)) return import_node_fs.realpathSync.native(path);
  return (0, import_node_path.dirname)(path) === path ? path : (0, import_node_path.join)(realPath((0, import_node_path.dirname)(path)), (0, import_node_path.basename)(path));
}
function gitDirOf(root) {
  const path = (0, import_node_path.join)(root, ".git");
  if ((0, import_node_fs.existsSync)((0, import_node_path.join)(path, "HEAD"))) return path;
  if (!(0, import_node_fs.existsSync)(path) || !(0, import_node_fs.statSync)(path).isFile()) return null;
  const gitDir = (0, import_node_path.resolve)(root, readLine(path)?.replace(/^gitdir:\s*/, "") ?? "");
  return (0, import_node_fs.existsSync)((0, import_node_path.join)(gitDir, "HEAD")) ? gitDir : null;
}
function branchOf(root, gitDir, env) {
  let head = readLine((0, import_node_path.join)(gitDir, "HEAD"));
  if (head === "ref: refs/heads/.invalid") head = git(root, env, ["symbolic-ref", "-q", "HEAD"])?.trim() ?? null;
  if (!head?.includes("refs/heads/")) {
    head = readLine((0, import_node_path.join)(gitDir, "rebase-merge", "head-name")) ?? readLine((0, import_node_path.join)(gitDir, "rebase-apply", "head-name"));
  }
  return /refs\/heads\/(.+)/.exec(head ?? "")?.[1] ?? null;
}
function findCheckout(cwd, env) {
  for (let root = realPath((0, import_node_path.resolve)(cwd)); ; root = (0, import_node_path.dirname)(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir) {
      const shared = readLine((0, import_node_path.join)(gitDir, "commondir"));
      const commonDir = realPath((0, import_node_path.resolve)(gitDir, shared ?? "."));
      const mainRoot = shared === null ? root : (0, import_node_path.basename)(commonDir) === ".git" ? (0, import_node_path.dirname)(commonDir) : commonDir;
      return { root, mainRoot, commonDir, branch: branchOf(root, gitDir, env) };
    }
    if ((0, import_node_path.dirname)(root) === root) return null;
  }
}

// libs/github/src/repository.ts
var HOST = /^[a-z0-9][\w.-]*(:\d+)?$/i;
var OWNER = /^\w[\w.-]*$/;
var NAME2 = /^(?!\.\.?$)[\w.-]+$/;
var SCHEME = /^[a-z][a-z+]*:\/\//i;
var SCP = /^(?:[^@/:]+@)?([^@/:]{2,}):(?!\d+\/[^/]+\/[^/])(.+)$/;
function parseRepository(text4, defaultHost) {
  const trimmed = text4.trim();
  const address = parseAddress(trimmed);
  if (address) return address.repository;
  const parts = trimmed.replace(/\/$/, "").split("/");
  if (parts.length === 2) return validRepository([defaultHost, ...parts]);
  return parts.length === 3 ? validRepository(parts) : null;
}
function parseAddress(text4) {
  const href = SCHEME.test(text4) ? text4 : SCP.test(text4) ? text4.replace(SCP, "ssh://$1/$2") : "";
  if (!URL.canParse(href)) return null;
  const url = new URL(href);
  if (!/^(git\+)?(https?|ssh|git):$/.test(url.protocol)) return null;
  const host = url.protocol.includes("http") ? url.host : url.hostname;
  const repository = validRepository([host, ...url.pathname.split("/").filter(Boolean)]);
  return repository && { repository, ssh: url.protocol.includes("ssh") };
}
function validRepository([host = "", owner = "", last = ""]) {
  const name = last.replace(/\.git$/i, "");
  return HOST.test(host) && OWNER.test(owner) && NAME2.test(name) ? { host: normalHost(host), owner, name } : null;
}
function normalHost(host) {
  const lower = host.toLowerCase();
  return lower.endsWith(".github.com") ? "github.com" : lower;
}
function repositoryName({ host, owner, name }) {
  return host === "github.com" ? `${owner}/${name}` : `${host}/${owner}/${name}`;
}
function sameRepository(a, b) {
  return repositoryName(a).toLowerCase() === repositoryName(b).toLowerCase();
}

// libs/github/src/error.ts
var GitHubError = class extends Error {
  name = "GitHubError";
  reason;
  /** When a rate limit lifts, as an ISO time. */
  retryAt;
  /** The web address of a transferred issue, where the token can see it. */
  movedTo;
  constructor(reason, message, extra = {}) {
    super(message);
    this.reason = reason;
    this.retryAt = extra.retryAt;
    this.movedTo = extra.movedTo;
  }
};

// libs/github/src/environment.ts
function firstVariable(env, ...names3) {
  return names3.map((name) => env[name]?.trim()).find(Boolean) ?? null;
}

// libs/github/src/hosts.ts
function isCloudHost(host) {
  return host === "github.com" || host.endsWith(".ghe.com");
}
function hostIn(env, variable) {
  const value = firstVariable(env, variable);
  return value && normalHost(value.replace(/^https?:\/\//i, "").split("/")[0] ?? "");
}
function apiUrl(host, env) {
  const override = firstVariable(env, "GITHUB_API_URL")?.replace(/\/$/, "");
  const runner = hostIn(env, "GITHUB_SERVER_URL");
  const onlyForRunner = runner !== null && override === standardApiUrl(runner);
  return override && !onlyForRunner ? override : standardApiUrl(host);
}
function graphqlUrl(host, env) {
  const beside = (api) => `${api.replace(/\/v3$/, "")}/graphql`;
  const override = firstVariable(env, "GITHUB_GRAPHQL_URL")?.replace(/\/$/, "");
  const runner = hostIn(env, "GITHUB_SERVER_URL");
  const onlyForRunner = runner !== null && override === beside(standardApiUrl(runner));
  return override && !onlyForRunner ? override : beside(apiUrl(host, env));
}
function standardApiUrl(host) {
  return isCloudHost(host) ? `https://api.${host}` : `https://${host}/api/v3`;
}

// libs/github/src/replies.ts
function unexpectedReply(status) {
  return new GitHubError(
    "server",
    `the reply${status ? ` (status ${status})` : ""} is not what GitHub's API sends. Try again, and check for a proxy or a sign-in page in the way.`
  );
}
function isFields(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}
function fields(value) {
  if (!isFields(value)) throw unexpectedReply();
  return value;
}
function list(value) {
  if (!Array.isArray(value)) throw unexpectedReply();
  return value;
}
function text(value) {
  if (typeof value !== "string") throw unexpectedReply();
  return value;
}
function integer(value) {
  if (typeof value !== "number" || !Number.isSafeInteger(value)) throw unexpectedReply();
  return value;
}
function textAt(value, key) {
  const found = isFields(value) ? value[key] : null;
  return typeof found === "string" ? found : null;
}
function names(values, key) {
  return list(values ?? []).flatMap((value) => typeof value === "string" ? value : textAt(value, key) ?? []);
}
function toAuthor(raw2) {
  return { login: textAt(raw2.user, "login"), association: textAt(raw2, "author_association") };
}
function toIssue(data) {
  const raw2 = fields(data);
  const [, repository, parent2] = /\/repos\/([^/]+\/[^/]+)\/issues\/(\d+)$/.exec(text(raw2.parent_issue_url ?? "")) ?? [];
  return {
    number: integer(raw2.number),
    title: text(raw2.title),
    body: text(raw2.body ?? ""),
    state: text(raw2.state) === "open" ? "open" : "closed",
    locked: raw2.locked === true,
    isPullRequest: isFields(raw2.pull_request),
    labels: names(raw2.labels, "name"),
    assignees: names(raw2.assignees, "login"),
    milestone: textAt(raw2.milestone, "title"),
    type: textAt(raw2.type, "name"),
    parent: repository ? { repository, number: Number(parent2) } : null,
    author: toAuthor(raw2),
    comments: integer(raw2.comments),
    url: text(raw2.html_url),
    createdAt: text(raw2.created_at),
    updatedAt: text(raw2.updated_at)
  };
}
function toComment(data) {
  const raw2 = fields(data);
  return {
    id: integer(raw2.id),
    issue: integer(Number(/\/issues\/(\d+)$/.exec(text(raw2.issue_url))?.[1])),
    body: text(raw2.body ?? ""),
    author: toAuthor(raw2),
    minimized: Boolean(raw2.minimized),
    url: text(raw2.html_url),
    createdAt: text(raw2.created_at),
    updatedAt: text(raw2.updated_at)
  };
}
function toPullRequest(data) {
  const raw2 = fields(data);
  return {
    number: integer(raw2.number),
    title: text(raw2.title),
    body: text(raw2.body ?? ""),
    open: raw2.state === "open",
    closedAt: textAt(raw2, "closed_at")
  };
}
function toPullRequestDetails(data) {
  const raw2 = fields(data);
  const [head, base] = [fields(raw2.head), fields(raw2.base)];
  return {
    ...toPullRequest(raw2),
    head: text(head.ref),
    // A deleted fork leaves a head with no repository.
    fromFork: textAt(head.repo, "full_name") !== textAt(base.repo, "full_name"),
    isPublic: fields(base.repo).private !== true,
    changedFiles: integer(raw2.changed_files)
  };
}
function toChangedFile(data) {
  const raw2 = fields(data);
  return { path: text(raw2.filename), renamedFrom: raw2.status === "renamed" ? textAt(raw2, "previous_filename") : null };
}

// libs/github/src/failures.ts
var tokenVariable = (host) => isCloudHost(host) ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
function signInAdvice(host) {
  return `Run \`gh auth login --hostname ${host}\`, or set ${tokenVariable(host)}.`;
}
function noToken(host) {
  return new GitHubError("no-token", `there is no token for ${host}. ${signInAdvice(host)}`);
}
function refusal({ status, headers, data }, { host, hasToken }) {
  const said = explanation(data);
  const limited = headers["retry-after"] !== void 0 || headers["x-ratelimit-remaining"] === "0";
  if (status === 429 || status === 403 && (limited || /rate limit|abuse detection/i.test(said))) {
    const retryAt = new Date(limitEnd(headers)).toISOString();
    const mend = hasToken ? "" : ` A token raises the limit. ${signInAdvice(host)}`;
    return new GitHubError("rate-limit", `GitHub's rate limit is reached. Try again after ${retryAt}.${mend}`, {
      retryAt
    });
  }
  if (status >= 500) return new GitHubError("server", `${host} failed with status ${status}. Try again later.`);
  if (!isFields(data)) return unexpectedReply(status);
  switch (status) {
    case 401:
      if (!hasToken) return noToken(host);
      return new GitHubError(
        "bad-token",
        `the token is wrong or has expired. If it comes from a variable such as ${tokenVariable(host)}, replace it. Otherwise run \`gh auth login --hostname ${host}\`.`
      );
    case 403:
      if (/\bis locked\b/i.test(said)) {
        return new GitHubError("locked", "the issue is locked. Ask a maintainer to unlock it, or use another issue.");
      }
      if (/commenting is disabled/i.test(said)) {
        return new GitHubError("comment-cap", "the issue is at GitHub's limit of 2,500 comments. Use a new issue.");
      }
      return new GitHubError(
        "forbidden",
        `access was refused (${said}). Use a token that may read and write this repository's issues.`
      );
    case 404:
      return new GitHubError(
        "not-found",
        hasToken ? "it does not exist, or the token cannot see it. Check the name, the number and what the token has access to." : `it does not exist, or it is private and there is no token. ${signInAdvice(host)}`
      );
    case 410:
      return /disabled/i.test(said) ? new GitHubError("gone", "issues are turned off there. Turn them on in the repository's settings.") : new GitHubError("gone", "the issue was deleted. Use another issue.");
    case 400:
    case 413:
    case 422:
      if (/submitted too quickly/i.test(said)) return refusal({ status: 429, headers, data }, { host, hasToken });
      return new GitHubError("invalid", `GitHub rejected the request (${said}). Correct that and try again.`);
    default:
      return new GitHubError("server", `${host} answered ${status} (${said}). Try again later.`);
  }
}
function limitEnd(headers) {
  const now = Date.now();
  const reset = headers["x-ratelimit-remaining"] === "0" ? Number(headers["x-ratelimit-reset"]) * 1e3 : NaN;
  const stated = [now + Number(headers["retry-after"]) * 1e3, reset];
  return stated.find((time) => !Number.isNaN(new Date(time).getTime())) ?? now + 6e4;
}
function explanation(data) {
  if (!isFields(data)) return "";
  const details = Array.isArray(data.errors) ? data.errors : [];
  return [data.message, ...details.map((detail) => isFields(detail) ? detail.message ?? detail.code : detail)].filter((part2) => typeof part2 === "string").join(": ").replace(/[\s\p{Cc}]+/gu, " ").slice(0, 300);
}

// libs/github/src/octokit-fetch.ts
var MAX_REDIRECTS = 3;
function parsed(text4) {
  try {
    return JSON.parse(text4);
  } catch {
    return text4;
  }
}
function octokitFetch(origin, transport, checkRedirect) {
  function onOrigin(url) {
    if (url.origin === origin) return url;
    throw new GitHubError(
      "server",
      `${origin} pointed to ${url.origin}, which is not sent the token. If the API is there, set GITHUB_API_URL to it.`
    );
  }
  return async (address, request) => {
    const redirects = request.method === "GET" ? [301, 302, 307, 308] : [301, 307, 308];
    let url = onOrigin(new URL(address));
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const reply = await transport(url, request);
      const location = reply.headers.get("location");
      if (!location || !redirects.includes(reply.status)) {
        return {
          ...reply,
          url: url.href,
          body: parsed(reply.text),
          text: () => Promise.resolve(reply.text),
          // Octokit asks for bytes only when the reply is not JSON, and such a reply is refused.
          arrayBuffer: () => Promise.resolve(new ArrayBuffer(0))
        };
      }
      const target = onOrigin(new URL(location, url));
      await checkRedirect(url, target);
      url = target;
    }
    throw new GitHubError("server", `${origin} redirects without end. Check the host and GITHUB_API_URL.`);
  };
}

// libs/github/src/transfers.ts
var API_PATH = /^(.*?)\/(repos\/[^/]+\/[^/]+|repositories\/\d+)(\/.*)?$/;
function parsePath(url) {
  const [, prefix = "", repository = "", rest = ""] = API_PATH.exec(url.pathname) ?? [];
  return { prefix, repository, rest, issue: /^\/issues\/(\d+)/.exec(rest)?.[1] };
}
function transferred(movedTo) {
  const where = movedTo ?? "another repository";
  return new GitHubError("moved", `the issue was transferred to ${where}. Use its new repository and number.`, {
    movedTo
  });
}
function transferCheck(readRepository, readUrl) {
  let ownPaths;
  async function isOwn(path) {
    if (!ownPaths) {
      const { id, full_name } = fields(await readRepository());
      ownPaths = [`repositories/${String(id)}`, `repos/${text(full_name).toLowerCase()}`];
    }
    return ownPaths.includes(path.toLowerCase());
  }
  return async (from, to) => {
    const source = parsePath(from);
    if (!source.rest.startsWith("/issues/")) return;
    const target = parsePath(to);
    if (!target.repository) {
      throw new GitHubError("server", "the request was redirected out of the API. Check the host and any proxy.");
    }
    if (source.issue === target.issue && await isOwn(target.repository)) return;
    if (!target.issue) throw transferred();
    const webAddress = await readUrl(`${to.origin}${target.prefix}/${target.repository}/issues/${target.issue}`).then((issue) => text(fields(issue).html_url)).catch(() => void 0);
    throw transferred(webAddress);
  };
}

// libs/github/src/proxy.ts
function proxyFor(url, env) {
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const value = firstVariable(env, variable, variable.toLowerCase());
  if (!value || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)) return null;
  const exceptions = firstVariable(env, "NO_PROXY", "no_proxy")?.toLowerCase().split(/[\s,]/) ?? [];
  if (exceptions.some((exception) => exception && covers(exception, url))) return null;
  const address = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
  throw new GitHubError(
    "offline",
    `${variable} is not the address of an HTTP proxy. Set it like http://proxy.example:8080, or add ${url.hostname} to NO_PROXY.`
  );
}
function covers(exception, url) {
  if (exception === "*" || `[${exception}]` === url.hostname) return true;
  if (exception.includes("/")) return inNetwork(url.hostname, exception);
  const [, name = "", port] = /^(?:\*(?=\.))?(.*?)(?::(\d+))?$/.exec(exception) ?? [];
  if (port && port !== (url.port || (url.protocol === "https:" ? "443" : "80"))) return false;
  return url.hostname === name || url.hostname.endsWith(name.startsWith(".") ? name : `.${name}`);
}
function inNetwork(host, cidr) {
  const [network = "", prefix] = cidr.split("/");
  const block = (address) => Math.floor(address.split(".").reduce((sum, byte) => sum * 256 + Number(byte), 0) / 2 ** (32 - Number(prefix)));
  return block(host) === block(network);
}

// libs/github/src/transport.ts
var MAX_REPLY_BYTES = 64 * 1024 * 1024;
var IDLE_MS = 4e3;
function createTransport({ env, deadline = Infinity, timeoutMs = 15e3 }) {
  let direct;
  async function exchange(url, proxy, request, signal) {
    const http = url.protocol === "https:" ? await Promise.resolve().then(() => __toESM(require("node:https"))) : await Promise.resolve().then(() => __toESM(require("node:http")));
    const agent = proxy ? new (await Promise.resolve().then(() => __toESM(require("https-proxy-agent")))).HttpsProxyAgent(proxy, { signal }) : direct ??= new http.Agent({ keepAlive: true, timeout: IDLE_MS });
    signal.throwIfAborted();
    const length2 = request.body === void 0 ? {} : { "content-length": Buffer.byteLength(request.body) };
    const headers = { ...request.headers, ...length2, "accept-encoding": "gzip" };
    const response = await new Promise((resolve2, reject) => {
      http.request(url, { method: request.method, headers, agent, signal }, resolve2).on("error", reject).on("proxyConnect", ({ statusCode }) => {
        if (statusCode !== 200) reject(new Error(`the proxy answered ${statusCode}`));
      }).end(request.body);
    });
    return readReply(response);
  }
  return async (url, request) => {
    const allowed = Math.min(timeoutMs, deadline - Date.now());
    const late = () => new GitHubError("timeout", `${url.host} did not answer in time. Check the network and try again.`);
    if (allowed <= 0) throw late();
    const proxy = proxyFor(url, env);
    const controller = new AbortController();
    let timer;
    const expiry = new Promise((_, reject) => {
      timer = setTimeout(() => reject(late()), allowed);
    });
    try {
      return await Promise.race([exchange(url, proxy, request, controller.signal), expiry]);
    } catch (error) {
      controller.abort();
      throw error instanceof GitHubError ? error : connectionFailure(error, url, proxy);
    } finally {
      clearTimeout(timer);
    }
  };
}
var oversize = () => new GitHubError("server", "the reply is over 64 MB. Check GITHUB_API_URL.");
async function readReply(response) {
  const chunks = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw oversize();
    chunks.push(chunk);
  }
  let body2 = Buffer.concat(chunks);
  if (size > 0 && response.headers["content-encoding"] === "gzip") {
    body2 = (await Promise.resolve().then(() => __toESM(require("node:zlib")))).gunzipSync(body2, { maxOutputLength: MAX_REPLY_BYTES });
  }
  return {
    status: response.statusCode ?? 0,
    headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    text: body2.toString("utf8")
  };
}
function connectionFailure({ code, message }, url, proxy) {
  if (code === "ERR_BUFFER_TOO_LARGE") return oversize();
  const route = proxy ? `${url.host} through the proxy ${proxy.host}` : url.host;
  const mend = /CERT|SIGNATURE/.test(code ?? "") ? "If your organization signs its own certificates, set NODE_EXTRA_CA_CERTS to its authority's file." : `Check the ${proxy ? "proxy settings" : "network"} and try again.`;
  return new GitHubError("offline", `the connection to ${route} failed (${code ?? message}). ${mend}`);
}

// libs/github/src/api.ts
var USER_AGENT = "issueops";
var ignore = () => void 0;
var isWebAddress = (url) => /^https?:\/\//.test(url) && URL.canParse(url);
async function openApi(options) {
  const { repository, token, env } = options;
  const { host, owner, name } = repository;
  const baseUrl = apiUrl(host, env);
  if (!isWebAddress(baseUrl)) {
    throw new GitHubError("invalid", "GITHUB_API_URL is not a URL. Set it like https://HOST/api/v3, or unset it.");
  }
  if (token && /[^!-~]/.test(token)) {
    throw new GitHubError("bad-token", `The token for ${host} has a stray character in it. ${signInAdvice(host)}`);
  }
  const checkRedirect = transferCheck(
    async () => (await api.expect(api.request("GET /repos/{owner}/{repo}", { owner, repo: name }), 200)).data,
    async (url) => (await api.expect(api.get(url), 200)).data
  );
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const fetchAt = (url) => octokitFetch(new URL(url).origin, createTransport(options), checkRedirect);
  const shared = { baseUrl, request: { log, fetch: fetchAt(baseUrl), parseSuccessResponseBody: false } };
  const request = (await Promise.resolve().then(() => __toESM(require("@octokit/request")))).request.defaults({
    ...shared,
    headers: { "user-agent": USER_AGENT, ...token && { authorization: authorization(token) } }
  });
  let client;
  const api = {
    request,
    rest: () => client ??= Promise.resolve().then(() => __toESM(require("@octokit/rest"))).then(
      ({ Octokit }) => new Octokit({ ...shared, auth: token || void 0, userAgent: USER_AGENT, log }).rest
    ),
    get: (url, etag) => request({ method: "GET", url: withoutPlaceholders(url), headers: ifChanged(etag) }),
    graphql(query, variables) {
      const url = graphqlUrl(host, env);
      if (!isWebAddress(url)) {
        throw new GitHubError(
          "invalid",
          "GITHUB_GRAPHQL_URL is not a URL. Set it like https://HOST/api/graphql, or unset it."
        );
      }
      return request({ method: "POST", url, query, variables, request: { fetch: fetchAt(url) } });
    },
    async expect(sent, ...statuses) {
      const reply = await sent.catch(replyIn);
      if (statuses.includes(reply.status)) return reply;
      throw reply.status < 400 ? unexpectedReply(reply.status) : refusal(reply, { host, hasToken: Boolean(token) });
    },
    requireToken() {
      if (!token) throw noToken(host);
    }
  };
  return api;
}
function authorization(token) {
  return `${token.split(".").length === 3 ? "bearer" : "token"} ${token}`;
}
function ifChanged(etag) {
  return etag ? { "if-none-match": etag } : {};
}
function withoutPlaceholders(url) {
  return url.replace(/\?.*/, (query) => query.replace(/[:{}]/g, encodeURIComponent));
}
function replyIn(error) {
  const { cause, response } = error;
  if (cause instanceof GitHubError) throw cause;
  if (!isFields(response)) throw unexpectedReply();
  return response;
}

// libs/github/src/pages.ts
var PAGE_SIZE = 100;
var MAX_COMMENT_PAGES = 100;
function header(reply, name) {
  return reply.headers[name]?.toString() ?? null;
}
function nextLink(reply) {
  return /<([^<>]+)>;\s*rel="next"/.exec(header(reply, "link") ?? "")?.[1] ?? null;
}
function toPage(reply, items) {
  const remaining = Number.parseInt(header(reply, "x-ratelimit-remaining") ?? "");
  const time = Date.parse(header(reply, "date") ?? "");
  return {
    items,
    next: nextLink(reply),
    remaining: Number.isNaN(remaining) ? null : remaining,
    serverTime: Number.isNaN(time) ? null : new Date(time).toISOString()
  };
}
async function readList(api, firstUrl) {
  const items = [];
  const seen = /* @__PURE__ */ new Set();
  let url = firstUrl;
  while (url && !seen.has(url)) {
    seen.add(url);
    const reply = await api.expect(api.get(url), 200);
    items.push(...list(reply.data));
    url = nextLink(reply);
  }
  return items;
}
async function readCommentPages(api, firstUrl, known) {
  const pages = [];
  const changed2 = /* @__PURE__ */ new Map();
  let url = firstUrl;
  while (url) {
    if (pages.length === MAX_COMMENT_PAGES) {
      throw new GitHubError("server", "the pages of comments never end. Check for a proxy in the way.");
    }
    const { tag, comments } = await readPage(api, url, known);
    pages.push(tag);
    for (const comment of comments) changed2.set(comment.id, comment);
    url = tag.next;
  }
  return { pages, changed: [...changed2.values()] };
}
async function readPage(api, url, known) {
  const before = known.find((page) => page.url === url && page.etag && (page.next || page.ids.length < PAGE_SIZE));
  const reply = await api.expect(api.get(url, before?.etag), ...before ? [200, 304] : [200]);
  if (before && reply.status === 304) return { tag: before, comments: [] };
  const comments = list(reply.data).map(toComment);
  const ids = comments.map(({ id }) => id);
  return { tag: { url, etag: header(reply, "etag"), next: nextLink(reply), ids }, comments };
}

// libs/github/src/projects.ts
var MAX_PAGES = 20;
var columnQuery = (filtered) => `
query Column($repoOwner: String!, $repoName: String!, $owner: String!, $number: Int!, $after: String${filtered ? ", $filter: String" : ""}) {
  repository(owner: $repoOwner, name: $repoName) { id }
  repositoryOwner(login: $owner) {
    ... on ProjectV2Owner {
      projectV2(number: $number) {
        field(name: "Status") { ... on ProjectV2SingleSelectField { options { name } } }
        items(first: ${PAGE_SIZE}, after: $after${filtered ? ", query: $filter" : ""}) {
          pageInfo { hasNextPage endCursor }
          nodes {
            status: fieldValueByName(name: "Status") { ... on ProjectV2ItemFieldSingleSelectValue { name } }
            content { ... on Issue { number title state updatedAt repository { id } } }
          }
        }
      }
    }
  }
}`;
var plain = (name) => typeof name === "string" ? name.trim().toLowerCase() : "";
var at = (value, key) => isFields(value) ? value[key] : void 0;
var errorsIn = (body2) => list(body2.errors ?? []).map(fields);
var filterFor = (status) => `is:issue is:open${/["\\,*]/.test(status) ? "" : ` status:"${status}"`}`;
var isUnknownArgument = ({ extensions, message }) => at(extensions, "code") === "argumentNotAccepted" || String(message).includes("doesn't accept argument 'query'");
function scopeAdvice(host) {
  const hostname = host === "github.com" ? "" : ` -h ${host}`;
  return `\`gh auth refresh -s read:project${hostname}\`, or use a token that may read projects`;
}
function whyNoProject({ data, headers }, host) {
  const body2 = fields(data);
  const errors = errorsIn(body2);
  const has = (...types) => errors.some(({ type: type2 }) => types.includes(String(type2)));
  if (errors.some(({ message }) => /\bSAML\b/.test(String(message)))) {
    return new GitHubError(
      "forbidden",
      "the token does not pass the organization's SAML enforcement. Authorize it for single sign-on."
    );
  }
  if (has("INSUFFICIENT_SCOPES", "FORBIDDEN")) {
    return new GitHubError("forbidden", `the token may not read projects. Run ${scopeAdvice(host)}.`);
  }
  if (has("NOT_FOUND") || !errors.length && isFields(body2.data)) {
    const mend = `Check issueops.projects.number and issueops.projects.owner. If they are right, run ${scopeAdvice(host)}`;
    return new GitHubError("not-found", `it does not exist, or the token cannot see it. ${mend}.`);
  }
  if (!errors.length) return unexpectedReply();
  const status = has("RATE_LIMITED", "RATE_LIMIT") ? 429 : 200;
  return refusal({ status, headers, data }, { host, hasToken: true });
}
function requireColumn(project, status) {
  const names3 = list(at(project.field, "options") ?? []).map((option2) => text(at(option2, "name")));
  if (names3.some((name) => plain(name) === plain(status))) return;
  const choices = names3.map((name) => JSON.stringify(name)).join(", ");
  const mend = choices ? `Set issueops.projects.status to one of ${choices.slice(0, 300)}` : "Give it a Status field";
  throw new GitHubError("not-found", `it has no column ${JSON.stringify(status)}. ${mend}.`);
}
function issueIn(item, status, repositoryId) {
  const issue = at(item, "content");
  if (!isFields(issue) || issue.state !== "OPEN" || at(issue.repository, "id") !== repositoryId) return [];
  if (plain(at(at(item, "status"), "name")) !== plain(status)) return [];
  return [{ number: integer(issue.number), title: text(issue.title), updatedAt: text(issue.updatedAt) }];
}
async function readColumn(api, { host, owner: repoOwner, name: repoName }, { owner, number, status }) {
  api.requireToken();
  let filter = filterFor(status);
  const ask = async (after2) => {
    const variables = { repoOwner, repoName, owner, number, after: after2, filter };
    const reply = await api.expect(api.graphql(columnQuery(Boolean(filter)), variables), 200);
    if (!filter || !errorsIn(fields(reply.data)).some(isUnknownArgument)) return reply;
    filter = void 0;
    return ask(after2);
  };
  const issues = /* @__PURE__ */ new Map();
  let after = null;
  for (let page = 0; page < MAX_PAGES; page++) {
    const reply = await ask(after);
    const body2 = fields(reply.data);
    const project = at(at(body2.data, "repositoryOwner"), "projectV2");
    const repositoryId = at(at(body2.data, "repository"), "id");
    if (!isFields(project) || typeof repositoryId !== "string") throw whyNoProject(reply, host);
    requireColumn(project, status);
    const { nodes, pageInfo } = fields(project.items);
    for (const issue of list(nodes).flatMap((item) => issueIn(item, status, repositoryId))) {
      issues.set(issue.number, issue);
    }
    if (at(pageInfo, "hasNextPage") !== true) {
      return [...issues.values()].sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    }
    after = text(at(pageInfo, "endCursor"));
  }
  throw new GitHubError("invalid", "there are over 2,000 items to read. Archive some, or choose another column.");
}

// libs/github/src/connect.ts
var MAX_BODY_LENGTH = 65536;
async function connect(options) {
  const api = await openApi(options);
  const repo = { owner: options.repository.owner, repo: options.repository.name };
  const name = repositoryName(options.repository);
  const read2 = async (request) => (await api.expect(request, 200)).data;
  const write = async (status, request) => {
    api.requireToken();
    return (await api.expect(request(await api.rest()), status)).data;
  };
  return {
    viewer: () => attempt(`find out whose token is used for ${name}`, async () => {
      if (!options.token) return null;
      const user = await read2(api.request("GET /user")).catch(nullIf("forbidden"));
      return user === null ? null : text(fields(user).login);
    }),
    appLogin: () => attempt(`find out which app's token is used for ${name}`, async () => {
      api.requireToken();
      const reply = await read2(api.graphql("{ viewer { login } }")).catch(nullIf("forbidden", "not-found"));
      const viewer = isFields(reply) && isFields(reply.data) ? reply.data.viewer : null;
      return isFields(viewer) ? `${text(viewer.login).replace(/\[bot\]$/, "")}[bot]` : null;
    }),
    labels: () => attempt(`list the labels of ${name}`, async () => {
      const { url } = api.request.endpoint("GET /repos/{owner}/{repo}/labels", { ...repo, per_page: PAGE_SIZE });
      return (await readList(api, url)).map((label) => text(fields(label).name));
    }),
    fullName: () => attempt(
      `read ${name}`,
      async () => text(fields(await read2(api.request("GET /repos/{owner}/{repo}", repo))).full_name)
    ),
    access: () => attempt(`read ${name}`, async () => {
      const raw2 = fields(await read2(api.request("GET /repos/{owner}/{repo}", repo)));
      return {
        canPush: isFields(raw2.permissions) && raw2.permissions.push === true,
        hasIssues: raw2.has_issues !== false,
        isPrivate: raw2.private === true,
        defaultBranch: text(raw2.default_branch ?? "main")
      };
    }),
    canWrite: (username) => attempt(`check whether ${username} can write to ${name}`, async () => {
      api.requireToken();
      const request = api.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", {
        ...repo,
        username
      });
      const level = await read2(request).catch(nullIf("forbidden", "not-found"));
      return level !== null && ["admin", "write"].includes(text(fields(level).permission));
    }),
    issue: (number, etag) => attempt(`read ${name}#${number}`, async () => {
      const request = api.request("GET /repos/{owner}/{repo}/issues/{issue_number}", {
        ...repo,
        issue_number: number,
        headers: ifChanged(etag)
      });
      const reply = await api.expect(request, ...etag ? [200, 304] : [200]);
      if (reply.status === 304) return null;
      const issue = toIssue(reply.data);
      if (issue.number !== number) throw transferred(issue.url);
      return { issue, etag: header(reply, "etag") };
    }),
    comments: (number, known = []) => attempt(`read the comments of ${name}#${number}`, async () => {
      const { url } = api.request.endpoint("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", {
        ...repo,
        issue_number: number,
        per_page: PAGE_SIZE
      });
      const result = await readCommentPages(api, url, known);
      const stray = result.changed.find(({ issue }) => issue !== number);
      if (stray) throw transferred(stray.url.split("#")[0]);
      return result;
    }),
    issuePage: (query) => attempt(`list the issues of ${name}`, async () => {
      const request = "next" in query ? api.get(query.next) : api.request("GET /repos/{owner}/{repo}/issues", {
        ...repo,
        state: query.state,
        labels: query.labels?.join(",") || void 0,
        since: toTheSecond(query.since),
        sort: query.sort,
        direction: query.direction,
        per_page: query.perPage ?? PAGE_SIZE
      });
      const reply = await api.expect(request, 200);
      const items = list(reply.data).map(toIssue);
      return toPage(
        reply,
        items.filter((issue) => !issue.isPullRequest)
      );
    }),
    commentPage: (query) => attempt(`list the comments of ${name}`, async () => {
      const request = "next" in query ? api.get(query.next) : api.request("GET /repos/{owner}/{repo}/issues/comments", {
        ...repo,
        ...query,
        since: toTheSecond(query.since),
        per_page: PAGE_SIZE
      });
      const reply = await api.expect(request, 200);
      return toPage(reply, list(reply.data).map(toComment));
    }),
    pullRequestFor: (owner, branch) => attempt(`find the pull request for ${branch} in ${name}`, async () => {
      const found = list(
        await read2(
          api.request("GET /repos/{owner}/{repo}/pulls", { ...repo, head: `${owner}:${branch}`, state: "all" })
        )
      ).map(fields);
      const best = found.find(({ state }) => state === "open") ?? found[0];
      return best ? toPullRequest(best) : null;
    }),
    pullRequest: (number) => attempt(
      `read the pull request ${name}#${number}`,
      async () => toPullRequestDetails(
        await read2(api.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...repo, pull_number: number }))
      )
    ),
    pullRequestFiles: (number) => attempt(`list the files of ${name}#${number}`, async () => {
      const { url } = api.request.endpoint("GET /repos/{owner}/{repo}/pulls/{pull_number}/files", {
        ...repo,
        pull_number: number,
        per_page: PAGE_SIZE
      });
      return (await readList(api, url)).map(toChangedFile);
    }),
    fileText: (path, ref) => attempt(`read ${path} in ${name}`, async () => {
      const file = await read2(api.request("GET /repos/{owner}/{repo}/contents/{path}", { ...repo, path, ref })).catch(
        nullIf("not-found")
      );
      if (!isFields(file) || file.type !== "file") return null;
      if (file.encoding !== "base64") throw new GitHubError("invalid", "it is over 1 MB. Make it smaller.");
      const bytes = Buffer.from(text(file.content), "base64");
      const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
      return new TextDecoder(encoding).decode(bytes);
    }),
    column: (query) => attempt(`read project ${query.number} of ${query.owner}`, () => readColumn(api, options.repository, query)),
    comment: (id) => attempt(
      `read comment ${id} in ${name}`,
      async () => toComment(
        await read2(
          api.request("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", { ...repo, comment_id: id })
        )
      )
    ),
    createComment: (number, body2) => attempt(
      `comment on ${name}#${number}`,
      async () => toComment(await write(201, ({ issues }) => issues.createComment({ ...repo, issue_number: number, body: body2 })))
    ),
    updateComment: (id, body2) => attempt(
      `update comment ${id} in ${name}`,
      async () => toComment(await write(200, ({ issues }) => issues.updateComment({ ...repo, comment_id: id, body: body2 })))
    ),
    deleteComment: (id) => attempt(`delete comment ${id} in ${name}`, async () => {
      await write(204, ({ issues }) => issues.deleteComment({ ...repo, comment_id: id }));
    }),
    createIssue: ({ title: title2, body: body2, labels: labels2 }) => attempt(
      `create an issue in ${name}`,
      async () => toIssue(await write(201, ({ issues }) => issues.create({ ...repo, title: title2, body: body2, labels: labels2 })))
    ),
    updateIssue: (number, { body: body2, state }) => attempt(`update ${name}#${number}`, async () => {
      if (body2 && body2.length > MAX_BODY_LENGTH) {
        throw new GitHubError("invalid", "the body is over 65,536 characters. Shorten it.");
      }
      return toIssue(await write(200, ({ issues }) => issues.update({ ...repo, issue_number: number, body: body2, state })));
    })
  };
}
async function attempt(action, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    throw new GitHubError(error.reason, `Could not ${action}: ${error.message}`, error);
  }
}
function nullIf(...reasons) {
  return (error) => {
    if (error instanceof GitHubError && reasons.includes(error.reason)) return null;
    throw error;
  };
}
function toTheSecond(time) {
  return time?.replace(/\.\d+/, "");
}

// libs/github/src/remotes.ts
var import_node_fs4 = require("node:fs");
var import_node_path3 = require("node:path");

// libs/github/src/gh-logins.ts
var import_node_fs3 = require("node:fs");
var import_node_path2 = require("node:path");
function ghLogins(env) {
  const logins = /* @__PURE__ */ new Map();
  let host = null;
  let hostIndent = null;
  for (const line of readHostsFile(env).split("\n")) {
    const [key = "", value = ""] = line.trim().split(/\s+/);
    if (!key.endsWith(":") || key.startsWith("#")) continue;
    const name = unquote(key.slice(0, -1));
    const indent = line.search(/\S/);
    if (indent === 0) {
      host = normalHost(name);
      hostIndent = null;
      logins.set(host, null);
    } else if (host) {
      hostIndent ??= indent;
      if (indent === hostIndent && name === "oauth_token") logins.set(host, unquote(value) || null);
    }
  }
  return logins;
}
function unquote(text4) {
  return text4.replace(/^(["'])(.*)\1$/, "$2");
}
function readHostsFile(env) {
  const folder = configFolder(env);
  try {
    return folder ? (0, import_node_fs3.readFileSync)((0, import_node_path2.join)(folder, "hosts.yml"), "utf8").replace(/^\uFEFF/, "") : "";
  } catch {
    return "";
  }
}
function configFolder(env) {
  if (env.GH_CONFIG_DIR) return env.GH_CONFIG_DIR;
  if (env.XDG_CONFIG_HOME) return (0, import_node_path2.join)(env.XDG_CONFIG_HOME, "gh");
  const appData = process.platform === "win32" && firstVariable(env, "AppData", "APPDATA");
  if (appData) return (0, import_node_path2.join)(appData, "GitHub CLI");
  const home = firstVariable(env, "HOME", "USERPROFILE");
  return home && (0, import_node_path2.join)(home, ".config", "gh");
}

// libs/github/src/program-output.ts
var import_node_child_process = require("node:child_process");
function programOutput(program, args, options) {
  const { status, stdout } = (0, import_node_child_process.spawnSync)(program, args, {
    ...options,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    killSignal: "SIGKILL",
    windowsHide: true
  });
  return status === 0 ? stdout : null;
}

// libs/github/src/remotes.ts
var PREFERRED_REMOTES = ["upstream", "github", "origin"];
var CONFIG_KEYS = "^(remote\\..*\\.(url|gh-resolved)|url\\..*\\.insteadof)$";
function findRemotes({ cwd, env }) {
  const chosenHost = hostIn(env, "GH_HOST");
  const runnerHost = hostIn(env, "GITHUB_SERVER_URL");
  const logins = [...ghLogins(env).keys()];
  const known = [chosenHost, runnerHost, ...logins].filter((host) => host !== null);
  const defaultHost = chosenHost ?? runnerHost ?? (logins.length === 1 ? logins[0] : null) ?? "github.com";
  const remotes = gitHubRemotes(readConfig(cwd, env), (url) => locate(url, known, env));
  const onChosenHost = remotes.filter(({ repository }) => repository.host === chosenHost);
  return {
    base: namedInEnvironment(env, defaultHost) ?? baseOf(onChosenHost.length > 0 ? onChosenHost : remotes),
    all: remotes.map(({ repository }) => repository).filter((repository, index, all) => all.findIndex((other) => sameRepository(other, repository)) === index)
  };
}
function namedInEnvironment(env, defaultHost) {
  const text4 = firstVariable(env, "GH_REPO");
  if (!text4) return null;
  const repository = parseRepository(text4, defaultHost);
  if (repository) return repository;
  throw new GitHubError("invalid", "GH_REPO does not name a repository. Set it to [host/]owner/name, or unset it.");
}
function baseOf(remotes) {
  const remote = remotes.find(({ resolved }) => resolved) ?? remotes[0];
  if (!remote) return null;
  const { host } = remote.repository;
  const named = parseRepository(remote.resolved ?? "", host);
  return named ? { ...named, host } : remote.repository;
}
function readConfig(cwd, env) {
  const output = programOutput("git", ["config", "--null", "--get-regexp", CONFIG_KEYS], { cwd, env, timeout: 5e3 });
  return (output ?? "").split("\0").flatMap((entry) => {
    const [, subject, key, value] = /^\w+\.(.*)\.([\w-]+)\n(.*)/.exec(entry) ?? [];
    return subject && key && value ? [{ subject, key, value }] : [];
  });
}
function gitHubRemotes(config, locateUrl) {
  const entries = (wanted) => config.filter(({ key }) => key === wanted);
  const rank = (name) => [...PREFERRED_REMOTES, name].indexOf(name);
  const rewrites = entries("insteadof").sort((a, b) => b.value.length - a.value.length);
  return entries("url").filter((entry, index, all) => all.findIndex(({ subject }) => subject === entry.subject) === index).sort((a, b) => rank(a.subject) - rank(b.subject) || (a.subject < b.subject ? -1 : 1)).flatMap(({ subject: name, value: url }) => {
    const rewrite = rewrites.find(({ value }) => url.startsWith(value));
    const repository = (rewrite && locateUrl(rewrite.subject + url.slice(rewrite.value.length))) ?? locateUrl(url);
    const resolved = entries("gh-resolved").findLast(({ subject }) => subject === name)?.value;
    return repository ? [{ repository, resolved }] : [];
  });
}
function locate(url, known, env) {
  const address = parseAddress(url);
  if (!address) return null;
  const { repository, ssh } = address;
  const host = gitHubHost(repository.host, known) ?? (ssh ? gitHubHost(sshHost(repository.host, env), known) : null);
  return host ? { ...repository, host } : null;
}
function gitHubHost(host, known) {
  if (isCloudHost(host) || known.includes(host)) return host;
  return known.find((other) => other.split(":")[0] === host.split(":")[0]) ?? null;
}
function sshHost(alias, env) {
  const home = firstVariable(env, "HOME", "USERPROFILE");
  const config = home && (0, import_node_path3.join)(home, ".ssh", "config");
  if (!config || !(0, import_node_fs4.existsSync)(config)) return alias;
  const settings = programOutput("ssh", ["-G", "-F", config, alias], { env, timeout: 1e3 });
  return normalHost(/^hostname (\S+)/m.exec(settings ?? "")?.[1] ?? alias);
}

// libs/github/src/token.ts
var GH_TIMEOUT_MS = 1500;
function findToken(host, env) {
  const name = normalHost(host);
  return firstVariable(env, ...tokenVariables(name, env)) ?? askGh(name, env) ?? ghLogins(env).get(name) ?? null;
}
function tokenVariables(host, env) {
  const cloud = ["GH_TOKEN", "GITHUB_TOKEN"];
  if (isCloudHost(host)) return cloud;
  const runsOnHost = env.GITHUB_ACTIONS === "true" && hostIn(env, "GITHUB_SERVER_URL") === host;
  return ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN", ...runsOnHost ? cloud : []];
}
function askGh(host, env) {
  const token = programOutput("gh", ["auth", "token", "--hostname", host], { env, timeout: GH_TIMEOUT_MS })?.trim();
  return token && !/\s/.test(token) ? token : null;
}

// libs/workflows/src/fetching/connection.ts
init_errors();
function addressOf({ repository }) {
  const address = repository && parseRepository(repository, "github.com");
  if (!address)
    throw new UsageError("This repository has no GitHub remote. Add one, or set issueops.repo to owner/name.");
  return address;
}
function connectionOf(workspace) {
  const open = async () => {
    const { env, deadline, secrets } = workspace;
    const repository = addressOf(workspace);
    const token = findToken(repository.host, env);
    if (token) secrets.push(token);
    return { github: await connect({ repository, token, env, deadline }), hasToken: token !== null };
  };
  return workspace.connection ??= open();
}
async function githubOf(workspace) {
  return (await connectionOf(workspace)).github;
}

// libs/workflows/src/fetching/posts.ts
var STATE_LABEL = "issueops:state";

// libs/workflows/src/place/workspace.ts
init_src2();
var SECRET_VARIABLE = /^(GH|GITHUB|ANTHROPIC|CLAUDE)_\w*(TOKEN|API_KEY)$/;
var secretsOf = (env) => Object.keys(env).flatMap((name) => SECRET_VARIABLE.test(name) && env[name] || []);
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

// libs/workflows/src/rules/rules-file.ts
var import_node_fs5 = require("node:fs");
var import_node_path5 = require("node:path");
init_src();

// libs/rules/src/conditions/assignee.ts
init_glob();
init_quote();
var field = "assignees";
var part = "assignee";
var login = (name) => name.replace(/^@/, "");
var assignee = (wanted, { assignees: { known, complete } }) => {
  if (typeof wanted === "boolean") {
    if (known.length > 0) {
      return wanted ? [] : [{ part, problem: "The issue must have no assignee.", fix: { field, remove: known } }];
    }
    if (!complete) return ["unknown"];
    return wanted ? [{ part, problem: "The issue needs an assignee." }] : [];
  }
  const values = [wanted].flat().map(login);
  if (matching(values, known.map(login)).length > 0) return [];
  if (!complete || known.includes("@me")) return ["unknown"];
  const problem = `The issue must be assigned to ${values.length > 1 ? "one of " : ""}${quoteAll(values)}.`;
  const only = onlyName(values);
  return [{ part, problem, ...only ? { fix: { field, add: [only] } } : { options: { field, values } } }];
};

// libs/rules/src/text-limits.ts
function checkText(field3, limits3, raw2, match) {
  if (raw2 === void 0) return ["unknown"];
  const { pattern: pattern2, minLength = 0, maxLength = Infinity } = limits3;
  const text4 = raw2.replaceAll("\r\n", "\n").trim();
  const length2 = text4.replace(/[\u{10000}-\u{10ffff}]/gu, ".").length;
  const verdict = [];
  if (pattern2 !== void 0) {
    const matches = match(pattern2, text4);
    const problem = `The ${field3} must match /${pattern2.replaceAll("\n", "\\n")}/.`;
    if (!matches) verdict.push(matches === void 0 ? "unknown" : { part: "pattern", problem });
  }
  const has = `The ${field3} has ${length2} character${length2 === 1 ? "" : "s"}`;
  if (length2 < minLength) verdict.push({ part: "minLength", problem: `${has} and needs at least ${minLength}.` });
  if (length2 > maxLength) verdict.push({ part: "maxLength", problem: `${has} and may have at most ${maxLength}.` });
  return verdict;
}

// libs/rules/src/conditions/body.ts
var body = (limits3, issue, match) => checkText("body", limits3, issue.body, match);

// libs/rules/src/conditions/labels.ts
init_glob();
init_quote();
function atLeastOne(part2, globs2, { known, complete }) {
  if (matching(globs2, known).length > 0) return [];
  if (!complete) return ["unknown"];
  const only = onlyName(globs2);
  const wanted = only ? "the label" : globs2.length > 1 ? "one of the labels" : "a label that matches";
  const mend = only ? { fix: { field: "labels", add: [only] } } : { options: { field: "labels", values: globs2 } };
  return [{ part: part2, problem: `The issue needs ${wanted} ${quoteAll(globs2)}.`, ...mend }];
}
function exactlyOne(globs2, names3) {
  const found = matching(globs2, names3.known);
  if (found.length === 0) return atLeastOne("oneOf:none", globs2, names3);
  if (found.length === 1) return names3.complete || onlyName(globs2) ? [] : ["unknown"];
  const problem = `The issue may have only one of the labels ${quoteAll(found)}.`;
  return [{ part: "oneOf:several", problem, options: { field: "labels", values: found } }];
}
function none(globs2, { known, complete }) {
  const breaches = matching(globs2, known).map((label) => ({
    part: `noneOf:${label.toLowerCase()}`,
    problem: `The issue must not have the label ${quoteAll([label])}.`,
    fix: { field: "labels", remove: [label] }
  }));
  return complete ? breaches : [...breaches, "unknown"];
}
var labels = ({ allOf = [], anyOf, oneOf, noneOf }, issue) => [
  ...[allOf].flat().flatMap((glob) => atLeastOne(`allOf:${glob}`, [glob], issue.labels)),
  ...anyOf ? atLeastOne("anyOf", [anyOf].flat(), issue.labels) : [],
  ...oneOf ? exactlyOne([oneOf].flat(), issue.labels) : [],
  ...noneOf ? none([noneOf].flat(), issue.labels) : []
];

// libs/rules/src/choice.ts
init_glob();
init_quote();
function checkChoice(field3, wanted, value) {
  if (value === void 0) return ["unknown"];
  if (typeof wanted === "boolean") {
    const problem2 = wanted ? `The issue needs a ${field3}.` : `The issue must have no ${field3}.`;
    return wanted === Boolean(value) ? [] : [{ part: field3, problem: problem2 }];
  }
  const values = [wanted].flat();
  if (value && matching(values, [value]).length > 0) return [];
  const allowed = `${values.length > 1 ? "one of " : ""}${quoteAll(values)}`;
  const problem = `The ${field3} must be ${allowed}${value ? `, not ${quote(value)}` : ""}.`;
  const set = onlyName(values);
  return [{ part: field3, problem, ...set ? { fix: { field: field3, set } } : { options: { field: field3, values } } }];
}

// libs/rules/src/conditions/milestone.ts
var milestone = (wanted, issue) => checkChoice("milestone", wanted, issue.milestone);

// libs/rules/src/conditions/parent.ts
init_markdown();
var PARENT_LINE = /^[-+*_\s]*parent(?: issue)?[*_]*:[*_\s[<]*(?:(?:[\w.-]+\/[\w.-]+)?#|https?:\/\/\S+\/issues\/)\d/i;
var parent = (wanted, { hasParent, body: body2 }) => {
  const lines = readBody(body2);
  const has = hasParent === true || (lines ?? []).some(({ text: text4, code }) => !code && PARENT_LINE.test(text4));
  if (!has && (hasParent === void 0 || !lines)) return ["unknown"];
  if (has === wanted) return [];
  const problem = wanted ? 'The issue needs a parent: make it a sub-issue (--parent N), or put "Parent: #N" in the body.' : "The issue must have no parent.";
  return [{ part: "parent", problem }];
};

// libs/rules/src/conditions/sections.ts
init_quote();
init_answer();

// libs/rules/src/templates/find-sections.ts
init_markdown();
var FORM_LEVEL = 3;
var keyOf = (title2) => plain2(title2).replace(/^\d+[.)] /, "").replace(new RegExp("[^\\p{L}\\p{N}+]|\\p{Emoji_Component}(?<!\\d)", "gu"), "") || title2;
function findSections(lines, labels2, { form = false } = {}) {
  const keys = labels2.map(keyOf);
  const candidates = lines.flatMap(({ heading }, at2) => heading ? [{ at: at2, level: heading.level, key: keyOf(heading.title) }] : []).filter(({ key }) => keys.includes(key)).sort((a, b) => a.level - b.level);
  const taken = /* @__PURE__ */ new Set();
  const starts = keys.map((key) => {
    const start = candidates.find((candidate) => candidate.key === key && !taken.has(candidate.at));
    if (start) taken.add(start.at);
    return start;
  });
  const submitted = form && starts.every((start) => start?.level === FORM_LEVEL);
  return starts.map((start) => {
    if (!start) return void 0;
    const ends = (at2) => taken.has(at2) || !submitted && (lines[at2]?.heading?.level ?? Infinity) <= start.level;
    let end = start.at + 1;
    while (end < lines.length && !ends(end)) end++;
    return lines.slice(start.at + 1, end);
  });
}

// libs/rules/src/conditions/sections.ts
init_markdown();
var sections = (wanted, { body: body2 }) => {
  const lines = readBody(body2);
  if (!lines) return ["unknown"];
  return [wanted].flat().flatMap((name) => {
    const [section] = findSections(lines, [name]);
    if (!section) return [{ part: name, problem: `The body needs a section headed ${quote(name)}.` }];
    return answerIn(section) ? [] : [{ part: name, problem: `The section ${quote(name)} is empty.` }];
  });
};

// libs/rules/src/templates/check-field.ts
init_quote();
init_answer();
init_markdown();
function tickedIn(answer) {
  return answer.split(/^(?=[-+*] {1,4}\[[ x]\])/im).flatMap((item) => /^[-+*] {1,4}\[x\](.*)/is.exec(item)?.[1] ?? []).map(plain2);
}
function isChosenFrom(value, options, multiple) {
  if (!multiple) return options.includes(value);
  const starts = /* @__PURE__ */ new Set([0]);
  for (const at2 of starts) {
    for (const option2 of options.filter((candidate) => value.startsWith(candidate, at2))) {
      const end = at2 + option2.length;
      if (end === value.length) return true;
      if (value[end] === ",") starts.add(end + (value[end + 1] === " " ? 2 : 1));
    }
  }
  return false;
}
function checkField(template2, field3, section) {
  const { label, required, prompts, dropdown: dropdown2, boxes = [] } = field3;
  const named = `${quote(label)} (${template2})`;
  const answer = answerIn(section ?? []);
  if (boxes.length > 0) {
    const ticked = tickedIn(answer);
    return boxes.filter((box) => !ticked.some((item) => item.startsWith(plain2(box)))).map((box) => ({ part: `${label}:${box}`, problem: `The section ${named} needs a ticked box ${quote(box)}.` }));
  }
  const mend = dropdown2 && { options: { field: "body", values: dropdown2.options } };
  const breach = (problem) => [{ part: label, problem, ...mend }];
  if (!section) return required ? breach(`The body needs a section headed ${named}.`) : [];
  if (dropdown2) {
    const [first = ""] = answer.split("\n", 1);
    const options = dropdown2.options.map(plain2);
    const spellings = [first, first.replace(/^[-+*] (?:\[x\] )?/i, "")].map(plain2);
    if (spellings.some((value) => isChosenFrom(value, options, dropdown2.multiple))) return [];
    if (first && plain2(first) !== "none") return breach(`${quote(first)} is not an option of the section ${named}.`);
    return required ? breach(`The section ${named} is empty.`) : [];
  }
  if (!required) return [];
  if (!answer) return breach(`The section ${named} is empty.`);
  const untouched = prompts.map(plain2).includes(plain2(answer));
  return untouched ? breach(`The section ${named} holds only the template's own text.`) : [];
}

// libs/rules/src/conditions/template.ts
init_markdown();
var template = ({ name, fields: fields2 }, { body: body2 }) => {
  const lines = readBody(body2);
  if (!lines) return ["unknown"];
  const labels2 = fields2.map(({ label }) => label);
  const found = findSections(lines, labels2, { form: /\.ya?ml$/i.test(name) });
  return fields2.flatMap((field3, index) => checkField(name, field3, found[index]));
};

// libs/rules/src/conditions/title.ts
var capitalise = (text4) => text4.trim().replace(new RegExp("^\\p{Ll}(?=[\\p{Ll}\\p{M}'-]*[:,]?(?:\\s|$))", "u"), (letter) => letter.toUpperCase());
var title = (limits3, issue, match) => checkText("title", limits3, issue.title, match).map((breach) => {
  if (breach === "unknown" || breach.part !== "pattern") return breach;
  const set = capitalise(issue.title ?? "");
  return match(limits3.pattern ?? "", set) ? { ...breach, fix: { field: "title", set } } : breach;
});

// libs/rules/src/conditions/type.ts
var type = (wanted, issue) => checkChoice("type", wanted, issue.type);

// libs/rules/src/conditions/index.ts
var CONDITIONS = {
  labels,
  title,
  body,
  sections,
  template,
  parent,
  assignee,
  milestone,
  type
};

// libs/rules/src/check.ts
init_matcher();
init_quote();
function run(name, all, issue, match) {
  const wanted = all[name];
  return wanted === void 0 ? [] : CONDITIONS[name](wanted, issue, match);
}
function checkRule(rule3, issue, match) {
  let warning;
  const judge = (conditions3) => Object.keys(conditions3).flatMap(
    (condition) => run(condition, conditions3, issue, (pattern2, text4) => {
      const matches = match(pattern2, text4);
      if (matches === void 0) {
        const problem = `Time ran out before the pattern ${quote(pattern2)} was checked. Look for nested repeats, such as (a+)+, in the rules file.`;
        warning ??= { rule: rule3.id, severity: "warning", condition, problem };
      }
      return matches;
    }).map((entry) => entry === "unknown" ? entry : { ...entry, condition })
  );
  const failuresOf = (conditions3) => judge(conditions3).filter((entry) => entry !== "unknown");
  const applies = judge(rule3.when ?? {}).length === 0 && (!rule3.unless || failuresOf(rule3.unless).length > 0);
  const failures = applies ? failuresOf(rule3.require) : [];
  return { failures, warning };
}
function toFinding({ id, severity, message }, { condition, problem, fix, options }) {
  return {
    rule: id,
    severity,
    condition,
    problem,
    ...message && { message },
    ...fix && { fix },
    ...options && { options }
  };
}
var identity = ({ condition, part: part2 }) => `${condition}:${part2}`;
function checkIssue({ rules }, issue, match = createMatcher()) {
  return rules.flatMap((rule3) => {
    const { failures, warning } = checkRule(rule3, issue, match);
    return failures.map((failure) => toFinding(rule3, failure)).concat(warning ?? []);
  });
}
function newFindings({ rules }, before, after, match = createMatcher()) {
  return rules.flatMap((rule3) => {
    const { failures, warning } = checkRule(rule3, after, match);
    const old = new Set(failures.length > 0 ? checkRule(rule3, before, match).failures.map(identity) : []);
    const fresh = failures.filter((failure) => !old.has(identity(failure)));
    return fresh.map((failure) => toFinding(rule3, failure)).concat(warning ?? []);
  });
}

// libs/rules/src/is-rule-set.ts
var text2 = (value) => typeof value === "string";
var flag = (value) => typeof value === "boolean";
var count2 = (value) => typeof value === "number";
var listOf = (item, value) => Array.isArray(value) && value.every(item);
var texts = (value) => listOf(text2, value);
var globs = (value) => text2(value) || texts(value);
var choice = (value) => flag(value) || globs(value);
function fits(value, required, optional = {}) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  const guards = new Map(Object.entries({ ...required, ...optional }));
  return Object.keys(required).every((key) => key in value) && Object.entries(value).every(([key, member]) => guards.get(key)?.(member));
}
var limits = (value) => fits(value, {}, { pattern: text2, minLength: count2, maxLength: count2 });
var dropdown = (value) => fits(value, { options: texts, multiple: flag });
var field2 = (value) => fits(value, { label: text2, required: flag, prompts: texts }, { dropdown, boxes: texts });
var CONDITION_GUARDS = {
  labels: (value) => fits(value, {}, { allOf: globs, anyOf: globs, oneOf: globs, noneOf: globs }),
  title: limits,
  body: limits,
  sections: globs,
  template: (value) => fits(value, { name: text2, fields: (fields2) => listOf(field2, fields2) }),
  parent: flag,
  assignee: choice,
  milestone: choice,
  type: choice
};
var conditions = (value) => fits(value, {}, CONDITION_GUARDS);
var rule = (value) => fits(
  value,
  { id: text2, severity: (severity) => severity === "error" || severity === "warning", require: conditions },
  { message: text2, when: conditions, unless: conditions }
);
function isRuleSet(value) {
  return fits(value, { version: (version) => version === 1, rules: (rules) => listOf(rule, rules) });
}

// libs/rules/src/index.ts
init_matcher();

// libs/rules/src/rules-file.ts
async function compileRules(text4, readTemplate) {
  return (await Promise.resolve().then(() => (init_file(), file_exports))).compile(text4, readTemplate);
}

// libs/rules/src/command/apply-call.ts
function blank(isNew) {
  const [text4, unset] = isNew ? ["", null] : [];
  const names3 = () => ({ known: [], complete: isNew });
  return {
    title: text4,
    body: text4,
    labels: names3(),
    assignees: names3(),
    milestone: unset,
    type: unset,
    hasParent: isNew ? false : void 0
  };
}
function changed(names3, change) {
  if (!change) return names3;
  const seen = new Set(change.remove.map((name) => name.toLowerCase()));
  const known = [...change.exact ? names3.known : [], ...change.add].filter(
    (name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase())
  );
  return { known, complete: names3.complete && change.exact };
}
function applyCall(call, before) {
  const issue = call.action === "create" ? blank(true) : before ?? blank(false);
  const parent2 = call.parent?.value;
  return {
    title: call.title ? call.title.value : issue.title,
    body: call.body ? call.body.value : issue.body,
    labels: changed(issue.labels, call.labels),
    assignees: changed(issue.assignees, call.assignees),
    milestone: call.milestone ? call.milestone.value : issue.milestone,
    type: call.type ? call.type.value : issue.type,
    hasParent: !call.parent ? issue.hasParent : parent2 === void 0 ? void 0 : parent2 !== null
  };
}

// libs/rules/src/command/csv.ts
function parseCsv(text4) {
  const members = [];
  const field3 = /(?:"([^"]*(?:""[^"]*)*)"|([^",\n]*))(,|\r?\n|$)/y;
  for (let more = text4 !== ""; more; ) {
    const match = field3.exec(text4);
    if (!match) return null;
    members.push(match[1]?.replaceAll('""', '"') ?? match[2] ?? "");
    more = match[3] === ",";
  }
  return members.filter((member) => member !== "");
}
function formatCsv(members) {
  return members.map((member) => /[",\r\n]/.test(member) ? `"${member.replaceAll('"', '""')}"` : member).join(",");
}

// libs/rules/src/command/limits.ts
var LIMITS = {
  /** Characters in a script or in one value. */
  size: 5e5,
  /** Syntax nodes and programs inside each other. A substitution or a block takes two. */
  nesting: 64,
  /** Substitutions in one script. */
  substitutions: 2e3,
  /** Here-documents in one script. */
  hereDocs: 300,
  /** Backticks and opening braces and brackets in one script. */
  openers: 2e4,
  /** Turns of one loop that are followed one by one. */
  turns: 100,
  /** Commands and words evaluated in all. */
  steps: 2e4,
  /** Characters produced in all. */
  characters: 1e7,
  /** Variables, functions and files remembered. */
  names: 500
};
var LimitReached = class extends Error {
};
function isTooBigToParse(source) {
  if (source.length > LIMITS.size) return true;
  const exceeds = (mark, limit) => source.split(mark, limit + 2).length > limit + 1;
  if (exceeds(/<<+/, LIMITS.hereDocs) || exceeds(/[`{[]/, LIMITS.openers)) return true;
  let depth = 0;
  let total = 0;
  for (const [mark] of source.matchAll(/[$<>]\(|\$\{|[)}]/g)) {
    if (mark.length === 1) depth = Math.max(0, depth - 1);
    else if (++depth > LIMITS.nesting || ++total > LIMITS.substitutions) return true;
  }
  return false;
}

// libs/rules/src/command/shell.ts
var HOLE = "\0";
var isKnown = (text4) => !text4.includes(HOLE);
var UNKNOWN_LIST = [{ text: HOLE, spread: true }];
function spend({ spent, state }, text4 = "") {
  spent.characters += text4.length;
  const names3 = state.variables.size + state.exported.size + state.functions.size + state.files.size;
  if (++spent.steps > LIMITS.steps || spent.characters > LIMITS.characters) throw new LimitReached();
  if (text4.length > LIMITS.size || names3 > LIMITS.names) throw new LimitReached();
  return text4;
}
function fork(state) {
  const { variables, exported, functions, files } = state;
  return {
    ...state,
    variables: new Map(variables),
    exported: new Set(exported),
    functions: new Map(functions),
    files: new Map(files)
  };
}
function join4(shell, others) {
  for (const other of others.filter(({ live }) => live)) {
    const { state } = shell;
    if (!state.live) {
      shell.state = other;
      continue;
    }
    for (const name of /* @__PURE__ */ new Set([...state.variables.keys(), ...other.variables.keys()])) {
      const [ours, theirs] = [state.variables.get(name), other.variables.get(name)];
      const same = ours === theirs || ours?.length === 1 && theirs?.length === 1 && !ours[0]?.spread && ours[0]?.text === theirs[0]?.text;
      if (!same) state.variables.set(name, UNKNOWN_LIST);
    }
    for (const path of /* @__PURE__ */ new Set([...state.files.keys(), ...other.files.keys()])) {
      if (state.files.get(path) !== other.files.get(path)) state.files.set(path, HOLE);
    }
    for (const name of /* @__PURE__ */ new Set([...state.functions.keys(), ...other.functions.keys()])) {
      const [ours, theirs] = [state.functions.get(name), other.functions.get(name)];
      if (theirs && !ours) state.functions.set(name, theirs);
      else if (theirs && ours !== theirs) state.functions.delete(name);
    }
    for (const name of other.exported) state.exported.add(name);
    for (const key of ["cwd", "input", "output"]) if (state[key] !== other[key]) state[key] = HOLE;
    state.diskIsFresh &&= other.diskIsFresh;
  }
}
function landing(shell, kinds, run2) {
  const outer = kinds.map((kind) => shell.jumps[kind].splice(0));
  const status = run2();
  const landed = kinds.flatMap((kind, index) => shell.jumps[kind].splice(0, Infinity, ...outer[index] ?? []));
  join4(shell, landed);
  return landed.length > 0 ? void 0 : status;
}
function subshell(shell, run2) {
  const { variables, exported, functions, cwd, live } = shell.state;
  shell.state = fork(shell.state);
  const status = landing(shell, ["exit", "return", "break", "continue"], run2);
  Object.assign(shell.state, { variables, exported, functions, cwd, live });
  return status;
}
function capture(shell, run2) {
  const before = shell.state.output;
  shell.state.output = "";
  run2();
  const printed = shell.state.output;
  shell.state.output = before;
  return printed;
}
function elsewhere(shell, run2) {
  const { inPlace: inPlace2 } = shell;
  shell.inPlace = false;
  const result = run2();
  shell.inPlace = inPlace2;
  return result;
}
function print(shell, text4) {
  shell.state.output = spend(shell, shell.state.output + text4);
}
function takeInput({ state }) {
  const { input } = state;
  state.input = isKnown(input) ? "" : HOLE;
  return input;
}
function valueOf({ state }, name) {
  if (name === "PWD") return state.cwd;
  const list2 = state.variables.get(name) ?? UNKNOWN_LIST;
  return list2[0]?.text ?? "";
}

// libs/rules/src/command/correct-command.ts
var quote2 = (word) => /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
var includes = (names3, name) => names3.some((other) => other.toLowerCase() === name.toLowerCase());
function planFixes({ action, flags, wildcard }, fixes) {
  const plan = { replaced: /* @__PURE__ */ new Map(), added: [] };
  const named = (wanted) => flags.filter(({ name }) => name === wanted);
  const membersOf = (flag3) => parseCsv(plan.replaced.has(flag3) ? plan.replaced.get(flag3) ?? "" : flag3.value) ?? [];
  for (const [field3, noun] of [
    ["labels", "label"],
    ["assignees", "assignee"]
  ]) {
    const wanted = (key) => [
      ...new Set(fixes.flatMap((fix) => fix.field === field3 && !("set" in fix) ? fix[key] ?? [] : []))
    ];
    const [adding, removing] = [action === "edit" ? `add-${noun}` : noun, `remove-${noun}`];
    for (const [name, opposite, names3] of [
      [adding, removing, wanted("add")],
      [removing, adding, wanted("remove")]
    ]) {
      for (const flag3 of named(opposite)) {
        const members = membersOf(flag3);
        const kept = members.filter((member) => !includes(names3, member));
        if (kept.length < members.length) plan.replaced.set(flag3, formatCsv(kept) || null);
      }
      const present = named(name).flatMap((flag3) => {
        const members = membersOf(flag3);
        if (!members.some((member) => member !== member.trim() && includes(names3, member.trim()))) return members;
        const trimmed = members.map((member) => member.trim());
        plan.replaced.set(flag3, formatCsv(trimmed));
        return trimmed;
      });
      const missing = names3.filter((member) => !includes(present, member));
      if (missing.length > 0 && (action === "edit" || name === adding))
        plan.added.push(`--${name}`, formatCsv(missing));
    }
  }
  for (const [field3, value] of new Map(fixes.flatMap((fix) => "set" in fix ? [[fix.field, fix.set]] : []))) {
    for (const flag4 of named(`remove-${field3}`)) plan.replaced.set(flag4, null);
    const flag3 = named(field3).at(-1);
    if (flag3 && flag3.from > wildcard) plan.replaced.set(flag3, value);
    else plan.added.push(`--${field3}`, value);
  }
  return plan;
}
function inPlace(command, { words, last }, { replaced, added }) {
  const anchor = words[last]?.origin;
  if (!anchor || words[last + 1]?.origin === anchor) return null;
  const edits = [{ pos: anchor.end, end: anchor.end, text: added.map((word) => ` ${quote2(word)}`).join("") }];
  for (const [{ name, from, to }, value] of replaced) {
    const [first, final] = [words[from]?.origin, words[to]?.origin];
    if (!first?.alone || !final?.alone) return null;
    if (value !== null) edits.push({ ...final, text: (from === to ? `--${name}=` : "") + quote2(value) });
    else {
      for (const { pos, end } of /* @__PURE__ */ new Set([first, final])) {
        const spaced = command[pos - 1] === " ";
        edits.push({ pos: spaced ? pos - 1 : pos, end, text: "" });
      }
    }
  }
  return edits.sort((a, b) => b.pos - a.pos).reduce((text4, edit) => text4.slice(0, edit.pos) + edit.text + text4.slice(edit.end), command);
}
function standalone(call, { action, flags, operands: operands2, wildcard, start }, { replaced, added }) {
  const { body: body2, repository, cwd } = call;
  if (wildcard >= 0 || cwd === void 0 || [body2, repository].some((setting2) => setting2 && setting2.value === void 0))
    return null;
  const kept = flags.flatMap((flag3) => {
    const value = replaced.has(flag3) ? replaced.get(flag3) : flag3.value;
    if (typeof value !== "string" || /^(?:body|body-file|repo)$/.test(flag3.name)) return [];
    return /^remove-(?:milestone|parent|type)$/.test(flag3.name) ? [`--${flag3.name}`] : [`--${flag3.name}`, value];
  });
  const words = ["gh", "issue", action, ...operands2, ...kept, ...added];
  if (repository?.value) words.push("--repo", repository.value);
  if (body2?.value !== void 0) words.push("--body", body2.value);
  return words.every(isKnown) ? (cwd === start ? "" : `cd ${quote2(cwd)} && `) + words.map(quote2).join(" ") : null;
}
function correctInPlace(command, call, fixes) {
  const site = call.site;
  const plan = planFixes(site, fixes);
  const known = [...plan.added, ...plan.replaced.values()].every((value) => isKnown(value ?? ""));
  return known && site.inPlace ? inPlace(command, site, plan) : null;
}
function correctCommand(command, call, fixes) {
  const site = call.site;
  return correctInPlace(command, call, fixes) ?? standalone(call, site, planFixes(site, fixes));
}

// libs/rules/src/command/evaluate.ts
var import_unbash2 = require("unbash");

// libs/rules/src/command/files.ts
var import_node_path4 = require("node:path");
function temporaryPath(shell) {
  return `/${HOLE}${++shell.spent.temporaryFiles}${HOLE}`;
}
function locate2(shell, path) {
  const whole = path.startsWith("/") ? path : `${shell.state.cwd}/${path}`;
  return isKnown(whole.replace(/^\/\0\d+\0/, "")) ? import_node_path4.posix.normalize(whole).replace(/(?<=.)\/$/, "") : void 0;
}
function readFile(shell, path) {
  if (path === "-" || path === "/dev/stdin" || path === "/dev/fd/0") return takeInput(shell);
  if (path === "/dev/null") return "";
  const place = locate2(shell, path);
  if (place === void 0 || /^\/(?:dev|proc)\//.test(place)) return HOLE;
  const written = shell.state.files.get(place);
  if (written !== void 0) return written;
  if (!shell.state.diskIsFresh || !isKnown(place)) return HOLE;
  const text4 = shell.surroundings.readFile(place);
  return text4 !== null && text4.length > LIMITS.size ? HOLE : text4;
}
function writeFile(shell, path, text4, append = false) {
  if (path.startsWith("/dev/")) return;
  const place = locate2(shell, path);
  if (place === void 0) forgetFiles(shell);
  else shell.state.files.set(place, (append ? readFile(shell, place) ?? "" : "") + text4);
}
function forgetFiles({ state }) {
  state.files.clear();
  state.diskIsFresh = false;
}

// libs/rules/src/command/printing.ts
var ESCAPES = { n: "\n", t: "	", r: "\r", "\\": "\\" };
function unescape(text4) {
  if (text4.includes("\\c")) return HOLE;
  return text4.replace(
    /\\(.)/gs,
    (whole, letter) => ESCAPES[letter] ?? (/[abeEfvxuU0-7"'?\0]/.test(letter) ? HOLE : whole)
  );
}
function echo(words) {
  const first = words.findIndex((word) => !/^-[neE]+$/.test(word));
  const options = (first < 0 ? words : words.slice(0, first)).join("");
  const text4 = first < 0 ? "" : words.slice(first).join(" ");
  return (options.lastIndexOf("e") > options.lastIndexOf("E") ? unescape(text4) : text4) + (options.includes("n") ? "" : "\n");
}
function printf(words) {
  const [format = HOLE, ...values] = words[0] === "--" ? words.slice(1) : words;
  if (!isKnown(format) || words[0]?.match(/^-(?!-$)/) || /%/.test(format.replace(/%[%sbd]/g, ""))) return HOLE;
  let printed = "";
  let used = 0;
  do {
    printed += unescape(format).replace(/%[%sbd]/g, (conversion) => {
      if (conversion === "%%") return "%";
      const value = values[used++] ?? "";
      if (conversion === "%d") return /^(?:0|[1-9]\d{0,15})$/.test(value) ? value : HOLE;
      return conversion === "%b" ? unescape(value) : value;
    });
    if (printed.length > LIMITS.size) return HOLE;
  } while (used > 0 && used < values.length);
  return printed;
}

// libs/rules/src/command/builtins.ts
var operands = (words) => words.filter((word) => !/^-./.test(word));
function say(shell, text4) {
  print(shell, text4);
  return true;
}
function forget(shell, words) {
  for (const name of operands(words)) shell.state.variables.set(name, UNKNOWN_LIST);
  return void 0;
}
function jump(kind) {
  return (shell) => {
    shell.jumps[kind].push(fork(shell.state));
    shell.state.live = false;
    return void 0;
  };
}
function read(shell, words) {
  const { state } = shell;
  const names3 = operands(words).filter((word) => word !== "");
  const options = words.filter((word) => !names3.includes(word)).join(" ");
  const separator = state.variables.has("IFS") ? valueOf(shell, "IFS") : void 0;
  const whole = /^(?:-r -d|-rd|-d) $/.test(options) && words.includes("");
  const end = whole ? -1 : state.input.indexOf("\n");
  const line = end < 0 ? state.input : state.input.slice(0, end);
  const plain3 = (whole || /^(?:-r)?$/.test(options)) && (options.includes("r") || !line.includes("\\"));
  if (!plain3 || !isKnown(state.input) || names3.length === 0 || !/^[^\s\0]?$/.test(separator ?? "")) {
    state.input = HOLE;
    return forget(shell, [...names3, "REPLY"]);
  }
  state.input = end < 0 ? "" : state.input.slice(end + 1);
  let rest = separator === void 0 ? line.trim() : line;
  names3.forEach((name, index) => {
    const found = separator === void 0 ? rest.search(/[ \t\n]/) : separator === "" ? -1 : rest.indexOf(separator);
    const at2 = index < names3.length - 1 || found === rest.length - 1 ? found : -1;
    state.variables.set(name, [{ text: at2 < 0 ? rest : rest.slice(0, at2) }]);
    rest = at2 < 0 ? "" : rest.slice(at2 + 1);
    if (separator === void 0) rest = rest.trimStart();
  });
  return end >= 0;
}
function test(words) {
  const [first, second, third] = words;
  if (!words.every(isKnown)) return void 0;
  if (words.length === 2 && (first === "-n" || first === "-z")) return second === "" === (first === "-z");
  if (words.length === 3 && /^(?:==?|!=)$/.test(second ?? "")) return first === third === (second !== "!=");
  return void 0;
}
var cd = (shell, words) => {
  const [path = valueOf(shell, "HOME")] = operands(words);
  shell.state.cwd = (path === "-" ? void 0 : locate2(shell, path)) ?? HOLE;
  return true;
};
var BUILTINS = {
  ":": () => true,
  true: () => true,
  false: () => false,
  mkdir: () => true,
  test: (_, words) => test(words),
  "[": (_, words) => test(words.slice(0, -1)),
  break: jump("break"),
  continue: jump("continue"),
  return: jump("return"),
  exit: jump("exit"),
  cd,
  pushd: (shell, words) => cd(shell, words.length === 1 ? words : ["-"]) && say(shell, HOLE),
  popd: (shell) => cd(shell, ["-"]) && say(shell, HOLE),
  pwd: (shell) => say(shell, `${shell.state.cwd}
`),
  read,
  mapfile: forget,
  readarray: forget,
  getopts: (shell, words) => forget(shell, [...words, "OPTARG"]),
  let: (shell, words) => forget(shell, words.join(" ").match(/\w+/g) ?? []),
  echo: (shell, words) => say(shell, echo(words)),
  printf(shell, words) {
    if (words[0] !== "-v") return say(shell, printf(words));
    shell.state.variables.set(words[1] ?? "", [{ text: printf(words.slice(2)) }]);
    return true;
  },
  cat(shell, words) {
    if (operands(words).length < words.length) return void say(shell, HOLE);
    const texts2 = (words.length > 0 ? words : ["-"]).map((path) => readFile(shell, path));
    for (const text4 of texts2) print(shell, text4 ?? "");
    return texts2.every((text4) => text4 !== null && isKnown(text4)) || void 0;
  },
  tee(shell, words) {
    const text4 = takeInput(shell);
    for (const path of operands(words))
      writeFile(shell, path, text4, words.includes("-a") || words.includes("--append"));
    return say(shell, text4);
  },
  rm(shell, words) {
    if (words.some((word) => word.startsWith("-") && word !== "-f")) forgetFiles(shell);
    else for (const path of operands(words)) writeFile(shell, path, HOLE);
    return void 0;
  },
  mktemp(shell) {
    const path = temporaryPath(shell);
    writeFile(shell, path, "");
    return say(shell, `${path}
`);
  },
  unset({ state }, words) {
    for (const name of operands(words)) {
      if (words.includes("-f")) state.functions.delete(name);
      else if (name === "IFS") state.variables.delete(name);
      else state.variables.set(name.replace(/\[.*/s, ""), name.includes("[") ? UNKNOWN_LIST : []);
    }
    return true;
  },
  shift({ state }, [count3 = "1"]) {
    const list2 = state.variables.get("@") ?? UNKNOWN_LIST;
    const sure = /^\d+$/.test(count3) && Number(count3) <= list2.length && !list2.some(({ spread }) => spread);
    state.variables.set("@", sure ? list2.slice(Number(count3)) : UNKNOWN_LIST);
    return sure || void 0;
  },
  set({ state }, words) {
    if (words[0] === "--" && words.every(isKnown))
      state.variables.set(
        "@",
        words.slice(1).map((text4) => ({ text: text4 }))
      );
    else if (words.includes("--") || !/^[-+]/.test(words[0] ?? "-")) state.variables.set("@", UNKNOWN_LIST);
    return true;
  }
};

// libs/rules/src/command/flags.ts
var SHORT = {
  t: "title",
  b: "body",
  F: "body-file",
  m: "milestone",
  T: "template",
  l: "label",
  a: "assignee",
  p: "project",
  e: "editor",
  w: "web",
  R: "repo",
  h: "help"
};
var SWITCH = /^(?:editor|web|help|remove-(?:milestone|parent|type))$/;
var SHARED = /^(?:title|body|body-file|milestone|type|parent|attach|repo|help)$/;
var OWN = {
  create: /^(?:template|recover|label|assignee|project|blocked-by|blocking|editor|web)$/,
  edit: /^(?:(?:add|remove)-(?:label|assignee|project|sub-issue|blocked-by|blocking)|remove-(?:milestone|parent|type))$/
};
function parseInvocation(words) {
  const flags = [];
  const positions = [];
  const spreads = [];
  let wildcard = -1;
  let end = words.length;
  for (let at2 = 0; at2 < words.length; at2++) {
    const from = at2;
    const text4 = words[at2]?.text ?? "";
    if (at2 > end || !/^-./s.test(text4)) positions.push(at2);
    else if (text4 === "--") end = at2;
    else {
      const long = text4.startsWith("--");
      const equals = text4.includes("=") ? text4.indexOf("=") : text4.length;
      const spelled = long ? text4.slice(2, equals) : text4.charAt(1);
      const name = long ? spelled : SHORT[spelled] ?? "";
      const rest = text4.slice(long ? equals : 2);
      if (!isKnown(spelled)) wildcard = at2;
      else {
        const value = rest !== "" ? rest.replace(/^=/, "") : SWITCH.test(name) ? "true" : words[++at2]?.text;
        if (value === void 0) return null;
        if (!SWITCH.test(name) || !/^(?:false|f|0)$/i.test(value)) flags.push({ name, value, from, to: at2 });
      }
    }
    if (at2 < end && words[at2]?.spread) spreads.push(at2);
  }
  const textAt2 = (at2) => words[at2]?.text ?? "";
  const [noun, verb] = positions.splice(0, 2).map(textAt2);
  const action = verb === "create" || verb === "new" ? "create" : verb === "edit" ? verb : void 0;
  if (noun !== "issue" || !action) return null;
  if (flags.some(({ name }) => name === "help" || !(SHARED.test(name) || OWN[action].test(name)))) return null;
  const open = positions.filter((at2) => at2 < end && textAt2(at2).startsWith(HOLE));
  const operands2 = positions.filter((at2) => !open.includes(at2)).map(textAt2);
  if (action === "edit" && open.length > 0) operands2.push(HOLE);
  const issue = action === "edit" && positions.length === 1 ? open.pop() : void 0;
  const spelledOut = flags.some(({ name }) => name !== "repo");
  wildcard = Math.max(wildcard, open.at(-1) ?? -1, spreads.findLast((at2) => !spelledOut || at2 !== issue) ?? -1);
  if (action === "create" && operands2.length > 0 && wildcard < 0) return null;
  return { action, flags, operands: operands2, wildcard, last: end - 1 };
}

// libs/rules/src/command/issue-call.ts
var setting = (text4) => ({ value: isKnown(text4) ? text4 : void 0 });
var ISSUE_URL = /^https?:\/\/([^/]+\/[^/]+\/[^/]+)\/(?:issues|pull)\/([\d\0]+)/;
var LIST = /label|assignee|project|sub-issue|block/;
function repositoryName2(text4) {
  const path = text4.replace(/^\w+:\/\//, "").replace(/^git@([^:/]+):?\/?/, "$1/").replace(/(?:\.git)?\/?$/, "");
  return path.replace(/^(?:www\.)?github\.com\/(?=.*\/)/i, "");
}
function namesChange({ flags, wildcard }, noun) {
  const used = flags.filter(({ name }) => name.endsWith(noun));
  if (used.length === 0 && wildcard < 0) return void 0;
  const members = (removing) => used.filter(({ name }) => name.startsWith("remove-") === removing).flatMap(({ value }) => parseCsv(value) ?? []).filter(isKnown);
  return {
    add: members(false),
    remove: members(true),
    exact: wildcard < 0 && used.every(({ value }) => isKnown(value))
  };
}
function isRefused({ action, flags, operands: operands2, wildcard }) {
  const has = (wanted) => flags.some(({ name }) => name === wanted);
  const hasBody = has("body") || has("body-file");
  if (flags.some(({ name, value }) => LIST.test(name) && isKnown(value) && !parseCsv(value))) return true;
  if (action === "create") {
    if (has("web") || has("template") && hasBody) return true;
    return wildcard < 0 && !["editor", "template", "recover"].some(has) && !(has("title") && hasBody);
  }
  if (has("body") && has("body-file") || ["milestone", "type", "parent"].some((name) => has(name) && has(`remove-${name}`)))
    return true;
  if (wildcard >= 0) return false;
  const isIssue2 = (text4) => !isKnown(text4) || /^#?\d+$/.test(text4) || ISSUE_URL.test(text4);
  return operands2.length === 0 || !operands2.every(isIssue2) || flags.every(({ name }) => name === "repo");
}
function readIssueCall(shell, words) {
  const invocation = parseInvocation(words);
  if (!invocation || isRefused(invocation)) return null;
  const { action, flags, operands: operands2, wildcard } = invocation;
  const last = (wanted) => flags.findLast(({ name }) => name === wanted);
  const interactive = ["editor", "template", "recover"].some(last);
  const text4 = (name) => {
    const flag3 = last(name);
    const overridable = wildcard >= (flag3?.from ?? 0) || interactive && name !== "repo" && (!flag3 || last("editor"));
    return overridable ? `${flag3?.value ?? ""}${HOLE}` : flag3?.value;
  };
  const file = last("body-file");
  const content = file?.value ? readFile(shell, file.value) : text4("body");
  if (content === null) return null;
  const outranked = interactive || wildcard >= (file?.from ?? (action === "create" ? 0 : Infinity));
  const body2 = outranked ? `${content ?? ""}${HOLE}` : content;
  const title2 = text4("title");
  spend(shell, body2);
  const site = { ...invocation, words, inPlace: shell.inPlace, start: shell.surroundings.cwd };
  const call = {
    action,
    cwd: setting(shell.state.cwd).value,
    numbers: (action === "edit" ? operands2 : []).map((operand) => {
      const digits = ISSUE_URL.exec(operand)?.[2] ?? operand.replace(/^#/, "");
      return /^\d+$/.test(digits) ? Number(digits) : void 0;
    }),
    fragments: [title2, body2].flatMap(
      (value) => value === void 0 || isKnown(value) ? [] : value.split(HOLE).filter(Boolean)
    ),
    site
  };
  const { exported, variables } = shell.state;
  const inherited = exported.has("GH_REPO") && variables.has("GH_REPO") ? valueOf(shell, "GH_REPO") : "";
  const repository = operands2.map((operand) => ISSUE_URL.exec(operand)?.[1]).find(Boolean) ?? (text4("repo") || inherited);
  if (repository) call.repository = setting(repositoryName2(repository));
  if (title2 !== void 0) call.title = setting(title2);
  if (body2 !== void 0) call.body = setting(body2);
  for (const [field3, noun] of [
    ["labels", "label"],
    ["assignees", "assignee"]
  ]) {
    const change = namesChange(invocation, noun);
    if (interactive) call[field3] = { add: change?.add ?? [], remove: [], exact: false };
    else if (change) call[field3] = change;
  }
  for (const field3 of ["milestone", "type", "parent"]) {
    const value = last(`remove-${field3}`) ? "" : text4(field3);
    if (value !== void 0) call[field3] = value === "" ? { value: null } : setting(value);
  }
  return call;
}

// libs/rules/src/command/programs.ts
var WRAPPERS = {
  builtin: /^$/,
  command: /^$/,
  nohup: /^$/,
  setsid: /^$/,
  exec: /^-a$/,
  env: /^(?:-[uC]|--unset|--chdir)$/,
  nice: /^(?:-n|--adjustment)$/,
  stdbuf: /^-[ioe]$/,
  sudo: /^(?:-[ugCDhpRT]|--user|--group|--chdir)$/,
  time: /^-[fo]$/,
  timeout: /^(?:-[sk]|--signal|--kill-after)$/,
  xargs: /^-[InPLdsEa]$/
};
var WRITES_NO_FILE = /^(?:ls|grep|rg|head|tail|wc|cut|tr|jq|date|uname|whoami|hostname|sleep|seq|basename|dirname|which|type|diff|wait|trap|shopt|stat|git (?:status|log|diff|show|rev-parse|branch|remote|add|push|fetch|describe)|gh (?:issue|label|auth|api|search|project))$/;
function unknownProgram(shell, name, subcommand = "") {
  if (!WRITES_NO_FILE.test(name) && !WRITES_NO_FILE.test(`${name} ${subcommand}`)) forgetFiles(shell);
  if (name !== "gh" && name !== "sleep" && shell.state.input !== "") shell.state.input = HOLE;
  print(shell, HOLE);
  return void 0;
}
function unknownCode(shell) {
  for (const name of shell.state.variables.keys()) shell.state.variables.set(name, UNKNOWN_LIST);
  return unknownProgram(shell, HOLE);
}
function xargs(shell, options, command) {
  const input = takeInput(shell);
  const [, placeholder] = /(?:^| )(?:-I ?|--replace=)(\S+)/.exec(options.join(" ")) ?? [];
  const plain3 = !/['"\\\0]/.test(input) && /^(?:-I ?\S+|-n ?1|)$/.test(options.filter((option2) => option2 !== "-r").join(" "));
  const items = input.split(placeholder ? "\n" : /\s+/).map((item) => item.trimStart()).filter(Boolean);
  const sure = plain3 && items.length <= LIMITS.turns;
  const run2 = (words) => elsewhere(shell, () => runProgram(shell, words));
  if (placeholder) {
    for (const item of sure ? items : [HOLE])
      run2(command.map((word) => ({ ...word, text: word.text.replaceAll(placeholder, () => spend(shell, item)) })));
  } else if (!sure) run2([...command, ...UNKNOWN_LIST]);
  else if (options.some((option2) => option2.startsWith("-n"))) for (const text4 of items) run2([...command, { text: text4 }]);
  else run2([...command, ...items.map((text4) => ({ text: text4 }))]);
  return void 0;
}
function unwrap(shell, name, takesValue, words) {
  const texts2 = words.map(({ text: text4 }) => text4);
  let at2 = 0;
  while (texts2[at2]?.startsWith("-")) at2 += takesValue.test(texts2[at2] ?? "") ? 2 : 1;
  const options = texts2.slice(0, at2);
  if (name === "command" && options.some((option2) => /v/i.test(option2))) return unknownProgram(shell, "which");
  if (name === "command" || name === "builtin") return runProgram(shell, words.slice(at2));
  if (name === "xargs") return subshell(shell, () => xargs(shell, options, words.slice(at2)));
  if (name === "timeout") at2++;
  return subshell(shell, () => {
    const { state } = shell;
    options.forEach((option2, index) => {
      if (/^(?:-[CD]|--chdir)/.test(option2)) state.cwd = HOLE;
      if (name === "env" && /^(?:-u|--unset)/.test(option2))
        state.exported.delete(option2.replace(/^-u|^--unset=?/, "") || (options[index + 1] ?? ""));
      if (name === "env" && /^-i?$/.test(option2)) state.exported.clear();
    });
    for (let match; match = /^(\w+)=(.*)$/s.exec(texts2[at2] ?? ""); at2++) {
      state.variables.set(match[1] ?? "", [{ text: match[2] ?? "" }]);
      state.exported.add(match[1] ?? "");
    }
    return runProgram(shell, words.slice(at2));
  });
}
function childShell(shell, words) {
  let at2 = 0;
  while (/^[-+]/.test(words[at2]?.text ?? "")) at2 += /^[-+][a-z]*o$/i.test(words[at2]?.text ?? "") ? 2 : 1;
  const has = (letter) => words.slice(0, at2).some(({ text: text4 }) => /^-\w+$/.test(text4) && text4.includes(letter));
  if (has("n")) return void 0;
  const source = has("c") ? words[at2]?.text : readFile(shell, words[at2]?.text ?? "-");
  if (!source || !isKnown(source)) return unknownProgram(shell, HOLE);
  return subshell(shell, () => {
    const { variables, exported } = shell.state;
    for (const name of variables.keys()) if (!exported.has(name)) variables.delete(name);
    variables.set("@", words.slice(at2 + (has("c") ? 2 : 1)));
    return elsewhere(shell, () => shell.runText(source));
  });
}
function dispatch(shell, name, words) {
  const texts2 = words.map(({ text: text4 }) => text4);
  if (name === "gh" || name === "gh.exe") {
    const call = readIssueCall(shell, words);
    if (call) shell.calls.push(call);
    if (texts2[0] === "api" && texts2.some((text4) => /\/sub_issues$|addSubIssue/.test(text4))) {
      for (const earlier of shell.calls) if (earlier.action === "create") earlier.parent ??= { value: void 0 };
    }
    return unknownProgram(shell, "gh", call ? "issue" : texts2[0]);
  }
  if (name === "git" && texts2.join(" ") === "rev-parse --show-toplevel" && isKnown(shell.state.cwd)) {
    const top = shell.surroundings.topLevel?.(shell.state.cwd);
    print(shell, top ? `${top}
` : HOLE);
    return top ? true : void 0;
  }
  if (/^(?:ba|da|z|k)?sh$/.test(name)) return childShell(shell, words);
  if (name === "eval")
    return texts2.every(isKnown) ? elsewhere(shell, () => shell.runText(texts2.join(" "))) : unknownCode(shell);
  if (name === "source" || name === ".") {
    const source = words.length === 1 ? readFile(shell, texts2[0] ?? HOLE) : null;
    if (source === null || !isKnown(source)) return unknownCode(shell);
    return elsewhere(shell, () => landing(shell, ["return"], () => shell.runText(source)));
  }
  const wrapper = Object.hasOwn(WRAPPERS, name) && WRAPPERS[name];
  if (wrapper) return unwrap(shell, name, wrapper, words);
  return Object.hasOwn(BUILTINS, name) ? BUILTINS[name]?.(shell, texts2) : unknownProgram(shell, name, texts2[0]);
}
function runProgram(shell, [program, ...words]) {
  if (!program) return true;
  if (++shell.spent.depth > LIMITS.nesting) throw new LimitReached();
  const status = dispatch(shell, program.text.slice(program.text.lastIndexOf("/") + 1), words);
  shell.spent.depth--;
  return status;
}

// libs/rules/src/command/words.ts
var import_unbash = require("unbash");
var one = (text4) => [{ text: text4 }];
var joined = (list2) => list2.map(({ text: text4 }) => text4).join(" ");
function outputOf(shell, script) {
  if (!script) return HOLE;
  return capture(shell, () => subshell(shell, () => shell.run(script)));
}
function trimNewlines(text4) {
  let end = text4.length;
  while (text4[end - 1] === "\n") end--;
  return text4.slice(0, end);
}
function skim(shell, node) {
  spend(shell);
  if (node.type === "CommandExpansion" || node.type === "ArithmeticCommandExpansion")
    return void elsewhere(shell, () => outputOf(shell, node.script));
  if (node.type === "ArithmeticUnary" || node.type === "ArithmeticBinary") {
    const target = node.type === "ArithmeticUnary" ? node.operand : node.left;
    const assigns = /^(?:\+\+|--|[-+*/%&|^]?=|<<=|>>=)$/.test(node.operator);
    if (assigns && target.type === "ArithmeticWord")
      shell.state.variables.set(target.value.replace(/\[.*/s, ""), UNKNOWN_LIST);
  }
  (0, import_unbash.forEachChild)(node, (child) => void skim(shell, child));
}
function lookUp(shell, name, index) {
  const { variables } = shell.state;
  if (name === "@" || name === "*") return lookUpAll(shell, "@", name);
  if (index === "@" || index === "*") return lookUpAll(shell, name, index);
  const isParameter = /^[1-9]\d*$/.test(name);
  if (!isParameter && index === void 0) return one(valueOf(shell, name));
  const list2 = variables.get(isParameter ? "@" : name) ?? UNKNOWN_LIST;
  if (list2.some(({ spread }) => spread) || !/^\d+$/.test(index ?? name)) return one(HOLE);
  return one(list2[isParameter ? Number(name) - 1 : Number(index)]?.text ?? "");
}
function lookUpAll(shell, name, form) {
  const list2 = shell.state.variables.get(name) ?? UNKNOWN_LIST;
  if (form === "@") return list2;
  const separator = shell.state.variables.get("IFS")?.[0]?.text.slice(0, 1) ?? " ";
  return one(list2.map(({ text: text4 }) => text4).join(separator));
}
function parameter(shell, part2) {
  const { operation, prefix } = part2;
  const list2 = lookUp(shell, part2.parameter, part2.index && expandText(shell, part2.index));
  if (!operation && !prefix) return list2;
  const value = joined(list2);
  const isList2 = part2.parameter === "@" || part2.index?.text === "@";
  if (!prefix && !isList2 && isKnown(value) && operation?.type === "Default") {
    if (value !== "" && !operation.operator.endsWith("+")) return list2;
    const { operator, operand } = operation;
    if (value === "" && operator === ":+") return one("");
    if (operator === (value === "" ? ":-" : ":+") && !/['"\\~]/.test(operand.text))
      return one(expandText(shell, operand));
  }
  if (operation?.type === "Default" && !isKnown(value)) {
    const untaken = fork(shell.state);
    skim(shell, operation.operand);
    join4(shell, [untaken]);
  }
  if (operation?.type === "Default" && operation.operator.endsWith("="))
    shell.state.variables.set(part2.parameter, UNKNOWN_LIST);
  return isList2 ? UNKNOWN_LIST : one(HOLE);
}
function substitute(shell, part2) {
  switch (part2.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      return one(part2.value);
    case "SimpleExpansion":
      return lookUp(shell, part2.text.slice(1));
    case "ParameterExpansion":
      return parameter(shell, part2);
    case "CommandExpansion": {
      const read2 = () => outputOf(shell, part2.script);
      return one(trimNewlines(part2.text.startsWith("`") ? elsewhere(shell, read2) : read2()));
    }
    case "ProcessSubstitution": {
      const path = temporaryPath(shell);
      writeFile(shell, path, part2.operator === "<" ? outputOf(shell, part2.script) : HOLE);
      return one(path);
    }
    case "DoubleQuoted":
    case "LocaleString":
      return one(concatenate(shell, part2.parts));
    case "Glob":
      return one(part2.text);
    default:
      skim(shell, part2);
      return one(HOLE);
  }
}
function concatenate(shell, parts) {
  return spend(shell, parts.map((part2) => spend(shell, joined(substitute(shell, part2)))).join(""));
}
function partsOf(shell, word) {
  const parts = word.parts ?? [
    { ...word, type: "Literal", text: word.text, value: word.value, pos: word.pos, end: word.end }
  ];
  const [first, ...rest] = parts;
  if (!word.text.startsWith("~") || first?.type !== "Literal") return parts;
  const value = /^~(?:\/|$)/.test(word.text) ? valueOf(shell, "HOME") + first.value.slice(1) : HOLE;
  return [{ ...first, value }, ...rest];
}
function expandText(shell, word) {
  return concatenate(shell, partsOf(shell, word));
}
function expandHereDoc(shell, { body: body2, delimiter, operator }) {
  const literal = (text4, startsLine) => {
    const stripped = operator === "<<-" ? text4.replace(startsLine ? /(^|\n)\t+/g : /(\n)\t+/g, "$1") : text4;
    return delimiter?.quoted ? stripped : stripped.replace(/\\([$`\\])|\\\n/g, "$1");
  };
  if (delimiter?.quoted || !body2.parts) return spend(shell, literal(body2.text, true));
  const pieces = body2.parts.map(
    (part2, index) => part2.type === "Literal" ? literal(part2.text, index === 0) : concatenate(shell, [part2])
  );
  return spend(shell, pieces.join(""));
}
function alternatives(text4) {
  if (/^\{[\w:./@-]+(?:,[\w:./@-]+)+\}$/.test(text4)) return text4.slice(1, -1).split(",");
  const [, from, to] = (/^\{([1-9]\d{0,8})\.\.([1-9]\d{0,8})\}$/.exec(text4) ?? []).map(Number);
  if (!from || !to || to < from || to - from >= LIMITS.turns) return void 0;
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}
function split(shell, parts) {
  const fields2 = [];
  let open;
  const add = ({ text: text4, spread }) => {
    if (!open) fields2.push(open = { text: "" });
    open.text += spend(shell, text4);
    if (spread) open.spread = true;
  };
  const addEach = (list2) => list2.forEach((member, index) => {
    if (index > 0) open = void 0;
    add(member);
  });
  for (const part2 of parts) {
    if (part2.type === "DoubleQuoted") {
      for (const child of part2.parts) addEach(substitute(shell, child));
    } else if (part2.type === "SimpleExpansion" || part2.type === "ParameterExpansion" || part2.type === "CommandExpansion") {
      const text4 = joined(substitute(shell, part2));
      if (/^\/\0\d+\0$/.test(text4)) add({ text: text4 });
      else if (shell.state.variables.has("IFS") || /[\0*?[]/.test(text4)) add({ text: HOLE, spread: true });
      else
        text4.split(/[ \t\n]+/).forEach((piece, index) => {
          if (index > 0) open = void 0;
          if (piece !== "") add({ text: piece });
        });
    } else if (part2.type === "Glob" || part2.type === "ExtendedGlob" || part2.type === "BraceExpansion") {
      add({ text: HOLE, spread: true });
    } else addEach(substitute(shell, part2));
  }
  return fields2;
}
function expandWord(shell, word) {
  const parts = partsOf(shell, word);
  const at2 = parts.findIndex(({ type: type2 }) => type2 === "BraceExpansion");
  const members = alternatives(parts[at2]?.text ?? "");
  const variants = members?.map((value) => parts.with(at2, { type: "Literal", value, text: value, pos: 0, end: 0 }));
  const fields2 = (variants ?? [parts]).flatMap((variant) => split(shell, variant));
  const origin = { pos: word.pos, end: word.end, alone: fields2.length === 1 };
  for (const field3 of fields2) spend(shell, field3.text);
  return shell.inPlace ? fields2.map((field3) => ({ ...field3, origin })) : fields2;
}

// libs/rules/src/command/simple-command.ts
var DECLARATIONS = /* @__PURE__ */ new Set(["export", "local", "declare", "typeset", "readonly"]);
function redirected(shell, redirects, run2) {
  let input;
  let destination;
  let mixed = false;
  for (const redirect of redirects) {
    const { operator, descriptor } = redirect;
    const stream = descriptor ? descriptor.type === "FileDescriptor" ? descriptor.value : -1 : operator.startsWith("<") ? 0 : 1;
    const text4 = redirect.type === "HereDoc" ? expandHereDoc(shell, redirect) : redirect.target ? expandText(shell, redirect.target) : HOLE;
    if (operator.startsWith("<")) {
      if (stream !== 0) continue;
      const content = operator === "<" ? readFile(shell, text4) : operator === "<<<" ? `${text4}
` : redirect.type === "HereDoc" ? text4 : HOLE;
      if (content === null) return false;
      input = content;
    } else if (operator === ">&" && /^[\d-]+$/.test(text4)) {
      if (stream === 1 && text4 !== "1") destination = "/dev/null";
    } else if (text4 !== "/dev/stdout") {
      writeFile(shell, text4, stream === 1 ? "" : HOLE, operator.endsWith(">>"));
      if (stream === 1) destination = text4;
      else mixed ||= text4 === destination;
    }
  }
  const outer = shell.state.input;
  if (input !== void 0) shell.state.input = input;
  let status;
  if (destination === void 0) status = run2();
  else {
    const printed = capture(shell, () => status = run2());
    writeFile(shell, destination, mixed ? HOLE : printed, true);
  }
  if (input !== void 0) shell.state.input = outer;
  return status;
}
function assign(shell, { name, value, append, index }) {
  const list2 = value.type === "ArrayValue" ? value.elements.flatMap((word) => expandWord(shell, word)) : [{ text: expandText(shell, value) }];
  const { variables } = shell.state;
  const old = variables.get(name) ?? UNKNOWN_LIST;
  const keyed = value.type === "ArrayValue" && value.elements.some(({ text: text4 }) => text4.startsWith("["));
  if (index || keyed) variables.set(name, UNKNOWN_LIST);
  else if (!append) variables.set(name, list2);
  else if (value.type === "ArrayValue") variables.set(name, [...old, ...list2]);
  else variables.set(name, [{ ...old[0], text: (old[0]?.text ?? "") + (list2[0]?.text ?? "") }, ...old.slice(1)]);
}
function declare(shell, keyword, { args }) {
  const options = args.map(({ text: text4 }) => text4.startsWith("-") ? text4 : "").join("");
  for (const argument of args.filter(({ text: text4 }) => !text4.startsWith("-"))) {
    const [name = "", ...value] = argument.type === "Assignment" ? [argument.name] : expandText(shell, argument).split("=");
    if (keyword !== "export" && keyword !== "readonly" && !options.includes("g") && !shell.locals.has(name)) {
      shell.locals.set(name, shell.state.variables.get(name));
    }
    if (argument.type === "Assignment") assign(shell, argument);
    else if (value.length > 0) shell.state.variables.set(name, [{ text: value.join("=") }]);
    else if (keyword === "local") shell.state.variables.set(name, []);
    if (/[^-axrg]/.test(options)) shell.state.variables.set(name, UNKNOWN_LIST);
    if (keyword === "export" || options.includes("x")) shell.state.exported.add(name);
  }
  return true;
}
function restore({ state }, saved) {
  for (const [name, value] of saved) {
    if (value) state.variables.set(name, value);
    else state.variables.delete(name);
  }
}
function invoke(shell, words) {
  const body2 = shell.state.functions.get(words[0]?.text ?? "");
  if (!body2) return runProgram(shell, words);
  const outer = shell.locals;
  shell.locals = /* @__PURE__ */ new Map([["@", shell.state.variables.get("@")]]);
  shell.state.variables.set("@", words.slice(1));
  const status = elsewhere(shell, () => landing(shell, ["return"], () => shell.run(body2)));
  restore(shell, shell.locals);
  shell.locals = outer;
  return status;
}
function runSimpleCommand(shell, command) {
  const { name, args, redirects } = command;
  const assignments = command.prefix.filter((node) => node.type === "Assignment");
  if (!name) {
    for (const assignment of assignments) assign(shell, assignment);
    return redirected(shell, redirects, () => {
      if (assignments.length === 0 && redirects[0]?.operator === "<") print(shell, shell.state.input);
      return assignments.some(({ text: text4 }) => /\$\(|`/.test(text4)) ? void 0 : true;
    });
  }
  if (DECLARATIONS.has(name.value)) return declare(shell, name.value, command);
  const words = [name, ...args].flatMap((word) => word.type === "Word" ? expandWord(shell, word) : UNKNOWN_LIST);
  return redirected(shell, redirects, () => {
    const saved = new Map(assignments.map(({ name: name2 }) => [name2, shell.state.variables.get(name2)]));
    const lent = [...saved.keys()].filter((name2) => !shell.state.exported.has(name2));
    for (const assignment of assignments) assign(shell, assignment);
    for (const name2 of lent) shell.state.exported.add(name2);
    const status = invoke(shell, words);
    for (const name2 of lent) shell.state.exported.delete(name2);
    restore(shell, saved);
    return status;
  });
}

// libs/rules/src/command/evaluate.ts
function either(shell, condition, yes, no) {
  if (condition !== void 0) return condition ? yes() : no();
  const before = fork(shell.state);
  yes();
  const after = shell.state;
  shell.state = before;
  no();
  join4(shell, [after]);
  return void 0;
}
function branches(shell, arms, otherwise) {
  const [arm, ...rest] = arms;
  if (!arm) return otherwise ? shell.run(otherwise) : true;
  return either(
    shell,
    shell.run(arm.clause),
    () => shell.run(arm.then),
    () => branches(shell, rest, otherwise)
  );
}
function chain(shell, { commands, operators }) {
  const skipped = [];
  let status;
  const settle = () => {
    if (skipped.length > 0) status = void 0;
    join4(shell, skipped.splice(0));
  };
  commands.forEach((command, index) => {
    const operator = operators[index - 1];
    if (operator !== operators[index - 2]) settle();
    if (operator && status === (operator === "||")) return;
    if (operator && status === void 0) skipped.push(fork(shell.state));
    status = shell.run(command);
  });
  settle();
  return status;
}
function pipeline(shell, { commands, prefixes }) {
  const { input } = shell.state;
  let status;
  commands.forEach((command, index) => {
    const run2 = () => subshell(shell, () => shell.run(command));
    if (index < commands.length - 1) {
      const piped = capture(shell, run2);
      shell.state.input = piped;
    } else status = index === 0 ? shell.run(command) : run2();
  });
  if (commands.length > 1) shell.state.input = input === "" ? "" : HOLE;
  const negated = prefixes.filter(({ type: type2 }) => type2 === "Negation").length % 2 === 1;
  return status === void 0 ? void 0 : status !== negated;
}
function repeat(shell, turn) {
  const found = shell.calls.length;
  const summary = ({ variables, files, cwd, input, diskIsFresh }) => spend(shell, JSON.stringify([[...variables], [...files], cwd, input, diskIsFresh]));
  for (let last = ""; last !== summary(shell.state); ) {
    last = summary(shell.state);
    shell.calls.length = found;
    try {
      either(
        shell,
        void 0,
        () => landing(shell, ["continue"], turn),
        () => true
      );
    } catch (error) {
      shell.calls.length = found;
      throw error;
    }
  }
  return void 0;
}
function forLoop(shell, { name, wordlist, body: body2 }) {
  const members = wordlist?.flatMap((word) => expandWord(shell, word)) ?? shell.state.variables.get("@") ?? UNKNOWN_LIST;
  const turn = (text4) => {
    shell.state.variables.set(name.value, [{ text: text4 }]);
    return shell.run(body2);
  };
  for (const { text: text4, spread } of members.slice(0, LIMITS.turns)) {
    if (spread) repeat(shell, () => turn(HOLE));
    else landing(shell, ["continue"], () => turn(text4));
  }
  return members.length > LIMITS.turns ? repeat(shell, () => turn(HOLE)) : void 0;
}
function whileLoop(shell, { kind, clause: clause2, body: body2 }) {
  const first = clause2.commands[0]?.command;
  const readsLines = kind === "while" && clause2.commands.length === 1 && first?.type === "Command" && first.name?.value === "read";
  for (let turn = 0; readsLines && turn < LIMITS.turns && isKnown(shell.state.input); turn++) {
    const status = shell.run(clause2);
    if (status === false) return true;
    if (status === void 0) break;
    landing(shell, ["continue"], () => shell.run(body2));
  }
  return repeat(shell, () => shell.run(clause2) === (kind === "until") ? true : shell.run(body2));
}
function cases(shell, subject, items) {
  const [item, ...rest] = items;
  if (!item) return true;
  const plain3 = isKnown(subject) && item.pattern.every(({ text: text4 }) => /^[\w:.-]+$/.test(text4));
  const equal = item.pattern.some(({ text: text4 }) => text4 === "*" || plain3 && text4 === subject);
  const matched = () => {
    const status = shell.run(item.body);
    return item.terminator?.includes("&") ? cases(shell, HOLE, rest) : status;
  };
  return either(shell, equal || (plain3 ? false : void 0), matched, () => cases(shell, subject, rest));
}
function dispatch2(shell, node) {
  const loop = (run2) => elsewhere(shell, () => landing(shell, ["break"], run2));
  switch (node.type) {
    case "Script":
    case "CompoundList":
      if ("errors" in node && node.errors?.length) throw new LimitReached();
      return node.commands.reduce((_, command) => shell.run(command), true);
    case "Statement":
      return node.background ? subshell(shell, () => shell.run(node.command)) : dispatch2(shell, node.command);
    case "Command":
      return runSimpleCommand(shell, node);
    case "Redirected":
      return redirected(shell, node.redirects, () => shell.run(node.command));
    case "AndOr":
      return chain(shell, node);
    case "Pipeline":
      return pipeline(shell, node);
    case "If":
      return branches(shell, [node, ...node.elif], node.else);
    case "Case":
      return cases(shell, expandText(shell, node.word), node.items);
    case "For":
      return loop(() => forLoop(shell, node));
    case "While":
      return loop(() => whileLoop(shell, node));
    case "ArithmeticFor":
      for (const part2 of [node.initialize, node.test, node.update]) if (part2) skim(shell, part2);
      return loop(() => repeat(shell, () => shell.run(node.body)));
    case "Select":
      shell.state.variables.set(node.name.value, UNKNOWN_LIST);
      return loop(() => repeat(shell, () => shell.run(node.body)));
    case "Subshell":
    case "Coproc":
      return subshell(shell, () => shell.run(node.body));
    case "BraceGroup":
      return shell.run(node.body);
    case "Function":
      shell.state.functions.set(node.name.value, node.body);
      return true;
    default:
      skim(shell, node);
      return void 0;
  }
}
function evaluate(shell, node) {
  if (!shell.state.live) return void 0;
  spend(shell);
  if (++shell.spent.depth > LIMITS.nesting) throw new LimitReached();
  const status = dispatch2(shell, node);
  shell.spent.depth--;
  return status;
}
function evaluateText(shell, source) {
  if (isTooBigToParse(source)) throw new LimitReached();
  const script = (0, import_unbash2.parse)(spend(shell, source));
  if (!script.errors?.length) return evaluate(shell, script);
  const lineStart = source.lastIndexOf("\n", Math.min(...script.errors.slice(0, 100).map(({ pos }) => pos)) - 1);
  const before = (0, import_unbash2.parse)(source.slice(0, Math.max(0, lineStart)));
  if (!before.errors?.length) evaluate(shell, before);
  forgetFiles(shell);
  return false;
}

// libs/rules/src/command/read-command.ts
function readCommand(command, surroundings) {
  const shell = {
    surroundings,
    state: {
      variables: /* @__PURE__ */ new Map([["HOME", [{ text: surroundings.home ?? HOLE }]]]),
      exported: /* @__PURE__ */ new Set(["HOME"]),
      functions: /* @__PURE__ */ new Map(),
      cwd: surroundings.cwd,
      files: /* @__PURE__ */ new Map(),
      diskIsFresh: true,
      input: HOLE,
      output: "",
      live: true
    },
    calls: [],
    jumps: { break: [], continue: [], return: [], exit: [] },
    inPlace: true,
    locals: /* @__PURE__ */ new Map(),
    spent: { steps: 0, characters: 0, depth: 0, temporaryFiles: 0 },
    run: (node) => evaluate(shell, node),
    runText: (source) => evaluateText(shell, source)
  };
  try {
    shell.runText(command);
  } catch (error) {
    if (!(error instanceof LimitReached) && error.name !== "RangeError") throw error;
  }
  return shell.calls;
}

// libs/workflows/src/rules/rules-file.ts
init_read_text();
var RULES_FILE = ".claude-issueops/issue-rules.yaml";
var TEMPLATES = ".github/ISSUE_TEMPLATE";
var MAX_BYTES = 1024 * 1024;
var isSaved = (value) => typeof value.basis === "string" && isRuleSet(value.rules);
function readSmallFile(path) {
  try {
    const stats = (0, import_node_fs5.statSync)(path);
    return stats.isFile() && stats.size <= MAX_BYTES ? readText(path) : null;
  } catch {
    return null;
  }
}
function readTemplates(root) {
  const folder = (0, import_node_path5.join)(root, TEMPLATES);
  const names3 = (0, import_node_fs5.statSync)(folder, { throwIfNoEntry: false })?.isDirectory() ? (0, import_node_fs5.readdirSync)(folder).sort() : [];
  return names3.flatMap((name) => {
    const text4 = /\.(md|ya?ml)$/i.test(name) ? readSmallFile((0, import_node_path5.join)(folder, name)) : null;
    return text4 === null ? [] : { name, text: text4 };
  });
}
var findRulesFile = (root) => [RULES_FILE, RULES_FILE.replace(/yaml$/, "yml")].find((name) => (0, import_node_fs5.existsSync)((0, import_node_path5.join)(root, name)));
async function loadRules(root, state) {
  const file = findRulesFile(root);
  if (!file) return null;
  const text4 = readSmallFile((0, import_node_path5.join)(root, file));
  if (text4 === null)
    return { errors: [`${file}:1:1: It cannot be read, or is over 1 MB. Make it an ordinary, smaller file.`] };
  const templates = readTemplates(root);
  const cacheFile = `cache/rules-${derivedId(root)}.json`;
  const basis = JSON.stringify([__dirname, text4, templates]);
  const saved = state?.readCache(cacheFile, isSaved);
  if (saved?.basis === basis) return { rules: saved.rules };
  const template2 = (wanted) => templates.find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.text ?? null;
  const compiled = await compileRules(text4, template2);
  if ("mistakes" in compiled)
    return { errors: compiled.mistakes.map(({ line, column, message }) => `${file}:${line}:${column}: ${message}`) };
  state?.writeCache(cacheFile, { basis, rules: compiled.rules });
  return compiled;
}

// libs/workflows/src/rules/mend.ts
var quoted = (values) => values.map((value) => JSON.stringify(value)).join(", ");
function mendOf({ fix, options }) {
  if (fix && "set" in fix) return `Set the ${fix.field} to ${quoted([fix.set])}.`;
  if (fix) {
    const add = fix.add?.length && `Add ${quoted(fix.add)} to the ${fix.field}.`;
    const remove = fix.remove?.length && `Remove ${quoted(fix.remove)} from the ${fix.field}.`;
    return [add, remove].filter(Boolean).join(" ") || null;
  }
  return options?.field === "body" && options.values.length ? `Choose from ${quoted(options.values)}.` : null;
}

// libs/workflows/src/rules/issue-facts.ts
var isStateIssue = (labels2) => labels2.some((name) => name.toLowerCase() === STATE_LABEL);
function factsOf({ title: title2, body: body2, labels: labels2, assignees, milestone: milestone2, type: type2, parent: parent2 }) {
  return {
    title: title2,
    body: body2,
    labels: { known: labels2, complete: true },
    assignees: { known: assignees, complete: true },
    milestone: milestone2,
    type: type2,
    hasParent: parent2 !== null
  };
}

// libs/workflows/src/rules/check-command.ts
var import_node_fs6 = require("node:fs");
init_src();

// libs/workflows/src/rules/correction.ts
var MOST_CALLS = 20;
function fixesFor({ numbers }, judged) {
  const each = judged.map(
    ({ findings }) => findings.flatMap(({ severity, fix }) => severity === "error" && fix || [])
  );
  const fixes = each.find(({ length: length2 }) => length2) ?? [];
  const alike = each.filter((other) => JSON.stringify(other) === JSON.stringify(fixes));
  return !fixes.length || alike.length >= new Set(numbers).size ? fixes : null;
}
function correct(command, calls, judged, read2) {
  if (calls.length > MOST_CALLS) return null;
  let text4 = command;
  for (const [at2, original] of calls.entries()) {
    const fixes = fixesFor(
      original,
      judged.filter((each) => each.at === at2)
    );
    if (!fixes) return null;
    if (!fixes.length) continue;
    const call = text4 === command ? original : read2(text4)[at2];
    const next = call && correctInPlace(text4, call, fixes);
    if (!next) {
      const alone = calls.length === 1 && correctCommand(command, original, fixes);
      return alone ? { command: alone, whole: false } : null;
    }
    text4 = next;
  }
  return text4 !== command && read2(text4).length === calls.length ? { command: text4, whole: true } : null;
}

// libs/workflows/src/rules/judge-calls.ts
var FETCH_DEADLINE_MS = 2e3;
var MOST_FETCHES = 20;
var UNKNOWN = {
  title: void 0,
  body: void 0,
  labels: { known: [], complete: false },
  assignees: { known: [], complete: false },
  milestone: void 0,
  type: void 0,
  hasParent: void 0
};
function homeOf({ checkout, env }) {
  let remotes;
  return () => (remotes ??= findRemotes({ cwd: checkout.root, env: { ...env, GH_REPO: void 0 } })).base;
}
function isAimedHere(project, home, { repository, cwd }) {
  const { env, checkout } = project;
  if (!repository && !env.GH_REPO) return cwd !== void 0 && findCheckout(cwd, env)?.commonDir === checkout.commonDir;
  const named = repository ? repository.value : env.GH_REPO;
  const base = named ? home() : null;
  const target = named && base && parseRepository(named, env.GH_HOST ?? "github.com");
  return Boolean(target && base && sameRepository(target, base));
}
async function fetchIssues(project, home, numbers) {
  const issues = /* @__PURE__ */ new Map();
  const base = numbers.length ? home() : null;
  if (!base) return issues;
  const plain3 = { ...project, settings: { ...project.settings, repo: null } };
  const workspace = {
    ...workspaceOf(plain3, { base: repositoryName(base), owners: [] }),
    deadline: Date.now() + FETCH_DEADLINE_MS
  };
  await Promise.allSettled(
    numbers.slice(0, MOST_FETCHES).map(async (number) => {
      const fetched = await (await githubOf(workspace)).issue(number);
      if (fetched) issues.set(number, fetched.issue);
    })
  );
  return issues;
}
function createFindings(rules, call, later, match) {
  const created = applyCall(call);
  const findings = checkIssue(rules, created, match);
  if (!findings.length || !later.length) return findings;
  const edited = later.reduce((issue, edit) => applyCall(edit, issue), created);
  const left = checkIssue(rules, edited, match);
  return findings.filter(({ rule: rule3, problem }) => left.some((other) => other.rule === rule3 && other.problem === problem));
}
async function judgeCalls(project, rules, calls) {
  const home = homeOf(project);
  const ours = calls.flatMap((call, at2) => isAimedHere(project, home, call) ? { call, at: at2 } : []);
  const edits = ours.filter(({ call }) => call.action === "edit");
  const numbers = [...new Set(edits.flatMap(({ call }) => call.numbers.flatMap((number) => number ?? [])))];
  const fetched = await fetchIssues(project, home, numbers);
  const match = createMatcher();
  const judged = ours.flatMap(({ call, at: at2 }) => {
    if (call.action === "create") {
      const later = edits.flatMap((edit) => edit.at > at2 && edit.call.numbers.includes(void 0) ? edit.call : []);
      return [{ call, at: at2, findings: createFindings(rules, call, later, match) }];
    }
    return [...new Set(call.numbers)].flatMap((number) => {
      const chain2 = number === void 0 ? [call] : edits.flatMap((edit) => edit.call.numbers.includes(number) ? edit.call : []);
      if (chain2.at(-1) !== call) return [];
      const found = number === void 0 ? void 0 : fetched.get(number);
      if (found && (found.isPullRequest || isStateIssue(found.labels))) return [];
      const before = found ? factsOf(found) : UNKNOWN;
      const after = chain2.reduce((issue, edit) => applyCall(edit, issue), before);
      return { call, at: at2, number, findings: newFindings(rules, before, after, match) };
    });
  });
  return judged.filter(({ findings }) => findings.length);
}

// libs/workflows/src/rules/word-verdict.ts
init_src();
var MOST_LINES = 12;
var LONGEST_SHOWN = 3e3;
function wordFindings(judged, severity, several) {
  const lines = judged.flatMap(
    ({ call, number, findings }) => findings.filter((finding) => finding.severity === severity).map((finding) => {
      const title2 = call.title?.value && JSON.stringify(clip(call.title.value, 40));
      const which = several ? number ? `#${number}` : title2 : null;
      const said = [finding.problem, finding.message, mendOf(finding)].filter(Boolean).join(" ");
      return clip(oneLine(`- ${finding.rule}${which ? ` (${which})` : ""}: ${said}`), 500);
    })
  );
  const distinct = [...new Set(lines)];
  const rest = distinct.length - MOST_LINES;
  return [...distinct.slice(0, MOST_LINES), ...rest > 0 ? [`- and ${count(rest, "more finding")}`] : []];
}
function wordCorrection(correction, mendsAll) {
  if (!correction || correction.command.length > LONGEST_SHOWN) return [];
  return [
    ...correction.whole ? [] : ["What follows is only the gh call, without the rest of the command."],
    mendsAll ? "Corrected command:" : "With what can be corrected mechanically (the rest is still to mend):",
    correction.command
  ];
}

// libs/workflows/src/rules/check-command.ts
var AFTERWARDS = "If the command ran, the issue exists as written: mend it with `gh issue edit`, and never create it again. If it was refused, nothing has changed on GitHub.";
var readFile2 = (path) => readSmallFile(path) ?? ((0, import_node_fs6.existsSync)(path) ? "\0" : null);
function secretLines(calls, secrets) {
  const texts2 = new Set(
    calls.flatMap(({ title: title2, body: body2, fragments }) => [title2?.value ?? "", body2?.value ?? "", ...fragments])
  );
  const kinds = new Set([...texts2].flatMap((text4) => secretKindsIn(text4, secrets)));
  return kinds.size ? [
    `The issue's title or body seems to hold a secret (${[...kinds].join(", ")}). Take it out: an edit would leave it in the issue's history.`
  ] : [];
}
async function checkCommand(project, command, cwd, env) {
  const topLevel = (folder) => findCheckout(folder, env)?.root;
  const read2 = (text4) => readCommand(text4, { cwd, home: env.HOME, readFile: readFile2, topLevel });
  const calls = read2(command);
  const secrets = secretsOf(env);
  const leaks = secretLines(calls, secrets);
  const loaded = project && calls.length ? await loadRules(project.checkout.root, project.state) : null;
  if (loaded && "errors" in loaded)
    project?.state.problems.add(`Issue rules are off until this is mended:
${loaded.errors.slice(0, 10).join("\n")}`);
  const judged = project && loaded && "rules" in loaded ? await judgeCalls(project, loaded.rules, calls) : [];
  const several = calls.length > 1 || calls.some(({ numbers }) => numbers.length > 1);
  const errors = wordFindings(judged, "error", several);
  const warnings = wordFindings(judged, "warning", several);
  if (!leaks.length && !judged.length) return { question: null, context: null };
  const broken = errors.length ? [`This breaks the issue rules in ${RULES_FILE}:`, ...errors] : [];
  const mendsAll = judged.every(({ findings }) => findings.every(({ severity, fix }) => severity !== "error" || fix));
  const asking = broken.length > 0 && project?.settings["rules.onViolation"] === "ask";
  const correction = asking && !leaks.length ? wordCorrection(correct(command, calls, judged, read2), mendsAll) : [];
  const question = [...leaks, ...asking ? broken : []].map((line) => redact(line, secrets));
  const context2 = [
    ...leaks,
    ...broken,
    ...warnings.length ? [`Warnings from ${RULES_FILE}:`, ...warnings] : [],
    AFTERWARDS
  ];
  return {
    question: question.length ? [...question, ...correction].join("\n") : null,
    context: redact(context2.join("\n"), secrets)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  checkCommand
});
