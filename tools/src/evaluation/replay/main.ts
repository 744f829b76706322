// npm run evaluate:replay -- <transcripts folder> <labels.jsonl> <work folder>
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { headline } from '@issueops/records';
import { readLabels } from '../labels';
import { type FileScore, scoreFile, share, total } from '../score';
import { replay } from './replay';

async function main([transcripts, labelsFile, work]: string[]): Promise<void> {
  if (!transcripts || !labelsFile || !work)
    throw new Error('Usage: npm run evaluate:replay -- <transcripts folder> <labels.jsonl> <work folder>');
  const labels = readLabels(labelsFile);
  const files = readdirSync(transcripts).filter(
    (name) => name.endsWith('.jsonl') && resolve(transcripts, name) !== resolve(labelsFile),
  );
  const answers = join(work, 'answers');
  mkdirSync(join(work, 'briefings'), { recursive: true });
  const scores: FileScore[] = [];
  let unanswered = 0;
  for (const file of files) {
    const path = join(transcripts, file);
    const [off, local] = await Promise.all([replay(path, 'off', answers), replay(path, 'local', answers)]);
    for (const [mode, { briefing }] of Object.entries({ off, local }))
      writeFileSync(join(work, 'briefings', `${basename(file, '.jsonl')}.${mode}.txt`), `${briefing}\n`);
    unanswered += local.unanswered;
    const found = local.briefed.map((record) => ({ uuid: record.evidence?.uuid ?? '', says: headline(record) }));
    const own = labels.filter((label) => label.file === file);
    scores.push(scoreFile(file, found, own));
  }
  if (unanswered)
    throw new Error(`${unanswered} requests wait in ${answers}. Answer each in <id>.json, and run again.`);

  writeFileSync(join(work, 'scores.json'), JSON.stringify(scores, null, 2));
  const { hits, drafts, found, labels: labelled } = total(scores);
  console.log(`In the next briefing: ${share(found, labelled)?.toFixed(2)} (${found}/${labelled})`);
  console.log(`Precision: ${share(hits, drafts)?.toFixed(2)} (${hits}/${drafts})`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
