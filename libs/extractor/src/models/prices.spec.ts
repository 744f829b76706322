import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, runClaude, startModel, WORKSPACE_ROOT } from '@issueops/rig';
import { isPriceKnown, pricingOf } from './prices';

test('every model that the SDK lists has the price that the client counts', async () => {
  const types = readFileSync(
    join(WORKSPACE_ROOT, 'node_modules/@anthropic-ai/sdk/resources/messages/messages.d.ts'),
    'utf8',
  );
  const models = /^export type Model = .*/m.exec(types)![0].match(/claude-[\w-]+/g)!;
  expect(models.filter((name) => !isPriceKnown(name))).toEqual([]);

  const [sandbox, model] = [createSandbox(), await startModel()];
  const repo = sandbox.repo();
  try {
    for (const name of models) {
      const args = ['-p', 'hi', '--model', name, '--output-format', 'json'];
      const { stdout } = await runClaude(repo, model, args, { pluginDir: null });
      const { total_cost_usd, usage } = JSON.parse(stdout) as { total_cost_usd: number; usage: Record<string, number> };
      const { dollars } = pricingOf(name).usage(usage.input_tokens!, usage.output_tokens!);
      expect([name, dollars]).toEqual([name, expect.closeTo(total_cost_usd, 8)]);
    }
  } finally {
    await Promise.all([sandbox.dispose(), model.close()]);
  }
});

test.each(['us.anthropic.claude-haiku-4-5-20251001-v1:0', 'claude-haiku-4-5@20251001', 'haiku'])(
  '%s costs what Haiku 4.5 does',
  (name) => expect(pricingOf(name).usage(1000, 100)).toEqual(pricingOf('claude-haiku-4-5').usage(1000, 100)),
);

test('a later version of a model does not get the price of an earlier one', () => {
  expect(['claude-sonnet-5-9', 'claude-opus-50'].map(isPriceKnown)).toEqual([false, false]);
});
