packages:
  - packages/*
  - apps/*
  - docs

verifyDepsBeforeRun: install
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
