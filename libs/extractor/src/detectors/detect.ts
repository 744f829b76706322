import { redact } from '@issueops/records';
import { type Cursor, type MiningOptions, readingFrom, resumable } from '../cursor';
import { Project } from '../facts/project';
import type { Candidate } from '../candidate';
import { isUserMessage, type TranscriptEvent } from '../transcript/events';
import { Transcript } from '../transcript/transcript';
import { answers } from './answers';
import { claudeChoices } from './claude-choices';
import { isStatement, retracts, reverses, withdraws } from './cues';
import type { DetectorContext } from './detector';
import { directives } from './directives';
import { Exchange } from './exchange';
import { fixes } from './fixes';
import { markers } from './markers';
import { picks } from './picks';
import { recommendations } from './recommendations';
import { topicalWords } from './self-contained';
import { type Sentence, sentenceOf } from './sentences';
import { toCandidate } from './to-candidate';
import { userChoices } from './user-choices';

/** The most reliable come first. If several match an event, only the first one's matches are kept. */
const DETECTORS = {
  markers,
  answers,
  directives,
  picks,
  'user-choices': userChoices,
  recommendations,
  'claude-choices': claudeChoices,
  fixes,
};

/** The detector's name lets each be scored by itself. */
type Detected = Candidate & { detector: string };

export interface Detection {
  candidates: Detected[];
  end: Cursor;
}

/** Finds what may deserve a record without a model, in one pass over what the cursor has not covered. */
export function detect(path: string, options: MiningOptions = {}): Detection {
  const cursor = resumable(path, options.cursor);
  const transcript = Transcript.withContext(path, cursor.context);
  const project = new Project(options.roots ?? [], transcript.startingCwd());
  const detectorContext: DetectorContext = { project, mask: (text) => redact(text, options.secrets) };
  const detectors = Object.entries(DETECTORS).map(([name, create]) => ({ name, ...create(detectorContext) }));
  const exchange = new Exchange(cursor.context, detectorContext.mask);
  const since = Date.parse(options.since ?? '');
  // Keyed by content, since whole conversations repeat under new uuids.
  const found = new Map<string, Detected>();
  let latest: { key: string; candidate: Candidate } | null = null;

  const wantsEveryCommand = (): boolean => detectors.some((detector) => detector.needsEveryCommand?.());
  for (const event of transcript.events({ ...readingFrom(cursor, options), wantsEveryCommand })) {
    exchange.take(event);
    if (latest && takesBack(event, latest.candidate)) found.delete(latest.key);
    if (isUserMessage(event)) {
      if (latest && isReversedBy(exchange.sentences, latest.candidate)) found.delete(latest.key);
      latest = null;
    }

    // Every detector sees the event, since some keep state.
    const matches = detectors.map((detector) => detector.see(event, exchange));
    const first = matches.findIndex(({ length }) => length > 0);
    for (const match of matches[first] ?? []) {
      const { content, at } = match;
      if (content.kind !== 'fix') exchange.settled = true;
      if (event.start < cursor.offset || Date.parse(at.time ?? '') < since) continue;
      const key = JSON.stringify(content);
      if (found.has(key)) continue;
      const candidate = { ...toCandidate(match), detector: detectors[first]?.name ?? '' };
      found.set(key, candidate);
      if (content.kind !== 'fix') latest = { key, candidate };
    }
  }

  const context = Math.min(exchange.from, ...detectors.map((detector) => detector.needsFrom?.() ?? Infinity));
  return { candidates: [...found.values()], end: { offset: transcript.offset, context } };
}

/** "The cart goes in Postgres after all" ends a decision about the cart, and no other. */
function isReversedBy(sentences: Sentence[], { content }: Candidate): boolean {
  const reversals = sentences.filter((one) => reverses(one) && isStatement(one));
  if (content.kind !== 'decision' || reversals.length === 0) return false;
  const subject = new Set(topicalWords(sentenceOf(content.what)));
  return reversals.flatMap(topicalWords).some((word) => word !== '_' && subject.has(word));
}

/** The user can withdraw anyone's choice, and Claude only its own. */
function takesBack(event: TranscriptEvent, { content, evidence }: Candidate): boolean {
  if (!isUserMessage(event) && !(event.kind === 'prose' && evidence.by === 'assistant')) return false;
  const opening = sentenceOf('text' in event ? event.text.slice(0, 100) : '');
  return content.kind === 'directive' ? retracts(opening) : withdraws(opening);
}
