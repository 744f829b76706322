const TAG = /<(\/?)private(?:\s[^<>]{0,200})?>/gi;

/** Removes everything inside `<private>` tags. A tag that is never closed hides all that follows it. */
export function withoutPrivate(text: string): string {
  if (!text.includes('<')) return text;
  let kept = '';
  let from = 0;
  let depth = 0;
  for (const tag of text.matchAll(TAG)) {
    if (depth === 0) kept += text.slice(from, tag.index);
    depth = tag[1] ? Math.max(0, depth - 1) : depth + 1;
    from = tag.index + tag[0].length;
  }
  return depth === 0 ? kept + text.slice(from) : kept;
}
