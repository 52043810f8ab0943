#include <string.h>

#include "fixture.h"

static void
test_examples (void)
{
  static const struct {
    const char *before, *placed, *slug, *after;
  } examples[] = {
    { "", "xy", NULL, "1x 2y" },
    { "1a 7b", "x", NULL, "1a 7b 8x" },
    { "1a 2b 3c", "a", NULL, "2b 3c 4a" },
    { "1a 2b 3c", "c", NULL, "1a 2b 3c" },
    { "1a 2b 4c 9d", "xy", "1", "1x 2y 3a 4b 5c 9d" },
    { "1a 2b 3c 4d", "c", "1", "1c 2a 3b 4d" },
    { "1a 2b 3c 4d", "a", "3", "1b 2c 3a 4d" },
    { "1a 2b 4c 5d", "a", "5", "2b 3c 4d 5a" },
    { "1a 2b 3c 4d 5e 6f", "af", "3", "1b 2c 3a 4f 5d 6e" },
    { "1a 2b 3c 4d", "xa", "2", "1b 2x 3a 4c 5d" },
    { "1a 2b 3c", "ba", "1", "1b 2a 3c" },
    { "0a 1b", "x", "0", "0x 1a 2b" },
    { "008a 009b", "x", "008", "008x 009a 010b" },
    { "9999999999999998a", "x", "9999999999999998", "9999999999999998x 9999999999999999a" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autofree char *before = NULL;
    AlgPackEdit *undo;

    fixture_create (examples[i].before);
    before = fixture_snapshot ();
    undo = fixture_place (examples[i].placed, examples[i].slug);
    fixture_assert_levels (examples[i].after);
    alg_pack_edit_unref (fixture_apply (undo));
    fixture_assert_snapshot (before);
  }
}

static void
assert_not_planned (const char *titles, const char *slug, const char *reason)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fixture_plan_place (titles, slug, &error));
  test_assert_contains (error->message, reason);
}

static void
test_refusals (void)
{
  fixture_create ("1a 2b 9999999999999999c");
  assert_not_planned ("x", "-1", "not a slug");
  assert_not_planned ("x", "", "not a slug");
  assert_not_planned ("aa", "5", "twice");
  assert_not_planned ("x", NULL, "no room");
  assert_not_planned ("x", "9999999999999999", "no room");

  fixture_write ("Level3.json", "{");
  assert_not_planned ("x", "1", "Level3.json: It is in the way");
  fixture_write_level ("Level3.json", 'd', "50");
  assert_not_planned ("x", "1", "“Level3.json” is in the way");
  fixture_delete ("Level3.json");
  fixture_write_level ("copy.json", 'd', "2");
  assert_not_planned ("x", "1", "shares its slug");
}

static void
test_odd_files_can_be_placed (void)
{
  fixture_create ("1a 2b 3c 4d");
  fixture_write_level ("Level3.json", 'c', "2");
  fixture_write_level ("Level4.json", 'd', NULL);
  alg_pack_edit_unref (fixture_place ("cd", "3"));
  fixture_assert_levels ("1a 2b 3c 4d");
}

static void
test_ids (void)
{
  g_autoptr (AlgPack) before = NULL, after = NULL;
  g_autoptr (GArray) fresh = NULL;
  AlgLevel *known, *unknown;

  fixture_create ("1a");
  before = fixture_read_pack ();
  fresh = fixture_placements (before, "x");
  known = alg_pack_find (before, "Level1.json")->level;
  unknown = g_array_index (fresh, AlgPlacement, 0).level;
  alg_pack_edit_unref (fixture_apply (alg_pack_plan_place (
      before, (AlgPlacement[]){ { NULL, known }, { NULL, unknown }, { "own.json", unknown } }, 3,
      "1", NULL)));

  after = fixture_read_pack ();
  fixture_assert_index ("Level1 Level2 own Level4");
  g_assert_cmpstr (alg_pack_find (after, "Level4.json")->id, ==, known->id);
  g_assert_cmpstr (alg_pack_find (after, "Level1.json")->id, !=, known->id);
  g_assert_cmpstr (alg_pack_find (after, "Level2.json")->id, ==, unknown->id);
  g_assert_cmpstr (alg_pack_find (after, "own.json")->id, !=, unknown->id);
}

#define N_SLUGS 24

/* The titles in order after the plan, and how many levels it shifts. */
static char *
foresee (const AlgPack *pack, const GArray *placements, const char *placed, const char *slug,
         guint *n_shifted)
{
  g_autoptr (AlgPackEdit) edit =
      alg_pack_plan_place (pack, (AlgPlacement *) placements->data, placements->len, slug, NULL);
  const AlgFileChange *changes = (AlgFileChange *) edit->changes->data;
  GString *titles = g_string_new (NULL);
  char slots[N_SLUGS] = {};

  *n_shifted = 0;
  for (guint i = 0; i < pack->files->len; i++) {
    const AlgPackFile *file = pack->files->pdata[i];

    slots[file->order] = alg_level_get_title (file->level, "en")[0];
  }
  for (guint i = 0; i < edit->changes->len; i++)
    if (changes[i].old_slug != NULL)
      slots[g_ascii_strtoull (changes[i].old_slug, NULL, 10)] = '\0';
  for (guint i = 0; i < edit->changes->len; i++) {
    char *slot = &slots[g_ascii_strtoull (changes[i].new_slug, NULL, 10)];

    g_assert_cmpint (*slot, ==, '\0');
    *slot = changes[i].title[0];
    *n_shifted += strchr (placed, *slot) == NULL;
  }
  for (int i = 0; i < N_SLUGS; i++)
    if (slots[i] != '\0')
      g_string_append_c (titles, slots[i]);
  return g_string_free (titles, FALSE);
}

static void
assert_best_slug (const AlgPack *pack, const char *placed, const AlgPackFile *neighbour,
                  gboolean after)
{
  const char *title = alg_level_get_title (neighbour->level, "en");
  g_autoptr (GArray) placements = fixture_placements (pack, placed);
  g_autofree char *wanted = g_strconcat (after ? title : placed, after ? placed : title, NULL);
  g_autofree char *slug = alg_pack_find_slug_beside (pack, (AlgPlacement *) placements->data,
                                                     placements->len, neighbour->name, after);
  guint fewest, n_shifted;
  int n_moved = 0, last_start = 17;
  g_autofree char *order = foresee (pack, placements, placed, slug, &fewest);

  test_assert_contains (order, wanted);
  for (const char *sign = placed; *sign != '\0'; sign++)
    n_moved += *sign <= 'f';
  if (n_moved > 0) {
    last_start =
        (int) ((AlgPackFile *) pack->files->pdata[pack->files->len - 1])->order + 1 - n_moved;
    g_assert_cmpint (g_ascii_strtoll (slug, NULL, 10), <=, last_start);
  }
  for (int start = 1; start <= last_start; start++) {
    g_autofree char *other_slug = g_strdup_printf ("%d", start);
    g_autofree char *other_order = foresee (pack, placements, placed, other_slug, &n_shifted);

    if (g_str_equal (order, other_order))
      g_assert_cmpuint (fewest, <=, n_shifted);
  }
}

static void
test_beside_against_every_slug (void)
{
  static const char *const selections[] = { "x", "a", "c", "f", "xy", "ab", "fa", "bxe", "abc" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int round = 0; round < 20; round++) {
    g_autoptr (GString) levels = g_string_new (NULL);
    g_autoptr (AlgPack) pack = NULL;

    for (int title = 'a', slug = 0; title <= 'f'; title++) {
      slug += 1 + (g_rand_int_range (rand, 0, 3) == 0);
      g_string_append_printf (levels, " %d%c", slug, title);
    }
    fixture_create (levels->str + 1);
    pack = fixture_read_pack ();
    for (gsize i = 0; i < G_N_ELEMENTS (selections); i++)
      for (int side = 0; side < 12; side++)
        if (strchr (selections[i], 'a' + side / 2) == NULL)
          assert_best_slug (pack, selections[i], pack->files->pdata[side / 2], side % 2);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/placing/examples", test_examples);
  g_test_add_func ("/placing/refusals", test_refusals);
  g_test_add_func ("/placing/odd-files", test_odd_files_can_be_placed);
  g_test_add_func ("/placing/ids", test_ids);
  g_test_add_func ("/placing/beside", test_beside_against_every_slug);
  return g_test_run ();
}
