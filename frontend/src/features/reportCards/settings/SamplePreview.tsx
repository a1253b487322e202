// Shows the settings on a sample card.
import { Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { publicSettings } from '@/api/publicSettings';
import { may } from '@/domain/accounts/roles';
import type { Scale } from '@/domain/grading/letters';
import type { CardSettings } from '@/domain/reportCards/settings';
import { addDaysTo, today } from '@/lib/dates';
import { useClient, useUser } from '@/sync/hooks';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { ReportCardView } from '@/widgets/reportCards/ReportCardView';
import { sampleCard } from './sampleCard';

/** Before July, the school year began in the year before. */
const DAYS_UNTIL_JULY = 181;

export function SamplePreview({ settings, letters }: { settings: CardSettings; letters: Scale }) {
  const isAdministrator = may(useUser(), 'administer');
  const school = useClient().isDemo ? null : publicSettings();
  const card = sampleCard(settings, {
    name: school?.schoolName ?? 'Sample School',
    logoId: school?.logoId ?? null,
    letters,
    year: Number(addDaysTo(today(), -DAYS_UNTIL_JULY).slice(0, 4)),
  });
  const subtitle = isAdministrator ? (
    <>
      School Settings has the <SettingLink part="school" label="school’s name" /> and{' '}
      <SettingLink part="logo" label="logo" />.
    </>
  ) : (
    'An administrator sets the school’s name and logo in School Settings.'
  );
  return (
    <SectionCard
      title="Sample card"
      subtitle={subtitle}
      action={<StatusChip tone="info" label="Invented student and grades" />}
    >
      <ReportCardView card={card} />
    </SectionCard>
  );
}

function SettingLink({ part, label }: { part: string; label: string }) {
  return (
    <Link component={RouterLink} to={`/admin/settings#${part}`} underline="always">
      {label}
    </Link>
  );
}
