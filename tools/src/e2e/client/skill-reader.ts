// Scripted turns that know no command of their own. Each takes it from the skill's text in the request, as a model does.
import { bash, type ModelRequest, tool, type Turn } from '../../rig';

function found(pattern: RegExp, { text }: ModelRequest): string {
  const match = pattern.exec(text)?.[1];
  if (!match) throw new Error(`The skill that the model was sent has nothing like ${pattern}.`);
  return match;
}

const PREPARE = /^(node .* --prepare)$/m;

export const prepare: Turn = (request) => bash(found(PREPARE, request));

export function prepareChosen(issue: number): Turn {
  return (request) => bash(`${found(PREPARE, request)} ${found(/again with\s+`(\S+) <\w+>`/, request)} ${issue}`);
}

export const exampleInput = (request: ModelRequest): Record<string, unknown> =>
  JSON.parse(found(/^node .* --input '(.*)'$/m, request)) as Record<string, unknown>;

/** The client asks the user about a command that holds `$NAME` or an unusual space, even inside single quotes. */
function spelled(input: object, request: ModelRequest): string {
  const json = JSON.stringify(input)
    .replaceAll("'", found(/apostrophe as\s+`(.+?)`/, request))
    .replaceAll('$', found(/dollar sign as\s+`(.+?)`/, request));
  return /invisible\s+space as a plain space/.test(request.text) ? json.replace(/\s/g, ' ') : json;
}

/** The longest input that the skill allows in one call. */
export const inputLimit = (request: ModelRequest): number =>
  Number(found(/would pass ([\d,]+) characters/, request).replace(',', ''));

export function record(input: object | ((request: ModelRequest) => object), { close = true } = {}): Turn {
  return (request) => {
    const command = found(/^(node .* --input) '/m, request);
    const json = spelled(typeof input === 'function' ? input(request) : input, request);
    const closes = close && !request.text.includes('Arguments: --capture');
    return bash(`${closes ? command : command.replace(' --close', '')} '${json}'`);
  };
}

/** Runs the command that the skill gives for this answer, on every record that `capture` left queued. */
export function withdraw(answer: 'Discard' | 'Abort'): Turn {
  return (request) => {
    const command = found(new RegExp(`\\*\\*${answer}\\*\\*[^\`]*\`(node .*) <ref>…\``), request);
    const refs = [...request.text.matchAll(/"ref": "([^"]+)",[^}]*"delivery": "queued"/g)].map(([, ref]) => ref);
    return bash([command, ...refs].join(' '));
  };
}

export function ask(question: string, labels: string[]): ReturnType<typeof tool> {
  const options = labels.map((label) => ({ label, description: label }));
  return tool('AskUserQuestion', { questions: [{ question, header: 'issueops', multiSelect: false, options }] });
}

export const confirm: Turn = ask('Record this decision?', ['This issue', 'All issues', 'Skip']);
