import { forEachChild, parse } from 'unbash';
import type { Command, Redirection, SyntaxNode, Word, WordPart } from 'unbash';

/** One simple command of a shell line, without quotes, redirections or leading assignments. */
export interface Step {
  /** Nothing is expanded, except that `$(cat <<EOF …)` gives way to its text. */
  words: string[];
  /** The operator after it: `&&`, `||`, `|`, `&` or `;`. */
  then: string;
  /** The body of its here-document. */
  input: string;
  /** Whether any of its output is redirected to a file. */
  writesFile: boolean;
}

/** Each step is compared with all the others. A longer line is a script, not a session's work. */
const MAX_STEPS = 100;
const MAX_CHARS = 500_000;
const MAX_HERE_DOCUMENTS = 300;
const MAX_SUBSTITUTIONS = 300;

/**
 * The commands that a shell line runs, as opposed to those it merely mentions. Empty if the line is too big to
 * read.
 */
export function splitSteps(command: string): Step[] {
  if (isTooBigToParse(command)) return [];
  try {
    // The PowerShell tool's commands come here too. Bash has no CRLF, and no `&` before a program's name.
    const source = command.replaceAll('\r\n', '\n').replace(/(?<=^|\n|[;&] )& /g, '');
    const steps = stepsOf(parse(source));
    return steps.length > MAX_STEPS ? [] : steps;
  } catch (error) {
    // Nesting that is deep enough overflows the stack.
    if ((error as Error).name === 'RangeError') return [];
    throw error;
  }
}

/** The parser takes quadratic time on a flood of here-documents or unclosed substitutions. */
function isTooBigToParse(source: string): boolean {
  const count = (mark: RegExp): number => source.match(mark)?.length ?? 0;
  return source.length > MAX_CHARS || count(/<<+/g) > MAX_HERE_DOCUMENTS || count(/[$<>]\(/g) > MAX_SUBSTITUTIONS;
}

function stepsOf(node: SyntaxNode): Step[] {
  switch (node.type) {
    case 'Command':
      return node.name ? [stepOf([node.name, ...node.args].map(textOf), node.redirects)] : [];
    case 'Statement':
      return followedBy(stepsOf(node.command), node.background ? '&' : ';');
    case 'AndOr':
    case 'Pipeline':
      return node.commands.flatMap((each, at) => followedBy(stepsOf(each), node.operators[at]?.replace('|&', '|')));
    case 'Redirected':
      return stepsOf(node.command).map((step) => ({
        ...step,
        writesFile: step.writesFile || writesFile(node.redirects),
      }));
    case 'Script':
    case 'CompoundList':
    case 'Subshell':
    case 'BraceGroup':
    case 'Elif':
    case 'CaseItem':
      return stepsWithin(node);
    case 'Word':
      return [];
    default:
      // A condition, a loop or a function has an exit status of its own, so it ends in a step that stands for it.
      return [...(/^(?:Test|Arithmetic)Command$/.test(node.type) ? [] : stepsWithin(node)), stepOf([node.type], [])];
  }
}

function stepsWithin(node: SyntaxNode): Step[] {
  const children: SyntaxNode[] = [];
  forEachChild(node, (child) => void children.push(child));
  return children.flatMap(stepsOf);
}

function followedBy(steps: Step[], operator = ';'): Step[] {
  const last = steps.at(-1);
  if (last && last.then !== '&') last.then = operator;
  return steps;
}

function stepOf(words: string[], redirects: readonly Redirection[]): Step {
  const input = redirects.findLast((redirect) => redirect.type === 'HereDoc')?.body.text ?? '';
  // In PowerShell's `if ($?) { npm test }`, bash takes the closing brace for an argument.
  const own = words.at(-1) === '}' ? words.slice(0, -1) : words;
  return { words: own, then: ';', input, writesFile: writesFile(redirects) };
}

const writesFile = (redirects: readonly Redirection[]): boolean =>
  redirects.some(({ operator }) => operator.includes('>') && operator !== '>&');

function textOf(node: Command['args'][number] | Word | WordPart): string {
  switch (node.type) {
    case 'Word':
    case 'DoubleQuoted':
      return node.parts?.map(textOf).join('') ?? unescaped(node.text);
    case 'Literal':
      return unescaped(node.text);
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return node.value;
    case 'CommandExpansion': {
      const [step] = node.text.startsWith('$(cat') && node.script ? stepsOf(node.script) : [];
      return step?.input || node.text;
    }
    default:
      return node.text;
  }
}

/** Before a letter, a backslash is far likelier to be part of a Windows path than an escape, so it is kept. */
const unescaped = (text: string): string => text.replace(/\\\n|\\([^\w.])/g, '$1');

/** Whether the whole line could have succeeded only if this step did. */
export function decidesExit(steps: Step[], index: number): boolean {
  const options = steps.slice(0, index).flatMap(({ words }) => (words[0] === 'set' ? words : []));
  const propagating = ['&&'];
  if (options.includes('pipefail')) propagating.push('|');
  if (options.some((option) => /^-[a-z]*e/.test(option))) propagating.push(';');
  return (
    steps[index - 1]?.then !== '||' &&
    steps.at(-1)?.then !== '&' &&
    steps.slice(index, -1).every(({ then }, at) => propagating.includes(then) || (then === '|' && at > 0))
  );
}
