// The office closes the year's last term, and issues a card to each of 2,000 students.
import { Caller } from './Caller';
import { milliseconds, report } from './figures';
import { withInstallation } from './installation';
import { fillSchool, runScript } from './school';

const TEACHERS = 100;
const STUDENTS = 2000;
const TERMS = '/api/admin/report-cards/terms';

export function measureReportCards(binary: string): Promise<void> {
  return withInstallation(binary, 0, async (installation) => {
    const [table] = await installation.sql("SELECT to_regclass('report_cards') AS name");
    // A baseline may be too old to have report cards.
    if (!table?.name) return;
    await fillSchool(installation, TEACHERS);
    await runScript(installation, 'attendance.sql', TEACHERS);
    await runScript(installation, 'reportCards.sql', TEACHERS);

    const office = await Caller.signIn(installation, 'admin');
    const terms = await office.read<{ id: string }[]>(TERMS);
    const term = `${TERMS}/${terms.at(-1)?.id}`;
    const steps: [string, string, object?][] = [
      ['Which classes are done', ''],
      ['Locking the term', '/lock', {}],
      ['Checking every card', '/check'],
      ['Issuing every card', '/issue', {}],
      ['Checking them for changes', '/check'],
      ['Who has acknowledged', '/cards'],
    ];
    for (const [name, path, body] of steps) {
      report(name, await milliseconds(() => office.send(term + path, body)), 'ms');
    }
    const termReport = () => office.send('/api/admin/reports/grades?term=q4');
    await installation.sql('TRUNCATE enrollment_results');
    report("The term's grade report, with no result stored", await milliseconds(termReport), 'ms');
    report('The same, from stored results', await milliseconds(termReport), 'ms');
    const issued = await office.read<unknown[]>(`${term}/cards`);
    if (issued.length < STUDENTS) throw new Error(`Only ${issued.length} cards were issued.`);
    report('Cards issued', issued.length, 'cards');
  });
}
