import { readRunEvent } from '../ci/run-event';
import type { Env } from '../place/git';

/** The number of the pull request that started this Actions run. */
export const eventPullRequest = (env: Env): number | null => readRunEvent(env).pull?.number ?? null;
