// One class's attendance.
import type { Class } from '@/domain/records/records';
import { SectionCard } from '@/ui/SectionCard';

export function TakeTab({ inClass }: { inClass: Class }) {
  return <SectionCard title={inClass.name}>{null}</SectionCard>;
}
