// Runs the built app that the first argument names, with the other arguments.
const [app] = process.argv.splice(2, 1);
// npm runs scripts in the repository's root, but file arguments are relative to where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL(`../apps/${String(app)}/dist/main.js`, import.meta.url).href);
