import { errorMessage, UsageError } from '@issueops/workspace';
import { MODES } from '../actions/modes';
import { annotation, input, log } from '../actions/step';
import type { Definition } from '../command';

export const actionCommand: Definition = (program) =>
  program
    .command('action', { hidden: true })
    .description('run one mode of the GitHub Action, with its inputs in INPUT_* variables')
    .action(async () => {
      try {
        const mode = MODES.get(input('mode').toLowerCase());
        if (!mode) throw new UsageError(`The input "mode" must be one of: ${[...MODES.keys()].join(', ')}.`);
        await mode();
      } catch (error) {
        // An annotation shows on the run's page, where nobody has to open the log.
        for (const line of errorMessage(error).split('\n')) log(annotation('error', 'issueops', line));
        process.exitCode = error instanceof UsageError ? 2 : 1;
      }
    });
