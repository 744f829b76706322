// The bundle for checking rules, reading transcripts and writing records, so that a briefing loads none of that.
import { runBackground } from './background';

export { checkCommand } from '@issueops/issue-lint';
export { endSession, mineSession, saveLeftOff, takeSnapshot } from '@issueops/sessions';

// Run as a script, it is the background process: node work.js <cwd> <session id> <job>
if (require.main === module) void runBackground(...process.argv.slice(2)).finally(() => process.exit(0));
