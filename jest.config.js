const { paths } = require('./tsconfig.base.json').compilerOptions;

module.exports = {
  roots: ['<rootDir>/libs', '<rootDir>/apps', '<rootDir>/tools'],
  testMatch: ['**/*.spec.ts'],
  modulePathIgnorePatterns: ['<rootDir>/apps/plugin/package.json'],
  moduleNameMapper: Object.fromEntries(
    Object.entries(paths).map(([name, [path]]) => [`^${name}$`, `<rootDir>/${path}`]),
  ),
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' }, module: { type: 'commonjs' } },
    ],
  },
  // These packages ship only as ES modules.
  transformIgnorePatterns: [
    '/node_modules/(?!(@exodus|@octokit|before-after-hook|marked|universal-user-agent|unbash)/)',
  ],
  setupFiles: ['<rootDir>/tools/src/rig/scrub-environment.ts'],
  testTimeout: 120_000,
  // Most tests wait on child processes, and jest's default would use only one of two cores.
  maxWorkers: 2,
};
