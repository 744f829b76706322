import type { Tree } from '@nx/devkit';
import { stringify } from 'yaml';

export interface SkillOptions {
  name: string;
  description: string;
}

/** The client skips its permission prompt only when a command is quoted exactly as the grant is. */
const CLI = 'node "${CLAUDE_PLUGIN_ROOT}/dist/cli.js"';

export default function skillGenerator(tree: Tree, { name, description }: SkillOptions): void {
  if (name.length > 64 || !/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(name)) {
    throw new Error(
      `"${name}" is not a skill name. Use up to 64 lower-case letters, digits and hyphens: session-closer.`,
    );
  }
  if (!description.trim()) throw new Error('The description is empty. Say when Claude should use the skill.');
  const path = `apps/plugin/skills/${name}/SKILL.md`;
  if (tree.exists(path)) throw new Error(`${path} exists already. Edit it, or choose another name.`);

  const frontMatter = {
    name,
    description: description.trim(),
    'allowed-tools': [`Bash(${CLI} *)`, `PowerShell(${CLI} *)`],
  };
  tree.write(
    path,
    `---
${stringify(frontMatter, { lineWidth: 0 })}---

# ${name}

<!-- Replace these steps. Stay under 500 words, and leave the sequencing to the CLI. -->

1. Run \`${CLI} brief\`.
2. Use what it prints to answer: $ARGUMENTS
`,
  );
}
