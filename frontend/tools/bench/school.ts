// A whole school: what its teachers, its parents and its administrator wait for.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { Caller } from './Caller';
import { milliseconds, report, reportTimes, sample } from './figures';
import { withInstallation, type Installation } from './installation';
import { measureSaves } from './saves';
import { measureStreams } from './streams';
import { pullsASecond, signInMany, timeWholeData } from './teacher';

const REPORTS = ['grades', 'attention', 'reviews', 'skills', 'contact'];

async function timeParent(parent: Caller): Promise<void> {
  const times = await sample(100, async () => {
    // Keeps one sign-in under its limit of requests.
    await pause(5);
    return milliseconds(() => parent.send('/api/family/children'));
  });
  reportTimes("A parent's page: one child in 8 classes", times);
}

async function timeReports(administrator: Caller): Promise<void> {
  const time = (name: string) =>
    milliseconds(() => administrator.send(`/api/admin/reports/${name}`));
  report('The first report, with no result stored', await time('grades'), 'ms');
  for (const name of REPORTS) reportTimes(`Report: ${name}`, await sample(10, () => time(name)));
}

/** With no result stored, as if the import had touched every class. */
async function timeReportAfterImport(installation: Installation, administrator: Caller) {
  await installation.sql('TRUNCATE enrollment_results');
  const content = btoa('Name,Student ID,Class\nSample Newcomer,new-1,Sample Newcomers\n');
  const files = [{ name: 'roster.csv', content }];
  const importing = () => administrator.send('/api/admin/imports', { files });
  report("The school's import of one row", await milliseconds(importing), 'ms');
  const reporting = () => administrator.send('/api/admin/reports/grades');
  report('The first report after it', await milliseconds(reporting), 'ms');
}

export async function runScript(installation: Installation, file: string, teachers: number) {
  const script = readFileSync(new URL(file, import.meta.url), 'utf8');
  await installation.sql(script.replaceAll(':teachers', String(teachers)));
  await installation.sql('VACUUM ANALYZE');
  await installation.sql('CHECKPOINT');
}

/** Each teacher brings 20 students and 9,000 grades. */
export function fillSchool(installation: Installation, teachers: number): Promise<void> {
  return runScript(installation, 'school.sql', teachers);
}

export function measureSchool(binary: string, teachers: number): Promise<void> {
  return withInstallation(binary, 0, async (installation) => {
    await fillSchool(installation, teachers);
    await timeWholeData(await Caller.signIn(installation, 'staff1'));
    await timeParent(await Caller.signIn(installation, 'family1'));
    const staff = await signInMany(installation, (number) => `staff${number}`);
    const pulls = await pullsASecond(staff);
    report(`The whole data of ${staff.length} teachers at once`, pulls, 'a second');
    const administrator = await Caller.signIn(installation, 'admin');
    await timeReports(administrator);
    await timeReportAfterImport(installation, administrator);
    await measureSaves(installation, staff);
    await measureStreams(installation);
  });
}
