import type { Commit } from '@issueops/records';
import type { Command } from '../transcript/events';
import { decidesExit, type Step } from './shell-steps';

export type GitResult =
  /** `branch` is missing when git did not say, and null on a detached HEAD. */
  | { kind: 'commit'; commit: Commit; amends: boolean; branch?: string | null }
  | { kind: 'switch'; branch: string; created: boolean }
  | { kind: 'stash'; restored: boolean };

const COMMIT_LINE = /^\[(detached HEAD|\S+)(?: \([^)\n]+\))? ([0-9a-f]{7,40})\] (.*)$/gm;
const GIT_FAILED =
  /^(?:fatal|error): |nothing (?:added )?to commit|no changes added to commit|hook.* (?:failed|exited)/m;
const SHORT_SHA = 7;

/** A step's git subcommand and its arguments, and the folder that `-C` names. */
export function parseGit({ words }: Step): { verb: string; args: string[]; folder: string } | null {
  if (!/(?:^|[\\/])git(?:\.exe)?$/.test(words[0] ?? '')) return null;
  let folder = '.';
  let at = 1;
  for (; words[at]?.startsWith('-'); at++) {
    if (words[at] === '-C') folder = words[++at] ?? '.';
    else if (words[at] === '-c') at++;
  }
  return { verb: words[at] ?? '', args: words.slice(at + 1), folder };
}

function subjectGiven(args: string[], input: string): string {
  const flag = args.findIndex((arg) => /^(?:-[a-z]*m|--message)$/.test(arg));
  const joined = args.find((arg) => /^(?:--message=|-m.)/.test(arg))?.replace(/^(?:--message=|-m)/, '');
  const message = (flag === -1 ? joined : args[flag + 1]) ?? input;
  const [subject = ''] = message.trim().split('\n');
  return subject.startsWith('$') ? '' : subject.trim();
}

/** What a command's git steps achieved, each with the index of its step. */
export function gitResults(steps: Step[], event: Command): (GitResult & { index: number })[] {
  if (event.outcome === 'refused' || event.outcome === 'background') return [];
  const commitLines = [...event.output.matchAll(COMMIT_LINE)];
  const lastCommit = steps.findLastIndex((step) => parseGit(step)?.verb === 'commit');

  return steps.flatMap((step, index): (GitResult & { index: number })[] => {
    const { verb = '', args = [] } = parseGit(step) ?? {};
    if (verb === '' || args.includes('--dry-run')) return [];
    const worked = event.outcome === 'succeeded' && (decidesExit(steps, index) || !GIT_FAILED.test(event.output));

    if (verb === 'stash' && worked && !/^(?:list|show|drop|clear)$/.test(args[0] ?? '')) {
      return [{ index, kind: 'stash', restored: args[0] === 'pop' || args[0] === 'apply' }];
    }
    if (verb === 'checkout' || verb === 'switch') {
      const flag = args.findIndex((arg) => /^(?:-q?[bBcC]|--create)$/.test(arg));
      const branch = flag === -1 ? args.find((arg) => !arg.startsWith('-')) : args[flag + 1];
      const isConfirmed = event.output.includes(`branch '${branch}'`) && /^Switched to/m.test(event.output);
      const switched = branch && !branch.includes('$') && (isConfirmed || (worked && flag !== -1));
      return switched ? [{ index, kind: 'switch', branch, created: flag !== -1 }] : [];
    }
    if (!/^(?:commit|cherry-pick|revert)$/.test(verb)) return [];

    const amends = args.includes('--amend');
    const given = verb === 'commit' ? subjectGiven(args, step.input) : '';
    const quiet = args.some((arg) => /^(?:-[a-z]*q[a-z]*|--quiet)$/.test(arg));
    const lines = quiet ? [] : commitLines.splice(0, index >= lastCommit ? Infinity : 1);
    if (lines.length > 0) {
      return lines.map(([, branch = '', sha = '', subject = '']) => ({
        index,
        kind: 'commit',
        commit: { sha: sha.slice(0, SHORT_SHA), subject: subject.trim() },
        amends,
        branch: branch === 'detached HEAD' ? null : branch,
      }));
    }
    const reported = index === lastCommit ? event.commit : undefined;
    const logged = given === '' ? undefined : shaLogged(event.output, given);
    if (!reported && !logged && !(worked && (given !== '' || amends))) return [];
    const commit = { sha: (reported?.sha ?? logged ?? '').slice(0, SHORT_SHA), subject: given };
    return [{ index, kind: 'commit', commit, amends, branch: reported?.branch ?? undefined }];
  });
}

/** A quiet commit is often followed by `git log --oneline`. */
function shaLogged(output: string, subject: string): string | undefined {
  if (GIT_FAILED.test(output)) return undefined;
  return [...output.matchAll(/^([0-9a-f]{7,40}) (?:\(HEAD[^)\n]*\) )?(.*)$/gm)].find(
    (line) => line[2] === subject,
  )?.[1];
}
