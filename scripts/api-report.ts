// Writes each entry point's public API to packages/<engine>/api, so that review shows every change
// to it. With --check it writes nothing, and fails where a committed report is out of date.
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { engineFolder, ENGINES, manifestIn } from './workspace.js';

const check = process.argv.includes('--check');
const silent = { logLevel: ExtractorLogLevel.None };

function reportIsCurrent(folder: string, name: string, types: string): boolean {
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: join(folder, types),
      newlineKind: 'lf',
      compiler: { tsconfigFilePath: join(folder, 'tsconfig.json') },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(folder, 'api'),
        reportTempFolder: join(folder, 'node_modules/.cache/api'),
        // A subpath uses types that the root exports; a change to one changes both.
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
  return Extractor.invoke(config, {
    localBuild: !check,
    messageCallback: (message) => (message.handled = message.logLevel === ExtractorLogLevel.Info),
  }).succeeded;
}

for (const engine of ENGINES) {
  const folder = engineFolder(engine);
  mkdirSync(join(folder, 'api'), { recursive: true });
  for (const [subpath, { types }] of Object.entries(manifestIn(folder).exports)) {
    const name = subpath === '.' ? engine : basename(subpath);
    if (reportIsCurrent(folder, name, types)) continue;
    console.error(`packages/${engine}/api/${name}.api.md is out of date: run \`pnpm api\`.`);
    process.exitCode = 1;
  }
}
