// One student's levels in one class, by strand, with the key. Pressing a level explains it.
import ExpandLess from '@mui/icons-material/ExpandLess';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, ButtonBase, Typography } from '@mui/material';
import { useState } from 'react';
import { byStrand, keyLines, scaleOf, type StandardResult } from '@/domain/standards/levelLists';
import type { MasteryRule } from '@/domain/standards/mastery';
import { t, tn } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { Disclosure } from '@/ui/Disclosure';
import { LevelChip } from '../standards/LevelChip';
import { MasteryExplanation } from '../standards/MasteryExplanation';

const MOST_UNFOLDED = 8;
const ROW = { listStyle: 'none', borderTop: 1, borderColor: 'divider' };
const BUTTON = {
  width: '100%',
  minHeight: 44,
  py: 0.75,
  gap: 1,
  textAlign: 'left',
  typography: 'body2',
  '&.Mui-focusVisible': { outline: 2, outlineColor: 'primary.main', borderRadius: 1 },
};

interface LevelListProps {
  results: StandardResult[];
  rule: MasteryRule;
}

export function LevelList({ results, rule }: LevelListProps) {
  if (results.length === 0) {
    return (
      <Typography variant="body2" color="textSecondary">
        {t('No levels yet.')}
      </Typography>
    );
  }
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      {keyLines(results).map((line) => (
        <Caption key={line}>{line}</Caption>
      ))}
      {byStrand(results).map(({ name, results: own }) => (
        <Box key={name ?? ''} sx={{ mt: 1.5 }}>
          {name && (
            <Typography variant="subtitle2" component="div" color="textSecondary" gutterBottom>
              {name}
            </Typography>
          )}
          <Box component="ul" aria-label={name ?? undefined} sx={{ m: 0, p: 0 }}>
            {own.map((result) => (
              <Level key={result.standard.standardId} result={result} rule={rule} />
            ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

/** For a page with other work on it, which a long list would push far down. */
export function ShortLevelList(props: LevelListProps) {
  const count = props.results.length;
  const list = <LevelList {...props} />;
  if (count <= MOST_UNFOLDED) return list;
  return <Disclosure what={tn(count, '{count} level', '{count} levels')}>{list}</Disclosure>;
}

function Level({ result, rule }: { result: StandardResult; rule: MasteryRule }) {
  const [isOpen, setOpen] = useState(false);
  const { code, name } = result.standard;
  const Arrow = isOpen ? ExpandLess : ExpandMore;
  return (
    <Box component="li" sx={ROW}>
      <ButtonBase aria-expanded={isOpen} sx={BUTTON} onClick={() => setOpen(!isOpen)}>
        <Box
          component="span"
          sx={{
            flex: 1,
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            columnGap: 1.5,
            rowGap: 0.5,
            minWidth: 0,
          }}
        >
          <Box component="span" sx={{ flex: '1 1 14rem' }}>
            <bdi>
              {code && <strong>{code} </strong>}
              {name}
            </bdi>
          </Box>
          <LevelChip scale={scaleOf(result)} mastery={result.mastery} />
        </Box>
        <Arrow fontSize="small" color="action" />
      </ButtonBase>
      {isOpen && (
        <Box sx={{ mb: 1.5, pl: 1.5, borderLeft: 2, borderColor: 'divider' }}>
          <MasteryExplanation result={result} rule={rule} />
        </Box>
      )}
    </Box>
  );
}
