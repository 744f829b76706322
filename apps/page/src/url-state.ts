export const FILTERS = ['status', 'kind', 'category'] as const;
const KEYS = ['view', 'q', ...FILTERS, 'record'] as const;

/** What the page shows. It is kept after the `#`, so that any view can be linked to. */
export type UrlState = Record<(typeof KEYS)[number], string>;

export function parseHash(hash: string): UrlState {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? ''])) as UrlState;
}

export function hashOf(state: Partial<UrlState>): string {
  const given = Object.entries(state).filter(([, value]) => value);
  return `#${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}
