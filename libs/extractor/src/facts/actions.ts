import { clip, redact } from '@issueops/records';
import type { Command, Origin, TranscriptEvent } from '../transcript/events';
import { checkResults } from './check-results';
import { type GitResult, gitResults, parseGit } from './git-results';
import type { CheckRun } from './last-checks';
import { type Project, resolvePath } from './project';
import { splitSteps, type Step } from './shell-steps';

const MAX_TEXT = 200;

type Effect = GitResult | { kind: 'edit'; file: string } | { kind: 'check'; run: CheckRun };

/** Something done in one of the project's working trees, with the branch that the client recorded for it. */
export interface Action {
  effect: Effect;
  tree: string;
  recordedBranch: string | null;
  time: string | null;
}

export function actionsOf(event: TranscriptEvent, project: Project, secrets?: string[]): Action[] {
  const { branch: recordedBranch, time } = event;
  if (event.kind === 'edit') {
    const location = project.file(event.path, event.cwd);
    return location
      ? [{ effect: { kind: 'edit', file: location.relative }, tree: location.tree, recordedBranch, time }]
      : [];
  }
  return event.kind === 'command'
    ? commandEffects(event, project, secrets).map((each) => ({ ...each, recordedBranch, time }))
    : [];
}

function commandEffects(event: Command & Origin, project: Project, secrets?: string[]) {
  const steps = splitSteps(event.command);
  const folders = foldersOf(steps, event.cwd, project);
  // Masked before it is cut, since part of a secret would no longer be recognised.
  const publishable = (text: string): string => clip(redact(project.anonymize(text), secrets), MAX_TEXT);
  const checks = checkResults(steps, event).map(({ index, command, passed }) => ({
    index,
    kind: 'check' as const,
    run: { command: publishable(command), passed },
  }));
  const git = gitResults(steps, event).map((result) =>
    result.kind === 'commit'
      ? { ...result, commit: { ...result.commit, subject: publishable(result.commit.subject) } }
      : result,
  );
  return [...checks, ...git]
    .sort((a, b) => a.index - b.index)
    .flatMap((effect) => {
      const folder = folders[effect.index];
      const tree = folder ? project.locate(folder)?.tree : '';
      return tree === undefined ? [] : [{ effect, tree }];
    });
}

/** The folder in which each step runs, so that work in another repository is not taken for this one's. */
function foldersOf(steps: Step[], cwd: string | null, project: Project): (string | null)[] {
  const enter = (from: string | null, target: string): string =>
    project.locate(target) ? target : resolveFolder(from, target);
  let folder = cwd;
  return steps.map((step) => {
    const [program = '', target = '~'] = step.words.filter((word) => !/^-(?:Literal)?Path$/i.test(word));
    if (/^(?:cd|pushd|(?:set|push)-location)$/i.test(program)) {
      const staysInProject = target === '-' || /--show-toplevel|CLAUDE_PROJECT_DIR/.test(target);
      folder = staysInProject ? cwd : enter(folder, target);
    }
    return folder === null ? null : enter(folder, parseGit(step)?.folder ?? '.');
  });
}

function resolveFolder(cwd: string | null, target: string): string {
  const home = /^\/(?:Users|home)\/[^/]+/.exec(cwd ?? '')?.[0] ?? '~';
  const path = target.replace(/^(?:~|\$HOME)(?=\/|$)/, home);
  // A variable most often names a scratch folder.
  return path.startsWith('$') ? path : resolvePath(cwd, path);
}
