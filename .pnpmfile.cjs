module.exports = {
  hooks: {
    beforePacking(manifest, folder) {
      // The apps list the engines as dependencies so that Changesets releases them with each engine.
      // Their bundles hold the engines, so the published manifests leave them out.
      manifest.dependencies = Object.fromEntries(
        Object.entries(manifest.dependencies ?? {}).filter(([name]) => !name.startsWith('@games/')),
      );
      // Trusted publishing takes a package only if it names the repository that the workflow runs in.
      const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
      if (repository) {
        const directory = folder.split(/[\\/]/).slice(-2).join('/');
        manifest.repository = { type: 'git', url: `git+${server}/${repository}.git`, directory };
      }
      return manifest;
    },
  },
};
