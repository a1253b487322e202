// A seating chart for paper. It has names and nothing else, so it can hang on a wall.
import { styled } from '@mui/material/styles';
import type { Member } from '@/domain/seating/roster';
import { SeatingView } from './SeatingView';

const PaperDesk = styled('div')({
  display: 'grid',
  placeItems: 'center',
  minHeight: '42pt',
  padding: '2pt',
  border: '0.75pt solid #000',
  borderRadius: '4pt',
  fontSize: 'clamp(6.5pt, 16cqi, 11pt)',
  lineHeight: 1.2,
  textAlign: 'center',
});

export function PrintedChart({ classId, members }: { classId: string; members: Member[] }) {
  return (
    <SeatingView
      classId={classId}
      students={members}
      renderStudent={({ label }) => <PaperDesk>{label}</PaperDesk>}
    />
  );
}
