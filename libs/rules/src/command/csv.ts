/** The members of a list flag's value, or null if gh would refuse it. Like gh, it reads only the first record. */
export function parseCsv(text: string): string[] | null {
  const members: string[] = [];
  const field = /(?:"([^"]*(?:""[^"]*)*)"|([^",\n]*))(,|\r?\n|$)/y;
  for (let more = text !== ''; more;) {
    const match = field.exec(text);
    if (!match) return null;
    members.push(match[1]?.replaceAll('""', '"') ?? match[2] ?? '');
    more = match[3] === ',';
  }
  return members.filter((member) => member !== '');
}

export function formatCsv(members: string[]): string {
  return members.map((member) => (/[",\r\n]/.test(member) ? `"${member.replaceAll('"', '""')}"` : member)).join(',');
}
