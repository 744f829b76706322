// Cheap signs that a conversation is about to file or edit issues. Hooks look for them in every prompt and command.

/** False for most text that `speaksOfFiling` would rule out. */
export const mayNameFiling = (text: string): boolean =>
  /issue|ticket|bug|feature\s+request|file\s+(?:it|th)|起票|イシュー|チケット|バグ|不具合/i.test(text);

/** Whether a prompt starts by agreeing, so that what it asks for is in Claude's last message. */
export const agrees = (prompt: string): boolean =>
  /^\s*(?:(?:y|yes|yeah|yep|yup|sure|ok|okay|please|go|do (?:it|that|so|both)|sounds good|lgtm|proceed)\b|はい|うん|ええ|お願い|おねがい)/i.test(
    prompt,
  );

/** Whether a command, or the path of a file that was read, is a usual step before `gh issue create`. */
export const preparesToFile = (step: string): boolean =>
  /ISSUE_TEMPLATE|\bgh\b[^\n;|&]{0,80}\b(?:label (?:list|ls)|search issues|issue (?:list|ls)\b[^\n;|&]{0,200} (?:--search|-S)|issue create (?:--help|-h))\b/.test(
    step,
  );
