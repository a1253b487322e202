// The school's attendance, as the office and administrators keep it: one tab for each job.
import { Tab, Tabs } from '@mui/material';
import type { ComponentType } from 'react';
import { useNavigate } from 'react-router-dom';
import { Page } from '@/ui/Page';
import { useUrlParam } from '@/ui/useUrlParam';
import { ReportTab } from './report/ReportTab';

const TABS: { value: string; label: string; Panel: ComponentType }[] = [
  { value: 'reports', label: 'Reports', Panel: ReportTab },
];

export default function OfficeAttendancePage() {
  const [asked] = useUrlParam('tab');
  const navigate = useNavigate();
  const tab = TABS.find(({ value }) => value === asked) ?? TABS[0];

  return (
    <Page title="Attendance">
      <Tabs
        aria-label="Attendance"
        variant="scrollable"
        allowScrollButtonsMobile
        value={tab?.value ?? false}
        // One tab's filters mean nothing to the next, so they are dropped.
        onChange={(_, next: string) => void navigate({ search: `tab=${next}` }, { replace: true })}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {TABS.map(({ value, label }) => (
          <Tab key={value} value={value} label={label} />
        ))}
      </Tabs>
      {tab && <tab.Panel />}
    </Page>
  );
}
