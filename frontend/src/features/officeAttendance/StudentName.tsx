// A student's name, leading to her record and its phone numbers, with what tells namesakes apart.
import { Typography } from '@mui/material';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { TextLink } from '@/ui/plain/TextLink';

export function StudentName({ student }: { student: Schemas['AttendingStudent'] }) {
  const { id, name, gradeLevel, sisId } = student;
  return (
    <>
      <TextLink to={`/admin/students/${id}`}>{name}</TextLink>{' '}
      <Typography variant="caption" color="textSecondary" sx={{ display: 'inline-block' }}>
        {[gradeLevel && gradeLevelName(gradeLevel), sisId].filter(Boolean).join(' · ')}
      </Typography>
    </>
  );
}
