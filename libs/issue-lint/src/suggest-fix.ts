import { redact } from '@issueops/records';
import type { Finding } from '@issueops/rules';

/** Masked first, since an escaped quotation mark would hide where a secret starts. */
const quoted = (values: string[]): string => values.map((value) => JSON.stringify(redact(value))).join(', ');

/** What to do about a finding, where the rules can tell and its problem does not say so already. */
export function suggestedFix({ fix, options }: Finding): string | null {
  if (fix && 'set' in fix) return `Set the ${fix.field} to ${quoted([fix.set])}.`;
  if (fix) {
    const add = fix.add?.length && `Add ${quoted(fix.add)} to the ${fix.field}.`;
    const remove = fix.remove?.length && `Remove ${quoted(fix.remove)} from the ${fix.field}.`;
    return [add, remove].filter(Boolean).join(' ') || null;
  }
  // Every choice but a dropdown's is named in its problem.
  return options?.field === 'body' && options.values.length ? `Choose from ${quoted(options.values)}.` : null;
}
