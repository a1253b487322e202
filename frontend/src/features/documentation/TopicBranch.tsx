// One topic of the tree, which unfolds to its sections.
import ChevronRight from '@mui/icons-material/ChevronRight';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, IconButton, List, ListItem, ListItemButton } from '@mui/material';
import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { topicPath, type Section, type Topic } from '@/domain/manual/topic';
import { sealSearch } from '@/lib/sealing/pageKey';
import { t } from '@/lib/words';

interface TopicBranchProps {
  topic: Topic;
  query: string;
  /** Null unless this topic is being read, and empty while none of its sections is chosen. */
  chosenSection: string | null;
}

const ROW = { px: 1, py: { xs: 1.25, md: 0.75 }, borderRadius: 1, typography: 'body2' };

export function TopicBranch({ topic, query, chosenSection }: TopicBranchProps) {
  // Reading or searching unfolds a topic. Clicking the arrow overrides that until `isWanted`
  // changes.
  const isWanted = chosenSection !== null || query.trim() !== '';
  const [fold, setFold] = useState({ isWanted, isOpen: isWanted });
  if (fold.isWanted !== isWanted) setFold({ isWanted, isOpen: isWanted });

  const search = useMemo(
    () => query && `&search=${encodeURIComponent(sealSearch(query))}`,
    [query],
  );

  function linkProps(section?: Section) {
    const selected = chosenSection === (section?.slug ?? '');
    const to = topicPath(topic, section) + search;
    return { to, selected, 'aria-current': selected };
  }

  return (
    <li>
      <Box sx={{ display: 'flex', alignItems: 'center' }}>
        <ListItemButton component={Link} {...linkProps()} sx={ROW}>
          <Box component="span" sx={{ fontWeight: 550 }}>
            {topic.title}
          </Box>
        </ListItemButton>
        {topic.sections.length > 0 && (
          <IconButton
            aria-label={t('Sections of {topic}', { topic: topic.title })}
            aria-expanded={fold.isOpen}
            onClick={() => setFold({ isWanted, isOpen: !fold.isOpen })}
          >
            {fold.isOpen ? <ExpandMore fontSize="small" /> : <ChevronRight fontSize="small" />}
          </IconButton>
        )}
      </Box>
      {fold.isOpen && (
        <List
          disablePadding
          sx={{ ml: 1.5, my: 0.5, pl: 0.5, borderLeft: 1, borderColor: 'divider' }}
        >
          {topic.sections.map((section) => (
            <ListItem key={section.slug} disablePadding>
              <ListItemButton
                component={Link}
                {...linkProps(section)}
                sx={{
                  ...ROW,
                  color: 'text.secondary',
                  '&.Mui-selected': { color: 'text.primary' },
                }}
              >
                {section.title}
              </ListItemButton>
            </ListItem>
          ))}
        </List>
      )}
    </li>
  );
}
