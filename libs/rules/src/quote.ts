const MAX_LENGTH = 100;

/** Someone's text as part of a one-line message. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 2 * MAX_LENGTH + 1)];
  return JSON.stringify(characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH).join('')}…` : text);
}

export const quoteAll = (texts: string[]): string => texts.map(quote).join(', ');
