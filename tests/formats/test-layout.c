/* A save changes only the lines that the edit changed, whatever the layout of the file. */

#include <string.h>

#include "edit/program-edit.h"
#include "edit/reshape.h"
#include "support/support.h"

#define PICK(rand, choices) ((choices)[g_rand_int_range ((rand), 0, G_N_ELEMENTS (choices))])

/* A formatter, which lays out the game's layout anew. */
typedef struct {
  const char *line_break, *indent, *colon, *comma, *end;
  gboolean escapes, one_line_lists, one_line_objects;
  GRand *whim; /* If set, nothing is done the same way twice. */

  const char *at;
  GString *out;
} Formatter;

static Formatter
choose_formatter (GRand *rand)
{
  Formatter formatter = { PICK (rand, ((const char *[]){ "\n", "\r\n", "\r" })),
                          PICK (rand, ((const char *[]){ "\t", "  ", "    ", " ", "" })),
                          PICK (rand, ((const char *[]){ ": ", ":", " : ", ":  " })) };

  formatter.comma = g_str_equal (formatter.colon, ":") ? "," : ", ";
  formatter.end = g_rand_boolean (rand) ? formatter.line_break : "";
  formatter.escapes = g_rand_boolean (rand);
  formatter.one_line_lists = g_rand_boolean (rand);
  formatter.one_line_objects = g_rand_boolean (rand);
  return formatter;
}

static gboolean
on_a_whim (const Formatter *formatter, int odds)
{
  return formatter->whim != NULL && g_rand_int_range (formatter->whim, 0, odds) == 0;
}

static void
format_string (Formatter *formatter)
{
  g_string_append_c (formatter->out, *formatter->at++);
  for (; *formatter->at != '"'; formatter->at = g_utf8_next_char (formatter->at)) {
    gunichar character = g_utf8_get_char (formatter->at);

    if (character == '\\') {
      g_string_append_len (formatter->out, formatter->at++, 2);
    } else if (character > 0xffff && formatter->escapes) {
      g_string_append_printf (formatter->out, "\\u%04x\\u%04x", 0xd7c0 + (character >> 10),
                              0xdc00 + (character & 0x3ff));
    } else if ((character > 0x7f && formatter->escapes) ||
               (character < 0x7f && on_a_whim (formatter, 60))) {
      g_string_append_printf (formatter->out, "\\u%04x", character);
    } else {
      g_string_append_unichar (formatter->out, character);
    }
  }
  g_string_append_c (formatter->out, *formatter->at++);
}

static void
break_line (Formatter *formatter, int depth)
{
  g_string_append (formatter->out, formatter->line_break);
  for (int i = on_a_whim (formatter, 9) ? -1 : 0; i < depth; i++)
    g_string_append (formatter->out, formatter->indent);
}

static void format_value (Formatter *formatter, int depth);

static void
format_member (Formatter *formatter, int depth)
{
  gsize start = formatter->out->len;

  format_string (formatter);
  g_string_append (formatter->out, on_a_whim (formatter, 9) ? " :" : formatter->colon);
  if (on_a_whim (formatter, 25)) {
    g_autofree char *key = g_strdup (formatter->out->str + start);

    g_string_append_printf (formatter->out, "[0.10],%s", key);
  }
  formatter->at += strlen (": ");
  format_value (formatter, depth);
}

static void
format_container (Formatter *formatter, int depth)
{
  gboolean is_object = *formatter->at == '{';
  gboolean is_flat = strchr ("]}", *strpbrk (formatter->at + 1, "[{]}")) != NULL;
  gboolean one_line =
      is_flat && (is_object ? formatter->one_line_objects : formatter->one_line_lists);

  one_line ^= depth > 0 && on_a_whim (formatter, 3);
  g_string_append_c (formatter->out, *formatter->at++);
  for (int i = 0; formatter->at += strspn (formatter->at, " \t\n,"), !strchr ("]}", *formatter->at);
       i++) {
    if (i > 0)
      g_string_append (formatter->out, one_line ? formatter->comma : ",");
    if (!one_line || on_a_whim (formatter, 9))
      break_line (formatter, depth + 1);
    (is_object ? format_member : format_value) (formatter, depth + 1);
  }
  if (!one_line && !strchr ("[{", formatter->out->str[formatter->out->len - 1]))
    break_line (formatter, depth);
  g_string_append_c (formatter->out, *formatter->at++);
}

static void
format_value (Formatter *formatter, int depth)
{
  if (*formatter->at == '"') {
    format_string (formatter);
  } else if (strchr ("[{", *formatter->at) != NULL) {
    format_container (formatter, depth);
  } else {
    gsize length = strcspn (formatter->at, ",\n ]}");

    g_string_append_len (formatter->out, formatter->at, (gssize) length);
    if (g_ascii_isdigit (*formatter->at) && on_a_whim (formatter, 4))
      g_string_append (formatter->out, ".0");
    formatter->at += length;
  }
}

static char *
format_level (Formatter formatter, const AlgLevel *level)
{
  g_autoptr (AlgLevel) fresh = alg_level_copy (level);
  g_autofree char *text = NULL;

  alg_level_forget_layout (fresh);
  text = test_level_to_text (fresh);
  formatter.at = text;
  formatter.out = g_string_new (NULL);
  format_value (&formatter, 0);
  return g_string_free (g_string_append (formatter.out, formatter.end), FALSE);
}

/* Edits */

typedef enum {
  REPLACES, /* One value. */
  ADDS,
  REMOVES,
  REARRANGES,
} Effect;

static AlgLevel *
make_level (GRand *rand)
{
  AlgLevel *level = test_random_level (rand, 6);

  alg_level_set_title (level, "de", "Käse");
  alg_level_take_starter (level, test_program ("for 2 { turn-left }"));
  alg_level_take_solution (level, test_random_program (rand, 12, 9));
  level->looks[ALG_CELL_WALL] = ALG_TERRAIN_AMBER;
  level->stored_cycles = 1;
  return level;
}

static Effect
edit_solution (GRand *rand, AlgLevel *level)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (level->solution);
  g_autoptr (AlgProgram) added = test_random_program (rand, 1 + 3 * g_rand_boolean (rand), 9);
  g_autoptr (AlgProgram) one = alg_program_new (added->blocks, 1);
  g_autoptr (AlgBlock) loop = alg_block_new (ALG_ACTION_WHILE);
  AlgBlock *block = blocks->len > 0 ? blocks->pdata[g_rand_int (rand) % blocks->len] : NULL;
  Effect effect = block != NULL ? (Effect) g_rand_int_range (rand, ADDS, REARRANGES + 1) : ADDS;
  AlgSlot slot = {};
  AlgProgram *edited;

  if (block != NULL)
    alg_program_find (level->solution, block->id, &slot);
  slot.index += block != NULL && g_rand_boolean (rand);
  if (effect == ADDS)
    edited = alg_program_insert (level->solution, slot, one);
  else if (effect == REMOVES)
    edited = alg_program_remove (level->solution, block->id);
  else if (g_rand_boolean (rand))
    edited = alg_program_wrap (level->solution, block->id, loop);
  else
    edited = alg_program_nudge (level->solution, block->id, (AlgNudge) (g_rand_int (rand) % 4));
  if (edited != NULL)
    alg_level_take_solution (level, edited);
  return effect;
}

static void
paint (AlgLevel *level, AlgPoint at)
{
  alg_level_take_map (level, alg_map_copy (level->board.map));
  alg_map_set (level->board.map, at, (alg_map_get (level->board.map, at) + 1) % ALG_N_CELLS);
}

static AlgLevel *
edit_level (GRand *rand, const AlgLevel *level, Effect *effect)
{
  g_autoptr (AlgLevel) edited = alg_level_copy (level);
  g_autofree char *word = g_strdup_printf ("Ćup/\"🧀\" %u", g_rand_int (rand));
  const AlgMap *map = level->board.map;
  AlgPoint at = { g_rand_int_range (rand, 0, map->width), g_rand_int_range (rand, 0, map->height) };

  *effect = REPLACES;
  switch (g_rand_int_range (rand, 0, 14)) {
  case 0:
  case 1:
    paint (edited, at);
    break;
  case 2:
    alg_level_set_slug (edited, strrchr (word, ' ') + 1);
    break;
  case 3:
    edited->stored_cycles++;
    break;
  case 4:
    alg_level_set_title (edited, "en", word);
    break;
  case 5:
    *effect = alg_level_find_title (level, "fr") != NULL ? REMOVES : ADDS;
    alg_level_set_title (edited, "fr", *effect == ADDS ? word : NULL);
    break;
  case 6:
    *effect = level->author != NULL ? REMOVES : ADDS;
    alg_level_set_author (edited, *effect == ADDS ? word : NULL);
    break;
  case 7:
    edited->palette ^= ALG_ACTION_BIT (ALG_ACTION_TURN_LEFT);
    *effect = edited->palette > level->palette ? ADDS : REMOVES;
    break;
  case 8:
    *effect = level->looks[ALG_CELL_ICE] != ALG_TERRAIN_UNSET ? REMOVES : ADDS;
    edited->looks[ALG_CELL_ICE] = *effect == ADDS ? ALG_TERRAIN_BOSS : ALG_TERRAIN_UNSET;
    break;
  case 9:
    *effect = REARRANGES;
    return alg_level_reframe (level, (AlgRect){ at.x - 1, at.y - 1, at.y + 2, at.x + 2 },
                              ALG_CELL_ICE);
  default:
    *effect = edit_solution (rand, edited);
  }
  return g_steal_pointer (&edited);
}

/* The oracle */

static AlgLevel *
read_back (const char *text, const AlgLevel *expected)
{
  g_autoptr (GError) error = NULL;
  AlgLevel *level = test_level_from_text (text, &error);

  g_assert_no_error (error);
  g_assert_true (alg_level_equal (level, expected));
  g_assert_null (level->faults);
  return level;
}

/* By the longest common subsequence of lines. */
static void
assert_diff_within (const char *before, const char *after, const char *line_break,
                    guint most_removed, guint most_added)
{
  g_auto (GStrv) old = g_strsplit (before, line_break, -1);
  g_auto (GStrv) new = g_strsplit (after, line_break, -1);
  guint n_old = g_strv_length (old), n_new = g_strv_length (new);
  guint *common = g_new0 (guint, n_new + 1);

  for (guint i = 0; i < n_old; i++) {
    for (guint j = 0, diagonal = 0; j < n_new; j++) {
      guint above = common[j + 1];

      common[j + 1] = g_str_equal (old[i], new[j]) ? diagonal + 1 : MAX (above, common[j]);
      diagonal = above;
    }
  }
  if (n_old - common[n_new] > most_removed || n_new - common[n_new] > most_added)
    g_error ("%u lines removed and %u added, from\n%s\nto\n%s", n_old - common[n_new],
             n_new - common[n_new], before, after);
  g_free (common);
}

/* However often it is saved, reopened or undone, a formatted file stays formatted. */
static void
test_formatted_files (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 150; round++) {
    Formatter formatter = choose_formatter (rand);
    g_autoptr (AlgLevel) first = make_level (rand);
    g_autofree char *original = format_level (formatter, first);
    g_autoptr (GPtrArray) history =
        g_ptr_array_new_with_free_func ((GDestroyNotify) alg_level_unref);

    g_ptr_array_add (history, read_back (original, first));
    for (int step = 0; step < 20; step++) {
      guint undone = g_rand_int_range (rand, 0, 5) == 0 ? g_rand_int (rand) % history->len : 0;
      Effect effect;
      g_autoptr (AlgLevel) edited =
          edit_level (rand, history->pdata[history->len - 1 - undone], &effect);
      g_autofree char *saved = test_level_to_text (edited);
      g_autofree char *expected = format_level (formatter, edited);
      g_autoptr (AlgLevel) reopened = read_back (saved, edited);

      g_assert_cmpstr (saved, ==, expected);
      g_ptr_array_add (history, alg_level_ref (step % 7 == 6 ? reopened : edited));
    }
  }
}

/* An item that shares its line changes that line, and the one before it may gain or lose a comma.
 */
static void
assert_edit_within (const char *before, const char *after, const char *line_break, Effect effect)
{
  static const guint most[][2] = { [REPLACES] = { 1, 1 },
                                   [ADDS] = { 1, G_MAXUINT },
                                   [REMOVES] = { G_MAXUINT, 1 },
                                   [REARRANGES] = { G_MAXUINT, G_MAXUINT } };

  assert_diff_within (before, after, line_break, most[effect][0], most[effect][1]);
}

static char *
save (const AlgLevel *level)
{
  g_autofree char *path = test_path ("Level1.json");
  g_autoptr (GBytes) bytes = alg_level_save (level, path, NULL);
  char *text = test_read_file (path);

  g_assert_nonnull (bytes);
  alg_level_unref (read_back (text, level));
  return text;
}

/* Some are saved again and again while they stay open, and the rest reopened, as a draft is. */
static void
test_untidy_files (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 200; round++) {
    Formatter formatter = choose_formatter (rand);
    gboolean stays_open = round % 8 == 0;
    g_autoptr (AlgLevel) first = make_level (rand);
    g_autoptr (AlgLevel) level = NULL;
    g_autoptr (AlgLevel) unchanged = NULL;
    g_autofree char *text = NULL;
    g_autofree char *rewritten = NULL;

    formatter.whim = rand;
    text = format_level (formatter, first);
    level = test_level_from_text (text, NULL);
    unchanged = alg_level_copy (level);
    rewritten = stays_open ? save (unchanged) : test_level_to_text (unchanged);
    g_assert_cmpstr (rewritten, ==, text);

    for (int step = 0; step < 15; step++) {
      Effect effect;
      g_autoptr (AlgLevel) edited = edit_level (rand, level, &effect);
      g_autofree char *before = g_steal_pointer (&text);

      text = stays_open ? save (edited) : test_level_to_text (edited);
      assert_edit_within (before, text, formatter.line_break, effect);
      if (stays_open && effect == REPLACES && step > 0) {
        g_autofree char *undone = save (level);

        assert_edit_within (text, undone, formatter.line_break, effect);
        g_free (text);
        text = save (edited);
      }
      alg_level_unref (level);
      level = stays_open ? alg_level_ref (edited) : read_back (text, edited);
    }
  }
}

/* Examples */

#define HEAD "{\n \"player\": { \"x\": 0, \"y\": 0 }, \"target\": { \"x\": 0, \"y\": 0 },\n"

static void
assert_saves (const AlgLevel *level, const char *expected)
{
  g_autofree char *text = test_level_to_text (level);

  g_assert_cmpstr (text, ==, expected);
}

/* The game's formatter spreads only the rows that are too long. */
static void
test_rows_keep_their_own_layout (void)
{
  g_autoptr (AlgLevel) level =
      test_level_from_text (HEAD " \"width\": 2, \"height\": 3, \"map\": [\n"
                                 "  [\"wall\", \"wall\"],\n  [\n   \"ground\",\n   \"ice\"\n  ],\n "
                                 " [\"ice\", \"hole\"]\n ]\n}",
                            NULL);
  g_autoptr (AlgLevel) taller = alg_level_reframe (level, (AlgRect){ 0, -1, 2, 4 }, ALG_CELL_LAVA);
  g_autoptr (AlgLevel) wider = alg_level_reframe (taller, (AlgRect){ -1, 0, 3, 4 }, ALG_CELL_WALL);

  wider->board.mouse = level->board.mouse;
  wider->board.target = level->board.target;
  assert_saves (wider, HEAD " \"width\": 3, \"height\": 4, \"map\": [\n"
                            "  [\"wall\", \"lava\", \"lava\"],\n  [\"wall\", \"wall\", \"wall\"],\n"
                            "  [\n   \"wall\",\n   \"ground\",\n   \"ice\"\n  ],\n"
                            "  [\"wall\", \"ice\", \"hole\"]\n ]\n}");
}

#define ONE_CELL HEAD " \"width\": 1, \"height\": 1, \"map\": [[\"ice\"]],\n"

static void
test_new_blocks_follow_the_old (void)
{
  g_autoptr (AlgLevel) level = test_level_from_text (
      ONE_CELL " \"optimalSolution\": [\n  {\"action\": \"turn-left\"}\n ]\n}\n", NULL);
  g_autoptr (AlgLevel) edited = alg_level_copy (level);

  alg_level_take_solution (edited, test_program ("while { turn-right }"));
  assert_saves (edited, ONE_CELL " \"optimalSolution\": [\n  {\n"
                                 "   \"action\": \"while\",\n   \"children\": [\n"
                                 "    {\"action\": \"turn-right\"}\n   ]\n  }\n ]\n}\n");
}

/* Far more blocks than are aligned at once, each with a layout of its own. */
static void
test_long_program (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (AlgLevel) first = test_level (">C", "");
  g_autoptr (AlgLevel) level = NULL;
  g_autoptr (AlgLevel) edited = NULL;
  GPtrArray *blocks = alg_block_array_new ();
  Formatter formatter = { "\n", " ", ": ", ", ", "", .whim = rand };
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  for (int i = 0; i < 1500; i++)
    g_ptr_array_add (blocks,
                     alg_block_new ((AlgAction) g_rand_int_range (rand, 1, ALG_ACTION_FOR)));
  alg_level_take_solution (first, alg_program_new_take (blocks));
  before = format_level (formatter, first);
  level = read_back (before, first);
  edited = alg_level_copy (level);
  for (int i = 5; i < 1500; i += 290)
    alg_level_take_solution (edited,
                             alg_program_remove (edited->solution, level->solution->blocks[i]->id));
  after = test_level_to_text (edited);
  alg_level_unref (read_back (after, edited));
  assert_diff_within (before, after, "\n", 6 * 4, 6);
}

/* A large unknown value is carried as text, here in the root and in a block. */
static void
test_bulk (void)
{
  g_autoptr (AlgLevel) plain = test_level (">.C", "move-forward move-forward");
  g_autofree char *text = test_level_to_text (plain);
  g_autoptr (GString) before = g_string_new (text), bulk = g_string_new ("\"extra\": [");
  g_autoptr (AlgLevel) level = NULL, edited = NULL, fresh = NULL;
  g_autofree char *after = NULL, *anew = NULL;

  for (int i = 0; i < 4000; i++)
    g_string_append (bulk, "\r\n 1.50, { \"map\": \"a ] \\\" \\\\\" },");
  g_string_append (bulk, " [] ],\n\"width\"");
  g_string_replace (before, "\"width\"", bulk->str, 1);
  g_string_replace (bulk, "\"width\"", "\"action\"", 1);
  g_string_replace (before, "\"action\"", bulk->str, 1);
  level = test_level_from_text (before->str, NULL);

  edited = alg_level_copy (level);
  edited->board.target.x = 1;
  after = test_level_to_text (edited);
  g_string_replace (before, "\"x\": 2", "\"x\": 1", 1);
  g_assert_cmpstr (after, ==, before->str);

  fresh = alg_level_copy (edited);
  g_clear_pointer (&fresh->layout, g_bytes_unref);
  anew = test_level_to_text (fresh);
  test_assert_contains (anew, "\"extra\": [1.50,{\"map\":\"a ] \\\" \\\\\"},1.50,");
  alg_level_unref (read_back (anew, edited));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/layout/formatted-files", test_formatted_files);
  g_test_add_func ("/layout/untidy-files", test_untidy_files);
  g_test_add_func ("/layout/rows-keep-their-own-layout", test_rows_keep_their_own_layout);
  g_test_add_func ("/layout/new-blocks-follow-the-old", test_new_blocks_follow_the_old);
  g_test_add_func ("/layout/long-program", test_long_program);
  g_test_add_func ("/layout/bulk", test_bulk);
  return g_test_run ();
}
