// Runs the chosen parts of the benchmark, and prints a Markdown table for each.
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BINARY } from '../../e2e/support/server';
import { measureAttendance } from './attendance';
import { measureBrowser } from './browser';
import { collect, printTable } from './figures';
import { measureReportCards } from './reportCards';
import { measureSchool } from './school';
import { measureSeed, measureTeacher } from './teacher';

const PARTS: Record<string, ((binary: string) => Promise<void>) | undefined> = {
  browser: measureBrowser,
  teacher: measureTeacher,
  seed: measureSeed,
  school: (binary) => measureSchool(binary, 100),
  district: (binary) => measureSchool(binary, 1000),
  attendance: measureAttendance,
  cards: measureReportCards,
};

const { values, positionals } = parseArgs({
  options: { baseline: { type: 'string' } },
  allowPositionals: true,
});
// The script runs from `frontend`, and the path is given from the top folder.
const baseline = values.baseline && resolve('..', values.baseline);
const parts = (positionals.length > 0 ? positionals : Object.keys(PARTS)).map((name) => {
  const measure = PARTS[name];
  if (!measure) throw new Error(`No part is named ${name}. Try: ${Object.keys(PARTS).join(', ')}`);
  return { name, measure };
});

const gibibytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} cores of ${cpus()[0]?.model ?? 'unknown make'}, ${gibibytes} GiB`);
for (const { name, measure } of parts) {
  const figures = await collect(() => measure(BINARY));
  printTable(name, figures, baseline ? await collect(() => measure(baseline)) : []);
}
