-- An empty name stands for an alias, which is made from the entry's or the member's id.

-- 1 if the player asked for their name to be public.
ALTER TABLE attempts ADD COLUMN is_public BIGINT NOT NULL DEFAULT 0;

CREATE INDEX attempts_by_player ON attempts (player);

UPDATE attempts SET name = ''
WHERE id IN (SELECT attempt FROM results) OR id IN (SELECT attempt FROM entries WHERE removed = 1);

-- Nothing links a member to the days before they joined, so there their name is the only clue.
UPDATE attempts SET name = '' WHERE id IN (
    SELECT attempts.id FROM attempts JOIN members ON members.name = attempts.name
    WHERE NOT EXISTS (SELECT 1 FROM results WHERE member = members.id AND results.day <= attempts.day)
);

-- What the API calls the group. Unlike the id, the maker can replace it.
ALTER TABLE daily_groups ADD COLUMN link TEXT;
UPDATE daily_groups SET link = id;
CREATE UNIQUE INDEX groups_by_link ON daily_groups (link);
CREATE INDEX groups_by_owner ON daily_groups (owner);

ALTER TABLE daily_groups ADD COLUMN is_open BIGINT NOT NULL DEFAULT 1;

-- Those whom the maker has removed, and who may not join again.
CREATE TABLE removals (
    group_id TEXT NOT NULL REFERENCES daily_groups (id) ON DELETE CASCADE,
    player TEXT NOT NULL, -- a digest, as in members
    PRIMARY KEY (group_id, player)
);
