// The credits that a class on a card has earned.
import { classCredits, IN_PROGRESS } from '@/domain/reportCards/cardCredits';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { Blank } from './Grade';

interface CreditsProps {
  cardClass: Schemas['CardClass'];
  card: Schemas['ReportCard'];
}

export function Credits({ cardClass, card }: CreditsProps) {
  const credits = classCredits(cardClass, card);
  if (credits === null) return <Blank meaning={t('None')} />;
  return <span className={credits === t(IN_PROGRESS) ? 'small' : undefined}>{credits}</span>;
}
