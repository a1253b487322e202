// One student while levels are recorded: this occasion's mark, and beside it her mastery.
import Close from '@mui/icons-material/Close?plain';
import { memo } from 'react';
import { masteryInWords, type OwnResult } from '@/domain/standards/results';
import { levelInWords } from '@/domain/standards/working';
import { LevelChip } from '@/widgets/standards/LevelChip';

interface MarkRowProps {
  name: string;
  result: OwnResult;
  level: number | null;
  place: number;
  /** Whether the Tab key stops at this row. */
  isStop: boolean;
  isLocked: boolean;
}

export const MarkRow = memo(function MarkRow(props: MarkRowProps) {
  const { name, result, level, place, isStop, isLocked } = props;
  const { scale } = result.standard;
  const tabIndex = isStop ? 0 : -1;
  return (
    <div role="group" aria-label={name} data-place={place} tabIndex={tabIndex} className="row">
      <span className="name">{name}</span>
      <span className="levels">
        {scale.levels.map((each, index) => (
          <button
            key={index}
            type="button"
            data-action={index + 1}
            aria-label={levelInWords(scale, index + 1)}
            aria-pressed={level === index + 1}
            title={each.name}
            tabIndex={-1}
            disabled={isLocked}
          >
            <strong>{index + 1}</strong>
            <span>{each.name}</span>
          </button>
        ))}
        <button
          type="button"
          data-action="clear"
          aria-label="Clear"
          tabIndex={-1}
          disabled={isLocked || level === null}
          className="clear"
        >
          <Close />
        </button>
      </span>
      <button
        type="button"
        data-action="explain"
        aria-label={`Mastery: ${masteryInWords(result)}`}
        tabIndex={tabIndex}
        className="mastery"
      >
        <span>Mastery</span>
        <LevelChip scale={scale} mastery={result.mastery} />
      </button>
    </div>
  );
});
