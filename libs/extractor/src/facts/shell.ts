/** One simple command of a shell line, without quotes, redirections or leading assignments. */
export interface Step {
  words: string[];
  /** The operator after it: `&&`, `||`, `|`, `&` or `;`. */
  then: string;
  /** The body of its here-document. */
  input: string;
}

/** Each step is judged against all the others. A longer line is a script, not a session's work. */
const MOST_STEPS = 100;

const OPERATOR = /&&|\|\||\|&?|&(?!>)|[;\n]/y;
const SKIPPED = /[ \t\r()]+|\\\r?\n|#[^\n]*/y;
const HEREDOC = /<<-?[ \t]*['"\\]?([\w-]+)['"]?/y;
const REDIRECTION = /(?:\d?>&[\d-]|(\d?>>?|&>>?|<<<|<)[ \t]*)/y;
const WORD_END = /[\s;&|()<>]/;
const NOT_THE_COMMAND = /^(?:\w+=|(?:if|then|else|elif|do|while|until|[{}!])$)/;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** The offset just past the line, after `from`, that holds only `delimiter`. */
function heredocEnd(text: string, from: number, delimiter: string): number {
  const end = new RegExp(`\\n[ \\t]*${delimiter}(?=\\r?\\n|\\)|$)`, 'g');
  return matchAt(end, text, from) ? end.lastIndex : text.length;
}

function substitutionEnd(text: string, from: number): number {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const delimiter = text[at] === '<' ? matchAt(HEREDOC, text, at)?.[1] : undefined;
    if (delimiter) at = heredocEnd(text, at, delimiter) - 1;
    else if (text[at] === '(') depth++;
    else if (text[at] === ')' && --depth === 0) return at + 1;
  }
  return text.length;
}

function readWord(text: string, from: number): { word: string; end: number } {
  let word = '';
  let quote = '';
  let at = from;
  while (at < text.length && (quote !== '' || !WORD_END.test(text.charAt(at)))) {
    const char = text.charAt(at);
    let end = at + 1;
    if (char === quote) quote = '';
    else if (quote === "'") word += char;
    else if (quote === '' && (char === '"' || char === "'")) quote = char;
    // Before a letter a backslash is far likelier to be part of a Windows path than an escape.
    else if (char === '\\' && /[^\w.]/.test(text.charAt(end))) word += text.charAt(end++);
    else {
      if (text.startsWith('$(', at)) end = substitutionEnd(text, at);
      word += text.slice(at, end);
    }
    at = end;
  }
  return { word, end: Math.max(at, from + 1) };
}

/** Splits a shell line well enough to tell what it runs from what it merely mentions. Expands nothing. Too long a line has no steps. */
export function splitSteps(text: string): Step[] {
  const steps: Step[] = [];
  const heredocs: { step: Step; delimiter: string }[] = [];
  let step: Step = { words: [], then: ';', input: '' };
  for (let at = 0; at < text.length;) {
    let match;
    if ((match = matchAt(SKIPPED, text, at))) {
      at += match[0].length;
    } else if ((match = matchAt(OPERATOR, text, at))) {
      step.then = match[0].replace('\n', ';').replace('|&', '|');
      if (step.words.length > 0 && steps.push(step) > MOST_STEPS) return [];
      step = { words: [], then: ';', input: '' };
      for (const heredoc of match[0] === '\n' ? heredocs.splice(0) : []) {
        const end = heredocEnd(text, at, heredoc.delimiter);
        heredoc.step.input = text.slice(at + 1, end - heredoc.delimiter.length);
        at = end;
      }
      at += match[0].length;
    } else if ((match = matchAt(HEREDOC, text, at))) {
      heredocs.push({ step, delimiter: match[1] ?? '' });
      at += match[0].length;
    } else if ((match = matchAt(REDIRECTION, text, at))) {
      at += match[0].length;
      if (match[1]) at = readWord(text, at).end;
    } else {
      const { word, end } = readWord(text, at);
      if (step.words.length > 0 || !NOT_THE_COMMAND.test(word)) step.words.push(word);
      at = end;
    }
  }
  if (step.words.length > 0) steps.push(step);
  return steps.length > MOST_STEPS ? [] : steps;
}

/** Whether the whole line could have succeeded only if this step did. */
export function decidesExit(steps: Step[], index: number): boolean {
  const options = steps.slice(0, index).flatMap(({ words }) => (words[0] === 'set' ? words : []));
  const passesOn = ['&&'];
  if (options.includes('pipefail')) passesOn.push('|');
  if (options.some((option) => /^-[a-z]*e/.test(option))) passesOn.push(';');
  return (
    steps[index - 1]?.then !== '||' &&
    steps.at(-1)?.then !== '&' &&
    steps.slice(index, -1).every(({ then }, at) => passesOn.includes(then) || (then === '|' && at > 0))
  );
}
