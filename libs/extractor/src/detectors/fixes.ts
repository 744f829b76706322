import type { Detector, Setting } from './detector';

interface Failure {
  error: string;
  start: number;
  files: Set<string>;
  /** How many commands had run when it failed. */
  at: number;
}

/** Past either limit, what came between says little about the cure. */
const MOST_COMMANDS = 12;
const MOST_FILES = 4;
/** Errors of set-up, which a teammate can meet too. A failed assertion or a type error belongs to one edit. */
const SET_UP_ERROR =
  /cannot find (?:module|package)|no module named|command not found|\bE(?:RESOLVE|ACCES|ADDRINUSE|CONNREFUSED|RR_[A-Z_]+)\b|permission denied|connection refused|could not (?:resolve|connect|load)|version (?:conflict|mismatch)|unsupported (?:engine|version|platform)|out of memory|certificate|is not set|missing (?:environment|env|peer)/i;
const SET_UP_FILE =
  /(?:^|\/)(?:\.[\w.-]+|[\w.-]*config[\w.-]*|package\.json|go\.mod|mix\.exs|Gemfile|Dockerfile|Makefile|requirements[\w-]*\.txt|[\w.-]+\.(?:toml|ya?ml|ini|cfg|gradle))$/;

/** A command that failed over the project's set-up, and passed after that set-up was edited. */
export function fixes(setting: Setting): Detector {
  const failures = new Map<string, Failure>();
  let commands = 0;
  return {
    needsFrom: () => Math.min(...[...failures.values()].map(({ start }) => start)),
    needsEveryCommand: () => failures.size > 0,
    see(event) {
      if (event.kind === 'edit' && failures.size > 0) {
        const file = setting.file(event.path, event.cwd);
        for (const { files } of failures.values()) if (file && files.size <= MOST_FILES) files.add(file);
      }
      if (event.kind !== 'command') return [];
      commands++;
      for (const [key, { at }] of failures) if (commands - at > MOST_COMMANDS) failures.delete(key);
      const { command, outcome, output, start } = event;
      const failure = failures.get(command);
      if (outcome === 'failed' && !failure && SET_UP_ERROR.test(output)) {
        const lines = setting.mask(output).split('\n');
        const error = lines.find((line) => SET_UP_ERROR.test(line))?.trim();
        if (error) failures.set(command, { error, start, files: new Set(), at: commands });
      }
      if (outcome !== 'succeeded' || !failure) return [];
      failures.delete(command);
      const paths = [...failure.files];
      if (paths.length > MOST_FILES || !paths.some((path) => SET_UP_FILE.test(path))) return [];
      const quote = setting.mask(command);
      const text = `\`${setting.anonymize(quote)}\` passed after changes to ${paths.join(', ')}.`;
      return [{ content: { kind: 'fix', text, error: setting.anonymize(failure.error) }, at: event, quote, paths }];
    },
  };
}
