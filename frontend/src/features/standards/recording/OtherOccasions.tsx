// Points to marks under another title or date, so that she does not record the same check twice.
import { Alert, Button } from '@mui/material';
import { lockReason } from '@/domain/schedule/calendar';
import { isSameOccasion, occasionsOf, type Occasion } from '@/domain/standards/marking';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { dateProblem } from '@/widgets/standards/evidenceForm';
import type { ShownClass } from '../useShownClass';
import type { Marking } from './useMarking';

interface OtherOccasionsProps {
  shown: ShownClass;
  occasion: Occasion;
  marking: Marking;
  onShow: (occasion: Occasion) => void;
}

export function OtherOccasions({ shown, occasion, marking, onShow }: OtherOccasionsProps) {
  const { inClass, records } = shown;
  const all = occasionsOf(records, inClass.id, occasion.standardId);
  const isEmpty = !all.some((each) => isSameOccasion(each, occasion));
  const wasJustMarked = (each: Occasion) =>
    marking.last && isSameOccasion(each, marking.last.occasion);
  const others = all
    .filter((each) => !isSameOccasion(each, occasion))
    .filter((each) => each.date === occasion.date || wasJustMarked(each));
  const takesMarks = isEmpty && !dateProblem(inClass, occasion.date);

  return others.map((other) => (
    <Alert key={other.date + other.title} severity="info" sx={{ mx: 2, mb: 1.5 }}>
      {formatDay(other.date, 'MMM d')} has {plural(other.count, 'mark')}{' '}
      {other.title ? `titled “${other.title}”` : 'with no title'}.
      <div>
        <Button size="small" onClick={() => onShow(other)}>
          Show Them
        </Button>
        <Button
          size="small"
          disabled={!takesMarks || lockReason(inClass, other.date) !== null}
          onClick={() => marking.move(other, occasion)}
        >
          Move Them Here
        </Button>
      </div>
    </Alert>
  ));
}
