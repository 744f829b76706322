import { derivedId, type EntryBase, type Handoff, isString, itemsOf } from '@issueops/records';
import { baseOf } from '../foreign-entry';
import { ghsSessionIn } from './ghs-session';
import { hiddenJson } from './hidden-json';
import { typedHandoffIn } from './typed-handoff';

/** What GitHub says about a comment or an issue's body. */
export type Origin = Pick<EntryBase, 'issue' | 'author' | 'createdAt' | 'url'> & { commentId: number };

const NAME = 'claude-session-state';

function lastBlockIn(body: string): Pick<Handoff, 'done' | 'decisions' | 'next' | 'files'> | null {
  const state = hiddenJson(body, NAME).at(-1);
  const list = (key: string) => itemsOf(state?.[key]).filter(isString);
  const lists = {
    done: list('completedTasks'),
    decisions: list('decisions'),
    next: list('pendingIssues'),
    files: list('filesModified'),
  };
  return Object.values(lists).some((items) => items.length) ? lists : null;
}

/** The handoff in a comment's last valid `claude-session-state` block, GitHubSkills entry or prose, not yet cleaned. */
export function readSessionState(body: string, origin: Origin): Handoff[] {
  const content = lastBlockIn(body) ?? ghsSessionIn(body) ?? typedHandoffIn(body);
  if (!content) return [];
  const id = derivedId(origin.issue ?? '', NAME, origin.commentId);
  return [
    {
      ...baseOf(id, `session-${id.slice(0, 8)}`, origin.createdAt),
      summary: '',
      decisions: [],
      files: [],
      deadEnds: [],
      commits: [],
      checks: [],
      branch: null,
      ...origin,
      ...content,
      kind: 'handoff',
      delivery: 'published',
      automatic: false,
    },
  ];
}

/** The block for a CI comment, from a cleaned handoff. No text in it can close the comment or mention anyone. */
export function renderSessionState({ done, decisions, next, files }: Handoff): string {
  const json = JSON.stringify({ completedTasks: done, decisions, pendingIssues: next, filesModified: files });
  const escaped = json.replace(/[@<>#*`]|(?<=-)-/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `<!-- ${NAME}\n${escaped}\n-->`;
}
