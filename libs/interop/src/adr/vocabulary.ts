/** Text as it is compared: lower case, with no accents or full-width forms. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036F]/g, '')
    .normalize('NFC')
    .toLowerCase();

/** Chinese and Japanese have no spaces, so `\b` would not do. */
export const WORD_START = '(?<![a-zа-я])';
export const WORD_END = '(?![a-zа-я])';

/** A pattern for any of the comma-separated phrases, which may be patterns themselves. The longest is tried first. */
function anyOf(phrases: string): string {
  const each = folded(phrases).split(/,\s+/);
  return `(?:${each.sort((a, b) => b.length - a.length).join('|')})`;
}

function lookUp<T extends string>(patterns: Record<T, string>): (name: string) => T | undefined {
  const entries = (Object.keys(patterns) as T[]).map((key) => [key, new RegExp(`^${patterns[key]}$`)] as const);
  return (name) => entries.find(([, pattern]) => pattern.test(name))?.[0];
}

/** A `rejected` ADR was never in force, and a `deprecated` one once was. */
export type Verdict = 'accepted' | 'proposed' | 'rejected' | 'deprecated' | 'superseded';

const AGREED = '(?:accepted|approved|adopted|agreed|decided|final|reviewed)';

const VERDICTS: Record<Verdict, string> = {
  accepted: anyOf(`accepted, approved, adopted, active, agreed, decided, final, finali[sz]ed, implemented,
    implementable, implementing, completed?, done, ratified, current, in force, in effect, in use, effective, valid,
    merged, published, committed, shipped, released, live, stable, confirmed, amended, updated, revised, extended,
    (?:pending|awaiting) (?:deprecation|removal|implementation), reinstated, re-?accepted, restored, akzeptiert, angenommen, beschlossen, entschieden, genehmigt, gültig, aktiv,
    acceptée?, approuvée?, adoptée?, validée?, aceptad[oa], aprobad[oa], vigente, aceit[oa], aprovad[oa], accettat[oa],
    approvat[oa], geaccepteerd, aanvaard, goedgekeurd, zaakceptowan[yae], przyjęt[yae], godkänd, accepterad, godkjent,
    принят[оа]?, утвержден[оа]?, 承認済み?, 承認, 採用, 採択, 受理, 確定, 決定, 有効, 已?接受, 已?采纳, 已?批准, 已?通过, 승인됨?, 채택됨?, 수락됨?`),
  proposed:
    anyOf(`proposed, proposal, pending(?! (?:deprecation|removal|implementation)), draft, incomplete, on hold, provisional, tentative, deferred, postponed,
    open, new, idea, wip, work in progress, in progress, (?:in|under|needs|awaiting|for) (?:review|discussion|approval),
    active review, scheduled for review, returned for revision, exploring, under consideration, review, discussion, discussing, prediscussion, ideation, rfc, request for comments, submitted,
    candidate, undecided, tbd, last call, final comment period, not yet ${AGREED}, not ${AGREED} yet,
    to be ${AGREED}, vorgeschlagen, vorschlag, entwurf, offen, proposée?, brouillon, en attente,
    en discussion, propuest[oa], borrador, pendiente, propost[oa], rascunho, pendente, bozza, voorgesteld, concept,
    (?:za)?proponowan[yae], föreslagen, utkast, предложен[оа]?, черновик, на рассмотрении, 提案中?, 提案済み?, 検討中, 下書き,
    草案, 保留, ドラフト, レビュー中, 承認待ち, 未承認, 已?提议, 草稿, 待定, 제안됨?, 초안, 검토 ?중`),
  rejected: anyOf(`rejected, declined, withdrawn, abandoned, cancell?ed, dropped, denied, refused, discarded, dismissed,
    not (?:accepted|approved|adopted|pursued|planned), won.?t (?:do|fix|implement), abgelehnt, verworfen, zurückgezogen,
    nicht (?:akzeptiert|angenommen), rejetée?, refusée?, abandonnée?, annulée?, rechazad[oa], descartad[oa],
    cancelad[oa], rejeitad[oa], recusad[oa], rifiutat[oa], respint[oa], afgewezen, verworpen, ingetrokken,
    odrzucon[yae], avvisad, avvist, отклонен[оа]?, отменен[оа]?, 却下, 不採用, 不承認, 否決, 棄却, 取り?下げ, 撤回, 見送り, 已?拒绝,
    已?否决, 거부됨?, 거절됨?, 기각됨?, 반려됨?`),
  deprecated: anyOf(`deprecated, depreciated, obsoleted?, retired, archived, outdated, out of date, revoked, reverted,
    reversed, rolled back, rescinded, repealed, overturned, expired, inactive, invalid, invalidated, void, removed,
    historic(?:al)?, discontinued, decommissioned, sunset(?:ted)?, defunct, dead, no longer [a-z]+, veraltet, überholt,
    ungültig, dépréciée?, caduc, caduque, obsolet[oa], deprecad[oa], depreciad[oa], descontinuad[oa], en desuso,
    deprecat[oa], verouderd, vervallen, przestarzał[yae], wycofan[yae], föråldrad, utdatert, устарел[оа]?, 廃止, 非推奨, 廃棄,
    破棄, 無効, 已?废弃, 已?弃用, 已?废止, 已?过时, 폐기됨?, 폐지됨?`),
  superseded: anyOf(`super[sc]e+ded, replaced, overridden, ersetzt, abgelöst, remplacée?, reemplazad[oa],
    sustituid[oa], substituíd[oa], superad[oa], sostituit[oa], superat[oa], vervangen, zastąpion[yae], ersatt,
    erstattet, заменен[оа]?, 置き?換え?(?:済み?|られ)?, 已被?(?:取代|替代), 被(?:取代|替代), 已?被.{1,40}(?:取代|替代), 대체됨`),
};

const ENDED = `(?:${VERDICTS.superseded}|${VERDICTS.deprecated}|${VERDICTS.rejected})`;

/** Any status word. */
export const STATUS_WORD = `(?:${VERDICTS.proposed}|${ENDED}|${VERDICTS.accepted})${WORD_END}`;
export const verdictNamed: (word: string) => Verdict | undefined = lookUp(VERDICTS);
export const hasEnded = (verdict?: string): boolean =>
  verdict === 'rejected' || verdict === 'deprecated' || verdict === 'superseded';

export const BY = anyOf('by, with, in favou?r of, durch, von, par, por, pel[oa], da, door, przez, av');
export const SUPERSEDED_BY = `${ENDED} ${BY}`;
export const SUPERSEDES = anyOf(`super[sc]e+des, superseding, replaces, replacing, obsoletes, deprecates, reverses,
  ersetzt, remplace, reemplaza(?: al?)?, sustituye(?: al?)?, substitui, sostituisce, vervangt, zastępuje, ersätter,
  заменяет, 取代, 替代`);
export const PARTLY =
  anyOf(`partly, partially, partial, in parts?, mostly, largely, teilweise, partiellement, en partie,
  parcialmente, en parte, em parte, parzialmente, gedeeltelijk, deels, częściowo, delvis, частично, 一部, 部分的?, 일부, 부분`);

/** What a heading or a label such as `Date:` introduces. */
const ROLES = {
  status:
    anyOf(`(?:adr |decision |current |document |rfc |proposal )?status, state, status (?:history|log), statut, état,
    estado, estatus, situação, stato, stan, zustand, статус, состояние, ステータス, 状態, 状况, 状态, 狀態, 상태`),
  date: anyOf(`date, (?:decision|creation|start|created|approval|accepted|proposed) date, date of decision,
    date (?:created|decided|accepted|proposed), (?:created|decided)(?: on| at)?, datum, fecha, data, dato, дата, 日付, 日時,
    決定日, 作成日, 日期, 날짜, 작성일, 일자`),
  history: anyOf(`change ?log, (?:revision |change |implementation |document )?history, revisions,
    (?:last )?(?:updated|modified)(?: on| at)?, lastmod, revdate, 更新日, 変更履歴, 履歴`),
  succession: `(?:${VERDICTS.superseded} ${BY}|obsoleted by|${SUPERSEDES}|amends|amended by)`,
  metadata: anyOf('metadata, meta, header, preamble, (?:document )?(?:info|information|control), deciders'),
  links: anyOf(`(?:useful )?links, references, more information, notes, see also, relations(?:hips)?,
    related(?: decisions| adrs?| records)?, liens, enlaces, referencias, 関連, 参考, リンク`),
  what: anyOf(`(?:the |our |final |key |architecture |proposed )?decisions?, decision (?:outcome|made|statement|and [a-z]+),
    outcome, proposal, (?:the |proposed |chosen )?solution, (?:chosen|selected) (?:option|approach), resolution,
    what, what s proposed, what we decided, decided, entscheidung, ergebnis(?: der entscheidung)?, beschluss,
    decisão, decisione, besluit, beslissing, decyzja, beslut, beslutning, решение, 決定(?:事項|内容|結果)?, 意思決定, 結論, 决策(?:结果)?,
    决定, 決策, 결정(?: ?사항)?`),
  summary: anyOf(
    'summary, abstract, tl dr, tldr, y statement, zusammenfassung, résumé, resumen, resumo, 概要, 摘要, 요약',
  ),
  consequences:
    anyOf(`(?:.* )?(?:consequences?|implications), trade ?offs, drawbacks, konsequenzen, folgen, auswirkungen,
    consecuencias, conseguenze, consequências, gevolgen, consequenties, konsekwencje, konsekvenser, последствия, 結果, 影響,
    帰結, 后果, 影响, 结果, 결과, 영향`),
  rejected: anyOf(`(?:rejected|discarded|other) (?:options|alternatives|ideas|approaches|solutions)(?: .*)?, rejected,
    (?:options|alternatives) rejected, (?:considered |rationale and )?alternatives?(?: considered)?,
    alternative (?:options|approaches|solutions)(?: considered)?, (?:betrachtete |verworfene )?alternativen,
    alternatives (?:envisagées|considérées), alternativas(?: consideradas)?, alternatieven, alternatywy, альтернативы,
    (?:検討した)?代替案, 却下した案, 备选方案, 替代方案, 대안`),
  options:
    anyOf(`(?:considered |the |possible )?options(?: considered)?, (?:betrachtete )?optionen, opciones(?: consideradas)?,
    options (?:envisagées|considérées), opções(?: consideradas)?, opzioni(?: considerate)?, (?:overwogen )?opties,
    (?:рассмотренные )?варианты, (?:検討した)?選択肢, 考虑的(?:选项|方案), 선택지`),
  why: anyOf(`(?:context|background|problem|motivation|rationale|reasoning|decision drivers|pros and cons)(?: .*)?, why,
    reasons?, justification, (?:options|alternatives) .*, (?:kontext|context[eo]|contesto|kontekst|контекст)(?: .*)?,
    begründung, hintergrund, motivación, justificación, justificativa, achtergrond, bakgrund, обоснование,
    背景.*, 文脈, コンテキスト.*, 理由, 根拠, 課題, 経緯, 上下文, 배경, 맥락, 이유`),
};
export type Role = keyof typeof ROLES;

export const isFact = (role?: Role): boolean => role === 'status' || role === 'date' || role === 'succession';
export const isContent = (role?: Role): boolean =>
  role === 'what' || role === 'why' || role === 'consequences' || role === 'options' || role === 'rejected';

const roleNamed = lookUp(ROLES);
const MAX_NAME_CHARS = 120;

/** A heading or label as it is compared: its words, with no number or punctuation. */
export const nameOf = (label: string): string =>
  folded(label.slice(0, MAX_NAME_CHARS))
    .match(/\p{L}+/gu)
    ?.join(' ') ?? '';

/** A heading may be in two languages, as in `決定 (Decision)`. */
export function roleOf(label: string): Role | undefined {
  const parts = label.slice(0, MAX_NAME_CHARS).split(/[(（/|]/, 2);
  return roleNamed(nameOf(label)) ?? (parts.length > 1 ? parts.map(nameOf).map(roleNamed).find(Boolean) : undefined);
}
