export default {
  forbidden: [
    {
      name: 'no-cycle',
      comment: 'No two files import each other, directly or not, types and import() included.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'not-installed-for-users',
      comment: 'Add the library to `dependencies`, or bundle it through src/vendor/.',
      severity: 'error',
      from: { pathNot: '^src/vendor/' },
      to: { dependencyTypes: ['npm-dev', 'npm-no-pkg'] },
    },
    {
      name: 'unresolved',
      comment: 'The other rules cannot follow this import.',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
