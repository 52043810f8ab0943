#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "formats/folder.h"
#include "pack/pack-edit.h"

static void
clear_placement (gpointer data)
{
  AlgPlacement *placement = data;

  g_free ((char *) placement->name);
  g_clear_pointer (&placement->level, alg_level_unref);
}

/* The name under which @folder has the file at @path, or NULL for a file from outside. */
static char *
find_name_inside (const char *folder, const char *path)
{
  g_autofree char *real_path = realpath (path, NULL);
  const char *spellings[] = { path, real_path };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings) && spellings[i] != NULL; i++) {
    g_autofree char *parent = g_path_get_dirname (spellings[i]);
    g_autofree char *name = g_path_get_basename (spellings[i]);

    if (alg_folder_may_hold_level (name) && alg_file_is_same (parent, folder))
      return g_steal_pointer (&name);
  }
  return NULL;
}

/* Reports why it returns NULL. */
static GArray *
load_placements (const char *folder, char **paths)
{
  g_autoptr (GArray) placements = g_array_new (FALSE, FALSE, sizeof (AlgPlacement));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_array_set_clear_func (placements, clear_placement);
  for (; *paths != NULL; paths++) {
    char *real_path = realpath (*paths, NULL);
    AlgPlacement placement = {};

    if (!g_hash_table_add (seen, real_path != NULL ? real_path : g_strdup (*paths))) {
      alg_cli_fail (*paths, _ ("It is named twice"));
      return NULL;
    }
    if ((placement.level = alg_cli_load (*paths)) == NULL)
      return NULL;
    if ((placement.name = find_name_inside (folder, *paths)) != NULL)
      g_clear_pointer (&placement.level, alg_level_unref);
    g_array_append_val (placements, placement);
  }
  return g_steal_pointer (&placements);
}

static void
print_change_as_json (const AlgFileChange *change, const char *message)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "kind", change->kind == ALG_FILE_CHANGE_ADD ? "add" : "move");
  alg_json_write_string (json, "title", change->title);
  alg_json_write_string (json, "oldName", change->old_name);
  alg_json_write_string (json, "newName", change->new_name);
  alg_json_write_string (json, "oldSlug", change->old_slug);
  alg_json_write_string (json, "newSlug", change->new_slug);
  alg_json_write_string (json, "message", message);
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

static void
print_remark (const char *folder, const char *remark, gboolean as_json)
{
  if (as_json)
    alg_cli_note (folder, remark);
  else
    alg_cli_print ("%s\n", remark);
}

static void
print_remarks (const char *folder, char **remarks, gboolean as_json)
{
  for (; *remarks != NULL; remarks++)
    print_remark (folder, *remarks, as_json);
}

static void
print_edit (const AlgPackEdit *edit, gboolean as_json)
{
  g_auto (GStrv) reminders = alg_pack_edit_list_reminders (edit);

  for (guint i = 0; i < edit->changes->len; i++) {
    const AlgFileChange *change = &g_array_index (edit->changes, AlgFileChange, i);
    g_autofree char *message = alg_file_change_describe (change);

    if (as_json)
      print_change_as_json (change, message);
    else
      alg_cli_print ("%s\n", message);
  }
  if (edit->changes->len == 0)
    print_remark (edit->folder, _ ("The levels are in place already."), as_json);
  print_remarks (edit->folder, reminders, as_json);
}

static gboolean
carry_out (const AlgPackEdit *edit, gboolean is_dry_run, GError **error)
{
  g_autoptr (AlgPackEdit) way_back = NULL;

  if (is_dry_run)
    return alg_pack_edit_rehearse (edit, error);
  way_back = alg_pack_edit_apply (edit, error);
  return way_back != NULL;
}

static gboolean
place_levels (const AlgPack *pack, const GArray *placements, const char *slug, gboolean is_dry_run,
              gboolean as_json, GError **error)
{
  g_autoptr (AlgPackEdit) edit =
      alg_pack_plan_place (pack, (AlgPlacement *) placements->data, placements->len, slug, error);

  if (edit == NULL || (edit->changes->len > 0 && !carry_out (edit, is_dry_run, error)))
    return FALSE;
  print_edit (edit, as_json);
  return TRUE;
}

static GStrv
describe_relisting (const AlgPack *pack)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (guint i = 0; i < pack->files->len; i++) {
    const AlgPackFile *file = pack->files->pdata[i];

    if (alg_pack_is_unlisted (pack, file->name) && alg_pack_file_can_be_listed (file)) {
      g_autofree char *line = g_strdup_printf (_ ("Add “%s” to index.ts"), file->name);

      g_strv_builder_add (lines, line);
    }
  }
  for (const char *const *name = alg_pack_get_missing_names (pack); *name != NULL; name++) {
    g_autofree char *line = g_strdup_printf (_ ("Remove “%s” from index.ts"), *name);

    g_strv_builder_add (lines, line);
  }
  return g_strv_builder_end (lines);
}

static gboolean
relist (const AlgPack *pack, gboolean is_dry_run, gboolean as_json, GError **error)
{
  g_autoptr (AlgPackEdit) edit = alg_pack_plan_relist (pack);
  g_auto (GStrv) lines = describe_relisting (pack);
  g_auto (GStrv) reminders = alg_pack_edit_list_reminders (edit);

  if (pack->game_index == NULL && pack->game_index_error == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The folder has no index.ts"));
    return FALSE;
  }
  if (pack->game_index != NULL && *lines == NULL) {
    print_remark (pack->folder, _ ("index.ts is up to date"), as_json);
    return TRUE;
  }
  if (!carry_out (edit, is_dry_run, error))
    return FALSE;
  print_remarks (pack->folder, lines, as_json);
  print_remarks (pack->folder, reminders, as_json);
  return TRUE;
}

AlgExit
alg_cli_place (GOptionContext *context, char ***arguments)
{
  g_autofree char *slug = NULL;
  gboolean is_dry_run = FALSE, as_json = FALSE, relists = FALSE, was_interrupted;
  const GOptionEntry options[] = {
    { "at", 0, 0, G_OPTION_ARG_STRING, &slug, N_ ("The first slug; by default, after the last"),
      N_ ("SLUG") },
    { "relist", 0, 0, G_OPTION_ARG_NONE, &relists,
      N_ ("Place nothing, and make index.ts list the folder’s levels") },
    { "dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry_run, N_ ("Show the changes, and make none") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print one JSON object for each change") },
    { NULL },
  };
  g_autoptr (GArray) placements = NULL;
  g_autoptr (AlgPack) pack = NULL;
  g_autoptr (GError) error = NULL;
  const char *folder;

  if (!alg_cli_parse (context, options, arguments, 1, G_MAXUINT))
    return ALG_EXIT_UNUSABLE;
  folder = **arguments;
  if (relists && ((*arguments)[1] != NULL || slug != NULL))
    return alg_cli_fail (NULL, _ ("--relist takes only a folder"));

  was_interrupted = !alg_folder_check_settled (folder, NULL);
  if (!(is_dry_run ? alg_folder_check_settled (folder, &error) : alg_pack_recover (folder, &error)))
    return alg_cli_fail (folder, "%s", error->message);
  if (was_interrupted)
    alg_cli_note (folder, _ ("An unfinished edit was settled first"));
  if ((*arguments)[1] == NULL && !relists)
    return was_interrupted ? ALG_EXIT_OK
                           : alg_cli_fail (NULL, _ ("An input is missing; see --help"));

  if ((placements = load_placements (folder, *arguments + 1)) == NULL)
    return ALG_EXIT_UNUSABLE;
  pack = is_dry_run ? alg_pack_scan (folder, NULL, NULL, &error)
                    : alg_pack_read (folder, NULL, NULL, &error);
  if (pack == NULL ||
      !(relists ? relist (pack, is_dry_run, as_json, &error)
                : place_levels (pack, placements, slug, is_dry_run, as_json, &error)))
    return alg_cli_fail (folder, "%s", error->message);

  if (is_dry_run)
    print_remark (folder, _ ("This was a dry run: nothing was changed."), as_json);
  return ALG_EXIT_OK;
}
