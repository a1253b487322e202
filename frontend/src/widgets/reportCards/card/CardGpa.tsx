// A card's GPA for the term and for the year, and on screen how they are worked out.
import { Fragment } from 'react';
import type { Schemas } from '@/domain/records/records';
import { averagesOf, hasAllFinals } from '@/domain/reportCards/cardCredits';
import { formatGpa, isWeighted } from '@/domain/reportCards/gpaWords';
import { t } from '@/lib/words';
import { GpaExplanation } from '../GpaExplanation';
import { Figure } from '../sheet/Figure';

type ReportCard = Schemas['ReportCard'];

export function CardGpa({ card, isExplained }: { card: ReportCard; isExplained: boolean }) {
  const averages = averagesOf(card);
  const hasAverages = averages.length > 0;
  const earned = card.sections.gpa ? card.yearGpa?.creditsEarned : undefined;
  if (!hasAverages && !earned) return null;
  return (
    <section className="whole">
      <h3>{hasAverages ? t('Grade point average') : t('Credits')}</h3>
      <dl className="figures">
        {averages.map(({ name, gpa }, place) => (
          <Figure
            key={place}
            name={name}
            value={formatGpa(gpa.unweighted)}
            note={isWeighted(gpa) && t('Weighted {gpa}', { gpa: formatGpa(gpa.weighted) })}
          />
        ))}
        {earned !== undefined && (
          <Figure
            name={t('Credits earned')}
            value={earned}
            note={hasAllFinals(card) ? t('This year') : t('So far this year')}
          />
        )}
      </dl>
      {isExplained && hasAverages && (
        <details>
          <summary>{t('How is this worked out?')}</summary>
          {averages.map(({ name, gpa }, place) => (
            <Fragment key={place}>
              <h4>{name}</h4>
              <GpaExplanation gpa={gpa} />
            </Fragment>
          ))}
        </details>
      )}
    </section>
  );
}
