// All that a report card says, in order. The sheet around it gives it its look.
import { keyOf } from '@/domain/reportCards/cardKey';
import {
  correctionOf,
  gradeNotes,
  periodOf,
  warningOf,
  type CardCopy,
} from '@/domain/reportCards/cardWords';
import { t } from '@/lib/words';
import { Key } from '../sheet/Key';
import { Letterhead } from '../sheet/Letterhead';
import { SignatureLine } from '../sheet/SignatureLine';
import { Attendance } from './Attendance';
import { CardGpa } from './CardGpa';
import { ClassBlocks } from './ClassBlocks';
import { ClassTable } from './ClassTable';
import { layoutOf, type CardLayout, type Medium } from './layout';
import { Standards } from './Standards';

export function CardBody({ copy, medium }: { copy: CardCopy; medium: Medium }) {
  const { card } = copy;
  const isOnPaper = medium === 'paper';
  const layout = layoutOf(card, medium);
  const warning = warningOf(copy);
  const correction = correctionOf(copy);
  return (
    <>
      <Letterhead
        school={card.school}
        student={card.student}
        title={t('Report card')}
        subtitle={periodOf(card)}
        isOnPaper={isOnPaper}
      />
      {warning && <p className="notice warning">{warning}</p>}
      {correction && <p className="notice">{correction}</p>}
      <Classes card={card} layout={layout} medium={medium} />
      <Standards card={card} medium={medium} isCrowded={layout.isCrowded} />
      {card.message && (
        <section>
          <h3>{t('From the school')}</h3>
          <p className="comment" dir="auto">
            {card.message}
          </p>
        </section>
      )}
      {isOnPaper ? <PaperEnding card={card} /> : <ScreenEnding card={card} />}
    </>
  );
}

interface ClassesProps {
  card: CardCopy['card'];
  layout: CardLayout;
  medium: Medium;
}

function Classes({ card, layout, medium }: ClassesProps) {
  const notes = gradeNotes(card, layout.isCrowded);
  const List = medium === 'phone' ? ClassBlocks : ClassTable;
  return (
    <section>
      <h3 className={medium === 'phone' ? undefined : 'unseen'}>{t('Classes')}</h3>
      {card.classes.length > 0 ? (
        <List card={card} layout={layout} />
      ) : (
        <p>{t('No classes are on this card.')}</p>
      )}
      {notes.length > 0 && <p className="notes small">{notes.join(' ')}</p>}
    </section>
  );
}

function ScreenEnding({ card }: { card: CardCopy['card'] }) {
  return (
    <>
      <CardGpa card={card} isExplained />
      <Attendance card={card} />
      <Key lines={keyOf(card)} />
    </>
  );
}

/** In two columns, so that an ordinary card fits one page. */
function PaperEnding({ card }: { card: CardCopy['card'] }) {
  return (
    <>
      <div className="pair whole">
        <div>
          <CardGpa card={card} isExplained={false} />
          <Key lines={keyOf(card)} />
        </div>
        <Attendance card={card} />
      </div>
      {card.sections.signature && <SignatureLine label={t('Signature of parent or guardian')} />}
    </>
  );
}
