// Report cards on paper, each starting a new page. Give it to `usePrint`.
import { dateLine, periodOf, warningOf, type CardCopy } from '@/domain/reportCards/cardWords';
import { dotted } from '@/lib/dotted';
import { t } from '@/lib/words';
import { CardBody } from './card/CardBody';
import { PaperDocument, PaperSheet } from './sheet/PaperSheet';

interface PrintedCardsProps {
  cards: readonly CardCopy[];
  /** Marks every card 'Preview: not issued'. */
  isPreview?: boolean;
}

export function PrintedCards({ cards, isPreview }: PrintedCardsProps) {
  return (
    <PaperSheet>
      {cards.map((given, place) => {
        const copy = { isPreview, ...given };
        const { name, sisId } = copy.card.student;
        // The ID tells namesakes' loose pages apart.
        const whose = dotted(
          name,
          sisId && t('ID {id}', { id: sisId }),
          periodOf(copy.card),
          warningOf(copy),
        );
        return (
          <PaperDocument key={place} whose={whose} dated={dateLine(copy)}>
            <CardBody copy={copy} medium="paper" />
          </PaperDocument>
        );
      })}
    </PaperSheet>
  );
}
