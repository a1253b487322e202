// The standards that a goal names, with the student's level in the reader's own classes.
import { Box } from '@mui/material';
import { presentResults } from '@/domain/goals/goalStandards';
import { masteryInWords } from '@/domain/standards/results';
import { standardTitle, type StandardTag } from '@/domain/standards/tags';
import { wordedTags } from '@/domain/standards/wordedTags';
import { useAllRecords } from '@/sync/hooks';

const LIST = { m: 0, p: 0, listStyle: 'none', typography: 'body2', color: 'text.secondary' };

interface GoalStandardsProps {
  tags: StandardTag[];
  /** Without it no level is shown, as on an earlier version of a plan. */
  studentId?: string;
}

export function GoalStandards({ tags, studentId }: GoalStandardsProps) {
  const records = useAllRecords();
  if (tags.length === 0) return null;
  const results = studentId ? presentResults(records, studentId) : [];
  return (
    <Box component="ul" aria-label="Standards" sx={LIST}>
      {wordedTags(records, tags).map((tag) => (
        <li key={tag.id}>
          Standard: {standardTitle(tag)}
          {results
            .filter(({ standard }) => standard.standardId === tag.id)
            .map((result) => (
              <Box key={result.inClass.id} sx={{ color: 'text.primary', fontWeight: 600 }}>
                {masteryInWords(result)} in {result.inClass.name}
              </Box>
            ))}
        </li>
      ))}
    </Box>
  );
}
