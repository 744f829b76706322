import process from 'node:process';
import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import ts from 'typescript-eslint';

/** What each lib may import, besides `records`. */
const LIB_IMPORTS = {
  records: [],
  recall: [],
  extractor: [],
  escalation: [],
  rules: [],
  interop: [],
  github: [],
  store: [],
  workspace: ['store', 'github'],
  'record-log': ['workspace', 'store', 'github', 'interop', 'recall', 'escalation'],
  lookup: ['record-log', 'workspace', 'store', 'github', 'recall', 'extractor'],
  sessions: ['lookup', 'record-log', 'workspace', 'store', 'github', 'recall', 'extractor', 'escalation'],
  'issue-lint': ['workspace', 'rules', 'github', 'store', 'recall'],
  ci: [
    'sessions',
    'issue-lint',
    'lookup',
    'record-log',
    'workspace',
    'store',
    'github',
    'recall',
    'extractor',
    'interop',
    'rules',
  ],
};
const PACKAGE_OWNERS = { '@octokit/*': 'github', '@anthropic-ai/sdk*': 'extractor' };

const packagesBannedIn = (project) => Object.keys(PACKAGE_OWNERS).filter((name) => PACKAGE_OWNERS[name] !== project);

/** The scene opens a workspace, so it is only for the libs above that one. */
const testProjectsFor = (imports) => (imports.includes('workspace') ? ['test:rig', 'test:scene'] : ['test:rig']);

const depConstraints = (inTests) => [
  ...Object.entries(LIB_IMPORTS).map(([lib, imports]) => ({
    sourceTag: `lib:${lib}`,
    onlyDependOnLibsWithTags: [
      ...['records', ...imports].map((name) => `lib:${name}`),
      ...(inTests ? testProjectsFor(imports) : []),
    ],
    bannedExternalImports: packagesBannedIn(lib),
  })),
  {
    sourceTag: 'app',
    onlyDependOnLibsWithTags: inTests ? ['lib:*', 'test:*'] : ['lib:*'],
    bannedExternalImports: packagesBannedIn('app'),
  },
  { sourceTag: 'app:plugin', notDependOnLibsWithTags: ['lib:ci'] },
  { sourceTag: 'test:rig', onlyDependOnLibsWithTags: [] },
  { sourceTag: 'test:scene', onlyDependOnLibsWithTags: ['test:rig', 'lib:workspace'] },
  { sourceTag: 'tools', onlyDependOnLibsWithTags: ['*'] },
];
const boundaries = ({ inTests = false, allow = [] }) => ({
  '@nx/enforce-module-boundaries': ['error', { depConstraints: depConstraints(inTests), allow }],
});

const RUNS_DIST = 'This runs the compiled plugin, so the test belongs in tools/src/e2e.';

export default ts.config(
  { ignores: ['apps/plugin/dist', '.nx'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { '@nx': nx },
    rules: {
      ...boundaries({}),
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['libs/**/*.ts', 'apps/*/src/**/*.ts', 'tools/src/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    languageOptions: {
      parserOptions: {
        // For the whole repository, one program is faster than one for each project. For one project it is slower.
        project: process.env.NX_TASK_TARGET_PROJECT ? true : ['./tsconfig.json', './apps/page/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  {
    files: ['libs/**/*.ts'],
    rules: { 'no-console': 'error', 'no-restricted-properties': ['error', { object: 'process', property: 'exit' }] },
  },
  {
    files: ['**/*.spec.ts', '**/fixtures/*.ts'],
    rules: {
      ...boundaries({ inTests: true }),
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['{libs,apps}/*/src/**/*.ts'],
    ignores: ['**/*.spec.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['@issueops/*/testing', '**/fixtures/*'], message: 'Only tests may import it.' }] },
      ],
    },
  },
  {
    // Nx neither bundles before these tests nor counts the bundle among their inputs, so it would cache a stale pass.
    files: ['{libs,apps}/**/*.spec.ts', '{libs,apps}/*/fixtures/*.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'CallExpression[callee.property.name=/^(cli|spawnCli|hook)$/]', message: RUNS_DIST },
        { selector: 'ImportSpecifier[imported.name=/^(CLI_SCRIPT|HOOK_SCRIPT|PLUGIN_DIR)$/]', message: RUNS_DIST },
      ],
    },
  },
  // The tools may import any of the rig's files by its path.
  { files: ['tools/**/*.ts'], rules: boundaries({ allow: ['^[./]+/rig(/|$)'] }) },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly', __filename: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
