// Asks which term a teacher's own report cards are for, and says what they will leave out.
import { Button, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { ownCards } from '@/domain/reportCards/ownCards';
import { inOtherClasses, wholeClasses } from '@/domain/reportCards/ownStandings';
import { firstChoice, termChoices } from '@/domain/reportCards/ownTerms';
import { PRESENT_LOGO } from '@/domain/reportCards/settings';
import { plural } from '@/lib/text';
import { useAllRecords, useUser } from '@/sync/hooks';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { useAttendanceSettings } from '../attendance/useAttendanceSettings';
import { CardOmissions } from './CardOmissions';
import { PrintedCards } from './PrintedCards';
import { useCardSettings } from './useCardSettings';
import { useOwnLetterhead } from './useOwnLetterhead';
import type { CardsRequest } from './usePrintOwnCards';

/** The name is put in at printing, so that typing it does not work out every card again. */
const UNNAMED = { name: '', logoId: PRESENT_LOGO };

export default function OwnCardsDialog(props: CardsRequest & { onClose: () => void }) {
  const { standings, isOneStudent, archive, onClose } = props;
  const pulled = useAllRecords();
  const records = archive ?? pulled;
  const settings = useCardSettings();
  const thresholds = useAttendanceSettings();
  const letterhead = useOwnLetterhead();
  const teacher = useUser()?.name ?? '';
  const print = usePrint();
  const choices = termChoices(standings.map((each) => each.class));
  const [term, setTerm] = useState(() => firstChoice(choices, props.term));
  const [hasAllClasses, setAllClasses] = useState(true);

  const { made, hasOthers } = useMemo(() => {
    const asked = isOneStudent ? standings : wholeClasses(records, standings, term);
    const others = archive ? [] : inOtherClasses(records, asked, term);
    const source = { records, school: UNNAMED, settings, thresholds, teacher };
    const printed = hasAllClasses ? [...asked, ...others] : asked;
    return {
      made: ownCards({ ...source, standings: printed }, term),
      hasOthers: others.length > 0,
    };
  }, [
    records,
    archive,
    settings,
    thresholds,
    teacher,
    standings,
    isOneStudent,
    term,
    hasAllClasses,
  ]);
  const { cards } = made;

  function printAll() {
    onClose();
    letterhead.remember();
    print(<PrintedCards cards={cards.map((card) => ({ card: letterhead.headed(card) }))} />);
  }

  const printButton = (
    <Button variant="contained" autoFocus disabled={cards.length === 0} onClick={printAll}>
      Print
    </Button>
  );
  return (
    <ViewDialog
      title="Print report cards"
      maxWidth="xs"
      closeLabel="Cancel"
      actions={printButton}
      onClose={onClose}
    >
      <Stack spacing={2}>
        {choices.length > 1 && (
          <LabelledSelect
            label="Term"
            value={term?.id ?? ''}
            options={choices.map((each) => ({ value: each.id, label: each.name }))}
            onChange={(id) => setTerm(choices.find((each) => each.id === id) ?? null)}
          />
        )}
        {letterhead.field}
        {hasOthers && (
          <FormControlLabel
            label="All my classes on one card"
            control={
              <Checkbox checked={hasAllClasses} onChange={(_, isOn) => setAllClasses(isOn)} />
            }
          />
        )}
        <Typography role="status">
          {cards.length === 0
            ? 'There is no card to print.'
            : `${plural(cards.length, 'card')}, with the grades as they stand now.`}
        </Typography>
        <CardOmissions {...made} />
      </Stack>
    </ViewDialog>
  );
}
