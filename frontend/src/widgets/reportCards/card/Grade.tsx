// A grade or a mark on a card, and what a class has for one term.
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import type { Schemas } from '@/domain/records/records';
import { CARRIED_SIGN, SHORT_MARKS, ratingsInWords } from '@/domain/reportCards/cardWords';
import { dotted } from '@/lib/dotted';
import { isolated } from '@/lib/numbers';
import { t } from '@/lib/words';
import type { CardLayout } from './layout';

/** A dash, which a screen reader reads as `meaning`. */
export function Blank({ meaning }: { meaning: string }) {
  return (
    <span className="small" role="img" aria-label={meaning}>
      –
    </span>
  );
}

interface GradeProps {
  grade: Schemas['CardGrade'] | null;
  layout: CardLayout;
  isCarried?: boolean;
}

export function Grade({ grade, layout, isCarried }: GradeProps) {
  if (!grade) return <Blank meaning={t('None')} />;
  const sign = isCarried && <span className="small">{CARRIED_SIGN}</span>;
  if ('mark' in grade) {
    const name = t(MARK_NAMES[grade.mark]);
    return (
      <span className="mark">
        {layout.isCrowded ? <abbr title={name}>{SHORT_MARKS[grade.mark]}</abbr> : name}
        {sign}
      </span>
    );
  }
  // A narrow column has no room for all of '100.00%'.
  const unit = layout.isCrowded ? '' : '%';
  return (
    <>
      <span className={grade.passes ? 'letter' : 'letter fails'} translate="no">
        {isolated(grade.letter)}
      </span>
      {sign}
      {layout.hasPercentages && grade.percent !== null && (
        <span className="percent small">{` ${isolated(grade.percent + unit)}`}</span>
      )}
    </>
  );
}

export function TermGrade({ term, layout }: { term?: Schemas['CardTerm']; layout: CardLayout }) {
  const { joinsRatings, isCrowded } = layout;
  const ratings = term ? ratingsInWords(term, layout.ratings, isCrowded || joinsRatings) : [];
  const lines = joinsRatings && ratings.length > 0 ? [dotted(...ratings)] : ratings;
  return (
    <>
      <Grade grade={term?.grade ?? null} layout={layout} isCarried={term?.isCarried} />
      {lines.map((rating) => (
        <span key={rating} className="rating under small">{` ${rating}`}</span>
      ))}
    </>
  );
}
