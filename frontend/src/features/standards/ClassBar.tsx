// Chooses the class and what of it is shown, and says how its mastery is worked out.
import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { ComponentProps, ReactNode } from 'react';
import { rulesOf } from '@/domain/grading/rules';
import type { Class } from '@/domain/records/records';
import { strandsOf } from '@/domain/standards/classLevels';
import { MASTERY_METHOD_NAMES } from '@/domain/standards/mastery';
import { Caption } from '@/ui/Caption';
import { FilterSelect } from '@/ui/FilterSelect';
import { Switch } from '@/ui/plain/Switch';
import { FILTER_BAR } from './filterBar';
import type { ShownClass } from './useShownClass';
import type { StandardsView } from './useStandardsView';

interface ClassBarProps {
  inClass: Class;
  select: ComponentProps<typeof FilterSelect>;
  shown: ShownClass | undefined;
  view: StandardsView;
  termPicker: ReactNode;
}

export function ClassBar({ inClass, select, shown, view, termPicker }: ClassBarProps) {
  const strands = strandsOf(shown?.levels.standards ?? []).flatMap(({ name }) => name || []);
  const method = MASTERY_METHOD_NAMES[rulesOf(inClass).mastery.method];
  return (
    <Box sx={FILTER_BAR}>
      <FilterSelect {...select} />
      {!view.recording && termPicker}
      {!view.recording && strands.length > 1 && (
        <FilterSelect
          label="Strand shown"
          allLabel="All Strands"
          options={strands}
          value={strands.includes(view.strand) ? view.strand : ''}
          onChange={view.setStrand}
        />
      )}
      {!view.recording && Boolean(shown?.leavers) && (
        <Switch label="Students who left" isOn={view.withLeavers} onChange={view.showLeavers} />
      )}
      <Box component="aside" aria-label="Method" sx={{ ml: { md: 'auto' } }}>
        <Caption>
          Mastery method: {method}.{' '}
          {inClass.archived ? (
            'This class is archived, so it is read-only.'
          ) : (
            <Link component={RouterLink} to={`/grade-tracker?tab=settings&class=${inClass.id}`}>
              Class rules
            </Link>
          )}
        </Caption>
      </Box>
    </Box>
  );
}
