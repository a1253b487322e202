// Report cards on paper. Give it to `usePrint`.
import type { Schemas } from '@/domain/records/records';
import { ReportCardView } from './ReportCardView';

interface PrintedCardsProps {
  cards: readonly { card: Schemas['ReportCard']; issued?: Schemas['CardSummary'] }[];
  /** Marks each card 'Preview: not issued'. */
  isPreview?: boolean;
}

export function PrintedCards({ cards, isPreview }: PrintedCardsProps) {
  return cards.map((each, place) => <ReportCardView key={place} {...each} isPreview={isPreview} />);
}
