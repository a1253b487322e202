// The columns of the coverage table.
import { Box } from '@mui/material';
import { COVERAGE_STATES, type Coverage } from '@/domain/standards/coverage';
import { standardTitle } from '@/domain/standards/tags';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import type { Column } from '@/ui/DataTable';
import { TextLink } from '@/ui/plain/TextLink';
import { StatusChip } from '@/ui/StatusChip';
import { TextButton } from '@/ui/TextButton';

const NONE = '–';
const ONE_LINE = { whiteSpace: 'nowrap' };

function lessonCount(lessons: Coverage['taught'], word: string, date: string | undefined) {
  if (!date) return null;
  return (
    <Box sx={ONE_LINE}>
      {plural(lessons.length, 'lesson')}
      <Caption>
        {word} {formatDay(date, 'MMM d')}
      </Caption>
    </Box>
  );
}

export function coverageColumns(
  classId: string,
  students: number,
  onOpen: (standardId: string) => void,
): Column<Coverage>[] {
  return [
    {
      title: 'Standard',
      cell: ({ standard, isInClass }) => (
        <>
          <TextButton onClick={() => onOpen(standard.standardId)}>
            {standardTitle(standard)}
          </TextButton>
          <Caption>
            {[standard.strand, !isInClass && 'Not in this class'].filter(Boolean).join(' · ')}
          </Caption>
        </>
      ),
    },
    {
      title: 'Taught',
      wideOnly: true,
      cell: ({ taught }) => lessonCount(taught, 'Last on', taught.at(-1)?.date) ?? NONE,
    },
    {
      title: 'Planned',
      wideOnly: true,
      cell: ({ planned, unscored }) => (
        <Box sx={ONE_LINE}>
          {lessonCount(planned, 'Next on', planned[0]?.date)}
          {unscored.length > 0 && plural(unscored.length, 'assignment')}
          {planned.length + unscored.length === 0 && NONE}
        </Box>
      ),
    },
    {
      title: 'Assessed',
      wideOnly: true,
      cell: ({ standard, assessed, scored }) =>
        assessed === 0 ? (
          NONE
        ) : (
          <Box sx={ONE_LINE}>
            <TextLink to={`/standards?class=${classId}&groups=${standard.standardId}`}>
              {assessed} of {plural(students, 'student')}
            </TextLink>
            {scored.length > 0 && <Caption>{plural(scored.length, 'assignment')}</Caption>}
          </Box>
        ),
    },
    {
      title: 'Status',
      cell: (coverage) => (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5 }}>
          {COVERAGE_STATES.filter(({ id, holds }) => id !== 'unassessed' && holds(coverage)).map(
            ({ id, name, tone }) => (
              <StatusChip key={id} label={name} tone={tone} />
            ),
          )}
        </Box>
      ),
    },
  ];
}
