// The bundle for all that needs git, GitHub or a transcript, so that a hook that only reads the cache loads none of it.
import { runBackground } from './background';

export { checkCommand } from '@issueops/issue-lint';
export { briefNamedIssues, refreshBriefing } from '@issueops/lookup';
export { endSession, mineSession, saveLeftOff, takeSnapshot } from '@issueops/sessions';
export { openWorkspace } from '@issueops/workspace';

// Run as a script, it is the background process: node work.js <cwd> <session id> <job>
if (require.main === module) void runBackground(...process.argv.slice(2)).finally(() => process.exit(0));
