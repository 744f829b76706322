import type { IssueFacts } from '@issueops/rules';
import { connectionOf, type Workspace } from '@issueops/workspace';

const CHANGES_ACCOUNT = /\b(?:(?:GH|GITHUB)_(?:ENTERPRISE_)?TOKEN|GH_CONFIG_DIR)\s*=|\bgh auth (?:switch|login)\b/;

/** GitHub starts an app's installation token, and so a workflow's, with this. */
const isAppToken = (secret: string): boolean => secret.startsWith('ghs_');

/** Who an issue that this command creates would be from: the owner of gh's token. */
export async function findAuthor(workspace: Workspace, command: string): Promise<IssueFacts['author']> {
  if (CHANGES_ACCOUNT.test(command)) return undefined;
  const { env, cache, secrets } = workspace;
  const inActions = env.GITHUB_ACTIONS === 'true';
  // A person's session may have filled the cache that an app's run reads.
  const mayBeApp = (): boolean => inActions || secrets.some(isAppToken);
  const cached = mayBeApp() ? null : cache.facts().viewer;
  if (cached) return cached;
  try {
    const { github, hasToken } = await connectionOf(workspace);
    if (hasToken) return (await github.viewer()) ?? (await github.appLogin().catch(() => null)) ?? { isBot: true };
  } catch {
    // GitHub did not say, which leaves what the environment shows.
  }
  return mayBeApp() ? undefined : { isBot: false };
}
