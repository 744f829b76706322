export type CheckKind = 'test' | 'lint' | 'types' | 'build';

export interface CheckCommand {
  kind: CheckKind;
  /** The same however the tool was launched: `pytest` for `uv run python -m pytest`. */
  tool: string;
  /** The arguments that may change what is checked. */
  scope: string[];
}

const LAUNCHER =
  /^(?:(?:npx|bunx|uvx|(?:uv|poetry|pipenv|pdm) run|(?:bundle|pnpm|npm|yarn) exec)(?: --(?:with|extra|group|python|project|package) \S+| -\S+)*|python[\d.]* -m|py -m|(?:pnpm|yarn)(?= (?:jest|vitest|tsc|eslint|prettier|playwright|nx|turbo)\b)) /;
const TOOLS: [CheckKind, RegExp][] = [
  [
    'test',
    /^(?:pytest|unittest|tox|nox|jest|vitest(?: run)?|mocha|ava|rspec|phpunit|pest|ctest|bats|gotestsum|cypress run|cargo nextest run|(?:node|tsx) --test|(?:go|cargo|mix|deno|bun|dotnet|swift|dart|flutter|playwright|rails|bazel|stack|cabal|zig|ng|php artisan|python[\d.]* manage\.py) test)(?= |$)/,
  ],
  ['types', /^(?:(?:vue-)?tsc|mypy|(?:based)?pyright|(?:ty|cargo|deno) check|svelte-check|mix dialyzer)(?= |$)/],
  [
    'lint',
    /^(?:eslint|oxlint|stylelint|flake8|pylint|rubocop|shellcheck|actionlint|staticcheck|swiftlint|phpstan|ruff check|biome (?:check|lint|ci)|golangci-lint run|go vet|cargo clippy|mix credo|(?:deno|ng|next) lint|(?:dart|flutter) analyze|pre-commit run|terraform validate|(?:prettier|black|ruff format|cargo fmt|mix format)(?=.* --check))(?= |$)/,
  ],
  [
    'build',
    /^(?:(?:go|cargo|dotnet|swift|zig|bazel|vite|next|astro|ng|stack|cabal|uv|docker|podman|mkdocs) build|mix compile|cmake --build|xcodebuild|webpack|ninja|make(?=(?: -j ?\d*| all)*$))(?= |$)/,
  ],
];
const TASK_RUNNER =
  /^(npm|pnpm|yarn|bun|make|just|task|mise|rake|composer|turbo|nx|hatch|deno|mix|gradlew?|mvnw?|sbt)((?: (?:(?:--filter|--prefix|--workspace|workspace|-[CFfw]) \S+|-\S+|run|run-script|run-many|affected|task|clean))*) (\S+)/;
const TASKS: [CheckKind, RegExp][] = [
  ['types', /(?:^|[:_-])(?:type-?check|check[:-]types|tsc)(?:$|[:_-])/],
  ['lint', /(?:^|[:_-])(?:lint|clippy|vet|(?:format|fmt)[:-]check)(?:$|[:_-])/],
  ['test', /(?:^|[:_-])(?:tests?|spec|e2e|check|verify|precommit)(?:$|[:_A-Z-])/],
  ['build', /(?:^|:)(?:build|compile|assemble|package)(?:$|[:_A-Z-])/],
];
const SCRIPT = /^(?:(?:ba)?sh )?((?:run[_-])?(tests?|lint|build|check)\.sh)(?= |$)/;
const CHECKS_NOTHING =
  /[ :](?:--?(?:help|version|init|list\w*|collect-only|markers|fixtures|no-run|co|dry-run|showConfig)|-h|-{0,2}watch(?:All)?)(?= |$)/;
/** Arguments that do not change what is checked. */
const IGNORED_ARGUMENT =
  /^(?:-[vqxs]+|--|\.|\.\/\.\.\.|--(?:verbose|quiet|silent|run|noEmit|force|fix|all|workspace|(?:no-)?(?:colou?r|cov|coverage|header)|(?:tb|reporter|cov-report|color|maxfail)=.*)|-count=\d+)$/;

/** Options that make a run check more than the plain command does. */
const STRICTER_OPTION = /^(?:-D|-race|--.*(?:strict|warning|fail-under|ignored|features|all-targets).*|-tags.*)$/;

/** Recognises a test, lint, typecheck or build command, given as its words joined by spaces. */
export function parseCheck(command: string): CheckCommand | null {
  if (CHECKS_NOTHING.test(command)) return null;
  let text = command.replace(/^\S*[\\/]/, '');
  while (LAUNCHER.test(text)) text = text.replace(LAUNCHER, '');
  const scopeOf = (rest: string): string[] => rest.split(' ').filter((word) => word && !IGNORED_ARGUMENT.test(word));

  for (const [kind, pattern] of TOOLS) {
    const tool = pattern.exec(text)?.[0];
    if (tool) return { kind, tool: tool.replace(/ run$/, ''), scope: scopeOf(text.slice(tool.length)) };
  }
  const [matched, runner, options = '', task = ''] = TASK_RUNNER.exec(text) ?? SCRIPT.exec(text) ?? [];
  const kind = TASKS.find(([, pattern]) => pattern.test(task || options))?.[0];
  if (!matched || !kind) return null;
  const rest = (task ? options.replace(/ (?:run|run-script|clean)(?= |$)/g, '') : '') + text.slice(matched.length);
  return { kind, tool: `${runner} ${task}`, scope: scopeOf(rest) };
}

export const isSameCheck = (a: CheckCommand, b: CheckCommand): boolean =>
  a.tool === b.tool && a.scope.join(' ') === b.scope.join(' ');

/** Whether `broad` checks everything that `narrow` does. */
export function covers(broad: CheckCommand, narrow: CheckCommand): boolean {
  if (broad.tool !== narrow.tool) return false;
  if (isSameCheck(broad, narrow)) return true;
  if (narrow.scope.some((word) => STRICTER_OPTION.test(word))) return false;
  if (broad.scope.every((word) => STRICTER_OPTION.test(word))) return true;
  const isFlag = (word: string): boolean => word.startsWith('-');
  const firstFlag = narrow.scope.findIndex(isFlag);
  const targets = firstFlag === -1 ? narrow.scope : narrow.scope.slice(0, firstFlag);
  const holds = (outer: string, inner: string): boolean => {
    const stem = outer.replace(/\/(?:\.\.\.)?$/, '');
    return inner.startsWith(stem) && /^(?:$|[/:])/.test(inner.slice(stem.length));
  };
  return (
    !broad.scope.some(isFlag) &&
    targets.length > 0 &&
    targets.every((target) => broad.scope.some((outer) => holds(outer, target)))
  );
}
