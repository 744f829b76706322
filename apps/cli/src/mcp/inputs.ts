import { z } from 'zod';
import type { IssueKey } from '@issueops/records';

export const refInput = (): z.ZodString =>
  z.string().min(1).max(200).describe('A ref such as 132/use-sessions, or a unique slug or id');

export const issueInput = (): z.ZodType<IssueKey | undefined> =>
  z
    .union([z.number().int().min(1).max(999_999_999), z.literal('repo')], 'Expected an issue number, or "repo".')
    .optional()
    .describe('An issue number, or "repo" for the whole repository. Default: the issue of the current branch');
