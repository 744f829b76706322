const MAX_LINES = 2;
const MAX_LINE_CHARS = 400;
const MAX_OUTPUT = 100_000;

/** What differs between two sightings of one error. Other numbers stay: a port or a status code is part of the error. */
const INCIDENTAL: RegExp[] = [
  // eslint-disable-next-line no-control-regex -- terminal colours
  /\x1b\[[\d;]*m/g,
  /\d{4}-\d\d-\d\d[t ][\d:._]+z?/g,
  /\b\d\d:\d\d:\d\d[\d.]*/g,
  /(?<![\w@./\\-])(?:file:\/\/|[a-z]:)?[\w.~-]*(?:[/\\][\w.@~-]+)+(?::\d+){0,2}(?:\(\d+, ?\d+\))?/g,
  /(?<![\w.-])[\w.-]+\.[a-z]{1,4}(?:(?::\d+){1,2}|\(\d+, ?\d+\))/g,
  /\b(?:line|column|col|pid|process|id|job|attempt)[ :=#]{1,2}\d+\b|#\d+/g,
  /\b(?:0x[\da-f]+|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]*\d)[\da-f]{7,})\b/g,
  /\b[a-z]{2,8}_(?=[a-z]*\d)[a-z\d]{6,}\b/g,
  /\b\d+(?:\.\d+)? ?(?:ms|s|seconds)\b/g,
];
const NOISE = /^(?:(?:error: )?exit (?:code|status) \d+$|at\s|> |file "|traceback )/;
const ALARM =
  /err|exception|fail|fatal|panic|cannot|can't|could not|unable|denied|refused|not found|no such|missing|invalid|エラー|失敗|오류|실패/;
/** Every failure says some of these, so a line of nothing else identifies none. */
const GENERIC =
  /^(?:a|an|the|is|was|with|in|at|to|of|npm|err|errors?|fatal|fail(?:ed|ure|ing|s)?|command|tests?|build|exit(?:ed)?|code|status|process|script|lifecycle|elifecycle|\d{1,3})$/;

/** A line's words, less what is incidental, with a space at each end so that only whole words match. */
function normalise(line: string): string {
  const bare = INCIDENTAL.reduce((text, pattern) => text.replace(pattern, ' '), line.slice(0, MAX_LINE_CHARS));
  return ` ${(bare.match(/[\w\u0080-\uffff]+/g) ?? []).join(' ')} `;
}

const linesOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('…', ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !NOISE.test(line));

function isDistinctive(line: string): boolean {
  const own = line
    .trim()
    .split(' ')
    .filter((word) => !GENERIC.test(word));
  return own.length > 1 || own.join('').length >= 10 || /[a-z]\d{3}/.test(own.join(''));
}

/** The lines by which an error is known again. None if it says too little to be told from others. */
export function signatureOf(error: string): string[] {
  const lines = linesOf(error).map(normalise).filter(isDistinctive);
  const alarming = lines.filter((line) => ALARM.test(line));
  return [...new Set(alarming.length ? alarming : lines)].slice(0, MAX_LINES);
}

/** Tells whether a command's output shows the error with a given signature. */
export function errorsIn(output: string): (signature: string[]) => boolean {
  const ends =
    output.length > MAX_OUTPUT ? `${output.slice(0, MAX_OUTPUT / 2)}\n${output.slice(-MAX_OUTPUT / 2)}` : output;
  let [lower, text]: (string | undefined)[] = [];
  // Normalising takes milliseconds, and most output does not even have the words.
  const hasWords = (line: string): boolean =>
    line.split(' ').every((word) => (lower ??= ends.toLowerCase()).includes(word));
  const hasLine = (line: string): boolean =>
    (text ??= linesOf(ends).map(normalise).join('').replace(/ +/g, ' ')).includes(line);
  return (signature) => signature.length > 0 && signature.every(hasWords) && signature.every(hasLine);
}
