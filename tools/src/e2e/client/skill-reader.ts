// Scripted turns that know no command of their own. Each takes it from the skill's text in the request, as a model does.
import { bash, type ModelRequest, powershell, tool, type Turn } from '../../rig';

function found(pattern: RegExp, { text }: ModelRequest): string {
  const match = pattern.exec(text)?.[1];
  if (!match) throw new Error(`The skill that the model was sent has nothing like ${pattern}.`);
  return match;
}

/** Uses PowerShell in a session that has it. */
const run = ({ body }: ModelRequest, command: string): ReturnType<typeof tool> =>
  (body.tools?.some(({ name }) => name === 'PowerShell') ? powershell : bash)(command);

const PREPARE = /^(node .* --prepare)$/m;

export const prepare: Turn = (request) => run(request, found(PREPARE, request));

export function prepareChosen(issue: number): Turn {
  return (request) =>
    run(request, `${found(PREPARE, request)} ${found(/again with\s+`(\S+) <\w+>`/, request)} ${issue}`);
}

export const exampleInput = (request: ModelRequest): Record<string, unknown> =>
  JSON.parse(found(/^```json\n([^]*?)\n```$/m, request)) as Record<string, unknown>;

/** Writes the input where the last `--prepare` said, and runs the skill's command that reads it. */
export function submit(
  request: ModelRequest,
  input: object,
  adapt = (command: string): string => command,
): ReturnType<typeof tool>[] {
  const path = JSON.parse(found(/^[^]*"inputFile": (".*")/, request)) as string;
  const command = found(/[^]*^(node .*<inputFile>.*)$/my, request).replace('<inputFile>', () => path);
  return [tool('Write', { file_path: path, content: JSON.stringify(input) }), run(request, adapt(command))];
}

export function record(input: object | ((request: ModelRequest) => object), { close = true } = {}): Turn {
  return (request) => {
    const closes = close && !request.text.includes('Arguments: --capture');
    const value = typeof input === 'function' ? (input(request) as object) : input;
    return submit(request, value, (command) => (closes ? command : command.replace(' --close', '')));
  };
}

/** Runs the command that the skill gives for this answer, on every record that `capture` left queued. */
export function withdraw(answer: 'Discard' | 'Abort'): Turn {
  return (request) => {
    const command = found(new RegExp(`\\*\\*${answer}\\*\\*[^\`]*\`(node .*) <ref>…\``), request);
    const refs = [...request.text.matchAll(/"ref": "([^"]+)",[^}]*"delivery": "queued"/g)].map(([, ref]) => ref);
    return run(request, [command, ...refs].join(' '));
  };
}

export function ask(question: string, labels: string[]): ReturnType<typeof tool> {
  const options = labels.map((label) => ({ label, description: label }));
  return tool('AskUserQuestion', { questions: [{ question, header: 'issueops', multiSelect: false, options }] });
}

export const confirm: Turn = ask('Record this decision?', ['This issue', 'All issues', 'Skip']);
