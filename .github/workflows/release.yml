name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write
  # npm trusts this workflow by its identity, so there is no token to keep.
  id-token: write

jobs:
  # Keeps a pull request open with the pending versions, and publishes when that is merged.
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/setup
      - run: npm test && pnpm run verify:tarballs
      - uses: changesets/action@v1
        with:
          version: pnpm exec changeset version
          publish: pnpm exec changeset publish
          commit: 'build: version the packages'
          title: 'build: version the packages'
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
