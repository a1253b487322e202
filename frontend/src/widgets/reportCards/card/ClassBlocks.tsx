// A card's classes on a phone, one block each.
import type { Schemas } from '@/domain/records/records';
import { classDetails, commentsOf } from '@/domain/reportCards/cardWords';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { Comments } from './Comments';
import { Credits } from './Credits';
import { Grade, TermGrade } from './Grade';
import { hasTermEntries, isByStandards, type CardLayout } from './layout';

interface ClassBlocksProps {
  card: Schemas['ReportCard'];
  layout: CardLayout;
}

export function ClassBlocks({ card, layout }: ClassBlocksProps) {
  return card.classes.map((cardClass, place) => {
    const terms = isByStandards(cardClass) && !hasTermEntries(cardClass) ? [] : layout.terms;
    return (
      <div key={place} className="classBlock">
        <h4>{isolated(cardClass.name)}</h4>
        <p className="small">{classDetails(cardClass, card)}</p>
        <dl className="terms">
          {terms.map(({ id, name }, term) => (
            <div key={id}>
              <dt className="small">{name}</dt>
              <dd>
                <TermGrade term={cardClass.terms[term]} layout={layout} />
              </dd>
            </div>
          ))}
          {cardClass.finalGrade && (
            <div>
              <dt className="small">{layout.finalName}</dt>
              <dd>
                <Grade grade={cardClass.finalGrade} layout={layout} />
              </dd>
            </div>
          )}
          {cardClass.credits !== null && !cardClass.leftOn && (
            <div>
              <dt className="small">{t('Credits earned')}</dt>
              <dd>
                <Credits cardClass={cardClass} card={card} />
              </dd>
            </div>
          )}
        </dl>
        <Comments comments={commentsOf(cardClass, card)} />
      </div>
    );
  });
}
