// What hooks load only when they read transcripts or ADRs, or write records.
import { runBackground } from './background';

export { briefNamedIssues } from '@issueops/lookup';
export { indexAdrs } from '@issueops/record-log';
export { saveLeftOff, takeSnapshot } from '@issueops/sessions';

// Run as a script, it is the background process: node main.js <cwd> <session id> <job> [<client's pid>]
if (require.main === module) void runBackground(...process.argv.slice(2)).finally(() => process.exit(0));
