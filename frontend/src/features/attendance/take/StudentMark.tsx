// One student on the roll, as a line of the list or at a desk. A tap changes the mark.
import EditNoteOutlined from '@mui/icons-material/EditNoteOutlined';
import { styled } from '@mui/material/styles';
import { labelOf } from '@/domain/attendance/codes';
import { markingWords, officeWords } from '@/domain/attendance/markWords';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { capitalize } from '@/lib/text';
import { IconButton } from '@/ui/plain/Button';
import { tinted } from '@/ui/plain/tinted';
import { STATE_TONES } from '../stateTones';
import type { RollStudent } from './useRoll';

const NARROW_DESK = '@container desk (width < 9rem)';

const Frame = styled('div')({
  display: 'flex',
  alignItems: 'center',
  minWidth: 0,
  border: '1px solid var(--divider)',
  borderRadius: 8,
  '&:not([data-state=present])': { borderColor: 'var(--tone)' },
  '& .mark': {
    display: 'flex',
    flex: 1,
    alignSelf: 'stretch',
    alignItems: 'center',
    gap: 10,
    minWidth: 0,
    minHeight: 48,
    padding: '4px 8px',
    border: 0,
    borderRadius: 7,
    color: 'var(--text)',
    background: 'none',
    font: 'var(--font-subtitle2)',
    textAlign: 'left',
    cursor: 'pointer',
    userSelect: 'none',
    // Two quick taps are two marks, and not a zoom.
    touchAction: 'manipulation',
    scrollMarginBlock: '80px 150px',
    '&:focus-visible': { outline: '2px solid var(--primary)', outlineOffset: -2 },
  },
  '& .letter': {
    display: 'grid',
    flex: 'none',
    placeItems: 'center',
    minWidth: 30,
    height: 30,
    borderRadius: 15,
  },
  '&:not([data-state=present]) .letter': { color: 'var(--paper)', background: 'var(--tone)' },
  '& .words': { display: 'grid', minWidth: 0, maxWidth: '100%' },
  // Lines break between words, and a word that is too long is cut short.
  '& .words > *': { overflow: 'hidden', overflowWrap: 'normal', textOverflow: 'ellipsis' },
  '& .detail': { color: 'var(--text-secondary)', font: 'var(--font-caption)' },
  [NARROW_DESK]: {
    flexDirection: 'column',
    '& .mark': { flexDirection: 'column', gap: 2, padding: '4px 2px', textAlign: 'center' },
    '& .letter': { minWidth: 22, height: 22, fontSize: '0.75rem' },
    '& .words, & .detail': { fontSize: '0.6875rem', lineHeight: 1.2 },
    '& .more': { alignSelf: 'stretch', padding: 2 },
  },
});

interface StudentMarkProps {
  student: RollStudent;
  settings: AttendanceSettings;
  /** Leaves only the name and the state, for a projector. */
  isPrivate: boolean;
  /** A desk has only the letter of her own mark, so that a tap does not move the other desks. */
  isOnChart: boolean;
  isOut: boolean;
  isTabStop: boolean;
  onTap: () => void;
  onDetails: () => void;
}

/** What is said under the name. A student who is simply present has nothing. */
function detailsOf({ student, settings, isPrivate, isOnChart, isOut }: StudentMarkProps): string[] {
  const { attended, marking, office, enrollment } = student;
  const isPresent = attended.state === 'present';
  if (isPrivate) return isPresent || isOnChart ? [] : [capitalize(attended.state)];
  const details = [
    !isOnChart && !attended.byOffice && marking.state && markingWords(settings, marking),
    attended.byOffice && !office?.state && labelOf(settings, attended).name,
    office && `Office: ${officeWords(settings, office)}`,
    isOut && isPresent && !attended.byOffice && 'Out today',
    enrollment.endedOn === attended.roll.date && 'Last day in this class',
    marking.note && 'Has a note',
  ];
  return details.flatMap((detail) => (detail ? [detail] : []));
}

export function StudentMark(props: StudentMarkProps) {
  const { student, settings, isPrivate, isTabStop, onTap, onDetails } = props;
  const { id, label, attended } = student;
  const { state } = attended;
  const { name, letter } = labelOf(settings, isPrivate ? { state } : attended);
  const details = detailsOf(props).join(' · ');
  const tone = tinted(STATE_TONES[state]);
  const tabIndex = isTabStop ? 0 : -1;

  return (
    <Frame data-state={state} className={state === 'present' ? undefined : tone}>
      <button
        type="button"
        className="mark"
        data-cell={id}
        tabIndex={tabIndex}
        aria-label={`${label}: ${name}`}
        aria-description={details || undefined}
        onClick={onTap}
      >
        <span className={`letter ${tone}`}>{letter}</span>
        <span className="words">
          <span title={label}>{label}</span>
          {details && <span className="detail">{details}</span>}
        </span>
      </button>
      {!isPrivate && (
        <IconButton
          className="more"
          tabIndex={tabIndex}
          title="Code, time and note"
          aria-label={`Code, time and note for ${label}`}
          onClick={onDetails}
        >
          <EditNoteOutlined fontSize="small" />
        </IconButton>
      )}
    </Frame>
  );
}
