#include "ui/widgets/language-chooser.h"

#include <glib/gi18n.h>

#include "core/language.h"
#include "ui/widgets/widgets.h"

struct _AlgLanguageChooser {
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (AlgLanguageChooser, alg_language_chooser, GTK_TYPE_POPOVER)

static guint chosen_signal;

/* A row is named after its locale. */
static void
add_row (AlgLanguageChooser *self, const char *locale)
{
  g_autofree char *name = alg_locale_get_name (locale);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *tag = gtk_label_new (locale);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "name", locale, NULL);

  gtk_widget_add_css_class (tag, "dim-label");
  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                                "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (line), tag);
  alg_widget_set_accessible_label (row, name);
  gtk_list_box_append (self->list, row);
}

/* What reads as a tag comes first. Three letters are more often the start of a name. */
static void
fill (AlgLanguageChooser *self)
{
  g_autofree char *query = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));
  gboolean is_tag = g_regex_match_simple ("^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}$", query, 0, 0);
  gboolean comes_first = is_tag && strlen (query) != 3;
  GtkListBoxRow *row;
  const char *locale;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  if (comes_first)
    add_row (self, query);
  for (guint i = 0; (locale = alg_locale_get_nth (i)) != NULL; i++) {
    g_autofree char *name = alg_locale_get_name (locale);
    g_autofree char *words = g_strconcat (name, " ", locale, NULL);

    if (!g_str_equal (locale, query) && g_str_match_string (query, words, TRUE))
      add_row (self, locale);
  }
  if (is_tag && !comes_first)
    add_row (self, query);
}

static void
on_row_activated (AlgLanguageChooser *self, GtkWidget *row)
{
  g_autofree char *locale = g_strdup (gtk_widget_get_name (row));

  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, chosen_signal, 0, locale);
}

static void
on_search_activated (AlgLanguageChooser *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, 0);

  if (row != NULL)
    on_row_activated (self, GTK_WIDGET (row));
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

/* Few ever open it, so its contents wait for that. */
static void
create_contents (AlgLanguageChooser *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  self->search = g_object_new (GTK_TYPE_ENTRY, "placeholder-text",
                               _ ("Language, or a tag such as “pt-BR”"), "width-chars", 28, NULL);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  alg_widget_set_accessible_label (self->search, _ ("Language"));
  alg_widget_set_accessible_label (self->list, _ ("Languages"));
  g_signal_connect_swapped (self->search, "changed", G_CALLBACK (fill), self);
  g_signal_connect_swapped (self->search, "activate", G_CALLBACK (on_search_activated), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->search));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "height-request",
                                220, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_popover_set_child (GTK_POPOVER (self), box);
  fill (self);
}

static void
alg_language_chooser_show (GtkWidget *widget)
{
  AlgLanguageChooser *self = ALG_LANGUAGE_CHOOSER (widget);

  if (self->search == NULL)
    create_contents (self);
  gtk_editable_set_text (self->search, "");
  GTK_WIDGET_CLASS (alg_language_chooser_parent_class)->show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
alg_language_chooser_class_init (AlgLanguageChooserClass *klass)
{
  GTK_WIDGET_CLASS (klass)->show = alg_language_chooser_show;
  chosen_signal = g_signal_new ("chosen", ALG_TYPE_LANGUAGE_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
alg_language_chooser_init (AlgLanguageChooser *self)
{
}
