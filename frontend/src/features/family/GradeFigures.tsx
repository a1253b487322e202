// A child's grade in one class: the chosen term's, with the year's beside it. Pressing one shows how
// it is worked out. A class that is graded by standards has only the marks that its teacher gave.
import { Box, Button, Typography } from '@mui/material';
import { useId, useState } from 'react';
import { shownIn } from '@/domain/gradebook/shownGrade';
import { rulesOf } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { ViewDialog } from '@/ui/ViewDialog';
import { Explanation } from '@/widgets/grades/Explanation';
import { TermCardLink } from './TermCardLink';
import { termShown } from './terms';
import { useChosenTerm } from './useChosenTerm';

const PAIR = {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 10rem))',
  gap: 1.5,
  mt: 1,
  mb: 0.5,
};
const FIGURE = {
  typography: 'h3',
  color: 'text.primary',
  minWidth: 0,
  px: 1,
  ml: -1,
  whiteSpace: 'nowrap',
  textDecoration: 'underline dotted',
  textUnderlineOffset: 4,
};

interface GradeFiguresProps {
  inClass: Schemas['ChildClass'];
  /** Whose report cards to lead to. A preview has none. */
  studentId?: string;
}

export function GradeFigures({ inClass, studentId }: GradeFiguresProps) {
  const [chosen] = useChosenTerm();
  const { course } = inClass;
  const term = termShown(inClass, chosen);
  const periods = (term === null ? [null] : [term, null]).filter(
    (period) => !rulesOf(course).byStandards || shownIn(course, period).mark,
  );
  if (periods.length === 0) return null;
  return (
    <Box sx={PAIR}>
      {periods.map((period) => (
        <Figure key={period ?? 'year'} inClass={inClass} studentId={studentId} term={period} />
      ))}
    </Box>
  );
}

function Figure({ inClass, studentId, term }: GradeFiguresProps & { term: number | null }) {
  const [isOpen, setIsOpen] = useState(false);
  const labelId = useId();
  const { name, course, presentTerm } = inClass;
  const { label, percent, mark } = shownIn(course, term);
  const period = term === null ? t('Year') : (course.terms[term]?.name ?? t('Term'));
  const isOver = term !== null && term < presentTerm;
  return (
    <Box role="group" aria-labelledby={labelId} sx={{ overflowWrap: 'anywhere' }}>
      <div id={labelId}>
        <Caption>{term === null ? t('Year grade') : t('{term} grade', { term: period })}</Caption>
      </div>
      {(mark ?? percent) === undefined ? (
        <Typography variant="body2" color="textSecondary" sx={{ py: 1 }}>
          {isOver
            ? `${t('This class has no grade for {term}.', { term: period })} `
            : t('No grade yet')}
          {isOver && studentId && <TermCardLink studentId={studentId} term={period} />}
        </Typography>
      ) : (
        <Button aria-haspopup="dialog" sx={FIGURE} onClick={() => setIsOpen(true)}>
          {label}
        </Button>
      )}
      {isOpen && (
        <ViewDialog
          title={t('{term}: {grade} in {className}', {
            term: period,
            grade: label,
            className: name,
          })}
          onClose={() => setIsOpen(false)}
        >
          <Explanation isForFamily course={course} term={term} isOver={isOver} />
        </ViewDialog>
      )}
    </Box>
  );
}
