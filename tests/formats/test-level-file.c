#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/folder.h"
#include "support/support.h"

static void
test_links_and_permissions (void)
{
  g_autofree char *real = test_write_file ("ниво један/真 level.json", "old");
  g_autofree char *link = test_path ("link.json");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  GStatBuf status;

  g_assert_no_errno (g_chmod (real, 0662));
  g_assert_no_errno (symlink ("ниво један/真 level.json", link));
  g_assert_true (alg_file_save (link, bytes, NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (alg_file_is_same (link, real));
  test_assert_file (real, "new");
  g_assert_no_errno (g_stat (real, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0662);
}

/* A file-size limit stops a write half-way: by a kill if SIGXFSZ is left alone, else by an error.
 */
static int
save_past_size_limit (const char *path, gboolean killed)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strnfill (100000, 'x'), 100000);
  pid_t child = fork ();
  int status;

  if (child == 0) {
    (void) signal (SIGXFSZ, killed ? SIG_DFL : SIG_IGN);
    setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 1000, 1000 });
    _exit (alg_file_save (path, bytes, NULL) ? 0 : 7);
  }
  waitpid (child, &status, 0);
  return status;
}

static void
test_interrupted_save (void)
{
  g_autofree char *path = test_write_file ("Level1.json", "old");
  int killed = save_past_size_limit (path, TRUE);
  int failed = save_past_size_limit (path, FALSE);

  g_assert_true (WIFSIGNALED (killed) && WTERMSIG (killed) == SIGXFSZ);
  g_assert_true (WIFEXITED (failed) && WEXITSTATUS (failed) == 7);
  test_assert_file (path, "old");
}

static void
test_endless_file (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (alg_level_load ("/dev/zero", &error));
  g_assert_error (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_LIMIT);
}

static void
test_next_slug (void)
{
  g_autoptr (AlgLevel) level = test_level (">C", "move-forward");
  g_autofree char *first = alg_folder_next_slug (g_get_home_dir ());
  g_autofree char *after_slug = NULL;
  g_autofree char *after_name = NULL;

  alg_level_set_slug (level, "09");
  g_free (test_save (level, "odd name.json"));
  after_slug = alg_folder_next_slug (g_get_home_dir ());
  g_free (test_write_file ("Level12.json", "damaged"));
  after_name = alg_folder_next_slug (g_get_home_dir ());

  g_assert_cmpstr (first, ==, "1");
  g_assert_cmpstr (after_slug, ==, "10");
  g_assert_cmpstr (after_name, ==, "13");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/level-file/links-and-permissions", test_links_and_permissions);
  g_test_add_func ("/level-file/interrupted-save", test_interrupted_save);
  g_test_add_func ("/level-file/endless-file", test_endless_file);
  g_test_add_func ("/level-file/next-slug", test_next_slug);
  return g_test_run ();
}
