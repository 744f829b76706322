import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { detect, candidatesFrom, readDigest, formatChunk, type Chunk, type Candidate } from '@issueops/extractor';
import { ask, readAnswers, writeRequests, type Answers, type Asking } from './answers';
import { readLabels } from './labels';
import {
  quotesHeld,
  scoreDetectors,
  scoreFile,
  share,
  total,
  type DetectorScore,
  type FileScore,
  type Tally,
} from './score';

export interface Evaluation {
  transcripts: string;
  labels: string;
  /** Where the drafts come from: the detectors, a folder of answers or a model. */
  source: 'offline' | { answers: string } | Asking;
  writeRequests?: string;
}

export interface Report extends Tally {
  digest: { quotes: number | null; bytes: number | null };
  precision: number | null;
  recall: number | null;
  dollars: number;
  files: FileScore[];
  /** Empty for a model. */
  detectors: DetectorScore[];
  problems: string[];
}

export async function evaluate(evaluation: Evaluation): Promise<Report> {
  const { transcripts, source } = evaluation;
  const labels = readLabels(evaluation.labels);
  const names = readdirSync(transcripts)
    .filter((name) => name.endsWith('.jsonl') && resolve(transcripts, name) !== resolve(evaluation.labels))
    .sort();
  if (names.length === 0) throw new Error(`${transcripts} holds no transcript. Name a folder of .jsonl files.`);
  const problems = [...new Set(labels.map(({ file }) => file))]
    .filter((file) => !names.includes(file))
    .map((file) => `${file} has labels, but is not in ${transcripts}.`);
  const sessions = names.map((file) => {
    const path = join(transcripts, file);
    return { file, path, chunks: readDigest(path).chunks, own: labels.filter((label) => label.file === file) };
  });
  const allChunks = sessions.flatMap(({ chunks }) => chunks);
  if (evaluation.writeRequests) {
    for (const { file, chunks } of sessions) await writeRequests(evaluation.writeRequests, file, chunks);
  }

  let answers: Answers | null = null;
  let dollars = 0;
  if (source !== 'offline') {
    if ('answers' in source) answers = readAnswers(source.answers, allChunks, problems);
    else [answers, dollars] = await ask(allChunks, source, problems);
  }
  const files: FileScore[] = [];
  for (const { file, path, chunks, own } of sessions) {
    const candidates = answers ? await candidatesIn(file, chunks, answers, problems) : detect(path).candidates;
    const found = candidates?.map(({ evidence: { uuid }, content }) => ({
      uuid,
      says: content.kind === 'decision' ? content.what : content.text,
    }));
    if (found) files.push(scoreFile(file, found, own));
  }

  const sum = (count: (session: (typeof sessions)[number]) => number): number =>
    sessions.reduce((all, session) => all + count(session), 0);
  const held = sum(({ chunks, own }) => quotesHeld(chunks, own));
  const labelled = sum(({ own }) => own.length);
  const sent = sum(({ chunks }) => Buffer.byteLength(chunks.map((chunk) => formatChunk(chunk)).join('')));
  const size = sum(({ path }) => statSync(path).size);
  const tally = total(files);
  return {
    digest: { quotes: share(held, labelled), bytes: share(sent, size) },
    ...tally,
    precision: share(tally.hits, tally.drafts),
    recall: share(tally.found, tally.labels),
    dollars,
    files,
    detectors: answers ? [] : scoreDetectors(sessions),
    problems,
  };
}

/** Null for a file with no answer at all, which is left out of the score. */
async function candidatesIn(
  file: string,
  chunks: Chunk[],
  answers: Answers,
  problems: string[],
): Promise<Candidate[] | null> {
  const answered = chunks.filter(({ id }) => answers.has(id));
  if (answered.length === 0) return null;
  if (answered.length < chunks.length) problems.push(`${file}: ${answered.length} of ${chunks.length} were answered.`);
  const candidates: Candidate[] = [];
  for (const chunk of answered) {
    const reading = await candidatesFrom(chunk, answers.get(chunk.id), {});
    if (!reading) problems.push(`${file}: the answer to ${chunk.id} has the wrong shape.`);
    candidates.push(...(reading?.candidates ?? []));
    for (const { reason, detail } of reading?.dropped ?? []) problems.push(`${file}: bad ${reason}: ${detail}`);
  }
  return candidates;
}
