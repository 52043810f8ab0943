#include <glib/gi18n.h>
#include <string.h>

#include "core/count.h"
#include "core/run.h"
#include "formats/share-link-private.h"

#define MAX_TITLE_UNITS 60
#define MAX_AUTHOR_UNITS 40
#define MAX_STATIC_CYCLES 200000
#define MAX_BUILDER_BLOCKS 20

/* A link is imported under `en`, so the game's own fallback does not apply. */
static const char *
get_title (const AlgLevel *level)
{
  const char *english = alg_level_find_title (level, "en");

  if (english != NULL)
    return english;
  return level->titles->len > 0 ? g_array_index (level->titles, AlgTitle, 0).text : "";
}

static const char *
get_author (const AlgLevel *level)
{
  return level->author != NULL ? level->author : "";
}

/* What is in the way */

static void G_GNUC_PRINTF (2, 3) add_sentence (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
check_board (const AlgBoard *board, GString *obstacles)
{
  const AlgMap *map = board->map;

  if (MIN (map->width, map->height) < ALG_LINK_MIN_SIDE ||
      MAX (map->width, map->height) > ALG_LINK_MAX_SIDE)
    add_sentence (obstacles,
                  _ ("A link holds a map of %d to %d cells a side, and this one is %d×%d."),
                  ALG_LINK_MIN_SIDE, ALG_LINK_MAX_SIDE, map->width, map->height);
  if (!alg_map_contains (map, alg_pose_cell (board->mouse)))
    add_sentence (obstacles, _ ("The mouse is outside the map."));
  if (!alg_map_contains (map, board->target))
    add_sentence (obstacles, _ ("The cheese is outside the map."));
}

static void
check_names (const AlgLevel *level, GString *obstacles)
{
  glong title = alg_text_count_utf16 (alg_link_skip_bom (get_title (level)));
  glong author = alg_text_count_utf16 (alg_link_skip_bom (get_author (level)));

  if (title == 0)
    add_sentence (obstacles, _ ("A link needs a title."));
  if (title > MAX_TITLE_UNITS)
    add_sentence (obstacles, _ ("The title’s length is %ld, and a link holds at most %d."), title,
                  MAX_TITLE_UNITS);
  if (author > MAX_AUTHOR_UNITS)
    add_sentence (obstacles,
                  _ ("The length of the author’s name is %ld, and a link holds at most %d."),
                  author, MAX_AUTHOR_UNITS);
}

static void
check_block (const AlgBlock *block, guint number, GString *obstacles)
{
  if (alg_action_is_loop (block->action) && block->bodies[0].program->length == 0)
    add_sentence (obstacles, _ ("Block %u is an empty loop."), number);
  else if (block->action == ALG_ACTION_SWITCH &&
           (block->n_bodies == 0 || block->n_bodies > G_MAXUINT8))
    add_sentence (obstacles, _ ("Block %u is a switch, which needs 1 to 255 branches in a link."),
                  number);
  else if (block->action == ALG_ACTION_FOR && (block->count < 1 || block->count > ALG_MAX_REPEAT))
    add_sentence (obstacles, _ ("Block %u needs a count from 1 to 99."), number);
}

static void
check_solution (const AlgProgram *solution, GString *obstacles)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (solution);
  guint64 cycles = alg_program_static_cycles (solution);
  gsize clean_length;

  if (solution->size == 0)
    add_sentence (obstacles, _ ("A link needs a solution."));
  if (solution->size > G_MAXUINT8)
    add_sentence (obstacles,
                  _ ("A link holds at most 255 blocks besides the start, and the solution has %u."),
                  solution->size);
  if (cycles > MAX_STATIC_CYCLES) {
    g_autofree char *found = alg_count_format (cycles);

    add_sentence (obstacles,
                  _ ("A link allows at most 200,000 static cycles, and the solution has %s."),
                  found);
  }

  clean_length = obstacles->len;
  for (guint i = 0; i < blocks->len && obstacles->len == clean_length; i++)
    check_block (blocks->pdata[i], i + 1, obstacles);
}

static gboolean
check_level (const AlgLevel *level, GError **error)
{
  g_autoptr (GString) obstacles = g_string_new (NULL);

  check_board (&level->board, obstacles);
  check_solution (level->solution, obstacles);
  /* Only within those limits is the run sure to be quick. */
  if (obstacles->len == 0 &&
      alg_run_measure (&level->board, level->solution).outcome != ALG_OUTCOME_WON)
    add_sentence (obstacles, _ ("The solution does not win."));
  check_names (level, obstacles);

  if (obstacles->len > 0)
    g_set_error_literal (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_LIMIT, obstacles->str);
  return obstacles->len == 0;
}

gboolean
alg_link_check_base_url (const char *base_url, GError **error)
{
  g_autoptr (GUri) uri = g_uri_parse (base_url, G_URI_FLAGS_NONE, NULL);
  g_autofree char *excerpt = NULL;

  if (uri != NULL &&
      g_strv_contains ((const char *[]){ "http", "https", NULL }, g_uri_get_scheme (uri)) &&
      g_strcmp0 (g_uri_get_host (uri), "") > 0 && strpbrk (base_url, "? \t\r\n") == NULL)
    return TRUE;

  excerpt = alg_format_excerpt (base_url, -1);
  g_set_error (
      error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_INVALID,
      _ ("The game’s address must start with “https://” or “http://” and a host, and have no "
         "spaces and no “?”, but it is “%s”."),
      excerpt);
  return FALSE;
}

/* What is left behind */

/* Whether a cell on the map would change its look on the way through a link. */
static gboolean
loses_looks (const AlgLevel *level)
{
  const AlgMap *map = level->board.map;
  AlgTerrain ground = alg_level_get_terrain (level, ALG_CELL_GROUND);

  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x < map->width; x++) {
      AlgCell cell = map->rows[y][x];

      if (alg_level_get_terrain (level, cell) != (cell == ALG_CELL_ICE ? ALG_TERRAIN_ICE : ground))
        return TRUE;
    }
  }
  return FALSE;
}

GStrv
alg_link_list_losses (const AlgLevel *level)
{
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();

  if ((level->palette & ALG_ALL_ACTIONS) != ALG_ALL_ACTIONS)
    g_strv_builder_add (losses,
                        _ ("The palette is left behind: a link does not limit the blocks."));
  if (level->starter->length > 0)
    g_strv_builder_add (losses, _ ("The starter program is left behind."));
  if (level->titles->len > 1)
    g_strv_builder_add (losses,
                        ngettext ("The other title is left behind.",
                                  "The other titles are left behind.", level->titles->len - 1));
  if (loses_looks (level))
    g_strv_builder_add (losses, _ ("Every terrain but the ground’s is left behind."));
  if (level->solution->size > MAX_BUILDER_BLOCKS)
    g_strv_builder_add (
        losses, _ ("The game can play this link, but its builder edits at most 20 blocks."));
  return g_strv_builder_end (losses);
}

/* The payload */

static void
put (GByteArray *bytes, guint value)
{
  g_byte_array_append (bytes, &(guint8){ value }, 1);
}

static void
put_text (GByteArray *bytes, const char *text)
{
  put (bytes, strlen (text));
  g_byte_array_append (bytes, (const guint8 *) text, strlen (text));
}

static void
put_cells (GByteArray *bytes, const AlgMap *map)
{
  guint pending = 0, n_bits = 0;

  for (int y = 0; y < map->height; y++) {
    for (int x = 0; x < map->width; x++) {
      pending = pending << ALG_LINK_CELL_BITS | map->rows[y][x];
      n_bits += ALG_LINK_CELL_BITS;
      if (n_bits >= 8) {
        n_bits -= 8;
        put (bytes, pending >> n_bits);
      }
    }
  }
  if (n_bits > 0)
    put (bytes, pending << (8 - n_bits));
}

static void
put_program (GByteArray *bytes, const AlgProgram *program)
{
  put (bytes, program->length);
  for (guint i = 0; i < program->length; i++) {
    const AlgBlock *block = program->blocks[i];

    put (bytes, block->action);
    if (block->action == ALG_ACTION_FOR)
      put (bytes, block->count);
    else if (block->action == ALG_ACTION_IF)
      put (bytes, block->bodies[0].condition);
    else if (block->action == ALG_ACTION_SWITCH)
      put (bytes, block->n_bodies);

    for (guint body = 0; body < block->n_bodies; body++) {
      if (block->action == ALG_ACTION_SWITCH)
        put (bytes, block->bodies[body].condition);
      put_program (bytes, block->bodies[body].program);
    }
  }
}

char *
alg_link_seal (GByteArray *bytes)
{
  guint16 checksum = alg_link_checksum (bytes->data, bytes->len);
  char *payload;

  put (bytes, checksum >> 8);
  put (bytes, checksum);

  payload = g_base64_encode (bytes->data, bytes->len);
  payload[strcspn (payload, "=")] = '\0';
  return g_strdelimit (g_strdelimit (payload, "+", '-'), "/", '_');
}

static char *
make_payload (const AlgLevel *level)
{
  const AlgBoard *board = &level->board;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  put (bytes, ALG_LINK_VERSION);
  for (int i = 0; i < ALG_LINK_SALT_BYTES; i++)
    put (bytes, g_random_int ());
  put (bytes, board->map->width);
  put (bytes, board->map->height);
  put (bytes, alg_level_get_terrain (level, ALG_CELL_GROUND));
  put (bytes, board->mouse.x);
  put (bytes, board->mouse.y);
  put (bytes, board->mouse.direction);
  put (bytes, board->target.x);
  put (bytes, board->target.y);
  put_cells (bytes, board->map);
  put_text (bytes, get_title (level));
  put_text (bytes, get_author (level));
  put_program (bytes, level->solution);
  return alg_link_seal (bytes);
}

char *
alg_link_encode (const AlgLevel *level, const char *base_url, GError **error)
{
  g_autofree char *payload = NULL;
  int length = base_url != NULL ? (int) strlen (base_url) : 0;

  if ((length > 0 && !alg_link_check_base_url (base_url, error)) || !check_level (level, error))
    return NULL;

  payload = make_payload (level);
  if (length == 0)
    return g_steal_pointer (&payload);

  while (base_url[length - 1] == '/')
    length--;
  return g_strdup_printf ("%.*s" ALG_LINK_PLAY_ROUTE "%s", length, base_url, payload);
}
