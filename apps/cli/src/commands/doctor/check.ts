import type { Workspace } from '@issueops/workspace';

export interface Diagnosis {
  check: string;
  status: 'ok' | 'warning' | 'failed';
  detail: string;
}

export type Verdict = Omit<Diagnosis, 'check'>;
/** Once GitHub has failed, later checks skip their requests, which would only repeat the wait and the message. */
export type Check = (workspace: Workspace, githubFailed: boolean) => Verdict | Verdict[] | Promise<Verdict | Verdict[]>;

export const ok = (detail: string): Verdict => ({ status: 'ok', detail });
export const warning = (detail: string): Verdict => ({ status: 'warning', detail });
export const failed = (detail: string): Verdict => ({ status: 'failed', detail });
export const orOk = (verdicts: Verdict[], detail: string): Verdict[] => (verdicts.length ? verdicts : [ok(detail)]);
export const unique = (details: string[]): string[] => [...new Set(details)];
