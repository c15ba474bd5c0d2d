// Refuses a Node that cannot build the project, before anything is installed. An install made by
// such a Node lacks the bundler's binary, and then fails on a good Node too.
// `engines` in package.json states the same range, and a test keeps the two alike.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 13) || major > 22)) {
  console.error(
    `error: This is Node ${process.versions.node}, and games needs Node 20.19+ or 22.13+.`,
  );
  process.exit(1);
}
