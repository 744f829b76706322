import { createTree } from '@nx/devkit/testing';
import { parse } from 'yaml';
import skillGenerator from './generator';

const PATH = 'apps/plugin/skills/stand-up/SKILL.md';

describe('the skill generator', () => {
  it('writes valid front matter that allows the CLI, whatever the description holds', () => {
    const tree = createTree();
    const description = 'Use when: someone asks "what # next?"';
    skillGenerator(tree, { name: 'stand-up', description });

    expect(parse(tree.read(PATH, 'utf8')!.split(/^---$/m)[1]!)).toEqual({
      name: 'stand-up',
      description,
      'allowed-tools': [
        'Bash(node "${CLAUDE_PLUGIN_ROOT}/dist/cli.js" *)',
        'PowerShell(node "${CLAUDE_PLUGIN_ROOT}/dist/cli.js" *)',
      ],
    });
  });

  it('does not overwrite a skill', () => {
    const tree = createTree();
    tree.write(PATH, 'Mine.');
    expect(() => skillGenerator(tree, { name: 'stand-up', description: 'Daily.' })).toThrow('exists already');
    expect(tree.read(PATH, 'utf8')).toBe('Mine.');
  });

  it.each([
    ['Stand Up', 'Daily.', 'not a skill name'],
    ['../up', 'Daily.', 'not a skill name'],
    ['stand-up', ' ', 'description is empty'],
  ])('refuses the name %j with the description %j', (name, description, message) => {
    expect(() => skillGenerator(createTree(), { name, description })).toThrow(message);
  });
});
