// What to do about a 403. Only some are the token's fault, and then GitHub names the permission in a header.

import type { Reply } from './replies';

/** Causes that no permission fixes, by GitHub's or the proxy's message. */
const OTHER_CAUSES: [RegExp, string][] = [
  [
    /repositories\/\{id\}|numeric.id/i,
    'A proxy refuses to follow a renamed repository or a transferred issue. Use its current name, in issueops.repo if need be.',
  ],
  [
    /\bproxy\b|\bsessions?\b/i,
    'That comes from a proxy in front of GitHub, as in a cloud session. Check what it allows.',
  ],
  [/\bSAML\b/, "Authorize the token for the organization's single sign-on."],
  [/IP allow list/i, 'Connect from an address that the organization allows.'],
  [/\barchived\b/i, 'Unarchive the repository, or set issueops.repo to another.'],
  [/\bmust have (?:admin|push|write)\b/i, 'Your account lacks that role in the repository. Ask a maintainer for it.'],
  [/OAuth App access restrictions|forbids access via/i, 'Use a kind of token that the organization allows.'],
];

/** For a reply without the header, in the header's form. */
function usualPermissions(path: string, method: string): string {
  const level = method === 'GET' ? 'read' : 'write';
  const [, area = '', rest] = /\/(?:repos\/[^/]+\/[^/]+|repositories\/\d+)\/(\w+)(\/)?/.exec(path) ?? [];
  if (area === 'issues') return rest ? `issues=${level}; pull_requests=${level}` : `issues=${level}`;
  return `${{ pulls: 'pull_requests', contents: 'contents', labels: 'issues' }[area] ?? 'metadata'}=${level}`;
}

/** In the header, a semicolon separates alternatives, and a comma what is needed together. */
function permissionsIn(header: string, spell: (name: string, level: string) => string): string {
  const choices = header.split(';').flatMap((choice) => {
    const needed = [...choice.matchAll(/(\w{1,50})=(read|write|admin)/g)];
    return needed.length ? needed.map(([, name = '', level = '']) => spell(name, level)).join(' and ') : [];
  });
  const [ofIssue, ofPull] = [/^\W*issues/i, /^\W*pull/i].map((name) => choices.find((choice) => name.test(choice)));
  // These two are listed as alternatives, but each covers only its own kind.
  return ofIssue && ofPull ? `${ofIssue} for an issue, or ${ofPull} for a pull request` : choices.join(' or ');
}

const asInSettings = (name: string, level: string): string =>
  `"${name.charAt(0).toUpperCase()}${name.slice(1).replaceAll('_', ' ')}: ${level}"`;
const asInWorkflow = (name: string, level: string): string => `\`${name.replaceAll('_', '-')}: ${level}\``;

export function refusalAdvice({ url, headers }: Reply, detail: string, method: string): string {
  const path = URL.canParse(url) ? new URL(url).pathname : '';
  if (/^(?:\/api)?\/graphql$/.test(path) && !/not accessible|\bSAML\b|IP allow list/i.test(detail))
    return "That takes GitHub's GraphQL API, which is not served here, as in a cloud session.";
  const other = OTHER_CAUSES.find(([cause]) => cause.test(detail));
  if (other) return other[1];

  const stated = String(headers['x-accepted-github-permissions'] ?? '');
  const needed = permissionsIn(stated, asInSettings) ? stated : usualPermissions(path, method);
  if (/by integration/i.test(detail))
    return `Give the app the permission ${permissionsIn(needed, asInSettings)}. In a workflow that is ${permissionsIn(needed, asInWorkflow)}.`;
  if (headers['x-oauth-scopes'] !== undefined)
    return 'Use a token with the scope `repo`, of an account that may do this.';
  return `Use a token that has the permission ${permissionsIn(needed, asInSettings)}.`;
}
