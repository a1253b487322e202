// Missing-work slips: a page a student, across all the classes given. They go home, so they have no
// held work, say which school they are from, and are in the student's home language.
import { Typography } from '@mui/material';
import { releasedMissing } from '@/domain/families/familyWork';
import type { Standing } from '@/domain/gradebook/standing';
import { today } from '@/lib/dates';
import { languageOn } from '@/lib/language/languages';
import type { Cell } from '@/lib/table';
import type { PaperLanguage } from '@/ui/print/paperLanguage';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import type { LanguageOf } from '../language/usePrintInLanguages';
import { useSchoolName } from '../useSchoolName';

function missingRows(standing: Standing, language: PaperLanguage): Cell[][] {
  return releasedMissing(standing, today()).map(({ title, dueDate, totalPoints }) => [
    standing.class.name,
    title,
    language.formatDay(dueDate),
    totalPoints,
  ]);
}

interface MissingSlipsProps {
  standings: Standing[];
  languageOf: LanguageOf;
}

export default function MissingSlips({ standings, languageOf }: MissingSlipsProps) {
  const school = useSchoolName();
  const students = new Set(standings.map(({ student }) => student));
  return [...students].map((student) => {
    const language = languageOf(languageOn(null, student.homeLanguage));
    const { t } = language;
    const hers = standings.filter((each) => each.student === student);
    return (
      <PrintDocument
        key={student.id}
        language={language}
        title={student.recordLabel}
        subtitle={[t('Missing work'), school].filter(Boolean).join(' · ')}
      >
        <PrintTable
          table={{
            columns: [t('Class'), t('Assignment'), t('Due'), t('Points')],
            rows: hers.flatMap((standing) => missingRows(standing, language)),
          }}
        />
        <Typography sx={{ mt: 4 }}>
          {t('Signature of a parent or guardian:')} ______________________________
        </Typography>
      </PrintDocument>
    );
  });
}
