// A student's days at school, by term.
import { formatRate } from '@/domain/attendance/rules';
import type { Schemas } from '@/domain/records/records';
import { excusedInWords } from '@/domain/reportCards/cardWords';
import { isolated } from '@/lib/numbers';
import { msg, t } from '@/lib/words';

const COLUMNS = [msg('Term'), msg('Days'), msg('Absent'), msg('Tardy'), msg('Present')];

export function Attendance({ card }: { card: Schemas['ReportCard'] }) {
  const { attendance, terms, sections } = card;
  if (!sections.attendance || !attendance) return null;
  return (
    <section className="whole">
      <h3>{t('Attendance')}</h3>
      <table className="attendance" aria-label={t('Attendance')}>
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name} scope="col">
                {t(name)}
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
            <DaysRow name={t('Total')} days={attendance.total} />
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
          {t('No days recorded')}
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
        {days.excused > 0 && <span className="small">{` ${excusedInWords(days.excused)}`}</span>}
      </td>
      <td>{days.tardy}</td>
      <td>{isolated(formatRate(days.rate))}</td>
    </tr>
  );
}
