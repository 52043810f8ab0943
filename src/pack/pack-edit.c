#include <glib/gi18n.h>

#include "formats/level-json.h"
#include "pack/pack-private.h"

static void
clear_change (gpointer data)
{
  AlgFileChange *change = data;

  g_free (change->old_name);
  g_free (change->new_name);
  g_free (change->old_slug);
  g_free (change->new_slug);
  g_free (change->title);
  g_free (change->id);
  g_bytes_unref (change->bytes_before);
  g_bytes_unref (change->bytes_after);
  g_bytes_unref (change->expected);
  g_bytes_unref (change->contents);
}

AlgPackEdit *
alg_pack_edit_new (const AlgPack *pack)
{
  AlgPackEdit *edit = g_atomic_rc_box_new0 (AlgPackEdit);

  edit->folder = g_strdup (pack->folder);
  edit->pack = alg_pack_ref ((AlgPack *) pack);
  edit->changes = g_array_new (FALSE, FALSE, sizeof (AlgFileChange));
  g_array_set_clear_func (edit->changes, clear_change);
  return edit;
}

AlgPackEdit *
alg_pack_edit_ref (AlgPackEdit *edit)
{
  return g_atomic_rc_box_acquire (edit);
}

static void
clear_edit (gpointer data)
{
  AlgPackEdit *edit = data;

  g_free (edit->folder);
  g_array_unref (edit->changes);
  alg_pack_unref (edit->pack);
  g_free (edit->name_to_list);
  g_bytes_unref (edit->expected_index);
  g_bytes_unref (edit->index_contents);
}

void
alg_pack_edit_unref (AlgPackEdit *edit)
{
  g_atomic_rc_box_release_full (edit, clear_edit);
}

const char *
alg_pack_get_level_title (const AlgLevel *level)
{
  return level != NULL ? alg_level_get_title_for_user (level) : "";
}

AlgFileChange *
alg_pack_edit_add_change (AlgPackEdit *edit, AlgFileChangeKind kind, const AlgPackFile *file)
{
  AlgFileChange change = { kind };

  if (file != NULL) {
    change.old_name = g_strdup (file->name);
    change.old_slug = g_strdup (file->slug);
    change.title = g_strdup (alg_pack_get_level_title (file->level));
    change.id = g_strdup (file->id);
  }
  g_array_append_val (edit->changes, change);
  return &g_array_index (edit->changes, AlgFileChange, edit->changes->len - 1);
}

/* A name that the pack lacks gets its change too, so that applying says what is wrong. */
static AlgFileChange *
add_change_by_name (AlgPackEdit *edit, AlgFileChangeKind kind, const char *name)
{
  AlgFileChange *change = alg_pack_edit_add_change (edit, kind, alg_pack_find (edit->pack, name));

  if (change->old_name == NULL) {
    change->old_name = g_strdup (name);
    change->title = g_strdup ("");
  }
  return change;
}

AlgPackEdit *
alg_pack_plan_remove (const AlgPack *pack, const char *const *names)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  AlgPackEdit *edit = alg_pack_edit_new (pack);

  for (; *names != NULL; names++)
    if (g_hash_table_add (seen, (char *) *names))
      add_change_by_name (edit, ALG_FILE_CHANGE_REMOVE, *names);
  return edit;
}

AlgPackEdit *
alg_pack_plan_rewrite (const AlgPack *pack, const AlgPlacement *placements, guint n)
{
  AlgPackEdit *edit = alg_pack_edit_new (pack);

  for (const AlgPlacement *placement = placements; placement < placements + n; placement++) {
    const AlgPackFile *file = alg_pack_find (pack, placement->name);
    AlgFileChange *change = add_change_by_name (edit, ALG_FILE_CHANGE_REWRITE, placement->name);

    change->new_name = g_strdup (placement->name);
    change->new_slug = g_strdup (placement->level->slug);
    change->contents = alg_level_write (placement->level);
    if (file != NULL && file->level != NULL)
      change->expected = g_bytes_ref (file->level->source);
  }
  return edit;
}

AlgPackEdit *
alg_pack_plan_relist (const AlgPack *pack)
{
  AlgPackEdit *edit = alg_pack_edit_new (pack);

  edit->relists = TRUE;
  return edit;
}

gboolean
alg_pack_edit_changes_slugs (const AlgPackEdit *edit)
{
  for (guint i = 0; i < edit->changes->len; i++) {
    const AlgFileChange *change = &g_array_index (edit->changes, AlgFileChange, i);

    if (change->old_slug != NULL && change->new_name != NULL &&
        g_strcmp0 (change->old_slug, change->new_slug) != 0)
      return TRUE;
  }
  return FALSE;
}

char *
alg_file_change_describe (const AlgFileChange *change)
{
  g_autofree char *old_name =
      g_filename_display_name (change->old_name != NULL ? change->old_name : change->new_name);
  g_autofree char *new_name =
      change->new_name != NULL ? g_filename_display_name (change->new_name) : NULL;
  g_autofree char *title =
      alg_format_excerpt (change->title[0] != '\0' ? change->title : old_name, -1);
  const char *old_slug = change->old_slug != NULL ? change->old_slug : "–";
  const char *new_slug = change->new_slug != NULL ? change->new_slug : "–";

  switch (change->kind) {
  case ALG_FILE_CHANGE_ADD:
    return g_strdup_printf (_ ("Add “%s” at slug %s, as %s"), title, new_slug, new_name);
  case ALG_FILE_CHANGE_MOVE:
    if (g_strcmp0 (change->old_name, change->new_name) == 0)
      return g_strdup_printf (_ ("Move “%s” from slug %s to %s, in %s"), title, old_slug, new_slug,
                              old_name);
    return g_strdup_printf (_ ("Move “%s” from slug %s to %s, renaming %s to %s"), title, old_slug,
                            new_slug, old_name, new_name);
  case ALG_FILE_CHANGE_REWRITE:
    return g_strdup_printf (_ ("Change “%s”, in %s"), title, old_name);
  case ALG_FILE_CHANGE_REMOVE:
    return g_strdup_printf (_ ("Move “%s”, in %s, to the trash"), title, old_name);
  }
  g_assert_not_reached ();
}

gboolean
alg_pack_edit_concerns_index (const AlgPackEdit *edit)
{
  for (guint i = 0; i < edit->changes->len; i++) {
    const AlgFileChange *change = &g_array_index (edit->changes, AlgFileChange, i);

    if (change->kind != ALG_FILE_CHANGE_REWRITE ||
        g_strcmp0 (change->old_slug, change->new_slug) != 0)
      return TRUE;
  }
  return edit->relists || edit->name_to_list != NULL || edit->index_contents != NULL;
}

GStrv
alg_pack_edit_list_reminders (const AlgPackEdit *edit)
{
  g_autoptr (GStrvBuilder) reminders = g_strv_builder_new ();
  const AlgPack *pack = edit->pack;

  if (alg_pack_edit_changes_slugs (edit))
    g_strv_builder_add (reminders,
                        _ ("The game saves players’ progress by slug. Their ticks and programs "
                           "will belong to whichever level now has that slug."));
  if (!alg_pack_edit_concerns_index (edit))
    return g_strv_builder_end (reminders);

  if (pack->game_index_error != NULL) {
    g_autofree char *text = g_strdup_printf (
        _ ("index.ts does not have the game’s shape and is left alone, so update it by hand (%s)."),
        pack->game_index_error->message);

    g_strv_builder_add (reminders, text);
  }
  if (pack->game_index != NULL || pack->game_index_error != NULL)
    g_strv_builder_add (reminders,
                        _ ("Update the number of levels and, in two places, the last slug in the "
                           "game’s src/domain/level.test.ts. Then run “bun validate”."));
  return g_strv_builder_end (reminders);
}
