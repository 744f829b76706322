import type { Detector, DetectorContext } from './detector';

interface Failure {
  error: string;
  start: number;
  files: Set<string>;
  /** How many commands had run when it failed. */
  at: number;
}

/** Past either limit, too much happened in between to say what fixed it. */
const MAX_COMMANDS = 12;
const MAX_FILES = 4;
/** Setup errors, which a teammate can hit too. A failed assertion or a type error belongs to one edit. */
const SETUP_ERROR =
  /cannot find (?:module|package)|no module named|command not found|\bE(?:RESOLVE|ACCES|ADDRINUSE|CONNREFUSED|RR_[A-Z_]+)\b|permission denied|connection refused|could not (?:resolve|connect|load)|version (?:conflict|mismatch)|unsupported (?:engine|version|platform)|out of memory|certificate|is not set|missing (?:environment|env|peer)/i;
const SETUP_FILE =
  /(?:^|\/)(?:\.[\w.-]+|[\w.-]*config[\w.-]*|package\.json|go\.mod|mix\.exs|Gemfile|Dockerfile|Makefile|requirements[\w-]*\.txt|[\w.-]+\.(?:toml|ya?ml|ini|cfg|gradle))$/;

/** A command that failed with a setup error, and passed after a setup file was edited. */
export function fixes({ project, mask }: DetectorContext): Detector {
  const failures = new Map<string, Failure>();
  let commands = 0;
  return {
    needsFrom: () => Math.min(...[...failures.values()].map(({ start }) => start)),
    needsEveryCommand: () => failures.size > 0,
    see(event) {
      if (event.kind === 'edit' && failures.size > 0) {
        const file = project.file(event.path, event.cwd)?.relative;
        for (const { files } of failures.values()) if (file && files.size <= MAX_FILES) files.add(file);
      }
      if (event.kind !== 'command') return [];
      commands++;
      for (const [key, { at }] of failures) if (commands - at > MAX_COMMANDS) failures.delete(key);
      const { command, outcome, output, start } = event;
      const failure = failures.get(command);
      if (outcome === 'failed' && !failure && SETUP_ERROR.test(output)) {
        const lines = mask(output).split('\n');
        const error = lines.find((line) => SETUP_ERROR.test(line))?.trim();
        if (error) failures.set(command, { error, start, files: new Set(), at: commands });
      }
      if (outcome !== 'succeeded' || !failure) return [];
      failures.delete(command);
      const paths = [...failure.files];
      if (paths.length > MAX_FILES || !paths.some((path) => SETUP_FILE.test(path))) return [];
      const quote = mask(command);
      const text = `\`${project.anonymize(quote)}\` passed after changes to ${paths.join(', ')}.`;
      return [{ content: { kind: 'fix', text, error: project.anonymize(failure.error) }, at: event, quote, paths }];
    },
  };
}
