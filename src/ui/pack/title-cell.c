#include "ui/pack/title-cell.h"

#include <glib/gi18n.h>

#include "core/language.h"
#include "session/arranging.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

struct _AlgTitleCell {
  AdwBin parent_instance;

  GtkEditable *text;
  AlgWorkspace *workspace;
  char *locale;
  AlgPackLevel *level;
  gulong level_handler;

  char *stored;        /* What the file has, or will have once… */
  guint n_saving;      /* …these writes are done. */
  gboolean has_failed; /* The message takes the focus, which must not try the same write again. */
};

G_DEFINE_FINAL_TYPE (AlgTitleCell, alg_title_cell, ADW_TYPE_BIN)

static guint step_signal;

static gboolean
is_edited (AlgTitleCell *self)
{
  return self->level != NULL && !g_str_equal (gtk_editable_get_text (self->text), self->stored);
}

static void
show_validity (AlgTitleCell *self)
{
  const char *text = gtk_editable_get_text (self->text);

  alg_widget_set_class (GTK_WIDGET (self), "missing", text[0] == '\0');
  alg_widget_set_class (GTK_WIDGET (self), "error",
                        alg_text_count_utf16 (text) > ALG_MAX_TITLE_UNITS);
}

static void
show_title (AlgTitleCell *self)
{
  const AlgLevel *level = self->level->file->level;
  const char *title = level != NULL ? alg_level_find_title (level, self->locale) : NULL;
  g_autofree char *language = alg_locale_get_name (self->locale);
  /* Translators: a level’s slug, and the name of a language. */
  g_autofree char *label =
      g_strdup_printf (_ ("Title of level %s in %s"),
                       self->level->file->slug != NULL ? self->level->file->slug : "?", language);

  g_free (self->stored);
  self->stored = g_strdup (title != NULL ? title : "");
  if (is_edited (self))
    gtk_editable_set_text (self->text, self->stored);
  gtk_widget_set_sensitive (GTK_WIDGET (self), level != NULL);
  alg_widget_set_accessible_label (self->text, label);
  show_validity (self);
}

static void
on_level_changed (AlgTitleCell *self)
{
  if (!is_edited (self) && self->n_saving == 0)
    show_title (self);
}

static void
on_saved (gpointer data, const AlgArranged *arranged)
{
  g_autoptr (AlgTitleCell) self = data;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWindow *main_window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  self->n_saving--;
  if (arranged->error == NULL)
    return;

  /* The text stays in the cell as an edit, to be tried again. */
  if (self->level != NULL && self->level->file->level != NULL) {
    const char *title = alg_level_find_title (self->level->file->level, self->locale);

    g_free (self->stored);
    self->stored = g_strdup (title != NULL ? title : "");
    self->has_failed = TRUE;
  }
  if (root != NULL || main_window != NULL)
    alg_tell (root != NULL ? (gpointer) root : main_window, _ ("Could Not Save the Title"),
              arranged->error->message);
}

static void
save (AlgTitleCell *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->text)));
  g_autofree char *folder = NULL;
  AlgArrangement *arrangement;
  AlgMend *mend;

  if (!is_edited (self) || self->has_failed)
    return;
  folder = g_path_get_dirname (self->level->file->path);
  arrangement = alg_arrangement_new (ALG_ARRANGE_REWRITE, folder, _ ("Change Title"));

  /* The game refuses a blank title, but does without one. */
  mend = alg_mend_new (NULL);
  alg_mend_add (mend,
                &(AlgEdit){ ALG_EDIT_SET_TITLE, text[0] != '\0' ? text : NULL, self->locale });
  alg_arrangement_add_file (arrangement, self->level->file, mend);
  self->n_saving++;
  alg_workspace_arrange (self->workspace, arrangement, on_saved, g_object_ref (self));

  g_free (self->stored);
  self->stored = g_strdup (gtk_editable_get_text (self->text));
}

static void
on_typed (AlgTitleCell *self)
{
  self->has_failed = FALSE;
  show_validity (self);
}

static gboolean
on_key_pressed (AlgTitleCell *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean goes_up = key == GDK_KEY_Up || key == GDK_KEY_KP_Up;

  if (key == GDK_KEY_Escape && is_edited (self)) {
    show_title (self);
    return GDK_EVENT_STOP;
  }
  if (!goes_up && key != GDK_KEY_Down && key != GDK_KEY_KP_Down)
    return GDK_EVENT_PROPAGATE;
  g_signal_emit (self, step_signal, 0, goes_up ? -1 : 1);
  return GDK_EVENT_STOP;
}

static void
on_activated (AlgTitleCell *self)
{
  self->has_failed = FALSE;
  save (self);
  g_signal_emit (self, step_signal, 0, 1);
}

void
alg_title_cell_set_level (AlgTitleCell *self, AlgPackLevel *level)
{
  if (self->level != NULL) {
    save (self);
    g_clear_signal_handler (&self->level_handler, self->level);
  }
  g_set_object (&self->level, level);
  if (level == NULL)
    return;
  self->level_handler =
      g_signal_connect_swapped (level, "changed", G_CALLBACK (on_level_changed), self);
  show_title (self);
}

const char *
alg_title_cell_get_locale (AlgTitleCell *self)
{
  return self->locale;
}

gboolean
alg_title_cell_shows (AlgTitleCell *self, AlgPackLevel *level, const char *locale)
{
  return (level == NULL || self->level == level) && g_str_equal (self->locale, locale);
}

static gboolean
alg_title_cell_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ALG_TITLE_CELL (widget)->text));
}

static void
alg_title_cell_dispose (GObject *object)
{
  AlgTitleCell *self = ALG_TITLE_CELL (object);

  if (self->level != NULL)
    g_clear_signal_handler (&self->level_handler, self->level);
  g_clear_object (&self->level);
  G_OBJECT_CLASS (alg_title_cell_parent_class)->dispose (object);
}

static void
alg_title_cell_finalize (GObject *object)
{
  AlgTitleCell *self = ALG_TITLE_CELL (object);

  g_object_unref (self->workspace);
  g_free (self->locale);
  g_free (self->stored);
  G_OBJECT_CLASS (alg_title_cell_parent_class)->finalize (object);
}

static void
alg_title_cell_class_init (AlgTitleCellClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = alg_title_cell_dispose;
  G_OBJECT_CLASS (klass)->finalize = alg_title_cell_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = alg_title_cell_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "titlecell");
  step_signal = g_signal_new ("step", ALG_TYPE_TITLE_CELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
alg_title_cell_init (AlgTitleCell *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->text = g_object_new (GTK_TYPE_ENTRY, "has-frame", FALSE, "width-chars", 18,
                             "placeholder-text", _ ("No title"), NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->text));
  g_signal_connect_swapped (self->text, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->text, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (save), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
alg_title_cell_new (AlgWorkspace *workspace, const char *locale)
{
  AlgTitleCell *self = g_object_new (ALG_TYPE_TITLE_CELL, NULL);

  self->workspace = g_object_ref (workspace);
  self->locale = g_strdup (locale);
  return GTK_WIDGET (self);
}
