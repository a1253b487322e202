// Attendance and seating for one class, at /attendance.
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { Box, Button, Card } from '@mui/material';
import type { ComponentType } from 'react';
import { Link } from 'react-router-dom';
import { classOptions, selectClasses } from '@/domain/classes/roster';
import type { Class } from '@/domain/records/records';
import { useRecords } from '@/sync/hooks';
import { useChosenClass } from '@/sync/useChosenClass';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { Page } from '@/ui/Page';
import { Switch } from '@/ui/plain/Switch';
import { Tabs } from '@/ui/plain/Tabs';
import { useUrlParam } from '@/ui/useUrlParam';
import { RegisterTab } from './register/RegisterTab';
import PickerTab from './seating/PickerTab';
import SeatingTab from './seating/SeatingTab';
import { TakeTab } from './take/TakeTab';

interface Tab {
  value: string;
  label: string;
  View: ComponentType<{ inClass: Class }>;
}

const TABS: [Tab, ...Tab[]] = [
  { value: 'take', label: 'Take Attendance', View: TakeTab },
  { value: 'register', label: 'Register', View: RegisterTab },
  { value: 'seating', label: 'Seating', View: SeatingTab },
  { value: 'picker', label: 'Picker and Groups', View: PickerTab },
];

/** A phone has no room for every tab at its usual width. */
const TAB_ROW = {
  '& [role=tablist]': { overflowX: 'auto' },
  '& [role=tab]': { px: { xs: 0.75, sm: 2 }, fontSize: { xs: '0.8125rem', sm: '0.875rem' } },
};

export default function AttendancePage() {
  const classes = useRecords(selectClasses);
  const [chosen, choose] = useChosenClass();
  const [wantedTab, setTab] = useUrlParam('tab', TABS[0].value);
  const [isPrivate, setPrivate] = useNamesHidden();
  const inClass = chosen ?? classes[0];
  if (!inClass) return <NoClasses />;

  const { value, View } = TABS.find((tab) => tab.value === wantedTab) ?? TABS[0];
  const options = classOptions(classes);
  return (
    <Page
      title="Attendance"
      actions={<Switch label="Hide names" isOn={isPrivate} onChange={setPrivate} />}
      primary={
        <Box sx={{ width: { xs: '11rem', sm: 'auto' } }}>
          <FilterSelect label="Class" value={inClass.id} onChange={choose} options={options} />
        </Box>
      }
    >
      <Box sx={TAB_ROW}>
        <Tabs label="View" tabs={TABS} value={value} onChange={setTab} />
      </Box>
      <View key={inClass.id} inClass={inClass} />
    </Page>
  );
}

function NoClasses() {
  return (
    <Page title="Attendance">
      <Card>
        <EmptyState
          icon={<GroupsOutlined />}
          title="No classes yet"
          text="Add a class and its students, and take their attendance here."
          action={
            <Button variant="outlined" component={Link} to="/classroom-management">
              Add a class
            </Button>
          }
        />
      </Card>
    </Page>
  );
}
