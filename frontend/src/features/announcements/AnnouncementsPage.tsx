// Announcements: for a guardian those that she got from the school, and for staff those that they sent.
import { may } from '@/domain/accounts/roles';
import { useUser } from '@/sync/hooks';
import { useUrlParam } from '@/ui/useUrlParam';
import { ReceivedPage } from './ReceivedPage';
import { ReportPage } from './ReportPage';
import { SentPage } from './SentPage';

export default function AnnouncementsPage() {
  const isStaff = may(useUser(), 'workAtSchool');
  const [show] = useUrlParam('show');
  const [reportId] = useUrlParam('report');
  if (!isStaff || show === 'received') return <ReceivedPage isStaff={isStaff} />;
  return reportId ? <ReportPage key={reportId} id={reportId} /> : <SentPage />;
}
