// Heads the grades on a family's page, and chooses their term.
import { Box, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { FilterSelect } from '@/ui/FilterSelect';
import { presentTermName, termChoices, WHOLE_YEAR } from './terms';
import { useChosenTerm } from './useChosenTerm';

export function TermPicker({ classes }: { classes: Schemas['ChildClass'][] }) {
  const [chosen, setChosen] = useChosenTerm();
  const choices = termChoices(classes);
  if (choices.length === 0) return null;
  const present = presentTermName(classes);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, mt: 1 }}>
      <Typography variant="h4" component="h2" sx={{ flex: 'none' }}>
        {t('Grades for')}
      </Typography>
      <FilterSelect
        label={t('Term')}
        value={choices.includes(chosen) ? chosen : present}
        onChange={setChosen}
        options={choices.map((value) => ({
          value,
          label: value === WHOLE_YEAR ? t(WHOLE_YEAR) : value,
        }))}
      />
    </Box>
  );
}
