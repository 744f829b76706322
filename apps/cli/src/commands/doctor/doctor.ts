import type { Definition } from '../../command';
import { fail, print, type Printing } from '../../output';
import { diagnose } from './diagnose';

export const doctorCommand: Definition = (program) =>
  program
    .command('doctor')
    .description('say what is broken, and how to fix it')
    .examples('issueops doctor', 'issueops doctor --json')
    .action(async (options: Printing) => {
      const diagnoses = await diagnose(process.cwd(), process.env);
      print(options, diagnoses, () =>
        diagnoses.map(({ check, status, detail }) => `${status.padEnd(8)}${check.padEnd(11)}${detail}`).join('\n'),
      );
      if (diagnoses.some(({ status }) => status === 'failed')) fail();
    });
