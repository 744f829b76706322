import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import type { Checkout, Env } from '../../rig';

/** Strict, so that a feature that this runner lacks fails the test and is not passed over. */
const manifestSchema = z.object({
  inputs: z.record(z.string(), z.object({ default: z.string().default('') })),
  outputs: z.record(z.string(), z.object({ value: z.string() })),
  runs: z.object({
    using: z.literal('composite'),
    steps: z.array(
      z
        .strictObject({
          id: z.string(),
          name: z.string(),
          if: z.string().regex(/^inputs\.mode == '\w+'$/),
          uses: z.literal('actions/cache@v4'),
          'continue-on-error': z.literal(true),
          with: z.strictObject({ path: z.string(), key: z.string(), 'restore-keys': z.string() }),
        })
        .or(
          z.strictObject({
            id: z.string(),
            name: z.string(),
            shell: z.literal('bash'),
            env: z.record(z.string(), z.string()).default({}),
            run: z.string().refine((script) => !script.includes('${{'), 'pass values through env, not into the script'),
          }),
        ),
    ),
  }),
});

export interface Job {
  /** The folder that holds action.yml. */
  action: string;
  workspace: Checkout;
  token: string;
  event: object;
  inputs?: Record<string, string>;
  env?: Env;
}

export interface JobResult {
  code: number | null;
  log: string;
  summary: string;
  outputs: Record<string, string>;
}

/** Runs a composite Action's steps as a runner does, up to the first that fails. */
export async function runComposite({ action, workspace, token, event, inputs = {}, env }: Job): Promise<JobResult> {
  const manifest = manifestSchema.parse(parse(readFileSync(join(action, 'action.yml'), 'utf8')));
  const context = new Map([['github.token', token]]);
  const expand = (text: string): string =>
    text.replace(/\$\{\{\s*(.*?)\s*\}\}/g, (_, name: string) => {
      if (context.has(name) || /^steps\.\w+\.outputs\.[\w-]+$/.test(name)) return context.get(name) ?? '';
      throw new Error(`The expression "${name}" is not supported.`);
    });
  for (const [name, input] of Object.entries(manifest.inputs)) {
    context.set(`inputs.${name}`, inputs[name] ?? expand(input.default));
  }

  const temp = mkdtempSync(join(workspace.home, 'runner-'));
  const file = (name: string, text = ''): string => {
    writeFileSync(join(temp, name), text);
    return join(temp, name);
  };
  const runner = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION_PATH: action,
    GITHUB_WORKSPACE: workspace.path,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event)),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    RUNNER_TEMP: temp,
    ...env,
  };
  let code: number | null = 0;
  let log = '';
  context.set('runner.temp', temp);
  // In place of actions/cache: the last saved copy of a folder, for the jobs of one workspace.
  const saved = `${workspace.path}.actions-cache`;
  let cached: string | undefined;
  for (const step of manifest.runs.steps) {
    if ('uses' in step) {
      if (step.if !== `inputs.mode == '${context.get('inputs.mode')}'`) continue;
      cached = expand(step.with.path);
      if (existsSync(saved)) cpSync(saved, cached, { recursive: true });
      continue;
    }
    const GITHUB_OUTPUT = file(`${step.id}.output`);
    const own = Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, expand(value)]));
    const args = ['--noprofile', '--norc', '-eo', 'pipefail', file(`${step.id}.sh`, step.run)];
    const outcome = await workspace.run('bash', args, { env: { ...runner, GITHUB_OUTPUT, ...own } });
    for (const [, name, value = ''] of readFileSync(GITHUB_OUTPUT, 'utf8').matchAll(/^([\w-]+)=(.*)$/gm)) {
      context.set(`steps.${step.id}.outputs.${name}`, value);
    }
    log += outcome.stdout + outcome.stderr;
    code = outcome.code;
    if (code !== 0) break;
  }
  if (cached && code === 0 && existsSync(cached)) {
    rmSync(saved, { recursive: true, force: true });
    cpSync(cached, saved, { recursive: true });
  }
  const outputs = Object.fromEntries(
    Object.entries(manifest.outputs).map(([name, { value }]) => [name, expand(value)]),
  );
  return { code, log, summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'), outputs };
}
