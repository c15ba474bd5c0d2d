module.exports = {
  hooks: {
    beforePacking(manifest, folder) {
      // The CLI lists the engines as dependencies so that Changesets releases it with each of them.
      // Its bundle holds them, so the published manifest leaves them out.
      if (manifest.name === '@games/cli') delete manifest.dependencies;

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
