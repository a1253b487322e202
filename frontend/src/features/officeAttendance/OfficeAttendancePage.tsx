// The school's attendance, as the office and administrators keep it: one tab for each job.
import { Button, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { Page } from '@/ui/Page';
import { useUrlParam } from '@/ui/useUrlParam';
import { MarkDialog, type MarkTarget } from '@/widgets/attendance/office/MarkDialog';
import { attendanceApi, POLLED } from './api';
import { FamilyReportsTab } from './familyReports/FamilyReportsTab';
import { ReportTab } from './report/ReportTab';
import { SettingsTab } from './settings/SettingsTab';
import { TodayTab } from './today/TodayTab';
import { useChosenDate } from './useChosenDate';

const TABS = [
  { value: 'today', label: 'Today', Panel: TodayTab },
  { value: 'family', label: 'Family Reports', Panel: FamilyReportsTab },
  { value: 'reports', label: 'Reports', Panel: ReportTab },
  { value: 'settings', label: 'Settings', Panel: SettingsTab },
] as const;

export default function OfficeAttendancePage() {
  const [asked] = useUrlParam('tab');
  const navigate = useNavigate();
  const { date } = useChosenDate();
  const [marking, setMarking] = useState<MarkTarget | null>(null);
  const { data: reports = [] } = attendanceApi.useReceivedReportsQuery(undefined, POLLED);
  const waiting = reports.filter(({ report }) => report.status === 'waiting').length;
  const tab = TABS.find(({ value }) => value === asked) ?? TABS[0];

  return (
    <Page
      title="Attendance"
      primary={
        <Button variant="contained" onClick={() => setMarking({ date })}>
          Mark Students
        </Button>
      }
    >
      <Tabs
        aria-label="Attendance"
        variant="scrollable"
        allowScrollButtonsMobile
        value={tab.value}
        // One tab's filters mean nothing to the next, so they are dropped.
        onChange={(_, next: string) => void navigate({ search: `tab=${next}` }, { replace: true })}
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {TABS.map(({ value, label }) => (
          <Tab
            key={value}
            value={value}
            label={value === 'family' && waiting > 0 ? `${label} (${waiting})` : label}
          />
        ))}
      </Tabs>
      <tab.Panel />
      {marking && <MarkDialog target={marking} onClose={() => setMarking(null)} />}
    </Page>
  );
}
