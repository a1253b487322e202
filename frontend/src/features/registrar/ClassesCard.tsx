// A student's classes, past and present, with the grades in each.
import PersonRemoveOutlined from '@mui/icons-material/PersonRemoveOutlined';
import { Box } from '@mui/material';
import { useState } from 'react';
import { startsLabel } from '@/domain/classes/firstDays';
import { describeResult } from '@/domain/grading/result';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { describeStanding } from '@/domain/specialEducation/ownRecord';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { IconAction } from '@/ui/IconAction';
import { SectionCard } from '@/ui/SectionCard';
import { StartsChip } from '@/ui/StartsChip';
import { StatusChip } from '@/ui/StatusChip';
import { TextButton } from '@/ui/TextButton';
import { ViewDialog } from '@/ui/ViewDialog';
import type { StudentRecord } from './api';
import { Entry } from './Entry';
import { useRemovals } from './useRemovals';

type RecordClass = Schemas['RecordClass'];
type Work = Schemas['CourseWork'];

const workColumns = (rules: GradeRules): Column<Work>[] => [
  {
    title: 'Assignment',
    cell: ({ title, feedback }) => (
      <>
        {title}
        {feedback && <Caption>{feedback}</Caption>}
      </>
    ),
  },
  { title: 'Due', cell: ({ dueDate }) => formatDay(dueDate) },
  { title: 'Score', align: 'right', cell: (work) => describeResult(rules, work) || 'Not graded' },
];

function isFailing(inClass: RecordClass): boolean {
  return inClass.mark === 'noPass' || inClass.letter === rulesOf(inClass).letters.at(-1)?.letter;
}

/** The terms in which she has a grade or a mark. A class with one term shows only a mark for it. */
function gradedTerms({ terms }: RecordClass) {
  return terms.filter(({ grade }) => grade.mark ?? (terms.length > 1 && grade.letter));
}

function describeYear(inClass: RecordClass): string {
  const grade = describeStanding(inClass);
  return gradedTerms(inClass).length > 0 ? `Year: ${grade}` : grade;
}

function TermGrades({ inClass }: { inClass: RecordClass }) {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75 }}>
      {gradedTerms(inClass).map(({ id, name, grade }) => (
        <StatusChip
          key={id}
          wraps
          label={`${name}: ${describeStanding({ ...grade, rules: inClass.rules })}`}
          tone={grade.failing ? 'error' : 'neutral'}
        />
      ))}
    </Box>
  );
}

export function ClassesCard({ record, manages }: { record: StudentRecord; manages: boolean }) {
  const [open, setOpen] = useState<RecordClass | null>(null);
  const { unenroll } = useRemovals();
  const student = { id: record.id, name: record.student.name };

  return (
    <SectionCard title="Classes and grades">
      {record.classes.length === 0 && <Caption>Not in a class.</Caption>}
      {record.classes.map((each) => (
        <Entry
          key={each.id}
          title={<TextButton onClick={() => setOpen(each)}>{each.name}</TextButton>}
          caption={each.teachers.join(', ')}
          end={
            <>
              {each.archived && <StatusChip label="Archived" />}
              {!each.endedOn && <StartsChip label={startsLabel(each.startedOn)} />}
              {each.endedOn && <StatusChip label={`Left ${formatDay(each.endedOn)}`} />}
              <StatusChip label={describeYear(each)} tone={isFailing(each) ? 'error' : 'neutral'} />
              {manages && !each.endedOn && !each.archived && (
                <IconAction
                  label={`Unenroll from ${each.name}`}
                  onClick={() => unenroll(student, each)}
                >
                  <PersonRemoveOutlined />
                </IconAction>
              )}
            </>
          }
        >
          {gradedTerms(each).length > 0 && <TermGrades inClass={each} />}
        </Entry>
      ))}
      {open && (
        <ViewDialog title={`Grades in ${open.name}`} onClose={() => setOpen(null)}>
          {open.work.length === 0 ? (
            <EmptyState title="This class has no assignments" />
          ) : (
            <DataTable
              label="Grades"
              columns={workColumns(rulesOf(open))}
              rows={open.work}
              rowKey={({ id }) => id}
            />
          )}
        </ViewDialog>
      )}
    </SectionCard>
  );
}
