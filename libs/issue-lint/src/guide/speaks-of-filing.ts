import { isEnglishRequest } from './english-request';
import { mayNameFiling } from './filing-signs';

/** A request stands at the start or the end of a long text, and what is between is pasted. */
const END_CHARS = 1500;

const isJapaneseRequest = (text: string): boolean =>
  /(?:起票|(?:issues?|イシュー|チケット|(?:バグ|不具合)(?:報告|レポート|票)) ?(?:#?\d+ ?)?(?:化|に ?(?:して|しと|しま|起こ|まとめ|分け|分割|切り|登録)|(?:を|も|として|に)? ?(?:[\d一二三]+ ?[つ件個本](?:ずつ)?|新しく|新規|それぞれ)?(?:作[っり成るろれ]|立て|たて|切[っりるろ]|登録|発行|起こし|[上あ挙]げ|書[いき]|追加|編集|更新)))(?![しさ]?(?:て|で)?(?:ある|あっ|ない|なく|ず|不要|済|は不要|され|れた|画面|機能|フォーム))/.test(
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
