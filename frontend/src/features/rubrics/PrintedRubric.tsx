// A blank rubric on paper, to hand out or to fill by hand.
import { Box } from '@mui/material';
import type { Rubric } from '@/domain/rubrics/marks';
import { rubricInWords } from '@/domain/rubrics/rubric';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { FilledRubric } from '@/widgets/rubrics/FilledRubric';

export function PrintedRubric({ rubric }: { rubric: Rubric }) {
  return (
    <PrintDocument title={rubric.title} subtitle={rubricInWords(rubric)}>
      <Box sx={{ width: '60%', mb: 1, borderBottom: '0.5pt solid #000', typography: 'body2' }}>
        Name:
      </Box>
      <FilledRubric rubric={rubric} marks={[]} />
    </PrintDocument>
  );
}
