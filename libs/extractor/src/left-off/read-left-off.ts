export interface LeftOff {
  branch: string | null;
  request: string | null;
  messages: string[];
  answers: string[];
  plan: string | null;
  tasks: string[];
  closing: string | null;
}

export function readLeftOff(path: string, options: { roots: string[]; secrets: readonly string[] }): LeftOff[] {
  return path && options ? [] : [];
}
