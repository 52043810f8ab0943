/* How long the real window pauses for work on a folder: at 10,000 levels, beside the same work at
 * 10. Run it on a display of its own. */

#include <locale.h>
#include <math.h>

#include "core/score.h"
#include "support/support.h"
#include "ui/window/application.h"
#include "window/main-loop.h"

#define SMALL_PACK 10
#define LARGE_PACK 10000
#define FOREIGN_NUMBERS 2000000

typedef struct {
  AlgWindow *window;
  char *folder;
  gboolean is_busy;
} Bench;

static char *
write_pack (const char *name, int count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  char *folder = test_path (name);

  g_mkdir_with_parents (folder, 0700);
  for (int i = 1; i <= count; i++) {
    g_autoptr (AlgLevel) level = test_maze_level (rand, 9);
    g_autofree char *slug = g_strdup_printf ("%d", i);
    g_autofree char *path = g_strdup_printf ("%s/Level%d.json", folder, i);
    g_autofree char *text = NULL;
    AlgResult result;

    alg_level_set_slug (level, slug);
    alg_level_take_solution (level, test_program ("while { " TEST_WALL_FOLLOWER " }"));
    result = alg_run_measure (&level->board, level->solution);
    alg_level_store_numbers (level, &result);
    text = test_level_to_text (level);
    g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  }
  return folder;
}

static AlgLivePack *
get_pack (const Bench *bench)
{
  return alg_workspace_get_open_pack (bench->window->workspace);
}

static void
activate (const Bench *bench, const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (bench->window), action, NULL);
}

static void
open_folder (Bench *bench)
{
  alg_window_open_path (bench->window, bench->folder, 0);
}

static void
add_level (Bench *bench)
{
  activate (bench, "new");
}

static void
save_first (Bench *bench)
{
  activate (bench, "save");
}

static void
save_again (Bench *bench)
{
  AlgDocument *document = alg_page_get_document (alg_window_get_page (bench->window));
  AlgLevel *level = alg_level_copy (alg_document_get_level (document));
  g_autofree char *author = g_uuid_string_random ();

  alg_level_set_author (level, author);
  alg_document_commit (document, level, NULL);
  activate (bench, "save");
}

static void
on_arranged (gpointer data, const AlgArranged *arranged)
{
  Bench *bench = data;

  g_assert_no_error ((GError *) arranged->error);
  if (arranged->state == ALG_ARRANGED_AWAITS_CONSENT)
    alg_workspace_consent (bench->window->workspace, arranged->edit, arranged->label, on_arranged,
                           bench);
}

/* The last level to the front, which renames every file. */
static void
move_level (Bench *bench)
{
  AlgLivePack *pack = get_pack (bench);
  AlgArrangement *arrangement =
      alg_arrangement_new (ALG_ARRANGE_PLACE, alg_live_pack_get_folder (pack), "Move");

  alg_arrangement_add_file (
      arrangement,
      alg_live_pack_get_level (pack, g_list_model_get_n_items (G_LIST_MODEL (pack)) - 1)->file,
      NULL);
  alg_arrangement_set_slug (arrangement, "1");
  alg_workspace_arrange (bench->window->workspace, arrangement, on_arranged, bench);
}

static void
undo_move (Bench *bench)
{
  alg_window_undo_arrangement (bench->window);
}

static void
close_folder (Bench *bench)
{
  activate (bench, "close-tab");
  activate (bench, "close-folder");
}

static void
clear_flag (gpointer flag)
{
  *(gboolean *) flag = FALSE;
}

typedef struct {
  double pause, done;
} Times;

static Times
time_step (Bench *bench, void (*step) (Bench *bench))
{
  double start = now_ms ();
  Times times;

  step (bench);
  times.pause = now_ms () - start;
  bench->is_busy = TRUE;
  alg_disk_queue_call_when_idle (clear_flag, &bench->is_busy);
  while (bench->is_busy ||
         (get_pack (bench) != NULL && alg_live_pack_is_outdated (get_pack (bench))))
    times.pause = fmax (times.pause, find_longest_pause (1));
  times.done = now_ms () - start;
  times.pause = fmax (times.pause, find_longest_pause (1500));
  return times;
}

static const struct {
  const char *name;
  void (*step) (Bench *bench);
} steps[] = {
  { "open the folder", open_folder },
  { "new level", add_level },
  { "first save", save_first },
  { "save", save_again },
  { "move", move_level },
  { "undo the move", undo_move },
  { "close the folder", close_folder },
};

static void
time_steps (AlgWindow *window, const char *name, int count, Times *times)
{
  g_autofree char *folder = write_pack (name, count);
  Bench bench = { window, folder };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    times[i] = time_step (&bench, steps[i].step);
}

static void
write_foreign_file (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "samples.json", NULL);
  FILE *file = fopen (path, "we");

  g_assert (file != NULL);
  (void) fputs ("{\"samples\": [0", file);
  for (int i = 0; i < FOREIGN_NUMBERS; i++)
    (void) fprintf (file, ",%d", 100000 + i % 900000);
  (void) fputs ("]}", file);
  g_assert_no_errno (fclose (file));
}

static void
time_foreign_file (AlgWindow *window)
{
  g_autofree char *folder = write_pack ("foreign", SMALL_PACK);
  Bench bench = { window, folder };
  long before = get_peak_kilobytes ();
  Times opening, saving;

  write_foreign_file (folder);
  opening = time_step (&bench, open_folder);
  time_step (&bench, add_level);
  saving = time_step (&bench, save_first);
  time_step (&bench, close_folder);
  g_print ("beside a 14 MB file that is no level: listed after %.0f ms, saved after %.0f ms, peak "
           "memory +%.1f MB\n",
           opening.done, saving.done, (double) (get_peak_kilobytes () - before) / 1000);
}

static void
count_searches (AlgWindow *window)
{
  g_autofree char *folder = write_pack ("once", SMALL_PACK);
  g_autofree char *path = g_build_filename (folder, "Level5.json", NULL);
  AlgScheduler *scheduler = alg_workspace_get_scheduler (window->workspace);
  Bench bench = { window, folder };

  alg_window_open_path (window, path, 0);
  run_for (500);
  time_step (&bench, open_folder);
  g_print ("searches for an open level and its folder of %d: %u\n", SMALL_PACK,
           alg_scheduler_count_starts (scheduler));
  time_step (&bench, close_folder);
}

int
main (void)
{
  g_autoptr (GApplication) application = alg_application_new ();
  Times small[G_N_ELEMENTS (steps)], large[G_N_ELEMENTS (steps)];
  AlgWindow *window;

  (void) setlocale (LC_ALL, "");
  window = open_window (application);

  /* This also loads the fonts and the icons, which the rest is not about. */
  count_searches (window);
  time_steps (window, "small", SMALL_PACK, small);
  time_foreign_file (window);
  time_steps (window, "large", LARGE_PACK, large);

  g_print ("%-18s longest pause at %d levels, at %d, ratio; done after\n", "", SMALL_PACK,
           LARGE_PACK);
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    g_print ("%-18s %6.1f ms %6.1f ms %5.1f× %8.0f ms\n", steps[i].name, small[i].pause,
             large[i].pause, large[i].pause / small[i].pause, large[i].done);
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
