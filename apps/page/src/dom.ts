export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number>;

function filled<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/** Strings become text nodes. Nothing on the page is parsed as markup. */
export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);

export const svg = (tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export const webLink = (url: string | null | undefined, ...label: Child[]): Child =>
  url && /^https?:\/\//i.test(url) ? html('a', { href: url, rel: 'noreferrer' }, ...label) : null;
