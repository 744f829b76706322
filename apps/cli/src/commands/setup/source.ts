/** One thing that a repository has, and what could be done with it. */
export interface Source {
  source: 'adrs' | 'other-adrs' | 'transcripts' | 'threads' | 'drafts' | 'forms' | 'team';
  /** How many ADRs, folders, transcripts, threads, drafts or forms. Null if that is unknown, or does not apply. */
  count: number | null;
  detail: string;
  /** The arguments of the `issueops` command that uses it. Null if there is none to run. */
  command: string | null;
  /** What a model is estimated to charge for that command. */
  dollars: number;
}
