import { mayNameFiling } from './filing-signs';

/** A request stands at the start or the end of a long text, and what is between is pasted. */
const END_CHARS = 1500;

const ISSUE = '(?:sub-?)?(?:issue|ticket|bug report|feature request)s?';
/** Up to `most` words of one clause. The group captures, since V8 would otherwise compile a copy for each repeat. */
const words = (most: number, word = String.raw`[^\s,;:]*[^\s,;:.?!]`): string => `(${word} ){0,${most}}`;
/** A word that may describe an issue that is yet to be filed, unlike those of "the issue" and "a fix for issue 3". */
const NEW = String.raw`(?!(?:the|this|these|those|any|no|for|of|to|with|about|sure|that|in) )[\w"'/-]+,?`;

/** Leaves out a refusal, and a verb that is none: "don't open", "the log shows issues", "list open issues". */
const ASKED = String.raw`(?<!(?:n't|\b(?:never|no need to|do not|the|an?|this|many|list|might)) )`;
const FILES =
  '(?:fil|open|creat|rais|log|submit|post|add|mak|cut|writ|draft|report|start|generat|need|want|get|put|jot|spin|set|throw)';
const PART = '(?:title|body|description|wording|labels?|milestone|criteria|checklist)';

/** A missed request costs more than a false alarm, so these are loose. */
const ENGLISH = [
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
  `${ISSUE}(?:'s | to ${words(3)})${PART}|edit \\S*(?:#|/issues/)\\d+`,
].join('|');

/** "An issue template", "a ticket model" and "issue-42" are other things. */
const isEnglishRequest = (text: string): boolean =>
  new RegExp(`\\b(?:${ENGLISH})\\b(?!-\\w| (?:template|model|page|table|parser|number|id)s?\\b)`).test(
    text
      .replace(/[*`]/g, '')
      .replace(/[ \t]+/g, ' ')
      .replaceAll('’', "'"),
  );

const isJapaneseRequest = (text: string): boolean =>
  /(?:起票|(?:issues?|イシュー|チケット|(?:バグ|不具合)(?:報告|レポート|票)) ?(?:#?\d+ ?)?(?:の(?:本文|タイトル|説明|ラベル))?(?:化|に ?(?:して|しと|しま|起こ|まとめ|分け|分割|切り|登録)|(?:を|も|として|に)? ?(?:[\d一二三]+ ?[つ件個本](?:ずつ)?|新しく|新規|それぞれ)?(?:作[っり成るろれ]|立て|たて|切[っりるろ]|登録|発行|起こし|[上あ挙]げ|書[いき]|追加|編集|更新)))(?![しさ]?(?:て|で)?(?:ある|あっ|ない|なく|ず|不要|済|は不要|され|れた|画面|機能|フォーム))/.test(
    text,
  );

/** Whether a user's prompt asks for issues to be filed or edited, or Claude's message offers to. */
export function speaksOfFiling(message: string): boolean {
  const ends =
    message.length > 2 * END_CHARS ? `${message.slice(0, END_CHARS)}\n${message.slice(-END_CHARS)}` : message;
  if (!mayNameFiling(ends)) return false;
  const text = ends.toLowerCase();
  return isEnglishRequest(text) || (/[\u3040-\u9fff]/.test(text) && isJapaneseRequest(text));
}
