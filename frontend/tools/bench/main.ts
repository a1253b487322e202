// Runs the chosen parts of the benchmark, and prints each figure as a row of a Markdown table.
import { cpus, totalmem } from 'node:os';
import { measureBrowser } from './browser';
import { measureSchool } from './school';
import { measureTeacher } from './teacher';

const PARTS: Record<string, (() => Promise<void>) | undefined> = {
  browser: measureBrowser,
  teacher: measureTeacher,
  school: () => measureSchool(100),
  district: () => measureSchool(1000),
};

const asked = process.argv.slice(2);
const runs = (asked.length > 0 ? asked : Object.keys(PARTS)).map((name) => {
  const run = PARTS[name];
  if (!run) throw new Error(`No part is named ${name}. Try: ${Object.keys(PARTS).join(', ')}`);
  return run;
});

const gibibytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} cores of ${cpus()[0]?.model ?? 'unknown make'}, ${gibibytes} GiB`);
for (const run of runs) await run();
