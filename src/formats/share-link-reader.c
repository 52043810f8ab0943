#include <glib/gi18n.h>
#include <string.h>

#include "core/run.h"
#include "formats/share-link-private.h"

#define ALPHABET G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_"
#define WHITE_SPACE " \t\r\n"
#define MAX_LINK_LENGTH 65536
#define MIN_LIKELY_LENGTH 20

/* From text to bytes */

/* What follows the last of the game's routes in @link, or NULL. */
static const char *
find_route_end (const char *link)
{
  const char *play = g_strrstr (link, ALG_LINK_PLAY_ROUTE);
  const char *edit = g_strrstr (link, ALG_LINK_EDIT_ROUTE);

  if (edit != NULL && (play == NULL || edit > play))
    return edit + strlen (ALG_LINK_EDIT_ROUTE);
  return play != NULL ? play + strlen (ALG_LINK_PLAY_ROUTE) : NULL;
}

static gboolean
is_web_address (const char *text)
{
  const char *scheme = g_uri_peek_scheme (text);

  return g_strcmp0 (scheme, "https") == 0 || g_strcmp0 (scheme, "http") == 0;
}

gboolean
alg_link_is_likely (const char *text)
{
  const char *start = text + strspn (text, WHITE_SPACE);
  gsize length = strspn (start, ALPHABET "=");

  if (is_web_address (start))
    return find_route_end (start) != NULL;
  /* Version 1 always comes out as A and one of sixteen letters. */
  return length >= MIN_LIKELY_LENGTH && start[0] == 'A' && strchr ("QRSTUVWXYZabcdef", start[1]) &&
         start[length + strspn (start + length, WHITE_SPACE)] == '\0';
}

static gboolean G_GNUC_PRINTF (2, 3) fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

/* The payload in @link as standard base64. Mail programs break long links, so white space is
 * dropped; the checksum still guards the result. */
static gboolean
extract_base64 (const char *link, GString *base64, GError **error)
{
  const char *after_route = find_route_end (link);
  const char *start = after_route != NULL ? after_route : link;
  const char *end = start + strcspn (start, after_route != NULL ? "/?#" : "");

  if (after_route == NULL && is_web_address (link + strspn (link, WHITE_SPACE)))
    return fail (error, _ ("The address is not a share link: it has no “/shared/” or “/build/”"));

  while (end > start && strchr ("=" WHITE_SPACE, end[-1]) != NULL)
    end--;
  for (const char *p = start; p < end; p++) {
    if (strchr (ALPHABET, *p) != NULL) {
      g_string_append_c (base64, *p);
    } else if (strchr (WHITE_SPACE, *p) == NULL) {
      g_autofree char *excerpt = alg_format_excerpt (p, end - p);

      return fail (
          error,
          _ ("The link is damaged at “%s”: only ASCII letters, digits, “-” and “_” are allowed"),
          excerpt);
    }
  }
  if (base64->len == 0)
    return fail (error, _ ("The link is empty"));

  g_strdelimit (g_strdelimit (base64->str, "-", '+'), "_", '/');
  /* A lone last character holds no whole byte. */
  if (base64->len % 4 == 1)
    return fail (error, _ ("The link is damaged: characters are missing from it or added to it"));
  while (base64->len % 4 != 0)
    g_string_append_c (base64, '=');
  return TRUE;
}

/* From bytes to a level */

/* After the first error every read gives its minimum, so callers need not check each one. */
typedef struct {
  const guint8 *bytes;
  gsize offset, length;
  guint n_blocks;
  GError *error;
} Reader;

static const guint8 *
read_bytes (Reader *reader, gsize count, const char *field)
{
  if (reader->error == NULL && count > reader->length - reader->offset)
    fail (&reader->error, _ ("The link is damaged: it ends too soon (%s)"), field);
  if (reader->error != NULL)
    return NULL;
  reader->offset += count;
  return reader->bytes + reader->offset - count;
}

static int
read_number (Reader *reader, int min, int max, const char *field)
{
  const guint8 *byte = read_bytes (reader, 1, field);

  if (byte != NULL && (*byte < min || *byte > max))
    fail (&reader->error, _ ("The link is damaged: byte %u (%s) is %d, but must be %d to %d"),
          (guint) reader->offset, field, *byte, min, max);
  return byte != NULL && reader->error == NULL ? *byte : min;
}

static AlgPoint
read_point (Reader *reader, const AlgMap *map, const char *field)
{
  int x = read_number (reader, 0, map->width - 1, field);
  int y = read_number (reader, 0, map->height - 1, field);

  return (AlgPoint){ x, y };
}

static void
read_cells (Reader *reader, AlgMap *map)
{
  int n_cells = map->width * map->height;
  const guint8 *bytes = read_bytes (reader, (n_cells * ALG_LINK_CELL_BITS + 7) / 8, _ ("map"));
  guint pending = 0, n_bits = 0;

  for (int i = 0; bytes != NULL && i < n_cells; i++) {
    AlgPoint at = { i % map->width, i / map->width };
    guint code;

    if (n_bits < ALG_LINK_CELL_BITS) {
      pending = pending << 8 | *bytes++;
      n_bits += 8;
    }
    n_bits -= ALG_LINK_CELL_BITS;
    code = pending >> n_bits & ((1U << ALG_LINK_CELL_BITS) - 1);
    if (code >= ALG_N_CELLS) {
      fail (&reader->error,
            _ ("The link is damaged: the cell at column %d, row %d is of no known kind"), at.x,
            at.y);
      return;
    }
    alg_map_set (map, at, code);
  }
}

/* Like the game, this replaces what is not UTF-8. */
static char *
read_text (Reader *reader, const char *field)
{
  int length = read_number (reader, 0, G_MAXUINT8, field);
  const guint8 *bytes = read_bytes (reader, length, field);

  return bytes != NULL ? g_utf8_make_valid ((const char *) bytes, length) : g_strdup ("");
}

static AlgProgram *read_program (Reader *reader, guint depth);

static AlgBlock *
read_block (Reader *reader, guint depth)
{
  AlgAction action = read_number (reader, ALG_ACTION_MOVE_FORWARD, ALG_N_ACTIONS - 1, _ ("block"));
  AlgBlock *block = alg_block_new (action);

  if (reader->error == NULL && (++reader->n_blocks > ALG_MAX_BLOCKS || depth > ALG_MAX_NESTING))
    g_set_error_literal (
        &reader->error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_LIMIT,
        _ ("The link’s solution is past the limit of 10,000 blocks, nested 128 deep"));

  if (action == ALG_ACTION_FOR)
    block->count = read_number (reader, 1, ALG_MAX_REPEAT, _ ("repeat count"));
  if (action == ALG_ACTION_IF)
    block->bodies[0].condition =
        read_number (reader, 0, ALG_CONDITION_DEFAULT - 1, _ ("condition"));
  for (guint i = 0; i < block->n_bodies; i++)
    alg_block_set_body (block, i, read_program (reader, depth));

  if (action == ALG_ACTION_SWITCH) {
    for (int n = read_number (reader, 0, G_MAXUINT8, _ ("solution")); n > 0; n--) {
      AlgCondition condition = read_number (reader, 0, ALG_CONDITION_DEFAULT, _ ("condition"));

      alg_block_add_branch (block, condition, read_program (reader, depth));
    }
  }
  return block;
}

static AlgProgram *
read_program (Reader *reader, guint depth)
{
  GPtrArray *blocks = alg_block_array_new ();

  for (int n = read_number (reader, 0, G_MAXUINT8, _ ("solution")); n > 0 && reader->error == NULL;
       n--)
    g_ptr_array_add (blocks, read_block (reader, depth + 1));
  return alg_program_new_take (blocks);
}

static AlgLevel *
read_level (Reader *reader)
{
  int width = read_number (reader, ALG_LINK_MIN_SIDE, ALG_LINK_MAX_SIDE, _ ("width"));
  int height = read_number (reader, ALG_LINK_MIN_SIDE, ALG_LINK_MAX_SIDE, _ ("height"));
  AlgLevel *level = alg_level_new (alg_map_new (width, height, ALG_CELL_GROUND));
  AlgBoard *board = &level->board;
  AlgTerrain terrain = read_number (reader, 0, ALG_N_TERRAINS - 1, _ ("terrain"));
  AlgPoint mouse = read_point (reader, board->map, _ ("mouse"));
  g_autofree char *title = NULL, *author = NULL;

  level->looks[ALG_CELL_GROUND] = level->looks[ALG_CELL_WALL] = terrain;
  board->mouse =
      (AlgPose){ mouse.x, mouse.y, read_number (reader, 0, ALG_N_DIRECTIONS - 1, _ ("mouse")) };
  board->target = read_point (reader, board->map, _ ("cheese"));
  read_cells (reader, board->map);

  title = read_text (reader, _ ("title"));
  author = read_text (reader, _ ("author"));
  alg_level_set_title (level, "en", alg_link_skip_bom (title));
  if (*alg_link_skip_bom (author) != '\0')
    alg_level_set_author (level, alg_link_skip_bom (author));
  alg_level_take_solution (level, read_program (reader, 0));
  return level;
}

static gboolean
check_envelope (const guint8 *bytes, gsize length, GError **error)
{
  gsize body = length - ALG_LINK_CHECKSUM_BYTES;

  if (length < 1 + ALG_LINK_SALT_BYTES + ALG_LINK_CHECKSUM_BYTES ||
      alg_link_checksum (bytes, body) != (bytes[body] << 8 | bytes[body + 1]))
    return fail (error,
                 _ ("The link is damaged: its checksum is wrong, so it was cut short or changed"));
  if (bytes[0] != ALG_LINK_VERSION)
    return fail (error, _ ("The link is of version %d, and only version %d is known"), bytes[0],
                 ALG_LINK_VERSION);
  return TRUE;
}

AlgLevel *
alg_link_decode (const char *link, GError **error)
{
  g_autoptr (GString) base64 = g_string_new (NULL);
  g_autoptr (AlgLevel) level = NULL;
  g_autofree guint8 *bytes = NULL;
  gsize length;
  Reader reader;
  AlgResult result;

  if (strlen (link) > MAX_LINK_LENGTH) {
    g_set_error_literal (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_LIMIT,
                         _ ("The link is longer than the limit of 65,536 characters"));
    return NULL;
  }
  if (!extract_base64 (link, base64, error))
    return NULL;
  bytes = g_base64_decode (base64->str, &length);
  if (!check_envelope (bytes, length, error))
    return NULL;

  reader = (Reader){ bytes, 1 + ALG_LINK_SALT_BYTES, length - ALG_LINK_CHECKSUM_BYTES };
  level = read_level (&reader);
  if (reader.error != NULL) {
    g_propagate_error (error, reader.error);
    return NULL;
  }

  result = alg_run_measure (&level->board, level->solution);
  level->stored_blocks = result.blocks;
  level->stored_cycles = result.cycles <= ALG_MAX_STORED_CYCLES ? result.cycles : 0;
  alg_level_set_fresh_id (level);
  return g_steal_pointer (&level);
}
