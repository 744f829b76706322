import { clip, oneLine } from '@issueops/records';
import type { IssueView } from './issue-view';
import { handoffsOf } from './next-steps';

const MAX_SESSIONS = 10;
const ENTITIES: { [character: string]: string } = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escape = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
const element = (name: string, texts: string[]): string =>
  `<${name}>${escape(clip(oneLine(texts.filter(Boolean).join('; ')), 1000))}</${name}>`;

/** The issue's last handoffs, oldest first, in the form that prompts for claude-code-action expect. */
function formatPreviousSessions(view: IssueView): string {
  const sessions = handoffsOf(view)
    .reverse()
    .map((handoff, at) => {
      const completed = [
        handoff.confirmed ? handoff.summary : `Unconfirmed: ${handoff.summary}`,
        ...handoff.done,
        ...handoff.commits.map(({ subject }) => subject),
      ];
      const failing = handoff.checks.filter(({ passed }) => !passed).map(({ command }) => `${command} fails`);
      const proposed = handoff.proposals?.map((line) => `Unconfirmed: ${line}`) ?? [];
      const fields =
        element('completed', completed) +
        element('decisions', [...handoff.decisions, ...proposed]) +
        element('pending', [...handoff.next, ...failing]);
      return `  <session run="${at + 1}" timestamp="${escape(handoff.createdAt)}">\n    ${fields}\n  </session>\n`;
    });
  return `<previous_sessions>\n${sessions.slice(-MAX_SESSIONS).join('')}</previous_sessions>`;
}

/** A formatted briefing and the previous sessions, as one XML document. */
export function formatXml(view: IssueView, briefing: string): string {
  const text = briefing.split('\n').slice(1, -1).join('\n');
  return `<issueops>\n<briefing>\n${escape(text)}\n</briefing>\n${formatPreviousSessions(view)}\n</issueops>`;
}
