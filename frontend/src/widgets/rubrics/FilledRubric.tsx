// A rubric with a student's marks, to read on a phone or on paper. It reads no store.
import Check from '@mui/icons-material/Check';
import { Box, Typography } from '@mui/material';
import { pointsOf } from '@/domain/grading/attemptWords';
import type { Criterion, Rubric, RubricMark } from '@/domain/rubrics/marks';
import { bestPoints, markFor, ratingGiven, runningTotal } from '@/domain/rubrics/rubric';
import { hasRemovedCriterion, outdatedInWords, type Rating } from '@/domain/rubrics/rubric';
import { shownLevelName } from '@/domain/standards/scale';
import { t } from '@/lib/words';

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
      aria-label={t('Rubric: {title}', { title: rubric.title })}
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
        <span>{t('Rubric total')}</span>
        <span>{unmarked === 0 ? pointsOf(points, outOf) : t('Out of {outOf}', { outOf })}</span>
      </Box>
      {hasRemovedCriterion(rubric, marks) && (
        <Box sx={QUIET}>
          {t('A criterion was removed from the rubric after this work was marked.')}
        </Box>
      )}
    </Box>
  );
}

function FilledCriterion({ criterion, mark }: { criterion: Criterion; mark?: RubricMark }) {
  const given = ratingGiven(criterion, mark);
  const outdated = outdatedInWords(criterion, mark);
  const points =
    mark?.points == null
      ? t('Out of {outOf}', { outOf: bestPoints(criterion) })
      : pointsOf(mark.points, mark.outOf);
  return (
    <Box sx={{ py: 1, borderBottom: LINE, breakInside: 'avoid' }}>
      <Box sx={HEADING}>
        <span dir="auto">{criterion.title}</span>
        <Box component="span" sx={{ flexShrink: 0 }}>
          {points}
        </Box>
      </Box>
      {criterion.description && (
        <Box dir="auto" sx={QUIET}>
          {criterion.description}
        </Box>
      )}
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
          <strong>{t('Comment:')}</strong> <bdi>{mark.comment}</bdi>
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
          <Check titleAccess={t('Given')} sx={{ fontSize: '1rem', color: 'var(--primary)' }} />
        )}
        <Box component="span" sx={{ flex: 1 }}>
          <bdi>{shownLevelName(rating.name)}</bdi>
        </Box>
        <Box component="span" sx={{ flexShrink: 0 }}>
          {rating.points}
        </Box>
      </Box>
      {rating.description && (
        <Typography variant="caption" component="div" dir="auto" sx={QUIET}>
          {rating.description}
        </Typography>
      )}
    </Box>
  );
}
