// Cheap signs that a conversation is about to file or edit issues. Those for every prompt compile no pattern.

const NAMES =
  'issue,ticket,bug,#,github,upstream,report,feature request,file it,file th,起票,イシュー,チケット,バグ,不具合';
const AGREEMENTS =
  'y,yes,yeah,yep,yup,sure,ok,okay,please,go,do,sounds good,lgtm,proceed,はい,うん,ええ,お願い,おねがい';

/** False for most text that `speaksOfFiling` would rule out. */
export function mayNameFiling(text: string): boolean {
  const lower = text.toLowerCase();
  return NAMES.split(',').some((name) => lower.includes(name));
}

/** Whether a prompt starts by agreeing, so that what it asks for is in Claude's last message. */
export function agrees(prompt: string): boolean {
  const start = prompt.trimStart().slice(0, 20).toLowerCase();
  const endsWord = (next = ''): boolean => next < 'a' || next > 'z';
  return AGREEMENTS.split(',').some((word) => start.startsWith(word) && endsWord(start[word.length]));
}

/** Whether a command, or the path of a file that was read, is a usual step before `gh issue create`. */
export const preparesToFile = (step: string): boolean =>
  step.includes('ISSUE_TEMPLATE') ||
  (step.includes('gh') &&
    /\bgh\b[^\n;|&]{0,80}\b(?:label (?:list|ls)|search issues|issue (?:list|ls)\b[^\n;|&]{0,200} (?:--search|-S)|issue create (?:--help|-h))\b/.test(
      step,
    ));
