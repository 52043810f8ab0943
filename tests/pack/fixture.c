#include "fixture.h"

#include <glib/gstdio.h>
#include <string.h>

const char *
fixture_folder (void)
{
  g_autofree char *file = fixture_path ("file");
  g_autofree char *folder = g_path_get_dirname (file);

  return g_intern_string (folder);
}

char *
fixture_path (const char *name)
{
  g_autofree char *relative = g_build_filename ("pack", name, NULL);

  return test_path (relative);
}

char *
fixture_read (const char *name)
{
  g_autofree char *path = fixture_path (name);

  return test_read_file (path);
}

void
fixture_write (const char *name, const char *text)
{
  g_autofree char *relative = g_build_filename ("pack", name, NULL);

  g_free (test_write_file (relative, text));
}

void
fixture_delete (const char *name)
{
  g_autofree char *path = fixture_path (name);

  g_assert_cmpint (g_remove (path), ==, 0);
}

void
fixture_change (const char *name, const char *old, const char *replacement)
{
  g_autofree char *text = fixture_read (name);
  g_autofree char *changed = test_replace (text, old, replacement);

  fixture_write (name, changed);
}

char *
fixture_level_text (char title, const char *slug)
{
  g_autoptr (AlgLevel) level = test_level (">.C", "move-forward move-forward");
  g_autofree char *id = g_strdup_printf ("00000000-0000-4000-8000-%012d", title);

  alg_level_set_id (level, id);
  alg_level_set_slug (level, slug);
  alg_level_set_title (level, "en", (char[]){ title, '\0' });
  return test_level_to_text (level);
}

void
fixture_write_level (const char *name, char title, const char *slug)
{
  g_autofree char *text = fixture_level_text (title, slug);

  fixture_write (name, text);
}

/* Shorter names first, which puts slugs in order. */
static int
compare_names (gconstpointer one, gconstpointer other)
{
  const char *a = *(char *const *) one, *b = *(char *const *) other;

  return strlen (a) != strlen (b) ? (int) strlen (a) - (int) strlen (b) : strcmp (a, b);
}

static GPtrArray *
list_names (void)
{
  g_autoptr (GDir) dir = g_dir_open (fixture_folder (), 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return names;
}

void
fixture_create (const char *levels)
{
  g_autoptr (GPtrArray) names = list_names ();
  g_auto (GStrv) words = g_strsplit (levels, " ", -1);
  g_autoptr (GString) index = g_string_new (NULL);
  g_autoptr (GString) entries = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++)
    fixture_delete (names->pdata[i]);
  for (char **word = words; *word != NULL; word++) {
    g_autofree char *slug = g_strndup (*word, strlen (*word) - 1);
    g_autofree char *name = g_strdup_printf ("Level%s.json", slug);

    fixture_write_level (name, (*word)[strlen (slug)], slug);
    g_string_append_printf (index, "import Level%s from './%s';\n", slug, name);
    g_string_append_printf (entries, "\t'%s': { default: Level%s },\n", name, slug);
  }
  g_string_append_printf (index, "\nexport const levels = {\n%s};\n", entries->str);
  fixture_write ("index.ts", index->str);
}

/* The first group of each match, separated by spaces. */
static char *
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *found = g_string_new (NULL);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *group = g_match_info_fetch (match, 1);

    g_string_append_printf (found, "%s ", group);
  }
  return g_strchomp (g_string_free (found, FALSE));
}

char *
fixture_list_levels (void)
{
  g_autoptr (GPtrArray) names = list_names ();
  GString *levels = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *named = find_all ("^Level(\\d+)\\.json$", names->pdata[i]);
    g_autofree char *text = NULL, *slug = NULL, *title = NULL;

    if (named[0] == '\0')
      continue;
    text = fixture_read (names->pdata[i]);
    slug = find_all ("\"slug\": \"(\\d+)\"", text);
    title = find_all ("\"en\": \"(\\w+)\"", text);
    g_assert_cmpstr (slug, ==, named);
    g_string_append_printf (levels, "%s%s ", slug, title);
  }
  return g_strchomp (g_string_free (levels, FALSE));
}

char *
fixture_list_index (void)
{
  g_autofree char *text = fixture_read ("index.ts");
  g_autofree char *imports = find_all ("import \\w+ from '\\./(.+)\\.json';", text);
  char *entries = find_all ("\t'(.+)\\.json': \\{ default: \\w+ \\},", text);

  g_assert_cmpstr (imports, ==, entries);
  return entries;
}

char *
fixture_snapshot (void)
{
  g_autoptr (GPtrArray) names = list_names ();
  GString *snapshot = g_string_new (NULL);

  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = fixture_path (names->pdata[i]);
    g_autofree char *text = NULL;
    gboolean is_readable = g_file_get_contents (path, &text, NULL, NULL);

    g_string_append_printf (snapshot, "== %s\n%s\n", (char *) names->pdata[i],
                            is_readable ? text : "");
  }
  return g_string_free (snapshot, FALSE);
}

void
fixture_assert_index (const char *expected)
{
  g_autofree char *listed = fixture_list_index ();

  g_assert_cmpstr (listed, ==, expected);
}

void
fixture_assert_levels (const char *expected)
{
  g_autofree char *levels = fixture_list_levels ();
  g_autoptr (GRegex) level = g_regex_new ("(\\d+)[a-zA-Z]+", 0, 0, NULL);
  g_autofree char *stems = g_regex_replace (level, expected, -1, 0, "Level\\1", 0, NULL);

  g_assert_cmpstr (levels, ==, expected);
  fixture_assert_index (stems);
}

void
fixture_assert_snapshot (const char *expected)
{
  g_autofree char *snapshot = fixture_snapshot ();

  g_assert_cmpstr (snapshot, ==, expected);
}

AlgPack *
fixture_read_pack (void)
{
  g_autoptr (GError) error = NULL;
  AlgPack *pack = alg_pack_read (fixture_folder (), NULL, NULL, &error);

  g_assert_no_error (error);
  return pack;
}

static void
clear_placement (gpointer data)
{
  g_clear_pointer (&((AlgPlacement *) data)->level, alg_level_unref);
}

GArray *
fixture_placements (const AlgPack *pack, const char *titles)
{
  GArray *placements = g_array_new (FALSE, FALSE, sizeof (AlgPlacement));

  g_array_set_clear_func (placements, clear_placement);
  for (; *titles != '\0'; titles++) {
    g_autofree char *text = fixture_level_text (*titles, "1");
    AlgPlacement placement = {};

    for (guint i = 0; i < pack->files->len; i++) {
      const AlgPackFile *file = pack->files->pdata[i];

      if (file->level != NULL && alg_level_get_title (file->level, "en")[0] == *titles)
        placement.name = file->name;
    }
    if (placement.name == NULL)
      placement.level = test_level_from_text (text, NULL);
    g_array_append_val (placements, placement);
  }
  return placements;
}

AlgPackEdit *
fixture_plan_place (const char *titles, const char *slug, GError **error)
{
  g_autoptr (AlgPack) pack = fixture_read_pack ();
  g_autoptr (GArray) placements = fixture_placements (pack, titles);

  return alg_pack_plan_place (pack, (AlgPlacement *) placements->data, placements->len, slug,
                              error);
}

AlgPackEdit *
fixture_plan_remove (const char *name, const char *other_name)
{
  g_autoptr (AlgPack) pack = fixture_read_pack ();

  return alg_pack_plan_remove (pack, (const char *[]){ name, other_name, NULL });
}

AlgPackEdit *
fixture_apply (AlgPackEdit *edit)
{
  g_autoptr (GError) error = NULL;
  AlgPackEdit *way_back = alg_pack_edit_apply (edit, &error);

  g_assert_no_error (error);
  alg_pack_edit_unref (edit);
  return way_back;
}

AlgPackEdit *
fixture_place (const char *titles, const char *slug)
{
  g_autoptr (GError) error = NULL;
  AlgPackEdit *edit = fixture_plan_place (titles, slug, &error);

  g_assert_no_error (error);
  return fixture_apply (edit);
}

void
fixture_assert_refused (const AlgPackEdit *edit, const char *reason)
{
  g_autofree char *before = fixture_snapshot ();
  g_autoptr (GError) error = NULL;

  g_assert_null (alg_pack_edit_apply (edit, &error));
  test_assert_contains (error->message, reason);
  fixture_assert_snapshot (before);
}
