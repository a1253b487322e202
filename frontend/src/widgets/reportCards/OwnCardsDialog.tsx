// Asks which term a teacher's own report cards are for, and says what they will leave out.
import { Button, Stack, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { ownCards } from '@/domain/reportCards/ownCards';
import { firstChoice, termChoices } from '@/domain/reportCards/ownTerms';
import { PRESENT_LOGO } from '@/domain/reportCards/settings';
import { plural } from '@/lib/text';
import { useAllRecords, useUser } from '@/sync/hooks';
import { LabelledSelect } from '@/ui/LabelledSelect';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { useAttendanceSettings } from '../attendance/useAttendanceSettings';
import { useSchoolName } from '../useSchoolName';
import { CardOmissions } from './CardOmissions';
import { PrintedCards } from './PrintedCards';
import { useCardSettings } from './useCardSettings';
import type { CardsRequest } from './usePrintOwnCards';

export default function OwnCardsDialog(props: CardsRequest & { onClose: () => void }) {
  const { standings, archive, onClose } = props;
  const pulled = useAllRecords();
  const records = archive ?? pulled;
  const settings = useCardSettings();
  const thresholds = useAttendanceSettings();
  const name = useSchoolName();
  const teacher = useUser()?.name ?? '';
  const print = usePrint();
  const choices = termChoices(standings.map((each) => each.class));
  const [term, setTerm] = useState(() => firstChoice(choices, props.term));

  const made = useMemo(() => {
    const school = { name, logoId: PRESENT_LOGO };
    return ownCards({ records, school, settings, thresholds, teacher, standings }, term);
  }, [records, name, settings, thresholds, teacher, standings, term]);
  const { cards } = made;

  function printAll() {
    onClose();
    print(<PrintedCards cards={cards.map((card) => ({ card }))} />);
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
