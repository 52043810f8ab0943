/* How the window first comes up. It waits a moment for its first level, so that it comes with its
 * title and draws no empty frame, and then offers the work that an earlier start left unsaved. */

#include <glib/gi18n.h>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"
#include "ui/window/window-private.h"

#define LONGEST_WAIT_MS 100

typedef struct {
  AlgWindow *window;
  GPtrArray *drafts;
} Offer;

static void
on_drafts_answered (gpointer data, const char *response)
{
  g_autofree Offer *offer = data;

  for (guint i = 0; i < offer->drafts->len; i++) {
    const AlgDraft *draft = offer->drafts->pdata[i];

    if (g_str_equal (response, "restore"))
      alg_workspace_restore_draft (offer->window->workspace, draft);
    else if (g_str_equal (response, "discard"))
      alg_drafts_remove (draft->id);
    else
      alg_drafts_release (draft->id);
  }
  g_ptr_array_unref (offer->drafts);
  g_object_unref (offer->window);
}

static void
on_drafts_claimed (gpointer data, GPtrArray *drafts)
{
  g_autoptr (AlgWindow) self = data;
  g_autoptr (GString) names = g_string_new (NULL);
  AlgQuestion question = {
    _ ("Restore Unsaved Work?"),
    _ ("The studio was closed before these were saved."),
    NULL,
    { { "later", _ ("_Later") },
      { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
      { "restore", _ ("_Restore"), ADW_RESPONSE_SUGGESTED } },
  };

  if (drafts->len == 0 || self->has_quit)
    return;
  for (guint i = 0; i < drafts->len; i++) {
    const AlgDraft *draft = drafts->pdata[i];
    g_autofree char *name = draft->path != NULL ? g_filename_display_basename (draft->path)
                                                : g_strdup (_ ("Not saved yet"));
    g_autofree char *title = alg_level_get_display_title (draft->level);

    g_string_append_printf (names, "%s%s: %s", i > 0 ? "\n" : "", name, title);
  }
  question.extra = alg_listing_new (names->str);
  alg_ask (self, &question, on_drafts_answered,
           g_memdup2 (&(Offer){ g_object_ref (self), g_ptr_array_ref (drafts) }, sizeof (Offer)));
}

static void
show_window (gpointer data)
{
  AlgWindow *self = data;

  self->start_timer = 0;
  gtk_window_present (GTK_WINDOW (self));
  if (self->keeps_session)
    alg_drafts_claim (on_drafts_claimed, g_object_ref (self));
}

void
alg_window_stop_waiting (AlgWindow *self)
{
  if (self->start_timer != 0) {
    g_source_remove (self->start_timer);
    show_window (self);
  }
}

void
alg_window_present (AlgWindow *self, gboolean resumes)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self))) {
    gtk_window_present (GTK_WINDOW (self));
  } else if (self->start_timer == 0) {
    if (resumes && self->keeps_session)
      alg_window_restore_session (self);
    self->start_timer = g_timeout_add_once (LONGEST_WAIT_MS, show_window, self);
    if (self->n_opening == 0)
      alg_window_stop_waiting (self);
  }
}
