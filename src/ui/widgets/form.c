#include "ui/widgets/form.h"

#include "ui/widgets/widgets.h"

GtkWidget *
alg_form_add_field (GtkBox *form, const char *label, GtkWidget *control)
{
  GtkWidget *field = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (name, "form-label");
  gtk_box_append (GTK_BOX (field), name);
  gtk_box_append (GTK_BOX (field), control);
  gtk_box_append (form, field);
  return field;
}

void
alg_entry_show_text (GtkWidget *entry, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text != NULL ? text : ""))
    gtk_editable_set_text (GTK_EDITABLE (entry), text != NULL ? text : "");
}

void
alg_entry_show_finding (GtkWidget *entry, const AlgFinding *finding)
{
  alg_widget_set_class (entry, "error", finding != NULL && finding->severity == ALG_SEVERITY_ERROR);
  alg_widget_set_class (entry, "warning",
                        finding != NULL && finding->severity == ALG_SEVERITY_WARNING);
}
