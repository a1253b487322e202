// The courses that a student took at other schools, and the form that adds them.
import Add from '@mui/icons-material/Add';
import { Button, Stack } from '@mui/material';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { CardSettings } from '@/domain/reportCards/settings';
import { weightName } from '@/domain/reportCards/weights';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { RowActions } from '@/ui/RowActions';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import type { TransferCourse } from './api';
import { QuickEntry } from './QuickEntry';
import { TransferDialog } from './TransferDialog';
import { gradeInWords, schoolYearName } from './transferForm';
import { UnsavedCourses } from './UnsavedCourses';
import { useDeleteCourse } from './useDeleteCourse';
import { useUnsavedCourses } from './useUnsavedCourses';

const COLUMNS: Column<TransferCourse>[] = [
  { title: 'Course', cell: (each) => <CourseCell {...each} /> },
  { title: 'Grade', cell: ({ course }) => gradeInWords(course) },
  { title: 'Credits', cell: ({ course }) => course.credits },
  { title: 'Honors weight', wideOnly: true, cell: ({ course }) => weightName(course.weight) },
  { title: 'Points', wideOnly: true, cell: ({ course }) => course.points ?? 'Not in the GPA' },
];

function CourseCell({ school, year, gradeLevel, course }: TransferCourse) {
  const where = [school, schoolYearName(year), gradeLevel && gradeLevelName(gradeLevel)];
  const worth = [
    course.weight > 0 && weightName(course.weight),
    course.points === null && 'Not in the GPA',
  ];
  return (
    <>
      {course.title}
      <Caption>{where.filter(Boolean).join(' · ')}</Caption>
      <Caption narrowOnly>{worth.filter(Boolean).join(' · ')}</Caption>
    </>
  );
}

interface TransferCardProps {
  studentId: string;
  courses: TransferCourse[];
  settings: CardSettings;
}

export function TransferCard({ studentId, courses, settings }: TransferCardProps) {
  const [adding, setAdding] = useUrlParam('adding');
  const [editedId, setEditedId] = useUrlParam('course', '', { push: true });
  const unsaved = useUnsavedCourses(studentId, courses);
  const remove = useDeleteCourse(studentId, settings, unsaved.send);
  const edited = courses.find(({ id }) => id === editedId);

  const add = (
    <Button startIcon={<Add />} onClick={() => setAdding('yes')}>
      Add Courses
    </Button>
  );
  return (
    <SectionCard
      flush
      title="Transfer courses"
      subtitle="Courses taken at other schools. Each keeps the points that its letter has when it is saved."
      action={!adding && add}
    >
      {/* The form is above the list, so that it stays still while the list grows. */}
      <Stack spacing={1.5} sx={{ px: 'var(--inset)', pb: 2, '&:empty': { display: 'none' } }}>
        {adding && (
          <QuickEntry
            studentId={studentId}
            settings={settings}
            onAdd={unsaved.add}
            onClose={() => setAdding(null)}
          />
        )}
        <UnsavedCourses {...unsaved} />
        {!adding && courses.length === 0 && <Caption>None has been entered.</Caption>}
      </Stack>
      {courses.length > 0 && (
        <DataTable
          label="Transfer courses"
          columns={COLUMNS}
          rows={courses}
          rowKey={({ id }) => id}
          actions={(each) => (
            <RowActions
              name={each.course.title}
              onEdit={() => setEditedId(each.id)}
              onDelete={() => void remove(each)}
            />
          )}
        />
      )}
      {edited && (
        <TransferDialog
          studentId={studentId}
          edited={edited}
          settings={settings}
          onClose={() => setEditedId(null)}
        />
      )}
    </SectionCard>
  );
}
