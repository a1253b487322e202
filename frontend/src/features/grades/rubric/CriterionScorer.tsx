// One criterion in the scoring panel: its ratings with their keys, other points and a comment.
import CommentOutlined from '@mui/icons-material/CommentOutlined';
import { Box, IconButton, Typography } from '@mui/material';
import { useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Criterion, RubricMark } from '@/domain/rubrics/marks';
import { ratingKeys } from '@/domain/rubrics/ratingKeys';
import { outdatedInWords, ratingGiven } from '@/domain/rubrics/rubric';
import { Caption } from '@/ui/Caption';
import { CommentField } from './CommentField';
import { PointsField } from './PointsField';
import { RatingButton } from './RatingButton';
import { useSavedText } from './useSavedText';

const MAX_COMMENT = 2000;

interface CriterionScorerProps {
  criterion: Criterion;
  place: number;
  mark?: RubricMark;
  /** The next number key is for this one. */
  isActive: boolean;
  /** Null clears it. The panel takes the focus back for its keys, unless `keepsFocus`. */
  onGive: (points: number | null, keepsFocus?: boolean) => void;
  onComment: (comment: string | null) => boolean;
}

const FRAME = {
  display: 'grid',
  gap: 0.5,
  mx: -2,
  px: 2,
  pt: 0.5,
  pb: 1,
  scrollMarginBlock: '3rem',
  '&[aria-current="true"]': { bgcolor: 'action.hover', boxShadow: 'inset 3px 0 var(--primary)' },
};
const TITLE = {
  flex: 1,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'baseline',
  columnGap: 1,
  overflowWrap: 'anywhere',
};

export function CriterionScorer(props: CriterionScorerProps) {
  const { criterion, place, mark, isActive, onGive, onComment } = props;
  const comment = useSavedText(mark?.comment ?? null, onComment);
  const [isCommenting, setIsCommenting] = useState(comment.text !== '');
  const frame = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  const given = ratingGiven(criterion, mark);
  const keys = ratingKeys(criterion);
  const outdated = outdatedInWords(criterion, mark);

  useEffect(() => {
    if (isActive) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isActive]);

  function startComment() {
    // The field must be there before the next key, which is its first letter.
    flushSync(() => setIsCommenting(true));
    field.current?.focus();
    field.current?.setSelectionRange(comment.text.length, comment.text.length);
  }

  return (
    <Box ref={frame} role="group" aria-label={criterion.title} aria-current={isActive} sx={FRAME}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 0.5 }}>
        <Box sx={TITLE}>
          <Typography variant="h4" component="h3">
            {criterion.title}
          </Typography>
          {criterion.description && <Caption>{criterion.description}</Caption>}
        </Box>
        <IconButton
          size="small"
          aria-label={`Comment on ${criterion.title}`}
          title="Comment (C)"
          data-comment={place}
          onClick={startComment}
        >
          <CommentOutlined fontSize="small" />
        </IconButton>
        <PointsField
          criterion={criterion}
          points={outdated ? null : (mark?.points ?? null)}
          onGive={(points) => onGive(points, true)}
        />
      </Box>
      {outdated && <Caption>{outdated}</Caption>}
      <Box sx={{ display: 'grid', gap: 0.5, gridTemplateColumns: columnsFor(criterion) }}>
        {criterion.ratings.map((rating, index) => (
          <RatingButton
            key={rating.points}
            rating={rating}
            numberKey={keys[index] ?? 0}
            isGiven={rating === given}
            onClick={() => onGive(rating.points)}
          />
        ))}
      </Box>
      {(isCommenting || comment.text !== '') && (
        <CommentField
          label={`Comment on ${criterion.title}`}
          saved={comment}
          maxLength={MAX_COMMENT}
          inputRef={field}
        />
      )}
    </Box>
  );
}

/** Ratings with long descriptions need more width. */
function columnsFor({ ratings }: Criterion): string {
  const isWordy = ratings.some(({ description }) => (description?.length ?? 0) > 60);
  const most = isWordy ? 3 : 4;
  const rows = Math.ceil(ratings.length / most);
  return `repeat(${Math.ceil(ratings.length / rows)}, minmax(0, 1fr))`;
}
