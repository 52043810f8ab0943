/* The conversation around a change to several files of the folder: consent, notices and failures.
 */

#include <glib/gi18n.h>

#include "session/releasing.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/window-private.h"

#define MAX_LISTED_CHANGES 60U

typedef struct {
  AlgWindow *window;
  gboolean opens;
  AlgPackEdit *edit; /* While consent is asked for. */
  char *label;
} Arranging;

static void
arranging_free (Arranging *arranging)
{
  g_object_unref (arranging->window);
  if (arranging->edit != NULL)
    alg_release_in_thread (arranging->edit, (GDestroyNotify) alg_pack_edit_unref);
  g_free (arranging->label);
  g_free (arranging);
}

static const AlgFileChange *
get_change (const AlgPackEdit *edit, guint index)
{
  return &g_array_index (edit->changes, AlgFileChange, index);
}

/* Short, so that many can be taken in at a glance. */
static char *
describe_change (const AlgFileChange *change)
{
  g_autofree char *old =
      g_filename_display_name (change->old_name != NULL ? change->old_name : _ ("new"));
  g_autofree char *new = g_filename_display_name (change->new_name);

  if (g_str_equal (old, new))
    return g_strdup_printf ("%s: %s → %s  %s", old,
                            change->old_slug != NULL ? change->old_slug : "?", change->new_slug,
                            change->title);
  return g_strdup_printf ("%s → %s  %s", old, new, change->title);
}

static char *
list_changes (const AlgPackEdit *edit)
{
  GString *text = g_string_new (NULL);
  guint shown = MIN (edit->changes->len, MAX_LISTED_CHANGES), rest = edit->changes->len - shown;

  for (guint i = 0; i < shown; i++) {
    g_autofree char *line = describe_change (get_change (edit, i));
    g_autofree char *tidy = alg_text_to_line (line, ALG_LONG_LINE);

    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", tidy);
  }
  if (rest > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("And %u more", "And %u more", rest), rest);
  return g_string_free (text, FALSE);
}

static void on_arranged (gpointer data, const AlgArranged *arranged);

static void
on_consent_answered (gpointer data, const char *response)
{
  Arranging *arranging = data;

  if (g_str_equal (response, "rename"))
    alg_workspace_consent (arranging->window->workspace, arranging->edit, arranging->label,
                           on_arranged, arranging);
  else
    arranging_free (arranging);
}

static void
ask_for_consent (Arranging *arranging, const AlgArranged *arranged)
{
  g_autofree char *changes = list_changes (arranged->edit);
  g_auto (GStrv) reminders = alg_pack_edit_list_reminders (arranged->edit);
  g_autofree char *body = g_strjoinv ("\n\n", reminders);
  const AlgQuestion question = {
    _ ("Give These Levels New Slugs?"),
    body,
    alg_listing_new (changes),
    { { "cancel", _ ("_Cancel") }, { "rename", _ ("_Rename"), ADW_RESPONSE_SUGGESTED } },
  };

  arranging->edit = alg_pack_edit_ref (arranged->edit);
  arranging->label = g_strdup (arranged->label);
  alg_ask (arranging->window, &question, on_consent_answered, arranging);
}

static void
open_added_level (AlgWindow *self, const AlgPackEdit *edit)
{
  for (guint i = 0; i < edit->changes->len; i++) {
    if (get_change (edit, i)->kind == ALG_FILE_CHANGE_ADD) {
      g_autofree char *path = g_build_filename (edit->folder, get_change (edit, i)->new_name, NULL);

      alg_window_open_path (self, path, 0);
      return;
    }
  }
}

static char *
summarize (const AlgArranged *arranged)
{
  guint count = arranged->edit->changes->len;
  const AlgFileChange *change = count > 0 ? get_change (arranged->edit, 0) : NULL;
  g_autofree char *name = NULL;

  if (count == 0)
    return g_strdup (_ ("index.ts is up to date"));
  name = g_filename_display_name (change->new_name != NULL ? change->new_name : change->old_name);
  if (count > 1)
    return g_strdup_printf (
        ngettext ("“%s” and %u more file changed", "“%s” and %u more files changed", count - 1),
        name, count - 1);
  return g_strdup_printf (change->kind == ALG_FILE_CHANGE_REMOVE ? _ ("“%s” moved to the trash")
                          : change->kind == ALG_FILE_CHANGE_ADD  ? _ ("“%s” added")
                                                                 : _ ("“%s” changed"),
                          name);
}

typedef struct {
  AlgWindow *window;
  char *text;
} Notice;

static void
show_notice (gpointer data)
{
  g_autofree Notice *notice = data;
  g_autoptr (AlgWindow) self = notice->window;
  g_autofree char *text = notice->text;

  if (!self->has_quit)
    alg_toast_overlay_tell (alg_window_get_toasts (self), text, "win.undo-arrangement");
}

static void
on_arranged (gpointer data, const AlgArranged *arranged)
{
  Arranging *arranging = data;
  AlgWindow *self = arranging->window;

  if (arranged->state == ALG_ARRANGED_AWAITS_CONSENT) {
    ask_for_consent (arranging, arranged);
    return;
  }
  if (arranged->state == ALG_ARRANGED_FAILED) {
    alg_tell (self, _ ("No File Was Changed"), arranged->error->message);
  } else if (arranged->state == ALG_ARRANGED_DONE) {
    if (arranging->opens)
      open_added_level (self, arranged->edit);
    /* In the tab that is about to open. */
    alg_disk_queue_call_when_idle (
        show_notice,
        g_memdup2 (&(Notice){ g_object_ref (self), summarize (arranged) }, sizeof (Notice)));
  }
  arranging_free (arranging);
}

void
alg_window_arrange (AlgWindow *self, AlgArrangement *arrangement, gboolean opens)
{
  alg_workspace_arrange (
      self->workspace, arrangement, on_arranged,
      g_memdup2 (&(Arranging){ g_object_ref (self), opens }, sizeof (Arranging)));
}

/* Takes over the reference to @self. */
static void
report_step (AlgWindow *self, const AlgArranged *arranged, char *notice)
{
  if (arranged->error != NULL) {
    alg_tell (self, _ ("No File Was Changed"), arranged->error->message);
  } else {
    /* The step may have been about another level than the one in view. */
    g_autofree char *summary = arranged->edit != NULL ? summarize (arranged) : NULL;
    g_autofree char *text = g_strjoin (". ", notice, summary, NULL);

    alg_window_notify (self, text);
  }
  g_free (notice);
  g_object_unref (self);
}

static void
on_undone (gpointer self, const AlgArranged *arranged)
{
  /* Translators: %s is the name of a step, such as “Move Levels”. */
  report_step (self, arranged, g_strdup_printf (_ ("Undone: %s"), arranged->label));
}

static void
on_redone (gpointer self, const AlgArranged *arranged)
{
  /* Translators: %s is the name of a step, such as “Move Levels”. */
  report_step (self, arranged, g_strdup_printf (_ ("Redone: %s"), arranged->label));
}

void
alg_window_undo_arrangement (AlgWindow *self)
{
  alg_workspace_undo (self->workspace, on_undone, g_object_ref (self));
}

void
alg_window_redo_arrangement (AlgWindow *self)
{
  alg_workspace_redo (self->workspace, on_redone, g_object_ref (self));
}

static void
undo_arrangement (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_window_undo_arrangement (self);
}

static void
relist (GSimpleAction *action, GVariant *folder, gpointer self)
{
  alg_window_arrange (self,
                      alg_arrangement_new (ALG_ARRANGE_RELIST, g_variant_get_bytestring (folder),
                                           _ ("Update index.ts")),
                      FALSE);
}

void
alg_window_init_arranging (AlgWindow *self)
{
  static const GActionEntry entries[] = { { "undo-arrangement", undo_arrangement },
                                          { "relist", relist, "ay" } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
