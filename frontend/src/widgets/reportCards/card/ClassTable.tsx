// A card's classes as one table, with a column for each term.
import type { Schemas } from '@/domain/records/records';
import { classDetails, commentsOf } from '@/domain/reportCards/cardWords';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import { Comments } from './Comments';
import { Credits } from './Credits';
import { Grade, TermGrade } from './Grade';
import { hasTermEntries, isByStandards, type CardLayout } from './layout';

interface ClassTableProps {
  card: Schemas['ReportCard'];
  layout: CardLayout;
}

export function ClassTable({ card, layout }: ClassTableProps) {
  const { terms, finalName, hasCredits, isCrowded } = layout;
  return (
    <table className={isCrowded ? 'classes crowded' : 'classes'} aria-label={t('Classes')}>
      <colgroup>
        <col />
        {terms.length > 0 && <col span={terms.length} className="termColumn" />}
        {finalName && <col className="finalColumn" />}
        {hasCredits && <col className="creditsColumn" />}
      </colgroup>
      <thead>
        <tr>
          <th scope="col">{t('Class')}</th>
          {terms.map(({ id, name }) => (
            <th key={id} scope="col">
              <span className="upright">{name}</span>
            </th>
          ))}
          {finalName && <th scope="col">{finalName}</th>}
          {hasCredits && <th scope="col">{t('Credits earned')}</th>}
        </tr>
      </thead>
      {card.classes.map((cardClass, place) => (
        <ClassRows key={place} cardClass={cardClass} card={card} layout={layout} />
      ))}
    </table>
  );
}

/** Comments beyond either limit may run on to the next page, rather than leave this one half empty. */
const SHORT_COMMENTS = { characters: 700, lines: 6 };

function isShort(text: string): boolean {
  const { characters, lines } = SHORT_COMMENTS;
  return text.length <= characters && text.split('\n').length <= lines;
}

function ClassRows(props: ClassTableProps & { cardClass: Schemas['CardClass'] }) {
  const { cardClass, card, layout } = props;
  const { terms, finalName, hasCredits } = layout;
  const comments = commentsOf(cardClass, card);
  const staysWhole = isShort(comments.map(({ text }) => text).join('\n'));
  const pointsToStandards = isByStandards(cardClass) && !hasTermEntries(cardClass);
  const columns = 1 + terms.length + Number(finalName !== null) + Number(hasCredits);
  return (
    <tbody className={staysWhole ? 'whole' : undefined}>
      <tr className={staysWhole ? undefined : 'opening'}>
        <th scope="row">
          <span className="className">{isolated(cardClass.name)}</span>{' '}
          <span className="under small">{classDetails(cardClass, card)}</span>
        </th>
        {pointsToStandards && terms.length > 0 ? (
          <td colSpan={terms.length}>
            <span className="small">{t('By standards')}</span>
          </td>
        ) : (
          terms.map(({ id }, place) => (
            <td key={id}>
              <TermGrade term={cardClass.terms[place]} layout={layout} />
            </td>
          ))
        )}
        {finalName && (
          <td className="final">
            <Grade grade={cardClass.finalGrade} layout={layout} />
          </td>
        )}
        {hasCredits && (
          <td>
            <Credits cardClass={cardClass} card={card} />
          </td>
        )}
      </tr>
      {comments.length > 0 && (
        <tr className="comments">
          <td colSpan={columns} className="text">
            <Comments comments={comments} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
