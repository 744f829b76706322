/** Why `JSON.parse(text.trim())` failed, and on which line. Node's quote of the text may hold a secret, so it is dropped. */
export function describeJsonError(text: string, error: unknown): string {
  const [fault = '', position] = (error as Error).message.split(/ (?:in JSON )?at position (\d+)|, (?:\.{3})?"/);
  const before = text.slice(0, text.search(/\S/) + Number(position));
  return fault.replace(/\s+/g, ' ') + (position ? ` on line ${before.split('\n').length}` : '');
}
