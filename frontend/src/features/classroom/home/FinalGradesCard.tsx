// The students who were in an archived class when it ended, with their grades.
import { Button } from '@mui/material';
import { gradesTable } from '@/domain/gradebook/gradesTable';
import { archivedStandings, workOfClass } from '@/domain/gradebook/past';
import type { Class, Records } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { DataTable } from '@/ui/DataTable';
import { ExportButtons } from '@/ui/ExportButtons';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { StudentLink } from '@/ui/StudentLink';
import { ReportCards } from '@/widgets/grades/ReportCards';

export function FinalGradesCard({ inClass, records }: { inClass: Class; records: Records }) {
  const standings = archivedStandings(records, inClass.id);
  const assignments = workOfClass(records, inClass.id);
  const print = usePrint();

  const actions = (
    <>
      <ExportButtons
        label="Export Grades"
        filename="grades"
        title={`Grades: ${inClass.name}`}
        getTable={(format) => gradesTable(standings, format === 'csv' ? assignments : [])}
      />
      {standings.length > 0 && (
        <Button
          variant="outlined"
          onClick={() => print(<ReportCards standings={standings} archive={records} />)}
        >
          Report cards
        </Button>
      )}
    </>
  );
  return (
    <SectionCard
      flush
      title="Final grades"
      subtitle={plural(standings.length, 'student')}
      action={actions}
    >
      <DataTable
        label="Final grades"
        rows={standings}
        rowKey={({ student }) => student.id}
        columns={[
          { title: 'Student', cell: ({ student }) => <StudentLink student={student} /> },
          { title: 'Grade', align: 'right', cell: ({ shown }) => shown.label },
        ]}
      />
    </SectionCard>
  );
}
