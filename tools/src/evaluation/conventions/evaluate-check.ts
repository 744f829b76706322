import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangeReport } from '@issueops/lookup';
import { createSandbox, startModel } from '@issueops/rig';
import { readText } from '@issueops/workspace';
import { z } from 'zod';
import { readJsonLines } from '../read-lines';
import { recordConventions } from './product';

const CHANGE = z.object({
  files: z.array(z.object({ path: z.string(), before: z.string(), after: z.string() })),
  breaks: z.array(z.int().positive()),
});

/** The refs that a change breaks, and those that the check named. */
export interface CheckedChange {
  breaks: string[];
  found: string[];
}

/**
 * Runs `check --deep` on each change. Each request is saved in `folder` as `<id>.request.json`, and answered from
 * `<id>.json` there. `unanswered` counts those that have none yet.
 */
export async function evaluateCheck(
  product: string,
  { adrs, folder }: { adrs?: string; folder: string },
): Promise<{ changes: CheckedChange[]; unanswered: number }> {
  const example = '{"files": [{"path": "…", "before": "…", "after": "…"}], "breaks": [1]}';
  const cases = readJsonLines(join(product, 'changes.jsonl'), CHANGE, example);
  mkdirSync(folder, { recursive: true });
  let [change, requests, unanswered] = [0, 0, 0];
  const model = await startModel({
    answer({ body }) {
      const id = `change-${change}-${++requests}`;
      writeFileSync(join(folder, `${id}.request.json`), JSON.stringify(body, null, 2));
      if (existsSync(join(folder, `${id}.json`))) return { text: readText(join(folder, `${id}.json`)) };
      unanswered++;
      return { value: { findings: [] } };
    },
  });
  const sandbox = createSandbox();
  try {
    const checkout = sandbox.repo({ remote: null, branch: 'feat/2-work', env: model.env });
    const refs = await recordConventions(checkout, product, adrs);
    const changes: CheckedChange[] = [];
    for (const { files, breaks } of cases) {
      [change, requests] = [change + 1, 0];
      for (const { path, before } of files) checkout.write(path, before);
      checkout.commit('Before');
      for (const { path, after } of files) checkout.write(path, after);
      const report = (await checkout.cli(['check', '--deep', '--base', 'HEAD', '--json'])).json<ChangeReport>();
      if (report.failures.length) throw new Error(`Change ${change}: ${report.failures.join(' ')}`);
      const found = [...new Set(report.findings.map(({ record }) => record.ref))];
      changes.push({ breaks: breaks.map((number) => refs[number - 1] ?? `number ${number}`), found });
    }
    return { changes, unanswered };
  } finally {
    await Promise.all([sandbox.dispose(), model.close()]);
  }
}
