import { existsSync } from 'node:fs';
import type { Env } from '@issueops/github';
import { redact } from '@issueops/records';
import { type Dialect, type IssueCall, readCommand, readPowerShell } from '@issueops/rules';
import { findCheckout, type Project, secretsOf } from '@issueops/workspace';
import { loadRules, readSmallFile, RULES_FILE } from '../rules-file';
import { checkCalls, type CheckedCall } from './check-calls';
import { correct } from './correction';
import { findLeaks } from './find-leaks';
import { formatCorrection, formatFindings } from './format-findings';

export interface Verdict {
  /** Why the user should be asked. Null if they need not be. */
  question: string | null;
  /** For the model, which reads it only after the command ran or was refused. */
  context: string | null;
}

const AFTERWARDS =
  'If the command ran, the issue exists as written: fix it with `gh issue edit`, and never create it again. ' +
  'If it was refused, nothing has changed on GitHub.';

/** The command reader takes null for a missing file, and a NUL for one whose text cannot be known. */
const readFile = (path: string): string | null => readSmallFile(path) ?? (existsSync(path) ? '\0' : null);

async function checkRules(project: Project | null, calls: IssueCall[], command: string): Promise<CheckedCall[]> {
  if (!project || !calls.length) return [];
  const loaded = await loadRules(project.checkout.root, project.state);
  if (loaded && 'errors' in loaded)
    project.state.problems.add(`Issue rules are off until this is fixed:\n${loaded.errors.slice(0, 10).join('\n')}`);
  return loaded && 'rules' in loaded ? checkCalls(project, loaded.rules, calls, command) : [];
}

/** Checks a shell command without running any of it. A broken rules file is added to the project's problems. */
export async function checkCommand(
  project: Project | null,
  command: string,
  cwd: string,
  env: Env,
  dialect: Dialect = 'bash',
): Promise<Verdict> {
  const topLevel = (folder: string): string | undefined => findCheckout(folder, env)?.root;
  const folders = { TEMP: env.TEMP, TMP: env.TMP, USERPROFILE: env.USERPROFILE };
  const where = { cwd, home: env.HOME ?? env.USERPROFILE, folders, readFile, topLevel };
  const reader = dialect === 'bash' ? readCommand : readPowerShell;
  const read = (text: string): IssueCall[] => reader(text, where).calls;
  const { calls, outgoing } = reader(command, where);
  const secrets = secretsOf(env);
  const { leaks, advice } = findLeaks(outgoing(), env);

  const checked = await checkRules(project, calls, command).catch((error: unknown) => {
    // A failure here must not cost the question about a secret.
    if (!leaks.length) throw error;
    project?.state.problems.add(`The issue rules could not be checked: ${String(error)}`);
    return [];
  });
  const several = calls.length > 1 || calls.some(({ numbers }) => numbers.length > 1);
  const errors = formatFindings(checked, 'error', several);
  const warnings = formatFindings(checked, 'warning', several);
  if (!leaks.length && !checked.length) return { question: null, context: null };

  const broken = errors.length ? [`This breaks the issue rules in ${RULES_FILE}:`, ...errors] : [];
  const fixesAll = checked.every(({ findings }) => findings.every(({ severity, fix }) => severity !== 'error' || fix));
  const asking = broken.length > 0 && project?.settings['rules.onViolation'] === 'ask';
  // No corrected command is offered if it would still contain a secret.
  const correction = asking && !leaks.length ? formatCorrection(correct(command, calls, checked, read), fixesAll) : [];
  const question = [...leaks, ...(asking ? broken : [])].map((line) => redact(line, secrets));
  const warned = warnings.length ? [`Warnings from ${RULES_FILE}:`, ...warnings] : [];
  const context = [...leaks, ...broken, ...warned, ...advice, ...(checked.length ? [AFTERWARDS] : [])];
  return {
    question: question.length ? [...question, ...correction].join('\n') : null,
    context: redact(context.join('\n'), secrets),
  };
}
