import { clip, derivedId } from '@issueops/records';
import type { Content, Candidate } from '../candidate';
import { isUserMessage } from '../transcript/events';
import type { Match } from './detector';

const MAX_TEXT = 700;
const MAX_QUOTE = 600;

function clipped(content: Content): Content {
  const cut = (text: string): string => clip(text, MAX_TEXT);
  if (content.kind !== 'decision') {
    return { ...content, text: cut(content.text), ...(content.error && { error: cut(content.error) }) };
  }
  return { ...content, what: cut(content.what), why: cut(content.why), alternatives: content.alternatives.map(cut) };
}

export function toCandidate({ content, at, quote, slug = null, ...metadata }: Match): Candidate {
  return {
    // Only a marker has a slug, and it is kept at the length its author chose.
    content: slug === null ? clipped(content) : content,
    slug,
    scope: 'issue',
    category: 'general',
    tags: [],
    paths: [],
    ...metadata,
    supersedes: null,
    evidence: {
      sessionId: at.sessionId ?? '',
      uuid: at.uuid ?? derivedId(at.sessionId ?? '', at.time ?? '', quote),
      quote: quote.length > MAX_QUOTE ? clip(quote, MAX_QUOTE).slice(0, -1) : quote,
      by: isUserMessage(at) || at.kind === 'answer' ? 'user' : 'assistant',
    },
    branch: at.branch,
    cwd: at.cwd,
    time: at.time,
  };
}
