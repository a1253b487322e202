// A card's GPA for the term and for the year, and on screen how they are worked out.
import { Fragment } from 'react';
import type { Schemas } from '@/domain/records/records';
import type { Gpa } from '@/domain/reportCards/gpa';
import { formatGpa, isWeighted } from '@/domain/reportCards/gpaWords';
import { GpaExplanation } from '../GpaExplanation';
import { Figure } from '../sheet/Figure';

type ReportCard = Schemas['ReportCard'];

function averagesOf(card: ReportCard): { name: string; gpa: Gpa }[] {
  if (!card.sections.gpa) return [];
  const averages = [
    { name: `${card.terms.at(-1)?.name ?? 'Term'} GPA`, gpa: card.termGpa },
    { name: 'Year GPA', gpa: card.yearGpa },
  ];
  return averages.flatMap(({ name, gpa }) => (gpa?.courses.length ? { name, gpa } : []));
}

export function CardGpa({ card, isExplained }: { card: ReportCard; isExplained: boolean }) {
  const averages = averagesOf(card);
  if (averages.length === 0) return null;
  return (
    <section className="whole">
      <h3>Grade point average</h3>
      <dl className="figures">
        {averages.map(({ name, gpa }, place) => (
          <Figure
            key={place}
            name={name}
            value={formatGpa(gpa.unweighted)}
            note={isWeighted(gpa) && `Weighted ${formatGpa(gpa.weighted)}`}
          />
        ))}
        {!!card.yearGpa?.courses.length && (
          <Figure name="Credits earned" value={card.yearGpa.creditsEarned} note="This year" />
        )}
      </dl>
      {isExplained && (
        <details>
          <summary>How is this worked out?</summary>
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
