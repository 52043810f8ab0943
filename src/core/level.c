#include "core/level.h"

#include <glib/gi18n.h>

#include <string.h>

static void
clear_title (gpointer data)
{
  AlgTitle *title = data;

  g_free (title->locale);
  g_free (title->text);
}

static void
clear_fault (gpointer data)
{
  AlgFault *fault = data;

  g_free (fault->pointer);
  g_free (fault->message);
}

static GArray *
titles_new (void)
{
  GArray *titles = g_array_new (FALSE, FALSE, sizeof (AlgTitle));

  g_array_set_clear_func (titles, clear_title);
  return titles;
}

AlgLevel *
alg_level_new (AlgMap *map)
{
  AlgLevel *level = g_atomic_rc_box_new0 (AlgLevel);

  level->titles = titles_new ();
  level->board.map = map;
  level->board.mouse.direction = ALG_DIRECTION_RIGHT;
  level->palette = ALG_ALL_ACTIONS;
  level->starter = alg_program_new_empty ();
  level->solution = alg_program_new_empty ();
  for (int cell = 0; cell < ALG_N_CELLS; cell++)
    level->looks[cell] = ALG_TERRAIN_UNSET;
  memcpy (level->palette_order, alg_actions_in_order, sizeof alg_actions_in_order);
  return level;
}

AlgLevel *
alg_level_copy (const AlgLevel *level)
{
  AlgLevel *copy = g_atomic_rc_box_dup (sizeof (AlgLevel), (gpointer) level);

  copy->id = g_strdup (level->id);
  copy->slug = g_strdup (level->slug);
  copy->author = g_strdup (level->author);
  copy->source = NULL;
  copy->faults = NULL;
  copy->layout = level->layout != NULL ? g_bytes_ref (level->layout) : NULL;
  copy->titles = titles_new ();
  for (guint i = 0; i < level->titles->len; i++) {
    const AlgTitle *title = &g_array_index (level->titles, AlgTitle, i);
    AlgTitle own = { g_strdup (title->locale), g_strdup (title->text) };

    g_array_append_val (copy->titles, own);
  }
  alg_map_ref (copy->board.map);
  alg_program_ref (copy->starter);
  alg_program_ref (copy->solution);
  for (int i = 0; i < ALG_N_OBJECTS; i++)
    alg_members_ref (copy->members[i]);
  return copy;
}

AlgLevel *
alg_level_ref (AlgLevel *level)
{
  return g_atomic_rc_box_acquire (level);
}

static void
clear_level (gpointer data)
{
  AlgLevel *level = data;

  g_free (level->id);
  g_free (level->slug);
  g_free (level->author);
  g_array_unref (level->titles);
  alg_map_unref (level->board.map);
  alg_program_unref (level->starter);
  alg_program_unref (level->solution);
  for (int i = 0; i < ALG_N_OBJECTS; i++)
    alg_members_unref (level->members[i]);
  alg_level_forget_layout (level);
  g_clear_pointer (&level->faults, g_array_unref);
}

void
alg_level_unref (AlgLevel *level)
{
  g_atomic_rc_box_release_full (level, clear_level);
}

void
alg_level_take_map (AlgLevel *level, AlgMap *map)
{
  alg_map_unref (level->board.map);
  level->board.map = map;
}

void
alg_level_take_solution (AlgLevel *level, AlgProgram *solution)
{
  alg_program_unref (level->solution);
  level->solution = solution;
}

void
alg_level_take_starter (AlgLevel *level, AlgProgram *starter)
{
  alg_program_unref (level->starter);
  level->starter = starter;
}

static void
take_text (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

void
alg_level_set_puzzle (AlgLevel *level, const AlgLevel *other)
{
  alg_level_take_map (level, alg_map_ref (other->board.map));
  level->board = other->board;
  level->palette = other->palette;
  if (!alg_program_equal (level->starter, other->starter))
    alg_level_take_starter (level, alg_program_ref (other->starter));
  if (!alg_program_equal (level->solution, other->solution))
    alg_level_take_solution (level, alg_program_ref (other->solution));
}

void
alg_level_set_id (AlgLevel *level, const char *id)
{
  take_text (&level->id, g_strdup (id));
}

void
alg_level_set_fresh_id (AlgLevel *level)
{
  take_text (&level->id, g_uuid_string_random ());
}

void
alg_level_set_slug (AlgLevel *level, const char *slug)
{
  take_text (&level->slug, g_strdup (slug));
}

void
alg_level_set_author (AlgLevel *level, const char *author)
{
  take_text (&level->author, g_strdup (author));
}

static int
find_title (const AlgLevel *level, const char *locale)
{
  for (guint i = 0; i < level->titles->len; i++)
    if (g_strcmp0 (g_array_index (level->titles, AlgTitle, i).locale, locale) == 0)
      return (int) i;
  return -1;
}

void
alg_level_set_title (AlgLevel *level, const char *locale, const char *text)
{
  int index = find_title (level, locale);

  if (index >= 0 && text != NULL) {
    take_text (&g_array_index (level->titles, AlgTitle, index).text, g_strdup (text));
  } else if (index >= 0) {
    g_array_remove_index (level->titles, index);
  } else if (text != NULL) {
    AlgTitle title = { g_strdup (locale), g_strdup (text) };

    g_array_append_val (level->titles, title);
  }
}

void
alg_level_add_fault (AlgLevel *level, const char *pointer, const char *message)
{
  AlgFault fault = { g_strdup (pointer), g_strdup (message) };

  if (level->faults == NULL) {
    level->faults = g_array_new (FALSE, FALSE, sizeof (AlgFault));
    g_array_set_clear_func (level->faults, clear_fault);
  }
  g_array_append_val (level->faults, fault);
}

void
alg_level_forget_layout (AlgLevel *level)
{
  g_clear_pointer (&level->layout, g_bytes_unref);
  g_clear_pointer (&level->source, g_bytes_unref);
}

const char *
alg_level_find_title (const AlgLevel *level, const char *locale)
{
  int index = find_title (level, locale);

  return index >= 0 ? g_array_index (level->titles, AlgTitle, index).text : NULL;
}

const char *
alg_level_get_title (const AlgLevel *level, const char *locale)
{
  int index = find_title (level, locale);

  if (level->titles->len == 0)
    return "";
  if (index < 0)
    index = find_title (level, ALG_DEFAULT_LOCALE);
  return g_array_index (level->titles, AlgTitle, MAX (index, 0)).text;
}

/* @name is a POSIX locale, such as pt_BR.UTF-8 or sr@latin. The title of its very region comes
 * first, then that of the bare language, then any other in the language. */
static const char *
find_title_in_language (const AlgLevel *level, const char *name)
{
  g_autofree char *tag = g_strdelimit (g_strndup (name, strcspn (name, ".@")), "_", '-');
  g_autofree char *language = g_strndup (tag, strcspn (tag, "-"));
  g_autofree char *prefix = g_strconcat (language, strstr (name, "@latin") ? "-Latn" : "-", NULL);
  const char *best = NULL;
  int best_rank = 0;

  if (g_str_equal (language, "C") || g_str_equal (language, "POSIX"))
    return find_title_in_language (level, "en");
  for (guint i = 0; i < level->titles->len; i++) {
    const AlgTitle *title = &g_array_index (level->titles, AlgTitle, i);
    int rank = g_str_equal (title->locale, language) ? 2 : 0;

    if (g_str_has_prefix (title->locale, prefix))
      rank = g_str_equal (title->locale, tag) || strstr (name, "@latin") ? 3 : 1;
    if (rank > best_rank) {
      best = title->text;
      best_rank = rank;
    }
  }
  return best;
}

const char *
alg_level_get_title_for_user (const AlgLevel *level)
{
  const char *const *names = g_get_language_names ();
  const char *title = find_title_in_language (level, names[0]);

  /* Every list of names ends in "C", which says nothing about the user. */
  for (guint i = 1; title == NULL && names[i] != NULL && names[i + 1] != NULL; i++)
    title = find_title_in_language (level, names[i]);
  return title != NULL ? title : alg_level_get_title (level, NULL);
}

AlgTerrain
alg_level_get_terrain (const AlgLevel *level, AlgCell cell)
{
  if (level->looks[cell] != ALG_TERRAIN_UNSET)
    return level->looks[cell];
  if (alg_cell_is_trap (cell))
    return alg_level_get_terrain (level, ALG_CELL_GROUND);
  return cell == ALG_CELL_ICE ? ALG_TERRAIN_ICE : ALG_TERRAIN_DEFAULT;
}

gboolean
alg_level_same_puzzle (const AlgLevel *a, const AlgLevel *b)
{
  return a->palette == b->palette && alg_board_equal (&a->board, &b->board) &&
         alg_program_equal (a->starter, b->starter) && alg_program_equal (a->solution, b->solution);
}

static gboolean
titles_equal (const GArray *a, const GArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++) {
    const AlgTitle *one = &g_array_index (a, AlgTitle, i);
    const AlgTitle *other = &g_array_index (b, AlgTitle, i);

    if (!g_str_equal (one->locale, other->locale) || !g_str_equal (one->text, other->text))
      return FALSE;
  }
  return TRUE;
}

gboolean
alg_level_equal (const AlgLevel *a, const AlgLevel *b)
{
  return a->stored_blocks == b->stored_blocks && a->stored_cycles == b->stored_cycles &&
         g_strcmp0 (a->id, b->id) == 0 && g_strcmp0 (a->slug, b->slug) == 0 &&
         g_strcmp0 (a->author, b->author) == 0 &&
         memcmp (a->looks, b->looks, sizeof a->looks) == 0 && titles_equal (a->titles, b->titles) &&
         alg_level_same_puzzle (a, b);
}

glong
alg_text_count_utf16 (const char *text)
{
  glong units = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    units += g_utf8_get_char (text) > 0xffff ? 2 : 1;
  return units;
}

#define N_BLOCK_FEATURES (ALG_N_ACTIONS - 1)

guint
alg_level_list_features (const AlgLevel *level)
{
  const AlgMap *map = level->board.map;
  guint features = 0, cells = 0;

  for (int i = 0; i < N_BLOCK_FEATURES; i++)
    if (level->solution->actions & ALG_ACTION_BIT (alg_actions_in_order[i]))
      features |= 1U << i;
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      cells |= 1U << map->rows[y][x];
  return features | cells >> ALG_CELL_ICE << N_BLOCK_FEATURES;
}

const char *
alg_feature_get_name (int feature)
{
  return feature < N_BLOCK_FEATURES ? alg_action_names[alg_actions_in_order[feature]]
                                    : alg_cell_names[ALG_CELL_ICE + feature - N_BLOCK_FEATURES];
}

const char *
alg_feature_label (int feature)
{
  /* Translators: These stand in a list with the names of blocks. */
  static const char *const hazards[] = { N_ ("ice"), N_ ("lava"), N_ ("hole") };

  return feature < N_BLOCK_FEATURES ? alg_action_label (alg_actions_in_order[feature])
                                    : _ (hazards[feature - N_BLOCK_FEATURES]);
}
