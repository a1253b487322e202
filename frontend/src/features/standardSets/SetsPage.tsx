// A teacher's library of standards: the school's sets, and her own.
import { StandardsTabs } from '@/widgets/standards/StandardsTabs';
import { Library } from './Library';

export default function SetsPage() {
  return <Library ofSchool={false} tabs={<StandardsTabs />} />;
}
