#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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
test_large_files (void)
{
  static const struct {
    const char *before, *after;
    AlgFormatError code;
  } cases[] = {
    { "{ \"a\": { \"map\": 1, \"player\": 2 }, \"b\": \"", "\" }", ALG_FORMAT_ERROR_FOREIGN },
    { "{ \"b\": \"", "\", \"map\": 1, \"player\": 2 }", ALG_FORMAT_ERROR_LIMIT },
    { "{ \"b\": ", "\", \"map\": 1, \"player\": 2 }", ALG_FORMAT_ERROR_LIMIT },
  };
  g_autofree char *filling = g_strnfill (ALG_MAX_FILE_BYTES, ' ');

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (cases[i].before, filling, cases[i].after, NULL);
    g_autofree char *path = test_write_file ("large.json", text);
    g_autoptr (GError) error = NULL;

    g_assert_null (alg_level_load (path, &error));
    g_assert_error (error, ALG_FORMAT_ERROR, (int) cases[i].code);
  }
}

static gboolean
is_spared (const char *name, const char *contents, gsize length)
{
  g_autofree char *path = test_path (name);
  g_autofree char *link = test_path ("link.png");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autofree char *now = NULL;
  gboolean saved;

  g_assert_true (g_file_set_contents (path, contents, (gssize) length, NULL));
  g_assert_no_errno (symlink (path, link));
  saved = alg_file_save_other (link, bytes, NULL);
  g_assert_no_errno (g_remove (link));
  now = test_read_file (path);
  g_assert_cmpint (g_str_equal (now, "new"), ==, saved);
  return !saved;
}

static void
test_levels_are_spared (void)
{
  static const char *const others[] = { "", "<p class=\"map\">slug: 1, player: 2</p>",
                                        "{ \"id\": 1, \"name\": \"slug\", \"type\": \"map\" }" };
  g_autoptr (AlgLevel) level = test_level (">C", "");
  g_autofree char *text = test_level_to_text (level);
  gsize wide_length;
  g_autofree char *wide = g_convert (text, -1, "UTF-16", "UTF-8", NULL, &wide_length, NULL);

  g_assert_true (is_spared ("whole.html", text, strlen (text)));
  g_assert_true (is_spared ("cut.svg", text, strstr (text, "slug") - text));
  g_assert_true (is_spared ("wide.tmj", wide, wide_length));
  g_assert_true (is_spared ("Level3.json", "{", 1));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    g_assert_false (is_spared ("other", others[i], strlen (others[i])));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/level-file/links-and-permissions", test_links_and_permissions);
  g_test_add_func ("/level-file/interrupted-save", test_interrupted_save);
  g_test_add_func ("/level-file/endless-file", test_endless_file);
  g_test_add_func ("/level-file/large-files", test_large_files);
  g_test_add_func ("/level-file/levels-are-spared", test_levels_are_spared);
  return g_test_run ();
}
