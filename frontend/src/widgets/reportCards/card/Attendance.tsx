// A student's days at school, by term.
import { formatRate } from '@/domain/attendance/rules';
import type { Schemas } from '@/domain/records/records';

const COLUMNS = ['Term', 'Days', 'Absent', 'Tardy', 'Present'];

export function Attendance({ card }: { card: Schemas['ReportCard'] }) {
  const { attendance, terms, sections } = card;
  if (!sections.attendance || !attendance) return null;
  return (
    <section className="whole">
      <h3>Attendance</h3>
      <table className="attendance" aria-label="Attendance">
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="ruled">
          {attendance.terms.map((days, place) => (
            <DaysRow key={place} name={terms[place]?.name ?? ''} days={days} />
          ))}
        </tbody>
        {attendance.terms.length !== 1 && (
          <tfoot>
            <DaysRow name="Total" days={attendance.total} />
          </tfoot>
        )}
      </table>
    </section>
  );
}

function DaysRow({ name, days }: { name: string; days: Schemas['CardDays'] }) {
  if (days.recorded === 0) {
    return (
      <tr>
        <th scope="row">{name}</th>
        <td colSpan={COLUMNS.length - 1} className="small">
          No days recorded
        </td>
      </tr>
    );
  }
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{days.recorded}</td>
      <td>
        {days.absent}
        {days.excused > 0 && <span className="small">{` (${days.excused} excused)`}</span>}
      </td>
      <td>{days.tardy}</td>
      <td>{formatRate(days.rate)}</td>
    </tr>
  );
}
