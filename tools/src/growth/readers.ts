import { join } from 'node:path';
import { detect, readDigest, readLeftOff, readSnapshot, readWork } from '@issueops/extractor';
import { readSessionState, readSources } from '@issueops/interop';
import { parseComment } from '@issueops/records';
import { writeTranscript } from '@issueops/rig';

/** Puts a text wherever its format has room for free text, and reads the result. `folder` is for scratch files. */
type Reader = (text: string, folder: string) => unknown;

const NOW = '2026-03-02T08:30:00Z';
const ORIGIN = { issue: 132, commentId: 1, author: 'ana', createdAt: NOW, url: null };

const comments: Reader = (text) => {
  const decision = (field: string): string =>
    `## Decision: a\n\n**What:** A.\n\n**Why:** B.\n\n**Alternatives considered:**\n- ${field}\n\n**Consequences:** ${field}`;
  const bodies = [
    text,
    decision(text),
    `- [ ] **Decision:** ${text} <!-- issueops:item {"id":"a","slug":"a"} -->`,
    `<!-- issueops:v1 {"id":"a"} -->\n> Replaces ${text}\n\n${decision('C')}`,
    `<!-- claude-issueops:session-closer:summary:a -->\n## Session summary\n\n### Files\n\n- ${text}`,
  ];
  return bodies.map((body) => [parseComment(body, ORIGIN), readSessionState(body, ORIGIN)]);
};

const transcripts: Reader = (text, folder) => {
  const path = writeTranscript(join(folder, 'session.jsonl'), { cwd: '/shop', branch: 'main' }, [
    { say: text },
    { prompt: text },
    { bash: `npm test ${text}`, output: text, exitCode: 1 },
    { edit: 'src/a.ts' },
    { bash: `npm test ${text}`, output: text },
    { commit: text },
    { ask: text, answer: text },
    { plan: text },
    { say: text },
  ]);
  const options = { from: 0, roots: ['/shop'] };
  return [
    detect(path),
    readDigest(path),
    readWork(path, options),
    readSnapshot(path, options),
    readLeftOff(path, { ...options, secrets: [] }),
  ];
};

const imports: Reader = (text) => {
  const sections = ['Status', 'Date', 'Context', 'Considered Options', 'Decision Outcome'];
  const files = {
    '0001-title.md': `# ${text}\n\nDate: ${text}\n\n## Decision\n\nA.`,
    '0002-sections.md': `# B\n\n${sections.map((name) => `## ${name}\n\n- ${text}`).join('\n\n')}`,
    '0003-front-matter.md': `---\nstatus: ${text}\n---\n# C\n\n## Decision\n\nC.`,
    'decisions.json': JSON.stringify({ decisions: [{ id: 1, title: text, content: text, timestamp: text }] }),
  };
  return readSources(
    Object.entries(files).map(([name, content]) => ({ path: name, name, text: content })),
    NOW,
  );
};

export const READERS = { comments, transcripts, imports };
