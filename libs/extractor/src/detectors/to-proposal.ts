import { clip, derivedId } from '@issueops/records';
import type { Content, Proposal } from '../proposal';
import type { Sighting } from './detector';
import { isWords } from './exchange';

const LONGEST_TEXT = 700;
const LONGEST_QUOTE = 600;

function clipped(content: Content): Content {
  const cut = (text: string): string => clip(text, LONGEST_TEXT);
  if (content.kind !== 'decision') {
    return { ...content, text: cut(content.text), ...(content.error && { error: cut(content.error) }) };
  }
  return { ...content, what: cut(content.what), why: cut(content.why), alternatives: content.alternatives.map(cut) };
}

export function toProposal({ content, at, quote, slug = null, ...filing }: Sighting): Proposal {
  return {
    // A marker's author chose its length.
    content: slug === null ? clipped(content) : content,
    slug,
    scope: 'issue',
    category: 'general',
    tags: [],
    paths: [],
    ...filing,
    supersedes: null,
    evidence: {
      sessionId: at.sessionId ?? '',
      uuid: at.uuid ?? derivedId(at.sessionId ?? '', at.time ?? '', quote),
      quote: quote.length > LONGEST_QUOTE ? clip(quote, LONGEST_QUOTE).slice(0, -1) : quote,
      by: isWords(at) || at.kind === 'answer' ? 'user' : 'assistant',
    },
    branch: at.branch,
    cwd: at.cwd,
    time: at.time,
  };
}
