// Everything that can be printed about one student.
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { releasedMissing } from '@/domain/families/familyWork';
import type { Standing } from '@/domain/gradebook/standing';
import { today } from '@/lib/dates';
import { MenuButton } from '@/ui/MenuButton';
import { usePrintMissingSlips } from '@/widgets/grades/usePrintMissingSlips';
import { PacketDialog } from '@/widgets/plans/PacketDialog';
import { usePrintOwnCards } from '@/widgets/reportCards/usePrintOwnCards';

interface PrintMenuProps {
  studentId: string;
  /** In her present classes. */
  standings: Standing[];
}

export function PrintMenu({ studentId, standings }: PrintMenuProps) {
  const navigate = useNavigate();
  const printMissing = usePrintMissingSlips();
  const { printCards, cardsDialog } = usePrintOwnCards();
  const [isPacketOpen, setPacketOpen] = useState(false);
  const owesWork = standings.some((each) => releasedMissing(each, today()).length > 0);

  const actions = {
    'Progress report': () => void navigate(`/student-progress?report=${studentId}`),
    ...(standings.length > 0 && {
      'Report card': () => printCards({ standings, isOneStudent: true }),
    }),
    ...(owesWork && { 'Missing-work slip': () => printMissing(standings) }),
    'Meeting packet': () => setPacketOpen(true),
  };
  return (
    <>
      <MenuButton label="Print" actions={actions} />
      {isPacketOpen && <PacketDialog studentId={studentId} onClose={() => setPacketOpen(false)} />}
      {cardsDialog}
    </>
  );
}
