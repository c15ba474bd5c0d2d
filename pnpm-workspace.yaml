packages:
  - packages/*
  - apps/*

verifyDepsBeforeRun: install
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
