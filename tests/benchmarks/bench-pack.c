/* Reading and arranging 10,000 levels, beside the plain file operations that each needs. */

#include <glib/gstdio.h>
#include <stdio.h>

#include "formats/folder.h"
#include "pack/pack-edit.h"
#include "support/support.h"

#define N_LEVELS 10000
#define ROUNDS 3

static void
write_one_by_one (gpointer folder)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (AlgLevel) level = test_maze_level (rand, 11);

  for (guint i = 1; i <= N_LEVELS; i++) {
    g_autofree char *slug = g_strdup_printf ("%u", i);
    g_autofree char *path = g_strdup_printf ("%s/Level%u.json", (char *) folder, i);
    g_autofree char *text = NULL;

    alg_level_set_fresh_id (level);
    alg_level_set_slug (level, slug);
    text = test_level_to_text (level);
    g_assert_true (g_file_set_contents_full (
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0644, NULL));
  }
}

static void
list_folder (gpointer folder)
{
  g_ptr_array_unref (alg_folder_list (folder, NULL));
}

static void
read_anew (gpointer folder)
{
  alg_pack_unref (alg_pack_read (folder, NULL, NULL, NULL));
}

static void
rescan (gpointer data)
{
  const AlgPack *pack = data;

  alg_pack_unref (alg_pack_read (pack->folder, pack, NULL, NULL));
}

static AlgPackEdit *
plan_first_to_last (const AlgPack *pack)
{
  AlgPlacement first = { "Level1.json" };

  return alg_pack_plan_place (pack, &first, 1, G_STRINGIFY (N_LEVELS), NULL);
}

static void
plan (gpointer pack)
{
  alg_pack_edit_unref (plan_first_to_last (pack));
}

static void
apply (gpointer edit)
{
  g_autoptr (AlgPackEdit) way_back = alg_pack_edit_apply (edit, NULL);

  g_assert_nonnull (way_back);
}

int
main (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *index = g_build_filename (folder, ALG_GAME_INDEX_NAME, NULL);
  double writing = bench_median (write_one_by_one, folder, 1), listing, rescanning, applying;
  g_autoptr (AlgPack) unlisted = NULL, pack = NULL;
  g_autoptr (AlgPackEdit) relist = NULL, move = NULL;

  g_assert_true (g_file_set_contents (index, "const levels = {};\n", -1, NULL));
  unlisted = alg_pack_read (folder, NULL, NULL, NULL);
  relist = alg_pack_plan_relist (unlisted);
  apply (relist);
  pack = alg_pack_read (folder, unlisted, NULL, NULL);
  move = plan_first_to_last (pack);
  g_assert_cmpuint (move->changes->len, ==, N_LEVELS);

  listing = bench_median (list_folder, folder, ROUNDS);
  rescanning = bench_median (rescan, pack, ROUNDS);
  printf ("read   %7.1f ms\n", bench_median (read_anew, folder, ROUNDS) / 1000);
  printf ("rescan %7.1f ms, %.2f of listing the folder\n", rescanning / 1000, rescanning / listing);
  printf ("plan   %7.1f ms\n", bench_median (plan, pack, ROUNDS) / 1000);
  applying = bench_median (apply, move, 1);
  printf ("apply  %7.1f ms, %.2f of saving the files one by one\n", applying / 1000,
          applying / writing);

  for (guint i = 0; i < pack->files->len; i++)
    (void) g_remove (((AlgPackFile *) pack->files->pdata[i])->path);
  (void) g_remove (index);
  return g_rmdir (folder);
}
