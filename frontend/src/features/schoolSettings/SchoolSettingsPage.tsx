// The administrator's settings for the whole school.
import { LinkTarget } from '@/ui/LinkTarget';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { TwoColumns } from '@/ui/TwoColumns';
import { AttendanceCard } from './AttendanceCard';
import { BellScheduleCard } from './BellScheduleCard';
import { LogoCard } from './LogoCard';
import { MailCard } from './MailCard';
import { MailFailuresCard } from './MailFailuresCard';
import { ReportCardsCard } from './ReportCardsCard';
import { SchoolCalendarCard } from './SchoolCalendarCard';
import { SchoolRulesCard } from './SchoolRulesCard';
import { useSchoolSettingsQuery } from './schoolSettingsApi';
import { SecurityCard } from './SecurityCard';
import { SettingsForm } from './SettingsForm';
import { TranslationCard } from './TranslationCard';

export default function SchoolSettingsPage() {
  const settings = useSchoolSettingsQuery(undefined);
  return (
    <Page title="School Settings" subtitle="These apply to everyone at your school.">
      <TwoColumns
        main={<Loaded query={settings}>{(saved) => <SettingsForm saved={saved} />}</Loaded>}
        side={
          <>
            <LinkTarget id="calendar" waits={settings.isLoading}>
              <SchoolCalendarCard />
            </LinkTarget>
            <LinkTarget id="bell-schedule" waits={settings.isLoading}>
              <BellScheduleCard />
            </LinkTarget>
            <LinkTarget id="grading-rules" waits={settings.isLoading}>
              <SchoolRulesCard />
            </LinkTarget>
            <AttendanceCard />
            <ReportCardsCard />
            <SecurityCard />
            <LinkTarget id="logo" waits={settings.isLoading}>
              <LogoCard />
            </LinkTarget>
            <TranslationCard />
            <LinkTarget id="email" waits={settings.isLoading}>
              <MailCard />
            </LinkTarget>
            <MailFailuresCard />
          </>
        }
      />
    </Page>
  );
}
