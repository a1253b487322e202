// A rating to give, with its number key.
import Check from '@mui/icons-material/Check';
import { Box, ButtonBase } from '@mui/material';
import type { Rating } from '@/domain/rubrics/rubric';
import { plural } from '@/lib/text';
import { useIsPhone } from '@/ui/useIsPhone';

interface RatingButtonProps {
  rating: Rating;
  numberKey: number;
  isGiven: boolean;
  onClick: () => void;
}

const BUTTON = {
  flexDirection: 'column',
  alignItems: 'stretch',
  justifyContent: 'start',
  minHeight: 48,
  px: 0.75,
  py: 0.5,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'background.paper',
  typography: 'caption',
  textAlign: 'left',
  overflowWrap: 'anywhere',
  '&:hover': { borderColor: 'primary.main' },
  '&[aria-pressed="true"]': { bgcolor: 'primary.main', color: 'primary.contrastText' },
};
const KEY = {
  minWidth: '1.25rem',
  border: '1px solid',
  borderRadius: '4px',
  font: 'inherit',
  fontWeight: 650,
  textAlign: 'center',
};

export function RatingButton({ rating, numberKey, isGiven, onClick }: RatingButtonProps) {
  const isPhone = useIsPhone();
  const { name, points, description } = rating;
  return (
    <ButtonBase
      disableRipple
      aria-label={`${name}, ${plural(points, 'point')}`}
      aria-description={description ?? undefined}
      aria-keyshortcuts={String(numberKey)}
      aria-pressed={isGiven}
      sx={BUTTON}
      onClick={onClick}
    >
      <Box
        component="span"
        sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 0.5 }}
      >
        {!isPhone && (
          <Box component="kbd" sx={KEY}>
            {numberKey}
          </Box>
        )}
        <Box component="span" sx={{ fontWeight: 600 }}>
          {name}
        </Box>
        {(isPhone || numberKey !== points) && <span>{plural(points, 'pt')}</span>}
        {/* It always takes its room, so that giving a rating moves nothing. */}
        <Check sx={{ ml: 'auto', fontSize: '1rem', visibility: isGiven ? null : 'hidden' }} />
      </Box>
      {description && <span>{description}</span>}
    </ButtonBase>
  );
}
