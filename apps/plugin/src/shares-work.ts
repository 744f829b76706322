import type { Payload } from './protocol';

const PUSH = /\bgit(?:\s+-[Cc]\s+(?:"[^"]*"|'[^']*'|\S+)|\s+--[\w=-]+)*\s+push\b/;
const NEW_PULL_REQUEST = /\bgh(?:\s+(?:-R|--repo)[\s=]\S+)?\s+pr\s+(?:create|new)\b/;

/** Whether a tool call pushed, or opened a pull request. A wrong yes costs only an early checkpoint. */
export const sharesWork = ({ tool, command }: Payload): boolean =>
  Boolean(tool?.endsWith('create_pull_request')) ||
  [PUSH, NEW_PULL_REQUEST].some((pattern) => pattern.test(command ?? ''));
