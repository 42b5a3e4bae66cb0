import { sqlMigration } from '@sanaga/service-kit';

export const indexCoveredPlaces = sqlMigration(
  'IndexCoveredPlaces1798227000000',
  `
  -- Each place as its words, with a space before and after each: {" yaounde iii "}.
  CREATE FUNCTION words_of(places text[]) RETURNS text[] LANGUAGE sql IMMUTABLE COST 1000 AS $$
    SELECT ARRAY(
      SELECT ' ' || regexp_replace(
        lower(extensions.unaccent('extensions.unaccent', place)), '[^a-z]+', ' ', 'g') || ' '
      FROM unnest(places) place)
  $$;

  CREATE INDEX agent_copies_places_idx ON agent_copies USING gin (words_of(coverage_areas))
    WITH (fastupdate = off);
  `,
);
