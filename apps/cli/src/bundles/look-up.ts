import { search } from '../commands/search';
import { why } from '../commands/why';
import { runProgram } from '../program';

export function run(argv: string[]): Promise<void> {
  return runProgram([search, why], argv);
}
