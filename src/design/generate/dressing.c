#include "design/generate/dressing.h"

#include <string.h>

#define N_TITLES 8

/* Not through gettext: each is for players of that language, whatever the designer's is. */
static const char *const locales[] = { "en", ALG_DEFAULT_LOCALE, "de" };
static const char *const titles[ALG_N_LANDSCAPES][N_TITLES][G_N_ELEMENTS (locales)] = {
  [ALG_LANDSCAPE_MAZE] = {
    { "Wrong Turns", "Pogrešna skretanja", "Irrwege" },
    { "Behind the Pantry", "Iza ostave", "Hinter der Speisekammer" },
    { "The Warren", "Jazbina", "Der Bau" },
    { "Narrow Passages", "Uski prolazi", "Enge Gänge" },
    { "Between the Walls", "Između zidova", "Zwischen den Mauern" },
    { "The Old Cellar", "Stari podrum", "Der alte Keller" },
    { "Follow Your Nose", "Prati svoj nos", "Immer der Nase nach" },
    { "So Many Corners", "Toliko uglova", "So viele Ecken" },
  },
  [ALG_LANDSCAPE_TRAIL] = {
    { "The Winding Way", "Krivudavi put", "Der gewundene Weg" },
    { "A Trail of Crumbs", "Trag od mrvica", "Eine Krümelspur" },
    { "Under the Roots", "Ispod korenja", "Unter den Wurzeln" },
    { "The Long Way Round", "Okolnim putem", "Der Umweg" },
    { "Back Alleys", "Sporedne ulice", "Hintergassen" },
    { "The Mole’s Tunnel", "Krtičin tunel", "Der Maulwurfsgang" },
    { "Off the Track", "Van staze", "Abseits der Spur" },
    { "The Secret Path", "Tajna staza", "Der Geheimpfad" },
  },
  [ALG_LANDSCAPE_ROOMS] = {
    { "Room by Room", "Iz sobe u sobu", "Von Raum zu Raum" },
    { "The Storehouse", "Skladište", "Das Lagerhaus" },
    { "Open Doors", "Otvorena vrata", "Offene Türen" },
    { "The Great Hall", "Velika dvorana", "Der große Saal" },
    { "Nobody Home", "Nema nikog kod kuće", "Niemand zu Hause" },
    { "The Attic", "Tavan", "Der Dachboden" },
    { "The Guest Wing", "Gostinsko krilo", "Der Gästeflügel" },
    { "After Closing Time", "Posle fajronta", "Nach Ladenschluss" },
  },
  [ALG_LANDSCAPE_RINK] = {
    { "The Mill Pond", "Jezerce kod mlina", "Der Mühlteich" },
    { "No Brakes", "Bez kočnica", "Ohne Bremsen" },
    { "From Rock to Rock", "Od stene do stene", "Von Fels zu Fels" },
    { "Cold Paws", "Hladne šape", "Kalte Pfoten" },
    { "Free Skating", "Slobodno klizanje", "Die Kür" },
    { "The Mirror Lake", "Jezero ogledalo", "Der Spiegelsee" },
    { "Rebound", "Odbijanje", "Über die Bande" },
    { "Winter Morning", "Zimsko jutro", "Wintermorgen" },
  },
};

void
alg_level_choose_looks (AlgLevel *level, gboolean has_ice, guint choice)
{
  static const AlgTerrain cold[] = { ALG_TERRAIN_FROST, ALG_TERRAIN_STONE, ALG_TERRAIN_ICY_BLUE,
                                     ALG_TERRAIN_FOREST, ALG_TERRAIN_LEGEND };
  static const AlgTerrain warm[] = { ALG_TERRAIN_FOREST, ALG_TERRAIN_AMBER, ALG_TERRAIN_STONE,
                                     ALG_TERRAIN_LEGEND, ALG_TERRAIN_BOSS };
  AlgTerrain terrain = (has_ice ? cold : warm)[choice % G_N_ELEMENTS (cold)];
  AlgMap *map = alg_map_copy (level->board.map);

  level->looks[ALG_CELL_GROUND] = level->looks[ALG_CELL_WALL] = terrain;
  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (alg_map_get (map, at) == ALG_CELL_HOLE &&
          (terrain == ALG_TERRAIN_STONE || terrain == ALG_TERRAIN_LEGEND))
        alg_map_set (map, at, ALG_CELL_LAVA);
  alg_level_take_map (level, map);
}

void
alg_level_add_titles_to (const AlgLevel *level, GHashTable *taken)
{
  for (guint i = 0; i < level->titles->len; i++)
    g_hash_table_add (taken, g_strdup (g_array_index (level->titles, AlgTitle, i).text));
}

/* Once all are taken, they come again with a number. */
void
alg_level_choose_title (AlgLevel *level, AlgLandscape landscape, guint choice, GHashTable *taken)
{
  gboolean is_taken = TRUE;

  for (guint n = 0; is_taken; n++) {
    is_taken = FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS (locales); i++) {
      const char *plain = titles[landscape][(choice % N_TITLES + n) % N_TITLES][i];
      g_autofree char *title =
          n < N_TITLES ? g_strdup (plain) : g_strdup_printf ("%s %u", plain, n / N_TITLES + 1);

      alg_level_set_title (level, locales[i], title);
      is_taken |= g_hash_table_contains (taken, title);
    }
  }
  alg_level_add_titles_to (level, taken);
}

static const char *
find_title (const AlgLevel *level, const char *locale)
{
  for (gsize i = 1; i < G_N_ELEMENTS (locales); i++)
    if (strncmp (locale, locales[i], 2) == 0 && !g_ascii_isalpha (locale[2]))
      return alg_level_get_title (level, locales[i]);
  return alg_level_get_title (level, locales[0]);
}

AlgLevel *
alg_level_adapt_to_pack (const AlgLevel *level, const AlgPack *pack)
{
  AlgLevel *adapted = alg_level_copy (level);

  alg_level_set_fresh_id (adapted);
  if (pack == NULL || pack->usual_locales[0] == NULL)
    return adapted;
  for (gsize i = 0; i < G_N_ELEMENTS (locales); i++)
    alg_level_set_title (adapted, locales[i], NULL);
  for (char **locale = pack->usual_locales; *locale != NULL; locale++)
    alg_level_set_title (adapted, *locale, find_title (level, *locale));
  return adapted;
}
