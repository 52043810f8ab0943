#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#include "core/score.h"
#include "formats/map-text.h"
#include "formats/program-text.h"

AlgProgram *
test_program (const char *text)
{
  g_autoptr (GError) error = NULL;
  AlgProgram *program = alg_program_parse (text, &error);

  g_assert_no_error (error);
  return program;
}

AlgProgram *
test_nested_program (guint depth, const char *body)
{
  g_autoptr (GString) text = g_string_new (body);

  for (guint i = 0; i < depth; i++)
    g_string_append (g_string_prepend (text, "for 99 { "), " }");
  return test_program (text->str);
}

static AlgLevel *
named_level (AlgMap *map)
{
  AlgLevel *level = alg_level_new (map);

  alg_level_set_fresh_id (level);
  alg_level_set_slug (level, "1");
  alg_level_set_title (level, "en", "Test");
  return level;
}

AlgLevel *
test_level (const char *map, const char *solution)
{
  g_autofree char *cells = g_strdelimit (g_strdup (map), "^>v<C", '.');
  AlgLevel *level = named_level (alg_map_parse (cells, NULL));
  int stride = level->board.map->width + 1;
  AlgResult result;

  for (int i = 0; map[i] != '\0'; i++) {
    for (int direction = 0; direction < ALG_N_DIRECTIONS; direction++)
      if (map[i] == "^>v<"[direction])
        level->board.mouse = (AlgPose){ i % stride, i / stride, (AlgDirection) direction };
    if (map[i] == 'C')
      level->board.target = (AlgPoint){ i % stride, i / stride };
  }
  alg_level_take_solution (level, test_program (solution));
  result = alg_run_measure (&level->board, level->solution);
  alg_level_store_numbers (level, &result);
  return level;
}

AlgLevel *
test_random_level (GRand *rand, int max_side)
{
  static const AlgCell cells[] = { ALG_CELL_WALL, ALG_CELL_WALL, ALG_CELL_WALL, ALG_CELL_ICE,
                                   ALG_CELL_ICE,  ALG_CELL_ICE,  ALG_CELL_LAVA, ALG_CELL_HOLE };
  int width = g_rand_int_range (rand, 1, max_side + 1);
  int height = g_rand_int_range (rand, 1, max_side + 1);
  AlgLevel *level = named_level (alg_map_new (width, height, ALG_CELL_GROUND));
  double clutter = g_rand_double_range (rand, 0, 0.7);

  for (int i = 0; i < width * height; i++)
    if (g_rand_double (rand) < clutter)
      alg_map_set (level->board.map, (AlgPoint){ i % width, i / width },
                   cells[g_rand_int_range (rand, 0, G_N_ELEMENTS (cells))]);
  level->board.mouse.x = g_rand_int_range (rand, 0, width);
  level->board.mouse.y = g_rand_int_range (rand, 0, height);
  level->board.mouse.direction = (AlgDirection) g_rand_int_range (rand, 0, ALG_N_DIRECTIONS);
  level->board.target.x = g_rand_int_range (rand, 0, width);
  level->board.target.y = g_rand_int_range (rand, 0, height);
  return level;
}

AlgProgram *
test_random_program (GRand *rand, guint max_blocks, guint max_count)
{
  GPtrArray *blocks = alg_block_array_new ();

  while (max_blocks > 0 && (blocks->len == 0 || g_rand_int_range (rand, 0, 4) > 0)) {
    AlgBlock *block = alg_block_new (
        (AlgAction) g_rand_int_range (rand, 1, max_blocks > 1 ? ALG_N_ACTIONS : ALG_ACTION_FOR));

    max_blocks--;
    if (block->action == ALG_ACTION_FOR)
      block->count = g_rand_int_range (rand, 1, (int) max_count + 1);
    if (block->action == ALG_ACTION_IF)
      block->bodies[0].condition = (AlgCondition) g_rand_int_range (rand, 0, ALG_CONDITION_DEFAULT);
    for (int i = g_rand_int_range (rand, 1, 4); block->action == ALG_ACTION_SWITCH && i > 0; i--)
      alg_block_add_branch (block, (AlgCondition) g_rand_int_range (rand, 0, ALG_N_CONDITIONS),
                            alg_program_new_empty ());

    for (guint i = 0; i < block->n_bodies; i++) {
      guint share =
          g_rand_int_range (rand, alg_action_is_loop (block->action), (int) max_blocks + 1);

      alg_block_set_body (block, i, test_random_program (rand, share, max_count));
      max_blocks -= block->bodies[i].program->size;
    }
    g_ptr_array_add (blocks, block);
  }
  return alg_program_new_take (blocks);
}

AlgLevel *
test_maze_level (GRand *rand, int side)
{
  AlgLevel *level = named_level (alg_map_new (side, side, ALG_CELL_WALL));
  int last = (side - 1) & ~1;

  /* Each room opens up or to the left, which makes a tree. */
  for (AlgPoint room = { 0, 0 }; room.y <= last; room.y += 2) {
    for (room.x = 0; room.x <= last; room.x += 2) {
      gboolean up = room.x == 0 || (room.y > 0 && g_rand_boolean (rand));

      alg_map_set (level->board.map, room, ALG_CELL_GROUND);
      alg_map_set (level->board.map,
                   alg_point_step (room, up ? ALG_DIRECTION_UP : ALG_DIRECTION_LEFT),
                   ALG_CELL_GROUND);
    }
  }
  level->board.target = (AlgPoint){ last, last };
  return level;
}

AlgLevel *
test_heavy_level (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  AlgLevel *level = test_maze_level (rand, ALG_MAX_SIDE - 1);

  level->board.target = (AlgPoint){ 100, 100 };
  for (int i = 0; i < 9; i++)
    alg_map_set (level->board.map, (AlgPoint){ 99 + i % 3, 99 + i / 3 }, ALG_CELL_GROUND);
  alg_level_take_solution (level, test_nested_program (90, TEST_WALL_FOLLOWER));
  return level;
}

void
test_assert_program (const AlgProgram *program, const char *expected)
{
  g_autofree char *text = alg_program_to_text (program, ALG_TEXT_ONE_LINE);

  g_assert_cmpstr (text, ==, expected);
}

char *
test_path (const char *name)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0755), ==, 0);
  return path;
}

char *
test_write_file (const char *name, const char *contents)
{
  char *path = test_path (name);

  g_assert_true (g_file_set_contents_full (
      path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0644,
      NULL));
  return path;
}

char *
test_read_file (const char *path)
{
  char *contents;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  return contents;
}

void
test_assert_file (const char *path, const char *expected)
{
  g_autofree char *contents = test_read_file (path);

  g_assert_cmpstr (contents, ==, expected);
}

char *
test_level_to_text (const AlgLevel *level)
{
  g_autoptr (GBytes) bytes = alg_level_write (level);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

AlgLevel *
test_level_from_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return alg_level_read (bytes, error);
}

char *
test_save (const AlgLevel *level, const char *name)
{
  g_autofree char *text = test_level_to_text (level);

  return test_write_file (name, text);
}

char *
test_replace (const char *text, const char *old, const char *replacement)
{
  GString *result = g_string_new (text);

  g_assert_cmpuint (g_string_replace (result, old, replacement, 1), ==, 1);
  return g_string_free (result, FALSE);
}

int
test_run_tool (char **out, char **err, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *unwanted_out = NULL;
  g_autofree char *unwanted_err = NULL;
  va_list arguments;

  g_ptr_array_add (argv, (gpointer) g_getenv ("ALG_LEVEL_TOOL"));
  va_start (arguments, err);
  while (argv->pdata[argv->len - 1] != NULL)
    g_ptr_array_add (argv, va_arg (arguments, char *));
  va_end (arguments);

  process =
      g_subprocess_newv ((const char *const *) argv->pdata,
                         G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, out != NULL ? out : &unwanted_out,
                                 err != NULL ? err : &unwanted_err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  /* A sanitizer's exit status would pass for that of a failing level. */
  g_assert_null (strstr (err != NULL ? *err : unwanted_err, "Sanitizer"));
  return g_subprocess_get_exit_status (process);
}
