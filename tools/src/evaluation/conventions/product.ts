import { join, resolve } from 'node:path';
import type { Checkout } from '@issueops/rig';
import { readText } from '@issueops/workspace';

export const CASES: string = join(__dirname, 'cases');

/**
 * Records a product's `conventions.json` on an issue that is not the branch's, beside a folder of ADRs if one is given.
 * Returns their refs. The cases number them from 1, decisions first.
 */
export async function recordConventions(checkout: Checkout, product: string, adrs?: string): Promise<string[]> {
  const imported = adrs && (await checkout.cli(['import', resolve(adrs)]));
  if (imported && imported.code !== 0) throw new Error(`The import failed:\n${imported.stderr}`);
  const input = readText(join(product, 'conventions.json'));
  const captured = await checkout.cli(['capture', '--issue', '1', '--input', '-'], { input });
  if (captured.code !== 0) throw new Error(`The conventions were not recorded:\n${captured.stderr}`);
  return captured.json<{ records: { ref: string }[] }>().records.map(({ ref }) => ref);
}
