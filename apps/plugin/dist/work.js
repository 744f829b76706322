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
  const runs = value.split(/[^A-Za-z\d]+/);
  const mixesDigits = runs.some((run) => run.length >= 6 && /\d/.test(run) && /[A-Za-z]/.test(run));
  return mixesDigits || value.length >= 20 && (value.match(/[A-Z]{2}[a-z]/g) ?? []).length >= 2;
}
function isAssignedSecret(value, groups) {
  const { name = "", sign = "", quote, next } = groups;
  if (!isLiteral(value) || !/[\p{L}\d]/u.test(value)) return false;
  const quoted = quote === '"' || quote === "'" || quote?.startsWith("\\");
  if (!quoted && CODE.some((code) => code.test(value))) return false;
  const isVariable = /^[A-Z\d_]+$/.test(name.replace(/^[nrt]/, ""));
  if (!/pass(?:word|wd|phrase)$|pwd$|[_-]pass$/i.test(name)) {
    if (/pass$|(?:page|next|continuation|idempotency)[_-]?token$/i.test(name)) return false;
    return isCredential(value) || isVariable && sign === "=" && /^(?![A-Z_]+$)\S*[a-z]/.test(value);
  }
  if (quoted) return !value.includes(" ") || isVariable || !sign.includes(":");
  if (/^[A-Z]+(?:_[A-Z]+)+\W*$|^[a-z]+(?:Pass(?:word)?|_pass(?:word)?)\W*$/.test(value)) return false;
  if (name.startsWith("--")) return !PROSE.test(value);
  if (sign === "=") return value.replace(/\)$/, "") !== name;
  const endsYamlLine = sign.startsWith(":") && /^[a-z_-]+$/.test(name) && /^\w+$/.test(value) && /^[\r\n]$/.test(next ?? "");
  return value.length >= 6 && /\d|\w[!@#$%^&*]\w/.test(value) || (isVariable || endsYamlLine) && /^[\r\n]?$/.test(next ?? "");
}
var PLACEHOLDERS, CODE, PROSE;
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
      /^(?:~|\.{1,2})?\/[a-z._-]+(?:\/|$)|^(?:https?:\/\/|arn:)/
    ];
    PROSE = /^(?:flags?|options?|arguments?|parameters?|switch|value|is|was|and|or|to|in|on|for|with|as|if|when|instead|the|from|because|but|so|will|can)\W*$/i;
  }
});

// libs/records/src/redaction-patterns.ts
function secretPatterns() {
  return [
    ...TOKENS.map(token),
    // The END line is optional, because clipped output loses it.
    inContext(
      "private key",
      raw`(?<secret>-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----` + raw`(?:${GAP}{1,80}(?:Proc-Type|DEK-Info|Version|Comment): [^\r\n\\]{1,100}){0,4}` + raw`(?:${GAP}{0,80}[A-Za-z0-9+/=]{16,}){1,2000}` + raw`(?:(?:${GAP}{1,80}[A-Za-z0-9+/=]{1,15}(?=[\r\n\\ ]|$)(?! \w)){1,2})?` + raw`(?:${GAP}{0,80}-----END [A-Z0-9 ]{0,40}-----)?)`,
      void 0,
      ""
    ),
    inContext("Slack webhook", raw`hooks\.slack\.com/(?:services|workflows)/(?<secret>[\w/]{20,})`, isCredential),
    // Runs to the last `@` before the host. A port (`:3000/@vite`) and an image digest are not passwords.
    inContext(
      "password in a URL",
      raw`://[^\s:/"[]{0,128}:(?!\d{1,5}[/?,)\]'])(?<secret>[^\s@"\x60]{0,256}(?:@[^\s@/?"'\x60,]{0,64}){0,4})@(?!sha256:)`,
      isLiteral
    ),
    inContext("password in a URL", raw`:(?<secret>[^\s:]{1,128})@(?:tcp|unix)\(`, isLiteral),
    inContext(
      "authorization header",
      raw`authorization\\?["']?[:=] {0,4}\\?["']?(?:bearer|basic|token) {1,4}(?<secret>[\w.~+/-]{5,}[\w=]=?)`,
      (secret) => isLiteral(secret) && !/^[A-Z]?[a-z]+$/.test(secret)
    ),
    inContext("bearer token", raw`bearer {1,4}(?<secret>[\w.~+/-]{15,}[\w=]=?)`, isCredential),
    inContext("signed URL", raw`[?&](?:sig|x-amz-signature|x-goog-signature)=(?<secret>[\w%+/=-]{20,})`, isLiteral),
    inContext(
      "password in a command",
      raw`curl (?:[^\n|;]|\\\n){0,300}?(?<= )(?:-u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,128}:(?<secret>[^\s"'\x60]{1,256})`,
      isLiteral,
      ""
    ),
    inContext(
      "password in a command",
      raw`(?:(?:mysql|mariadb)[a-z]{0,8} [^\n|;]{0,200}?(?<= )-p|(?:sshpass|docker login) [^\n|;]{0,200}?(?<= )-p |redis-cli [^\n|;]{0,200}?(?<= )-a )${VALUE}`,
      isLiteral,
      ""
    ),
    inContext(
      "secret in a command",
      raw`(?<name>--(?:[a-z]{1,20}-){0,3}(?:${NAME}))(?<sign> {1,4})(?!-)${VALUE}`,
      isAssignedSecret
    ),
    inContext(
      "password or key in a setting",
      raw`(?:${NAME}|secret_key_base|_auth)(?<=(?<name>[\w-]{1,64}))(?:\\?["']|\*\*)?` + raw`(?<sign>[ \t]{0,16}(?::=|=>|=(?!=)|:(?!:)(?:\*\*(?= ))?|：)[ \t]{0,16})${VALUE}(?=(?<next>[^]?))`,
      isAssignedSecret
    )
  ];
}
var raw, TOKENS, START, BARE, QUOTED, VALUE, NAME, GAP, token, inContext;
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
      ["Slack token", "(?:xox[abeprs]|xapp)-", raw`\d[A-Za-z0-9-]{9,}`],
      ["npm token", "npm_", "[A-Za-z0-9]{36,}"],
      ["PyPI token", "pypi-AgE", raw`[\w-]{40,}`],
      ["Hugging Face token", "hf_", "[A-Za-z0-9]{30,}"],
      ["Stripe key", "(?:[sr]k_(?:live|test)|whsec)_", "[A-Za-z0-9]{16,}"],
      ["Google key", "(?:AIza|GOCSPX-|ya29\\.)", raw`[\w-]{28,}`],
      ["AWS key id", "A[KS]IA", "[A-Z0-9]{16}(?![A-Za-z0-9])"],
      ["SendGrid key", raw`SG\.`, raw`[\w-]{22}\.[\w-]{43,}`],
      ["JSON web token", "eyJ", raw`(?<![_-]eyJ)[\w-]{8,}\.[\w-]{8,}\.[\w-]*`]
    ];
    START = raw`(?<=^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}|\[[\d;]{1,12}m)`;
    BARE = raw`(?:[^\s"'\x60;&,\\\u2e80-\ud7ff\uff00-\uffef]|[;&,](?![\w ]{1,30}=|[\s"'\x60&]|$)|\\(?![nrt"'])){1,4096}`;
    QUOTED = raw`(?:(?!\k<quote>).){1,4096}(?=\k<quote>)`;
    VALUE = raw`(?<quote>\\?["'\x60])?(?<secret>(?<=["'\x60])${QUOTED}|${BARE})`;
    NAME = "pass(?:word|wd|phrase)?|pwd|secret|token|(?:api|access|private|secret|account|signing|master)[_-]?key";
    GAP = raw`(?:[\s>]|\\[nr])`;
    token = ([kind, prefix, rest]) => ({
      kind,
      pattern: new RegExp(`(?=${prefix})${START}(?<secret>${prefix}${rest})`, "dg"),
      accepts: (secret) => !/x{12}/i.test(secret)
    });
    inContext = (kind, source, accepts, flags = "i") => ({
      kind,
      pattern: new RegExp(source, `dg${flags}`),
      accepts
    });
  }
});

// libs/records/src/redaction.ts
function redact(text2, knownSecrets = []) {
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
  if (!CLUE.test(text2)) return;
  for (const { kind, pattern, accepts } of patterns ??= secretPatterns()) {
    for (const { groups = {}, indices } of text2.matchAll(pattern)) {
      const range = indices?.groups?.secret;
      if (range && (accepts?.(groups.secret ?? "", groups) ?? true)) yield { kind, start: range[0], end: range[1] };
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
var MASK, SHORTEST_KNOWN_SECRET, CLUE, patterns;
var init_redaction = __esm({
  "libs/records/src/redaction.ts"() {
    "use strict";
    init_redaction_patterns();
    MASK = "[redacted]";
    SHORTEST_KNOWN_SECRET = 8;
    CLUE = /pass|pwd|secret|token|key|_auth|authorization|bearer|@|curl |mysql|mariadb|docker login|redis-cli|slack\.com|sig(?:nature)?=|gh[pousr]_|_pat_|gl[a-z]{2,3}-|sk-|xox|xapp-|npm_|pypi-|hf_|k_live|k_test|whsec_|AIza|GOCSPX|ya29|A[KS]IA|SG\.|eyJ/i;
  }
});

// libs/records/src/text.ts
function oneLine(text2) {
  return text2.replace(/\s+/g, " ").trim();
}
function clip(text2, max) {
  if (text2.length <= max) return text2;
  if (max < 1) return "";
  let cut = Math.floor(max) - 1;
  while (cut > 0 && joinsPrevious(text2, cut)) cut--;
  if (splitsFlag(text2, cut)) cut -= 2;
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
function plainCharacters(text2) {
  return text2.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD").replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(ANSI_CODE, "").replace(INVISIBLE, "").replace(new RegExp("(\\p{Variation_Selector})\\p{Variation_Selector}+", "gu"), "$1");
}
var ANSI_CODE, INVISIBLE;
var init_text = __esm({
  "libs/records/src/text.ts"() {
    "use strict";
    ANSI_CODE = /\x1B(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1B\n]*(?:\x07|\x1B\\)|\([A-Z0-9])/g;
    INVISIBLE = /[\x00-\x08\x0B-\x1F\x7F-\x9F\xAD\u061C\u180E\u200B\u200E\u200F\u202A-\u202E\u2060-\u206F\u3164\uFEFF\uFFA0\uFFF9-\uFFFB\u{E0000}-\u{E007F}]/gu;
  }
});

// libs/records/src/vocabulary.ts
var NOTE_KINDS, KINDS, SCOPES, DELIVERIES, RELATIONS, CATEGORIES, NOT_RECORDED;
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
    NOT_RECORDED = "Not recorded.";
  }
});

// libs/records/src/clean-entry.ts
function cleanEntry(entry, knownSecrets) {
  const text2 = (value) => redact(plainCharacters(value).trim(), knownSecrets);
  const line = (value) => redact(oneLine(text2(value)), knownSecrets);
  const list2 = (values) => values.map(line).filter(Boolean);
  const clean = { ...entry, tags: list2(entry.tags), paths: list2(entry.paths) };
  if (clean.source !== void 0) clean.source = text2(clean.source);
  if (clean.evidence) clean.evidence = { ...clean.evidence, quote: text2(clean.evidence.quote) };
  switch (clean.kind) {
    case "decision":
      clean.what = text2(clean.what) || NOT_RECORDED;
      clean.why = text2(clean.why) || NOT_RECORDED;
      clean.alternatives = list2(clean.alternatives);
      clean.consequences = text2(clean.consequences) || NOT_RECORDED;
      break;
    case "handoff":
      clean.summary = text2(clean.summary);
      clean.branch = line(clean.branch ?? "") || null;
      for (const key of ["done", "next", "deadEnds", "files", "decisions"]) clean[key] = list2(clean[key]);
      clean.commits = clean.commits.map(({ sha, subject }) => ({ sha: line(sha), subject: line(subject) })).filter(({ sha }) => sha);
      clean.checks = clean.checks.map(({ command, passed }) => ({ command: line(command), passed })).filter(({ command }) => command);
      break;
    case "amendment":
      clean.reason = text2(clean.reason);
      break;
    default:
      clean.text = text2(clean.text);
      clean.error = text2(clean.error ?? "");
      if (!clean.error) delete clean.error;
  }
  return clean;
}
var init_clean_entry = __esm({
  "libs/records/src/clean-entry.ts"() {
    "use strict";
    init_redaction();
    init_text();
    init_vocabulary();
  }
});

// libs/records/src/identity.ts
function isId(value) {
  return typeof value === "string" && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}
function isSlug(text2) {
  return /^[a-z0-9-]+$/.test(text2);
}
function isRef(value) {
  return typeof value === "string" && /^(?:(?:\d{1,15}|repo)\/)?[a-z0-9-]+(?:~[0-9a-f]+)?$/.test(value);
}
function refOf({ issue, slug }) {
  return issue === null ? slug : `${issue}/${slug}`;
}
function issueOfRef(ref) {
  const issue = /^(\d{1,15}|repo)\//.exec(ref)?.[1];
  if (issue === void 0) return null;
  return issue === "repo" ? issue : Number(issue);
}
function slugOfRef(ref) {
  return ref.slice(ref.indexOf("/") + 1);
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
var init_identity = __esm({
  "libs/records/src/identity.ts"() {
    "use strict";
  }
});

// libs/records/src/markdown/code.ts
function inListAfter(line, inList) {
  return LIST_ITEM.test(line) || inList && (isBlank(line) || indentOf(line) > 0);
}
function fenceOpenedBy(line, inList) {
  const [, prefix = "", marker] = FENCE_LIKE.exec(line) ?? [];
  if (!marker || !inList && indentOf(line) > 3) return null;
  return { marker, depth: inListAfter(line, inList) ? widthOf(prefix) : 0 };
}
function placeInFence(line, fence) {
  if (isBlank(line)) return "inside";
  const indent = indentOf(line);
  if (indent < fence.depth) return "outside";
  const closes = /^[ \t]*(`+|~+)[ \t]*$/.exec(line)?.[1]?.startsWith(fence.marker);
  return closes && indent <= fence.depth + 3 ? "closing" : "inside";
}
function startsParagraph(line) {
  return isBlank(line) || /^[ \t]*[-*+][ \t]/.test(line);
}
function codeSpanEnd(text2, from, length) {
  const runs = /`+|[\r\n]/g;
  runs.lastIndex = from;
  for (let run = runs.exec(text2); run?.[0].startsWith("`"); run = runs.exec(text2)) {
    if (run[0].length === length) return runs.lastIndex;
  }
  return -1;
}
function codeSpan(text2) {
  const longest = (text2.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = "`".repeat(longest + 1);
  return longest > 0 ? `${ticks} ${text2} ${ticks}` : `${ticks}${text2}${ticks}`;
}
function leadingCode(text2) {
  const length = /^`+/.exec(text2)?.[0].length ?? 0;
  const end = length > 0 ? codeSpanEnd(text2, length, length) : -1;
  return end < 0 ? null : { code: text2.slice(length, end - length).trim(), rest: text2.slice(end) };
}
var CONTAINERS, FENCE_LIKE, LIST_ITEM, isBlank, widthOf, indentOf;
var init_code = __esm({
  "libs/records/src/markdown/code.ts"() {
    "use strict";
    CONTAINERS = /^(?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*/;
    FENCE_LIKE = /^((?:[ \t]|[-*+][ \t]|\d{1,9}[.)][ \t])*)(`{3,}(?=[^`]*$)|~{3,})/;
    LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
    isBlank = (line) => /^[ \t]*$/.test(line);
    widthOf = (prefix) => prefix.replaceAll("	", "    ").length;
    indentOf = (line) => widthOf(/^[ \t]*/.exec(line)?.[0] ?? "");
  }
});

// libs/records/src/markdown/hidden.ts
function matchAt(pattern, text2, at) {
  pattern.lastIndex = at;
  return pattern.exec(text2);
}
function matchInParagraph(pattern, text2, at) {
  const match = matchAt(pattern, text2, at);
  return match && !/\n[ \t\r]*\n/.test(match[0]) ? match : null;
}
function decode([, digits = ""]) {
  const point = Number(`0${digits}`);
  if (point > 1114111) return "";
  return String.fromCodePoint(point).replace(/[\t\n\r\u2028\u2029]/, " ");
}
function pairBrackets(text2) {
  const pairs = /* @__PURE__ */ new Map();
  let open = [];
  for (const { 0: token2, index } of text2.matchAll(/\\.|[[\]]|\n[ \t\r]*\n/g)) {
    if (token2 === "[") open.push(index);
    else if (token2 === "]") pairs.set(open.pop() ?? -1, index);
    else if (token2.startsWith("\n")) open = [];
  }
  return pairs;
}
var TAG, HIDING_ATTRIBUTE, VOID_ELEMENT, TITLED_LINK, DEFINITION, INVISIBLE_ENTITY, HiddenFinder;
var init_hidden = __esm({
  "libs/records/src/markdown/hidden.ts"() {
    "use strict";
    TAG = /<(\/?)([a-z][a-z0-9-]*)((?:\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]+))?)*)\s*\/?>/iy;
    HIDING_ATTRIBUTE = /\shidden(?:\s*=|\s*$)|display\s*:\s*none|visibility\s*:\s*hidden/i;
    VOID_ELEMENT = /^(?:img|br|hr|input|source)$/i;
    TITLED_LINK = /\]\(\s*(<[^<>\n]*>|(?:\\\S|[^\s()\\]|\([^\s()]*\))+)\s+(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^()\\])*\))\s*\)/sy;
    DEFINITION = /\[(?!\^)(?:\\.|[^[\]\\]){1,999}\]:\s*(?:<[^<>\n]*>|\S+)(?:(?:[ \t]+|[ \t]*\r?\n[ \t]*)(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^()\\])*\)))?[ \t]*(?=[\r\n]|$)/sy;
    INVISIBLE_ENTITY = /&(?:ZeroWidthSpace|NoBreak|Negative\w{1,16}|Invisible\w{5}|shy|lrm|rlm|zwn?j|af|it|ic);/y;
    HiddenFinder = class {
      constructor(text2) {
        this.text = text2;
      }
      text;
      brackets;
      citedFootnotes;
      /** At the start of a line: a link definition, or a footnote that nothing cites. */
      definitionAt(at) {
        if (this.text[at] !== "[") return null;
        const footnote = matchAt(/(\[\^[^\s[\]]+\]):[^\r\n]*/y, this.text, at);
        if (!footnote?.[1]) return this.replace(DEFINITION, at, () => "");
        this.citedFootnotes ??= new Set(this.text.match(/\[\^[^\s[\]]+\](?!:)/g));
        return this.citedFootnotes.has(footnote[1]) ? null : { end: at + footnote[0].length, shown: "" };
      }
      inlineAt(at, inHtml) {
        switch (this.text[at]) {
          case "<":
            return this.markupAt(at, inHtml);
          case "!":
            return this.altTextAt(at);
          case "[":
            return this.replace(/\[\]\([^()]*\)/y, at, () => "");
          case "]":
            return this.replace(TITLED_LINK, at, ([, address]) => `](${address})`);
          case "&":
            return this.replace(/&#(x[0-9a-f]{1,8}|\d{1,8});/iy, at, decode) ?? this.replace(INVISIBLE_ENTITY, at, () => "");
          default:
            return null;
        }
      }
      markupAt(at, inHtml) {
        if (this.text.startsWith("<!--", at)) return this.through("-->", at + 2);
        if (this.text.startsWith("<![CDATA[", at)) return this.through("]]>", at);
        const tag = matchInParagraph(TAG, this.text, at);
        if (!tag) {
          const other = inHtml ? /<[a-z/!?]/iy : /<(?:\?|![a-z])[^<>]*>/iy;
          return matchAt(other, this.text, at) && this.through(">", at);
        }
        const [whole, slash, name = "", attributes = ""] = tag;
        const end = at + whole.length;
        if (!slash && !VOID_ELEMENT.test(name) && HIDING_ATTRIBUTE.test(attributes)) return this.through(`</${name}>`, end);
        return { end, shown: /^[a-z0-9]{1,24}$/i.test(name) ? `<${slash}${name}>` : "" };
      }
      altTextAt(at) {
        this.brackets ??= pairBrackets(this.text);
        const close = this.brackets.get(at + 1);
        return close !== void 0 && /[([]/.test(this.text.charAt(close + 1)) ? { end: close, shown: "![" } : null;
      }
      through(closer, from) {
        const at = this.text.indexOf(closer, from);
        return at < 0 ? { end: this.text.length, shown: "", closer } : { end: at + closer.length, shown: "" };
      }
      replace(pattern, at, show) {
        const match = matchInParagraph(pattern, this.text, at);
        return match && { end: at + match[0].length, shown: show(match) };
      }
    };
  }
});

// libs/records/src/markdown/scan.ts
function visibleText(markdown) {
  return textOf(scan(markdown).lines);
}
function textOf(lines) {
  return plainCharacters(lines.map(({ text: text2 }) => text2).join("\n")).trim();
}
function scan(markdown) {
  const finder = new HiddenFinder(markdown);
  const lines = [];
  let fence = null;
  let closer = "";
  let inList = false;
  let inHtml = false;
  let spansCount = true;
  function readInline(start, from, html) {
    const definition = html ? null : finder.definitionAt(from);
    let text2 = markdown.slice(start, from);
    for (let at = definition?.end ?? from; ; ) {
      const { 0: token2 = "", index = markdown.length } = matchAt(INLINE_TOKEN, markdown, at) ?? {};
      text2 += markdown.slice(at, index);
      if (token2 === "" || token2 === "\r" || token2 === "\n") return { text: text2, end: index };
      at = index + (token2.startsWith("`") || token2.startsWith("\\") && !html ? token2.length : 1);
      if (token2.startsWith("`") && spansCount && !html) {
        const end = codeSpanEnd(markdown, at, token2.length);
        spansCount = end >= 0;
        at = Math.max(at, end);
      }
      const hidden = finder.inlineAt(index, html);
      text2 += hidden ? hidden.shown : markdown.slice(index, at);
      at = hidden?.end ?? at;
      closer = hidden?.closer ?? closer;
    }
  }
  for (let start = markdown.startsWith("\uFEFF") ? 1 : 0; start <= markdown.length; ) {
    const first = matchAt(/[^\r\n]*/y, markdown, start)?.[0] ?? "";
    let line = { text: first, end: start + first.length };
    let literal = true;
    const place2 = fence ? placeInFence(first, fence) : "outside";
    if (place2 === "closing") fence = null;
    if (place2 === "outside") {
      fence = inHtml ? null : fenceOpenedBy(first, inList);
      inList = inListAfter(first, inList);
      if (fence || startsParagraph(first)) spansCount = true;
      if (!fence) {
        const prefix = CONTAINERS.exec(first)?.[0].length ?? 0;
        const own = first.slice(prefix);
        inHtml = inHtml ? !isBlank(first) : HTML_BLOCK.test(own);
        literal = inHtml;
        line = readInline(start, start + prefix, inHtml || /^<[!?]/.test(own));
      }
    }
    lines.push({ ...line, start, raw: markdown.slice(start, line.end), literal });
    start = line.end + (markdown.startsWith("\r\n", line.end) ? 2 : 1);
  }
  return { lines, closer: fence ? " ".repeat(fence.depth) + fence.marker : closer };
}
var HTML_BLOCK, INLINE_TOKEN;
var init_scan = __esm({
  "libs/records/src/markdown/scan.ts"() {
    "use strict";
    init_text();
    init_code();
    init_hidden();
    HTML_BLOCK = /^(?:<\/?(?:blockquote|center|d[dlt]|details|div|h[1-6]|hr|li|[ou]l|p|pre|section|summary|t[dhr]|table|tbody)(?:[\s/>]|$)|<\/?[a-z][a-z0-9-]*(?:\s[^<>]*)?\/?>\s*$)/i;
    INLINE_TOKEN = /\\[!-/:-@[-`{-~]|`+|!\[|\[\]\(|\]\(|[<&\r\n]|$/g;
  }
});

// libs/records/src/guards.ts
function isEntry(value) {
  return isObject(value) && hasBase(value) && hasContent(value);
}
function hasBase(value) {
  return isId(value.id) && isString(value.slug) && isSlug(value.slug) && (value.issue === null || value.issue === "repo" || isCount(value.issue) && value.issue > 0) && [value.author, value.url].every(isStringOrNull) && isTimestamp(value.createdAt) && isOneOf(SCOPES, value.scope) && isOneOf(CATEGORIES, value.category) && isOneOf(DELIVERIES, value.delivery) && isList(value.tags, isString) && isList(value.paths, isString) && isList(value.links, isLink) && isAbsentOr(value.commentId, isCount) && isAbsentOr(value.sessionId, isString) && isAbsentOr(value.source, isString) && isAbsentOr(value.evidence, isEvidence);
}
function hasContent(value) {
  switch (value.kind) {
    case "decision":
      return [value.what, value.why, value.consequences].every(isString) && isList(value.alternatives, isString);
    case "handoff":
      return isString(value.summary) && [value.done, value.next, value.deadEnds, value.files, value.decisions].every(
        (list2) => isList(list2, isString)
      ) && isList(value.commits, isCommit) && isList(value.checks, isCheck) && isStringOrNull(value.branch) && typeof value.automatic === "boolean";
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

// libs/records/src/markdown/escape.ts
function escapeText(text2) {
  const lines = text2.split("\n").map((line) => line.replace(ANYWHERE, `$&${BREAK}`).replace(COMMAND, `$&${BREAK}`));
  const paragraph = { spansCount: true };
  let inList = false;
  let fencesCount = true;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const fence = fencesCount ? fenceOpenedBy(line, inList) : null;
    const closing = fence ? closingLine(lines, at, fence) : -1;
    if (closing >= 0) {
      inList = inListAfter(line, inList);
      paragraph.spansCount = true;
      at = closing;
      continue;
    }
    if (fence) fencesCount = false;
    const opened = escapeOpening(line);
    inList = inListAfter(opened, inList);
    if (startsParagraph(opened)) paragraph.spansCount = true;
    lines[at] = escapeInline(opened, paragraph);
  }
  return lines.join("\n");
}
function closingLine(lines, opening, fence) {
  for (let at = opening + 1; at < lines.length; at++) {
    const place2 = placeInFence(lines[at] ?? "", fence);
    if (place2 !== "inside") return place2 === "closing" ? at : -1;
  }
  return -1;
}
function escapeOpening(line) {
  if (RULE_OR_UNDERLINE.test(line.trimStart())) return BREAK + line;
  const prefix = CONTAINERS.exec(line)?.[0] ?? "";
  const own = line.slice(prefix.length);
  return LINE_OPENING.test(own) || FENCE_LIKE.test(line) ? prefix + BREAK + own : line;
}
function escapeInline(line, paragraph) {
  let escaped = "";
  let from = 0;
  INLINE.lastIndex = 0;
  for (let match = INLINE.exec(line); match; match = INLINE.exec(line)) {
    const [, backslashed, ticks] = match;
    if (ticks && paragraph.spansCount) {
      const codeEnd = codeSpanEnd(line, INLINE.lastIndex, ticks.length);
      paragraph.spansCount = codeEnd >= 0;
      INLINE.lastIndex = Math.max(INLINE.lastIndex, codeEnd);
    } else if (!ticks && !backslashed) {
      escaped += line.slice(from, INLINE.lastIndex) + BREAK;
      from = INLINE.lastIndex;
    }
  }
  return escaped + line.slice(from);
}
var BREAK, ANYWHERE, COMMAND, LINE_OPENING, RULE_OR_UNDERLINE, INLINE;
var init_escape = __esm({
  "libs/records/src/markdown/escape.ts"() {
    "use strict";
    init_code();
    BREAK = "\u200B";
    ANYWHERE = /@(?=[a-z_])|(?<![a-z0-9])@(?=\d)|<(?=!--)|\*\*(?=[a-z][a-z ]{0,30}:\*\*)|#(?=# Decision:)/gi;
    COMMAND = /^\s*(?=\/[a-z][\w:-]*(?:\s|$))/i;
    LINE_OPENING = /^(?:#{1,6}(?:\s|$)|\[(?![^[\]\\]*\](?!:)))/;
    RULE_OR_UNDERLINE = /^[-=_*][-=_* \t]*$/;
    INLINE = /(\\[!-/:-@[-`{-~])|(`+)|<(?=[!?]|\/?[a-z][a-z0-9-]*(?:[\s/>]|$))|!(?=\[)|\[(?=\]\()|\](?=\((?!(?:[^\s()<\\]|\([^\s()<\\]*\))*\)))|&(?=#?\w+;)/gi;
  }
});

// libs/records/src/comment/context-line.ts
function renderContextLine(entry) {
  const clause = (phrase, items) => items.length > 0 ? [`${phrase} ${items.join(", ")}`] : [];
  const line = [
    ...RELATIONS.flatMap(
      (relation) => clause(
        PHRASES[relation],
        entry.links.filter((link) => link.relation === relation).map((link) => nameOf(link, entry.issue))
      )
    ),
    ...clause("applies to", entry.paths.map(codeSpan)),
    ...entry.scope === "cross-issue" ? ["holds across issues"] : []
  ].join(" \xB7 ");
  return line && `> ${escapeText(line.charAt(0).toUpperCase() + line.slice(1))}`;
}
function nameOf({ ref }, here) {
  const issue = issueOfRef(ref);
  const name = codeSpan(slugOfRef(ref));
  if (issue === null || issue === here) return name;
  return `${name} from ${issue === "repo" ? "the repository" : `#${issue}`}`;
}
function applyContextLine(line, stored, here) {
  let { links, paths } = stored;
  let replaced;
  for (let rest = line.replace(/^>\s*/, ""); rest; ) {
    const phrase = /^[^`·]*/.exec(rest)?.[0] ?? "";
    const list2 = readNames(rest.slice(phrase.length));
    if (list2.names.length > 0 && /^replaces $/i.test(phrase)) replaced = list2.names;
    if (list2.names.length > 0 && /^applies to $/i.test(phrase)) paths = list2.names.map(({ slug }) => slug);
    rest = list2.rest.replace(/^[^·]*·?\s*/, "");
  }
  if (replaced) links = withReplaced(links, replaced, here);
  return { links, paths };
}
function readNames(text2) {
  const names2 = [];
  let rest = text2;
  for (let span = leadingCode(rest); span; span = leadingCode(rest)) {
    const [tail = "", number, repo] = /^(?: from (?:#(\d{1,15})|(the repository)))?(?:,? and |, ?)?/.exec(span.rest) ?? [];
    names2.push({ slug: span.code, issue: number ? Number(number) : repo ? "repo" : null });
    rest = span.rest.slice(tail.length);
  }
  return { names: names2, rest };
}
function targetNamed(name, stored, here) {
  const ref = refNamed(name, here);
  if (stored && fullRef(stored, here) === ref) return stored;
  return isRef(ref) ? { id: derivedId(issueOfRef(ref) ?? here, slugOfRef(ref)), ref } : null;
}
function withReplaced(links, names2, here) {
  const shown = new Set(names2.map((name) => refNamed(name, here)));
  const kept = links.filter((link) => link.relation !== "supersedes" || shown.has(fullRef(link, here)));
  const known = new Set(kept.filter((link) => link.relation === "supersedes").map((link) => fullRef(link, here)));
  const added = names2.filter((name) => !known.has(refNamed(name, here))).flatMap((name) => targetNamed(name, void 0, here) ?? []).map((target) => ({ relation: "supersedes", ...target }));
  return [...kept, ...added];
}
function refNamed({ slug, issue }, here) {
  return issueOfRef(slug) === null ? refOf({ issue: issue ?? here, slug }) : slug;
}
function fullRef({ ref }, here) {
  return refNamed({ slug: ref, issue: null }, here);
}
var PHRASES, CONTEXT_LINE;
var init_context_line = __esm({
  "libs/records/src/comment/context-line.ts"() {
    "use strict";
    init_identity();
    init_code();
    init_escape();
    init_vocabulary();
    PHRASES = {
      supersedes: "replaces",
      related_to: "related to",
      causes: "causes",
      solves: "solves",
      depends_on: "depends on",
      contradicts: "contradicts",
      extends: "extends",
      example_of: "example of"
    };
    CONTEXT_LINE = /^> ?(?:replaces|applies to) `/i;
  }
});

// libs/records/src/comment/fields.ts
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function renderField(label, text2) {
  const escaped = escapeText(text2);
  const first = escaped.split("\n", 1)[0] ?? "";
  const needsOwnLine = FENCE_LIKE.test(first) || LIST_ITEM.test(first) || /^[>|]/.test(first);
  return `**${label}:**${needsOwnLine ? "\n\n" : " "}${escaped}`;
}
function renderList(items) {
  return items.map((item) => `- ${escapeText(item)}`).join("\n");
}
function labelOf(line) {
  return line.literal ? void 0 : /^\*\*([a-z ]{1,32}):\*\*/i.exec(line.raw)?.[1]?.toLowerCase();
}
function splitFields(lines, labels) {
  let current = [];
  const fields2 = /* @__PURE__ */ new Map([["", current]]);
  for (const line of lines) {
    const label = labelOf(line);
    if (label && labels.includes(label) && !fields2.has(label)) {
      current = [{ ...line, text: line.text.slice(`**${label}:**`.length) }];
      fields2.set(label, current);
    } else current.push(line);
  }
  return fields2;
}
function readList(lines) {
  const items = [];
  let depth;
  for (const line of lines) {
    const bullet = line.literal ? void 0 : LIST_ITEM.exec(line.text)?.[0];
    const indent = bullet?.search(/\S/) ?? 0;
    if (bullet && (depth === void 0 || indent < depth + 2)) {
      depth = indent;
      items.push([{ ...line, text: line.text.slice(bullet.length) }]);
    } else if (depth === void 0) items.push([line]);
    else items.at(-1)?.push(line);
  }
  return items.map((item) => oneLine(textOf(item))).filter(Boolean);
}
var init_fields = __esm({
  "libs/records/src/comment/fields.ts"() {
    "use strict";
    init_code();
    init_escape();
    init_scan();
    init_text();
  }
});

// libs/records/src/comment/metadata.ts
function renderMetadata(entry) {
  const unlessEmpty = (list2) => list2.length > 0 ? list2 : void 0;
  const json = JSON.stringify({
    id: entry.id,
    slug: entry.kind === "handoff" ? entry.slug : void 0,
    createdAt: entry.createdAt,
    scope: entry.scope,
    category: entry.category === "general" ? void 0 : entry.category,
    tags: unlessEmpty(entry.tags),
    paths: unlessEmpty(entry.paths),
    links: unlessEmpty(entry.links.map(({ relation, id, ref }) => ({ relation, id, ref }))),
    target: entry.kind === "amendment" ? { id: entry.target.id, ref: entry.target.ref } : void 0,
    sessionId: entry.sessionId,
    source: entry.source
  });
  const inert = json.replace(
    /[@<>]|(?<=-)-|(?<=:)\*/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
  return `<!-- issueops:v1 ${inert} -->`;
}
function parseMetadata(line) {
  const { id, slug, createdAt, scope, category, tags, paths, links, target, sessionId, source } = jsonIn(line ?? "");
  const itemsOf = (value) => Array.isArray(value) ? value : [];
  return {
    scope: isOneOf(SCOPES, scope) ? scope : "issue",
    category: isOneOf(CATEGORIES, category) ? category : "general",
    tags: itemsOf(tags).filter(isString),
    paths: itemsOf(paths).filter(isString),
    links: itemsOf(links).filter(isLink).filter(({ ref }) => isRef(ref)).map(({ relation, id: id2, ref }) => ({ relation, id: id2, ref })),
    ...isId(id) && { id },
    ...isString(slug) && isSlug(slug) && { slug },
    ...isTimestamp(createdAt) && { createdAt },
    ...isTarget(target) && isRef(target.ref) && { target: { id: target.id, ref: target.ref } },
    ...isId(sessionId) && { sessionId },
    ...isString(source) && { source }
  };
}
function jsonIn(line) {
  if (!line.startsWith("<!-- issueops:v1")) return {};
  try {
    const value = JSON.parse(line.slice(line.indexOf("{"), line.lastIndexOf("}") + 1));
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}
var METADATA_LINE;
var init_metadata = __esm({
  "libs/records/src/comment/metadata.ts"() {
    "use strict";
    init_guards();
    init_identity();
    init_vocabulary();
    METADATA_LINE = /^<!-- issueops:v\d+\b/;
  }
});

// libs/records/src/comment/blocks.ts
function findBlocks(lines) {
  const heads = lines.flatMap((line, at) => is(line, /^##? /) ? [headAt(lines, at)] : []);
  return heads.flatMap(({ heading, ...head }, index) => {
    if (head.kind === "unknown" && head.metadata === void 0) return [];
    let body = lines.slice(heading + 1, heads[index + 1]?.from);
    const end = endOf(body, head.kind);
    body = body.slice(0, body.findLastIndex((line, at) => at < end && !isBlank(line.raw)) + 1);
    if (head.kind === "decision" && !isDecision(body)) return [];
    return [{ ...head, body, to: heading + 1 + body.length }];
  });
}
function is(line, pattern) {
  return line !== void 0 && !line.literal && pattern.test(line.raw);
}
function headAt(lines, heading) {
  const above = (from2) => {
    let at = from2 - 1;
    while (at >= 0 && isBlank(lines[at]?.raw ?? "")) at--;
    return at;
  };
  let from = heading;
  const take = (pattern) => is(lines[above(from)], pattern) ? lines[from = above(from)] : void 0;
  const title = lines[heading]?.raw ?? "";
  const [, word = "", slug = ""] = /^## ([A-Z][a-z]+): ([a-z0-9-]+)\s*$/.exec(title) ?? [];
  const isQuoteOurs = is(lines[above(above(heading))], METADATA_LINE);
  const context = isQuoteOurs ? take(/^>/) : word === "Decision" ? take(CONTEXT_LINE) : void 0;
  const metadata = take(METADATA_LINE)?.raw;
  const marker = take(word === "Decision" ? DECISION_MARKER : HANDOFF_MARKER)?.raw;
  const named = word.toLowerCase();
  let kind = "unknown";
  if (named === "decision") kind = named;
  else if (metadata && (named === "amendment" || isOneOf(NOTE_KINDS, named))) kind = named;
  else if ((metadata ?? marker) && /^## Session (?:summary|ended \(fallback summary\))\s*$/i.test(title)) {
    kind = "handoff";
  }
  return { kind, slug, from, heading, marker, metadata, context };
}
function endOf(body, kind) {
  const missing = new Set(DECISION_LABELS);
  const end = body.findIndex((line) => {
    missing.delete(labelOf(line) ?? "");
    if (is(line, MARKER_LINE) || is(line, METADATA_LINE)) return true;
    return kind === "decision" && missing.size === 0 && is(line, /^(?:#{3,6} |(?:-{3,}|\*{3,}|_{3,})\s*$)/);
  });
  return end < 0 ? body.length : end;
}
function isDecision(body) {
  const first = body.find((line) => !isBlank(line.raw));
  const fields2 = splitFields(body, DECISION_LABELS);
  return first !== void 0 && labelOf(first) === "what" && DECISION_LABELS.every((label) => fields2.has(label));
}
var DECISION_LABELS, MARKER_LINE, HANDOFF_MARKER, DECISION_MARKER;
var init_blocks = __esm({
  "libs/records/src/comment/blocks.ts"() {
    "use strict";
    init_guards();
    init_code();
    init_vocabulary();
    init_context_line();
    init_fields();
    init_metadata();
    DECISION_LABELS = ["what", "why", "alternatives considered", "consequences"];
    MARKER_LINE = /^<!-- claude-issueops:/;
    HANDOFF_MARKER = /^<!-- claude-issueops:(?:session-closer:summary:|session-end-fallback)/;
    DECISION_MARKER = /^<!-- claude-issueops:(?:session-closer:)?decision:/;
  }
});

// libs/records/src/comment/handoff-body.ts
function renderHandoffBody(handoff) {
  const section = (title, items) => items.length > 0 ? paragraphs(`### ${title}`, renderList(items)) : "";
  return paragraphs(
    handoff.automatic ? AUTOMATIC : "",
    escapeText(handoff.summary).replaceAll(AUTOMATIC, BREAK + AUTOMATIC),
    handoff.branch ? renderField("Branch", codeSpan(handoff.branch)) : "",
    section("Next", handoff.next),
    section("Done", handoff.done),
    section("Dead ends", handoff.deadEnds),
    section("Files", handoff.files.map(codeSpan)),
    section("Commits", handoff.commits.map(renderCommit)),
    section(
      "Checks",
      handoff.checks.map(({ command, passed }) => `${passed ? "Passed" : "Failed"}: ${codeSpan(command)}`)
    ),
    section(`Captured decisions (${handoff.decisions.length})`, handoff.decisions.map(codeSpan))
  );
}
function readHandoffBody(body) {
  const summary = [];
  const sections = /* @__PURE__ */ new Map();
  let current = summary;
  let branch = null;
  let automatic = false;
  for (const line of body) {
    const title = line.literal ? void 0 : SECTION.exec(line.raw)?.[1]?.toLowerCase();
    if (title) sections.set(title, current = sections.get(title) ?? []);
    else if (!line.literal && line.raw.trimEnd() === AUTOMATIC) automatic = true;
    else if (branch === null && labelOf(line) === "branch") branch = codeIn(textOf([line]).slice("**Branch:**".length));
    else {
      if (!line.literal && line.raw.startsWith("### ")) current = summary;
      current.push(line);
    }
  }
  const items = (title) => readList(sections.get(title) ?? []);
  return {
    summary: textOf(summary),
    branch,
    automatic,
    next: items("next"),
    done: items("done"),
    deadEnds: items("dead ends"),
    files: items("files").map(codeIn),
    commits: items("commits").map(readCommit),
    checks: items("checks").flatMap(readCheck),
    decisions: items("captured decisions").flatMap(
      (item) => leadingCode(item)?.code ?? /^[*[]*([a-z0-9-]+)/.exec(item)?.[1] ?? []
    )
  };
}
function codeIn(text2) {
  return leadingCode(text2.trim())?.code ?? text2;
}
function renderCommit({ sha, subject }) {
  return `${/^[0-9a-f]+$/.test(sha) ? sha : codeSpan(sha)} ${subject}`.trimEnd();
}
function readCommit(item) {
  const span = leadingCode(item);
  const sha = span?.code ?? item.split(" ", 1)[0] ?? "";
  return { sha, subject: span?.rest ?? item.slice(sha.length) };
}
function readCheck(item) {
  const [prefix, result] = /^(passed|failed):/i.exec(item) ?? [];
  return prefix ? [{ command: codeIn(item.slice(prefix.length)), passed: result?.toLowerCase() === "passed" }] : [];
}
var AUTOMATIC, SECTION;
var init_handoff_body = __esm({
  "libs/records/src/comment/handoff-body.ts"() {
    "use strict";
    init_code();
    init_escape();
    init_scan();
    init_fields();
    AUTOMATIC = "_Written automatically from what the session did; nobody has reviewed it._";
    SECTION = /^### (next|done|dead ends|files|commits|checks|captured decisions)(?: \(\d+\))?\s*$/i;
  }
});

// libs/records/src/comment/parse.ts
function parseComment(body, origin, knownSecrets) {
  const { lines } = scan(body);
  const entries = [];
  const between = [];
  let from = 0;
  for (const block of findBlocks(lines)) {
    const entry = readBlock(block, origin);
    if (entry) entries.push(cleanEntry(entry, knownSecrets));
    between.push(lines.slice(from, block.from));
    from = block.to;
  }
  const prose = [...between, lines.slice(from)].map(textOf).filter((text2) => !/^[-*_]*$/.test(text2));
  return { entries, prose: redact(prose.join("\n\n"), knownSecrets) };
}
function readBlock(block, origin) {
  const { target, ...metadata } = parseMetadata(block.metadata);
  const { issue, commentId, author, url } = origin;
  const base = {
    id: derivedId(issue, block.slug),
    createdAt: origin.createdAt,
    ...metadata,
    ...applyContextLine(block.context ? textOf([block.context]) : "", metadata, issue),
    ...{ slug: block.slug, issue, commentId, author, url, delivery: "published" }
  };
  switch (block.kind) {
    case "unknown":
      return null;
    case "decision":
      return readDecision(block, base);
    case "amendment":
      return readAmendment(block, base, target, issue);
    case "handoff": {
      const session = /:summary:(\S+) -->/.exec(block.marker ?? "")?.[1];
      const id = metadata.id ?? derivedId(issue, "handoff", commentId, session ?? "");
      const content = readHandoffBody(block.body);
      return {
        ...isId(session) && session !== id && { sessionId: session },
        ...base,
        ...content,
        kind: "handoff",
        id,
        slug: metadata.slug ?? `session-${derivedId(id).slice(0, 8)}`,
        automatic: content.automatic || (block.marker?.startsWith("<!-- claude-issueops:session-end-fallback") ?? false)
      };
    }
    default: {
      const fields2 = splitFields(block.body, ["error", "priority"]);
      const priority = parseFloat(textIn(fields2, "priority"));
      return {
        ...base,
        kind: block.kind,
        text: textIn(fields2, ""),
        error: textIn(fields2, "error"),
        ...Number.isFinite(priority) && { priority }
      };
    }
  }
}
function textIn(fields2, label) {
  return textOf(fields2.get(label) ?? []);
}
function readDecision(block, base) {
  const fields2 = splitFields(block.body, DECISION_LABELS);
  const alternatives = fields2.get("alternatives considered") ?? [];
  return {
    ...base,
    kind: "decision",
    what: textIn(fields2, "what"),
    why: textIn(fields2, "why"),
    alternatives: textOf(alternatives) === NOT_RECORDED ? [] : readList(alternatives),
    consequences: textIn(fields2, "consequences")
  };
}
function readAmendment(block, base, stored, issue) {
  const actions = ["archives", "resolves", "links"];
  const fields2 = splitFields(block.body, [...actions, "reason"]);
  const action = actions.find((label) => fields2.has(label));
  const name = action && readNames(textIn(fields2, action)).names[0];
  const target = name && targetNamed(name, stored, issue);
  if (!target) return null;
  return {
    ...base,
    kind: "amendment",
    target,
    reason: textIn(fields2, "reason"),
    ...action !== "links" && { status: action === "archives" ? "archived" : "resolved" }
  };
}
var init_parse = __esm({
  "libs/records/src/comment/parse.ts"() {
    "use strict";
    init_clean_entry();
    init_identity();
    init_scan();
    init_redaction();
    init_vocabulary();
    init_blocks();
    init_context_line();
    init_fields();
    init_handoff_body();
    init_metadata();
  }
});

// libs/records/src/comment/render.ts
function renderComment(entries) {
  return entries.map(renderBlock).join("\n\n");
}
function renderBlock(entry) {
  const head = [markerOf(entry), renderMetadata(entry), renderContextLine(entry)].filter(Boolean).join("\n");
  if (entry.kind === "handoff") return paragraphs(head, "## Session summary", renderHandoffBody(entry));
  const heading = `## ${entry.kind.charAt(0).toUpperCase()}${entry.kind.slice(1)}: ${entry.slug}`;
  if (entry.kind === "decision") return paragraphs(head, heading, decisionBody(entry));
  return paragraphs(head, heading, entry.kind === "amendment" ? amendmentBody(entry) : noteBody(entry));
}
function markerOf(entry) {
  if (entry.kind === "decision") return `<!-- claude-issueops:decision:${entry.slug} -->`;
  if (entry.kind !== "handoff") return "";
  return `<!-- claude-issueops:session-closer:summary:${isId(entry.sessionId) ? entry.sessionId : entry.id} -->`;
}
function decisionBody({ what, why, alternatives, consequences }) {
  return paragraphs(
    renderField("What", what),
    renderField("Why", why),
    `**Alternatives considered:**${alternatives.length > 0 ? `
${renderList(alternatives)}` : ` ${NOT_RECORDED}`}`,
    renderField("Consequences", consequences)
  );
}
function noteBody({ text: text2, error, priority }) {
  return paragraphs(
    escapeText(text2),
    error ? renderField("Error", error) : "",
    priority === void 0 ? "" : `**Priority:** ${priority}`
  );
}
function amendmentBody({ status, target, issue, reason }) {
  const label = status === "archived" ? "Archives" : status === "resolved" ? "Resolves" : "Links";
  return paragraphs(renderField(label, nameOf(target, issue)), reason && renderField("Reason", reason));
}
var COMMENT_LIMIT;
var init_render = __esm({
  "libs/records/src/comment/render.ts"() {
    "use strict";
    init_identity();
    init_escape();
    init_vocabulary();
    init_context_line();
    init_fields();
    init_handoff_body();
    init_metadata();
    COMMENT_LIMIT = 65535;
  }
});

// libs/records/src/comment/update.ts
function updateComment(body, entries) {
  return entries.reduce(withEntry, body);
}
function withEntry(body, entry) {
  const { lines, closer } = scan(body);
  const blocks = findBlocks(lines);
  const text2 = renderBlock(entry);
  const own = blocks.find(
    ({ metadata, slug }) => (parseMetadata(metadata).id ?? derivedId(entry.issue ?? "", slug)) === entry.id
  );
  if (own) return body.slice(0, lines[own.from]?.start) + text2 + body.slice(lines[own.to - 1]?.end);
  const firstNote = entry.kind === "handoff" && blocks.find(({ kind }) => isOneOf(NOTE_KINDS, kind));
  if (firstNote) {
    const at = lines[firstNote.from]?.start;
    return `${body.slice(0, at)}${text2}

${body.slice(at)}`;
  }
  const closed = closer ? `${body}
${closer}` : body;
  const gap = closed === "" || closed.endsWith("\n\n") ? "" : closed.endsWith("\n") ? "\n" : "\n\n";
  return closed + gap + text2;
}
var init_update = __esm({
  "libs/records/src/comment/update.ts"() {
    "use strict";
    init_guards();
    init_identity();
    init_scan();
    init_vocabulary();
    init_blocks();
    init_metadata();
    init_render();
  }
});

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
function sameContent(a, b) {
  return contentKey(a) === contentKey(b);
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
        entry.checks.map(({ command, passed }) => [command, passed])
      ];
    case "amendment":
      return [entry.target.ref, entry.status, entry.reason, entry.links.map(({ relation, ref }) => [relation, ref])];
    default:
      return [entry.text, entry.error ?? "", entry.priority];
  }
}
var init_content = __esm({
  "libs/records/src/content.ts"() {
    "use strict";
    init_text();
  }
});

// libs/records/src/fold/order.ts
function compare(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function timeOf({ createdAt }) {
  return Date.parse(createdAt) || 0;
}
function byClaim(a, b) {
  return DELIVERY_RANK[a.delivery] - DELIVERY_RANK[b.delivery] || compare(a.commentId ?? Infinity, b.commentId ?? Infinity) || timeOf(a) - timeOf(b) || compare(a.id, b.id) || compare(contentKey(a), contentKey(b)) || compare(JSON.stringify(a), JSON.stringify(b));
}
function oldestFirst(entries) {
  return entries.map((entry) => ({ entry, time: timeOf(entry) })).sort(
    ({ entry: a, time: aTime }, { entry: b, time: bTime }) => aTime - bTime || compare(a.commentId ?? Infinity, b.commentId ?? Infinity) || compare(a.id, b.id) || compare(String(a.issue), String(b.issue)) || byClaim(a, b)
  ).map(({ entry }) => entry);
}
function rivalsBy(entries, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const key = keyOf2(entry);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return [...groups.values()].map((group) => group.sort(byClaim));
}
var DELIVERY_RANK;
var init_order = __esm({
  "libs/records/src/fold/order.ts"() {
    "use strict";
    init_content();
    DELIVERY_RANK = { published: 0, queued: 1, local: 1, draft: 2 };
  }
});

// libs/records/src/fold/register.ts
function distinctEntries(entries) {
  return rivalsBy(entries, ({ issue, id }) => idKey(issue, id)).flatMap((versions) => {
    const [best] = versions;
    if (versions.length === 1 || best.delivery !== "published") return [best];
    if (best.kind === "handoff") {
      const update = versions.findLast(
        ({ kind, delivery }) => kind === "handoff" && (delivery === "queued" || delivery === "local")
      );
      if (!update) return [best];
      return [{ ...update, author: update.author ?? best.author, url: best.url, commentId: best.commentId }];
    }
    if (best.id !== derivedId(best.issue ?? "", best.slug)) return [best];
    return versions.filter(({ delivery, slug }) => delivery === "published" && slug === best.slug);
  });
}
var idKey, Register;
var init_register = __esm({
  "libs/records/src/fold/register.ts"() {
    "use strict";
    init_content();
    init_identity();
    init_order();
    idKey = (issue, id) => `${issue} ${id}`;
    Register = class {
      records = [];
      /** Each record that lost its slug, with the one that holds it. */
      lostTo = /* @__PURE__ */ new Map();
      byId = /* @__PURE__ */ new Map();
      byRef = /* @__PURE__ */ new Map();
      constructor(entries) {
        for (const [first, ...rivals] of rivalsBy(entries, refOf)) {
          const winner = this.add({ ...first, ref: refOf(first), status: "active" });
          if (rivals.length > 0) this.addRivals(winner, rivals);
        }
      }
      /** A bare ref was written before its record had an issue, so it may by now be in the issue of whoever links to it. */
      find({ id, ref }, from) {
        const issue = issueOfRef(ref);
        if (issue !== null) return this.byId.get(idKey(issue, id)) ?? this.byRef.get(ref);
        return this.byId.get(idKey(null, id)) ?? this.byId.get(idKey(from, id)) ?? this.byRef.get(refOf({ issue: from, slug: ref })) ?? this.byRef.get(ref);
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
          const record = this.add({ ...rival, id, ref: this.freeRef(winner.ref, id), status: "active" });
          byContent.set(content, record);
          if (winner.delivery !== "draft") this.lostTo.set(record, winner);
        }
      }
      freeRef(ref, id) {
        const hash = derivedId(id);
        let length = 4;
        while (length < hash.length && this.byRef.has(`${ref}~${hash.slice(0, length)}`)) length++;
        return `${ref}~${hash.slice(0, length)}`;
      }
      add(record) {
        this.records.push(record);
        this.byId.set(idKey(record.issue, record.id), record);
        this.byRef.set(record.ref, record);
        return record;
      }
    };
  }
});

// libs/records/src/fold/fold.ts
function fold(entries) {
  const distinct = distinctEntries(entries);
  const register = new Register(distinct.filter((entry) => entry.kind !== "amendment"));
  const log = oldestFirst([...register.records, ...distinct.filter((entry) => entry.kind === "amendment")]);
  const succession = new Succession();
  for (const entry of log) {
    if (entry.delivery === "draft") continue;
    const record = entry.kind === "amendment" ? register.find(entry.target, entry.issue) : entry;
    if (!record) continue;
    if (entry.kind === "amendment") {
      record.links = [...record.links, ...entry.links.filter((link) => !hasLink(record, link))];
      if (entry.status) record.status = entry.status;
      if (entry.status && entry.reason) record.retiredBecause = entry.reason;
    }
    if (record.delivery === "draft" || register.lostTo.has(record)) continue;
    for (const link of entry.links) {
      const replaced = link.relation === "supersedes" && register.find(link, entry.issue);
      if (!replaced || !succession.add(record, replaced)) continue;
      replaced.supersededBy ??= targetOf(record);
      if (replaced.status === "active") replaced.status = "superseded";
    }
  }
  for (const [loser, winner] of register.lostTo) {
    if (loser.status !== "active") continue;
    loser.status = "superseded";
    if (winner.status === "active") loser.conflictsWith = targetOf(winner);
  }
  return log.filter((entry) => entry.kind !== "amendment");
}
function targetOf({ id, ref }) {
  return { id, ref };
}
function hasLink(record, link) {
  return record.links.some(({ relation, id, ref }) => relation === link.relation && id === link.id && ref === link.ref);
}
var Succession;
var init_fold = __esm({
  "libs/records/src/fold/fold.ts"() {
    "use strict";
    init_order();
    init_register();
    Succession = class {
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
  }
});

// libs/records/src/state-body.ts
function isStateBody(body) {
  return body.trimStart().startsWith(MARKER);
}
function renderStateBody(records) {
  const shown = records.filter(({ status, delivery }) => status === "active" && delivery === "published").reverse();
  const rows = ["blocker", "decision"].flatMap((kind) => shown.filter((record) => record.kind === kind));
  let body = `${MARKER}

${INTRODUCTION}

`;
  if (rows.length === 0) return `${body}There are no active decisions or blockers.`;
  body += TABLE_HEAD;
  for (const [index, record] of rows.entries()) {
    const row = `
${rowOf(record)}`;
    if (body.length + row.length > COMMENT_LIMIT - ROOM_FOR_COUNT) {
      return `${body}

${rows.length - index} more did not fit. \`issueops list --issue repo\` shows them all.`;
    }
    body += row;
  }
  return body;
}
function rowOf(record) {
  const name = `\`${clip(record.ref, MAX_CELL)}\``;
  const link = record.url && /^https?:\/\/[^\s()<>|@]+$/.test(record.url) ? `[${name}](${record.url})` : name;
  const says = escapeText(clip(redact(plainCharacters(headline(record))), MAX_CELL)).replaceAll("|", "\\|");
  return `| ${record.kind === "blocker" ? "Blocker" : "Decision"} | ${link} | ${says} |`;
}
var MARKER, INTRODUCTION, TABLE_HEAD, MAX_CELL, ROOM_FOR_COUNT;
var init_state_body = __esm({
  "libs/records/src/state-body.ts"() {
    "use strict";
    init_render();
    init_content();
    init_escape();
    init_redaction();
    init_text();
    MARKER = "<!-- issueops:state -->";
    INTRODUCTION = "issueops keeps the records that belong to the whole repository as comments on this issue. This description is regenerated from them, so an edit here is lost: to correct a record, edit its comment.";
    TABLE_HEAD = "| Kind | Record | What it says |\n| --- | --- | --- |";
    MAX_CELL = 200;
    ROOM_FOR_COUNT = 100;
  }
});

// libs/records/src/trust.ts
function trustOf(author, policy) {
  const login = author.login?.toLowerCase();
  if (!login) return "outsider";
  const isAuthor = (other) => other?.toLowerCase() === login;
  if (policy.authors.some(isAuthor)) return "trusted";
  if (login === CI_LOGIN) return "ci";
  const belongs = TRUSTED_ASSOCIATIONS.includes(author.association?.toUpperCase() ?? "");
  return belongs || isAuthor(policy.viewer) || policy.writers.some(isAuthor) ? "trusted" : "outsider";
}
function admitted(entries, trust) {
  if (trust === "trusted") return entries;
  if (trust === "outsider") return [];
  return entries.filter(({ kind }) => kind === "handoff").map((entry) => ({ ...entry, links: [], scope: "issue" }));
}
var CI_LOGIN, TRUSTED_ASSOCIATIONS;
var init_trust = __esm({
  "libs/records/src/trust.ts"() {
    "use strict";
    CI_LOGIN = "github-actions[bot]";
    TRUSTED_ASSOCIATIONS = ["OWNER", "MEMBER", "COLLABORATOR"];
  }
});

// libs/records/src/index.ts
var init_src = __esm({
  "libs/records/src/index.ts"() {
    "use strict";
    init_clean_entry();
    init_parse();
    init_render();
    init_update();
    init_content();
    init_fold();
    init_guards();
    init_identity();
    init_scan();
    init_redaction();
    init_state_body();
    init_text();
    init_trust();
    init_vocabulary();
  }
});

// libs/workflows/src/errors.ts
function explain(error) {
  const { code, message } = error ?? {};
  if (code !== "MODULE_NOT_FOUND" && code !== "ERR_MODULE_NOT_FOUND") return message ?? String(error);
  const missing = /'([^']+)'/.exec(message ?? "")?.[1] ?? "a package";
  const plugin = __dirname.replace(/[\\/]dist$/, "");
  return `${missing} is not installed. To mend it, run: npm ci --ignore-scripts --prefix "${plugin}"`;
}
var UsageError;
var init_errors = __esm({
  "libs/workflows/src/errors.ts"() {
    "use strict";
    UsageError = class extends Error {
    };
  }
});

// apps/plugin/src/bundles/work.ts
var work_exports = {};
__export(work_exports, {
  endSession: () => endSession,
  openWorkspace: () => openWorkspace,
  refreshBriefing: () => refreshBriefing,
  takeSnapshot: () => takeSnapshot
});
module.exports = __toCommonJS(work_exports);

// libs/recall/src/quote.ts
function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
function some(items, most, separator = ", ") {
  const rest = items.length - most;
  return items.slice(0, most).join(separator) + (rest > 0 ? ` and ${rest} more` : "");
}

// libs/store/src/cache.ts
init_src();

// libs/store/src/state-folder.ts
var isJson = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var errorCode = (error) => error?.code;

// libs/store/src/cache.ts
var isEntries = (value) => Array.isArray(value) && value.every(isEntry);
var isPost = (post) => isJson(post) && isJson(post.author) && typeof post.prose === "string" && isEntries(post.entries);
var isIssue = (value) => typeof value.number === "number" && Array.isArray(value.pages) && Array.isArray(value.posts) && value.posts.every(isPost);
var isFacts = (value) => [value.permissions, value.pullRequests].every(isJson) && [value.stateIssues, value.inProgress].every(Array.isArray);
var isOverview = (value) => isEntries(value.shared) && isJson(value.waiting);
var isNeighbours = (value) => isEntries(value.records);
var isCursor = (value) => isJson(value.history);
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
    this.state.remove(`${this.folder}/issues/${number}.json`);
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
    return this.state.readCache(`${this.folder}/overview.json`, isOverview);
  }
  saveOverview(overview) {
    this.state.writeCache(`${this.folder}/overview.json`, overview);
  }
  /** The records of other issues that link to this issue's, or that this issue's link to. */
  neighbours(issue) {
    return this.state.readCache(`${this.folder}/neighbours/${issue}.json`, isNeighbours)?.records ?? [];
  }
  saveNeighbours(byIssue) {
    const folder = `${this.folder}/neighbours`;
    for (const [issue, records] of byIssue) this.state.writeCache(`${folder}/${issue}.json`, { records });
    for (const issue of this.state.stems(folder)) if (!byIssue.has(issue)) this.state.remove(`${folder}/${issue}.json`);
  }
};

// libs/store/src/lock.ts
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
init_src();
var HEARTBEAT_MS = 5e3;
var ABANDONED_MS = 6e4;
var LockBusy = class extends Error {
};
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
function isHeld(folder, claim, host) {
  const [claimHost, pid] = claim.split("-");
  const stats = (0, import_node_fs.statSync)((0, import_node_path.join)(folder, claim), { throwIfNoEntry: false });
  const alive = stats && Date.now() - stats.mtimeMs < ABANDONED_MS && (claimHost !== host || isRunning(Number(pid)));
  if (!alive) (0, import_node_fs.rmSync)((0, import_node_path.join)(folder, claim), { force: true, recursive: true });
  return Boolean(alive);
}
async function withLock(state, name, waitMs, work) {
  const host = derivedId((0, import_node_os.hostname)());
  const claim = `${host}-${process.pid}-${Math.random().toString(36).slice(2)}`;
  const folder = (0, import_node_path.join)(state.path, "locks", name);
  const path = (0, import_node_path.join)(folder, claim);
  const rivalled = () => (0, import_node_fs.readdirSync)(folder).some((other) => other !== claim && isHeld(folder, other, host));
  const acquire = () => {
    try {
      state.prepare((0, import_node_path.join)("locks", name));
      if (rivalled()) return false;
      (0, import_node_fs.writeFileSync)(path, "");
    } catch (error) {
      throw state.unwritable(error);
    }
    if (!rivalled()) return true;
    (0, import_node_fs.rmSync)(path, { force: true });
    return false;
  };
  for (const giveUp = Date.now() + waitMs; !acquire(); ) {
    if (Date.now() >= giveUp) throw new LockBusy("Another issueops process is busy here. Try again in a moment.");
    await new Promise((resolve3) => setTimeout(resolve3, 5 + Math.random() * 40));
  }
  const heartbeat = setInterval(() => {
    try {
      (0, import_node_fs.utimesSync)(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    } catch {
      clearInterval(heartbeat);
    }
  }, HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    (0, import_node_fs.rmSync)(path, { force: true });
  }
}

// libs/store/src/notices.ts
init_src();

// libs/store/src/revision.ts
var FILE = "cache/revision";
function raiseRevision(state) {
  state.writeCache(FILE, { at: Date.now(), by: Math.random() });
}

// libs/store/src/notices.ts
function leaveNotice(state, text2) {
  state.writeCache(`notices/${derivedId(text2)}.json`, { text: text2 });
  raiseRevision(state);
}

// libs/store/src/outbox.ts
init_src();
var isUnsent = (value) => isEntry(value.entry) && (value.repository === null || typeof value.repository === "string");
var issueFolder = (issue) => `outbox/${issue ?? "unfiled"}`;
var nameOf2 = ({ delivery, issue, id }) => `${delivery === "draft" ? "drafts" : issueFolder(issue)}/${id}.json`;
var Outbox = class {
  constructor(state, repository) {
    this.state = state;
    this.repository = repository;
  }
  state;
  repository;
  /** The approved entries of one issue. */
  ofIssue(issue) {
    return this.readFolder(issueFolder(issue)).filter((item) => this.isOurs(item));
  }
  /** Every approved entry. */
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
    return this.state.read(nameOf2(entry), isUnsent);
  }
  /** Saves an item, and only then removes the version that it replaces. */
  save(item, replaces) {
    const saved = { ...item, repository: this.repository };
    this.state.write(nameOf2(item.entry), saved, { durable: true });
    if (replaces && nameOf2(replaces) !== nameOf2(item.entry)) this.remove(replaces);
    return saved;
  }
  remove(entry) {
    this.state.remove(nameOf2(entry));
  }
  isOurs({ repository }) {
    return repository === null || repository.toLowerCase() === this.repository?.toLowerCase();
  }
  readOutbox() {
    return this.state.entries("outbox").filter((name) => /^(\d+|repo|unfiled)$/.test(name)).flatMap((name) => this.readFolder(`outbox/${name}`));
  }
  readFolder(folder) {
    return this.state.stems(folder).flatMap((id) => this.state.read(`${folder}/${id}.json`, isUnsent) ?? []).sort((a, b) => a.entry.createdAt < b.entry.createdAt ? -1 : 1);
  }
};

// libs/store/src/pins.ts
var FILE2 = "clone/pins.json";
var isPins = (value) => Array.isArray(value.pins) && value.pins.every((pin) => isJson(pin) && typeof pin.place === "string");
var readAll = (state) => state.read(FILE2, isPins)?.pins ?? [];
var holdsFor = (pin, repository) => pin.repository === null || pin.repository.toLowerCase() === repository?.toLowerCase();
function readPins(state, repository) {
  return readAll(state).filter((pin) => holdsFor(pin, repository));
}

// libs/github/src/prose.ts
var FENCE = /^[\s>]*(?:[-*+] |\d+[.)] )?(`{3,}(?=[^`]*$)|~{3,})/;
var LIST_ITEM2 = /^\s*([-*+]|\d+[.)])\s/;
function proseParagraphs(markdown) {
  const paragraphs2 = [];
  let lines = [];
  let closesBlock = null;
  let inList = false;
  for (const line of [...markdown.split(/\r\n?|\n/), ""]) {
    if (closesBlock) {
      if (closesBlock(line)) closesBlock = null;
      continue;
    }
    const indented = /^( {4}|\t)/.test(line);
    if (indented && lines.length === 0 && !inList) continue;
    if (!indented && line.trim()) inList = LIST_ITEM2.test(line);
    closesBlock = blockOpenedBy(line);
    if (!closesBlock && line.trim()) {
      lines.push(line);
    } else if (lines.length > 0) {
      paragraphs2.push(withoutSpans(lines.join("\n")));
      lines = [];
    }
  }
  return paragraphs2;
}
function blockOpenedBy(line) {
  const fence = FENCE.exec(line)?.[1];
  if (fence) return (later) => /^[\s>]*(`+|~+)\s*$/.exec(later)?.[1]?.startsWith(fence) ?? false;
  if (/^\s*<!--/.test(line) && !line.includes("-->")) return (later) => later.includes("-->");
  return null;
}
function withoutSpans(paragraph) {
  const marks = [...paragraph.matchAll(/`+|<!--|-->/g)];
  const nearest = /* @__PURE__ */ new Map();
  const spanEnds = /* @__PURE__ */ new Map();
  for (const { 0: mark, index } of marks.toReversed()) {
    if (mark !== "-->") spanEnds.set(index, nearest.get(mark === "<!--" ? "-->" : mark));
    nearest.set(mark, index + mark.length);
  }
  let prose = "";
  let position = 0;
  for (const { index } of marks) {
    const end = spanEnds.get(index);
    if (index < position || end === void 0) continue;
    prose += `${paragraph.slice(position, index)}
`;
    position = end;
  }
  return prose + paragraph.slice(position);
}

// libs/github/src/repository.ts
var HOST = /^[a-z0-9][\w.-]*(:\d+)?$/i;
var OWNER = /^\w[\w.-]*$/;
var NAME2 = /^(?!\.\.?$)[\w.-]+$/;
var SCHEME = /^[a-z][a-z+]*:\/\//i;
var SCP = /^(?:[^@/:]+@)?([^@/:]{2,}):(?!\d+\/[^/]+\/[^/])(.+)$/;
function parseRepository(text2, defaultHost) {
  const trimmed = text2.trim();
  const address = parseAddress(trimmed);
  if (address) return address.repository;
  const parts = trimmed.replace(/\/$/, "").split("/");
  if (parts.length === 2) return validRepository([defaultHost, ...parts]);
  return parts.length === 3 ? validRepository(parts) : null;
}
function parseAddress(text2) {
  const href = SCHEME.test(text2) ? text2 : SCP.test(text2) ? text2.replace(SCP, "ssh://$1/$2") : "";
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

// libs/github/src/closed-issues.ts
var CLOSING = /(?<![\w-])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?::[ \t]*|[ \t]+)(?:([\w.-]+\/[\w.-]+)?#|<?(https?:\/\/[\w.:-]+\/[\w.-]+\/[\w.-]+)\/issues\/)([1-9]\d{0,9})\b/gi;
function closedIssues(text2, repository) {
  const numbers = proseParagraphs(text2).flatMap((paragraph) => [...paragraph.matchAll(CLOSING)]).flatMap(([, name, url, number]) => {
    const named = name ?? url;
    const target = named ? parseRepository(named, repository.host) : repository;
    return target && sameRepository(target, repository) ? [Number(number)] : [];
  });
  return [...new Set(numbers)];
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
function firstVariable(env, ...names2) {
  return names2.map((name) => env[name]?.trim()).find(Boolean) ?? null;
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
  const [, repository, parent] = /\/repos\/([^/]+\/[^/]+)\/issues\/(\d+)$/.exec(text(raw2.parent_issue_url ?? "")) ?? [];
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
    parent: repository ? { repository, number: Number(parent) } : null,
    author: toAuthor(raw2),
    comments: integer(raw2.comments),
    url: text(raw2.html_url),
    createdAt: text(raw2.created_at),
    updatedAt: text(raw2.updated_at)
  };
}
function toComment(data) {
  const raw2 = fields(data);
  const url = text(raw2.html_url);
  return {
    id: integer(raw2.id),
    issue: integer(Number(/\/issues\/(\d+)$/.exec(text(raw2.issue_url))?.[1])),
    onPullRequest: /\/pull\/\d+#/.test(url),
    body: text(raw2.body ?? ""),
    author: toAuthor(raw2),
    minimized: Boolean(raw2.minimized),
    url,
    createdAt: text(raw2.created_at),
    updatedAt: text(raw2.updated_at)
  };
}
function toPullRequest(data) {
  const raw2 = fields(data);
  return { number: integer(raw2.number), title: text(raw2.title), body: text(raw2.body ?? "") };
}

// libs/github/src/failures.ts
function signInAdvice(host) {
  const variable = isCloudHost(host) ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
  return `Run \`gh auth login --hostname ${host}\`, or set ${variable}.`;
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
      return new GitHubError("bad-token", `the token is wrong or has expired. ${signInAdvice(host)}`);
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
  return [data.message, ...details.map((detail) => isFields(detail) ? detail.message ?? detail.code : detail)].filter((part) => typeof part === "string").join(": ").replace(/[\s\p{Cc}]+/gu, " ").slice(0, 300);
}

// libs/github/src/octokit-fetch.ts
var MAX_REDIRECTS = 3;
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
    const length = request.body === void 0 ? {} : { "content-length": Buffer.byteLength(request.body) };
    const headers = { ...request.headers, ...length, "accept-encoding": "gzip" };
    const response = await new Promise((resolve3, reject) => {
      http.request(url, { method: request.method, headers, agent, signal }, resolve3).on("error", reject).on("proxyConnect", ({ statusCode }) => {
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
async function readReply(response) {
  const chunks = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new GitHubError("server", "the reply is over 64 MB. Check GITHUB_API_URL.");
    chunks.push(chunk);
  }
  let body = Buffer.concat(chunks);
  if (size > 0 && response.headers["content-encoding"] === "gzip") {
    body = (await Promise.resolve().then(() => __toESM(require("node:zlib")))).gunzipSync(body, { maxOutputLength: MAX_REPLY_BYTES });
  }
  return {
    status: response.statusCode ?? 0,
    headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    text: body.toString("utf8")
  };
}
function connectionFailure({ code, message }, url, proxy) {
  const route = proxy ? `${url.host} through the proxy ${proxy.host}` : url.host;
  const mend = /CERT|SIGNATURE/.test(code ?? "") ? "If your organization signs its own certificates, set NODE_EXTRA_CA_CERTS to its authority's file." : `Check the ${proxy ? "proxy settings" : "network"} and try again.`;
  return new GitHubError("offline", `the connection to ${route} failed (${code ?? message}). ${mend}`);
}

// libs/github/src/api.ts
var ignore = () => void 0;
async function openApi(options) {
  const { repository, token: token2, env } = options;
  const { host, owner, name } = repository;
  const baseUrl = apiUrl(host, env);
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new GitHubError("invalid", "GITHUB_API_URL is not a URL. Set it like https://HOST/api/v3, or unset it.");
  }
  if (token2 && /[^!-~]/.test(token2)) {
    throw new GitHubError("bad-token", `The token for ${host} has a stray character in it. ${signInAdvice(host)}`);
  }
  const checkRedirect = transferCheck(
    async () => (await api.expect(api.rest.repos.get({ owner, repo: name }), 200)).data,
    async (url) => (await api.expect(api.get(url), 200)).data
  );
  const { Octokit } = await Promise.resolve().then(() => __toESM(require("@octokit/rest")));
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const octokit = new Octokit({
    auth: token2 || void 0,
    baseUrl,
    userAgent: "issueops",
    log,
    request: { log, fetch: octokitFetch(new URL(baseUrl).origin, createTransport(options), checkRedirect) }
  });
  const api = {
    rest: octokit.rest,
    get: (url, etag) => octokit.request({ method: "GET", url: withoutPlaceholders(url), headers: ifChanged(etag) }),
    async expect(request, ...statuses) {
      const reply = await request.catch(replyIn);
      if (statuses.includes(reply.status)) return reply;
      throw reply.status < 400 ? unexpectedReply(reply.status) : refusal(reply, { host, hasToken: Boolean(token2) });
    },
    requireToken() {
      if (!token2) throw noToken(host);
    }
  };
  return api;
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
async function readCommentPages(api, firstUrl, known) {
  const pages = [];
  const changed = /* @__PURE__ */ new Map();
  let url = firstUrl;
  while (url) {
    if (pages.length === MAX_COMMENT_PAGES) {
      throw new GitHubError("server", "the pages of comments never end. Check for a proxy in the way.");
    }
    const { tag, comments } = await readPage(api, url, known);
    pages.push(tag);
    for (const comment of comments) changed.set(comment.id, comment);
    url = tag.next;
  }
  return { pages, changed: [...changed.values()] };
}
async function readPage(api, url, known) {
  const before = known.find((page) => page.url === url && page.etag && (page.next || page.ids.length < PAGE_SIZE));
  const reply = await api.expect(api.get(url, before?.etag), ...before ? [200, 304] : [200]);
  if (before && reply.status === 304) return { tag: before, comments: [] };
  const comments = list(reply.data).map(toComment);
  const ids = comments.map(({ id }) => id);
  return { tag: { url, etag: header(reply, "etag"), next: nextLink(reply), ids }, comments };
}

// libs/github/src/connect.ts
var MAX_BODY_LENGTH = 65536;
async function connect(options) {
  const api = await openApi(options);
  const { issues, pulls, repos, users } = api.rest;
  const repo = { owner: options.repository.owner, repo: options.repository.name };
  const name = repositoryName(options.repository);
  const read = async (request) => (await api.expect(request, 200)).data;
  const write = async (status, request) => {
    api.requireToken();
    return (await api.expect(request(), status)).data;
  };
  return {
    viewer: () => attempt(`find out whose token is used for ${name}`, async () => {
      if (!options.token) return null;
      const user = await read(users.getAuthenticated()).catch(nullIf("forbidden"));
      return user === null ? null : text(fields(user).login);
    }),
    access: () => attempt(`read ${name}`, async () => {
      const { permissions, has_issues } = fields(await read(repos.get(repo)));
      return { canPush: isFields(permissions) && permissions.push === true, hasIssues: has_issues !== false };
    }),
    canWrite: (username) => attempt(`check whether ${username} can write to ${name}`, async () => {
      api.requireToken();
      const request = repos.getCollaboratorPermissionLevel({ ...repo, username });
      const level = await read(request).catch(nullIf("forbidden", "not-found"));
      return level !== null && ["admin", "write"].includes(text(fields(level).permission));
    }),
    issue: (number, etag) => attempt(`read ${name}#${number}`, async () => {
      const request = issues.get({ ...repo, issue_number: number, headers: ifChanged(etag) });
      const reply = await api.expect(request, ...etag ? [200, 304] : [200]);
      if (reply.status === 304) return null;
      const issue = toIssue(reply.data);
      if (issue.number !== number) throw transferred(issue.url);
      return { issue, etag: header(reply, "etag") };
    }),
    comments: (number, known = []) => attempt(`read the comments of ${name}#${number}`, async () => {
      const { url } = issues.listComments.endpoint({ ...repo, issue_number: number, per_page: PAGE_SIZE });
      const result = await readCommentPages(api, url, known);
      const stray = result.changed.find(({ issue }) => issue !== number);
      if (stray) throw transferred(stray.url.split("#")[0]);
      return result;
    }),
    issuePage: (query) => attempt(`list the issues of ${name}`, async () => {
      const request = "next" in query ? api.get(query.next) : issues.listForRepo({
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
      const request = "next" in query ? api.get(query.next) : issues.listCommentsForRepo({ ...repo, ...query, since: toTheSecond(query.since), per_page: PAGE_SIZE });
      const reply = await api.expect(request, 200);
      return toPage(reply, list(reply.data).map(toComment));
    }),
    pullRequestFor: (owner, branch) => attempt(`find the pull request for ${branch} in ${name}`, async () => {
      const found = list(await read(pulls.list({ ...repo, head: `${owner}:${branch}`, state: "all" }))).map(fields);
      const best = found.find(({ state }) => state === "open") ?? found[0];
      return best ? toPullRequest(best) : null;
    }),
    comment: (id) => attempt(
      `read comment ${id} in ${name}`,
      async () => toComment(await read(issues.getComment({ ...repo, comment_id: id })))
    ),
    createComment: (number, body) => attempt(
      `comment on ${name}#${number}`,
      async () => toComment(await write(201, () => issues.createComment({ ...repo, issue_number: number, body })))
    ),
    updateComment: (id, body) => attempt(
      `update comment ${id} in ${name}`,
      async () => toComment(await write(200, () => issues.updateComment({ ...repo, comment_id: id, body })))
    ),
    deleteComment: (id) => attempt(`delete comment ${id} in ${name}`, async () => {
      await write(204, () => issues.deleteComment({ ...repo, comment_id: id }));
    }),
    createIssue: ({ title, body, labels }) => attempt(
      `create an issue in ${name}`,
      async () => toIssue(await write(201, () => issues.create({ ...repo, title, body, labels })))
    ),
    updateIssue: (number, { body, state }) => attempt(`update ${name}#${number}`, async () => {
      if (body && body.length > MAX_BODY_LENGTH) {
        throw new GitHubError("invalid", "the body is over 65,536 characters. Shorten it.");
      }
      return toIssue(await write(200, () => issues.update({ ...repo, issue_number: number, body, state })));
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
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");

// libs/github/src/gh-logins.ts
var import_node_fs2 = require("node:fs");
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
function unquote(text2) {
  return text2.replace(/^(["'])(.*)\1$/, "$2");
}
function readHostsFile(env) {
  const folder = configFolder(env);
  try {
    return folder ? (0, import_node_fs2.readFileSync)((0, import_node_path2.join)(folder, "hosts.yml"), "utf8").replace(/^\uFEFF/, "") : "";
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
  const text2 = firstVariable(env, "GH_REPO");
  if (!text2) return null;
  const repository = parseRepository(text2, defaultHost);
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
  const output2 = programOutput("git", ["config", "--null", "--get-regexp", CONFIG_KEYS], { cwd, env, timeout: 5e3 });
  return (output2 ?? "").split("\0").flatMap((entry) => {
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
  if (!config || !(0, import_node_fs3.existsSync)(config)) return alias;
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
  const token2 = programOutput("gh", ["auth", "token", "--hostname", host], { env, timeout: GH_TIMEOUT_MS })?.trim();
  return token2 && !/\s/.test(token2) ? token2 : null;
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
    const token2 = findToken(repository.host, env);
    if (token2) secrets.push(token2);
    return { github: await connect({ repository, token: token2, env, deadline }), hasToken: token2 !== null };
  };
  return workspace.connection ??= open();
}
async function githubOf(workspace) {
  return (await connectionOf(workspace)).github;
}
async function signedIn(workspace) {
  const { github, hasToken } = await connectionOf(workspace);
  if (hasToken) return github;
  const { host } = addressOf(workspace);
  const variable = host === "github.com" || host.endsWith(".ghe.com") ? "GH_TOKEN" : "GH_ENTERPRISE_TOKEN";
  throw new GitHubError("no-token", `There is no token for ${host}. Run \`gh auth login\`, or set ${variable}.`);
}
var failedFor = (error, ...reasons) => error instanceof GitHubError && reasons.includes(error.reason);
var isPassing = (error) => failedFor(error, "offline", "timeout", "server", "rate-limit");
async function together(work) {
  for (const result of await Promise.allSettled(work)) if (result.status === "rejected") throw result.reason;
}

// libs/workflows/src/place/branch-issue.ts
var NAMED = /(?:^|[/_-])(?:(?:issues?|gh)[/_-]?#?|#)(?!20\d\d(?:[_-]\d\d[_-]|\d\d)\d\d(?!\d))([1-9]\d{0,8})(?=$|[/_-])/i;
var KIND = "(?:feat|feature|fix|bugfix|hotfix|bug|chore|refactor|docs|test|perf|task)[_-]";
var LEADING = new RegExp(`^(?:${KIND})?([1-9]\\d{0,5})(?=$|[_-])`, "i");
var NOT_ISSUES = /^(?:releases?|rel|versions?|v|stable|support|maint|sprints?|week|milestones?|pr|pulls?|backport|dependabot|renovate)$/i;
var DATES_AND_VERSIONS = [
  /^20\d\d[_-](?:\d\d?|[qhw]\d+|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:$|[_-])/i,
  /^\d\d?[_-](?:\d\d?|x)(?:$|[_.-])/i,
  /^(?:2[4-9](?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])|20[23]\d(?:0[1-9]|1[0-2]))(?:$|[_-])/
];
function issueOfBranch(branch, pattern) {
  if (pattern) {
    const captured = new RegExp(pattern).exec(branch)?.[1] ?? "";
    return /^\d{1,9}$/.test(captured) ? Number(captured) || null : null;
  }
  const named = NAMED.exec(branch)?.[1];
  if (named) return Number(named);
  if (/(?:^|\/)20\d\d\/\d\d?(?:$|[/_-])/.test(branch)) return null;
  for (const part of branch.split("/")) {
    if (NOT_ISSUES.test(part)) return null;
    const number = LEADING.exec(part)?.[1];
    const rest = part.slice(part.search(/\d/));
    if (number && !DATES_AND_VERSIONS.some((form) => form.test(rest))) return Number(number);
  }
  return null;
}

// libs/workflows/src/place/current-issue.ts
var pinPlace = ({ checkout }, branch) => branch ?? checkout.root;
var keyOf = ({ cache }, issue) => issue !== "repo" && cache.facts().stateIssues.includes(issue) ? "repo" : issue;
function namedIssue(workspace, flag, branch = workspace.checkout.branch) {
  const found = (issue, foundBy) => ({
    key: keyOf(workspace, issue),
    foundBy,
    guess: false
  });
  if (flag) return found(flag, "as asked");
  const pin = readPins(workspace.state, workspace.repository).find(
    ({ place: place2 }) => place2 === pinPlace(workspace, branch)
  );
  if (pin?.issue) return found(pin.issue, `pinned to ${branch ? `branch ${branch}` : "this checkout"}`);
  const number = branch && issueOfBranch(branch, workspace.settings["branch.issuePattern"]);
  return number ? found(number, `named by branch ${branch}`) : null;
}
function candidateIssues(workspace, flag, branch = workspace.checkout.branch) {
  const named = namedIssue(workspace, flag, branch);
  if (named) return [named];
  const { pullRequests, inProgress } = workspace.cache.facts();
  const pull = branch && Object.hasOwn(pullRequests, branch) ? pullRequests[branch] : void 0;
  if (pull?.closes.length) {
    const guess = pull.closes.length > 1;
    const foundBy = `${guess ? `one of ${pull.closes.length} ` : ""}closed by this branch's pull request #${pull.number}`;
    return pull.closes.map((key) => ({ key, foundBy, guess }));
  }
  if (workspace.settings["branch.fallback"] === "none") return [];
  return inProgress.map(({ number }) => ({ key: number, foundBy: "the latest issue in progress", guess: true }));
}
function currentIssue(workspace, flag, branch = workspace.checkout.branch) {
  return candidateIssues(workspace, flag, branch)[0] ?? null;
}

// libs/workflows/src/fetching/posts.ts
init_src();
var STATE_LABEL = "issueops:state";
var PROSE_CHARS = 1e3;
var blankIssue = (number, key) => ({
  number,
  key,
  details: null,
  posts: [],
  etag: null,
  pages: [],
  fetchedAt: null
});
var keyOfIssue = ({ labels, number }) => labels.some((label) => label.toLowerCase() === STATE_LABEL) ? "repo" : number;
var cleanTitle = ({ secrets }, title) => oneLine(redact(visibleText(title), secrets));
function postOf({ secrets }, issue, { id, body, author, createdAt, url }, seenAt) {
  const { entries, prose } = parseComment(
    body,
    { issue, commentId: id, author: author.login, createdAt, url },
    secrets
  );
  return { id, author, createdAt, entries, prose: clip(prose, PROSE_CHARS), seenAt };
}
function withPosts(cached, fresh, isGone = () => false) {
  const posts = new Map(cached.posts.filter((post) => !isGone(post)).map((post) => [post.id, post]));
  for (const post of fresh) if (post.seenAt >= (posts.get(post.id)?.seenAt ?? 0)) posts.set(post.id, post);
  return { ...cached, posts: [...posts.values()].sort((a, b) => a.id - b.id) };
}
function withDetails(workspace, cached, issue, seenAt) {
  const isHere = (name) => `/${workspace.repository}`.toLowerCase().endsWith(`/${name}`.toLowerCase());
  const written = /^[ \t]*\**Parent\**:\**[ \t]*#(\d{1,9})\b/im.exec(visibleText(issue.body))?.[1];
  const parent = issue.parent && isHere(issue.parent.repository) ? issue.parent.number : Number(written);
  const details = {
    title: cleanTitle(workspace, issue.title),
    open: issue.state === "open",
    url: issue.url,
    parent: parent && parent !== issue.number ? parent : null
  };
  return withPosts({ ...cached, details }, [postOf(workspace, cached.key, { ...issue, id: 0 }, seenAt)]);
}
function withComments(workspace, cached, comments, seenAt) {
  const hidden = new Set(comments.flatMap(({ id, minimized }) => minimized ? id : []));
  const posts = comments.flatMap(
    (comment) => comment.minimized ? [] : postOf(workspace, cached.key, comment, seenAt)
  );
  return withPosts(cached, posts, ({ id }) => hidden.has(id));
}

// libs/workflows/src/fetching/look-up-issue.ts
var TRUNK = /^(main|master|trunk|develop|dev|next|staging|production)$/;
async function refreshInProgress(workspace) {
  const github = await githubOf(workspace);
  const labels = [workspace.settings.inProgressLabel];
  const { items } = await github.issuePage({ state: "open", labels, sort: "updated", direction: "desc", perPage: 20 });
  const inProgress = items.map(({ number, title }) => ({ number, title: cleanTitle(workspace, title) }));
  workspace.cache.updateFacts(() => ({ inProgress }));
}
async function refreshPullRequest(workspace, branch) {
  if (!branch || TRUNK.test(branch)) return;
  const github = await githubOf(workspace);
  const address = addressOf(workspace);
  const owners = workspace.remotes.owners.length ? workspace.remotes.owners.slice(0, 4) : [address.owner];
  const pulls = await Promise.all(owners.map((owner) => github.pullRequestFor(owner, branch)));
  const [pull] = pulls.filter((each) => each !== null).sort((a, b) => b.number - a.number);
  workspace.cache.updateFacts(({ pullRequests }) => {
    const others = Object.entries(pullRequests).filter(([name]) => name !== branch).slice(-200);
    const ours = pull ? [[branch, { number: pull.number, closes: closedIssues(pull.body, address) }]] : [];
    return { pullRequests: Object.fromEntries([...others, ...ours]) };
  });
}
async function lookUpIssue(workspace, flag, branch = workspace.checkout.branch) {
  if (workspace.repository && !namedIssue(workspace, flag, branch)) {
    await together([refreshPullRequest(workspace, branch), refreshInProgress(workspace)]).catch(() => void 0);
  }
  return currentIssue(workspace, flag, branch);
}

// libs/workflows/src/fetching/people.ts
init_src();
var PERMISSION_LIFE_MS = 24 * 36e5;
var MOST_LOOKUPS = 20;
async function refreshViewer(workspace) {
  const { github, hasToken } = await connectionOf(workspace);
  if (!hasToken) return;
  const viewer = await github.viewer();
  workspace.cache.updateFacts(() => ({ viewer }));
}
async function lookUpAuthors(workspace, posts) {
  const { cache, settings } = workspace;
  const { github, hasToken } = await connectionOf(workspace);
  const { viewer, permissions } = cache.facts();
  const policy = { viewer, authors: settings["trust.authors"], writers: [] };
  const checkedAt = (login) => Object.hasOwn(permissions, login) && permissions[login]?.checkedAt || 0;
  const doubtful = posts.flatMap(
    ({ author }) => author.login && !author.login.endsWith("[bot]") && trustOf(author, policy) === "outsider" ? author.login : []
  );
  const due = [...new Set(doubtful)].filter((login) => Date.now() - checkedAt(login) > PERMISSION_LIFE_MS).sort((a, b) => checkedAt(a) - checkedAt(b));
  if (!hasToken) return;
  await together(
    due.slice(0, MOST_LOOKUPS).map(async (login) => {
      const write = await github.canWrite(login);
      cache.updateFacts((facts) => ({
        permissions: { ...facts.permissions, [login]: { write, checkedAt: Date.now() } }
      }));
    })
  );
}

// libs/workflows/src/fetching/refresh-issue.ts
async function fetchIssue(workspace, number, known) {
  const { cache, repository } = workspace;
  const github = await githubOf(workspace);
  const began = Date.now();
  const requests = [github.issue(number, known?.etag), github.comments(number, known?.pages)];
  await together([...requests]);
  const [head, { pages, changed }] = await Promise.all(requests);
  if (head?.issue.isPullRequest) {
    throw new GitHubError(
      "pull-request",
      `${repository}#${number} is a pull request, not an issue. Name the issue with \`issueops use <number>\`.`
    );
  }
  const key = head ? keyOfIssue(head.issue) : known?.key ?? number;
  if (known && known.key !== key) return fetchIssue(workspace, number, null);
  const latest = cache.issue(number) ?? known;
  const present = new Set(pages.flatMap(({ ids }) => ids)).add(0);
  let issue = withPosts(
    latest?.key === key ? latest : blankIssue(number, key),
    [],
    ({ id, seenAt }) => !present.has(id) && seenAt < began
  );
  issue = withComments(workspace, issue, changed, began);
  if (head) issue = withDetails(workspace, issue, head.issue, began);
  issue = { ...issue, pages, etag: head ? head.etag : known?.etag ?? null, fetchedAt: new Date(began).toISOString() };
  cache.saveIssue(issue);
  if (head || changed.length || issue.posts.length !== known?.posts.length) raiseRevision(workspace.state);
  if (key === "repo") cache.updateFacts(({ stateIssues }) => ({ stateIssues: [.../* @__PURE__ */ new Set([...stateIssues, number])] }));
  return issue;
}
async function refreshIssue(workspace, number) {
  try {
    return await fetchIssue(workspace, number, workspace.cache.issue(number));
  } catch (error) {
    if (failedFor(error, "gone")) workspace.cache.dropIssue(number);
    throw error;
  }
}
async function findStateIssues(workspace) {
  const github = await githubOf(workspace);
  const { items } = await github.issuePage({
    state: "all",
    labels: [STATE_LABEL],
    sort: "created",
    direction: "asc",
    perPage: 10
  });
  const stillOurs = (number) => workspace.cache.issue(number)?.key === "repo";
  workspace.cache.updateFacts(({ stateIssues }) => ({
    stateIssues: [.../* @__PURE__ */ new Set([...stateIssues.filter(stillOurs), ...items.map(({ number }) => number)])].sort(
      (a, b) => a - b
    )
  }));
  return workspace.cache.facts().stateIssues;
}
async function refreshRecords(workspace, issue, viewer = refreshViewer(workspace)) {
  const numbers = keyOf(workspace, issue) === "repo" ? findStateIssues(workspace) : Promise.resolve([issue]);
  const issues = numbers.then((all) => Promise.all(all.map((number) => refreshIssue(workspace, number))));
  await together([issues, viewer]);
  await lookUpAuthors(
    workspace,
    (await issues).flatMap(({ posts }) => posts.filter(({ entries }) => entries.length))
  );
  return issues;
}

// libs/workflows/src/reading/record-log.ts
init_src();
function judgeOf({ cache, settings }) {
  const { viewer, permissions } = cache.facts();
  const writers = Object.keys(permissions).filter((login) => permissions[login]?.write);
  const policy = { viewer, writers, authors: settings["trust.authors"] };
  return ({ author }) => trustOf(author, policy);
}
var numbersOf = ({ cache }, issue) => issue === "repo" ? cache.facts().stateIssues : [issue];
function cachedIssues(workspace, issue) {
  return numbersOf(workspace, issue).flatMap((number) => workspace.cache.issue(number) ?? []);
}
function trustedEntries(issues, judge) {
  return issues.flatMap(
    ({ posts }) => posts.flatMap((post) => post.entries.length ? admitted(post.entries, judge(post)) : [])
  );
}
function issueEntries(workspace, issue, cached = cachedIssues(workspace, issue)) {
  return [...trustedEntries(cached, judgeOf(workspace)), ...workspace.outbox.ofIssue(issue).map(({ entry }) => entry)];
}
function issueRecords(workspace, issue) {
  if (issue === null) return fold(workspace.outbox.ofIssue(null).map(({ entry }) => entry));
  return fold([...issueEntries(workspace, issue), ...workspace.cache.neighbours(issue)]).filter(
    (record) => record.issue === issue
  );
}
function allRecords(workspace) {
  const { cache, outbox } = workspace;
  const judge = judgeOf(workspace);
  const published = cache.issueNumbers().flatMap((number) => trustedEntries([cache.issue(number) ?? []].flat(), judge));
  return fold([...published, ...[...outbox.all(), ...outbox.drafts()].map(({ entry }) => entry)]);
}
var isInForce = ({ status, delivery }) => status === "active" && delivery !== "draft";

// libs/workflows/src/place/open-workspace.ts
init_errors();

// libs/workflows/src/place/checkout.ts
var import_node_fs4 = require("node:fs");
var import_node_path4 = require("node:path");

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
function isInside(folder, path) {
  const way = (0, import_node_path4.relative)(folder, path);
  return way !== ".." && !way.startsWith(`..${import_node_path4.sep}`) && !(0, import_node_path4.isAbsolute)(way);
}
function realPath(path) {
  if ((0, import_node_fs4.existsSync)(path)) return import_node_fs4.realpathSync.native(path);
  return (0, import_node_path4.dirname)(path) === path ? path : (0, import_node_path4.join)(realPath((0, import_node_path4.dirname)(path)), (0, import_node_path4.basename)(path));
}

// libs/workflows/src/place/workspace.ts
init_src();
var SECRET_VARIABLE = /^(GH|GITHUB|ANTHROPIC|CLAUDE)_\w*(TOKEN|API_KEY)$/;
var remotesFile = ({ checkout }) => `cache/remotes-${derivedId(checkout.commonDir)}.json`;
function repositoryOf({ settings: { repo }, env }, { base }) {
  if (!repo) return base;
  const parts = base?.split("/") ?? [];
  const host = parts.length === 3 ? parts[0] : base ? null : env.GH_HOST;
  return (host && repo.split("/").length === 2 ? `${host}/${repo}` : repo).replace(/^github\.com\/(?=.+\/)/i, "");
}
function workspaceOf(project, remotes) {
  const { env, state } = project;
  const repository = repositoryOf(project, remotes);
  const secrets = Object.keys(env).flatMap((name) => SECRET_VARIABLE.test(name) && env[name] || []);
  return {
    ...project,
    remotes,
    repository,
    secrets,
    cache: new Cache(state, repository),
    outbox: new Outbox(state, repository)
  };
}

// libs/workflows/src/place/open-workspace.ts
function refuseTrackedState({ checkout, state, env }) {
  if (!isInside(checkout.mainRoot, state.path) || isInside(checkout.commonDir, state.path)) return;
  const parents = [];
  for (let at = state.path.indexOf("/", checkout.mainRoot.length + 1); at > 0; at = state.path.indexOf("/", at + 1)) {
    parents.push(state.path.slice(checkout.mainRoot.length + 1, at));
  }
  const tracked = (path) => git(checkout.mainRoot, env, ["ls-files", "-z", "--", `:(icase,literal)${path}`])?.split("\0").filter(Boolean) ?? [];
  if (tracked(state.path).length || parents.some((parent) => tracked(parent).includes(parent))) {
    throw new UsageError(`issueops.stateDir (${state.path}) holds files that git tracks. Choose a folder of its own.`);
  }
}
function openWorkspace(project) {
  refuseTrackedState(project);
  const { base, all } = findRemotes({ cwd: project.checkout.root, env: project.env });
  const remotes = { base: base && repositoryName(base), owners: [...new Set(all.map(({ owner }) => owner))] };
  project.state.writeCache(remotesFile(project), remotes);
  return workspaceOf(project, remotes);
}

// libs/workflows/src/writing/consent.ts
var import_node_fs5 = require("node:fs");
var import_node_path5 = require("node:path");
function hasTakenUp(workspace) {
  const { configured, checkout, state, repository } = workspace;
  return configured || (0, import_node_fs5.existsSync)((0, import_node_path5.join)(checkout.root, ".claude-issueops")) || readPins(state, repository).length > 0 || allRecords(workspace).some(({ delivery }) => delivery === "published");
}
async function objectionTo(workspace, issue) {
  const { repository } = workspace;
  if (!hasTakenUp(workspace)) {
    return `${repository} has not taken issueops up, so nothing is posted there unasked. \`issueops use <number>\` opts this clone in.`;
  }
  if (!issue.details?.open) return `${repository}#${issue.number} is closed, so nothing is posted there unasked.`;
  const { canPush } = await (await githubOf(workspace)).access();
  return canPush ? null : `You cannot push to ${repository}, so nothing is posted there unasked.`;
}

// libs/workflows/src/writing/slugs.ts
function freeSlug(slug, taken) {
  const slugs = new Set(taken.map((each) => each.slug));
  let free = slug;
  for (let serial = 2; slugs.has(free); serial++) free = `${slug}-${serial}`;
  return free;
}
var slugTaken = (ref) => `${ref} is already recorded with other content. To replace it, record the new decision with --supersedes ${ref}; to keep both, choose another slug.`;

// libs/workflows/src/fetching/refresh-briefing.ts
init_errors();

// libs/workflows/src/reading/overview.ts
var MOST_SHARED = 60;
var isShared = (record) => isInForce(record) && record.kind !== "handoff" && (record.scope === "cross-issue" || record.issue === "repo");
function overviewOf(records) {
  const shared = records.filter(isShared).reverse().sort((a, b) => Number(Boolean(a.source)) - Number(Boolean(b.source)));
  const counts = { draft: 0, local: 0, queued: 0, published: 0 };
  for (const { delivery, issue, kind } of records) if (issue !== null || kind !== "handoff") counts[delivery]++;
  const { published, ...waiting } = counts;
  return { shared: shared.slice(0, MOST_SHARED), sharedTotal: shared.length, published, waiting };
}
function neighboursOf(records) {
  const approved = records.filter(({ delivery }) => delivery !== "draft");
  const byId = new Map(approved.map((record) => [record.id, record]));
  const byRef = new Map(approved.map((record) => [record.ref, record]));
  const byIssue = /* @__PURE__ */ new Map();
  const add = ({ issue }, neighbour) => {
    if (issue !== null)
      byIssue.set(String(issue), (byIssue.get(String(issue)) ?? /* @__PURE__ */ new Set()).add(neighbour));
  };
  for (const record of approved) {
    for (const link of record.links) {
      const target = byId.get(link.id) ?? byRef.get(link.ref);
      if (!target || target.issue === record.issue) continue;
      add(target, record);
      add(record, target);
    }
  }
  return new Map([...byIssue].map(([issue, neighbours]) => [issue, [...neighbours]]));
}

// libs/workflows/src/reading/reindex.ts
var LOCK_WAIT_MS = 1e4;
async function reindex(workspace) {
  const { cache, state, deadline = Infinity } = workspace;
  const build = () => {
    const records = allRecords(workspace);
    cache.saveNeighbours(neighboursOf(records));
    cache.saveOverview(overviewOf(records));
    raiseRevision(state);
    return records;
  };
  return withLock(state, "index", Math.min(LOCK_WAIT_MS, deadline - Date.now()), build).catch(build);
}

// libs/workflows/src/fetching/refresh-briefing.ts
var QUICK_FOLD = 3e3;
async function refreshBriefing(workspace, flag) {
  if (!workspace.repository) return null;
  const sharedState = () => JSON.stringify(cachedIssues(workspace, "repo").map(({ etag, pages }) => [etag, pages]));
  const before = sharedState();
  const viewer = refreshViewer(workspace);
  const inProgress = refreshInProgress(workspace);
  const stateIssue = refreshRecords(workspace, "repo", viewer);
  const refreshCurrent = async () => {
    if (!namedIssue(workspace, flag))
      await together([refreshPullRequest(workspace, workspace.checkout.branch), inProgress]);
    const current = currentIssue(workspace, flag);
    if (!current) return;
    const [issue] = await (current.key === "repo" ? stateIssue : refreshRecords(workspace, current.key, viewer));
    if (issue?.details?.parent) await refreshRecords(workspace, issue.details.parent, viewer).catch(() => void 0);
  };
  const [result] = await Promise.allSettled([refreshCurrent(), viewer, inProgress, stateIssue]);
  const overview = workspace.cache.overview();
  if (!overview || sharedState() !== before && overview.published + overview.waiting.local < QUICK_FOLD)
    await reindex(workspace);
  return result.status === "fulfilled" ? null : { message: explain(result.reason), passing: isPassing(result.reason) };
}

// libs/workflows/src/fetching/recheck.ts
async function recheck(workspace, numbers) {
  const queue = [...numbers];
  const work = async () => {
    for (let number = queue.shift(); number; number = queue.shift()) {
      try {
        await refreshIssue(workspace, number);
      } catch (error) {
        if (!failedFor(error, "gone", "moved", "not-found", "pull-request")) throw error;
        workspace.cache.dropIssue(number);
      }
    }
  };
  await together([work(), work(), work(), work()]);
}

// libs/extractor/src/facts/check-command.ts
var LAUNCHER = /^(?:(?:npx|bunx|uvx|(?:uv|poetry|pipenv|pdm) run|(?:bundle|pnpm|npm|yarn) exec)(?: --(?:with|extra|group|python|project|package) \S+| -\S+)*|python[\d.]* -m|py -m|(?:pnpm|yarn)(?= (?:jest|vitest|tsc|eslint|prettier|playwright|nx|turbo)\b)) /;
var TOOLS = [
  [
    "test",
    /^(?:pytest|unittest|tox|nox|jest|vitest(?: run)?|mocha|ava|rspec|phpunit|pest|ctest|bats|gotestsum|cypress run|cargo nextest run|(?:node|tsx) --test|(?:go|cargo|mix|deno|bun|dotnet|swift|dart|flutter|playwright|rails|bazel|stack|cabal|zig|ng|php artisan|python[\d.]* manage\.py) test)(?= |$)/
  ],
  ["types", /^(?:(?:vue-)?tsc|mypy|(?:based)?pyright|(?:ty|cargo|deno) check|svelte-check|mix dialyzer)(?= |$)/],
  [
    "lint",
    /^(?:eslint|oxlint|stylelint|flake8|pylint|rubocop|shellcheck|actionlint|staticcheck|swiftlint|phpstan|ruff check|biome (?:check|lint|ci)|golangci-lint run|go vet|cargo clippy|mix credo|(?:deno|ng|next) lint|(?:dart|flutter) analyze|pre-commit run|terraform validate|(?:prettier|black|ruff format|cargo fmt|mix format)(?=.* --check))(?= |$)/
  ],
  [
    "build",
    /^(?:(?:go|cargo|dotnet|swift|zig|bazel|vite|next|astro|ng|stack|cabal|uv|docker|podman|mkdocs) build|mix compile|cmake --build|xcodebuild|webpack|ninja|make(?=(?: -j ?\d*| all)*$))(?= |$)/
  ]
];
var TASK_RUNNER = /^(npm|pnpm|yarn|bun|make|just|task|mise|rake|composer|turbo|nx|hatch|deno|mix|gradlew?|mvnw?|sbt)((?: (?:(?:--filter|--prefix|--workspace|workspace|-[CFfw]) \S+|-\S+|run|run-script|run-many|affected|task|clean))*) (\S+)/;
var TASKS = [
  ["types", /(?:^|[:_-])(?:type-?check|check[:-]types|tsc)(?:$|[:_-])/],
  ["lint", /(?:^|[:_-])(?:lint|clippy|vet|(?:format|fmt)[:-]check)(?:$|[:_-])/],
  ["test", /(?:^|[:_-])(?:tests?|spec|e2e|check|verify|precommit)(?:$|[:_A-Z-])/],
  ["build", /(?:^|:)(?:build|compile|assemble|package)(?:$|[:_A-Z-])/]
];
var SCRIPT = /^(?:(?:ba)?sh )?((?:run[_-])?(tests?|lint|build|check)\.sh)(?= |$)/;
var CHECKS_NOTHING = /[ :](?:--?(?:help|version|init|list\w*|collect-only|markers|fixtures|no-run|co|dry-run|showConfig)|-h|-{0,2}watch(?:All)?)(?= |$)/;
var PRESENTATION = /^(?:-[vqxs]+|--|\.|\.\/\.\.\.|--(?:verbose|quiet|silent|run|noEmit|force|fix|all|workspace|(?:no-)?(?:colou?r|cov|coverage|header)|(?:tb|reporter|cov-report|color|maxfail)=.*)|-count=\d+)$/;
var WIDENS = /^(?:-D|-race|--.*(?:strict|warning|fail-under|ignored|features|all-targets).*|-tags.*)$/;
function parseCheck(command) {
  if (CHECKS_NOTHING.test(command)) return null;
  let text2 = command.replace(/^\S*[\\/]/, "");
  while (LAUNCHER.test(text2)) text2 = text2.replace(LAUNCHER, "");
  const scopeOf = (rest2) => rest2.split(" ").filter((word) => word && !PRESENTATION.test(word));
  for (const [kind2, pattern] of TOOLS) {
    const tool = pattern.exec(text2)?.[0];
    if (tool) return { kind: kind2, tool: tool.replace(/ run$/, ""), scope: scopeOf(text2.slice(tool.length)) };
  }
  const [matched, runner, options = "", task = ""] = TASK_RUNNER.exec(text2) ?? SCRIPT.exec(text2) ?? [];
  const kind = TASKS.find(([, pattern]) => pattern.test(task || options))?.[0];
  if (!matched || !kind) return null;
  const rest = (task ? options.replace(/ (?:run|run-script|clean)(?= |$)/g, "") : "") + text2.slice(matched.length);
  return { kind, tool: `${runner} ${task}`, scope: scopeOf(rest) };
}
var isSameCheck = (a, b) => a.tool === b.tool && a.scope.join(" ") === b.scope.join(" ");
function covers2(broad, narrow) {
  if (broad.tool !== narrow.tool) return false;
  if (isSameCheck(broad, narrow)) return true;
  if (narrow.scope.some((word) => WIDENS.test(word))) return false;
  if (broad.scope.every((word) => WIDENS.test(word))) return true;
  const isFlag = (word) => word.startsWith("-");
  const firstFlag = narrow.scope.findIndex(isFlag);
  const targets = firstFlag === -1 ? narrow.scope : narrow.scope.slice(0, firstFlag);
  const holds = (outer, inner) => {
    const stem = outer.replace(/\/(?:\.\.\.)?$/, "");
    return inner.startsWith(stem) && /^(?:$|[/:])/.test(inner.slice(stem.length));
  };
  return !broad.scope.some(isFlag) && targets.length > 0 && targets.every((target) => broad.scope.some((outer) => holds(outer, target)));
}

// libs/extractor/src/facts/last-checks.ts
var MAX_CHECKS = 8;
function lastChecks(runs) {
  const newestFirst = runs.map((run) => ({ ...run, check: parseCheck(run.command) })).reverse();
  const standing = [];
  for (const run of newestFirst) {
    const outdated = standing.some(({ command, passed, check }) => {
      if (!check || !run.check) return command === run.command;
      return passed ? covers2(check, run.check) : isSameCheck(check, run.check);
    });
    if (!outdated) standing.push(run);
  }
  const rank = ({ passed, check }) => (passed ? 2 : 0) + (check?.scope.length ? 1 : 0);
  const isImplied = ({ check }) => check !== null && check.scope.length > 0 && standing.some((other) => other.passed && other.check && other.check !== check && covers2(other.check, check));
  return standing.filter((run) => !(run.passed && isImplied(run))).sort((a, b) => rank(a) - rank(b)).flatMap(({ command, passed }) => passed === null ? [] : [{ command, passed }]).slice(0, MAX_CHECKS);
}

// libs/extractor/src/facts/merge-facts.ts
var isSameCommit = (a, b) => a.sha && b.sha ? a.sha.startsWith(b.sha) || b.sha.startsWith(a.sha) : a.subject === b.subject;
function mergeFacts(earlier, later) {
  const added = later.commits.filter((commit) => !earlier.commits.some((known) => isSameCommit(known, commit)));
  return {
    files: [.../* @__PURE__ */ new Set([...earlier.files, ...later.files])],
    commits: [...earlier.commits, ...added],
    checks: lastChecks([...later.checks, ...earlier.checks].reverse())
  };
}

// libs/extractor/src/facts/read-snapshot.ts
init_src();

// libs/extractor/src/transcript/transcript.ts
var import_node_fs7 = require("node:fs");
var import_node_path6 = require("node:path");

// libs/extractor/src/transcript/json.ts
var isObject2 = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var asObject = (value) => isObject2(value) ? value : {};
var asObjects = (value) => Array.isArray(value) ? value.filter(isObject2) : [];
var asText = (value) => typeof value === "string" ? value : "";
var blocksOf = (content) => typeof content === "string" ? [{ type: "text", text: content }] : asObjects(content);
var textsOf = (content) => blocksOf(content).filter((block) => block.type === "text").map((block) => asText(block.text));
function parseRecord(json) {
  try {
    const value = JSON.parse(json.trimStart());
    return isObject2(value) ? value : null;
  } catch {
    return null;
  }
}

// libs/extractor/src/transcript/speech.ts
var CLIENT_TAG = /<(system-reminder|ide_[a-z_]+|(?:local-command|bash|task|teammate)-[a-z-]+|[a-z-]+-hook|user-memory-input)(?: [^<>]*)?>/g;
var THINKING_TAG = /<(thinking)>/g;
var CLIENT_NOTICE = /^(?:\[Request interrupted|\[Image[: ][^\]]*\]$|Caveat: The messages below|This session is being continued from|Base directory for this skill:|\w+(?::\w+)? hook (?:feedback|blocking error)|Unknown (?:slash command|skill):)/;
var PLAN_LEAD = "Implement the following plan:";
function withoutElements(text2, openingTag) {
  let kept = "";
  let from = 0;
  for (const match of text2.matchAll(openingTag)) {
    if (match.index < from) continue;
    const closingTag = `</${match[1]}>`;
    const close = text2.indexOf(closingTag, match.index);
    if (close === -1) break;
    kept += text2.slice(from, match.index);
    from = close + closingTag.length;
  }
  return (kept + text2.slice(from)).trim();
}
function element(text2, tag) {
  const open = text2.indexOf(`<${tag}>`);
  const close = text2.lastIndexOf(`</${tag}>`);
  return open === -1 || close < open ? "" : text2.slice(open + tag.length + 2, close).trim();
}
function ownWords(content) {
  return textsOf(content).filter((text2) => !text2.startsWith("<task-notification>")).map((text2) => withoutElements(text2, CLIENT_TAG)).filter((text2) => text2 !== "" && !CLIENT_NOTICE.test(text2)).join("\n\n");
}
function isMachineMade(record) {
  const origin = asText(asObject(record.origin).kind);
  return record.isMeta === true || record.isCompactSummary === true || record.promptSource === "system" || origin !== "" && origin !== "human";
}
function userSpeech(record) {
  const text2 = isMachineMade(record) ? "" : ownWords(asObject(record.message).content);
  if (text2 === "") return null;
  if (/^<command-(?:name|message|args)>/.test(text2)) {
    const name = element(text2, "command-name").replace(/^\/?/, "/");
    return name === "/" ? null : { kind: "slash-command", name, text: element(text2, "command-args") };
  }
  const isPlan = typeof record.planContent === "string" || text2.startsWith(`${PLAN_LEAD}

#`);
  return { kind: isPlan ? "plan" : "prompt", text: text2 };
}
function assistantSpeech(record) {
  const message = asObject(record.message);
  if (record.isApiErrorMessage === true || message.model === "<synthetic>") return null;
  const text2 = withoutElements(textsOf(message.content).join("\n\n"), THINKING_TAG);
  return text2 === "" || text2 === "(no content)" ? null : { kind: "prose", text: text2 };
}

// libs/extractor/src/transcript/message-queue.ts
var SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;
var MessageQueue = class {
  held = [];
  told = [];
  dequeued = false;
  operate(record, origin) {
    const text2 = ownWords(record.content);
    if (record.operation === "enqueue" && text2 !== "" && !SLASH_COMMAND.test(text2)) {
      this.held.push({ ...origin, kind: "queued", text: text2 });
    }
    if (record.operation === "dequeue") this.dequeued = true;
    if (record.operation === "popAll") this.held = [];
    if (record.operation !== "remove") return [];
    const index = record.content === void 0 ? 0 : this.held.findIndex((message) => message.text === text2);
    return index === -1 ? [] : this.tell(this.held.splice(index, 1));
  }
  /** What to tell when `message` reaches the conversation. */
  deliver(message) {
    const fromQueue = this.dequeued || message.kind === "queued";
    this.dequeued = false;
    const toldAt = this.told.indexOf(message.text);
    if (fromQueue && toldAt !== -1) {
      this.told.splice(toldAt, 1);
      return [];
    }
    const lines = `
${message.text}
`;
    const waiting = this.held.filter(({ text: text2 }) => !lines.includes(`
${text2}
`));
    const overtaken = !fromQueue && waiting.length === this.held.length;
    this.held = waiting;
    const earlier = overtaken ? this.flush() : [];
    if (overtaken) this.told = [];
    return [...earlier, message];
  }
  flush() {
    return this.tell(this.held.splice(0));
  }
  tell(messages) {
    for (const { text: text2 } of messages) this.told.push(text2);
    return messages;
  }
};

// libs/extractor/src/transcript/tool-calls.ts
var TOOLS2 = /* @__PURE__ */ new Map([
  ["Edit", "edit"],
  ["MultiEdit", "edit"],
  ["Write", "edit"],
  ["NotebookEdit", "edit"],
  ["Bash", "command"],
  ["PowerShell", "command"],
  ["AskUserQuestion", "question"]
]);
var REJECTED = "The user doesn't want to ";
var REFUSED = /^(?:<tool_use_error>|Permission (?:to|for) |Claude requested permissions|PreToolUse:|This command requires approval)/;
var INTERRUPTED = /^(?:Exit code \d+\n)?(?:\[Request interrupted|Command timed out|Interrupted by user)/;
var FEEDBACK_LEAD = /the user said:|reason for the rejection:/;
var isFollowedTool = (name) => TOOLS2.has(name);
var branchNamed = (value) => value === "HEAD" ? null : asText(value) || null;
var ToolCalls = class {
  constructor(wantsOutput) {
    this.wantsOutput = wantsOutput;
  }
  wantsOutput;
  open = /* @__PURE__ */ new Map();
  begin(block, cwd) {
    const id = asText(block.id);
    const kind = TOOLS2.get(asText(block.name));
    const input = asObject(block.input);
    if (kind === "question") this.open.set(id, { kind });
    if (kind === "edit") this.open.set(id, { kind, path: asText(input.file_path ?? input.notebook_path) });
    if (kind === "command") {
      const command = asText(input.command);
      const background = input.run_in_background === true;
      this.open.set(id, { kind, command, cwd, background, wantsOutput: this.wantsOutput(command) });
    }
  }
  /** How much of this call's result has to be read, if it succeeded. */
  needs(id) {
    const call = this.open.get(id);
    if (!call) return "nothing";
    return call.kind === "question" || call.kind === "command" && call.wantsOutput ? "content" : "outcome";
  }
  finish(block, record, origin) {
    const id = asText(block.tool_use_id);
    const call = this.open.get(id);
    this.open.delete(id);
    const text2 = textsOf(block.content).join("\n");
    const details = asObject(record.toolUseResult);
    const failed = block.is_error === true;
    const events = [];
    const add = (happening, cwd = origin.cwd) => events.push(Object.assign(happening, origin, { cwd }));
    if (call?.kind === "edit" && !failed && call.path !== "") add(call);
    if (call?.kind === "question" && !failed) for (const answer of answersIn(details)) add(answer);
    if (call?.kind === "command") {
      const outcome = failed ? failureOf(text2, record) : successOf(text2, details, call.background);
      const output2 = failed || call.wantsOutput ? text2 : "";
      add({ kind: "command", command: call.command, outcome, output: output2, ...commitIn(details) }, call.cwd);
    }
    const feedback = failed ? feedbackIn(text2, record) : "";
    if (feedback !== "") add({ kind: "feedback", text: feedback });
    return events;
  }
};
function failureOf(text2, record) {
  if (INTERRUPTED.test(text2) || asObject(record.toolUseResult).interrupted === true) return "interrupted";
  return record.toolDenialKind || text2.startsWith(REJECTED) || REFUSED.test(text2) ? "refused" : "failed";
}
function successOf(text2, details, background) {
  if (details.interrupted === true) return "interrupted";
  const detached = background || details.backgroundTaskId || text2.startsWith("Command running in background");
  return detached ? "background" : "succeeded";
}
function commitIn(details) {
  const { sha, branch } = asObject(asObject(details.gitOperation).commit);
  return typeof sha === "string" ? { commit: { sha, branch: branchNamed(branch) } } : {};
}
function feedbackIn(text2, record) {
  if (!text2.startsWith(REJECTED)) return record.holdsPersonsWords === true ? ownWords(text2) : "";
  const lead = FEEDBACK_LEAD.exec(text2);
  if (!lead) return "";
  const [words] = text2.slice(lead.index + lead[0].length).split("\n\nNote: The user's next message");
  return ownWords(words);
}
function answersIn(details) {
  const questions = asObjects(details.questions);
  return Object.entries(asObject(details.answers)).map(([question, answer]) => ({
    kind: "answer",
    question,
    options: asObjects(questions.find((asked) => asked.question === question)?.options).map((option) => ({
      label: asText(option.label),
      description: asText(option.description)
    })),
    text: Array.isArray(answer) ? answer.map(asText).join(", ") : asText(answer),
    notes: asText(asObject(asObject(details.annotations)[question]).notes)
  }));
}

// libs/extractor/src/transcript/triage.ts
var BACKSLASH = 92;
var LONG_STRING = 1024;
var SKIM_ABOVE_BYTES = 4096;
var ALWAYS_READ = ["user", "queue-operation", "queued_command"];
var TYPE = /"type"\s*:\s*"([\w-]+)"/g;
var NAME3 = /"name"\s*:\s*"(\w+)"/g;
var RESULT_ID = /(?<="tool)_use_id"\s*:\s*"([^"]*)"/y;
var IS_ERROR = /(?<="is)_error"\s*:\s*true/y;
var TEXT_KEY = /(?<="te)xt"\s*:/y;
function valuesOf(text2, pattern) {
  const values = [];
  for (let match = pattern.exec(text2); match; match = pattern.exec(text2)) values.push(match[1]);
  return values;
}
function matchesFrom(text2, rareStart, sticky) {
  const matches = [];
  for (let at = text2.indexOf(rareStart); at !== -1; at = text2.indexOf(rareStart, at + 1)) {
    sticky.lastIndex = at;
    const match = sticky.exec(text2);
    if (match) matches.push(match);
  }
  return matches;
}
function skim(line, text2) {
  if (line.length <= SKIM_ABOVE_BYTES) return parseRecord(line.toString());
  let json = "";
  let kept = 0;
  for (let open = text2.indexOf('"'); open !== -1; ) {
    const close = closingQuote(text2, open);
    if (close === -1) return null;
    if (close - open > LONG_STRING) {
      json += line.toString("utf8", kept, open + 1);
      kept = close;
    }
    open = text2.indexOf('"', close + 1);
  }
  return parseRecord(json + line.toString("utf8", kept));
}
function closingQuote(text2, open) {
  for (let at = text2.indexOf('"', open + 1); at !== -1; at = text2.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text2.charCodeAt(at - 1 - backslashes) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}
function parseResult(line, text2, calls) {
  const needs = matchesFrom(text2, "_use_", RESULT_ID).map(([, id = ""]) => calls.needs(id));
  const inFull = needs.includes("content") || matchesFrom(text2, '_error"', IS_ERROR).length > 0 || matchesFrom(text2, 'xt"', TEXT_KEY).length > 0;
  if (inFull) return parseRecord(line.toString());
  return needs.includes("outcome") ? skim(line, text2) : null;
}
function parseIfRelevant(line, calls) {
  const text2 = line.toString("latin1");
  const types = [];
  TYPE.lastIndex = 0;
  for (let match = TYPE.exec(text2); match; match = TYPE.exec(text2)) {
    if (match[1] === "tool_result") return parseResult(line, text2, calls);
    types.push(match[1] ?? "");
  }
  return mayHoldEvent(text2, types) ? parseRecord(line.toString()) : null;
}
function mayHoldEvent(text2, types) {
  if (types.includes("assistant")) {
    if (types.includes("text")) return true;
    if (types.includes("tool_use")) return valuesOf(text2, NAME3).some((name = "") => isFollowedTool(name));
    return !types.includes("thinking");
  }
  return types.some((type) => ALWAYS_READ.includes(type) || type === "system" && text2.includes('"compact_boundary"'));
}

// libs/extractor/src/transcript/interpreter.ts
var Interpreter = class {
  queue = new MessageQueue();
  calls;
  seen = /* @__PURE__ */ new Set();
  latest;
  constructor(wantsOutput) {
    this.calls = new ToolCalls(wantsOutput);
  }
  read(line) {
    const outer = parseIfRelevant(line.bytes, this.calls);
    if (!outer) return [];
    const record = outer.type === "progress" ? { ...outer, ...asObject(asObject(outer.data).message), isSidechain: true } : outer;
    const origin = this.originOf(record, line);
    if (origin.uuid !== null && this.isRepeat(origin.uuid)) return [];
    switch (record.type) {
      case "assistant":
        return this.fromAssistant(record, origin);
      case "user":
        return this.fromUser(record, origin);
      case "attachment":
        return this.fromAttachment(asObject(record.attachment), origin);
      case "queue-operation":
        return this.queue.operate(record, origin);
      case "system":
        return record.subtype === "compact_boundary" ? [{ ...origin, kind: "compaction" }] : [];
      default:
        return [];
    }
  }
  originOf(record, { start, end }) {
    const origin = {
      uuid: asText(record.uuid) || null,
      sessionId: asText(record.sessionId) || (this.latest?.sessionId ?? null),
      branch: "gitBranch" in record ? branchNamed(record.gitBranch) : this.latest?.branch ?? null,
      cwd: asText(record.cwd) || (this.latest?.cwd ?? null),
      time: asText(record.timestamp) || null,
      subagent: record.isSidechain === true,
      start,
      end
    };
    if (!origin.subagent) this.latest = origin;
    return origin;
  }
  isRepeat(key) {
    const before = this.seen.size;
    return this.seen.add(key).size === before;
  }
  fromAssistant(record, origin) {
    for (const block of asObjects(asObject(record.message).content)) {
      if (block.type === "tool_use") this.calls.begin(block, origin.cwd);
    }
    const prose = assistantSpeech(record);
    return prose ? [Object.assign(prose, origin)] : [];
  }
  fromUser(record, origin) {
    const results = asObjects(asObject(record.message).content).filter((block) => block.type === "tool_result").flatMap((block) => this.calls.finish(block, record, origin));
    const speech = origin.subagent ? null : userSpeech(record);
    if (!speech) return results;
    if (speech.kind !== "prompt") return [...results, Object.assign(speech, origin)];
    return [...results, ...this.queue.deliver(Object.assign(speech, origin))];
  }
  fromAttachment(attachment, origin) {
    const typed = attachment.type === "queued_command" && (attachment.commandMode ?? "prompt") === "prompt";
    const text2 = typed && !origin.subagent && !isMachineMade(attachment) ? ownWords(attachment.prompt) : "";
    return text2 === "" ? [] : this.queue.deliver({ ...origin, kind: "queued", text: text2 });
  }
};

// libs/extractor/src/transcript/lines.ts
var import_node_fs6 = require("node:fs");
var CHUNK_BYTES = 256 * 1024;
var NEWLINE = 10;
function* readLines(path, from) {
  const file = (0, import_node_fs6.openSync)(path, "r");
  try {
    let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let position = from;
    let held = 0;
    for (; ; ) {
      if (held === buffer.length) buffer = Buffer.concat([buffer], held * 2);
      const count2 = (0, import_node_fs6.readSync)(file, buffer, held, Math.min(CHUNK_BYTES, buffer.length - held), position + held);
      if (count2 === 0) break;
      const filled = buffer.subarray(0, held + count2);
      let start = 0;
      for (let at = filled.indexOf(NEWLINE, held); at !== -1; at = filled.indexOf(NEWLINE, start)) {
        yield { bytes: filled.subarray(start, at), start: position + start, end: position + at + 1 };
        start = at + 1;
      }
      if (start > 0) filled.copyWithin(0, start);
      held = filled.length - start;
      position += start;
    }
    const bytes = buffer.subarray(0, held);
    if (parseRecord(bytes.toString())) yield { bytes, start: position, end: position + held };
  } finally {
    (0, import_node_fs6.closeSync)(file);
  }
}

// libs/extractor/src/transcript/transcript.ts
var LOOK_BACK_BYTES = 256 * 1024;
var Transcript = class _Transcript {
  constructor(path, from = 0) {
    this.path = path;
    this.from = this.offset = from > (0, import_node_fs7.statSync)(path).size ? 0 : from;
  }
  path;
  /** Where the next reader should start. Final once `events` is exhausted. */
  offset;
  from;
  *events({ wantsOutput = () => false } = {}) {
    const interpreter = new Interpreter(wantsOutput);
    for (const line of readLines(this.path, Math.max(0, this.from - LOOK_BACK_BYTES))) {
      const events = interpreter.read(line);
      if (line.start >= this.from) yield* events;
      else if (line.end >= this.from) interpreter.queue.flush();
      this.offset = Math.max(this.offset, line.end);
    }
    yield* interpreter.queue.flush();
  }
  /** The events of subagents that have files of their own, from the time at which the offset was reached. */
  *subagentEvents(options = {}) {
    const folder = (0, import_node_path6.join)(this.path.replace(/\.jsonl$/i, ""), "subagents");
    const files = listTranscripts(folder);
    const since = files.length > 0 && this.from > 0 ? this.timeAtOffset() : "";
    for (const file of files) {
      for (const event of new _Transcript((0, import_node_path6.join)(folder, file)).events(options)) {
        if (since === "" || (event.time ?? "") > since) yield { ...event, subagent: true };
      }
    }
  }
  /** The folder in which the session began, whatever the offset. */
  startingCwd() {
    for (const { bytes } of readLines(this.path, 0)) {
      const cwd = bytes.includes('"cwd"') ? asText(parseRecord(bytes.toString())?.cwd) : "";
      if (cwd !== "") return cwd;
    }
    return null;
  }
  timeAtOffset() {
    let time = "";
    for (const { bytes, start } of readLines(this.path, Math.max(0, this.from - LOOK_BACK_BYTES))) {
      if (start >= this.from) break;
      time = asText(parseRecord(bytes.toString())?.timestamp) || time;
    }
    return time;
  }
};
function listTranscripts(folder) {
  try {
    return (0, import_node_fs7.readdirSync)(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && entry.name.endsWith(".jsonl")).map((entry) => entry.name).sort();
  } catch (error) {
    const { code } = error;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw error;
  }
}

// libs/extractor/src/facts/project.ts
var import_node_path7 = require("node:path");
var DRIVE = /^[a-z]:(?:\/|$)/i;
var WORKTREE = /^\.claude\/worktrees\/[^/]+(?:\/|$)/;
var NOT_PROJECT_FILES = /^(?:\.git|\.claude\/(?:plans|projects))\//;
var HOME = /(?<![\w.-])(?:\/(?:Users|home)\/[^/\s'"]+|\/root(?![\w.-])|(?:[a-z]:|\/[a-z])[\\/]Users[\\/][^\\/\s'"]+)/gi;
var normalize = (path) => import_node_path7.posix.normalize(path.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
function relativeTo(root, path) {
  const fold2 = (text2) => DRIVE.test(root) ? text2.toLowerCase().replace(/^\/([a-z])\//, "$1:/") : text2;
  const prefix = root.endsWith("/") ? root : `${root}/`;
  return fold2(`${path}/`).startsWith(fold2(prefix)) ? path.slice(prefix.length) : null;
}
function resolvePath(cwd, path) {
  const target = normalize(path);
  if (cwd === null || /^[/~]/.test(target) || DRIVE.test(target)) return target;
  return normalize(`${cwd}/${target}`);
}
var Project = class {
  roots;
  constructor(roots, startingCwd) {
    const given = roots.map(normalize).sort((a, b) => b.length - a.length);
    const start = startingCwd === null ? null : normalize(startingCwd);
    const moved = start !== null && given.every((root) => relativeTo(root, start) === null);
    this.roots = moved ? [...given, start] : given;
  }
  locate(path) {
    for (const root of this.roots) {
      const relative3 = relativeTo(root, normalize(path));
      if (relative3 === null) continue;
      const worktree = WORKTREE.exec(relative3)?.[0] ?? "";
      return { tree: normalize(`${root}/${worktree}`), relative: relative3.slice(worktree.length) };
    }
    return null;
  }
  file(path, cwd) {
    const location = this.locate(path) ?? this.locate(resolvePath(cwd, path));
    return location && location.relative !== "" && !NOT_PROJECT_FILES.test(location.relative) ? location : null;
  }
  /** Rewrites the project's paths in `text` as relative ones, and home folders as `~`. */
  anonymize(text2) {
    return text2.replace(/(?<![^\s='"])(?:[a-z]:[\\/]|\/)[^\s'"]+/gi, (path) => {
      const location = this.locate(path);
      return location ? location.relative || "." : path;
    }).replace(HOME, "~");
  }
};

// libs/extractor/src/facts/read-snapshot.ts
var MAX_TURNS = 6;
var MAX_TURN_LENGTH = 400;
var MAX_REQUEST_LENGTH = 800;
var REQUEST_WEIGHT = 24;
var REPLY_WEIGHT = 60;
var REPLY = /^(?:yes|yeah|yep|no|nope|ok|okay|sure|agreed|thanks?|great|excellent|perfect|nice|looks good|lgtm|carry on|continue|go ahead|go with|option|sounds good|let's go)\b/i;
var HOUSEKEEPING = /^\/(?:clear|compact|context|cost|config|doctor|effort|exit|export|fast|help|hooks|ide|login|logout|mcp|memory|model|permissions|plugin|rename|resume|rewind|status|usage)$/;
function readSnapshot(path, { from, roots }) {
  const transcript = new Transcript(path, from);
  const project = new Project(roots, transcript.startingCwd());
  const files = /* @__PURE__ */ new Set();
  const noteFile = (event) => {
    const location = event.kind === "edit" ? project.file(event.path, event.cwd) : null;
    if (location) files.add(location.relative);
  };
  const turns = [];
  let request = null;
  for (const event of transcript.events()) {
    noteFile(event);
    const turn = event.subagent ? null : turnOf(event);
    if (!turn) continue;
    if (isRequest(event, turn.text, request)) request = turn.text;
    if (turn.by === "assistant" && turns.at(-1)?.by === "assistant") turns.pop();
    if (turns.push(turn) > MAX_TURNS) turns.shift();
  }
  for (const event of transcript.subagentEvents()) noteFile(event);
  return {
    request: request === null ? null : shorten(tidy(request), MAX_REQUEST_LENGTH),
    turns: turns.map(({ by, text: text2 }) => ({ by, text: shorten(tidy(text2), MAX_TURN_LENGTH) })),
    files: [...files],
    offset: transcript.offset
  };
}
var tidy = (text2) => redact(text2).replace(/\s+/g, " ").trim();
function shorten(text2, max) {
  if (text2.length <= max) return text2;
  const tail = text2.slice(-max / 2).replace(/^\S{0,20} |^[\udc00-\udfff]/, "");
  return `${clip(text2, max - tail.length - 1)} ${tail}`;
}
function turnOf(event) {
  switch (event.kind) {
    case "prompt":
    case "queued":
    case "feedback":
    case "plan":
      return { by: "user", text: event.text };
    case "slash-command":
      return HOUSEKEEPING.test(event.name) ? null : { by: "user", text: `${event.name} ${event.text}` };
    case "answer":
      return { by: "user", text: `${event.question} \u2192 ${event.text}${event.notes && ` (${event.notes})`}` };
    case "prose":
      return { by: "assistant", text: event.text };
    default:
      return null;
  }
}
function isRequest({ kind }, text2, current) {
  if (kind === "plan" || kind === "slash-command") return true;
  if (kind !== "prompt" && kind !== "queued") return false;
  const weight = Buffer.byteLength(text2);
  if (REPLY.test(text2)) return weight >= REPLY_WEIGHT;
  return current === null || weight >= REQUEST_WEIGHT;
}

// libs/extractor/src/facts/branch-work.ts
function groupByBranch(deeds) {
  const groups = /* @__PURE__ */ new Map();
  for (const deed of place(deeds)) {
    const group = groups.get(deed.branch) ?? [];
    groups.set(deed.branch, group);
    group.push(deed);
  }
  return [...groups].map(([branch, group]) => ({
    branch,
    lastAt: group.findLast(({ time }) => time !== null)?.time ?? null,
    files: [...new Set(group.flatMap(({ act }) => act.kind === "edit" ? [act.file] : []))],
    commits: commitsOf(group),
    checks: lastChecks(group.flatMap(({ act }) => act.kind === "check" ? [act.run] : []))
  })).filter(({ files, commits }) => files.length > 0 || commits.length > 0);
}
function place(deeds) {
  const trees = /* @__PURE__ */ new Map();
  const placed = [];
  for (const deed of deeds) {
    const tree = trees.get(deed.tree) ?? { loose: [], stashed: [] };
    trees.set(deed.tree, tree);
    const { act, recordedBranch } = deed;
    if (tree.correction?.recorded !== recordedBranch) tree.correction = void 0;
    if ("branch" in act && act.branch !== void 0) tree.correction = { recorded: recordedBranch, actual: act.branch };
    const branch = tree.correction ? tree.correction.actual : recordedBranch;
    const here = { ...deed, branch };
    if (act.kind === "stash") {
      if (act.restored) tree.loose = [...move(tree.stashed.pop() ?? [], branch), ...tree.loose];
      else tree.stashed.push(tree.loose.splice(0));
    } else if (act.kind === "switch") {
      if (act.created) move(latestStretch(tree.loose), branch);
    } else if (act.kind === "commit") {
      move(latestStretch(tree.loose), branch);
      tree.loose = [];
      placed.push(here);
    } else {
      tree.loose.push(here);
      placed.push(here);
    }
  }
  return placed;
}
function latestStretch(loose) {
  const last = loose.findLast(({ act }) => act.kind === "edit");
  return last ? loose.filter(({ branch }) => branch === last.branch || branch === null) : [];
}
function move(deeds, branch) {
  for (const deed of deeds) deed.branch = branch;
  return deeds;
}
function commitsOf(deeds) {
  const commits = [];
  const seen = /* @__PURE__ */ new Set();
  for (const { act, time } of deeds) {
    if (act.kind !== "commit") continue;
    const { sha, subject } = act.commit;
    const key = sha || `${time} ${subject}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const replaced = act.amends ? commits.pop() : void 0;
    commits.push({ sha, subject: subject || (replaced?.subject ?? "") });
  }
  return commits.filter(({ sha, subject }) => sha !== "" || subject !== "");
}

// libs/extractor/src/facts/deeds.ts
init_src();

// libs/extractor/src/facts/shell.ts
var OPERATOR = /&&|\|\||\|&?|&(?!>)|[;\n]/y;
var SKIPPED = /[ \t\r()]+|\\\r?\n|#[^\n]*/y;
var HEREDOC = /<<-?[ \t]*['"\\]?([\w-]+)['"]?/y;
var REDIRECTION = /(?:\d?>&[\d-]|(\d?>>?|&>>?|<<<|<)[ \t]*)/y;
var WORD_END = /[\s;&|()<>]/;
var NOT_THE_COMMAND = /^(?:\w+=|(?:if|then|else|elif|do|while|until|[{}!])$)/;
function matchAt2(pattern, text2, at) {
  pattern.lastIndex = at;
  return pattern.exec(text2);
}
function heredocEnd(text2, from, delimiter) {
  const end = new RegExp(`\\n[ \\t]*${delimiter}(?=\\r?\\n|\\)|$)`, "g");
  return matchAt2(end, text2, from) ? end.lastIndex : text2.length;
}
function substitutionEnd(text2, from) {
  let depth = 0;
  for (let at = from; at < text2.length; at++) {
    const delimiter = text2[at] === "<" ? matchAt2(HEREDOC, text2, at)?.[1] : void 0;
    if (delimiter) at = heredocEnd(text2, at, delimiter) - 1;
    else if (text2[at] === "(") depth++;
    else if (text2[at] === ")" && --depth === 0) return at + 1;
  }
  return text2.length;
}
function readWord(text2, from) {
  let word = "";
  let quote = "";
  let at = from;
  while (at < text2.length && (quote !== "" || !WORD_END.test(text2.charAt(at)))) {
    const char = text2.charAt(at);
    let end = at + 1;
    if (char === quote) quote = "";
    else if (quote === "'") word += char;
    else if (quote === "" && (char === '"' || char === "'")) quote = char;
    else if (char === "\\" && /[^\w.]/.test(text2.charAt(end))) word += text2.charAt(end++);
    else {
      if (text2.startsWith("$(", at)) end = substitutionEnd(text2, at);
      word += text2.slice(at, end);
    }
    at = end;
  }
  return { word, end: Math.max(at, from + 1) };
}
function splitSteps(text2) {
  const steps = [];
  const heredocs = [];
  let step = { words: [], then: ";", input: "" };
  for (let at = 0; at < text2.length; ) {
    let match;
    if (match = matchAt2(SKIPPED, text2, at)) {
      at += match[0].length;
    } else if (match = matchAt2(OPERATOR, text2, at)) {
      step.then = match[0].replace("\n", ";").replace("|&", "|");
      if (step.words.length > 0) steps.push(step);
      step = { words: [], then: ";", input: "" };
      for (const heredoc of match[0] === "\n" ? heredocs.splice(0) : []) {
        const end = heredocEnd(text2, at, heredoc.delimiter);
        heredoc.step.input = text2.slice(at + 1, end - heredoc.delimiter.length);
        at = end;
      }
      at += match[0].length;
    } else if (match = matchAt2(HEREDOC, text2, at)) {
      heredocs.push({ step, delimiter: match[1] ?? "" });
      at += match[0].length;
    } else if (match = matchAt2(REDIRECTION, text2, at)) {
      at += match[0].length;
      if (match[1]) at = readWord(text2, at).end;
    } else {
      const { word, end } = readWord(text2, at);
      if (step.words.length > 0 || !NOT_THE_COMMAND.test(word)) step.words.push(word);
      at = end;
    }
  }
  return step.words.length > 0 ? [...steps, step] : steps;
}
function decidesExit(steps, index) {
  const options = steps.slice(0, index).flatMap(({ words }) => words[0] === "set" ? words : []);
  const passesOn = ["&&"];
  if (options.includes("pipefail")) passesOn.push("|");
  if (options.some((option) => /^-[a-z]*e/.test(option))) passesOn.push(";");
  return steps[index - 1]?.then !== "||" && steps.at(-1)?.then !== "&" && steps.slice(index, -1).every(({ then }, at) => passesOn.includes(then) || then === "|" && at > 0);
}

// libs/extractor/src/facts/check-results.ts
var FAILED = {
  test: /\b[1-9]\d* (?:failed|failing|failures?)\b|^(?:--- )?FAIL(?:ED|URES)?\b|^[#ℹ] fail [1-9]|^not ok |test result: FAILED|\b(?:Failures|Failed): +[1-9]|\b[1-9]\d* errors? in [\d.]+s|^AssertionError/m,
  types: /\berror TS\d+|\bFound [1-9]\d* errors?|^[1-9]\d* errors?, |^error(?:\[[\w-]+\])?: |: error: /m,
  lint: /\([1-9]\d* errors?, |^Found [1-9]\d* errors?\.|^[1-9]\d* issues?:|\b[1-9]\d* offenses? detected|Code style issues|[Ww]ould reformat|^ +\d+:\d+ +error |^\S+\.go:\d+:\d+: |^error(?:\[\w+\])?: /m,
  build: /\berror TS\d+|Failed to compile|[Bb]uild (?:failed|FAILED)|Compilation (?:error|failed)|^\S+\.go:\d+:\d+: |^error(?:\[\w+\])?: |: error: /m
};
var RUNNER_FAILED = /^npm (?:ERR!|error) |ELIFECYCLE|^error Command failed|^make(?:\[\d+\])?: \*\*\*|ERROR task failed|BUILD FAIL|could not compile|^\*\* \(\w+(?:Error)?\)/m;
var PASSED = {
  test: /\b[1-9]\d* (?:passed|passing)\b|\b0 (?:failures|fail)\b|^ok\s|^OK\b|^PASS$|^[#ℹ] fail 0|All tests passed|^Passed!|BUILD SUCCESS/m,
  types: /Success: no issues|\b0 errors|All checks passed|^ *Finished /m,
  lint: /All checks passed|^0 issues|no offenses|found no issues|All matched files use|No ESLint warnings|\(0 errors|^ *Finished `/m,
  build: /[Cc]ompiled successfully|\bbuilt in \d|BUILD SUCCE|Build (?:succeeded|complete)|Successfully built|^ *Finished |^Generated \w+ app/m
};
var NEVER_RAN = /^Exit code 12[67]\b|command not found|\bcd:.*no such file|Missing script:|No module named pytest|no tests ran|^=+ \d+ deselected in/im;
var NO_OUTPUT = /^\s*(?:\(Bash completed with no output\))?\s*$/;
var SILENT_WHEN_PASSING = /^(?:tsc|vue-tsc|eslint|flake8|shellcheck|go vet|go build)$/;
var SELDOM_FAILS = /^(?:cd|pushd|source|\.|export|set|unset|echo|printf|true|mkdir|head|tail|tee)$/;
var WRAPPER = /^(?:time|env|nice|sudo|cross-env|g?timeout|\w+=.*|-.*|\d+[smh]?)$/;
var COLOUR = /\u001b\[[\d;]*[a-z]/gi;
function checkResults(steps, event) {
  if (event.outcome === "refused" || event.outcome === "interrupted") return [];
  const found = steps.flatMap((step, index) => {
    const command = wordCheck(step);
    const check = parseCheck(command);
    return check ? [{ ...check, command, index }] : [];
  });
  if (found.length === 0) return [];
  const output2 = event.output.replace(COLOUR, "");
  const printed = ({ kind, tool, index }) => {
    const others = found.filter((other) => other.index !== index);
    const failure = FAILED[kind].exec(output2)?.[0];
    if (failure) return others.some((other) => FAILED[other.kind].test(failure)) ? null : false;
    if (isOnlySuspect(steps, index) && RUNNER_FAILED.test(output2)) return false;
    if (others.some((other) => other.kind === kind)) return null;
    if (PASSED[kind].test(output2) && !isCutShort(steps, index, output2)) return true;
    const shownWhole = steps.slice(index + 1).every(({ words }) => /^(?:head|tail|cat|tee)$/.test(words[0] ?? ""));
    const silenced = />\s*[^&\s]/.test(event.command);
    return SILENT_WHEN_PASSING.test(tool) && NO_OUTPUT.test(output2) && shownWhole && !silenced ? true : null;
  };
  const resultOf = (check) => {
    if (event.outcome === "background") return null;
    const decides = decidesExit(steps, check.index);
    if (decides && event.outcome === "succeeded") return true;
    if (NEVER_RAN.test(output2) && !FAILED[check.kind].test(output2)) return null;
    if (!decides) return printed(check);
    const suspects = steps.filter(({ words }, at) => decidesExit(steps, at) && !SELDOM_FAILS.test(words[0] ?? ""));
    if (suspects.length === 1) return false;
    return found.some((later) => later.index > check.index && printed(later) !== null) || printed(check);
  };
  return found.map((check) => ({ command: check.command, passed: resultOf(check), index: check.index }));
}
var isOnlySuspect = (steps, index) => steps.every(({ words }, at) => at === index || SELDOM_FAILS.test(words[0] ?? "") || steps[at - 1]?.then === "|");
function isCutShort(steps, index, output2) {
  const next = steps[index]?.then === "|" ? steps[index + 1]?.words : void 0;
  const limit = Number(/\d+/.exec(next?.join(" ") ?? "")?.[0] ?? 10);
  return next?.[0] === "head" && output2.split("\n").length >= limit;
}
function wordCheck({ words }) {
  const start = words.findIndex((word) => !WRAPPER.test(word));
  return words.slice(Math.max(0, start)).map((word) => /[\s|&;()<>*]/.test(word) ? `"${word.replace(/\s+/g, " ")}"` : word).join(" ");
}

// libs/extractor/src/facts/git-results.ts
var COMMIT_LINE = /^\[(detached HEAD|\S+)(?: \([^)\n]+\))? ([0-9a-f]{7,40})\] (.*)$/gm;
var GIT_FAILED = /^(?:fatal|error): |nothing (?:added )?to commit|no changes added to commit|hook.* (?:failed|exited)/m;
var SHORT_SHA = 7;
function parseGit({ words }) {
  if (!/(?:^|[\\/])git(?:\.exe)?$/.test(words[0] ?? "")) return null;
  let folder = ".";
  let at = 1;
  for (; words[at]?.startsWith("-"); at++) {
    if (words[at] === "-C") folder = words[++at] ?? ".";
    else if (words[at] === "-c") at++;
  }
  return { verb: words[at] ?? "", args: words.slice(at + 1), folder };
}
function subjectGiven(args, input) {
  const flag = args.findIndex((arg) => /^(?:-[a-z]*m|--message)$/.test(arg));
  const joined = args.find((arg) => /^(?:--message=|-m.)/.test(arg))?.replace(/^(?:--message=|-m)/, "");
  const message = (flag === -1 ? joined : args[flag + 1]) ?? input;
  const [subject = ""] = message.replace(/^\$\(cat <<.*\n/, "").trim().split("\n");
  return subject.startsWith("$") ? "" : subject.trim();
}
function gitResults(steps, event) {
  if (event.outcome === "refused" || event.outcome === "background") return [];
  const announced = [...event.output.matchAll(COMMIT_LINE)];
  const lastCommit = steps.findLastIndex((step) => parseGit(step)?.verb === "commit");
  return steps.flatMap((step, index) => {
    const { verb = "", args = [] } = parseGit(step) ?? {};
    if (verb === "" || args.includes("--dry-run")) return [];
    const worked = event.outcome === "succeeded" && (decidesExit(steps, index) || !GIT_FAILED.test(event.output));
    if (verb === "stash" && worked && !/^(?:list|show|drop|clear)$/.test(args[0] ?? "")) {
      return [{ index, kind: "stash", restored: args[0] === "pop" || args[0] === "apply" }];
    }
    if (verb === "checkout" || verb === "switch") {
      const flag = args.findIndex((arg) => /^(?:-q?[bBcC]|--create)$/.test(arg));
      const branch = flag === -1 ? args.find((arg) => !arg.startsWith("-")) : args[flag + 1];
      const said = event.output.includes(`branch '${branch}'`) && /^Switched to/m.test(event.output);
      const switched = branch && !branch.includes("$") && (said || worked && flag !== -1);
      return switched ? [{ index, kind: "switch", branch, created: flag !== -1 }] : [];
    }
    if (!/^(?:commit|cherry-pick|revert)$/.test(verb)) return [];
    const amends = args.includes("--amend");
    const given = verb === "commit" ? subjectGiven(args, step.input) : "";
    const quiet = args.some((arg) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(arg));
    const lines = quiet ? [] : announced.splice(0, index >= lastCommit ? Infinity : 1);
    if (lines.length > 0) {
      return lines.map(([, branch = "", sha = "", subject = ""]) => ({
        index,
        kind: "commit",
        commit: { sha: sha.slice(0, SHORT_SHA), subject: subject.trim() },
        amends,
        branch: branch === "detached HEAD" ? null : branch
      }));
    }
    const reported = index === lastCommit ? event.commit : void 0;
    const logged = given === "" ? void 0 : shaLogged(event.output, given);
    if (!reported && !logged && !(worked && (given !== "" || amends))) return [];
    const commit = { sha: (reported?.sha ?? logged ?? "").slice(0, SHORT_SHA), subject: given };
    return [{ index, kind: "commit", commit, amends, branch: reported?.branch ?? void 0 }];
  });
}
function shaLogged(output2, subject) {
  if (GIT_FAILED.test(output2)) return void 0;
  return [...output2.matchAll(/^([0-9a-f]{7,40}) (?:\(HEAD[^)\n]*\) )?(.*)$/gm)].find(
    (line) => line[2] === subject
  )?.[1];
}

// libs/extractor/src/facts/deeds.ts
var MAX_TEXT = 200;
function deedsOf(event, project) {
  const deed = (act, tree) => ({ act, tree, recordedBranch: event.branch, time: event.time });
  if (event.kind === "edit") {
    const location = project.file(event.path, event.cwd);
    return location ? [deed({ kind: "edit", file: location.relative }, location.tree)] : [];
  }
  return event.kind === "command" ? commandActs(event, project).map(({ act, tree }) => deed(act, tree)) : [];
}
function commandActs(event, project) {
  const steps = splitSteps(event.command);
  const folders = foldersOf(steps, event.cwd, project);
  const publishable = (text2) => clip(redact(project.anonymize(text2)), MAX_TEXT);
  const checks = checkResults(steps, event).map(({ index, command, passed }) => ({
    index,
    kind: "check",
    run: { command: publishable(command), passed }
  }));
  const git2 = gitResults(steps, event).map(
    (result) => result.kind === "commit" ? { ...result, commit: { ...result.commit, subject: publishable(result.commit.subject) } } : result
  );
  return [...checks, ...git2].sort((a, b) => a.index - b.index).flatMap((act) => {
    const folder = folders[act.index];
    const tree = folder ? project.locate(folder)?.tree : "";
    return tree === void 0 ? [] : [{ act, tree }];
  });
}
function foldersOf(steps, cwd, project) {
  const enter = (from, target) => project.locate(target) ? target : resolveFolder(from, target);
  let folder = cwd;
  return steps.map((step) => {
    const [program, target = "~"] = step.words;
    if (program === "cd" || program === "pushd") {
      const staysInProject = target === "-" || /--show-toplevel|CLAUDE_PROJECT_DIR/.test(target);
      folder = staysInProject ? cwd : enter(folder, target);
    }
    return folder === null ? null : enter(folder, parseGit(step)?.folder ?? ".");
  });
}
function resolveFolder(cwd, target) {
  const home = /^\/(?:Users|home)\/[^/]+/.exec(cwd ?? "")?.[0] ?? "~";
  const path = target.replace(/^(?:~|\$HOME)(?=\/|$)/, home);
  return path.startsWith("$") ? path : resolvePath(cwd, path);
}

// libs/extractor/src/facts/read-work.ts
function readWork(path, { from, roots }) {
  const transcript = new Transcript(path, from);
  const project = new Project(roots, transcript.startingCwd());
  const collect = (events) => {
    const deeds2 = [];
    for (const event of events) deeds2.push(...deedsOf(event, project));
    return deeds2;
  };
  const options = { wantsOutput: () => true };
  const deeds = interleave(collect(transcript.events(options)), collect(transcript.subagentEvents(options)));
  return { work: groupByBranch(deeds), offset: transcript.offset };
}
function interleave(main, subagents) {
  let latest = 0;
  const timeOf2 = (deed) => Date.parse(deed.time ?? "") || 0;
  return [
    ...main.map((deed) => ({ deed, at: latest = Math.max(latest, timeOf2(deed)) })),
    ...subagents.map((deed) => ({ deed, at: timeOf2(deed) }))
  ].sort((a, b) => a.at - b.at).map(({ deed }) => deed);
}

// libs/workflows/src/writing/deliver.ts
var import_promises = require("node:timers/promises");
init_src();
init_errors();

// libs/workflows/src/writing/post-entry.ts
init_src();
var SHARED_FOR_MS = 24 * 36e5;
function isOwnPost({ cache }) {
  const { viewer } = cache.facts();
  return ({ id, author: { login } }) => id !== 0 && (viewer ? login === viewer : Boolean(login?.endsWith("[bot]")));
}
function commentToJoin(workspace, issue, entry) {
  const isSessionPart = ({ kind, sessionId }) => kind !== "decision" && kind !== "amendment" && Boolean(sessionId);
  if (!isSessionPart(entry)) return void 0;
  const own = issue.posts.filter(isOwnPost(workspace));
  const holding = (matches) => own.findLast(({ entries }) => entries.some(matches));
  const ofSession = holding(({ id }) => id === entry.id) ?? holding((other) => isSessionPart(other) && other.sessionId === entry.sessionId);
  if (ofSession) return ofSession;
  if (workspace.env.GITHUB_ACTIONS === "true" || !workspace.cache.facts().viewer) {
    const branch = entry.kind === "handoff" ? entry.branch : workspace.checkout.branch;
    return holding((other) => other.kind === "handoff" && other.branch === branch);
  }
  if (entry.kind !== "handoff" || !entry.automatic) return void 0;
  const ranHere = new Set(workspace.sessions.all().map(({ session_id }) => session_id));
  const recent = holding(
    (other) => other.kind === "handoff" && other.automatic && other.branch === entry.branch && ranHere.has(other.sessionId ?? "")
  );
  return recent && Date.now() - Date.parse(recent.createdAt) < SHARED_FOR_MS ? recent : void 0;
}
async function postEntry(workspace, issue, entry) {
  const github = await githubOf(workspace);
  const joined = commentToJoin(workspace, issue, entry);
  const body = joined && updateComment((await github.comment(joined.id)).body, [entry]);
  const comment = joined && body && body.length <= COMMENT_LIMIT ? await github.updateComment(joined.id, body) : await github.createComment(issue.number, renderComment([entry]));
  const updated = withComments(workspace, workspace.cache.issue(issue.number) ?? issue, [comment], Date.now());
  workspace.cache.saveIssue(updated);
  return updated;
}

// libs/workflows/src/writing/state-issue.ts
init_src();
async function ensureStateIssue(workspace) {
  await recheck(workspace, await findStateIssues(workspace));
  if ((await findStateIssues(workspace)).length) return;
  const github = await githubOf(workspace);
  if (!(await github.access()).canPush) {
    const mend = "Ask a maintainer to record anything with `--issue repo`, which creates it.";
    throw new GitHubError(
      "forbidden",
      `${workspace.repository} has no state issue, and creating it takes push access. ${mend}`
    );
  }
  const { number } = await github.createIssue({
    title: "Project decisions (issueops)",
    body: renderStateBody([]),
    labels: [STATE_LABEL]
  });
  workspace.cache.saveIssue(blankIssue(number, "repo"));
  workspace.cache.updateFacts(() => ({ stateIssues: [number] }));
}
async function updateStateBody(workspace) {
  const issues = cachedIssues(workspace, "repo");
  if (!issues[0]) return;
  const neighbours = workspace.cache.neighbours("repo").filter(({ delivery }) => delivery === "published");
  const records = fold([...trustedEntries(issues, judgeOf(workspace)), ...neighbours]);
  const body = renderStateBody(records.filter(({ issue }) => issue === "repo"));
  const github = await githubOf(workspace);
  const current = (await github.issue(issues[0].number))?.issue.body.replaceAll("\r\n", "\n") ?? "";
  if (current.trim() !== body.trim() && isStateBody(current) && (await github.access()).canPush) {
    await github.updateIssue(issues[0].number, { body });
  }
}

// libs/workflows/src/writing/deliver.ts
var LOCK_WAIT_MS2 = 3e4;
var BURST = 20;
var REFILE = "`issueops publish <ref> --issue <number>` files a queued record under another issue.";
function whileSending(workspace, work) {
  return withLock(workspace.state, "send", Math.min(LOCK_WAIT_MS2, (workspace.deadline ?? Infinity) - Date.now()), work);
}
function amend({ outbox }, { entry }, change) {
  const latest = outbox.find(entry);
  if (!latest || !sameContent(latest.entry, entry)) return;
  if (change) outbox.save({ ...latest, ...change });
  else outbox.remove(entry);
}
function settleIfHeld(workspace, issues, item) {
  const { entry } = item;
  const own = issues.flatMap(({ posts }) => posts.filter(isOwnPost(workspace)).flatMap(({ entries }) => entries));
  const held = [...own, ...trustedEntries(issues, judgeOf(workspace))].some(
    (other) => other.id === entry.id && entry.kind !== "handoff" ? true : other.slug === entry.slug && sameContent(other, entry)
  );
  if (held) settle(workspace, item);
  return held;
}
function settle(workspace, item) {
  const { kind, sessionId, slug } = item.entry;
  if (kind === "decision" && sessionId && workspace.sessions.get(sessionId)) {
    workspace.sessions.update(sessionId, ({ captured_slugs }) => ({
      captured_slugs: [.../* @__PURE__ */ new Set([...captured_slugs, slug])]
    }));
  }
  amend(workspace, item, null);
}
function keepLocal(workspace, item, problem) {
  amend(workspace, item, { entry: { ...item.entry, delivery: "local" }, problem });
}
async function deliverTo(workspace, key, items, delivered) {
  if (key === "repo") await ensureStateIssue(workspace);
  let issues = await refreshRecords(workspace, key);
  const objection = issues[0] && items.some(({ unapproved }) => unapproved) ? await objectionTo(workspace, issues[0]) : null;
  for (const item of items) {
    const [issue, ...others] = issues;
    if (!issue || settleIfHeld(workspace, issues, item)) continue;
    const rivals = trustedEntries(issues, judgeOf(workspace)).filter(({ id }) => id !== item.entry.id);
    const entry = { ...item.entry, slug: freeSlug(item.entry.slug, rivals) };
    if (item.unapproved && objection) {
      keepLocal(workspace, item, objection);
      leaveNotice(
        workspace.state,
        `${objection} What was recorded stays on this machine; \`issueops publish --all\` posts it.`
      );
    } else if (entry.kind === "decision" && entry.slug !== item.entry.slug) {
      const problem = slugTaken(refOf(item.entry));
      keepLocal(workspace, item, problem);
      delivered.problems.push(`A queued decision stays on this machine. ${problem}`);
    } else {
      if (delivered.sent >= BURST) await (0, import_promises.setTimeout)(1e3);
      amend(workspace, item, { attempted: true, entry });
      try {
        issues = [await postEntry(workspace, issue, entry), ...others];
        settle(workspace, item);
      } catch (error) {
        if (failedFor(error, "invalid")) {
          keepLocal(workspace, item, error.message);
          delivered.problems.push(error.message);
          continue;
        }
        if (!failedFor(error, "offline", "timeout", "server")) throw error;
        issues = await refreshRecords(workspace, key).catch(() => []);
        if (!settleIfHeld(workspace, issues, { ...item, entry })) throw error;
      }
      delivered.sent++;
    }
  }
  if (key === "repo") await updateStateBody(workspace).catch(() => void 0);
}
async function deliver(workspace, only) {
  const { outbox, cache, repository, settings } = workspace;
  const delivered = { sent: 0, problems: [] };
  const queued = () => (only ? [...new Set(only)].flatMap((issue) => outbox.ofIssue(issue)) : outbox.all()).filter(
    ({ entry }) => entry.delivery === "queued"
  );
  if (!repository || settings.publish === "never" || !queued().length) return delivered;
  const fail = (error, items) => {
    const isDeadEnd = failedFor(error, "gone", "moved", "pull-request", "locked", "comment-cap", "not-found");
    const problem = isDeadEnd ? `${explain(error)} ${REFILE}` : explain(error);
    delivered.problems.push(problem);
    for (const item of items) amend(workspace, item, { problem });
    if (error instanceof GitHubError && error.retryAt) cache.updateFacts(() => ({ retryAt: error.retryAt }));
  };
  const send = async () => {
    await signedIn(workspace);
    const items = queued();
    for (const key of new Set(items.flatMap(({ entry }) => entry.issue ?? []))) {
      const ofIssue = items.filter(({ entry }) => entry.issue === key);
      await deliverTo(workspace, key, ofIssue, delivered).catch((error) => {
        if (isPassing(error) || failedFor(error, "bad-token")) throw error;
        fail(error, ofIssue);
      });
    }
  };
  await whileSending(workspace, () => send().catch((error) => fail(error, queued()))).catch(
    (error) => {
      delivered.problems.push(explain(error));
    }
  );
  return delivered;
}

// libs/workflows/src/writing/new-entry.ts
var import_node_crypto = require("node:crypto");
var import_node_fs8 = require("node:fs");
var import_node_path8 = require("node:path");
init_src();
init_errors();
var deliveryFor = ({ repository, settings }, issue) => repository && issue !== null && settings.publish !== "never" ? "queued" : "local";
function projectPath({ checkout: { root }, cwd }, typed) {
  const path = typed.replaceAll("\\", "/");
  const [first = ""] = path.split("/");
  const fromHere = /^\.\.?$/.test(first) || (0, import_node_fs8.existsSync)((0, import_node_path8.join)(cwd, first)) && !(0, import_node_fs8.existsSync)((0, import_node_path8.join)(root, first));
  const full = (0, import_node_path8.isAbsolute)(path) || fromHere ? realPath((0, import_node_path8.resolve)(cwd, path)) : null;
  if (!full || !isInside(root, full)) return path;
  const inside = (0, import_node_path8.relative)(root, full).replaceAll("\\", "/");
  return inside ? inside + (path.endsWith("/") ? "/" : "") : "**";
}
function entryBase(workspace, slug, { issue, sessionId }, fields2 = {}) {
  return {
    id: (0, import_node_crypto.randomBytes)(8).toString("hex"),
    slug,
    issue,
    author: workspace.cache.facts().viewer,
    createdAt: (/* @__PURE__ */ new Date()).toISOString(),
    scope: fields2.scope ?? "issue",
    category: fields2.category ?? "general",
    tags: [...new Set(fields2.tags)],
    paths: [...new Set(fields2.paths?.map((path) => projectPath(workspace, path)))],
    links: [],
    url: null,
    delivery: deliveryFor(workspace, issue),
    ...sessionId && { sessionId }
  };
}
function checked({ secrets }, entry) {
  const clean = JSON.stringify(entry).length <= 2 * COMMENT_LIMIT ? cleanEntry(entry, secrets) : null;
  if (clean && renderComment([clean]).length <= COMMENT_LIMIT - 1e3) return clean;
  throw new UsageError(
    `${entry.slug} is too long for a GitHub comment (about 64,000 characters). Shorten it, or link to a file.`
  );
}

// libs/workflows/src/sessions/handoff.ts
var import_node_fs10 = require("node:fs");
init_src();

// libs/workflows/src/sessions/git-facts.ts
var import_node_fs9 = require("node:fs");
var import_node_path9 = require("node:path");
var LONGEST_TURN_MS = 2 * 36e5;
var output = ({ checkout, env }, args, separator = "\n", input) => git(checkout.root, env, args, input)?.split(separator).filter(Boolean) ?? [];
function reflog(workspace, since) {
  return output(workspace, ["log", "-g", "-n", "2000", "--date=unix", "--format=%h %gd %gs", "HEAD", "--"]).flatMap((line) => {
    const [, sha = "", seconds, action = ""] = /^(\w+) \S*@\{(\d+)\} (.*)$/.exec(line) ?? [];
    return Number(seconds) >= Math.floor(Date.parse(since) / 1e3) ? { sha, at: Number(seconds) * 1e3, action } : [];
  }).reverse();
}
var switchOf = (action) => /^checkout: moving from (\S+) to (\S+)$/.exec(action)?.slice(1) ?? [];
function branchesSince(workspace, since) {
  return reflog(workspace, since).flatMap(({ action }) => switchOf(action));
}
function uncommittedFiles(workspace) {
  return output(workspace, ["status", "--porcelain", "-z", "--no-renames", "-uall"], "\0").map((line) => line.slice(3));
}
function filesOf(workspace, commits) {
  const hashes = commits.map(({ sha }) => sha).filter((sha) => /^[0-9a-f]{4,64}$/.test(sha));
  const args = ["log", "--no-walk", "--ignore-missing", "--name-only", "--format=", "-z", ...hashes, "--"];
  return hashes.length ? output(workspace, args, "\0").map((file) => file.trim()) : [];
}
function checkedAgainstGit(workspace, facts) {
  const ignored = new Set(output(workspace, ["check-ignore", "-z", "--stdin"], "\0", facts.files.join("\0")));
  const log = facts.commits.some(({ sha }) => !sha) ? output(workspace, ["log", "--all", "-n", "500", "--format=%h %s"]) : [];
  const shaOf = (subject) => log.find((line) => line.slice(line.indexOf(" ") + 1) === subject)?.split(" ")[0] ?? "";
  const commits = facts.commits.map(({ sha, subject }) => ({ sha: sha || shaOf(subject), subject }));
  const files = [...facts.files.filter((file) => !ignored.has(file)), ...filesOf(workspace, commits)];
  return { files: [...new Set(files)], commits, checks: facts.checks };
}
function factsFromGit(workspace, session) {
  const { root, branch } = workspace.checkout;
  const from = Date.parse(session.started_at);
  const until = Date.parse(session.last_prompt_at ?? session.started_at) + LONGEST_TURN_MS;
  const moves = reflog(workspace, session.started_at);
  let on = moves.map(({ action }) => switchOf(action)[0]).find(Boolean) ?? branch;
  const commits = [];
  for (const { sha, at, action } of moves) {
    on = switchOf(action)[1] ?? on;
    const [, amend2, subject] = /^commit( \(amend\))?(?: \(initial\))?: (.*)$/.exec(action) ?? [];
    if (subject === void 0 || at > until || on !== session.branch) continue;
    if (amend2) commits.pop();
    commits.push({ sha, subject });
  }
  const changedAt = (file) => (0, import_node_fs9.statSync)((0, import_node_path9.join)(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const dirty = branch === session.branch ? uncommittedFiles(workspace) : [];
  const changed = dirty.filter((file) => changedAt(file) >= from && changedAt(file) <= until);
  return { files: [.../* @__PURE__ */ new Set([...filesOf(workspace, commits), ...changed])], commits, checks: [] };
}

// libs/workflows/src/sessions/handoff.ts
var MOST_FILES = 100;
var MOST_COMMITS = 50;
var NO_FACTS = { files: [], commits: [], checks: [] };
var isWork = ({ files, commits }) => files.length > 0 || commits.length > 0;
function newWork(workspace, session) {
  const { transcript_path: path, last_processed_offset: from, started_at: since } = session;
  const work = /* @__PURE__ */ new Map();
  if (!path || !(0, import_node_fs10.existsSync)(path)) return { work, offset: from };
  const read = readWork(path, { from, roots: [workspace.checkout.root, workspace.checkout.mainRoot] });
  const inherited = ({ lastAt }) => session.forked && lastAt !== null && lastAt < since;
  const visited = new Set(read.work.length ? branchesSince(workspace, since) : []);
  for (const group of read.work.filter((each) => !inherited(each))) {
    const branch = group.branch && visited.has(group.branch) ? group.branch : session.branch;
    const facts = mergeFacts(work.get(branch) ?? NO_FACTS, checkedAgainstGit(workspace, group));
    if (isWork(facts)) work.set(branch, facts);
  }
  return { work, offset: read.offset };
}
function factualSummary(workspace, branch, { files, commits }) {
  const dirty = new Set(branch === workspace.checkout.branch ? uncommittedFiles(workspace) : []);
  const left = files.filter((file) => dirty.has(file));
  const made = commits.length ? count(commits.length, "commit") : "no commit";
  const did = files.length ? `Changed ${count(files.length, "file")} and made ${made}.` : `Made ${made}.`;
  return left.length && commits.length ? `${did} Left uncommitted: ${some(
    left.map((file) => `\`${file}\``),
    8
  )}.` : did;
}
function nextHandoff(workspace, { sessionId, issue, branch, facts, account, decisions = [] }) {
  const id = derivedId("handoff", sessionId, issue ?? `branch ${branch}`);
  const records = issueRecords(workspace, issue);
  const before = records.filter((record) => record.kind === "handoff").find((record) => record.id === id);
  const { files, commits, checks } = mergeFacts(before ?? NO_FACTS, facts);
  const decided = records.flatMap(
    (record) => record.kind === "decision" && record.sessionId === sessionId ? record.slug : []
  );
  const said = account ?? (before?.automatic ? void 0 : before);
  const { done = [], next = [], deadEnds = [] } = said ?? {};
  return checked(workspace, {
    ...entryBase(workspace, `session-${id.slice(0, 8)}`, { issue, sessionId }),
    id,
    kind: "handoff",
    summary: said?.summary || factualSummary(workspace, branch, { files, commits, checks }),
    done,
    next,
    deadEnds,
    files: files.slice(0, MOST_FILES),
    commits: commits.slice(-MOST_COMMITS),
    checks,
    branch,
    decisions: [.../* @__PURE__ */ new Set([...decided, ...decisions])],
    automatic: !said
  });
}

// libs/workflows/src/sessions/end-session.ts
var import_node_fs11 = require("node:fs");
var LOCK_WAIT_MS3 = 2e4;
var UNFILED_PER_BRANCH = 3;
var UNFILED_IN_ALL = 30;
function pruneUnfiled({ outbox }) {
  const kept = [];
  for (const { entry } of outbox.ofIssue(null).reverse()) {
    if (entry.kind !== "handoff" || !entry.automatic) continue;
    if (kept.length < UNFILED_IN_ALL && kept.filter((branch) => branch === entry.branch).length < UNFILED_PER_BRANCH)
      kept.push(entry.branch);
    else outbox.remove(entry);
  }
}
function workOf(workspace, session, died) {
  const { work, offset } = newWork(workspace, session);
  const lost = died && session.last_prompt_at && !offset && !(0, import_node_fs11.existsSync)(session.transcript_path ?? "");
  if (lost) {
    const facts = mergeFacts({ ...NO_FACTS, files: session.snapshot?.files ?? [] }, factsFromGit(workspace, session));
    if (isWork(facts)) work.set(session.branch, facts);
  }
  return { work, offset };
}
async function saveHandoff(workspace, sessionId, branch, facts) {
  const current = await lookUpIssue(workspace, void 0, branch);
  const issue = current && !current.guess ? current.key : null;
  const entry = nextHandoff(workspace, { sessionId, issue, branch, facts });
  const waiting = workspace.outbox.find(entry);
  const delivery = waiting && !entry.automatic ? waiting.entry.delivery : entry.delivery;
  workspace.outbox.save({
    entry: { ...entry, delivery },
    unapproved: waiting?.entry.delivery !== "queued" || waiting.unapproved
  });
  return issue;
}
async function endSession(workspace, sessionId, { died = false } = {}) {
  const { sessions, settings, state } = workspace;
  const issues = await withLock(state, "handoff", LOCK_WAIT_MS3, async () => {
    const session = sessions.get(sessionId);
    if (!session || died && !session.client) return [];
    const { work, offset } = workOf(workspace, session, died);
    const saved = [];
    if (settings.fallbackSummary)
      for (const [branch, facts] of work) saved.push(await saveHandoff(workspace, sessionId, branch, facts));
    sessions.update(sessionId, ({ client }) => ({
      last_processed_offset: offset,
      client: client?.pid === session.client?.pid ? null : client,
      snapshot: null,
      ready: null
    }));
    if (saved.includes(null)) pruneUnfiled(workspace);
    return saved;
  });
  if (!issues.length) return;
  await deliver(workspace, issues);
  await reindex(workspace);
}

// libs/workflows/src/sessions/snapshot.ts
var import_node_fs12 = require("node:fs");
init_src();
function takeSnapshot({ checkout, secrets }, transcript) {
  if (!transcript || !(0, import_node_fs12.existsSync)(transcript)) return null;
  const { request, turns, files } = readSnapshot(transcript, { roots: [checkout.root, checkout.mainRoot] });
  return {
    request: request && redact(request, secrets),
    turns: turns.map(({ by, text: text2 }) => ({ by, text: redact(text2, secrets) })),
    files: files.slice(-50)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  endSession,
  openWorkspace,
  refreshBriefing,
  takeSnapshot
});
