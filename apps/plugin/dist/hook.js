"use strict";
(function (version) {
  if (version[0] > 20 || (version[0] === 20 && version[1] >= 19)) return;
  var message = "issueops: Node.js 20.19 or later is needed, and " + process.execPath + " is " +
    process.versions.node + ". Install a current one from https://nodejs.org, and start again from a new terminal.";
  var fs = require("fs");
  if (process.env.ISSUEOPS_DISABLE !== "1" && /"source": ?"(?:startup|resume)"/.test(fs.readFileSync(0, "utf8")))
    fs.writeSync(1, JSON.stringify({ systemMessage: message }));
  process.exit(0);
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

// apps/plugin/src/hook.ts
var import_node_fs14 = requireOnFirstUse("node:fs");

// libs/records/src/predicates.ts
var isUnconfirmed = ({ confirmed, delivery }) => confirmed === false && delivery !== "draft";
var isEnding = (entry) => entry.kind === "amendment" && entry.ending === true;
var isEdit = (entry) => entry.kind === "amendment" && entry.changes !== void 0;
var isInPlace = (entry) => isEnding(entry) || isEdit(entry);

// libs/records/src/vocabulary.ts
var NOTE_KINDS = ["learning", "pattern", "observation", "directive", "blocker", "task", "fix"];
var KINDS = ["decision", ...NOTE_KINDS, "handoff"];
var SCOPES = ["issue", "cross-issue"];
var DELIVERIES = ["draft", "local", "queued", "published", "file"];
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

// libs/records/src/identity.ts
function isId(value) {
  return typeof value === "string" && /^[A-Za-z0-9_-]{1,64}$/.test(value);
}
function isSlug(text2) {
  return /^[a-z0-9-]+$/.test(text2);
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
function parseObject(json) {
  try {
    const value = JSON.parse(json.trim());
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}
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
var isEvidence = (value) => isObject(value) && [value.sessionId, value.uuid, value.quote].every(isString) && [value.url, value.author].every((field) => isAbsentOr(field, isString)) && isOneOf(["user", "assistant"], value.by);
function isEntry(value) {
  return isObject(value) && hasBase(value) && hasContent(value);
}
function hasBase(value) {
  return isId(value.id) && isString(value.slug) && isSlug(value.slug) && (value.issue === null || value.issue === "repo" || isCount(value.issue) && value.issue > 0) && [value.author, value.url].every(isStringOrNull) && isTimestamp(value.createdAt) && isOneOf(SCOPES, value.scope) && isOneOf(CATEGORIES, value.category) && isOneOf(DELIVERIES, value.delivery) && isList(value.tags, isString) && isList(value.paths, isString) && isAbsentOr(value.forbid, (list) => isList(list, isString)) && isList(value.links, isLink) && isAbsentOr(value.commentId, isCount) && isAbsentOr(value.sessionId, isString) && isAbsentOr(value.source, isString) && isOneOf([void 0, true, false], value.confirmed) && isAbsentOr(value.branch, isStringOrNull) && isAbsentOr(value.evidence, isEvidence);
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

// libs/records/src/group-by.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key2 = keyOf(item);
    const group = groups.get(key2);
    if (group) group.push(item);
    else groups.set(key2, [item]);
  }
  return groups;
}

// libs/records/src/json-error.ts
function describeJsonError(text2, error) {
  const [fault = "", position] = error.message.split(/ (?:in JSON )?at position (\d+)|, (?:\.{3})?"/);
  const before = text2.slice(0, text2.search(/\S/) + Number(position));
  return fault.replace(/\s+/g, " ") + (position ? ` on line ${before.split("\n").length}` : "");
}

// libs/records/src/paths.ts
var WILDCARD = /[*?{]/;
var MAX_ALTERNATIVES = 64;
var segmentsOf = (path) => path.split("/").filter((segment) => segment !== "" && segment !== ".");
function alternatives(glob) {
  var _a, _b;
  const done = [];
  const open = [glob];
  for (let next = open.pop(); next !== void 0 && done.length < MAX_ALTERNATIVES; next = open.pop()) {
    const group = /\{([^{}]*)\}/.exec(next);
    if (!group) done.push(next);
    else for (const choice2 of (_b = (_a = group[1]) == null ? void 0 : _a.split(",")) != null ? _b : []) open.push(next.replace(group[0], () => choice2));
  }
  return done;
}
function matchesWildcards(pattern, items, any, isOne) {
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
var matchesName = (glob, name) => matchesWildcards(glob, name, "*", (part, letter) => part === "?" || part === letter);
function covers(glob, file) {
  const path = segmentsOf(file);
  return alternatives(glob).some((each) => {
    const pattern = segmentsOf(each);
    if (!WILDCARD.test(each)) return pattern.length > 0 && pattern.every((segment, at) => segment === path[at]);
    return matchesWildcards(glob.includes("/") ? pattern : ["**", ...pattern], path, "**", matchesName);
  });
}
function fixedPart(glob) {
  const segments = segmentsOf(glob);
  const wild = segments.findIndex((segment) => WILDCARD.test(segment));
  return (wild < 0 ? segments : segments.slice(0, wild)).join("/");
}

// libs/records/src/decode-text.ts
var import_encoding_lite = requireOnFirstUse("@exodus/bytes/encoding-lite.js");
var decodeText = (bytes) => (0, import_encoding_lite.legacyHookDecode)(bytes, "utf-8");

// libs/github/src/program-output.ts
var import_node_child_process = requireOnFirstUse("node:child_process");
var import_node_path = requireOnFirstUse("node:path");
var neutralFolder = () => process.platform === "win32" ? (0, import_node_path.dirname)(process.execPath) : void 0;
function programOutput(program, args, options) {
  const { status, stdout } = (0, import_node_child_process.spawnSync)(program, args, {
    ...options,
    cwd: neutralFolder(),
    encoding: "utf8",
    maxBuffer: 64 * 1024 * 1024,
    killSignal: "SIGKILL",
    windowsHide: true
  });
  return status === 0 ? stdout : null;
}

// libs/github/src/named-issues.ts
var mayNameIssue = (text2) => /(?:#|\/issues\/|\/pull\/)\d/.test(text2);

// libs/recall/src/auto-recall/errors.ts
var MAX_LINE_CHARS = 400;
var MAX_OUTPUT = 1e5;
var INCIDENTAL = [
  // eslint-disable-next-line no-control-regex -- terminal colours
  /\x1b\[[\d;]*m/g,
  /\d{4}-\d\d-\d\d[t ][\d:._]+z?/g,
  /\b\d\d:\d\d:\d\d[\d.]*/g,
  /(?<![\w@./\\-])(?:file:\/\/|[a-z]:)?[\w.~-]*(?:[/\\][\w.@~-]+)+(?::\d+){0,2}(?:\(\d+, ?\d+\))?/g,
  /(?<![\w.-])[\w.-]+\.[a-z]{1,4}(?:(?::\d+){1,2}|\(\d+, ?\d+\))/g,
  /\b(?:line|column|col|pid|process|id|job|attempt)[ :=#]{1,2}\d+\b|#\d+/g,
  /\b(?:0x[\da-f]+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]*\d)[\da-f]{7,})\b/g,
  /\b[a-z]{2,8}_(?=[a-z]*\d)[a-z\d]{6,}\b/g,
  /\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b/g
];
var NOISE = /^(?:(?:error: )?exit (?:code|status) \d+$|at\s|> |file "|traceback )/;
function normalise(line) {
  var _a;
  const bare = INCIDENTAL.reduce((text2, pattern) => text2.replace(pattern, " "), line.slice(0, MAX_LINE_CHARS));
  return ` ${((_a = bare.match(/[\w\u0080-\uffff]+/g)) != null ? _a : []).join(" ")} `;
}
var linesOf = (text2) => text2.toLowerCase().replaceAll("\u2026", " ").split("\n").map((line) => line.trim()).filter((line) => line && !NOISE.test(line));
function errorsIn(output) {
  const ends = output.length > MAX_OUTPUT ? `${output.slice(0, MAX_OUTPUT / 2)}
${output.slice(-MAX_OUTPUT / 2)}` : output;
  let [lower, text2] = [];
  const hasWords = (line) => line.split(" ").every((word) => (lower != null ? lower : lower = ends.toLowerCase()).includes(word));
  const hasLine = (line) => (text2 != null ? text2 : text2 = linesOf(ends).map(normalise).join("").replace(/ +/g, " ")).includes(line);
  return (signature) => signature.length > 0 && signature.every(hasWords) && signature.every(hasLine);
}

// libs/recall/src/search/common-words.ts
var STOP_WORDS = `a an the this that these those some any each every all both either neither other another such
i me my we us our ours you your he him his she her it its they them their there here itself ourselves themselves
am is are was were be been being do does did doing done have has had having can cannot could may might must shall should
will would what which who whom whose when where why how whether and or but nor so if then than because as while though
although of in on at to from by for with without about into onto over under between through during within via per up
out off no not very too also just only still ever even really much many more most again rather instead
s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn won wouldn shouldn couldn`;
var FILLER = `abandon above across actually add after agree ahead almost alone along already alright always anything
anyway around ask available away back bad basically become before begin behind below best better big bit bring call
came carry case change check choose chose chosen claude come con continue cool correct could current currently day
decide decision different discuss ditch down drop earlier early easy either else end enough especially etc everything
exactly example excellent exist explain far feel few final find fine finish first fix follow forget found full further
get give go going gone good got great guess half handle happen hard hello help hey hi hmm idea implement important
include instead interesting keep kind know last later least leave less let lgtm like likely little long look lost lot
love made make maybe mean mind minute miss move need never new next nice nope nothing now oh ok okay old once one open
option otherwise own part perfect perhaps pick place please point possible prefer pretty previously pro probably
problem proceed proper properly put question quick quite ready real reason reject remember remind remove rest right
run said same saw say second see seem seen set settle several show simple simply since small someone something
sometimes soon sorry sort sound start stay step stop stuff suggest support suppose sure switch take tell thank thing
think thought three time today together told tomorrow top try turn two understand unless until update use used usual
want way week well went whatever whole wonder work worth wrong yeah yep yes yesterday yet`;
var OTHER_FILLER = `aber als auch auf aus bei das dem den der die ein eine einen f\xFCr im ist mit nach nicht noch nur oder
sich sie sind und vom von wenn werden wir wird zu zum zur al como de del el en es esta este la las lo los m\xE1s para pero
por que se sin su un una au aux avec ce dans du est et il le les ne nous ou par pas pour qui sont sur une ao da dos em na
n\xE3o nos os um uma che della di gli nel non sono`;
var GENERAL = `access action agent allow app application apply approach architecture argument author automatic
automatically avoid base behavior behaviour branch break broken browser bug build built ci class clean cli code com
command comment commit component config configuration configure container content context copy create css custom data
debug default define delete describe description design detail dev diff directory disable display doc document
documentation duplicate edit empty enable entry environment error execute expect fail failure feature fetch field file
flag folder form format framework function generate git github hook html http https id improve index info information
input install interface issue item js json key level library limit line link lint list load local logic main manual
manually match merge message method mode model module name note number object order output package parse pass path
plan plugin pr print process project prompt propose provide public pull push read readme refactor reference rename
replace repo repository request require resolve result return review root save scope script section send server
service session setting setup share source specific standard state status store string structure summary sync system
task team template terminal test text title tool type unit url user value variable version warning web write`;
var stopWords;
var filler;
var general;
function isAmong(words, word) {
  const base = word.replace(/(?:ing|e[ds]|s)$/, "");
  return [word, base, `${base}e`, base.replace(/i$/, "y"), base.replace(/(.)\1$/, "$1")].some(
    (form) => words.has(form)
  );
}
var isStopWord = (word) => (stopWords != null ? stopWords : stopWords = new Set(STOP_WORDS.split(/\s+/))).has(word.toLowerCase());
var isFiller = (word) => isAmong(filler != null ? filler : filler = new Set(`${FILLER} ${OTHER_FILLER}`.split(/\s+/)), word.toLowerCase());
var isGeneral = (word) => isAmong(general != null ? general : general = new Set(GENERAL.split(/\s+/)), word.toLowerCase());

// libs/recall/src/search/terms.ts
var UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;

// libs/recall/src/auto-recall/prompt-text.ts
var NOT_A_TASK = /^\s*(?:<(?:task-notification|system-reminder|[a-z-]*command-)|\/issueops:)/;
var taskIn = (prompt) => NOT_A_TASK.test(prompt) ? "" : prompt.replace(/^\s*\/[\w:-]+(?=\s|$)|\bhttps?:\/\/\S+|\b(?:a|one|the) moment\b(?!\.js| library| package)/g, " ");
function namesSubject(prompt) {
  var _a;
  const words = (_a = taskIn(prompt.slice(0, 2e3)).match(/[\w\u00c0-\u1fff\u3040-\ud7ff]{2,}/g)) != null ? _a : [];
  return words.some((word) => !isStopWord(word) && !isFiller(word) && !isGeneral(word) && !/^\d+$/.test(word));
}

// libs/recall/src/auto-recall/past-work.ts
var MAX_QUESTION_CHARS = 600;
var ENGLISH = /\bwhy (?:did|do|didn['’]t|don['’]t|can['’]t|are|aren['’]t|were|have) we\b|\bwhy (?:is|was|are|were|does) [^.?!\n]{1,80}\b(?:chosen|picked|decided|rejected|dropped|used?|way|like this|instead|rather)\b|\b(?:did|have|had)(?:n['’]t)? we\b|\bwe (?:decided|chose|agreed|settled|discussed)\b|\b(?:what|who) (?:was |were )?(?:decided|agreed|chose)\b|\b(?:the|our) (?:decision|reason|rationale|reasoning) (?:on|for|about|behind)\b|\b(?:last time|remind me|do you remember|we previously)\b/gi;
var JAPANESE = /前回|以前|経緯|覚えて|思い出|(?:なぜ|なんで|どうして)(?=.{1,60}(?:にした|を選|採用|決め|決ま|使って|やめた))|(?:どう|何に|何を)決め|決めた(?:っけ|理由)|(?:した|選んだ)理由|っけ/g;
var KOREAN = /지난\s?번|저번|예전에|이전에|기억[나해]|왜(?=.{1,60}(?:했|었|았|랐|쓰고|사용하))|\S*기로 했\S*|(?:결정|정)했|(?:선택|결정)한 이유|했었|였더라|했더라/g;
var MAY_BE_ENGLISH = /\b(?:why|we|decided|agreed|chose|decision|reason|rationale|reasoning|last time|remind|remember)\b/i;
var cuesFor = (prompt) => [
  ...MAY_BE_ENGLISH.test(prompt) ? [ENGLISH] : [],
  .../[^\0-\u2fff]/.test(prompt) ? [JAPANESE, KOREAN] : []
];
function asksAboutPast(prompt) {
  if (prompt.length > MAX_QUESTION_CHARS || /^\s*[</]/.test(prompt)) return false;
  return cuesFor(prompt).some((cue) => prompt.search(cue) >= 0);
}

// libs/recall/src/search/documents.ts
function ancestry(path) {
  const segments = path.split("/").filter(Boolean);
  return ["", ...segments.map((_, at) => segments.slice(0, at + 1).join("/"))];
}

// libs/recall/src/whole-words.ts
var unicodeLetter;
function isLetter(character = "") {
  if (character < "\x80") return /\w/.test(character);
  return (unicodeLetter != null ? unicodeLetter : unicodeLetter = new RegExp(String.raw`(?![${UNSPACED}])[\p{L}\p{N}\p{M}]`, "u")).test(character);
}
function positionsOf(phrase, text2) {
  const positions = [];
  for (let at = phrase ? text2.indexOf(phrase) : -1; at >= 0; at = text2.indexOf(phrase, at + 1)) {
    const splitsWord = (edge) => isLetter(text2[edge - 1]) && isLetter(text2[edge]);
    if (!splitsWord(at) && !splitsWord(at + phrase.length)) positions.push(at);
  }
  return positions;
}

// libs/store/src/version.ts
var FILE = "cache/revision";
var MAX_CHARS = 32 * 1024;
var linesOf2 = (state) => {
  var _a;
  return ((_a = state.cacheText(FILE)) != null ? _a : "").split("\n");
};
var versionOn = (line = "") => {
  var _a;
  return (_a = line.split(" ", 1)[0]) != null ? _a : "";
};
var readVersion = (state) => versionOn(linesOf2(state).at(-1));
function raiseVersion(state, changed = []) {
  var _a, _b;
  const version = Math.random().toString(36).slice(2);
  if (changed === "every issue" || ((_b = (_a = state.cacheText(FILE)) == null ? void 0 : _a.length) != null ? _b : 0) > MAX_CHARS)
    state.writeCache(FILE, { id: version });
  else state.appendCache(FILE, `
${[version, ...new Set(changed.map(String))].join(" ")}`);
}
function changeEntries(state, issues, write) {
  raiseVersion(state, issues);
  write();
  raiseVersion(state, issues);
}
function changedSince(state, version) {
  const lines = linesOf2(state);
  const at = lines.findLastIndex((line) => versionOn(line) === version);
  return at < 0 ? null : lines.slice(at + 1).flatMap((line) => line.split(" ").slice(1));
}

// libs/store/src/cache.ts
var isEntries = (value) => Array.isArray(value) && value.every(isEntry);
var isPost = (post) => {
  var _a;
  return isObject(post) && isObject(post.author) && typeof post.prose === "string" && [post.entries, (_a = post.unconfirmed) != null ? _a : []].every(isEntries);
};
var isIssue = (value) => typeof value.number === "number" && Array.isArray(value.pages) && Array.isArray(value.posts) && value.posts.every(isPost);
var isFacts = (value) => [value.permissions, value.pullRequests].every(isObject) && [value.stateIssues, value.inProgress].every(Array.isArray);
var isCursor = (value) => isObject(value.history);
var isList2 = (value) => Array.isArray(value.numbers);
var writersIn = ({ permissions }) => Object.keys(permissions).filter((login) => {
  var _a;
  return (_a = permissions[login]) == null ? void 0 : _a.write;
});
var trustedLogins = (facts) => {
  var _a;
  return [facts.viewer, ...writersIn(facts), "", ...(_a = facts.departed) != null ? _a : []].join();
};
var contentOf = ({ key: key2, details, posts }) => JSON.stringify([key2, details, posts.map(({ seenAt, fingerprint: fingerprint2, ...post }) => post)]);
var keysOf = (issue) => {
  var _a, _b;
  return issue ? [issue.key, ...(_b = (_a = issue.posts[0]) == null ? void 0 : _a.entries.map((entry) => entry.issue)) != null ? _b : []] : [];
};
var Cache = class {
  constructor(state, repository) {
    this.state = state;
    var _a;
    this.folder = `cache/${(_a = repository == null ? void 0 : repository.toLowerCase().replace(/[^a-z0-9._-]/g, "+")) != null ? _a : "local"}`;
  }
  state;
  folder;
  /** A hook reads its own issue many times, and parsing it is the slow part. */
  lastRead;
  issue(number) {
    var _a;
    const name = `${this.folder}/issues/${number}.json`;
    const text2 = this.state.cacheText(name);
    if (text2 !== ((_a = this.lastRead) == null ? void 0 : _a.text)) this.lastRead = { text: text2, issue: this.state.parseCache(text2, isIssue) };
    return this.lastRead.issue;
  }
  issueNumbers() {
    return this.state.stems(`${this.folder}/issues`).map(Number);
  }
  /** Changes whenever the issue's file does, whoever changed it. */
  stampOf(number) {
    return this.state.stampOf(`${this.folder}/issues/${number}.json`);
  }
  /** Reads one file at a time, so that a caller can stop early. */
  *issues() {
    for (const number of this.issueNumbers()) {
      const issue = this.issue(number);
      if (issue) yield issue;
    }
  }
  saveIssue(issue) {
    const before = this.issue(issue.number);
    const write = () => this.state.writeCache(`${this.folder}/issues/${issue.number}.json`, issue);
    if (before && contentOf(before) === contentOf(issue)) write();
    else changeEntries(this.state, [...keysOf(before), ...keysOf(issue)], write);
  }
  dropIssue(number) {
    const remove = () => this.state.removeCache(`${this.folder}/issues/${number}.json`);
    changeEntries(this.state, [number, ...keysOf(this.issue(number))], remove);
  }
  /** The files that exist but cannot be read, and so count as missing. */
  damaged() {
    const check = (stem, isValid) => [`${this.folder}/${stem}.json`].filter((name) => this.state.isDamagedCache(name, isValid));
    const issues = this.issueNumbers().flatMap((number) => check(`issues/${number}`, isIssue));
    return [...check("facts", isFacts), ...check("cursor", isCursor), ...issues];
  }
  /** The open GitHubSkills state issues. They are listed apart from our own, so that no write can land on them. */
  ghsIssues() {
    var _a, _b;
    const numbers = (_b = (_a = this.state.readCache(`${this.folder}/ghs-issues.json`, isList2)) == null ? void 0 : _a.numbers) != null ? _b : [];
    return numbers.flatMap((number) => {
      var _a2;
      return (_a2 = this.issue(number)) != null ? _a2 : [];
    });
  }
  saveGhsIssues(numbers) {
    if (this.state.writeCache(`${this.folder}/ghs-issues.json`, { numbers })) raiseVersion(this.state, ["repo"]);
  }
  facts() {
    var _a;
    const none = { viewer: null, permissions: {}, stateIssues: [], inProgress: [], pullRequests: {}, retryAt: null };
    return (_a = this.state.readCache(`${this.folder}/facts.json`, isFacts)) != null ? _a : none;
  }
  updateFacts(change) {
    const before = this.facts();
    const facts = { ...before, ...change(before) };
    if (!this.state.writeCache(`${this.folder}/facts.json`, facts)) return;
    if (trustedLogins(facts) !== trustedLogins(before)) raiseVersion(this.state, "every issue");
    else raiseVersion(this.state, facts.stateIssues.join() === before.stateIssues.join() ? [] : ["repo"]);
  }
  cursor() {
    var _a;
    return (_a = this.state.readCache(`${this.folder}/cursor.json`, isCursor)) != null ? _a : { since: null, history: {} };
  }
  saveCursor(cursor) {
    this.state.writeCache(`${this.folder}/cursor.json`, cursor);
  }
};

// libs/store/src/handovers.ts
var import_node_fs3 = requireOnFirstUse("node:fs");
var import_node_path3 = requireOnFirstUse("node:path");

// libs/store/src/state-folder.ts
var import_node_fs2 = requireOnFirstUse("node:fs");
var import_node_path2 = requireOnFirstUse("node:path");

// libs/store/src/file-in-use.ts
var IN_USE = ["EPERM", "EBUSY", "EACCES"];
var WAITS_MS = [10, 20, 40, 80, 160, 320];
var mayBeInUse = (error) => {
  var _a;
  return process.platform === "win32" && IN_USE.includes((_a = error == null ? void 0 : error.code) != null ? _a : "");
};
function retryWhileInUse(work) {
  for (const waitMs of WAITS_MS) {
    try {
      return work();
    } catch (error) {
      if (!mayBeInUse(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
  return work();
}

// libs/store/src/sandbox.ts
var import_node_fs = requireOnFirstUse("node:fs");
var isSandboxed = () => process.env.SANDBOX_RUNTIME === "1";
var REFUSAL = "Claude Code's sandbox does not let this command write to";
var sandboxRefusal = (path) => `${REFUSAL} ${path}. Run the command in a terminal, outside the sandbox.`;
function isRefusedWrite(error) {
  const { code = "", syscall } = error != null ? error : {};
  const isMkdir = code === "ENOENT" && syscall === "mkdir";
  return isSandboxed() && (isMkdir || ["EROFS", "EACCES", "EBUSY", "EPERM"].includes(code));
}
function isPlaceholder(path) {
  try {
    const stats = (0, import_node_fs.statSync)(path);
    return stats.isCharacterDevice() && stats.rdev === (0, import_node_fs.statSync)("/dev/null").rdev;
  } catch {
    return false;
  }
}

// libs/store/src/state-folder.ts
var FORMAT_VERSION = 1;
var DAMAGED = "damaged";
var errorCode = (error) => error == null ? void 0 : error.code;
function withOpenFile(path, flags, work) {
  const file = (0, import_node_fs2.openSync)(path, flags, 384);
  try {
    work(file);
  } finally {
    (0, import_node_fs2.closeSync)(file);
  }
}
function flushFolder(path) {
  try {
    withOpenFile(path, "r", import_node_fs2.fsyncSync);
  } catch {
  }
}
function replaceFile(path, write) {
  const temporary = `${path}.${Math.floor(Math.random() * 1e15)}.tmp`;
  try {
    withOpenFile(temporary, "w", write);
    retryWhileInUse(() => (0, import_node_fs2.renameSync)(temporary, path));
  } finally {
    if ((0, import_node_fs2.existsSync)(temporary)) retryWhileInUse(() => (0, import_node_fs2.rmSync)(temporary));
  }
}
var StateFolder = class {
  constructor(path) {
    this.path = path;
  }
  path;
  /** Errors that did not stop the work, as messages for the user. */
  problems = /* @__PURE__ */ new Set();
  /** Cache files that could not be written, so that a read-only folder still gives a briefing. */
  unsaved = /* @__PURE__ */ new Map();
  /** Reads a file that cannot be rebuilt. A damaged one is moved to `damaged/` and reported. */
  read(name, isValid) {
    const text2 = this.text(name);
    if (text2 === null) return null;
    const value = parseObject(text2);
    if ((value == null ? void 0 : value.version) === FORMAT_VERSION && isValid(value)) return value;
    if (typeof (value == null ? void 0 : value.version) === "number" && value.version > FORMAT_VERSION) {
      throw new Error(`${(0, import_node_path2.join)(this.path, name)} was written by a newer issueops. Update this one to read it.`);
    }
    this.setAside(name);
    return null;
  }
  /** Reads a file that can be rebuilt. A damaged one counts as missing. */
  readCache(name, isValid) {
    return this.parseCache(this.cacheText(name), isValid);
  }
  parseCache(text2, isValid) {
    const value = parseObject(text2 != null ? text2 : "null");
    return (value == null ? void 0 : value.version) === FORMAT_VERSION && isValid(value) ? value : null;
  }
  /** Reads every JSON file in a subfolder, as `read` does. */
  readAll(subfolder, isValid) {
    return this.stems(subfolder).flatMap((stem) => {
      var _a;
      return (_a = this.read(`${subfolder}/${stem}.json`, isValid)) != null ? _a : [];
    });
  }
  isDamagedCache(name, isValid) {
    return !this.readCache(name, isValid) && this.text(name) !== null;
  }
  /** `durable` makes the file survive a power cut, at the cost of a disk flush. */
  write(name, value, { durable = false } = {}) {
    this.writeText(name, JSON.stringify({ ...value, version: FORMAT_VERSION }), { durable });
  }
  /** Never throws, and does not rewrite an unchanged file. Returns whether anything changed. */
  writeCache(name, value) {
    const text2 = JSON.stringify({ ...value, version: FORMAT_VERSION });
    try {
      if (text2 === this.cacheText(name)) return false;
      this.writeText(name, text2);
      this.unsaved.delete(name);
    } catch (error) {
      this.unsaved.set(name, text2);
      this.problems.add(error.message);
    }
    return true;
  }
  /** Never throws. Several processes can append at once. */
  appendCache(name, text2) {
    var _a;
    try {
      if (!this.unsaved.has(name)) return (0, import_node_fs2.appendFileSync)((0, import_node_path2.join)(this.prepare((0, import_node_path2.dirname)(name)), (0, import_node_path2.basename)(name)), text2);
    } catch (error) {
      this.problems.add(this.unwritable(error).message);
    }
    this.unsaved.set(name, ((_a = this.cacheText(name)) != null ? _a : "") + text2);
  }
  cacheText(name) {
    var _a;
    return (_a = this.unsaved.get(name)) != null ? _a : this.text(name);
  }
  /** Changes whenever the file does, without reading it. */
  stampOf(name) {
    const stats = (0, import_node_fs2.statSync)(`${this.path}/${name}`, { throwIfNoEntry: false });
    return this.unsaved.has(name) ? String(Math.random()) : `${stats == null ? void 0 : stats.size} ${stats == null ? void 0 : stats.mtimeMs}`;
  }
  /** In epoch milliseconds. */
  modifiedAt(name) {
    var _a;
    return (_a = (0, import_node_fs2.statSync)((0, import_node_path2.join)(this.path, name), { throwIfNoEntry: false })) == null ? void 0 : _a.mtimeMs;
  }
  writeText(name, text2, { durable = false } = {}) {
    const path = (0, import_node_path2.join)(this.path, name);
    try {
      this.prepare((0, import_node_path2.dirname)(name));
      replaceFile(path, (file) => {
        (0, import_node_fs2.writeFileSync)(file, text2);
        if (durable) (0, import_node_fs2.fsyncSync)(file);
      });
      if (durable) flushFolder((0, import_node_path2.dirname)(path));
    } catch (error) {
      throw this.unwritable(error);
    }
  }
  /** Creates a subfolder and returns its path. The state folder gets a .gitignore, in case it is in a work tree. */
  prepare(subfolder) {
    var _a;
    const path = (0, import_node_path2.join)(this.path, subfolder);
    const ignore = (0, import_node_path2.join)(this.path, ".gitignore");
    if (!((_a = (0, import_node_fs2.statSync)(ignore, { throwIfNoEntry: false })) == null ? void 0 : _a.size)) {
      (0, import_node_fs2.mkdirSync)(this.path, { recursive: true });
      (0, import_node_fs2.writeFileSync)(ignore, "*\n");
    }
    (0, import_node_fs2.mkdirSync)(path, { recursive: true });
    return path;
  }
  /** Whether the folder already holds files that issueops did not write, other than session files. */
  isSomeoneElses() {
    var _a;
    if (this.entries(".").join() === ".gitignore" && this.text(".gitignore") === "") return false;
    if (((_a = this.text(".gitignore")) == null ? void 0 : _a.trim()) === "*" || (0, import_node_fs2.existsSync)((0, import_node_path2.join)(this.path, "cache", "revision"))) return false;
    return this.entries(".").some((name) => {
      var _a2, _b;
      return !name.endsWith(".json") || !((_b = parseObject((_a2 = this.text(name)) != null ? _a2 : "")) == null ? void 0 : _b.session_id);
    });
  }
  text(name) {
    const path = `${this.path}/${name}`;
    if (!(0, import_node_fs2.existsSync)(path)) return null;
    try {
      return retryWhileInUse(() => (0, import_node_fs2.readFileSync)(path, "utf8"));
    } catch (error) {
      if (errorCode(error) === "ENOENT") return null;
      if (errorCode(error) === "EISDIR") return "";
      throw error;
    }
  }
  remove(name) {
    this.unsaved.delete(name);
    const path = (0, import_node_path2.join)(this.path, name);
    try {
      if ((0, import_node_fs2.existsSync)(path)) retryWhileInUse(() => (0, import_node_fs2.rmSync)(path, { force: true, recursive: true }));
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
    const path = `${this.path}/${subfolder}`;
    return (0, import_node_fs2.existsSync)(path) && (0, import_node_fs2.statSync)(path).isDirectory() ? (0, import_node_fs2.readdirSync)(path) : [];
  }
  /** The names, without `.json`, of the files in a subfolder. */
  stems(subfolder) {
    const prefix = `${subfolder}/`;
    const unsaved = [...this.unsaved.keys()].filter((name) => name.startsWith(prefix));
    const names = /* @__PURE__ */ new Set([...this.entries(subfolder), ...unsaved.map((name) => name.slice(prefix.length))]);
    return [...names].filter((name) => name.endsWith(".json")).map((name) => name.slice(0, -".json".length));
  }
  damagedFiles() {
    return this.entries(DAMAGED).map((name) => (0, import_node_path2.join)(this.path, DAMAGED, name));
  }
  unwritable(error) {
    if (isRefusedWrite(error)) return new Error(sandboxRefusal(this.path), { cause: error });
    const code = errorCode(error);
    let fix = code === "ENOSPC" || code === "EDQUOT" ? "Free some disk space" : "Make it a writable folder";
    if (mayBeInUse(error)) fix = "Close any program that has its files open, make it a writable folder";
    return new Error(`Cannot write to ${this.path} (${code}). ${fix}, or set issueops.stateDir to another one.`, {
      cause: error
    });
  }
  setAside(name) {
    const path = (0, import_node_path2.join)(this.path, name);
    try {
      const kept = (0, import_node_path2.join)(this.prepare(DAMAGED), `${name.replaceAll("/", "_")}.${Date.now()}`);
      retryWhileInUse(() => (0, import_node_fs2.renameSync)(path, kept));
      this.problems.add(`${path} was damaged and is set aside as ${kept}. Fix it and move it back, or delete it.`);
    } catch (error) {
      if (errorCode(error) !== "ENOENT")
        throw new Error(`${path} is damaged. ${this.unwritable(error).message}`, { cause: error });
    }
  }
};

// libs/store/src/handovers.ts
var NAME = /^\d{13}-[0-9a-f]{8}$/;
var MAX_BYTES = 21 * 2 ** 20;
function foldersOf(sessionId, { CLAUDE_CODE_TMPDIR, TMPDIR }) {
  var _a;
  const user = (_a = process.getuid) == null ? void 0 : _a.call(process);
  const roots = user === void 0 ? [] : [.../* @__PURE__ */ new Set([CLAUDE_CODE_TMPDIR, TMPDIR, "/tmp"])];
  return roots.flatMap((root) => root ? (0, import_node_path3.join)(root, `claude-${user}`, `issueops-${sessionId}`) : []);
}
function waitingHandovers(sessionId, env) {
  return foldersOf(sessionId, env).flatMap((folder) => {
    var _a;
    try {
      if (!((_a = (0, import_node_fs3.lstatSync)(folder, { throwIfNoEntry: false })) == null ? void 0 : _a.isDirectory())) return [];
      const names = (0, import_node_fs3.readdirSync)(folder).filter((name) => NAME.test(name));
      return names.sort().map((name) => (0, import_node_path3.join)(folder, name));
    } catch {
      return [];
    }
  });
}
var reportsFolder = (sessionId) => `cache/reports/${sessionId}`;
var hasReports = (state, sessionId) => state.stems(reportsFolder(sessionId)).length > 0;

// libs/store/src/index-file.ts
var import_node_fs4 = requireOnFirstUse("node:fs");
var import_node_path4 = requireOnFirstUse("node:path");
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
  var _a, _b;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 1;
  for (let at = 0; at < words.length; at++) sum = Math.imul(sum ^ ((_a = words[at]) != null ? _a : 0), 16777619);
  for (let at = words.length * 4; at < bytes.length; at++) sum = Math.imul(sum ^ ((_b = bytes[at]) != null ? _b : 0), 16777619);
  return sum;
}
var slotSum = (slots, at) => {
  var _a, _b, _c, _d;
  return ((_a = slots[at]) != null ? _a : 0) + ((_b = slots[at + 1]) != null ? _b : 0) + ((_c = slots[at + 2]) != null ? _c : 0) + ((_d = slots[at + 3]) != null ? _d : 0) + 1;
};
function tableOf(entries, offset) {
  const count = entries.length * 2 + 1;
  const slots = new Float64Array((count + 1) * SLOT);
  for (const entry of entries) {
    let slot = entry[0] % count;
    while (slots[slot * SLOT]) slot = (slot + 1) % count;
    slots.set(entry, slot * SLOT);
  }
  slots.set([FORMAT_VERSION, offset, count], count * SLOT);
  for (let at = 0; at < slots.length; at += SLOT) slots[at + 4] = slotSum(slots, at);
  return new Uint8Array(slots.buffer);
}
function writeIndexFile(state, name, values) {
  replaceFile((0, import_node_path4.join)(state.prepare((0, import_node_path4.dirname)(name)), (0, import_node_path4.basename)(name)), (file) => {
    const entries = [];
    const buffered = [];
    let [offset, written] = [0, 0];
    for (const [key2, value] of values) {
      entries.push([fingerprint(key2), offset, value.length, checksum(value)]);
      buffered.push(value);
      offset += value.length;
      if (offset - written < WRITE_BYTES) continue;
      (0, import_node_fs4.writeFileSync)(file, Buffer.concat(buffered.splice(0)));
      written = offset;
    }
    (0, import_node_fs4.writeFileSync)(file, Buffer.concat([...buffered, tableOf(entries, offset)]));
  });
}
var IndexFile = class {
  constructor(state, name) {
    this.state = state;
    this.name = name;
  }
  state;
  name;
  file;
  footer;
  get(key2) {
    const { table, count } = this.layout();
    const hash = fingerprint(key2);
    for (let probe = 0; probe < count; probe++) {
      const [slotHash, offset = 0, length = 0, sum] = this.slotAt(table + (hash + probe) % count * SLOT_BYTES);
      if (slotHash === 0) return void 0;
      if (slotHash !== hash) continue;
      const value = this.read(offset, length);
      if (checksum(value) === sum) return value;
      break;
    }
    throw this.damaged();
  }
  exists() {
    return (0, import_node_fs4.existsSync)((0, import_node_path4.join)(this.state.path, this.name));
  }
  /** Reads the whole file, to find damage in parts that no query has read. */
  isDamaged() {
    try {
      const { table, count } = this.layout();
      for (let slot = 0; slot < count; slot++) {
        const [slotHash, offset = 0, length = 0, sum] = this.slotAt(table + slot * SLOT_BYTES);
        if (slotHash !== 0 && checksum(this.read(offset, length)) !== sum) return true;
      }
      return false;
    } catch {
      return this.exists();
    } finally {
      this.close();
    }
  }
  close() {
    if (this.file !== void 0) (0, import_node_fs4.closeSync)(this.file);
    this.file = this.footer = void 0;
  }
  layout() {
    var _a;
    (_a = this.footer) != null ? _a : this.footer = this.slotAt((0, import_node_fs4.fstatSync)(this.open()).size - SLOT_BYTES);
    const [version, table = 0, count = 0] = this.footer;
    if (version !== FORMAT_VERSION) throw this.damaged();
    return { table, count };
  }
  open() {
    var _a;
    try {
      return (_a = this.file) != null ? _a : this.file = (0, import_node_fs4.openSync)((0, import_node_path4.join)(this.state.path, this.name), "r");
    } catch (cause) {
      throw this.damaged(cause);
    }
  }
  slotAt(offset) {
    const slot = new Float64Array(this.read(offset, SLOT_BYTES).buffer);
    if (slot[4] !== slotSum(slot, 0) || !slot.every(Number.isSafeInteger)) throw this.damaged();
    return slot;
  }
  read(offset, length) {
    try {
      const bytes = new Uint8Array(length);
      if (offset >= 0 && (0, import_node_fs4.readSync)(this.open(), bytes, 0, length, offset) === length) return bytes;
    } catch (cause) {
      throw this.damaged(cause);
    }
    throw this.damaged();
  }
  damaged(cause) {
    return new DamagedIndex(`${(0, import_node_path4.join)(this.state.path, this.name)} is missing or damaged.`, { cause });
  }
};

// libs/store/src/outbox.ts
var isUnsent = (value) => isEntry(value.entry) && (value.repository === null || typeof value.repository === "string");
var ROOTS = ["outbox", "unconfirmed", "in-place"];
function nameOf(entry) {
  var _a;
  if (entry.delivery === "draft") return `drafts/${entry.id}.json`;
  const root = isInPlace(entry) ? "in-place" : isUnconfirmed(entry) ? "unconfirmed" : "outbox";
  return `${root}/${(_a = entry.issue) != null ? _a : "unfiled"}/${entry.id}.json`;
}
var Outbox = class {
  constructor(state, repository) {
    this.state = state;
    this.repository = repository;
  }
  state;
  repository;
  /** One issue's entries, except drafts. */
  ofIssue(issue) {
    const items = ROOTS.flatMap((root) => this.readFolder(`${root}/${issue != null ? issue : "unfiled"}`));
    return items.filter((item) => this.isOurs(item));
  }
  /** Every entry, except drafts. */
  all() {
    return this.readOutbox().filter((item) => this.isOurs(item));
  }
  /** Approved entries written for another repository than this one, as after a change of remote. */
  ofOtherRepositories() {
    return this.readOutbox().filter((item) => !this.isOurs(item));
  }
  drafts({ discarded = false } = {}) {
    return this.readFolder("drafts").filter((item) => this.isOurs(item) && Boolean(item.discarded) === discarded);
  }
  find(entry) {
    return this.state.read(nameOf(entry), isUnsent);
  }
  /** When the entry's file was last written, in epoch milliseconds. */
  modifiedAt(entry) {
    return this.state.modifiedAt(nameOf(entry));
  }
  /** Saves an item, and only then removes the version that it replaces. */
  save(item, replaces) {
    const isOnBranch = item.entry.issue === null && item.entry.branch;
    const saved = { ...item, repository: this.repository, ...isOnBranch && { savedAt: (/* @__PURE__ */ new Date()).toISOString() } };
    changeEntries(this.state, [item.entry.issue, (replaces != null ? replaces : item.entry).issue], () => {
      this.state.write(nameOf(item.entry), saved, { durable: true });
      if (replaces && nameOf(replaces) !== nameOf(item.entry)) this.state.remove(nameOf(replaces));
    });
    return saved;
  }
  /** Saves without a disk flush, so use it only for entries that can be made again from their source. */
  saveAll(entries) {
    const issues = entries.map(({ issue }) => issue);
    changeEntries(this.state, issues, () => {
      for (const entry of entries) this.state.write(nameOf(entry), { entry, repository: this.repository });
    });
  }
  remove(entry) {
    changeEntries(this.state, [entry.issue], () => this.state.remove(nameOf(entry)));
  }
  isOurs({ repository }) {
    var _a;
    return repository === null || repository.toLowerCase() === ((_a = this.repository) == null ? void 0 : _a.toLowerCase());
  }
  readOutbox() {
    return ROOTS.flatMap(
      (root) => this.state.entries(root).filter((name) => /^(\d+|repo|unfiled)$/.test(name)).flatMap((name) => this.readFolder(`${root}/${name}`))
    );
  }
  readFolder(folder) {
    return this.state.readAll(folder, isUnsent).sort((a, b) => a.entry.createdAt < b.entry.createdAt ? -1 : 1);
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
  last_sync_at: null,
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
  handover: null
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
  /** Skips what it cannot read, and does not report it as damaged: a `stateDir` may hold other tools' JSON files. */
  all() {
    return this.state.stems(".").flatMap((stem) => {
      var _a;
      return (_a = this.state.readCache(`${stem}.json`, isSession)) != null ? _a : [];
    }).map(complete);
  }
  update(id, change) {
    var _a;
    const session = (_a = this.get(id)) != null ? _a : newSession(id);
    const updated = { ...session, ...change(session) };
    this.state.write(fileOf(id), updated);
    return updated;
  }
  remove(id) {
    this.state.remove(fileOf(id));
    this.state.remove(mentionsFolder(id));
    this.state.remove(reportsFolder(id));
  }
};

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

// libs/workspace/src/git/git.ts
var git = (cwd, env, args, input, timeout = 1e4) => programOutput("git", ["--no-optional-locks", "-C", cwd, ...args], { env, input, timeout });

// libs/workspace/src/git/checkout.ts
var import_node_fs5 = requireOnFirstUse("node:fs");
var import_node_path5 = requireOnFirstUse("node:path");
var readLine = (path) => (0, import_node_fs5.existsSync)(path) ? (0, import_node_fs5.readFileSync)(path, "utf8").trim() : null;
function isInside(folder, path) {
  const fromFolder = (0, import_node_path5.relative)(folder, path);
  return fromFolder !== ".." && !fromFolder.startsWith(`..${import_node_path5.sep}`) && !(0, import_node_path5.isAbsolute)(fromFolder);
}
function gitPath(root, path) {
  const name = (0, import_node_path5.relative)(root, path).replaceAll(import_node_path5.sep, "/");
  return process.platform === "darwin" ? name.normalize("NFC") : name;
}
function realPath(path) {
  if (!(0, import_node_fs5.existsSync)(path)) return (0, import_node_path5.dirname)(path) === path ? path : (0, import_node_path5.join)(realPath((0, import_node_path5.dirname)(path)), (0, import_node_path5.basename)(path));
  try {
    return import_node_fs5.realpathSync.native(path);
  } catch {
    return (0, import_node_fs5.realpathSync)(path);
  }
}
function gitDirOf(root) {
  var _a, _b;
  const path = (0, import_node_path5.join)(root, ".git");
  if ((0, import_node_fs5.existsSync)((0, import_node_path5.join)(path, "HEAD"))) return path;
  if (!(0, import_node_fs5.existsSync)(path) || !(0, import_node_fs5.statSync)(path).isFile()) return null;
  const gitDir = (0, import_node_path5.resolve)(root, (_b = (_a = readLine(path)) == null ? void 0 : _a.replace(/^gitdir:\s*/, "")) != null ? _b : "");
  return (0, import_node_fs5.existsSync)((0, import_node_path5.join)(gitDir, "HEAD")) ? gitDir : null;
}
function branchOf(root, gitDir, env) {
  var _a, _b, _c, _d, _e;
  let head = readLine((0, import_node_path5.join)(gitDir, "HEAD"));
  if (head === "ref: refs/heads/.invalid") head = (_b = (_a = git(root, env, ["symbolic-ref", "-q", "HEAD"])) == null ? void 0 : _a.trim()) != null ? _b : null;
  if (!(head == null ? void 0 : head.includes("refs/heads/"))) {
    head = (_c = readLine((0, import_node_path5.join)(gitDir, "rebase-merge", "head-name"))) != null ? _c : readLine((0, import_node_path5.join)(gitDir, "rebase-apply", "head-name"));
  }
  return (_e = (_d = /refs\/heads\/(.+)/.exec(head != null ? head : "")) == null ? void 0 : _d[1]) != null ? _e : null;
}
function findCheckout(cwd, env) {
  for (let root = realPath((0, import_node_path5.resolve)(cwd)); ; root = (0, import_node_path5.dirname)(root)) {
    const gitDir = gitDirOf(root);
    if (gitDir) {
      const shared = readLine((0, import_node_path5.join)(gitDir, "commondir"));
      const commonDir = realPath((0, import_node_path5.resolve)(gitDir, shared != null ? shared : "."));
      const mainRoot = shared === null ? root : (0, import_node_path5.basename)(commonDir) === ".git" ? (0, import_node_path5.dirname)(commonDir) : commonDir;
      return { root, mainRoot, commonDir, branch: branchOf(root, gitDir, env) };
    }
    if ((0, import_node_path5.dirname)(root) === root) return null;
  }
}

// libs/workspace/src/git/moves.ts
var import_node_fs6 = requireOnFirstUse("node:fs");
var import_node_path6 = requireOnFirstUse("node:path");
var MAX_COMMITS = 2e3;
var MAX_MOVES = 2e4;
var MIN_TIME_MS = 5e3;
var QUICK_MS = 400;
var CHANGES = ["--find-renames", "--name-status", "-z"];
var isSource = (value) => typeof value.stamp === "string" && typeof value.staged === "string";
var nameOf2 = ({ checkout }) => `cache/moves-${derivedId(checkout.root)}`;
var sourceOf = (context) => context.state.readCache(`${nameOf2(context)}.json`, isSource);
var foldersOf2 = (path) => [
  "",
  ...path.split("/").map((_, at, all) => all.slice(0, at + 1).join("/"))
];
function stampOf({ checkout }) {
  var _a;
  const gitDir = (_a = gitDirOf(checkout.root)) != null ? _a : checkout.root;
  const stats = ["index", "logs/HEAD"].map((name) => (0, import_node_fs6.statSync)((0, import_node_path6.join)(gitDir, name), { throwIfNoEntry: false }));
  return stats.map((each) => `${each == null ? void 0 : each.size} ${each == null ? void 0 : each.mtimeMs}`).join(" ");
}
function withChanges(earlier, output) {
  var _a, _b, _c, _d;
  const moves = new Map(earlier.map((move) => [move.from, { ...move }]));
  const byTarget = groupBy(
    [...moves.values()].filter(({ isDeleted }) => !isDeleted),
    ({ to }) => to
  );
  const fields = output.split("\0").reverse();
  for (let at = Date.now(); fields.length; ) {
    const status = (_b = (_a = fields.pop()) == null ? void 0 : _a.trim()) != null ? _b : "";
    if (status.startsWith("@")) at = Number(status.slice(1)) * 1e3;
    if (!/^[RD]/.test(status)) continue;
    const [from = "", isDeleted] = [fields.pop(), status === "D"];
    const move = { from, to: isDeleted ? from : (_c = fields.pop()) != null ? _c : "", isDeleted, at };
    const chain = [...(_d = byTarget.get(move.from)) != null ? _d : [], move];
    for (const each of chain) Object.assign(each, { to: move.to, isDeleted });
    byTarget.delete(move.from);
    if (!isDeleted) byTarget.set(move.to, chain);
    moves.delete(move.from);
    moves.set(move.from, move);
  }
  return [...moves.values()].filter(({ from, to, isDeleted }) => isDeleted || from !== to).slice(-MAX_MOVES);
}
function* formerNames({ from, to }) {
  const [now, then] = [to.split("/"), from.split("/")];
  while (now.length && then.length && from !== to) {
    yield [now.join("/"), then.join("/")];
    if (now.pop() !== then.pop()) return;
  }
}
function contentOf2(committed, staged) {
  const lists = /* @__PURE__ */ new Map([["committed", new Set(committed)]]);
  const add = (key2, value) => {
    var _a;
    return lists.set(key2, ((_a = lists.get(key2)) != null ? _a : /* @__PURE__ */ new Set()).add(value));
  };
  for (const move of withChanges(committed, staged)) {
    for (const folder of foldersOf2(move.from)) add(`from ${folder}`, move);
    for (const [now, then] of formerNames(move)) add(`was ${now}`, then);
  }
  return new Map([...lists].map(([key2, values]) => [key2, new TextEncoder().encode(JSON.stringify([...values]))]));
}
var areMovesCurrent = (context) => {
  var _a;
  return ((_a = sourceOf(context)) == null ? void 0 : _a.stamp) === stampOf(context);
};
var Moves = class {
  constructor(context) {
    this.context = context;
  }
  context;
  unsaved;
  isUpdated = false;
  /** The moves of this file, or of the files that were under this folder. */
  from(path) {
    return this.list(`from ${path}`);
  }
  /** What this file, or a folder above it, was called. */
  formerNames(path) {
    return foldersOf2(path).flatMap((name) => this.list(`was ${name}`));
  }
  list(key2) {
    try {
      if (!this.isUpdated) this.update();
      return this.saved(key2);
    } catch (error) {
      if (!(error instanceof DamagedIndex)) throw error;
      this.update(null);
      return this.saved(key2);
    }
  }
  saved(key2) {
    var _a;
    const file = new IndexFile(this.context.state, nameOf2(this.context));
    try {
      const bytes = ((_a = this.unsaved) != null ? _a : file).get(key2);
      return bytes ? JSON.parse(Buffer.from(bytes).toString()) : [];
    } finally {
      file.close();
    }
  }
  update(before = sourceOf(this.context)) {
    var _a, _b, _c;
    const { checkout, env, state, deadline = Infinity } = this.context;
    const stamp = stampOf(this.context);
    const isHurried = deadline - Date.now() < MIN_TIME_MS;
    this.isUpdated = true;
    if ((before == null ? void 0 : before.stamp) === stamp && (before.tip || isHurried)) return;
    const run = (...args) => git(checkout.root, { ...env, GIT_NO_LAZY_FETCH: "1" }, args, void 0, isHurried ? QUICK_MS : void 0);
    const head = (_b = (_a = run("rev-parse", "--verify", "-q", "HEAD")) == null ? void 0 : _a.trim()) != null ? _b : "";
    const known = (before == null ? void 0 : before.tip) && (before.tip === head || run("merge-base", "--is-ancestor", before.tip, head) !== null) ? before.tip : null;
    const history = [
      "--no-merges",
      "--topo-order",
      "--reverse",
      `-${MAX_COMMITS}`,
      "--no-show-signature",
      "--format=@%ct"
    ];
    const log = known === head || !head ? "" : run("log", ...history, ...CHANGES, "--diff-filter=RD", known ? `${known}..${head}` : head, "--");
    const staged = (_c = run("diff", "--cached", ...CHANGES, "--diff-filter=R")) != null ? _c : "";
    try {
      const isKept = Boolean(known) || log === null && before !== null;
      if (!isKept || log || staged !== (before == null ? void 0 : before.staged)) {
        this.unsaved = contentOf2(withChanges(isKept ? this.saved("committed") : [], log != null ? log : ""), staged);
        writeIndexFile(state, nameOf2(this.context), this.unsaved);
      }
      state.writeCache(`${nameOf2(this.context)}.json`, { stamp, tip: log === null ? null : head, staged });
    } catch (error) {
      if (!error.syscall) throw error;
      state.problems.add(state.unwritable(error).message);
    }
  }
};

// libs/workspace/src/workspace.ts
var SECRET_VARIABLE = /^(GH|GITHUB|ANTHROPIC|CLAUDE)_\w*(TOKEN|API_KEY)$/;
var secretsOf = (env) => Object.keys(env).flatMap((name) => SECRET_VARIABLE.test(name) && env[name] || []);
var isRemotes = (value) => (value.base === null || typeof value.base === "string") && Array.isArray(value.owners) && [value.formerly, value.assumedFrom].every((name) => name === void 0 || typeof name === "string");
var remotesFile = (checkout) => `cache/remotes-${derivedId(checkout.commonDir)}.json`;
var cachedRemotes = (project) => project.state.readCache(remotesFile(project.checkout), isRemotes);
function repositoryOf({ settings: { repo }, env }, { base }) {
  var _a;
  if (!repo) return base;
  const parts = (_a = base == null ? void 0 : base.split("/")) != null ? _a : [];
  const host = parts.length === 3 ? parts[0] : base ? null : env.GH_HOST;
  return (host && repo.split("/").length === 2 ? `${host}/${repo}` : repo).replace(/^github\.com\/(?=.+\/)/i, "");
}
function workspaceOf(project, remotes) {
  const { env, state } = project;
  const repository = repositoryOf(project, remotes);
  const cache = new Cache(state, repository);
  const outbox = new Outbox(state, repository);
  return { ...project, remotes, repository, cache, outbox, secrets: secretsOf(env) };
}
function cachedWorkspace(project) {
  const remotes = cachedRemotes(project);
  return remotes && workspaceOf(project, remotes);
}

// libs/workspace/src/project.ts
var import_node_path10 = requireOnFirstUse("node:path");

// libs/workspace/src/settings/read-settings.ts
var import_node_path9 = requireOnFirstUse("node:path");

// libs/workspace/src/settings/files.ts
var import_node_fs7 = requireOnFirstUse("node:fs");
var import_node_os = requireOnFirstUse("node:os");
var import_node_path7 = requireOnFirstUse("node:path");
var LOCAL = "settings.local.json";
var MAX_INDEX_BYTES = 4 * 1024 * 1024;
var homeOf = ({ HOME, USERPROFILE }) => {
  var _a;
  return (_a = process.platform === "win32" ? USERPROFILE != null ? USERPROFILE : HOME : HOME != null ? HOME : USERPROFILE) != null ? _a : (0, import_node_os.homedir)();
};
function isSurelyUntracked(root, path) {
  var _a;
  const gitDir = (_a = gitDirOf(root)) != null ? _a : root;
  const index = (0, import_node_path7.join)(gitDir, "index");
  if (path !== (0, import_node_path7.join)(root, ".claude", LOCAL) || realPath(path) !== path || !(0, import_node_fs7.existsSync)(index)) return false;
  if ((0, import_node_fs7.statSync)(index).size > MAX_INDEX_BYTES || (0, import_node_fs7.readdirSync)(gitDir).some((name) => name.startsWith("sharedindex.")))
    return false;
  const text2 = (0, import_node_fs7.readFileSync)(index, "latin1");
  return text2.charCodeAt(7) < 4 && !/\.claude(?:\0|\/settings\.local\.json)/i.test(text2);
}
function isUntracked(root, path, env) {
  if (isSurelyUntracked(root, path)) return true;
  const real = realPath(path);
  const folder = (0, import_node_path7.dirname)(real);
  if (folder !== (0, import_node_path7.dirname)(path) && (0, import_node_fs7.existsSync)((0, import_node_path7.join)(folder, ".git"))) return false;
  if (!isInside(root, real)) return true;
  const names = [real, folder].map((each) => (0, import_node_path7.relative)(root, each).replaceAll("\\", "/").toLowerCase());
  const tracked = git(root, env, ["ls-files", "-z", "--", ...names.map((name) => `:(icase,literal)${name || "."}`)]);
  return tracked !== null && !tracked.split("\0").some((name) => names.includes(name.toLowerCase()));
}
function settingsFiles({ root, mainRoot }, cwd, env) {
  const start = [env.CLAUDE_PROJECT_DIR, cwd].flatMap((path) => path ? realPath(path) : []).find((path) => isInside(root, path));
  const folders = [root];
  for (let folder = start != null ? start : root; folder !== root; folder = (0, import_node_path7.dirname)(folder)) folders.splice(1, 0, folder);
  const user = (0, import_node_path7.join)(env.CLAUDE_CONFIG_DIR || (0, import_node_path7.join)(homeOf(env), ".claude"), "settings.json");
  const project = (folder) => ({
    path: (0, import_node_path7.join)(folder, ".claude", "settings.json"),
    layer: "project",
    isOwn: () => false
  });
  const local = (folder) => {
    const path = (0, import_node_path7.join)(folder, ".claude", LOCAL);
    let own;
    return {
      path,
      layer: "local",
      isOwn: () => own != null ? own : own = isUntracked(isInside(root, folder) ? root : mainRoot, path, env)
    };
  };
  const files = [
    { path: user, layer: "user", isOwn: () => true },
    ...folders.map(project).filter(({ path }) => path !== user),
    ...[.../* @__PURE__ */ new Set([mainRoot, ...folders])].map(local)
  ];
  return files.filter(({ path }) => (0, import_node_fs7.existsSync)(path) && !isPlaceholder(path));
}

// libs/workspace/src/settings/keys.ts
var import_fastest_levenshtein = requireOnFirstUse("fastest-levenshtein");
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
var integer = (fallback, min, max) => key(
  fallback,
  `a whole number from ${min} to ${max}`,
  (value) => typeof value === "number" && Number.isInteger(value) && value >= min && value <= max ? value : void 0
);
var dollars = (fallback) => key(fallback, "a number of dollars", (value) => typeof value === "number" && value >= 0 ? value : void 0);
var logins = key(
  [],
  'a list of GitHub logins, such as ["octocat"]',
  (value) => Array.isArray(value) && value.every((item) => typeof item === "string") ? value.map((login) => login.trim().replace(/^@/, "")) : void 0
);
var paths = key(
  null,
  'a list of folders or files, such as ["docs/adr"]',
  (value) => Array.isArray(value) && value.every((item) => typeof item === "string" && item.trim()) ? value.map((path) => path.trim()) : void 0
);
function hasOneGroup(pattern) {
  var _a;
  try {
    return ((_a = new RegExp(`${pattern}|`).exec("")) == null ? void 0 : _a.length) === 2;
  } catch {
    return false;
  }
}
var DEFAULT_MODEL = "claude-haiku-5-5";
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
  "projects.number": integer(null, 1, 1e6),
  "projects.owner": text(null, "the login of a user or an organization", (value) => /^\w[\w-]*$/.test(value)),
  "projects.status": text("In Progress", "the name of a column"),
  "adr.paths": paths,
  "memory.escalate": flag(true),
  "memory.type": choice("reference", "project", "feedback", "user"),
  publish: choice("ask", "auto", "never"),
  autoCapture: choice("off", "local", "team"),
  fallbackSummary: flag(true),
  "trust.authors": logins,
  "briefing.maxChars": integer(6e3, 300, 9500),
  "briefing.announce": flag(true),
  "rules.onViolation": choice("ask", "warn"),
  "extract.backend": choice(...BACKENDS),
  "extract.model": text(DEFAULT_MODEL, "the name of a model, such as claude-haiku-5-5"),
  "extract.maxCost": dollars(5),
  "extract.maxDailyCost": dollars(1),
  "extract.onSessionEnd": flag(false)
};
var SETTING_NAMES = Object.keys(KEYS);
var settingCalled = (typed) => SETTING_NAMES.find((name) => name.toLowerCase() === typed.toLowerCase());
function nearestSetting(typed) {
  const word = typed.slice(0, 60).toLowerCase();
  const lastPart = (name) => name.slice(name.lastIndexOf(".") + 1);
  const cost = (name) => Math.min((0, import_fastest_levenshtein.distance)(word, name), (0, import_fastest_levenshtein.distance)(lastPart(word), lastPart(name)) + 1);
  return SETTING_NAMES.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()))[0];
}

// libs/workspace/src/settings/read-file.ts
var import_node_fs9 = requireOnFirstUse("node:fs");

// libs/workspace/src/read-text.ts
var import_node_fs8 = requireOnFirstUse("node:fs");
var tooLarge = (maxMegabytes) => new Error(`it is over ${maxMegabytes} MB`);
function readText(path, maxMegabytes = 400) {
  const stats = (0, import_node_fs8.statSync)(path);
  if (!stats.isFile()) throw new Error("it is not a regular file");
  if (stats.size > maxMegabytes * 2 ** 20) throw tooLarge(maxMegabytes);
  return decodeText((0, import_node_fs8.readFileSync)(path));
}

// libs/workspace/src/user-state.ts
var import_node_path8 = requireOnFirstUse("node:path");
function userState({ XDG_STATE_HOME, LOCALAPPDATA, HOME }) {
  const home = [XDG_STATE_HOME, LOCALAPPDATA, HOME && (0, import_node_path8.join)(HOME, ".local/state")].find((at) => at && (0, import_node_path8.isAbsolute)(at));
  return home ? new StateFolder((0, import_node_path8.join)(home, "issueops")) : null;
}

// libs/workspace/src/settings/read-file.ts
var MAX_MEGABYTES = 10;
var KEYS_READ = /^(?:issueops(?:\..*)?|autoMemoryEnabled|autoMemoryDirectory)$/i;
var isCached = (value) => isObject(value.settings);
function parse(text2) {
  let all;
  try {
    all = JSON.parse(text2.trim() || "{}");
  } catch (error) {
    throw new Error(`${describeJsonError(text2, error)}. JSON allows no comments or trailing commas`);
  }
  if (!isObject(all)) throw new Error("it holds no object");
  return {
    ...Object.fromEntries(Object.entries(all).filter(([key2]) => KEYS_READ.test(key2))),
    option: pluginOption(all)
  };
}
function pluginOption({ pluginConfigs }) {
  const configs = Object.entries(isObject(pluginConfigs) ? pluginConfigs : {});
  const [autoCapture] = configs.flatMap(
    ([plugin, config]) => /^issueops(?:@|$)/.test(plugin) && isObject(config) && isObject(config.options) ? [config.options.autoCapture].filter(Boolean) : []
  );
  return autoCapture === void 0 ? void 0 : { autoCapture };
}
function readCached(path, env) {
  const cache = userState(env);
  const name = `settings/${derivedId(path)}.json`;
  const { ino, size, ctimeMs } = (0, import_node_fs9.statSync)(path);
  const cacheKey = [KEYS_READ, ino, size, ctimeMs].join();
  try {
    const cached = cache == null ? void 0 : cache.readCache(name, isCached);
    if ((cached == null ? void 0 : cached.cacheKey) === cacheKey) return cached.settings;
  } catch {
  }
  const settings = parse(readText(path, MAX_MEGABYTES));
  cache == null ? void 0 : cache.writeCache(name, { cacheKey, settings });
  return settings;
}
function readSettingsFile(path, env) {
  try {
    return readCached(path, env);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return {};
    throw error;
  }
}

// libs/workspace/src/settings/read-settings.ts
var shown = (value) => JSON.stringify(value).slice(0, 60);
function* leaves(object, prefix = "") {
  for (const [key2, value] of Object.entries(object)) {
    const name = prefix + key2;
    if (isObject(value) && !settingCalled(name) && !prefix) yield* leaves(value, `${name}.`);
    else yield [name, value];
  }
}
function expand(path, { mainRoot }, env) {
  const expanded = path.replace(/\$\{CLAUDE_PROJECT_DIR\}|\$CLAUDE_PROJECT_DIR\b/g, () => mainRoot).replaceAll("\\", "/");
  return realPath(expanded.startsWith("~/") ? (0, import_node_path9.join)(homeOf(env), expanded.slice(2)) : (0, import_node_path9.resolve)(mainRoot, expanded));
}
function isPrivileged(name, value, settings, checkout) {
  if (name === "publish") return value === "auto" || value === "ask" && settings.publish === "never";
  if (name === "fallbackSummary") return value === true && !settings.fallbackSummary;
  if (name === "repo") return String(value).split("/").length > 2;
  if (name === "stateDir")
    return ![checkout.mainRoot, checkout.commonDir].some((folder) => isInside(folder, String(value)));
  return name === "autoCapture" || name.startsWith("extract.");
}
function isTaken(folder, { mainRoot, commonDir }) {
  return (isInside(mainRoot, folder) || isInside(commonDir, folder)) && new StateFolder(folder).isSomeoneElses();
}
function applyFile(configuration, ours, file, checkout, env) {
  const { settings, warnings, errors } = configuration;
  for (const [typed, raw] of leaves(ours)) {
    const name = settingCalled(typed);
    if (!name) {
      const nearest = `issueops.${nearestSetting(typed)}`;
      warnings.push(`${file.path}: ${shown(`issueops.${typed}`)} is not a setting. Did you mean ${nearest}?`);
      continue;
    }
    const read = raw === null ? KEYS[name].fallback : KEYS[name].read(raw);
    const value = name === "stateDir" && typeof read === "string" ? expand(read, checkout, env) : read;
    if (value === void 0) {
      errors.push(`${file.path}: issueops.${name} must be ${KEYS[name].expected}, not ${shown(raw)}.`);
    } else if (value !== null && isPrivileged(name, value, settings, checkout) && !file.isOwn()) {
      warnings.push(
        `${file.path}: issueops.${name} ${shown(raw)} is ignored, because a repository's own files may not set that. Put it in your user settings or in an untracked .claude/settings.local.json.`
      );
    } else if (name === "stateDir" && typeof value === "string" && isTaken(value, checkout)) {
      errors.push(`${file.path}: issueops.stateDir ${shown(raw)} holds other files. Choose a folder of its own.`);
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
function readSettings(checkout, cwd, env) {
  const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, KEYS[name].fallback]));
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
      const all = readSettingsFile(file.path, env);
      if (typeof all.autoMemoryEnabled === "boolean") configuration.autoMemory.enabled = all.autoMemoryEnabled;
      if (typeof all.autoMemoryDirectory === "string") configuration.autoMemory.directory = all.autoMemoryDirectory;
      if (file.layer === "user" && isObject(all.option)) applyFile(configuration, all.option, file, checkout, env);
      const ours = ourPart(all);
      if (!ours) continue;
      const isIgnored = Object.keys(ours).join().toLowerCase() === "autocapture" && !file.isOwn();
      configuration.configured || (configuration.configured = file.layer !== "user" && !isIgnored);
      applyFile(configuration, ours, file, checkout, env);
    } catch (error) {
      const fix = isMissingPackage(error) ? "" : ". Fix the file.";
      configuration.errors.push(`${file.path} cannot be read as JSON settings: ${errorMessage(error)}${fix}`);
    }
  }
  if (configuration.errors.length) settings.publish = "never";
  if (configuration.errors.length || env.GITHUB_ACTIONS === "true") settings.autoCapture = "off";
  return configuration;
}

// libs/workspace/src/project.ts
var defaultStateDir = ({ commonDir }) => (0, import_node_path10.join)(commonDir, "issueops");
function findProject(cwd, env) {
  var _a;
  const checkout = findCheckout(cwd, env);
  if (!checkout) return null;
  const configuration = readSettings(checkout, cwd, env);
  const state = new StateFolder((_a = configuration.settings.stateDir) != null ? _a : defaultStateDir(checkout));
  return { ...configuration, cwd, env, checkout, state, sessions: new Sessions(state) };
}

// libs/record-log/src/indexes/saved-index.ts
var LOG_INDEX_NAME = "log-3";
function decode(segment, key2) {
  const bytes = segment.get(key2);
  return bytes && JSON.parse(Buffer.from(bytes).toString());
}
function valuesOf({ base, recent, manifest }, key2) {
  var _a, _b, _c;
  const kept = (_b = (_a = decode(base, key2)) == null ? void 0 : _a.filter(([issue]) => !manifest.recentIssues.includes(issue))) != null ? _b : [];
  return [...kept, ...(_c = decode(recent, key2)) != null ? _c : []].map(([, value]) => value);
}
var authorsOf = ({ settings }) => settings["trust.authors"].join();
var logVersion = (project) => `${readVersion(project.state)} ${authorsOf(project)}`;
var changedAfter = (log, { manifest }) => manifest.authors === authorsOf(log) ? changedSince(log.state, manifest.version) : null;
var isCurrent = (log, index) => {
  var _a;
  return ((_a = changedAfter(log, index)) == null ? void 0 : _a.length) === 0;
};
var fileName = (cache, name, part) => `${cache.folder}/${name}.${part}`;
function withSavedIndex(log, name, work) {
  const base = new IndexFile(log.state, fileName(log.cache, name, "base"));
  const recent = new IndexFile(log.state, fileName(log.cache, name, "recent"));
  const files = { base, recent };
  try {
    const built = decode(base, "manifest");
    const updated = recent.exists() ? decode(recent, "manifest") : void 0;
    if (updated && updated.baseId === (built == null ? void 0 : built.baseId)) return work({ base, recent, manifest: updated }, files);
    return work(built ? { base, recent: /* @__PURE__ */ new Map(), manifest: built } : null, files);
  } catch (error) {
    if (error instanceof DamagedIndex) return work(null, files);
    throw error;
  } finally {
    base.close();
    recent.close();
  }
}
var readIfCurrent = (log, name, read) => withSavedIndex(log, name, (saved) => saved && isCurrent(log, saved) ? read(saved) : null);

// libs/record-log/src/indexes/forbidden.ts
var forbiddenIn = (index) => valuesOf(index, "forbidden");

// libs/record-log/src/indexes/recall-entries.ts
var FIXES_KEY = "/fixes";
var MAX_PER_FOLDER = 30;
var HAS_PATHS = "has paths";
var maxFor = (key2) => key2 === FIXES_KEY ? Infinity : MAX_PER_FOLDER;
var recallEntriesAt = (index, key2) => valuesOf(index, `recall ${key2}`).sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt)).slice(0, maxFor(key2));
var mayCoverFiles = ({ base, recent }) => {
  var _a;
  return Boolean((_a = base.get(HAS_PATHS)) != null ? _a : recent.get(HAS_PATHS));
};

// libs/record-log/src/indexes/adr-index.ts
var import_node_fs10 = requireOnFirstUse("node:fs");
var import_node_path11 = requireOnFirstUse("node:path");
var adrIndexName = ({ checkout }) => `cache/adrs-2.${derivedId(checkout.root)}`;
function knowledgeVersion(context) {
  var _a;
  const index = (0, import_node_path11.join)(context.state.path, adrIndexName(context));
  return logVersion(context) + ((0, import_node_fs10.existsSync)(index) ? ` ${(_a = (0, import_node_fs10.statSync)(index, { throwIfNoEntry: false })) == null ? void 0 : _a.mtimeMs}` : "");
}

// libs/record-log/src/read/code-marks.ts
var import_node_fs11 = requireOnFirstUse("node:fs");
var import_node_path12 = requireOnFirstUse("node:path");
var MAX_FILES_TRIED = 2e3;
var LEFTOVERS = [".git", ".DS_Store", "__pycache__", "node_modules"];
function* filesAt(root, path) {
  let isFolder;
  try {
    isFolder = (0, import_node_fs11.statSync)((0, import_node_path12.join)(root, path)).isDirectory();
  } catch {
    return;
  }
  if (!isFolder) return yield path;
  for (const entry of (0, import_node_fs11.readdirSync)((0, import_node_path12.join)(root, path), { withFileTypes: true })) {
    const inside = path ? `${path}/${entry.name}` : entry.name;
    if (LEFTOVERS.includes(entry.name)) continue;
    if (entry.isDirectory()) yield* filesAt(root, inside);
    else yield inside;
  }
}
var PathFollower = class {
  moves;
  root;
  known = /* @__PURE__ */ new Map();
  constructor(context) {
    this.moves = new Moves(context);
    this.root = context.checkout.root;
  }
  /** The current names of paths recorded at `time`. Deleted paths are left out. */
  follow(globs, time) {
    return [...new Set(globs.flatMap((glob) => this.followOne(glob, Date.parse(time) - 1e3)))];
  }
  /** Whether a record holds for a file: by its paths as they were written or are now called, or by having none. */
  appliesTo({ paths: paths2, postedAt, createdAt }, file) {
    const isCovered = (globs) => globs.some((glob) => covers(glob, file));
    return !paths2.length || isCovered(paths2) || isCovered(this.follow(paths2, postedAt != null ? postedAt : createdAt));
  }
  isDeleted(globs, time) {
    return globs.length > 0 && this.follow(globs, time).length === 0;
  }
  followOne(glob, since) {
    const { moves, isAlive } = this.historyOf(glob);
    const away = moves.filter(({ to }) => !covers(glob, to));
    const remaining = away.filter(({ isDeleted }) => !isDeleted);
    if (isAlive) return [glob, ...remaining.flatMap(({ to, at }) => at >= since ? to : [])];
    const renamed = this.inRenamedFolder(glob, away);
    const others = remaining.flatMap(({ to }) => renamed && covers(renamed, to) ? [] : to);
    return renamed && this.hasFile(fixedPart(renamed), (file) => covers(renamed, file)) ? [renamed, ...others] : others;
  }
  historyOf(glob) {
    let history = this.known.get(glob);
    if (!history) {
      const moves = this.moves.from(fixedPart(glob)).filter(({ from }) => covers(glob, from));
      history = { moves, isAlive: !moves.length || this.hasFile(fixedPart(glob), (file) => covers(glob, file)) };
      this.known.set(glob, history);
    }
    return history;
  }
  hasFile(folder, matches) {
    let tried = 0;
    for (const file of filesAt(this.root, folder)) if (matches(file) || ++tried > MAX_FILES_TRIED) return true;
    return false;
  }
  /** The glob in its folder's new name, so that it covers files added there too. Null if they joined a larger folder. */
  inRenamedFolder(glob, moves) {
    var _a;
    const old = fixedPart(glob);
    const folders = moves.flatMap(({ from, to }) => {
      const rest = from.slice(old.length);
      return old && rest && to.endsWith(rest) ? to.slice(0, -rest.length) : [];
    });
    const [folder = "", same = []] = (_a = [...groupBy(folders, (each) => each)].sort(([, a], [, b]) => b.length - a.length)[0]) != null ? _a : [];
    if (same.length * 2 <= moves.length || old.startsWith(`${folder}/`)) return null;
    const renamed = glob.replace(old, () => folder);
    let room = 2 * same.length + 2;
    return this.hasFile(folder, (file) => covers(renamed, file) && --room < 0) ? null : renamed;
  }
};

// libs/lookup/src/auto-recall/path-in-checkout.ts
var import_node_path13 = requireOnFirstUse("node:path");
function pathInCheckout({ cwd, checkout: { root } }, given) {
  const file = (0, import_node_path13.resolve)(cwd, given);
  const full = file.startsWith(root + import_node_path13.sep) ? file : realPath(file);
  return isInside(root, full) ? gitPath(root, full) || null : null;
}

// libs/lookup/src/auto-recall/recall-for-file.ts
function entriesFor(index, workspace, given) {
  const path = mayCoverFiles(index) ? pathInCheckout(workspace, given) : null;
  if (path === null) return [];
  const follower = new PathFollower(workspace);
  const names = [path, ...follower.moves.formerNames(path)];
  return [...new Set(names.flatMap((name) => ancestry(name).reverse()))].flatMap((key2) => recallEntriesAt(index, key2)).filter(({ when, createdAt }) => [...when, ...follower.follow(when, createdAt)].some((glob) => covers(glob, path)));
}
var isUncovered = (index, workspace, file) => !mayCoverFiles(index) || areMovesCurrent(workspace) && !entriesFor(index, workspace, file).length;

// libs/lookup/src/auto-recall/fixes.ts
function fixesShownIn(index, output) {
  const isShown = errorsIn(output);
  return recallEntriesAt(index, FIXES_KEY).filter(({ when }) => isShown(when));
}

// libs/lookup/src/auto-recall/recall-for-edit.ts
function isAdded(text2, { before, after }) {
  const { length } = positionsOf(text2, after);
  return length > 0 && length > positionsOf(text2, before).length;
}
var mayAddForbidden = (index, edit) => forbiddenIn(index).some(({ texts }) => texts.some((text2) => isAdded(text2, edit)));

// libs/lookup/src/auto-recall/recall-for-tool.ts
function hasNothingToRecall(workspace, { file, edit, output }) {
  const hasNone = (index) => (!file || isUncovered(index, workspace, file)) && !(edit && mayAddForbidden(index, edit)) && !(output && fixesShownIn(index, output).length);
  return readIfCurrent(workspace, LOG_INDEX_NAME, hasNone) === true;
}

// libs/rules/src/command/may-touch-issue.ts
function mayTouchIssue(command, dialect = "bash") {
  if (command.length > 5e5) return true;
  const bare = dialect === "bash" ? command.replace(/\\\r?\n|\$(?=['"])|['"\\]/g, "") : command.toLowerCase().replace(/['"`‘’‚‛“”„]/g, "");
  if (command.includes("$'") && /\\[xuU0-7]/.test(command)) return true;
  if (!/\bgh\b/.test(bare)) return false;
  const other = /\b(?:issue|pr)[ \t]+(?!create|new|edit|comment|review|close|reopen|merge)[a-z]/g;
  const posting = /\b(?:create|new|edit|comment)\b/.test(bare) || /[\s(,=]-(?:-body|-subject|[a-z]*[bcft])/i.test(bare);
  return posting && /\b(?:issue|pr)\b/.test(bare.replace(other, ""));
}

// apps/plugin/src/handovers.ts
var runsCli = ({ command }) => /\bissueops(?:@\S+)?["']?\s|\bcli\.js\b/.test(command != null ? command : "");
var hasHandovers = ({ state, env }, payload) => runsCli(payload) && (waitingHandovers(payload.sessionId, env).length > 0 || hasReports(state, payload.sessionId));

// apps/plugin/src/idle.ts
var SYNC_EVERY_MS = 10 * 6e4;
var MAX_RETRIES = 3;
var isSyncDue = ({ last_prompt_at, last_sync_at, started_at }) => [last_prompt_at, last_sync_at].some((time) => Math.abs(Date.now() - Date.parse(time != null ? time : started_at)) > SYNC_EVERY_MS);
var isBriefingDue = (session) => !session.briefing_done && (session.failed_briefings < MAX_RETRIES || isSyncDue(session));
var isUpToDate = (project, session) => !session.pending_restore && !isBriefingDue(session) && session.branch === project.checkout.branch && session.cwd === project.cwd && session.revision === knowledgeVersion(project);
function isRoutine(project, { sessionId, prompt }) {
  const session = project.sessions.get(sessionId);
  if (!(session == null ? void 0 : session.last_prompt_at) || !session.client || isSyncDue(session) || !isUpToDate(project, session)) return false;
  return !project.state.problems.size && !project.errors.length && !mayNameIssue(prompt != null ? prompt : "");
}
var MAX_SMALL_TALK = 40;
var isWorthLookingUp = (prompt) => prompt.length > MAX_SMALL_TALK && taskIn(prompt) !== "" || namesSubject(prompt) || asksAboutPast(prompt);

// apps/plugin/src/plugin-folder.ts
var import_node_fs12 = requireOnFirstUse("node:fs");
var import_node_os2 = requireOnFirstUse("node:os");
var import_node_path14 = requireOnFirstUse("node:path");
var temporaryFolder = () => {
  var _a, _b;
  return (0, import_node_path14.join)((0, import_node_os2.tmpdir)(), `issueops-${(_b = (_a = process.getuid) == null ? void 0 : _a.call(process)) != null ? _b : "user"}`);
};
var findingsFolder = ({ sessionId }) => `${process.env.CLAUDE_PLUGIN_DATA || temporaryFolder()}/findings/${encodeURIComponent(sessionId)}.held`;
var hasHeldFindings = (payload) => (0, import_node_fs12.existsSync)(findingsFolder(payload));

// apps/plugin/src/protocol.ts
var textIn = (of, name) => isObject(of) && typeof of[name] === "string" && of[name] || null;
var AROUND = 200;
function editOf(input, response) {
  var _a, _b, _c, _d;
  const after = (_b = (_a = textIn(input, "new_string")) != null ? _a : textIn(input, "content")) != null ? _b : textIn(input, "new_source");
  if (!after || textIn(input, "edit_mode") === "delete") return null;
  const [replaced, old] = [
    textIn(input, "old_string"),
    (_d = (_c = textIn(response, "originalFile")) != null ? _c : textIn(response, "old_source")) != null ? _d : ""
  ];
  if (!replaced) return { before: old, after };
  const at = old.indexOf(replaced);
  const end = at + replaced.length;
  const [left, right] = at < 0 ? ["", ""] : [old.slice(Math.max(0, at - AROUND), at), old.slice(end, end + AROUND)];
  return { before: left + replaced + right, after: left + after + right };
}
var READER = /^\s*(?:cd|cat|sed|head|tail|grep|rg|issueops|get-content|gc|select-string|sls|set-location|git (?:log|diff|show|grep|blame)|gh (?:issue|pr))\b/i;
var onlyReads = (command) => !/\.(?:log|out|txt)\b|logs?[\\/]/.test(command) && command.split(/&&|;|\n/).every((step) => READER.test(step));
function parsePayload(input) {
  var _a, _b, _c;
  const value = JSON.parse(input.trim());
  const field = (name, of = value) => textIn(of, name);
  const { tool_input: toolInput, tool_response: response, is_interrupt: isInterrupted } = isObject(value) ? value : {};
  const printed = [field("error"), field("stdout", response), field("stderr", response)].filter(Boolean).join("\n");
  const event = field("hook_event_name");
  const sessionId = field("session_id");
  if (!event || !sessionId)
    throw new Error("The hook was given no hook_event_name and session_id. Update Claude Code.");
  return {
    event,
    sessionId,
    cwd: (_a = field("cwd")) != null ? _a : process.cwd(),
    transcript: field("transcript_path"),
    agentId: field("agent_id"),
    source: field("source"),
    tool: field("tool_name"),
    toolUseId: field("tool_use_id"),
    interrupted: isInterrupted === true,
    command: field("command", toolInput),
    dialect: field("tool_name") === "PowerShell" ? "powershell" : "bash",
    file: (_b = field("file_path", toolInput)) != null ? _b : field("notebook_path", toolInput),
    edit: editOf(toolInput, response),
    output: printed && !isInterrupted && !onlyReads((_c = field("command", toolInput)) != null ? _c : "") ? printed : null,
    prompt: field("prompt")
  };
}
var PUSH = /\bgit(?:\.exe)?['"]?(?:\s+-[Cc]\s+(?:"[^"]*"|'[^']*'|\S+)|\s+--[\w=-]+)*\s+push\b/i;
var NEW_PULL_REQUEST = /\bgh(?:\.exe)?['"]?(?:\s+(?:-R|--repo)[\s=]\S+)?\s+pr\s+(?:create|new)\b/i;
var sharesWork = ({ event, tool, command }) => event === "PostToolUse" && (Boolean(tool == null ? void 0 : tool.endsWith("create_pull_request")) || [PUSH, NEW_PULL_REQUEST].some((pattern) => command && pattern.test(command)));

// libs/issue-lint/src/rules-file.ts
var import_node_fs13 = requireOnFirstUse("node:fs");
var import_node_path15 = requireOnFirstUse("node:path");
var RULES_FILE = ".claude-issueops/issue-rules.yaml";
var findRulesFile = (root) => [RULES_FILE, RULES_FILE.replace(/yaml$/, "yml")].find((name) => (0, import_node_fs13.existsSync)((0, import_node_path15.join)(root, name)));

// libs/issue-lint/src/guide/filing-signs.ts
var NAMES = "issue,ticket,bug,#,github,upstream,report,feature request,file it,file th,\u8D77\u7968,\u30A4\u30B7\u30E5\u30FC,\u30C1\u30B1\u30C3\u30C8,\u30D0\u30B0,\u4E0D\u5177\u5408";
var AGREEMENTS = "y,yes,yeah,yep,yup,sure,ok,okay,please,go,do,sounds good,lgtm,proceed,\u306F\u3044,\u3046\u3093,\u3048\u3048,\u304A\u9858\u3044,\u304A\u306D\u304C\u3044";
function mayNameFiling(text2) {
  const lower = text2.toLowerCase();
  return NAMES.split(",").some((name) => lower.includes(name));
}
function agrees(prompt) {
  const start = prompt.trimStart().slice(0, 20).toLowerCase();
  const endsWord = (next = "") => next < "a" || next > "z";
  return AGREEMENTS.split(",").some((word) => start.startsWith(word) && endsWord(start[word.length]));
}
var preparesToFile = (step) => step.includes("ISSUE_TEMPLATE") || step.includes("gh") && /\bgh\b[^\n;|&]{0,80}\b(?:label (?:list|ls)|search issues|issue (?:list|ls)\b[^\n;|&]{0,200} (?:--search|-S)|issue create (?:--help|-h))\b/.test(
  step
);

// apps/plugin/src/rules-due.ts
var isStepToFiling = ({ tool, command, file }) => {
  var _a;
  return preparesToFile((_a = command != null ? command : tool === "Read" ? file : null) != null ? _a : "");
};
async function areRulesDue(project, payload) {
  const { prompt } = payload;
  const hasSign = prompt ? mayNameFiling(prompt) || agrees(prompt) : isStepToFiling(payload);
  if (!hasSign || !findRulesFile(project.checkout.root)) return false;
  return (await Promise.resolve().then(() => __toESM(require("./filing.js")))).needsRules(project, payload);
}

// apps/plugin/src/hook.ts
var isAfterTool = ({ event }) => event.startsWith("PostToolUse");
var isChecked = ({ command, dialect }) => command !== null && mayTouchIssue(command, dialect);
var settlesFindings = (payload) => (payload.event === "UserPromptSubmit" || isAfterTool(payload) && isChecked(payload)) && hasHeldFindings(payload);
function isIrrelevant(payload) {
  if (payload.event === "PreToolUse") return !isChecked(payload);
  if (!isAfterTool(payload) || payload.file || payload.output) return false;
  return !sharesWork(payload) && !runsCli(payload) && !isStepToFiling(payload);
}
function hasNothingToDo(payload, project) {
  if (payload.event === "UserPromptSubmit") return !project;
  if (!isAfterTool(payload) || sharesWork(payload)) return false;
  if (project && hasHandovers(project, payload)) return false;
  const workspace = project && cachedWorkspace(project);
  return !workspace || hasNothingToRecall(workspace, payload);
}
async function answer() {
  var _a;
  if (process.env.ISSUEOPS_DISABLE === "1") return "";
  const payload = parsePayload((0, import_node_fs14.readFileSync)(0, "utf8"));
  const hasFindings = settlesFindings(payload);
  if (!hasFindings && isIrrelevant(payload)) return "";
  let project = null;
  let failure;
  try {
    project = findProject(payload.cwd, process.env);
    if (project && !project.settings.enabled) return "";
    const hasRulesWork = hasFindings || project !== null && await areRulesDue(project, payload);
    if (!hasRulesWork && hasNothingToDo(payload, project)) return "";
    if (!hasRulesWork && project && payload.event === "UserPromptSubmit" && isRoutine(project, payload)) {
      if (!isWorthLookingUp((_a = payload.prompt) != null ? _a : "")) return "";
      enableCompileCache();
      const output = (await Promise.resolve().then(() => __toESM(require("./prompt.js")))).lookUpPrompt(payload, project);
      if (output !== null) return output;
    }
  } catch (error) {
    failure = error;
  }
  enableCompileCache();
  const isStart = payload.event === "SessionStart" && payload.source !== "compact" && !payload.agentId;
  const { handleEvent } = await (isStart ? Promise.resolve().then(() => __toESM(require("./start.js"))) : Promise.resolve().then(() => __toESM(require("./events.js"))));
  return handleEvent(payload, project, failure);
}
void answer().then((output) => output && (0, import_node_fs14.writeFileSync)(1, output)).catch((error) => (0, import_node_fs14.writeSync)(2, `issueops: ${String(error)}
`)).finally(() => process.exit(0));
function requireOnFirstUse(name, loaded) {
  return new Proxy({}, { get: (_, key) => (loaded || (loaded = require(name)))[key] });
}
