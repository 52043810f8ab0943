/* `check` over large folders, beside the time to merely read and parse the same files. */

#include <glib/gstdio.h>
#include <stdio.h>

#include "core/score.h"
#include "formats/folder.h"
#include "support/support.h"

#define ROUNDS 5

/* Mazes of 9×9 to 15×15, solved by a wall follower. */
static void
write_level (const char *folder, GRand *rand, guint number)
{
  g_autoptr (AlgLevel) level = test_maze_level (rand, 9 + 2 * (int) (number % 4));
  g_autofree char *slug = g_strdup_printf ("%u", number);
  g_autofree char *name = alg_slug_to_file_name (slug);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *text = NULL;
  AlgResult result;

  alg_level_set_slug (level, slug);
  alg_level_take_solution (level, test_program ("while { " TEST_WALL_FOLLOWER " }"));
  result = alg_run_measure (&level->board, level->solution);
  alg_level_store_numbers (level, &result);
  text = test_level_to_text (level);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
}

static void
parse_all (gpointer folder)
{
  g_autoptr (GPtrArray) paths = alg_folder_list (folder, NULL);

  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (JsonParser) parser = json_parser_new ();

    g_assert_true (json_parser_load_from_file (parser, paths->pdata[i], NULL));
  }
}

static void
check_all (gpointer folder)
{
  g_assert_cmpint (test_run_tool (NULL, NULL, "check", folder, NULL), ==, 0);
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) paths = NULL;
  guint written = 0;

  for (guint count = 1000; count <= 10000; count *= 10) {
    double parsing, checking;

    while (written < count)
      write_level (folder, rand, ++written);
    parsing = bench_median (parse_all, folder, ROUNDS) / 1000;
    checking = bench_median (check_all, folder, ROUNDS) / 1000;
    printf ("%5u levels: json-glib alone %6.0f ms, check %6.0f ms, ratio %.2f\n", count, parsing,
            checking, checking / parsing);
  }

  paths = alg_folder_list (folder, NULL);
  for (guint i = 0; i < paths->len; i++)
    (void) g_remove (paths->pdata[i]);
  return g_rmdir (folder);
}
