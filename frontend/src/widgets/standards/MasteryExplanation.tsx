// Why a student has her level in a standard: each piece of evidence, and the method's working.
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Schemas } from '@/domain/records/records';
import { MASTERY_METHOD_NAMES, type MasteryRule } from '@/domain/standards/mastery';
import type { OwnEvidence, OwnResult } from '@/domain/standards/results';
import { levelTone, SKILL_SCALE } from '@/domain/standards/scale';
import {
  evidenceBasis,
  evidenceTitle,
  levelInWords,
  methodInWords,
  workingOf,
} from '@/domain/standards/working';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { StatusChip } from '@/ui/StatusChip';

interface MasteryExplanationProps {
  result: Schemas['StandardResult'] | OwnResult;
  rule: MasteryRule;
  /** For the teacher: what goes under a piece's title, such as her private note. */
  noteOf?: (piece: OwnEvidence) => ReactNode;
  /** For the teacher: the buttons at the end of a piece's line. */
  actionsOf?: (piece: OwnEvidence) => ReactNode;
}

const LIST = { m: 0, p: 0, listStyle: 'none' };
const LINE = { display: 'flex', alignItems: 'center', gap: 1, py: 0.75 };
const RULED = { '& > li + li': { borderTop: 1, borderColor: 'divider' } };

export function MasteryExplanation({ result, rule, noteOf, actionsOf }: MasteryExplanationProps) {
  const evidence: OwnEvidence[] = result.evidence;
  const scale = result.standard.scale ?? SKILL_SCALE;
  const levels = evidence.map(({ level }) => level);
  if (evidence.length === 0) {
    return (
      <Typography variant="body2">
        {t('There is no evidence yet, so there is no level.')}
      </Typography>
    );
  }
  return (
    <Stack spacing={1.5} sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
      <Box component="ol" aria-label={t('Evidence, oldest first')} sx={{ ...LIST, ...RULED }}>
        {evidence.map((piece, place) => (
          <Box component="li" key={piece.record?.id ?? place} sx={LINE}>
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <bdi>{evidenceTitle(piece)}</bdi>
              <Caption>
                {[formatDay(piece.date), evidenceBasis(piece, evidence)]
                  .filter(Boolean)
                  .join(' · ')}
              </Caption>
              {noteOf?.(piece)}
            </Box>
            <StatusChip
              label={levelInWords(scale, piece.level)}
              tone={levelTone(scale, piece.level)}
            />
            {actionsOf?.(piece)}
          </Box>
        ))}
      </Box>
      <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'action.hover' }}>
        <strong>{t('{name}.', { name: t(MASTERY_METHOD_NAMES[rule.method]) })}</strong>{' '}
        {methodInWords(rule, scale)}
        <Box component="ol" aria-label={t('Working')} sx={{ ...LIST, mt: 1 }}>
          {workingOf(rule, levels, scale).map((step, place) => (
            <li key={place}>{step}</li>
          ))}
        </Box>
      </Box>
    </Stack>
  );
}
