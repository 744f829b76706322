/** What the first few kilobytes of each agent's transcript hold. */
const SIGNATURES: Record<string, RegExp> = {
  Codex: /"type":\s*"(?:session_meta|response_item|event_msg|thread\.started)"|"record_type":\s*"state"/,
  'Gemini CLI': /"projectHash":|"type":\s*"gemini"|"model":\s*"(?:auto-)?gemini-|"messageId":\s*\d/,
  'Qwen Code': /"systemPayload":|"message":\s*\{\s*"role":\s*"user",\s*"parts":/,
  Cursor: /^\{\s*"role":\s*"(?:user|assistant)",\s*"message":|^_Exported on .* from Cursor|^user:\s+<user_query>/m,
  Aider: /^# aider chat started at /m,
  'GitHub Copilot': /"type":\s*"(?:session\.start|user\.message)"|"responderUsername":/,
  OpenCode: /"(?:id|sessionID)":\s*"ses_/,
  ChatGPT: /"create_time":[^]*"mapping":/,
};

/** The agent that seems to have written a file that starts with `head`. */
export const otherAgentIn = (head: string): string | undefined =>
  Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
