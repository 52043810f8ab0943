/* No file is read or written on the main thread. The linker sends the calls that do so here. */

#include "waiting.h"

static GThread *forbidden_thread;
static guint n_calls;

static void
note_call (void)
{
  g_assert_true (g_thread_self () != g_atomic_pointer_get (&forbidden_thread));
  g_atomic_int_inc (&n_calls);
}

/* NOLINTBEGIN(bugprone-macro-parentheses,misc-use-internal-linkage): the linker calls these. */
#define WATCH(type, name, parameters, arguments)                                                   \
  type __real_##name parameters;                                                                   \
  type __wrap_##name parameters;                                                                   \
  type __wrap_##name parameters                                                                    \
  {                                                                                                \
    note_call ();                                                                                  \
    return __real_##name arguments;                                                                \
  }

WATCH (GBytes *, alg_file_load, (const char *path, GError **error), (path, error))
WATCH (GBytes *, alg_level_save, (const AlgLevel *level, const char *path, GError **error),
       (level, path, error))
WATCH (AlgPackEdit *, alg_pack_edit_apply, (const AlgPackEdit *edit, GError **error), (edit, error))
WATCH (AlgPack *, alg_pack_read,
       (const char *folder, const AlgPack *earlier, GCancellable *cancellable, GError **error),
       (folder, earlier, cancellable, error))
/* NOLINTEND(bugprone-macro-parentheses,misc-use-internal-linkage) */

static void
expect_done (gpointer data, const AlgArranged *arranged)
{
  g_assert_cmpint (arranged->state, ==, ALG_ARRANGED_DONE);
}

static void
test_whole_job (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "move-forward");
  g_autofree char *path = test_save (level, "pack/Level1.json");
  g_autofree char *outside = test_save (level, "Outside.json");
  g_autofree char *copy = test_path ("pack/Level9.json");
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (TestWorkspace) workspace = alg_workspace_new ();
  AlgArrangement *arrangement = alg_arrangement_new (ALG_ARRANGE_PLACE, folder, "Copy");
  AlgDocument *document;

  g_atomic_int_set (&n_calls, 0);
  g_atomic_pointer_set (&forbidden_thread, g_thread_self ());
  test_workspace_open (workspace, folder);
  document = test_workspace_open (workspace, path);
  g_assert_true (test_workspace_save (workspace, document, &(AlgSaveTarget){}, NULL));
  g_assert_true (test_workspace_save (workspace, document, &(AlgSaveTarget){ copy }, NULL));
  g_assert_true (test_reload_document (document));
  document = alg_workspace_add_new (workspace, NULL, folder, FALSE);
  g_assert_true (
      test_workspace_save (workspace, document, &(AlgSaveTarget){ .folder = folder }, NULL));

  alg_arrangement_add_path (arrangement, outside);
  alg_workspace_arrange (workspace, arrangement, expect_done, NULL);
  alg_workspace_check_disk (workspace);
  test_workspace_settle (workspace);
  alg_workspace_undo (workspace, expect_done, NULL);
  test_workspace_settle (workspace);
  g_assert_cmpuint (g_atomic_int_get (&n_calls), >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/main-thread/whole-job", test_whole_job);
  return g_test_run ();
}
