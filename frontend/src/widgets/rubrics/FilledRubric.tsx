// A rubric with a student's marks, to read on a phone or on paper. It reads no store.
import Check from '@mui/icons-material/Check';
import { Box, Typography } from '@mui/material';
import type { Criterion, Rubric, RubricMark } from '@/domain/rubrics/marks';
import { bestPoints, markFor, ratingGiven, runningTotal } from '@/domain/rubrics/rubric';
import { hasRemovedCriterion, outdatedInWords, type Rating } from '@/domain/rubrics/rubric';

interface FilledRubricProps {
  rubric: Rubric;
  /** With none, it shows the blank rubric. */
  marks: readonly RubricMark[];
}

// The colors are CSS variables, which a printout sets to the light theme's.
const LINE = '1px solid var(--divider)';
const QUIET = { color: 'var(--text-secondary)', whiteSpace: 'pre-wrap' };
const HEADING = { display: 'flex', justifyContent: 'space-between', gap: 2, fontWeight: 650 };
const RATINGS = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(6.5rem, 1fr))',
  gap: 0.5,
  listStyle: 'none',
  m: 0,
  mt: 0.75,
  p: 0,
  '@container (width < 28rem)': { gridTemplateColumns: '1fr' },
};
const RATING = { px: 1, py: 0.5, border: LINE, borderRadius: 1 };
const GIVEN = {
  ...RATING,
  borderColor: 'var(--primary)',
  outline: '1px solid var(--primary)',
  bgcolor: 'color-mix(in srgb, var(--primary) 8%, transparent)',
};

export function FilledRubric({ rubric, marks }: FilledRubricProps) {
  const { points, outOf, unmarked } = runningTotal(rubric, marks);
  return (
    <Box
      role="group"
      aria-label={`Rubric: ${rubric.title}`}
      sx={{
        containerType: 'inline-size',
        width: '100%',
        typography: 'body2',
        overflowWrap: 'anywhere',
      }}
    >
      {rubric.criteria.map((criterion) => (
        <FilledCriterion
          key={criterion.id}
          criterion={criterion}
          mark={markFor(criterion, marks)}
        />
      ))}
      <Box sx={{ ...HEADING, pt: 1, breakBefore: 'avoid' }}>
        <span>Rubric total</span>
        <span>{unmarked === 0 ? `${points} of ${outOf}` : `Out of ${outOf}`}</span>
      </Box>
      {hasRemovedCriterion(rubric, marks) && (
        <Box sx={QUIET}>A criterion was removed from the rubric after this work was marked.</Box>
      )}
    </Box>
  );
}

function FilledCriterion({ criterion, mark }: { criterion: Criterion; mark?: RubricMark }) {
  const given = ratingGiven(criterion, mark);
  const outdated = outdatedInWords(criterion, mark);
  const points =
    mark?.points == null ? `Out of ${bestPoints(criterion)}` : `${mark.points} of ${mark.outOf}`;
  return (
    <Box sx={{ py: 1, borderBottom: LINE, breakInside: 'avoid' }}>
      <Box sx={HEADING}>
        <span>{criterion.title}</span>
        <Box component="span" sx={{ flexShrink: 0 }}>
          {points}
        </Box>
      </Box>
      {criterion.description && <Box sx={QUIET}>{criterion.description}</Box>}
      {/* Today's ratings would contradict the points that were given. */}
      {outdated ? (
        <Box sx={QUIET}>{outdated}</Box>
      ) : (
        <Box component="ul" aria-label={criterion.title} sx={RATINGS}>
          {criterion.ratings.map((rating) => (
            <RatingBox key={rating.points} rating={rating} isGiven={rating === given} />
          ))}
        </Box>
      )}
      {mark?.comment && (
        <Box sx={{ mt: 0.75, whiteSpace: 'pre-wrap' }}>
          <strong>Comment:</strong> {mark.comment}
        </Box>
      )}
    </Box>
  );
}

function RatingBox({ rating, isGiven }: { rating: Rating; isGiven: boolean }) {
  return (
    <Box component="li" sx={isGiven ? GIVEN : RATING}>
      <Box
        sx={{ display: 'flex', alignItems: 'center', gap: 0.5, fontWeight: isGiven ? 650 : null }}
      >
        {isGiven && (
          <Check titleAccess="Given" sx={{ fontSize: '1rem', color: 'var(--primary)' }} />
        )}
        <Box component="span" sx={{ flex: 1 }}>
          {rating.name}
        </Box>
        <Box component="span" sx={{ flexShrink: 0 }}>
          {rating.points}
        </Box>
      </Box>
      {rating.description && (
        <Typography variant="caption" component="div" sx={QUIET}>
          {rating.description}
        </Typography>
      )}
    </Box>
  );
}
