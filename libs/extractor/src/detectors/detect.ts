import { redact } from '@issueops/records';
import { type Cursor, type MiningOptions, readingFrom, resumable } from '../cursor';
import { Project } from '../facts/project';
import type { Proposal } from '../proposal';
import type { TranscriptEvent } from '../transcript/events';
import { Transcript } from '../transcript/transcript';
import type { Detector, Setting, Sighting } from './detector';
import { Exchange, isWords } from './exchange';
import { retracts, withdraws } from './meaning';
import { DETECTORS } from './registry';
import { sentenceOf } from './sentences';
import { toProposal } from './to-proposal';

export interface Detection {
  proposals: Proposal[];
  end: Cursor;
}

/** Finds what may deserve a record without a model, in one pass over what the cursor has not covered. */
export function detect(path: string, options: MiningOptions = {}): Detection {
  const cursor = resumable(path, options.cursor);
  const transcript = Transcript.withContext(path, cursor.context);
  const setting = settingOf(transcript, options);
  const detectors = DETECTORS.map((create) => create(setting));
  const exchange = new Exchange(cursor.context, setting.mask);
  const since = Date.parse(options.since ?? '');
  // Keyed by content, since whole conversations repeat under new uuids.
  const found = new Map<string, Proposal>();
  let latest: { key: string; proposal: Proposal } | null = null;

  const watchers = detectors.filter((detector) => 'needsEveryCommand' in detector);
  const wantsEveryCommand = (): boolean => watchers.some((detector) => detector.needsEveryCommand?.());

  for (const event of transcript.events({ ...readingFrom(cursor, options), wantsEveryCommand })) {
    exchange.take(event);
    if (latest && takesBack(event, latest.proposal)) found.delete(latest.key);
    if (isWords(event)) latest = null;

    for (const sighting of firstHeard(detectors, event, exchange)) {
      const { content, at } = sighting;
      if (content.kind !== 'fix') exchange.settled = true;
      if (event.start < cursor.offset || Date.parse(at.time ?? '') < since) continue;
      const key = JSON.stringify(content);
      if (found.has(key)) continue;
      const proposal = toProposal(sighting);
      found.set(key, proposal);
      if (content.kind !== 'fix') latest = { key, proposal };
    }
  }

  const context = Math.min(exchange.from, ...detectors.map((detector) => detector.needsFrom?.() ?? Infinity));
  return { proposals: [...found.values()], end: { offset: transcript.offset, context } };
}

/** Every detector sees the event, since some learn from it. */
function firstHeard(detectors: Detector[], event: TranscriptEvent, exchange: Exchange): Sighting[] {
  let heard: Sighting[] = [];
  for (const detector of detectors) {
    const sightings = detector.see(event, exchange);
    if (heard.length === 0) heard = sightings;
  }
  return heard;
}

/** The user can withdraw anyone's choice, and Claude only its own. */
function takesBack(event: TranscriptEvent, { content, evidence }: Proposal): boolean {
  if (!isWords(event) && !(event.kind === 'prose' && evidence.by === 'assistant')) return false;
  const opening = sentenceOf('text' in event ? event.text.slice(0, 100) : '');
  return content.kind === 'directive' ? retracts(opening) : withdraws(opening);
}

function settingOf(transcript: Transcript, { roots = [], secrets }: MiningOptions): Setting {
  let known: Project | undefined;
  const project = (): Project => (known ??= new Project(roots, transcript.startingCwd()));
  return {
    mask: (text) => redact(text, secrets),
    file: (path, cwd) => project().file(path, cwd)?.relative ?? null,
    anonymize: (text) => project().anonymize(text),
  };
}
