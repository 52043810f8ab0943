#include "ui/widgets/form.h"

#include "ui/widgets/widgets.h"

GtkWidget *
alg_form_add_line (GtkBox *form, GtkSizeGroup *labels, const char *label, GtkWidget *control)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL);

  gtk_size_group_add_widget (labels, name);
  gtk_widget_set_hexpand (control, TRUE);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line), control);
  gtk_box_append (form, line);
  return line;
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
