// npm runs scripts in the repository's root, but file arguments are relative to where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL('../apps/cli/dist/main.js', import.meta.url).href);
