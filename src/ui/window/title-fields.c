#include "ui/window/title-fields.h"

#include <glib/gi18n.h>

#include "core/language.h"
#include "formats/json-document.h"
#include "ui/widgets/form.h"
#include "ui/widgets/widgets.h"

#define MAX_SHOWN_TITLES 50U

/* It keeps its language and its place for good, so that none changes under the keyboard. */
typedef struct {
  AlgTitleFields *owner;
  char *locale, *pointer;
  GtkWidget *line, *entry, *remove_button;
  gboolean is_wanted;
} Field;

struct _AlgTitleFields {
  GtkBox parent_instance;

  AlgDocument *document;
  GPtrArray *fields;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (AlgTitleFields, alg_title_fields, GTK_TYPE_BOX)

static void
field_free (gpointer data)
{
  Field *field = data;

  g_free (field->locale);
  g_free (field->pointer);
  g_free (field);
}

/* A NULL @text removes it. */
static void
commit_title (const Field *field, const char *text, const char *merge_key)
{
  AlgLevel *level = alg_level_copy (alg_document_get_level (field->owner->document));

  alg_level_set_title (level, field->locale, text);
  alg_document_commit (field->owner->document, level, merge_key);
}

static void
on_typed (Field *field)
{
  if (!field->owner->showing)
    commit_title (field, gtk_editable_get_text (GTK_EDITABLE (field->entry)), field->pointer);
}

static void
on_removed (Field *field)
{
  gtk_widget_activate_action (field->line, "page.focus-map", NULL);
  commit_title (field, NULL, NULL);
}

static Field *
create_field (AlgTitleFields *self, const char *locale)
{
  Field *field = g_new (Field, 1);
  GtkWidget *controls = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GString *pointer = g_string_new ("/title");
  g_autofree char *language = alg_locale_get_name (locale);
  /* Translators: %s is the name of a language. */
  g_autofree char *label = g_strdup_printf (_ ("Title in %s"), language);

  alg_json_pointer_append (pointer, locale);
  *field = (Field){
    self,
    g_strdup (locale),
    g_string_free (pointer, FALSE),
    .entry = g_object_new (GTK_TYPE_ENTRY, "enable-undo", FALSE, "hexpand", TRUE, NULL),
    .remove_button = gtk_button_new_from_icon_name ("alg-close-symbolic"),
  };
  gtk_widget_set_visible (field->remove_button, FALSE);
  field->line = alg_form_add_field (GTK_BOX (self), label, controls);
  gtk_box_append (GTK_BOX (controls), field->entry);
  gtk_box_append (GTK_BOX (controls), field->remove_button);
  gtk_widget_add_css_class (field->remove_button, "flat");
  gtk_widget_set_tooltip_text (field->remove_button, _ ("Remove This Title"));
  alg_widget_set_accessible_label (field->remove_button, _ ("Remove This Title"));
  alg_widget_set_accessible_label (field->entry, label);
  g_signal_connect_swapped (field->entry, "changed", G_CALLBACK (on_typed), field);
  g_signal_connect_swapped (field->remove_button, "clicked", G_CALLBACK (on_removed), field);
  g_ptr_array_add (self->fields, field);
  return field;
}

static Field *
want_field (AlgTitleFields *self, const char *locale)
{
  Field *field = NULL;

  for (guint i = 0; field == NULL && i < self->fields->len; i++)
    if (g_str_equal (((Field *) self->fields->pdata[i])->locale, locale))
      field = self->fields->pdata[i];
  if (field == NULL)
    field = create_field (self, locale);
  field->is_wanted = TRUE;
  return field;
}

static void
want_fields (AlgTitleFields *self, const AlgAssessment *assessment)
{
  const GArray *titles = assessment->level->titles;

  for (guint i = 0; i < self->fields->len; i++) {
    Field *field = self->fields->pdata[i];

    field->is_wanted = gtk_widget_get_focus_child (field->entry) != NULL;
  }
  for (guint i = 0; i < MIN (titles->len, MAX_SHOWN_TITLES); i++)
    want_field (self, g_array_index (titles, AlgTitle, i).locale);
  for (guint i = 0; i < assessment->findings->len && self->fields->len < MAX_SHOWN_TITLES; i++) {
    const AlgFinding *finding = assessment->findings->pdata[i];

    if (finding->rule == ALG_RULE_MISSING_TITLE)
      want_field (self, alg_mend_find (finding->mends[0], ALG_EDIT_SET_TITLE)->locale);
  }
  if (titles->len == 0)
    want_field (self, ALG_DEFAULT_LOCALE);
}

void
alg_title_fields_show (AlgTitleFields *self, const AlgAssessment *assessment)
{
  want_fields (self, assessment);
  self->showing = TRUE;
  for (guint i = 0; i < self->fields->len; i++) {
    const Field *field = self->fields->pdata[i];
    const char *title = alg_level_find_title (assessment->level, field->locale);

    gtk_widget_set_visible (field->line, field->is_wanted);
    gtk_widget_set_visible (field->remove_button,
                            title != NULL && assessment->level->titles->len > 1);
    alg_entry_show_text (field->entry, title);
    alg_entry_show_finding (field->entry, alg_assessment_find_at (assessment, field->pointer));
  }
  self->showing = FALSE;
}

void
alg_title_fields_add (AlgTitleFields *self, const char *locale)
{
  const Field *field = want_field (self, locale);

  gtk_widget_set_visible (field->line, TRUE);
  gtk_widget_grab_focus (field->entry);
}

void
alg_title_fields_focus (AlgTitleFields *self, const char *pointer)
{
  for (guint i = 0; i < self->fields->len; i++) {
    const Field *field = self->fields->pdata[i];

    if (field->is_wanted &&
        (g_str_equal (field->pointer, pointer) || g_str_equal (pointer, "/title"))) {
      gtk_widget_grab_focus (field->entry);
      return;
    }
  }
}

void
alg_title_fields_bind (AlgTitleFields *self, AlgDocument *document)
{
  self->document = document;
}

static void
alg_title_fields_finalize (GObject *object)
{
  g_ptr_array_unref (ALG_TITLE_FIELDS (object)->fields);
  G_OBJECT_CLASS (alg_title_fields_parent_class)->finalize (object);
}

static void
alg_title_fields_class_init (AlgTitleFieldsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_title_fields_finalize;
}

static void
alg_title_fields_init (AlgTitleFields *self)
{
  self->fields = g_ptr_array_new_with_free_func (field_free);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}
