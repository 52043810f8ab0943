/* Whatever goes wrong, and whenever, a folder ends up as before an edit or as after it. */

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "faults.h"
#include "fixture.h"
#include "formats/folder.h"

#define JOURNAL ".algorithy-edit-journal"
#define LOCK ".algorithy-edit"

static gboolean
has_file (const char *name)
{
  g_autofree char *path = fixture_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static int
wait_for (pid_t child)
{
  int status;

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return status;
}

/* Applies @edit, or recovers if that is NULL. Returns whether the child was killed. */
static gboolean
kill_midway (const AlgPackEdit *edit, int n_good)
{
  pid_t child = fork ();
  int status;

  if (child == 0) {
    faults_start (FAULT_KILL, n_good);
    _exit (edit != NULL ? alg_pack_edit_apply (edit, NULL) == NULL
                        : !alg_pack_recover (fixture_folder (), NULL));
  }
  status = wait_for (child);
  g_assert_true (status == 0 || (WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL));
  return status != 0;
}

static void
recover (void)
{
  alg_pack_unref (fixture_read_pack ());
}

static AlgPackEdit *
plan_example (int example)
{
  fixture_create ("1a 2b 3c");
  if (example == 0)
    return fixture_plan_place ("cx", "1", NULL);
  if (example == 1)
    return fixture_plan_remove ("Level1.json", "Level3.json");
  return fixture_apply (fixture_plan_remove ("Level2.json", NULL));
}

static void
test_every_operation (gconstpointer data)
{
  static const char *const results[] = { "1c 2x 3a 4b", "2b", "1a 2b 3c" };
  Fault fault = GPOINTER_TO_INT (data);

  for (int example = 0; example < (int) G_N_ELEMENTS (results); example++) {
    g_autofree char *after = NULL;
    gboolean has_struck = TRUE;
    int n_good;

    alg_pack_edit_unref (fixture_apply (plan_example (example)));
    fixture_assert_levels (results[example]);
    after = fixture_snapshot ();

    for (n_good = 0; has_struck; n_good++) {
      g_autoptr (AlgPackEdit) edit = plan_example (example), way_back = NULL;
      g_autofree char *before = fixture_snapshot (), *now = NULL;
      g_autoptr (GError) error = NULL;

      if (fault == FAULT_KILL) {
        has_struck = kill_midway (edit, n_good);
      } else {
        faults_start (fault, n_good);
        way_back = alg_pack_edit_apply (edit, &error);
        has_struck = faults_stop ();
        g_assert_true ((way_back == NULL) == (error != NULL));
        g_assert_true (fault == FAULT_LASTING || !has_file (JOURNAL));
      }
      recover ();
      now = fixture_snapshot ();
      if (fault != FAULT_KILL)
        g_assert_cmpstr (now, ==, way_back != NULL ? after : before);
      else if (!has_struck || !g_str_equal (now, before))
        g_assert_cmpstr (now, ==, after);
    }
    g_assert_cmpint (n_good, >, 15);
  }
}

/* Leaves the first example killed just after @name has appeared. Returns the folder as it was. */
static char *
interrupt_example (const char *name)
{
  for (int n_good = 0;; n_good++) {
    g_autoptr (AlgPackEdit) edit = plan_example (0);
    g_autofree char *before = fixture_snapshot ();

    g_assert_true (kill_midway (edit, n_good));
    if (has_file (name))
      return g_steal_pointer (&before);
  }
}

static void
test_killed_recovery (void)
{
  g_autofree char *before = interrupt_example ("Level4.json");
  int n_kills = 0;

  while (kill_midway (NULL, n_kills))
    n_kills++;
  g_assert_cmpint (n_kills, >, 10);
  fixture_assert_snapshot (before);
}

static void
test_unfinished_edit_is_never_shown (void)
{
  g_autofree char *before = interrupt_example (".algorithy-edit-old-0");
  g_autofree char *broken = fixture_snapshot (), *err = NULL;
  g_autofree char *level = fixture_path ("Level1.json");

  g_assert_null (alg_folder_list (fixture_folder (), NULL));
  g_assert_cmpint (test_run_tool (NULL, &err, "place", "--dry-run", fixture_folder (), level, NULL),
                   ==, 2);
  test_assert_contains (err, "unfinished");
  fixture_assert_snapshot (broken);
  g_assert_cmpint (test_run_tool (NULL, NULL, "place", fixture_folder (), NULL), ==, 0);
  fixture_assert_snapshot (before);
}

static void
test_work_since_the_kill_stays (void)
{
  g_autofree char *before = interrupt_example ("Level4.json");
  g_autofree char *saved = NULL, *displaced = NULL, *original = fixture_level_text ('a', "1");

  fixture_write ("Level1.json", "saved since");
  recover ();
  saved = fixture_read ("Level1.json");
  displaced = fixture_read ("recovered-1-Level1.json");
  g_assert_cmpstr (saved, ==, "saved since");
  g_assert_cmpstr (displaced, ==, original);

  /* As a checkout would, between the kill and the recovery. */
  g_free (interrupt_example ("Level4.json"));
  fixture_write ("Level1.json", original);
  recover ();
  fixture_assert_snapshot (before);
}

static void
test_damaged_journal (void)
{
  static const char *const journals[] = { "nonsense", "..%2Fother.json Level1.json 0\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (journals); i++) {
    g_autoptr (GError) error = NULL;

    fixture_create ("1a");
    fixture_write (JOURNAL, journals[i]);
    fixture_write (".algorithy-edit-old-0", "a level");
    g_assert_null (alg_pack_read (fixture_folder (), NULL, NULL, &error));
    test_assert_contains (error->message, "damaged");
    g_assert_true (has_file (".algorithy-edit-old-0"));
    fixture_assert_levels ("1a");
  }
}

static void
test_real_write_failure (void)
{
  g_autoptr (AlgPackEdit) edit = plan_example (0);
  g_autofree char *before = fixture_snapshot ();
  pid_t child = fork ();

  if (child == 0) {
    (void) signal (SIGXFSZ, SIG_IGN);
    setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, 100 });
    _exit (alg_pack_edit_apply (edit, NULL) != NULL);
  }
  g_assert_cmpint (wait_for (child), ==, 0);
  fixture_assert_snapshot (before);
}

/* Each process moves the last level to the front, again and again, planning anew when refused. */
static void
test_rivals (gconstpointer without_locks)
{
  pid_t children[3];

  fixture_create ("1a 2b 3c 4d");
  faults_refuse_locks (GPOINTER_TO_INT (without_locks));
  for (int i = 0; i < 3; i++) {
    if ((children[i] = fork ()) != 0)
      continue;
    for (int done = 0; done < 5;) {
      g_autoptr (AlgPack) pack = fixture_read_pack ();
      g_autoptr (AlgPackEdit) edit = NULL, way_back = NULL;

      g_assert_cmpuint (pack->files->len, ==, 4);
      edit = alg_pack_plan_place (pack, &(AlgPlacement){ "Level4.json" }, 1, "1", NULL);
      way_back = alg_pack_edit_apply (edit, NULL);
      done += way_back != NULL;
    }
    _exit (0);
  }
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (wait_for (children[i]), ==, 0);
  faults_refuse_locks (FALSE);
  /* Fifteen turns of a ring of four. */
  fixture_assert_levels ("1b 2c 3d 4a");
}

static void
test_silent_holder_elsewhere (void)
{
  g_autofree char *before = interrupt_example ("Level4.json");
  g_autofree char *lock = fixture_path (LOCK);

  fixture_write (LOCK, "another view");
  g_assert_cmpint (utime (lock, &(struct utimbuf){ 1, 1 }), ==, 0);
  recover ();
  fixture_assert_snapshot (before);
}

static char *
list_titles (void)
{
  g_autofree char *levels = fixture_list_levels ();
  GString *titles = g_string_new (NULL);

  fixture_assert_levels (levels);
  for (const char *p = levels; *p != '\0'; p++)
    if (g_ascii_isalpha (*p))
      g_string_append_c (titles, *p);
  return g_string_free (titles, FALSE);
}

/* @titles is the model: the levels in order. It becomes what the edit must make of them. */
static AlgPackEdit *
plan_random_edit (GRand *rand, GString *titles)
{
  g_autoptr (AlgPack) pack = fixture_read_pack ();
  g_autoptr (GString) placed = g_string_new (NULL);
  g_autoptr (GArray) placements = NULL;
  g_autofree char *slug = NULL;
  int at = titles->len > 0 ? g_rand_int_range (rand, 0, (int) titles->len) : -1;
  const char *name = at >= 0 ? ((AlgPackFile *) pack->files->pdata[at])->name : "";
  const char neighbour[] = { (char) (at >= 0 ? titles->str[at] : '?'), '\0' };
  gboolean after = g_rand_boolean (rand);

  if (at >= 0 && g_rand_int_range (rand, 0, 3) == 0) {
    g_string_erase (titles, at, 1);
    return fixture_plan_remove (name, NULL);
  }
  for (int i = g_rand_int_range (rand, 0, 3); i >= 0; i--) {
    const char title[] = { (char) g_rand_int_range (rand, 'a', 'j'), '\0' };

    if (title[0] != neighbour[0] && strstr (placed->str, title) == NULL) {
      g_string_append (placed, title);
      g_string_replace (titles, title, "", 1);
    }
  }
  g_string_insert (titles, at >= 0 ? strstr (titles->str, neighbour) - titles->str + after : 0,
                   placed->str);
  placements = fixture_placements (pack, placed->str);
  slug = alg_pack_find_slug_beside (pack, (AlgPlacement *) placements->data, placements->len, name,
                                    after);
  return fixture_plan_place (placed->str, slug, NULL);
}

/* Tries with a fault first. Returns NULL if a killed process got the edit done. */
static AlgPackEdit *
apply_despite_fault (GRand *rand, const AlgPackEdit *edit)
{
  g_autofree char *before = fixture_snapshot (), *now = NULL;
  Fault fault = g_rand_int_range (rand, 0, N_FAULTS);
  int n_good = g_rand_int_range (rand, 0, 30);
  AlgPackEdit *way_back = NULL;

  if (fault == FAULT_KILL) {
    kill_midway (edit, n_good);
    kill_midway (NULL, g_rand_int_range (rand, 0, 20));
  } else {
    faults_start (fault, n_good);
    way_back = alg_pack_edit_apply (edit, NULL);
    faults_stop ();
  }
  recover ();
  now = fixture_snapshot ();
  if (way_back != NULL || (fault == FAULT_KILL && !g_str_equal (now, before)))
    return way_back;
  g_assert_cmpstr (now, ==, before);
  return fixture_apply (alg_pack_edit_ref ((AlgPackEdit *) edit));
}

typedef struct {
  AlgPackEdit *edit;
  char *result; /* The snapshot that it leads to. */
} HistoryStep;

static void
history_step_free (gpointer data)
{
  HistoryStep *step = data;

  alg_pack_edit_unref (step->edit);
  g_free (step->result);
  g_free (step);
}

static void
test_random_edits (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (11);
  g_autoptr (GPtrArray) undo = g_ptr_array_new_with_free_func (history_step_free);
  g_autoptr (GPtrArray) redo = g_ptr_array_new_with_free_func (history_step_free);

  fixture_create ("1a 2b 3c 5d 9e");
  for (int round = 0; round < 300; round++) {
    GPtrArray *from = g_rand_int_range (rand, 0, 3) == 0 ? undo : redo;
    GPtrArray *to = from == undo ? redo : undo;
    HistoryStep back = { NULL, fixture_snapshot () };

    if (from->len > 0 && g_rand_int_range (rand, 0, 4) > 0) {
      const HistoryStep *step = from->pdata[from->len - 1];

      back.edit = apply_despite_fault (rand, step->edit);
      fixture_assert_snapshot (step->result);
      g_ptr_array_remove_index (from, from->len - 1);
    } else {
      g_autofree char *old_titles = list_titles (), *new_titles = NULL;
      g_autoptr (GString) model = g_string_new (old_titles);
      g_autoptr (AlgPackEdit) edit = plan_random_edit (rand, model);

      back.edit = apply_despite_fault (rand, edit);
      new_titles = list_titles ();
      g_assert_cmpstr (new_titles, ==, model->str);
      g_ptr_array_set_size (redo, 0);
      to = undo;
    }

    if (back.edit != NULL) {
      g_ptr_array_add (to, g_memdup2 (&back, sizeof back));
    } else {
      g_free (back.result);
      g_ptr_array_set_size (undo, 0);
      g_ptr_array_set_size (redo, 0);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/interruptions/one-failure", GINT_TO_POINTER (FAULT_ONCE),
                        test_every_operation);
  g_test_add_data_func ("/interruptions/lasting-failure", GINT_TO_POINTER (FAULT_LASTING),
                        test_every_operation);
  g_test_add_data_func ("/interruptions/kill", GINT_TO_POINTER (FAULT_KILL), test_every_operation);
  g_test_add_func ("/interruptions/killed-recovery", test_killed_recovery);
  g_test_add_func ("/interruptions/never-shown", test_unfinished_edit_is_never_shown);
  g_test_add_func ("/interruptions/work-since", test_work_since_the_kill_stays);
  g_test_add_func ("/interruptions/damaged-journal", test_damaged_journal);
  g_test_add_func ("/interruptions/real-write-failure", test_real_write_failure);
  g_test_add_data_func ("/interruptions/rivals", GINT_TO_POINTER (FALSE), test_rivals);
  g_test_add_data_func ("/interruptions/rivals-without-locks", GINT_TO_POINTER (TRUE), test_rivals);
  g_test_add_func ("/interruptions/silent-holder", test_silent_holder_elsewhere);
  g_test_add_func ("/interruptions/random-edits", test_random_edits);
  return g_test_run ();
}
