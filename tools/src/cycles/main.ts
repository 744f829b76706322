// tsx tools/src/cycles/main.ts <folder>...
import { findCycles } from './find-cycles';

for (const edges of findCycles(process.cwd(), process.argv.slice(2))) {
  console.error(`Import cycle between ${[...new Set(edges.map(({ from }) => from))].join(', ')}:`);
  for (const line of new Set(edges.map(({ importer, imported }) => `  ${importer} -> ${imported}`)))
    console.error(line);
  console.error('Move what they share into a file or folder that imports none of them.\n');
  process.exitCode = 1;
}
