import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from '../../rig';
import { readHookResult } from '../../rig/hook-protocol';
import type { Case, Command, Stage } from '../case';
import { hookCommand } from '../hook-command';

export const USUAL_RULES = 3;

const threeRules = (set: number): string => `  - id: kind-label-${set}
    require: { labels: { oneOf: [bug, enhancement, "type:*"], allOf: [triage] } }
  - id: bug-form-${set}
    when: { labels: { anyOf: [bug] } }
    require: { template: bug.yml }
  - id: readable-${set}
    require: { title: { pattern: "^[A-Z]", maxLength: 80 }, sections: [Acceptance criteria] }
`;
const FORM = `name: Bug
description: Something is broken
body:
  - { type: textarea, attributes: { label: What happened }, validations: { required: true } }
`;
const CREATE = `gh issue create --title "Logout keeps the cart" --label bug --body "$(cat <<'EOF'
### What happened
The cart is still full after a logout.

### Acceptance criteria
It is empty.
EOF
)"`;

function ruledRepo({ sandbox }: Stage, rules: number): Checkout {
  const checkout = sandbox.repo();
  const sets = Array.from({ length: rules / USUAL_RULES }, (_, set) => threeRules(set));
  checkout.write('.claude-issueops/issue-rules.yaml', `version: 1\nrules:\n${sets.join('')}`);
  checkout.write('.github/ISSUE_TEMPLATE/bug.yml', FORM);
  return checkout;
}

const beforeRunning = (checkout: Checkout, command: string): Command =>
  hookCommand(checkout, 'PreToolUse', [], { tool_input: { command } });

export const unrelatedGh = (rules: number): Case => ({
  name: `gh command that touches no issue, ${rules} rules`,
  target: { ratio: 1.3 },
  arrange: (stage) =>
    Promise.resolve({ command: beforeRunning(ruledRepo(stage, rules), 'gh pr list --state open | head') }),
});

/** `edited`: the first check after the rules file changed, which compiles it. */
export const checkedCreate = (rules: number, { edited = false } = {}): Case => ({
  name: `full check of a create${edited ? ', first after the rules changed' : ''}, ${rules} rules`,
  target: { ratio: 5 },
  arrange(stage) {
    const checkout = ruledRepo(stage, rules);
    const command: Command = {
      ...beforeRunning(checkout, CREATE),
      before: () => void (edited && rmSync(join(checkout.path, '.git/issueops'), { recursive: true, force: true })),
      check: (outcome) =>
        assert.match(
          String(readHookResult(outcome).output?.hookSpecificOutput?.permissionDecisionReason),
          /Corrected command:[^]*triage/,
        ),
    };
    return Promise.resolve({ command });
  },
});
