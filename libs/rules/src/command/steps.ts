// A command is often several jobs in one, as in `npx jest a.spec.ts && gh pr create -F body.md`. A secret in a step that
// cannot reach the post is no reason to ask.
import { posix } from 'node:path';
import type { Shell, Status, Step } from './shell';
import { HOLE, isKnown } from './unknown-text';

/** Notes a file, or other store, that the running step may read or write. Undefined if it could be any. */
export function touch({ step }: Shell, place: string | undefined): void {
  step?.touched.add(place !== undefined && isKnown(place) ? place : HOLE);
}

/** Runs one pipeline or compound command of the user's own text. */
export function runStep(shell: Shell, span: Step['spans'][number], run: () => Status): Status {
  const step: Step = { spans: [span], touched: new Set(), matters: true };
  const [posts, variables, functions] = [
    shell.posts.length,
    new Map(shell.state.variables),
    shell.state.functions.size,
  ];
  shell.steps.push((shell.step = step));
  const status = run();
  shell.step = undefined;
  step.matters =
    shell.posts.length > posts ||
    shell.state.functions.size > functions ||
    [...shell.state.variables].some(([name, value]) => isKnown(name) && value !== variables.get(name));
  return status;
}

/** The folders that hold a path, and the path itself. */
const withFolders = (path: string): string[] => path.split('/').map((_, at, parts) => parts.slice(0, at + 1).join('/'));

/** The steps that neither post, nor set a variable, nor share a file with a later step that does. */
function unrelatedSteps(steps: Step[], command: string): Set<Step> {
  const unrelated = new Set<Step>();
  const wanted = new Set<string>();
  const names = new Set<string>();
  for (const step of steps.toReversed()) {
    const touched = [...step.touched];
    // An inline script names its files inside other text.
    const words = step.spans.flatMap(({ pos, end }) => command.slice(pos, end).match(/[\w.-]+/g) ?? []);
    const shares =
      touched.some((place) => place === HOLE || wanted.has(place)) || words.some((word) => names.has(word));
    if (step.matters || shares || wanted.has(HOLE)) {
      for (const place of touched.flatMap(withFolders)) wanted.add(place);
      for (const place of touched) if (/\.\w+$/.test(place)) names.add(posix.basename(place));
    } else unrelated.add(step);
  }
  return unrelated;
}

/** Leaves out the text and the named files of the steps that cannot reach a post. */
export function withoutUnrelatedSteps({ steps, named }: Shell, command: string): { text: string; paths: string[] } {
  const unrelated = unrelatedSteps(steps, command);
  if (!unrelated.size) return { text: command, paths: [...named] };
  const characters = command.split('');
  for (const { pos, end } of [...unrelated].flatMap(({ spans }) => spans)) characters.fill('\n', pos, end);
  const related = new Set(steps.flatMap((step) => (unrelated.has(step) ? [] : [...step.touched])));
  return {
    text: characters.join('').replace(/\n{3,}/g, '\n\n'),
    paths: [...named].filter((path) => related.has(path)),
  };
}
