import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { count, some } from '@issueops/recall';
import { adrFiles, adrSummary, overviewIn, readLogIndex } from '@issueops/record-log';
import { oneLine, plainCharacters } from '@issueops/records';
import { git } from '@issueops/workspace';
import { type Call, workspaceFor } from './call';
import { isFirstTime } from './once';

// What a user is told once, to learn that the plugin is there and what it could use.

const AUTO_CAPTURE_HINT =
  'A model can record each session’s decisions for you, for at most $1 a day. To turn that on, run `/plugin configure issueops` and set autoCapture to local or team.';
const SETUP_HINT = '`/issueops:setup` finds the decisions that a repository already has.';
/** A repository with this many commits is likely to have threads that are worth mining. */
const LONG_HISTORY = 50;

function earlierSessions({ payload: { transcript } }: Call): number {
  if (!transcript || !existsSync(dirname(transcript))) return 0;
  return readdirSync(dirname(transcript)).filter((name) => name.endsWith('.jsonl') && name !== basename(transcript))
    .length;
}

/** Only a repository with no records is told of these. It asks GitHub nothing and reads no transcript. */
function unusedSources(call: Call): string[] {
  const workspace = workspaceFor(call);
  const { checkout, env, repository } = workspace;
  if (readLogIndex(workspace, (index) => overviewIn(index).someIssues.length) !== 0) return [];
  const sessions = earlierSessions(call);
  const commits = (): number => Number(git(checkout.root, env, ['rev-list', '--count', `-${LONG_HISTORY}`, 'HEAD']));
  const hasForms = existsSync(join(checkout.root, '.github/ISSUE_TEMPLATE'));
  return [
    sessions > 0 && count(sessions, 'earlier session'),
    repository && commits() >= LONG_HISTORY && 'issue and pull request threads',
    hasForms && !existsSync(join(checkout.root, '.claude-issueops')) && 'issue forms',
  ].flatMap((source) => source || []);
}

function welcome(call: Call): string | null {
  const { places, files } = adrFiles(call.project);
  const total = adrSummary(call.project)?.total;
  const adrs = total ? `the ${count(total, 'ADR')}` : 'the ADRs';
  const sources = unusedSources(call);
  const found =
    (total ?? files.length) > 0 &&
    `Claude is told of ${adrs} in ${oneLine(plainCharacters(some(places, 3)))} when a task needs them.`;
  if (sources.length)
    return `${found || 'Nothing is recorded here yet.'} \`/issueops:setup\` can use this repository’s ${sources.join(', ')}.`;
  return found ? `${found} \`/issueops:setup\` says what else could be used.` : null;
}

/** Says once for each clone what it has, and once for each user what can be turned on. */
export function greet(call: Call): void {
  const { settings, errors, env, checkout } = call.project;
  if (errors.length || env.GITHUB_ACTIONS === 'true') return;
  const greeting = settings['briefing.announce'] && isFirstTime(checkout.mainRoot, 'welcome') && welcome(call);
  if (greeting) call.advice.push(greeting);
  if (settings.autoCapture === 'off' && isFirstTime(AUTO_CAPTURE_HINT))
    call.advice.push(greeting ? AUTO_CAPTURE_HINT : `${AUTO_CAPTURE_HINT} ${SETUP_HINT}`);
}
