export const FILTERS = ['status', 'kind', 'category'] as const;
const KEYS = ['view', 'q', ...FILTERS, 'record'] as const;

/** What the page shows. It is kept after the `#`, so that any view can be linked to. */
export type Address = Record<(typeof KEYS)[number], string>;

export function parseAddress(hash: string): Address {
  const given = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? ''])) as Address;
}

export function hashOf(address: Partial<Address>): string {
  const given = Object.entries(address).filter(([, value]) => value);
  return `#${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}
