#include "session/new-level.h"

#include <string.h>

#include "core/score.h"
#include "formats/map-text.h"
#include "formats/program-text.h"

/* Not through gettext: each is for players of that language, whatever the designer's is. */
static const char *
get_sample_title (const char *locale)
{
  return g_str_has_prefix (locale, "sr-Latn") ? "Novi nivo" : "New Level";
}

static void
add_titles (AlgLevel *level, const AlgPack *pack)
{
  if (pack != NULL)
    for (char **locale = pack->usual_locales; *locale != NULL; locale++)
      alg_level_set_title (level, *locale, get_sample_title (*locale));

  if (level->titles->len == 0) {
    const char *locale = pack != NULL && pack->locales[0] != NULL ? pack->locales[0] : "en";

    alg_level_set_title (level, locale, get_sample_title (locale));
  }
}

AlgLevel *
alg_level_new_sample (const AlgPack *pack, const AlgLevel *neighbour)
{
  AlgLevel *level = alg_level_new (alg_map_parse (
      "######### #.......# #.......# #.......# #.......# #.......# #########", NULL));
  AlgResult result;

  level->board.mouse = (AlgPose){ 2, 3, ALG_DIRECTION_RIGHT };
  level->board.target = (AlgPoint){ 6, 3 };
  alg_level_take_solution (level, alg_program_parse ("while { move-forward }", NULL));
  result = alg_run_measure (&level->board, level->solution);
  alg_level_store_numbers (level, &result);

  add_titles (level, pack);
  if (neighbour != NULL)
    memcpy (level->looks, neighbour->looks, sizeof level->looks);
  return level;
}
