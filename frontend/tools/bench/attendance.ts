// A school's full year of attendance, and the same for twice the school.
import { Caller } from './Caller';
import { milliseconds, report, reportTimes, sample } from './figures';
import { withInstallation, type Installation } from './installation';
import { fillSchool, runScript } from './school';

const STUDENTS_A_TEACHER = 20;

async function timeRoutes(installation: Installation, size: string): Promise<void> {
  const [latest] = await installation.sql('SELECT max(date)::text AS day FROM roll_calls');
  const routes = [
    ["A year's report", 'admin', '/api/admin/attendance/report?from=2000-01-01'],
    ["The day's list", 'admin', `/api/admin/attendance/day?date=${String(latest?.day)}`],
    ["A parent's page", 'family1', '/api/family/children'],
  ] as const;
  for (const [name, account, path] of routes) {
    const caller = await Caller.signIn(installation, account);
    const time = () => milliseconds(() => caller.send(path));
    report(`${name}, ${size}: the first`, await time(), 'ms');
    reportTimes(`${name}, ${size}`, await sample(10, time));
  }
}

export async function measureAttendance(binary: string): Promise<void> {
  for (const teachers of [100, 200]) {
    await withInstallation(binary, 0, async (installation) => {
      const [table] = await installation.sql("SELECT to_regclass('roll_calls') AS name");
      // A baseline may be too old to have attendance.
      if (!table?.name) return;
      await fillSchool(installation, teachers);
      await runScript(installation, 'attendance.sql', teachers);
      await timeRoutes(installation, `${teachers * STUDENTS_A_TEACHER} students`);
    });
  }
}
