// A lesson laid out for reading, on screen or on paper. Empty parts are left out.
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { totalMinutes } from '@/lib/minutes';
import { plural } from '@/lib/text';
import type { Activity, Content } from './lessonForm';

const TEXT = { typography: 'body2', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' };
const STEP = {
  display: 'grid',
  gridTemplateColumns: '4rem minmax(0, 1fr)',
  py: 1,
  borderTop: 1,
  borderColor: 'divider',
  breakInside: 'avoid',
};

export function LessonOutline({ content }: { content: Content }) {
  const { objectives, materials, activities, homework, notes, standards = [] } = content;
  return (
    <Stack spacing={2.5} sx={TEXT}>
      {standards.length > 0 && (
        <Part title="Standards">
          <Bullets items={standards.map(({ code, name }) => (code ? `${code} ${name}` : name))} />
        </Part>
      )}
      {objectives.length > 0 && (
        <Part title="Objectives">
          <Bullets items={objectives} />
        </Part>
      )}
      {materials.length > 0 && (
        <Part title="Materials">
          <Bullets items={materials} />
        </Part>
      )}
      {activities.length > 0 && (
        <Part title={`Activities (${plural(totalMinutes(activities), 'minute')})`}>
          <Steps activities={activities} />
        </Part>
      )}
      {homework && <Part title="Homework">{homework}</Part>}
      {notes && <Part title="Notes">{notes}</Part>}
    </Stack>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <Typography variant="h5" component="h3" sx={{ mb: 0.75 }}>
        {title}
      </Typography>
      {children}
    </section>
  );
}

function Bullets({ items }: { items: string[] }) {
  return (
    <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
      {items.map((item, place) => (
        <li key={place}>{item}</li>
      ))}
    </Box>
  );
}

function Steps({ activities }: { activities: Activity[] }) {
  return (
    <Box component="ol" sx={{ m: 0, p: 0 }}>
      {activities.map(({ id, title, duration, description }) => (
        <Box component="li" key={id} sx={STEP}>
          <Box sx={{ color: 'text.secondary' }}>{duration} min</Box>
          <div>
            <Box sx={{ fontWeight: 600 }}>{title}</Box>
            {description}
          </div>
        </Box>
      ))}
    </Box>
  );
}
