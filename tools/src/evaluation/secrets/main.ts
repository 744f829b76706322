import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { ownSets, readCases, saveSet } from './cases';
import { evaluateSecrets } from './evaluate';

const USAGE = `Usage: npm run evaluate:secrets -- [<file.jsonl>...] [--save <name>]
Each line is {"text": "…", "secrets": ["<each exact value>"]}, with an empty list for a look-alike.
Without files, it scores the project's own sets. --save adds the files to those, as one set.`;

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { save: { type: 'string' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  if (values.save !== undefined && !(positionals.length && /^[\w-]+$/.test(values.save)))
    throw new Error(`--save needs a name of letters, digits and hyphens, and a file.\n${USAGE}`);
  for (const file of positionals.length ? positionals : ownSets()) {
    const { secrets, lookAlikes, missed, masked } = evaluateSecrets(readCases(file));
    console.log(
      `${basename(file)}: missed ${missed.length} of ${secrets} secrets, masked ${masked.length} of ${lookAlikes} look-alikes`,
    );
    for (const text of missed) console.log(`  Missed: ${JSON.stringify(text)}`);
    for (const text of masked) console.log(`  Masked: ${JSON.stringify(text)}`);
  }
  if (values.save) console.log(`Saved ${saveSet(values.save, positionals.flatMap(readCases))}`);
}

try {
  main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
