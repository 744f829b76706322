import { addSpend, leaveNotice, spentToday, withLock } from '@issueops/store';
import { userState, type Workspace } from '@issueops/workspace';
import type { Mined, ModelOptions } from '../extract/with-model';

/**
 * Runs `mine` with what is left of today's budget, which all of the user's clones share. The estimate is charged before
 * any request and corrected afterwards, so that the spend of a killed process still counts.
 */
export function withinDailyCap(
  { env, state, settings }: Workspace,
  waitMs: number,
  mine: (limits: Pick<ModelOptions, 'maxCost' | 'confirm'>) => Promise<Mined>,
): Promise<Mined> {
  const ledger = userState(env) ?? state;
  const cap = settings['extract.maxDailyCost'];
  return withLock(ledger, 'spend', waitMs, async () => {
    const left = Math.max(0, cap - spentToday(ledger));
    const maxCost = Math.min(left, settings['extract.maxCost']);
    let charged = 0;
    const mined = await mine({
      maxCost,
      confirm({ dollars }) {
        addSpend(ledger, (charged = Math.min(dollars, maxCost)));
        return true;
      },
    });
    if (mined.estimate.requests) addSpend(ledger, mined.usage.dollars + mined.unaccounted - charged);
    if (mined.overBudget) {
      const dailyLimit = `today's limit of $${cap} (issueops.extract.maxDailyCost)`;
      const limit = maxCost === left ? dailyLimit : `$${maxCost} (issueops.extract.maxCost)`;
      const stopped = `Automatic capture stopped on ${new Date().toDateString()}`;
      leaveNotice(state, `${stopped}, since the next request could have passed ${limit}. What is left is read later.`);
    }
    return mined;
  });
}
