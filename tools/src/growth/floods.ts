import { pick, type Random } from '@issueops/rig';

/** What the readers' grammars are made of: Markdown, HTML, the shell, secrets and the detectors' cues. */
const TOKENS = [
  ...' \t\n\r`~<>[]()*_#-|:=@\\/"\'{}.,!&$%;a1A',
  ...['\r\n', '\n\n', '  ', '```', '```\n', '~~~\n', '<!--', '-->', '<a ', '</a>', '<details>', '](', '![', '&amp;'],
  ...['> ', '- ', '1. ', '# ', '## ', '**', '---\n', '- [ ] ', '## Decision: a\n', '**What:** ', '**Why:** ', ' -> '],
  ...['<!-- issueops:v1 ', '<!-- claude-session-state\n', '<system-reminder>', 'superseded by ', 'Status: ', '2026-'],
  ...['password', 'token=', 'key: ', '://', 'curl ', 'Bearer ', 'eyJ', '-----BEGIN PRIVATE KEY-----', 'ghp_'],
  ...['never use ', "let's ", 'because ', 'git commit ', 'npm test ', '&& ', '$(', '<<E\n', 'error: ', 'cd '],
  ...['あ', '。', '「', '가', 'é', '\u200B', '\u00A0', '👩\u200D', '\x1B['],
];

/** One short run of syntax over and over, which is what makes a careless parser quadratic. */
export interface Flood {
  lead: string;
  unit: string;
  tail: string;
}

export function randomFlood(random: Random): Flood {
  const run = (min: number, max: number): string =>
    Array.from({ length: min + Math.floor(random() * (max - min + 1)) }, () => pick(random, TOKENS)).join('');
  return { lead: run(0, 2), unit: run(1, 3), tail: run(0, 1) };
}

/** One flood for each token, run whatever the seed. */
export const plainFloods = (): Flood[] => TOKENS.map((unit) => ({ lead: 'x', unit, tail: 'x' }));

export const textOf = ({ lead, unit, tail }: Flood, length: number): string =>
  lead + unit.repeat(Math.ceil(length / unit.length)) + tail;
