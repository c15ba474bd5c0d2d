// The CLI lists the engines as dependencies so that Changesets releases it with each of them.
// Its bundle holds them, so the published manifest leaves them out.
module.exports = {
  hooks: {
    beforePacking(manifest) {
      if (manifest.name === '@games/cli') delete manifest.dependencies;
      return manifest;
    },
  },
};
