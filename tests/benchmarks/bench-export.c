/* Painting the board, and each way in and out of the studio. Files go to a temporary folder. */

#include <glib/gstdio.h>
#include <stdio.h>

#include "export/export.h"
#include "formats/folder.h"
#include "formats/share-link.h"
#include "render/picture.h"
#include "support/support.h"

typedef struct {
  AlgLevel *level;
  AlgTileCache *cache;
  AlgPath *path;
  const char *text; /* A file name or a link. */
} Job;

static AlgLevel *
make_level (int side)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (side);
  AlgLevel *level = test_maze_level (rand, side);

  alg_level_take_solution (level, test_program ("while { " TEST_WALL_FOLLOWER " }"));
  return level;
}

static void
paint (gpointer data)
{
  Job *job = data;

  cairo_surface_destroy (alg_picture_render (job->cache, job->level, job->path));
}

static void
report_painting (int side, int cell_size)
{
  g_autoptr (AlgLevel) level = make_level (side);
  g_autoptr (AlgTileCache) cache = alg_tile_cache_new (cell_size);
  g_autoptr (AlgPath) path = alg_path_new_for_program (&level->board, level->solution, NULL);
  double first = bench_median (paint, &(Job){ level, cache }, 1);
  double cached = bench_median (paint, &(Job){ level, cache }, 51);

  printf ("%3d×%-3d  paint at %2d px: first %.2f ms, then %.2f ms, with the path %.2f ms\n", side,
          side, cell_size, first / 1000, cached / 1000,
          bench_median (paint, &(Job){ level, cache, path }, 51) / 1000);
}

static void
save (gpointer data)
{
  Job *job = data;

  g_assert_true (
      alg_export (job->level, job->text, &(AlgExportOptions){ .show_path = TRUE }, NULL));
}

static void
report_export (int side, const char *folder, const char *name, guint rounds)
{
  g_autoptr (AlgLevel) level = make_level (side);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *companion = alg_export_get_companion (path);
  double time = bench_median (save, &(Job){ .level = level, .text = path }, rounds);
  GStatBuf info;

  g_assert_cmpint (g_stat (path, &info), ==, 0);
  printf ("%3d×%-3d  %-9s %9.1f ms %9.0f kB\n", side, side, name, time / 1000,
          (double) info.st_size / 1000);
  (void) g_remove (path);
  if (companion != NULL)
    (void) g_remove (companion);
}

static void
encode (gpointer level)
{
  g_free (alg_link_encode (level, NULL, NULL));
}

static void
decode (gpointer link)
{
  alg_level_unref (alg_link_decode (link, NULL));
}

static void
report_link (int side)
{
  g_autoptr (AlgLevel) level = make_level (side);
  g_autofree char *link = alg_link_encode (level, NULL, NULL);
  double encoding = bench_median (encode, level, 501);

  if (link == NULL)
    printf ("%3d×%-3d  link: refused in %.1f µs\n", side, side, encoding);
  else
    printf ("%3d×%-3d  link: made in %.1f µs, opened in %.1f µs\n", side, side, encoding,
            bench_median (decode, link, 501));
}

/* The campaign over and over, each copy with its own id and slug. Returns the files. */
static GPtrArray *
copy_campaign (const char *folder, guint count)
{
  g_autofree char *campaign = g_build_filename (g_getenv ("G_TEST_SRCDIR"), "..", "levels", NULL);
  g_autoptr (GPtrArray) originals = alg_folder_list (campaign, NULL);

  for (guint i = 0; i < count; i++) {
    g_autoptr (AlgLevel) original = alg_level_load (originals->pdata[i % originals->len], NULL);
    g_autoptr (AlgLevel) level = alg_level_copy (original);
    g_autofree char *slug = g_strdup_printf ("%u", i + 1);
    g_autofree char *name = alg_slug_to_file_name (slug);
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autofree char *text = NULL;

    alg_level_set_fresh_id (level);
    alg_level_set_slug (level, slug);
    text = test_level_to_text (level);
    g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0644, NULL));
  }
  return alg_folder_list (folder, NULL);
}

static void
write_page (gpointer folder)
{
  g_autofree char *page = g_build_filename (folder, "page.html", NULL);

  g_assert_cmpint (test_run_tool (NULL, NULL, "report", folder, "-o", page, NULL), ==, 0);
}

static void
report_page (char *folder, guint count)
{
  g_autoptr (GPtrArray) files = copy_campaign (folder, count);
  char *page = g_build_filename (folder, "page.html", NULL);
  double time = bench_median (write_page, folder, 3);
  GStatBuf info;

  g_assert_cmpint (g_stat (page, &info), ==, 0);
  printf ("%4u levels  review page %6.0f ms %9.0f kB\n", count, time / 1000,
          (double) info.st_size / 1000);
  g_ptr_array_add (files, page);
  for (guint i = 0; i < files->len; i++)
    (void) g_remove (files->pdata[i]);
}

int
main (void)
{
  static const char *const names[] = { "level.png", "level.svg", "level.tmj" };
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  report_painting (16, 48);
  report_painting (256, 3);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    report_export (9, folder, names[i], 21);
    report_export (256, folder, names[i], 3);
  }
  report_link (9);
  report_link (256);
  report_page (folder, 1);
  report_page (folder, 24);
  report_page (folder, 1000);
  return g_rmdir (folder);
}
