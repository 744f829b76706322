/** A list of which some members may be unknown. */
export interface Names {
  known: string[];
  /** False if it may have more members. */
  complete: boolean;
}

/** An issue as far as it can be known. A field that is `undefined` is unknown, and `null` is known to be unset. */
export interface IssueFacts {
  title: string | undefined;
  body: string | undefined;
  labels: Names;
  assignees: Names;
  milestone: string | null | undefined;
  type: string | null | undefined;
  /** Whether it is a real sub-issue. A parent named in the body is read from the body. */
  hasParent: boolean | undefined;
  /** A login, or the kind of account if only that is known. */
  author?: string | { isBot: boolean };
  /** An ISO 8601 date or time. */
  createdAt?: string;
}

/** A change that fixes a finding without anyone having to choose. */
export type Fix =
  | { field: 'labels' | 'assignees'; add?: string[]; remove?: string[] }
  | { field: 'title' | 'milestone' | 'type'; set: string };

export interface Finding {
  rule: string;
  severity: 'error' | 'warning';
  /** The condition that failed, such as `labels`. */
  condition: string;
  /** What is wrong, in one line. */
  problem: string;
  /** The rule's own `message`. */
  message?: string;
  fix?: Fix;
  /** If the fix is a choice: the values to choose from, and the field that they are for. */
  options?: { field: 'labels' | 'assignees' | 'milestone' | 'type' | 'body'; values: string[] };
}

/** A change to a list. `exact` is false if the command may add or remove more than these. */
export interface NamesChange {
  add: string[];
  remove: string[];
  exact: boolean;
}

/** A value that the command sets. It is `undefined` if it cannot be known without running something. */
export interface Setting<T> {
  value: T | undefined;
}

/** One `gh issue create` or `gh issue edit`. A field that is absent is one that the command does not change. */
export interface IssueCall {
  action: 'create' | 'edit';
  /** From an issue URL, `-R` or a GH_REPO set in the command, as `[host/]owner/name`. Absent: the folder's repository. */
  repository?: Setting<string>;
  /** The folder that it runs in. */
  cwd: string | undefined;
  /** The issues that an edit changes. */
  numbers: (number | undefined)[];
  title?: Setting<string>;
  body?: Setting<string>;
  labels?: NamesChange;
  assignees?: NamesChange;
  milestone?: Setting<string | null>;
  type?: Setting<string | null>;
  parent?: Setting<string | null>;
  /** Its position in the command. Only `correctCommand` reads it. */
  site: unknown;
}
