"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// apps/plugin/src/read-request.ts
var read_request_exports = {};
__export(read_request_exports, {
  ISSUE_RULES: () => ISSUE_RULES,
  needsRules: () => needsRules
});
module.exports = __toCommonJS(read_request_exports);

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

// libs/store/src/mentions.ts
var import_node_fs = requireOnFirstUse("node:fs");
var import_node_path = requireOnFirstUse("node:path");
var safe = (name) => name.replace(/[^\w-]/g, "_");
var mentionsFolder = (sessionId) => `cache/mentions/${safe(sessionId)}`;
var Mentions = class {
  constructor(state, sessionId, agentId) {
    this.state = state;
    this.sessionId = sessionId;
    this.agentId = agentId;
  }
  state;
  sessionId;
  agentId;
  has(id) {
    return (0, import_node_fs.existsSync)(this.pathOf(id));
  }
  /** Tool hooks run in parallel, and exactly one of them gets true. If the folder is not writable, none does. */
  claim(id) {
    try {
      this.state.prepare(mentionsFolder(this.sessionId));
      (0, import_node_fs.writeFileSync)(this.pathOf(id), "", { flag: "wx" });
      return true;
    } catch {
      return false;
    }
  }
  /** After a compaction the conversation no longer holds them. */
  forget() {
    const folder = mentionsFolder(this.sessionId);
    for (const name of this.state.entries(folder))
      if (name.startsWith(`${safe(this.agentId ?? "main")}.`)) this.state.removeCache(`${folder}/${name}`);
  }
  pathOf(id) {
    return (0, import_node_path.join)(this.state.path, mentionsFolder(this.sessionId), `${safe(this.agentId ?? "main")}.${safe(id)}`);
  }
};

// libs/issue-lint/src/guide/filing-signs.ts
var NAMES = "issue,ticket,bug,#,github,upstream,report,feature request,file it,file th,\u8D77\u7968,\u30A4\u30B7\u30E5\u30FC,\u30C1\u30B1\u30C3\u30C8,\u30D0\u30B0,\u4E0D\u5177\u5408";
var AGREEMENTS = "y,yes,yeah,yep,yup,sure,ok,okay,please,go,do,sounds good,lgtm,proceed,\u306F\u3044,\u3046\u3093,\u3048\u3048,\u304A\u9858\u3044,\u304A\u306D\u304C\u3044";
function mayNameFiling(text) {
  const lower = text.toLowerCase();
  return NAMES.split(",").some((name) => lower.includes(name));
}
function agrees(prompt) {
  const start = prompt.trimStart().slice(0, 20).toLowerCase();
  const endsWord = (next = "") => next < "a" || next > "z";
  return AGREEMENTS.split(",").some((word) => start.startsWith(word) && endsWord(start[word.length]));
}

// libs/issue-lint/src/guide/speaks-of-filing.ts
var END_CHARS = 1500;
var ISSUE = "(?:sub-?)?(?:issue|ticket|bug report|feature request)s?";
var words = (most, word = String.raw`[^\s,;:]*[^\s,;:.?!]`) => `(${word} ){0,${most}}`;
var NEW = String.raw`(?!(?:the|this|these|those|any|no|for|of|to|with|about|sure|that|in) )[\w"'/-]+,?`;
var ASKED = String.raw`(?<!(?:n't|\b(?:never|no need to|do not|the|an?|this|many|list|might)) )`;
var FILES = "(?:fil|open|creat|rais|log|submit|post|add|mak|cut|writ|draft|report|start|generat|need|want|get|put|jot|spin|set|throw)";
var PART = "(?:title|body|description|wording|labels?|milestone|criteria|checklist)";
var ENGLISH = [
  // "Open an issue", "jot down a follow-up ticket"
  `${ASKED}${FILES}(?:e|[tg]?ing)? (?:(?:up )?a couple of )?${words(4, NEW)}${ISSUE}(?! #?\\d)`,
  // "Track it as an issue", "split the plan into tickets"
  `(?:as|in an?|via|(?<!r[au]n |running )into|own|new|more|another|separate|follow-?up|gh|should have) ${words(2, NEW)}${ISSUE}(?! #?\\d| list| view)`,
  // "Shall I create the issue?", "could you file this?"
  `${ASKED}(?:create|file|submit) (?:the|this|that) (?:(?:github|gh) )?${ISSUE}(?! #?\\d)|(?:^|(?:you|please|and|i|to) )file (?:this|that|these|those)(?=[.?!]|$)`,
  `(?:convert ${words(6)}to|(?:create|file) the) ${words(1)}(?:issues|tickets|bug report)|(?:on|through|via|to) ${words(1)}issue tracker`,
  `${ISSUE} (?:each|per|for each)|to github issues|(?:open|file|raise) one`,
  `${ASKED}(?:file|open|raise|log|create) (?:an? |the )?${words(1, NEW)}bugs?|as a bug|file (?:it|them|this (?:against|as|on|under|with))`,
  // "Track that on GitHub", "report it upstream"
  `(?:report|track|file|raise) ${words(3)}(?:(?:on|in|to) (?:github|their repo)|upstream)`,
  // "Reword issue 12", "add a label to the issue"
  `(?:edit|update|rewrite|reword|retitle|rename|relabel|flesh out|split) ${words(1)}${ISSUE}`,
  `${PART} (?:of|on|to|in|from) (?:${words(3)}${ISSUE}|#\\d+)`,
  // "Move these issues to the next milestone", "edit #12"
  `${ISSUE}(?:'s | to ${words(3)})${PART}|edit \\S*(?:#|/issues/)\\d+`
].join("|");
var isEnglishRequest = (text) => new RegExp(`\\b(?:${ENGLISH})\\b(?!-\\w| (?:template|model|page|table|parser|number|id)s?\\b)`).test(
  text.replace(/[*`]/g, "").replace(/[ \t]+/g, " ").replaceAll("\u2019", "'")
);
var isJapaneseRequest = (text) => /(?:起票|(?:issues?|イシュー|チケット|(?:バグ|不具合)(?:報告|レポート|票)) ?(?:#?\d+ ?)?(?:の(?:本文|タイトル|説明|ラベル))?(?:化|に ?(?:して|しと|しま|起こ|まとめ|分け|分割|切り|登録)|(?:を|も|として|に)? ?(?:[\d一二三]+ ?[つ件個本](?:ずつ)?|新しく|新規|それぞれ)?(?:作[っり成るろれ]|立て|たて|切[っりるろ]|登録|発行|起こし|[上あ挙]げ|書[いき]|追加|編集|更新)))(?![しさ]?(?:て|で)?(?:ある|あっ|ない|なく|ず|不要|済|は不要|され|れた|画面|機能|フォーム))/.test(
  text
);
function speaksOfFiling(message) {
  const ends = message.length > 2 * END_CHARS ? `${message.slice(0, END_CHARS)}
${message.slice(-END_CHARS)}` : message;
  if (!mayNameFiling(ends)) return false;
  const text = ends.toLowerCase();
  return isEnglishRequest(text) || /[\u3040-\u9fff]/.test(text) && isJapaneseRequest(text);
}

// apps/plugin/src/transcript-part.ts
var import_node_fs2 = requireOnFirstUse("node:fs");
function readPart(path, start, bytes) {
  let file;
  try {
    file = (0, import_node_fs2.openSync)(path ?? "", "r");
    const part = Buffer.allocUnsafe(bytes);
    const position = start < 0 ? Math.max(0, (0, import_node_fs2.fstatSync)(file).size + start) : start;
    return part.subarray(0, (0, import_node_fs2.readSync)(file, part, 0, bytes, position));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (file !== void 0) (0, import_node_fs2.closeSync)(file);
  }
}
function* recordsWith(text, part) {
  for (let at = part.lastIndexOf(text); at >= 0; ) {
    const [start, end] = [part.lastIndexOf("\n", at) + 1, part.indexOf("\n", at)];
    const record = parseObject(part.toString("utf8", start, end < 0 ? void 0 : end));
    if (record) yield record;
    at = part.subarray(0, start).lastIndexOf(text);
  }
}
var TAILS = [2 ** 14, 2 ** 20];
function textOf(message) {
  const blocks = isObject(message) && Array.isArray(message.content) ? message.content : [];
  return blocks.map((block) => isObject(block) && typeof block.text === "string" ? block.text : "").join("\n");
}
function lastAnswer(transcript) {
  for (const bytes of TAILS)
    for (const { type, message } of recordsWith('"assistant"', readPart(transcript, -bytes, bytes)))
      if (type === "assistant") return textOf(message);
  return "";
}

// apps/plugin/src/read-request.ts
var ISSUE_RULES = "issue-rules";
var offersIn = (answer) => answer.trim().split("\n").filter((line, at, lines) => line.includes("?") || line.includes("\uFF1F") || at === lines.length - 1).join("\n");
function needsRules({ state }, { prompt, sessionId, agentId, transcript }) {
  if (new Mentions(state, sessionId, agentId).has(ISSUE_RULES)) return false;
  if (!prompt) return true;
  if (prompt.startsWith("<task-notification>")) return false;
  return speaksOfFiling(prompt) || agrees(prompt) && speaksOfFiling(offersIn(lastAnswer(transcript)));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  ISSUE_RULES,
  needsRules
});
function requireOnFirstUse(name, loaded) {
  return new Proxy({}, { get: (_, key) => (loaded || (loaded = require(name)))[key] });
}
