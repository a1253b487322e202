// Says that saving will correct a mark that the student already has, and not add a second.
import { Alert } from '@mui/material';
import { marksFrom, type Occasion } from '@/domain/standards/marking';
import { levelNumber, type Scale } from '@/domain/standards/scale';
import { levelInWords } from '@/domain/standards/working';
import { useAllRecords } from '@/sync/hooks';

interface CorrectionNoticeProps {
  occasion: Occasion;
  studentId: string;
  scale: Scale;
}

export function CorrectionNotice({ occasion, studentId, scale }: CorrectionNoticeProps) {
  const mark = marksFrom(useAllRecords(), occasion).get(studentId);
  if (!mark) return null;
  return (
    <Alert severity="info">
      This replaces the {levelInWords(scale, levelNumber(mark.level))} that is recorded with this
      date and title. To keep both, give this one another title.
    </Alert>
  );
}
