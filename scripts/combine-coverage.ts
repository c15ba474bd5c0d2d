// Joins every package's coverage into one HTML report.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import coverage, { type CoverageMapData } from 'istanbul-lib-coverage';
import report from 'istanbul-lib-report';
import reports from 'istanbul-reports';
import { engineFolder, ENGINES, ROOT } from './workspace.js';

const coverageMap = coverage.createCoverageMap();
for (const folder of [
  ...ENGINES.map(engineFolder),
  join(ROOT, 'apps/cli'),
  join(ROOT, 'apps/web'),
]) {
  const text = readFileSync(join(folder, 'coverage/coverage-final.json'), 'utf8');
  coverageMap.merge(JSON.parse(text) as CoverageMapData);
}
reports.create('html').execute(report.createContext({ dir: join(ROOT, 'coverage'), coverageMap }));
console.log('The combined report is coverage/index.html');
