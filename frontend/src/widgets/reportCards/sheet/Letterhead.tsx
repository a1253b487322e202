// The top of a card or a transcript: the school, what the document is, and whose it is.
import { callOf } from '@/api/call';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { PRESENT_LOGO } from '@/domain/reportCards/settings';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { logoAddress } from '@/ui/logoAddress';
import { SchoolLogo } from '@/ui/SchoolLogo';

interface LetterheadProps {
  school: Schemas['CardSchool'];
  student: Schemas['CardStudent'];
  title: string;
  subtitle: string;
  /** More about the student. One without a value is left out. */
  facts?: Record<string, string | null>;
  isOnPaper: boolean;
}

function addressOf(logoId: string | null): string | null {
  if (!logoId) return null;
  if (logoId === PRESENT_LOGO) return logoAddress();
  return callOf('GET /api/report-cards/logos/{id}', { path: { id: logoId } }).url;
}

export function Letterhead(props: LetterheadProps) {
  const { school, student, title, subtitle, isOnPaper } = props;
  const facts = {
    [t('Student ID')]: student.sisId,
    [t('Grade level')]: student.gradeLevel && gradeLevelName(student.gradeLevel),
    ...props.facts,
  };
  const namesSchool = Boolean(school.name || school.letterhead);
  return (
    <header>
      <div className="letterhead">
        <SchoolLogo address={addressOf(school.logoId)} height={56} isOnPaper={isOnPaper} />
        {namesSchool && (
          <div className="school">
            <p className="schoolName">{isolated(school.name)}</p>
            <p className="address small">
              <bdi>{school.letterhead}</bdi>
            </p>
          </div>
        )}
        <div className={namesSchool ? 'title' : 'title alone'}>
          <h2>{title}</h2>
          <p>{subtitle}</p>
        </div>
      </div>
      <dl className="facts">
        <div className="student">
          <dt>{t('Student')}</dt>
          <dd>{isolated(student.name)}</dd>
        </div>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{isolated(value)}</dd>
              </div>
            ),
        )}
      </dl>
    </header>
  );
}
