function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at);
  for (const letter of a) {
    const above = row;
    row = [(above[0] ?? 0) + 1];
    for (let at = 0; at < b.length; at++) {
      row.push(Math.min((above[at + 1] ?? 0) + 1, (row[at] ?? 0) + 1, (above[at] ?? 0) + Number(letter !== b[at])));
    }
  }
  return row[b.length] ?? 0;
}

/** The name that was most likely meant: by its spelling as a whole, or by its last part, as in a key put at the wrong level. */
export function nearest(typed: string, names: string[]): string | undefined {
  const word = typed.slice(0, 60).toLowerCase();
  const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
  const cost = (name: string): number => Math.min(distance(word, name), distance(lastPart(word), lastPart(name)) + 1);
  return names.toSorted((a, b) => cost(a.toLowerCase()) - cost(b.toLowerCase()))[0];
}
