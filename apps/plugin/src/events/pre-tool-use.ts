import type { Project } from '@issueops/workspace';
import type { Payload, Reply } from '../protocol';

/** Needs no project, since a secret is worth a question anywhere. */
export async function preToolUse({ payload, project }: { payload: Payload; project: Project | null }): Promise<Reply> {
  const { checkCommand } = await import('../work');
  return checkCommand(project, payload.command ?? '', payload.cwd, process.env);
}
