import { mayNameFiling } from './filing-signs';

/** A request stands at the start or the end of a long text, and what is between is pasted. */
const END_CHARS = 1500;

function inEnglish(text: string): boolean {
  const noun = String.raw`(?:(?:sub-?)?issue|ticket|bug report|feature request)`;
  // The noun must end its phrase: "a ticket model" and "an issue template" are other things.
  const ends = String.raw`(?=\s*(?:$|[^\w\s'’/-]|- )| \d|\s+(?:for|about|on|in|at|to|with|that|which|and|or|so|if|from|under|per|each|against|as|using|via|\w+ing|\w+ed|here|there|now|then|too|first|instead|later|please|pls|out|upstream|w/?|like|where|over|by|asap|today|tomorrow|just|while|since|it|when|once|after|before|but|because|re|of|we|i|you)\b)(?!\s+(?:track|pars|book|pric|list)ing\b)`;
  const word = String.raw`(?!(?:the|this|that|these|those|my|our|your|its|for|to|of|in|on|with|and|or|about|from|has|have|is|are|which|same)\b)[\w'"‘’“”-]+,? `;
  const issues = `(?:${word}){0,4}${noun}s?${ends}`;
  const counted = String.raw`(?:an?|another|one|two|three|four|five|six|\d+|some|several|separate|new|follow-?up|github|gh) `;
  const the = '(?:(?:the|these|those|this|that|my|our) )?';
  // "File", "open" and "log" are verbs only where a clause starts.
  const start = String.raw`(?<=^|[.,:;!?*-] |\b(?:please|pls|and|then|to|you|i|we|me|also|just|now|let['’]?s|should|go|['’]ll) )`;
  const patterns = [
    String.raw`\b(?:file|open|raise|log|submit|post|add|make|cut|write|report|start|spin (?:off|out)|put (?:in|together)|(?:open|write|draw) up) (?:me |us )?(?=${counted})${issues}`,
    String.raw`(?:\b(?:create|creating|filing|opening|draft|generate|write up|set up)|${start}(?:file|submit)) ${the}${issues}`,
    String.raw`${start}(?:open|raise|log|add|make|write|cut) (?:${word})?${noun}s? (?:for|about|from|per|against)\b`,
    String.raw`\b(?:file|raise|log|report|submit|post|open|add|write|track|record|capture|document|put|throw|save|note|park)\b[^.?!\n]{0,80} (?:as|(?:in|via)(?= an? )) (?:${issues}|(?:an? )?bugs?${ends})`,
    String.raw`\b(?:split|break|turn|convert|divide|slice|decompose|make|put)\b[^.?!\n]{0,80} into ${issues}`,
    String.raw`\bconvert\b[^.?!\n]{0,80} to ${issues}|\b(?:its|their) own ${issues}`,
    String.raw`\b(?:file|open|raise|log|create) (?:${counted})+bugs?${ends}|${start}(?:file|raise|log) bugs${ends}`,
    String.raw`${start}file (?:it|them|that|this|these|those)(?:$|[.,!?]| (?:all|please|now|on|under|with|and)\b)`,
    String.raw`\b(?:need|needs|want|deserves) (?:(?=${counted})(?:${word}){1,3})?${noun}s? (?:for|about|per|on|in)\b|^new ${noun}\b|\bget ${issues} (?:filed|opened|created|raised)`,
    String.raw`${start}(?:edit|update|rewrite|reword|retitle|rename|relabel|label|triage) (?:all )?${the}(?:(?:title|body|description|labels) o[fn] ${the})?${issues}`,
    String.raw`\b(?:create|file|open) an? (?:${word}){1,2}and ${issues}`,
    String.raw`${start}(?:report|file) (?:it|${the}\w+) (?:on|in|to) github\b`,
    String.raw`\b(?:add|set|remove|change)\b[^.?!\n]{0,40} (?:label|milestone|assignee)s? (?:to|on|from|of) ${the}${issues}`,
    String.raw`\bgh issue (?:create|new|edit)\b`,
  ];
  // A refusal, or trouble that something causes: "don't open an issue", "that could create issues".
  const notAsked =
    /(?:\b(?:not|never|without|no need(?: to)?|instead of)|n['’]?t|(?<!\b(?:i|we|you) )\b(?:could|would|will|might|may|can)|\b(?:it|this|that)(?: is|['’]s)?(?: going to)?) $/;
  return [...text.matchAll(new RegExp(patterns.join('|'), 'gm'))].some(
    ({ index }) => !notAsked.test(text.slice(Math.max(0, index - 30), index).replace(/\bwhy not $/, '')),
  );
}

const inJapanese = (text: string): boolean =>
  /(?:起票|(?:issues?|イシュー|チケット|(?:バグ|不具合)(?:報告|レポート|票)) ?(?:#?\d+ ?)?(?:化|に ?(?:して|しと|しま|起こ|まとめ|分け|分割|切り|登録)|(?:を|も|として|に)? ?(?:[\d一二三]+ ?[つ件個本](?:ずつ)?|新しく|新規|それぞれ)?(?:作[っり成るろれ]|立て|たて|切[っりるろ]|登録|発行|起こし|[上あ挙]げ|書[いき]|追加|編集|更新)))(?![しさ]?(?:て|で)?(?:ある|あっ|ない|なく|ず|不要|済|は不要|され|れた|画面|機能|フォーム))/.test(
    text,
  );

/** Whether a user's prompt asks for issues to be filed or edited, or Claude's message offers to. */
export function speaksOfFiling(message: string): boolean {
  const ends =
    message.length > 2 * END_CHARS ? `${message.slice(0, END_CHARS)}\n${message.slice(-END_CHARS)}` : message;
  const text = ends
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ')
    .replace(/^ | $/gm, '');
  if (!mayNameFiling(text)) return false;
  return inEnglish(text.replace(/\*\*|`/g, '')) || (/[\u3040-\u9fff]/.test(text) && inJapanese(text));
}
