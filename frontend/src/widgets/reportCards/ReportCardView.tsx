// A report card on screen. It shows only what is in the card's own data.
import { dateLine, type CardCopy } from '@/domain/reportCards/cardWords';
import { useIsNarrowerThan } from '@/ui/useIsNarrowerThan';
import { CardBody } from './card/CardBody';
import { ScreenSheet } from './sheet/ScreenSheet';

/** A table with more terms than this needs a wide window. */
const TABLET_TERMS = 4;

export function ReportCardView(copy: CardCopy) {
  const { student, terms } = copy.card;
  const isNarrow = useIsNarrowerThan(terms.length > TABLET_TERMS ? 'lg' : 'md');
  return (
    <ScreenSheet aria-label={`Report card of ${student.name}`}>
      <CardBody copy={copy} medium={isNarrow ? 'phone' : 'screen'} />
      {copy.issued && <p className="dated small">{dateLine(copy)}</p>}
    </ScreenSheet>
  );
}
