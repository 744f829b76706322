import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import ts from 'typescript-eslint';

const LIB_IMPORTS = {
  records: [],
  recall: ['records'],
  extractor: ['records'],
  escalation: ['records'],
  rules: ['records'],
  interop: ['records'],
  github: ['records'],
  store: ['records'],
  workspace: ['records', 'store', 'github'],
  'record-log': ['workspace', 'records', 'store', 'github', 'interop', 'recall', 'escalation'],
  lookup: ['record-log', 'workspace', 'records', 'store', 'github', 'recall', 'extractor'],
  sessions: ['lookup', 'record-log', 'workspace', 'records', 'store', 'github', 'recall', 'extractor', 'escalation'],
  'issue-lint': ['workspace', 'rules', 'github', 'records', 'store', 'recall'],
  ci: ['*'],
};
const PACKAGE_OWNERS = { '@octokit/*': 'github', '@anthropic-ai/sdk*': 'extractor' };

const packagesBannedIn = (project) => Object.keys(PACKAGE_OWNERS).filter((name) => PACKAGE_OWNERS[name] !== project);

const depConstraints = [
  ...Object.entries(LIB_IMPORTS).map(([lib, imports]) => ({
    sourceTag: `lib:${lib}`,
    onlyDependOnLibsWithTags: imports.map((name) => `lib:${name}`),
    bannedExternalImports: packagesBannedIn(lib),
  })),
  { sourceTag: 'app', onlyDependOnLibsWithTags: ['lib:*'], bannedExternalImports: packagesBannedIn('app') },
  { sourceTag: 'app:plugin', notDependOnLibsWithTags: ['lib:ci'] },
  { sourceTag: 'tools', onlyDependOnLibsWithTags: ['*'] },
];
const boundaries = (options) => ({ '@nx/enforce-module-boundaries': ['error', { depConstraints, ...options }] });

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
        project: ['./tsconfig.json', './apps/page/tsconfig.json'],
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
      ...boundaries({ allow: ['@issueops/rig', '@issueops/scene'] }),
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly', __filename: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
