import { Project } from '../facts/project';
import { spanAt } from '../transcript/rewinds';
import { Transcript } from '../transcript/transcript';
import { dialogueOf } from './dialogue';

/** The uuids of every rewound message, including those that a digest makes up for messages typed in mid-turn. */
export function rewoundUuids(path: string): Set<string> {
  const transcript = new Transcript(path);
  const rewound = transcript.rewound();
  const uuids = new Set(rewound.flatMap((turn) => turn.uuids));
  if (rewound.length === 0) return uuids;
  for (const event of transcript.events({ keepRewound: true, skipSubagents: true, wantsEveryCommand: () => false })) {
    if (event.uuid !== null || !spanAt(rewound, event.start)) continue;
    for (const { turn } of dialogueOf([event], new Project([], null), [], Infinity)) uuids.add(turn.uuid);
  }
  return uuids;
}
