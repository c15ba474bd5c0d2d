name: Set up
description: Install Node, pnpm and the workspace
runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v4
    - uses: actions/setup-node@v4
      with:
        # Trusted publishing needs npm 11.5.1 or later, which comes with Node 24.
        node-version: 24
        cache: pnpm
    - run: pnpm install --frozen-lockfile
      shell: bash
