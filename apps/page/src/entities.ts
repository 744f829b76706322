interface Policy {
  createHTML(text: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;

/** The page's only way to the HTML parser. It lets through one entity, and nothing else. */
const rules: Policy = { createHTML: (text) => text.match(ENTITY)?.[0] ?? '' };
const policy = typeof trustedTypes === 'undefined' ? rules : trustedTypes.createPolicy('entity', rules);

/** The browser knows all 2,000 names, so the page needs no table of them. */
function decoded(entity: string): string {
  const reader = document.createElement('textarea');
  reader.innerHTML = policy.createHTML(entity);
  const text = reader.textContent ?? '';
  // HTML reads the start of an unknown name, so that `&notes;` would be `¬es;`.
  return text.length > 1 && text.endsWith(';') ? entity : text;
}

export const decodeEntities = (text: string): string => text.replace(ENTITY, decoded);
