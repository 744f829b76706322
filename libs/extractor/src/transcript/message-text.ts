import type { Prose, SlashCommand, UserMessage } from './events';
import { asObject, asText, type Fields, textsOf } from './json';
import { withoutPrivate } from './without-private';

/** The tags in which the client wraps its own text. A user's `<div>` or `<my-tag>` must not match. */
const CLIENT_TAG =
  /<(system-reminder|ide_[a-z_]+|(?:local-command|bash|task|teammate)-[a-z-]+|[a-z-]+-hook|user-memory-input)(?: [^<>]*)?>/g;
const THINKING_TAG = /<(thinking)>/g;
const CLIENT_NOTICE =
  /^(?:\[Request interrupted|\[Image[: ][^\]]*\]$|Caveat: The messages below|This session is being continued from|Base directory for this skill:|\w+(?::\w+)? hook (?:feedback|blocking error)|Operation stopped by hook:|Unknown (?:slash command|skill):)/;
/** Each unclosed tag costs a search of all the text after it. */
const MAX_UNCLOSED = 20;
export const PLAN_LEAD = 'Implement the following plan:';

function withoutElements(text: string, openingTag: RegExp): string {
  if (!text.includes('<')) return text.trim();
  let kept = '';
  let from = 0;
  const unclosed = new Set<string>();
  for (const match of text.matchAll(openingTag)) {
    const closingTag = `</${match[1]}>`;
    if (match.index < from || unclosed.has(closingTag)) continue;
    const close = text.indexOf(closingTag, match.index);
    if (close === -1) {
      unclosed.add(closingTag);
      if (unclosed.size === MAX_UNCLOSED) break;
      continue;
    }
    kept += text.slice(from, match.index);
    from = close + closingTag.length;
  }
  return (kept + text.slice(from)).trim();
}

function element(text: string, tag: string): string {
  const open = text.indexOf(`<${tag}>`);
  const close = text.lastIndexOf(`</${tag}>`);
  return open === -1 || close < open ? '' : text.slice(open + tag.length + 2, close).trim();
}

/** What a person wrote in `content`, without what the client added. */
export function typedText(content: unknown): string {
  return textsOf(content)
    .map((block) => (block.startsWith('<task-notification>') ? '' : withoutElements(block, CLIENT_TAG)))
    .filter((text) => text !== '' && !CLIENT_NOTICE.test(text))
    .join('\n\n');
}

export const shareable = (text: string): string => withoutPrivate(text).trim();

/** What a person wrote in `content` and did not mark as private. */
export const shareableText = (content: unknown): string => shareable(typedText(content));

export function isClientGenerated(record: Fields): boolean {
  const origin = asText(asObject(record.origin).kind);
  return (
    record.isMeta === true ||
    record.isSynthetic === true ||
    record.isCompactSummary === true ||
    record.promptSource === 'system' ||
    (origin !== '' && origin !== 'human')
  );
}

export function userMessage(record: Fields): UserMessage | SlashCommand | Prose | null {
  const typed = isClientGenerated(record) ? '' : typedText(asObject(record.message).content);
  if (/^<command-(?:name|message|args)>/.test(typed)) {
    const name = element(typed, 'command-name').replace(/^\/?/, '/');
    return name === '/' ? null : { kind: 'slash-command', name, text: shareable(element(typed, 'command-args')) };
  }
  const text = shareable(typed);
  if (text === '') return null;
  const isPlan = typeof record.planContent === 'string' || text.startsWith(`${PLAN_LEAD}\n\n#`);
  return { kind: isPlan ? 'plan' : 'prompt', text };
}

export const isInterruption = (record: Fields): boolean =>
  textsOf(asObject(record.message).content).some((text) => text.startsWith('[Request interrupted by user'));

export function assistantMessage(record: Fields): Prose | null {
  const message = asObject(record.message);
  if (record.isApiErrorMessage === true || message.model === '<synthetic>') return null;
  const text = shareable(withoutElements(textsOf(message.content).join('\n\n'), THINKING_TAG));
  return text === '' || text === '(no content)' ? null : { kind: 'prose', text };
}
