export interface Option {
  /** Its letter or number, in lower case. */
  key: string;
  text: string;
  /** Its line in the message, from 0. */
  line: number;
  /** It has a bare number, with no letter and no word such as "Option". */
  isNumbered: boolean;
}

const LABELLED =
  /^(?:(?:option|approach|案|옵션) ?([a-e1-5])\s?(?:[.):：—–-]|(?=\())|\(?([a-e1-5])(?:[.):：]|案[:：]?|안[:：.]))\s*(\S.*)/i;
const NAMED =
  /^(?:(?:ok(?:ay)?|yes|yeah|sure)\W+)?(?:(?:let'?s |i'd |we'll )?(?:go with|go for|do|use|take|try|pick|prefer|like|i think|i prefer) )?(?:option |approach |案|옵션 ?)?#?([a-e1-5])(?:\s*$|[.,):!](?!\d)|\s[-–—]|\s(?:please|is|sounds|seems|but|and|because|with)\b|案|で|に|番|안|번|로)/;
const MENTIONED = /\b(?:go with|go for|do|use|take|pick|prefer|like|implement) (?:option|approach) ([a-e1-5])\b/;
const ORDINAL =
  /^(?:(?:ok(?:ay)?|yes|yeah)\W+)?(?:(?:let'?s )?(?:go with|go for|do|use|take|pick) )?the (first|second|third|fourth)(?: one| option| approach|\W*$|,| because)/;
const RECOMMENDED = / ?\(recommended\)/i;
const REFUSAL = /\b(?:not|don't|never|wrong|bad)\b|ない|ダメ|말고/;

/** The last list of lettered or numbered options in a message. Letters win, since steps are numbered too. */
function optionsIn(message: string): Option[] {
  const lists = { named: [] as Option[], numbered: [] as Option[] };
  for (const [at, line] of message.split('\n').entries()) {
    const whole = line.slice(0, 600).replaceAll('**', '').replace(RECOMMENDED, '');
    const cells = whole.split('|').map((cell) => cell.trim());
    const plain = line.startsWith('|') ? cells.filter(Boolean).join(': ') : whole;
    const [, named, bare, text] = LABELLED.exec(plain.replace(/^[\s#*-]+/, '')) ?? [];
    const key = (named ?? bare)?.toLowerCase();
    if (!key || !text) continue;
    const list = named || /[a-e]/.test(key) ? lists.named : lists.numbered;
    if (key === 'a' || key === '1') list.length = 0;
    list.push({ key, text: text.trim(), line: at, isNumbered: list === lists.numbered });
  }
  return [lists.named, lists.numbered].find((list) => list.length > 1) ?? [];
}

/** Reads a reply such as "B." or "go with the second". The offer is only parsed if the reply names an option. */
export function pick(reply: string, offer: () => string): { chosen: Option; others: Option[] } | null {
  const key = (NAMED.exec(reply) ?? MENTIONED.exec(reply))?.[1];
  const ordinal = ORDINAL.exec(reply)?.[1] ?? '';
  if ((!key && !ordinal) || REFUSAL.test(reply.split(/[,.]|because|but|ので/)[0] ?? '')) return null;
  const options = optionsIn(offer());
  const chosen =
    options.find((option) => option.key === key) ?? options[['first', 'second', 'third', 'fourth'].indexOf(ordinal)];
  return chosen ? { chosen, others: options.filter((option) => option !== chosen) } : null;
}
