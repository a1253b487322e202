// The screens that a class's home leads to, each opened on that class.
import AssignmentTurnedInOutlined from '@mui/icons-material/AssignmentTurnedInOutlined';
import Diversity3Outlined from '@mui/icons-material/Diversity3Outlined';
import EventNoteOutlined from '@mui/icons-material/EventNoteOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import GridOnOutlined from '@mui/icons-material/GridOnOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { Card, CardActionArea } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Class } from '@/domain/records/records';
import { classColor } from '@/ui/classColor';

const LINKS = [
  { label: 'Roster', Icon: GroupsOutlined, start: '/classroom-management?' },
  { label: 'Attendance', Icon: FactCheckOutlined, start: '/attendance?from=class&' },
  { label: 'Grade Grid', Icon: GridOnOutlined, start: '/grade-tracker?tab=grid&' },
  { label: 'Finals', Icon: AssignmentTurnedInOutlined, start: '/finals?' },
  { label: 'Lesson Plans', Icon: EventNoteOutlined, start: '/lesson-planner/week?' },
  { label: 'Families', Icon: Diversity3Outlined, start: '/families?' },
];

const LINK = {
  display: 'flex',
  flexDirection: { xs: 'column', sm: 'row' },
  gap: { xs: 0.25, sm: 1 },
  px: 0.5,
  py: { xs: 1, sm: 1.5 },
  borderRadius: 0,
  typography: { xs: 'caption', sm: 'subtitle2' },
  textAlign: 'center',
  '& + &': { borderLeft: 1, borderColor: 'divider' },
};

export function ClassLinks({ inClass }: { inClass: Class }) {
  return (
    <Card
      component="nav"
      aria-label="Class"
      sx={{ display: 'flex', borderTop: `3px solid ${classColor(inClass)}` }}
    >
      {LINKS.map(({ label, Icon, start }) => (
        <CardActionArea key={label} component={Link} to={`${start}class=${inClass.id}`} sx={LINK}>
          <Icon fontSize="small" color="primary" />
          {label}
        </CardActionArea>
      ))}
    </Card>
  );
}
