// The students who were in an archived class when it ended, with their grades.
import { Button } from '@mui/material';
import { gradesTable } from '@/domain/gradebook/gradesTable';
import { archivedStandings, workOfClass } from '@/domain/gradebook/past';
import type { Standing } from '@/domain/gradebook/standing';
import type { Class, Records } from '@/domain/records/records';
import { assessedStandards } from '@/domain/standards/results';
import { plural } from '@/lib/text';
import { DataTable } from '@/ui/DataTable';
import { ExportButtons } from '@/ui/ExportButtons';
import { SectionCard } from '@/ui/SectionCard';
import { StudentLink } from '@/ui/StudentLink';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';
import { saveLevels } from '@/widgets/grades/saveLevels';
import { usePrintOwnCards } from '@/widgets/reportCards/usePrintOwnCards';

function masteredInWords(records: Records, standing: Standing): string {
  const results = assessedStandards(records, standing);
  if (results.length === 0) return 'No levels';
  const mastered = results.filter(
    ({ standard, mastery }) => mastery && mastery.level >= standard.scale.mastery,
  );
  return `${mastered.length} of ${results.length} assessed`;
}

export function FinalGradesCard({ inClass, records }: { inClass: Class; records: Records }) {
  const standings = archivedStandings(records, inClass.id);
  const assignments = workOfClass(records, inClass.id);
  const { printCards, cardsDialog } = usePrintOwnCards();
  const isByStandards = inClass.rules?.byStandards;

  const actions = (
    <>
      {isByStandards && (
        <Button variant="outlined" onClick={() => saveLevels(records, inClass, standings)}>
          Export Levels
        </Button>
      )}
      <ExportButtons
        label="Export Grades"
        filename="grades"
        title={`Grades: ${inClass.name}`}
        getTable={(format) => gradesTable(standings, format === 'csv' ? assignments : [])}
      />
      {standings.length > 0 && (
        <Button variant="outlined" onClick={() => printCards({ standings, archive: records })}>
          Report cards
        </Button>
      )}
    </>
  );
  return (
    <SectionCard
      flush
      title={isByStandards ? 'Final levels' : 'Final grades'}
      subtitle={
        isByStandards ? <ByStandardsNote inClass={inClass} /> : plural(standings.length, 'student')
      }
      action={actions}
    >
      <DataTable
        label={isByStandards ? 'Final levels' : 'Final grades'}
        rows={standings}
        rowKey={({ student }) => student.id}
        columns={[
          { title: 'Student', cell: ({ student }) => <StudentLink student={student} /> },
          isByStandards
            ? {
                title: 'Standards mastered',
                align: 'right',
                cell: (each) => masteredInWords(records, each),
              }
            : { title: 'Grade', align: 'right', cell: ({ shown }) => shown.label },
        ]}
      />
      {cardsDialog}
    </SectionCard>
  );
}
